//! Text as people paste it.

use castling_rules::notation::{self, Source};
use castling_testing::{brief, explain, lines};

const FEN: &str = "r3k2r/pppq1ppp/2n2n2/3pp3/3PP3/2N2N2/PPPQ1PPP/R3K2R b KQkq - 4 9";
const MOVES: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O";

/// The message for each refusal of inputs.jsonl, which gives its cause in prose.
const CAUSES: &[(&str, &str, &[&str])] = &[
    ("fen-seven-ranks", "bad-fen", &["fen-rank-count(7, 8)"]),
    ("fen-unknown-piece", "bad-fen", &["fen-piece-letter(T, a1"]),
    ("fen-wrong-side-in-check", "bad-position", &["opposite-check(black, b5, white)"]),
    ("fen-bad-rights", "bad-fen", &["fen-rights-letter(w)"]),
    ("url-game-link", "link-without-fen", &["link-without-fen"]),
    ("blank", "empty", &["nothing-entered"]),
    ("pgn-castle-blocked", "illegal-castle", &["move-illegal-castle(3. O-O)", "obstacle-blocked", "f1"]),
    ("pgn-castle-through-check", "illegal-castle", &["move-illegal-castle(5. O-O)", "through-check", "f1", "a6"]),
    ("pgn-castle-king-moved", "illegal-castle", &["move-illegal-castle(6. O-O)", "king-moved", "4. Ke2"]),
    ("pgn-castle-as-king-move", "illegal-move", &["move-castle-as-king(4. Kg1, O-O)"]),
    ("pgn-unclosed-comment", "bad-pgn", &["unclosed-comment(1)"]),
    ("pgn-other-variant", "unknown-variant", &["unknown-variant(Atomic, atomic"]),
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
                assert!(
                    words.iter().all(|word| brief(&error.message).contains(word)),
                    "{case}: {}",
                    brief(&error.message)
                );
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
        ("r3k2r/8/8/8/8/9/8/R3K2R w", "bad-fen", "fen-rank-length(3, 9, 8)"),
        ("r3k2r/8/8/8/8/8/8/8/R3K2R w", "bad-fen", "fen-rank-count(9, 8)"),
        ("r3k2r/8/8/8/4?3/8/8/R3K2R w", "bad-fen", "fen-rank-sign(4, ?)"),
        ("r3k2r/8/8/8/8/8/8/R3K2R x", "bad-fen", "fen-turn(x)"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w - z9", "bad-fen", "fen-en-passant(z9)"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w - - 0 99999999999", "bad-fen", "fen-counter(99999999999)"),
        ("r3k2r/8/8/8/8/8/8/r3k2r w kq", "bad-position", "many-kings(black, 2)"),
        ("r3k2r/8/8/8/8/8/8/8 w", "bad-position", "no-king(white)"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "bad-position", "pawn-on-edge(a8, 8)"),
        ("chess960 960", "bad-start-number", "bad-start-number(960)"),
        ("1. e4 2. e5", "bad-pgn", "move-missing(black, 2. e5)"),
        ("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4... O-O", "bad-pgn", "move-missing(white, 4... O-O)"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 1. ... O-O", "bad-pgn", "move-missing(white, 1... O-O)"),
        ("e4 e5 Nf3 Nf6 Bc4 Bc5 …O-O", "bad-pgn", "move-missing(white, 4... O-O)"),
        ("700", "bad-pgn", "no-moves(700)"),
        ("?", "bad-pgn", "no-moves("),
        ("...", "bad-pgn", "no-moves("),
        ("$1 N", "bad-pgn", "no-moves("),
        ("4k3/8/8/8/8/8/2B5/4K3 w - - 0 1 b2b3", "illegal-move", "move-illegal(1. b2b3, white)"),
        ("4k3/8/8/8/2p5/1P6/4B3/4K3 w - - 0 1 1. BXC4", "ambiguous-move", "[Bxc4, bxc4]"),
        ("1. e4 d5 2. d3 e5 3. Nc3 Dxe4", "bad-move", "move-letter(3... Dxe4, D"),
        ("1. Nf3 a6 2. d3 a5 3. Nd2", "ambiguous-move", "[Nbd2, Nfd2]"),
        ("1. e4 e5 2. Qh5 a6 3. a3 f6", "illegal-move", "move-into-check(3... f6)"),
        ("1. e4 e5 2. Qh5 a6 3. Qxf7 --", "illegal-move", "3... --"),
        ("1. e4 {a 2. d4 {b}", "bad-pgn", "unclosed-comment(1)"),
        ("1. e4\n(1. d4 e5", "bad-pgn", "unclosed-variation(2)"),
        ("hello there", "bad-move", "move-not-understood(1. hello)"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1 1. a8", "ambiguous-move", "[a8=Q, a8=R, a8=B, a8=N]"),
    ] {
        let error = explain("", text, "").expect_err(text);
        assert!(error.code == code && brief(&error.message).contains(words), "{text}: {}", brief(&error.message));
    }
}

#[test]
fn what_was_assumed_or_dropped_is_noted() {
    for (text, words) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R", "note-white-assumed"),
        ("r3k2r/8/8/8/8/8/8/R3K2R b", "note-rights-assumed"),
        ("4k3/8/8/8/8/8/8/R3K3 w KQ -", "note-right-dropped(K)"),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -", "note-rules-implied(chess960)"),
        ("4k3/8/8/8/8/8/8/1R3K2 w Q -", "note-perhaps-shuffled"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q e6", "note-en-passant-dropped(e6)"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - bm O-O-O;", "bm O-O-O"),
        ("A title\n[Event \"x\"]\n1. e4", "A title"),
        ("1. e4 e5 3. Nf3", "note-odd-number(2. Nf3)"),
        ("1. e4 * 1. d4 *", "note-more-games"),
        ("[Event \"A\"]\n\n[Event \"B\"] 1. d4", "note-more-games"),
        ("1. e4 --", "note-null-move"),
        ("1. nf3", "1. nf3"),
        ("chess960 0", "note-shuffled-start(0)"),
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
    let random = |seed| castling_reader::read(&castling_testing::source("chess960", "random", ""), seed).unwrap().game;
    assert_ne!(random(1), random(2));
}

#[test]
fn each_limit_holds_exactly() {
    let code = |text: String| explain("", "", &text).err().map(|error| &*error.code.into_owned().leak());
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

#[test]
fn a_comment_of_any_kind_that_holds_a_broken_position_does_not_open_the_start() {
    let broken = "t:pst//lichess.org/analysis/chess960/1r3kr1/pppppppp/8/8/8/8/kr1/pppppppp/8/8w_KQkq_-_0_1";
    for text in [format!("{{{broken}}}"), format!(";{broken}")] {
        assert_eq!(explain("", "", &text).unwrap_err().code, "bad-pgn", "{text}");
    }
}

#[test]
fn two_games_with_nothing_between_them_never_become_one() {
    let source = Source { pgn: Some("1. e4 e5 2. Nf3 Nc6\n1. d4 d5 2. c4".into()), ..Source::default() };
    assert_eq!(castling_reader::read(&source, 0).unwrap().game.plies(), 4);
    assert!(notation::read(&source, 0).is_err());
}
