//! Text as people paste it.

use super::support::{explain, lines};

const FEN: &str = "r3k2r/pppq1ppp/2n2n2/3pp3/3PP3/2N2N2/PPPQ1PPP/R3K2R b KQkq - 4 9";
const MOVES: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O";

/// What each message of inputs.jsonl must name. The file gives the cause in other words than ours.
const CAUSES: &[(&str, &str, &[&str])] = &[
    ("fen-seven-ranks", "bad-fen", &["7 ranks instead of 8"]),
    ("fen-unknown-piece", "bad-fen", &["unknown piece letter T", "a1"]),
    ("fen-wrong-side-in-check", "bad-position", &["Black is in check", "b5", "White is to move"]),
    ("fen-bad-rights", "bad-fen", &["castling field", "letter w"]),
    ("url-game-link", "link-without-fen", &["no FEN", "paste the FEN or PGN"]),
    ("blank", "empty", &["Nothing was entered"]),
    ("pgn-castle-blocked", "illegal-castle", &["3. O-O is illegal", "f1"]),
    ("pgn-castle-through-check", "illegal-castle", &["5. O-O is illegal", "f1", "a6"]),
    ("pgn-castle-king-moved", "illegal-castle", &["6. O-O is illegal", "king has moved", "4. Ke2"]),
    ("pgn-castle-as-king-move", "illegal-move", &["4. Kg1 is illegal; castling is written O-O"]),
    ("pgn-german-letters", "bad-move", &["2. Sf3 is not understood", "piece letter S"]),
    ("pgn-unclosed-comment", "bad-pgn", &["comment is not closed", "line 1"]),
    ("pgn-other-variant", "unknown-variant", &["variant Atomic is not supported"]),
];

#[test]
fn every_case_through_either_attribute() {
    for case in lines("inputs.jsonl") {
        let text = case["text"].as_str().unwrap();
        for answer in [explain("", text, ""), explain("", "", text)] {
            if case["error"].is_null() {
                let answer = answer.unwrap_or_else(|error| panic!("{case}: {error:?}"));
                assert_eq!(answer["fen"], case["fen"], "{case}");
                assert_eq!(answer["rules"], case["rules"].as_str().unwrap_or("standard"), "{case}");
            } else {
                let (_, code, words) = CAUSES.iter().find(|(id, ..)| case["id"] == *id).unwrap();
                let error = answer.unwrap_err();
                assert_eq!(error.code, *code, "{case}");
                assert!(words.iter().all(|word| error.message.contains(word)), "{case}: {}", error.message);
            }
        }
    }
}

fn same_as(clean: &str, texts: &[String]) {
    let expected = explain("", clean, "").unwrap();
    for text in texts {
        let answer = explain("", text, "").unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(answer["fen"], expected["fen"], "{text}");
    }
}

#[test]
fn a_fen_in_other_dress() {
    same_as(
        FEN,
        &[
            format!("FEN: {FEN}"),
            format!("FEN:{FEN}."),
            format!("“{FEN}”"),
            format!("```fen\n{FEN}\n```"),
            format!("position fen {FEN}"),
            format!("Lesson 3;{FEN};Black to play"),
            format!("[Event \"A\"]\n[FEN \"{FEN}\"]\n\n[Event \"B\"]\n1... O-O"),
            format!("[FEN \"{FEN}\"]\n\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"]"),
            format!("Lesson 3 (1/2)\n{FEN}\nBlack to play"),
            format!("{FEN}\n8/8/8/8/8/8/8/K7 w"),
            format!("https://www.chess.com/analysis?tab=x&fen={}", FEN.replace(' ', "+")),
            format!("lichess.org/analysis/standard/{}", FEN.replace(' ', "_")),
            FEN.replace('/', "%2F").replace(' ', "%20"),
            FEN.replace('/', " / "),
            FEN.replace('/', "/\n"),
            FEN.replace(" b ", "/ B "),
            FEN.replace(' ', "\u{200b}\u{3000}"),
            FEN.replace("KQkq", "kqKQ"),
        ],
    );
}

#[test]
fn a_game_in_other_dress() {
    same_as(
        MOVES,
        &[
            MOVES.to_lowercase(),
            MOVES.to_uppercase(),
            MOVES.replace(". ", " "),
            MOVES.replace(" 2.", "\r2.").replace("e5", "e5,"),
            MOVES.replace("Nf3", "Ng1-f3").replace("e4", "e2–e4"),
            MOVES.replace("Bc5", "3… Bc5"),
            MOVES.replace("Bc5", "...Bc5"),
            MOVES.replace(" 3.", " ; see lichess.org/study/one/two\n3."),
            MOVES.replace(" 3.", &format!(" ; https://example.org/?fen={}\n3.", FEN.replace(' ', "_"))),
            format!("My game\n{MOVES}"),
            format!("Against 1. e4 players\n{MOVES}"),
            format!("Game 2. Italian: {}", MOVES.replace(" 3.", "\n3.")),
            format!("[Event “A ] and a \\\"quote\\\"”][White 'x'] {MOVES} 1-0 White won"),
            format!("[Variant \"From Position\"]\n%escaped\n{MOVES}"),
            format!("{MOVES}\n\n1. d4 d5"),
            format!("https://lichess.org/analysis/pgn/{}", "e4_e5_Nf3_Nf6_Bc4_Bc5_O-O_O-O"),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1h1 e8g8"
                .into(),
        ],
    );
    same_as("1. e4 -- 2. d4", &["Z0", "0000", "@@@@", "null"].map(|null| format!("1. e4 {null} 2. d4")));
}

#[test]
fn every_part_of_a_written_move_counts() {
    let played = |rules, fen, mv| explain(rules, fen, mv).map(|answer| answer["fen"].clone());
    let beside_bishop = "4k3/8/8/8/8/8/1PB5/4K3 w - -";
    assert_eq!(played("", beside_bishop, "B2-B3"), played("", beside_bishop, "b3"));
    let fen = "4k3/8/8/8/8/8/7P/4K2R w K -";
    for (rules, good, bad) in
        [("king-and-pawn", "Kg1/h3", "Kg1/Rh3"), ("medieval", "Keg1", "Kag1"), ("medieval", "K1g1", "K2g1")]
    {
        assert!(played(rules, fen, good).is_ok(), "{good}");
        assert_eq!(played(rules, fen, bad).unwrap_err().code, "illegal-move", "{bad}");
    }
}

#[test]
fn an_address_in_a_comment_is_no_link() {
    for text in ["{https://example.org/game} 1. e4 e5", "1.e4{100%2} e5", "1.e4{see:https://example.org} e5"] {
        assert_eq!(explain("", "", text).unwrap()["fen"], explain("", "", "1. e4 e5").unwrap()["fen"], "{text}");
    }
}

#[test]
fn variant_tags_in_their_common_spellings() {
    for name in ["Chess960", "chess 960", "Fischerandom", "Fischer Random Chess", "FRC", "Freestyle"] {
        assert_eq!(explain("", "", &format!("[Variant \"{name}\"]")).unwrap()["rules"], "chess960", "{name}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, code, words) in [
        ("r3k2r/8/8/8/8/9/8/R3K2R w", "bad-fen", "Rank 3 of the FEN has 9 squares instead of 8"),
        ("r3k2r/8/8/8/8/8/8/8/R3K2R w", "bad-fen", "9 ranks instead of 8"),
        ("r3k2r/8/8/8/4?3/8/8/R3K2R w", "bad-fen", "Rank 4 of the FEN has the unknown sign ?"),
        ("r3k2r/8/8/8/8/8/8/R3K2R x", "bad-fen", "w or b"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w - z9", "bad-fen", "z9"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w - - 0 99999999999", "bad-fen", "99999999999"),
        ("r3k2r/8/8/8/8/8/8/r3k2r w kq", "bad-position", "Black has 2 kings"),
        ("r3k2r/8/8/8/8/8/8/8 w", "bad-position", "White is to move but has no king"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "bad-position", "pawn on a8"),
        ("chess960 960", "bad-start-number", "0 to 959"),
        ("1. e4 2. e5", "bad-pgn", "by Black is missing before 2. e5"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4... O-O", "bad-pgn", "by White is missing before 4... O-O"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 1. ... O-O", "bad-pgn", "by White is missing before 1... O-O"),
        ("e4 e5 Nf3 Nf6 Bc4 Bc5 …O-O", "bad-pgn", "by White is missing before 4... O-O"),
        ("700", "bad-pgn", "chess960 518"),
        ("?", "bad-pgn", "no position and no move"),
        ("...", "bad-pgn", "no position and no move"),
        ("$1 N", "bad-pgn", "no position and no move"),
        ("1. e4 e5 % 2. Ke2", "bad-move", "% is not understood"),
        ("4k3/8/8/8/8/8/2B5/4K3 w - - 0 1 b2b3", "illegal-move", "1. b2b3 is illegal"),
        ("4k3/8/8/8/2p5/1P6/4B3/4K3 w - - 0 1 1. BXC4", "ambiguous-move", "Bxc4 or bxc4"),
        ("1. e4 d5 2. d3 e5 3. Nc3 Dxe4", "bad-move", "piece letter D"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "ambiguous-move", "Nbd2 or Nfd2"),
        ("1. e4 e5 2. Qh5 a6 3. a3 f6", "illegal-move", "3... f6 is illegal: the king would be in check"),
        ("1. e4 e5 2. Qh5 a6 3. Qxf7 --", "illegal-move", "3... --"),
        ("1. e4 {a 2. d4 {b}", "bad-pgn", "comment is not closed"),
        ("1. e4\n(1. d4 e5", "bad-pgn", "variation is not closed: it starts on line 2"),
        ("1. e4 ) e5", "bad-pgn", "The ) on line 1"),
        ("[Event \"x\n1. e4", "bad-pgn", "tag is not closed"),
        ("hello there", "bad-move", "hello is not understood"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1 1. a8", "ambiguous-move", "a8=Q, a8=R, a8=B or a8=N"),
    ] {
        let error = explain("", text, "").expect_err(text);
        assert!(error.code == code && error.message.contains(words), "{text}: {error:?}");
    }
}

#[test]
fn what_was_assumed_or_dropped_is_noted() {
    for (text, words) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R", "White is to move"),
        ("r3k2r/8/8/8/8/8/8/R3K2R b", "no castling rights"),
        ("4k3/8/8/8/8/8/8/R3K3 w KQ -", "right K was dropped"),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -", "chess960"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q e6", "en passant square e6"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - bm O-O-O;", "bm O-O-O"),
        ("A title\n[Event \"x\"]\n1. e4", "A title"),
        ("1. e4 (1. d4) e5", "Variations left out: 1"),
        ("1. e4 e5 3. Nf3", "numbers jump at 2. Nf3"),
        ("1. e4 * 1. d4 *", "several games"),
        ("[Event \"A\"]\n\n[Event \"B\"] 1. d4", "several games"),
        ("1. e4 --", "null move"),
        ("1. nf3", "1. nf3"),
        ("chess960 0", "start number 0"),
    ] {
        let notes = explain("", text, "").unwrap()["notes"].to_string();
        assert!(notes.contains(words), "{text}: {notes}");
    }
    for clean in [FEN, MOVES, "*", "{}", "{ [%csl Ge1] }"] {
        assert_eq!(explain("", clean, "").unwrap()["notes"].to_string(), "[]");
    }
}

#[test]
fn a_game_starts_from_the_fen_beside_it() {
    let answer = explain("", FEN, "1... O-O-O 2. O-O").unwrap();
    assert_eq!(answer["fen"], "2kr3r/pppq1ppp/2n2n2/3pp3/3PP3/2N2N2/PPPQ1PPP/R4RK1 b - - 6 10");
    assert_eq!(answer["notes"].to_string(), "[]");
}

#[test]
fn chess960_starts_by_number_and_at_random() {
    assert_eq!(
        explain("chess960", "0", "").unwrap()["fen"],
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"
    );
    assert_eq!(explain("chess960", "#518", "").unwrap()["fen"], explain("", "", "").unwrap()["fen"]);
    let random = |seed| crate::notation::read(&super::support::source("chess960", "random", ""), seed).unwrap().game;
    assert_ne!(random(1), random(2));
}

#[test]
fn each_limit_holds_exactly() {
    let code = |text: String| explain("", "", &text).err().map(|error| error.code);
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(500);
    assert_eq!(code(shuffle.clone()), None);
    assert_eq!(code(shuffle + "e4"), Some("too-many-moves"));
    let nested = |depth| format!("1. e4 {}{}", "(d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(code(nested(64)), None);
    assert_eq!(code(nested(65)), Some("too-deep"));
    let padded = |bytes: usize| format!("e4 {{{}}}", "x".repeat(bytes - 5));
    assert_eq!(code(padded(1_000_000)), None);
    assert_eq!(code(padded(1_000_001)), Some("too-large"));
}
