//! What the judge tells beyond yes and no.

use castling_testing::explain;
use serde_json::{Value, json};

const BOTH: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";

fn castle(rules: &str, fen: &str, pgn: &str, index: usize) -> Value {
    explain(rules, fen, pgn).unwrap()["castles"][index].clone()
}

#[test]
fn a_whole_castle() {
    assert_eq!(
        castle("", "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1", "", 0),
        json!({
            "notation": "O-O", "wing": "kingside", "legal": false, "harmless": [],
            "king": { "from": "e1", "to": "g1" }, "rook": { "from": "h1", "to": "f1" },
            "obstacles": [{
                "kind": "through-check", "square": "f1", "by": ["c4"],
                "text": "obstacle-through-check(you, f1, [man-on(black, bishop, c4)])",
            }],
        })
    );
}

#[test]
fn a_square_on_the_tenth_rank_has_both_its_digits() {
    let castle = castle("apothecary-classic", "r8r/5k4/10/10/10/10/10/10/5K4/10 b kq - 0 1", "", 0);
    assert_eq!(castle["rook"]["from"], "j10");
}

#[test]
fn the_move_that_lost_a_right_is_named() {
    for (fen, pgn, index, cause, mv) in [
        (BOTH, "Ke2 Kd7 Ke1 Ke8", 0, "king-moved", json!("1. Ke2")),
        (BOTH, "Rh2 Kd7 Ke2 Ke8", 0, "rook-moved", json!("1. Rh2")),
        (BOTH, "Rh2 Kd7 Ke2 Ke8", 1, "king-moved", json!("2. Ke2")),
        (BOTH, "O-O Kd7", 1, "king-moved", json!("1. O-O")),
        ("4k3/8/8/4b3/8/8/8/R3K2R b KQ - 0 7", "Bxa1", 1, "rook-captured", json!("7... Bxa1")),
        ("4k3/8/8/8/8/8/8/R3K2R w - - 0 1", "Ke2 Kd7", 0, "setup", Value::Null),
    ] {
        let obstacle = &castle("", fen, pgn, index)["obstacles"][0];
        assert_eq!((&obstacle["cause"], &obstacle["move"]), (&json!(cause), &mv), "{pgn}");
    }
}

#[test]
fn a_fen_alone_never_claims_that_a_man_has_moved() {
    let text = castle("", "r3k2r/8/8/8/8/8/8/R3K2R w - - 0 1", "", 0)["obstacles"][0]["text"].clone();
    assert_eq!(text, "obstacle-no-right-in-setup(white, kingside)");
}

#[test]
fn what_only_looks_like_an_obstacle() {
    let harmless = |rules, fen, pgn, index| {
        let brief = |each: &Value| json!([each["kind"], each["square"], each["by"]]);
        json!(castle(rules, fen, pgn, index)["harmless"].as_array().unwrap().iter().map(brief).collect::<Vec<_>>())
    };
    let fen = "rr2k3/8/2b5/8/8/8/8/R3K2R w KQ - 0 1";
    assert_eq!(harmless("", fen, "", 0), json!([["rook-attacked", "h1", ["c6"]]]));
    assert_eq!(
        harmless("", fen, "", 1),
        json!([["rook-attacked", "a1", ["a8"]], ["rook-crosses-attack", "b1", ["b8"]]])
    );
    assert_eq!(harmless("", "4r1k1/8/8/8/8/2N5/8/R3K2R w KQ -", "Ne2 Kg7", 0), json!([["earlier-check", null, null]]));
    assert_eq!(
        harmless("chess960", "3rk3/8/8/8/8/8/8/RK6 w A -", "", 1),
        json!([["rook-crosses-attack", "d1", ["d8"]]])
    );
    // The king crosses this rook's square, so the attack on it is far from harmless.
    assert_eq!(harmless("chess960", "k4r2/8/8/8/8/8/8/3K1R2 w F -", "", 0), json!([]));
}

#[test]
fn a_pinned_attacker_still_counts() {
    let obstacle = &castle("", "4k3/8/8/8/2b5/4n3/4R3/4K2R w K -", "", 0)["obstacles"][0];
    assert_eq!((&obstacle["by"], &obstacle["pinned"]), (&json!(["e3"]), &json!(["e3"])));
    assert!(obstacle["text"].as_str().unwrap().ends_with("pinned-still-attacks([man-on(black, knight, e3)])"));
}

#[test]
fn check_and_mate_by_castling() {
    assert_eq!(castle("", "5k2/8/8/8/8/8/8/4K2R w K -", "", 0)["gives"], "check");
    assert_eq!(castle("", "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q -", "", 1)["gives"], "mate");
    assert_eq!(castle("", BOTH, "", 0).get("gives"), None);
}
