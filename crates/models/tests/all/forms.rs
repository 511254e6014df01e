//! The ways in which a hand may castle where the usual one does not fit, and the clock pressed too soon.

use super::support::{act, brief, moves, panel, scene, sq, status, tap, widget};
use castling_models::board::{Action, BoardWidget};
use castling_rules::chess::arbiter::Act;
use castling_rules::explain::incident::{HandAction, arbitrate};
use castling_rules::explain::{Outlook, Ruling};

const ROOK_ALONE: &str = "4k3/8/8/8/8/8/8/6KR w K - 0 1";
const KING_ALONE: &str = "4k3/8/8/8/8/8/8/4KR2 w K - 0 1";
const SWAP: &str = "4k3/8/8/8/8/8/8/5KR1 w K - 0 1";
const BOTH_MOVE: &str = "4k3/8/8/8/8/8/8/3K3R w K - 0 1";

fn drag(board: &mut BoardWidget, steps: &str) {
    for step in steps.split(' ') {
        let (from, to) = (sq(&step[..2]), sq(&step[2..]));
        act(board, Action::Lift(from));
        act(board, Action::Drop(from, Some(to)));
    }
}

fn ruling(rules: &str, fen: &str, code: &str, acts: &str) -> Ruling {
    let actions: Vec<_> = acts.split(", ").map(HandAction::written).collect();
    arbitrate(super::support::game(rules, fen, "").end(), code, None, &actions).unwrap()
}

#[test]
fn every_form_of_chess960_castles_under_every_code() {
    for code in ["fide", "uscf", "uscf-variation"] {
        for (fen, acts) in [
            (ROOK_ALONE, "place h1 f1"),
            (ROOK_ALONE, "touch g1, place h1 f1"),
            (ROOK_ALONE, "place g1 h1, place h1 f1"),
            (KING_ALONE, "place e1 g1"),
            (KING_ALONE, "place e1 f1"),
            (KING_ALONE, "place e1 g1, place f1 f1"),
            (SWAP, "place f1 g1, place g1 f1"),
            (SWAP, "touch f1, place g1 f1, place f1 g1"),
            (BOTH_MOVE, "place d1 g1, place h1 f1"),
            (BOTH_MOVE, "touch d1, place h1 f1, place d1 g1"),
        ] {
            assert_eq!(ruling("chess960", fen, code, acts).played.as_deref(), Some("O-O"), "{code} {fen} {acts}");
        }
    }
    assert_eq!(ruling("chess960", BOTH_MOVE, "fide", "touch d1, place h1 f1").allowed, ["O-O"]);
    assert_eq!(ruling("chess960", BOTH_MOVE, "fide", "place h1 f1").played.as_deref(), Some("Rf1"));
    assert!(!ruling("chess960", SWAP, "fide", "place g1 f1").allowed.contains(&"O-O".into()));
}

#[test]
fn what_the_panel_describes_works_as_a_gesture() {
    for code in ["off", "fide"] {
        for (rules, fen, steps, played) in [
            ("chess960", ROOK_ALONE, "h1f1", "O-O"),
            ("chess960", KING_ALONE, "e1g1", "O-O"),
            ("free", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1 h1e2 h1f1", "Kg1/Rf1"),
            ("free", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1h1 h1g1", "Kh1/Rg1"),
            ("king-and-pawn", "4k3/8/8/8/8/8/6PP/4K3 w K - 0 1", "e1g1 h2h3", "Kg1/h3"),
        ] {
            let fresh = widget(&[("rules", rules), ("fen", fen), ("touch-move", code)]);
            let mut board = fresh.clone();
            drag(&mut board, steps);
            assert_eq!(moves(&board), played, "{code} {rules} {steps}");
        }
        let mut board = widget(&[("rules", "chess960"), ("fen", ROOK_ALONE), ("touch-move", code)]);
        tap(&mut board, "h1");
        assert!(scene(&board).targets.contains(&sq("f1")));
        tap(&mut board, "f1");
        assert_eq!(moves(&board), "O-O");
    }
    let mut board = widget(&[("rules", "chess960"), ("fen", BOTH_MOVE), ("touch-move", "fide")]);
    tap(&mut board, "d1");
    drag(&mut board, "h1f1 d1g1");
    assert_eq!(moves(&board), "O-O");
}

#[test]
fn the_clock_pressed_too_soon_is_punished_under_fide() {
    let pawn = "8/P6k/8/8/8/8/8/4K3 w - - 0 1";
    for (acts, played, article) in [("clock true", None, "7.5.3"), ("place a7 a8, clock true", Some("a8=Q"), "7.5.2")] {
        let fide = ruling("", pawn, "fide", acts);
        assert_eq!((fide.played.as_deref(), brief(&fide.rule)), (played, format!("article-fide({article})")));
        assert!(fide.penalty.is_some() && !fide.director_decides);
        assert!(ruling("", pawn, "uscf", acts).director_decides);
    }
    let mut board = widget(&[("fen", pawn), ("touch-move", "fide")]);
    tap(&mut board, "a7 a8");
    act(&mut board, Action::Act(Act::Clock));
    assert!(moves(&board) == "a8=Q" && status(&board).contains("penalty-fide"));
}

#[test]
fn the_fifth_repetition_is_a_draw() {
    let after = |times| status(&widget(&[("pgn", &"Nf3 Nf6 Ng1 Ng8 ".repeat(times))]));
    assert!(after(3).starts_with("to-move(white) repeated("));
    assert_eq!(after(4), "fivefold");
}

#[test]
fn under_the_variation_ruling_and_card_say_that_the_king_may_follow() {
    let mut board = widget(&[("fen", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"), ("touch-move", "uscf-variation")]);
    tap(&mut board, "h1 f1");
    act(&mut board, Action::LookAtOtherSide);
    assert!(status(&board).contains("ruling-king-may-follow"));
    assert_eq!(panel(&board).offers[0].entries[0].outlook, Outlook::Allowed);
    act(&mut board, Action::Act(Act::Clock));
    assert_eq!(panel(&board).offers[0].entries[0].outlook, Outlook::Never);
}
