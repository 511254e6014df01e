//! The chess inside what people type, or copy from a page.

use castling_reader::sites::{self, Hosted};
use castling_rules::chess::Color;
use castling_rules::explain::facts;
use castling_rules::notation::{fen, san};
use castling_testing::{brief, english, explain, lines, random_game, start};
use fastrand::Rng;

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 Nf6";

fn fen_of(text: &str) -> String {
    let answer = explain("", "", text).unwrap_or_else(|error| panic!("{text}: {}", brief(&error.message)));
    answer["fen"].as_str().unwrap().into()
}

#[test]
fn every_case_through_either_attribute() {
    for case in lines("typed.jsonl") {
        let text = case["text"].as_str().unwrap();
        for answer in [explain("", text, ""), explain("", "", text)] {
            let Ok(answer) = answer else {
                assert_eq!(case["mayRefuse"], true, "{case}: {}", brief(&answer.unwrap_err().message));
                continue;
            };
            let wanted =
                case["fen"].as_str().map_or_else(|| format!("{} ", case["placement"].as_str().unwrap()), String::from);
            assert!(answer["fen"].as_str().unwrap().starts_with(&wanted), "{case}: {}", answer["fen"]);
        }
    }
}

/// Each takes the number of a move, White's and Black's.
const LAYOUTS: [fn(usize, &str, &str) -> String; 8] = [
    |number, white, black| format!("{number}. {white} {black} "),
    |number, white, black| format!("| {number} | {white} | {black} |\n"),
    |number, white, black| format!("> {number}) {white}, {black}\n"),
    |number, white, black| format!("{number}\n{white}\n-1.5\n{black}\n#3\n"),
    |number, white, black| format!("{number}.\n{white}\n{black}\n0:03\n12.5s\n"),
    |number, white, black| format!("{number}\n{white}\nMistake. a3 was best.\n{number}\n...\n{black}\n"),
    |number, white, black| format!("{number}{white}{black}"),
    |number, white, black| format!("**{number}.{white}** *{black}* "),
];

#[test]
fn a_game_is_found_in_any_layout_and_company() {
    let mut rng = Rng::with_seed(24);
    for round in 0..160 {
        let game =
            random_game(start(&castling_rules::chess::rule_sets::STANDARD, &mut rng), rng.usize(2..40) * 2, &mut rng);
        let written = |ply: usize| san::write(game.at(ply - 1), game.move_to(ply).unwrap());
        let turns =
            (1..=game.plies() / 2).map(|turn| LAYOUTS[round % 8](turn, &written(2 * turn - 1), &written(2 * turn)));
        let before =
            rng.choice(["", "Why can't I castle? :) My game: ", "I have 2 questions (1. is short).\n"]).unwrap();
        let after = rng.choice(["", " and then O-O is refused!", "\n\nThanks, Sam (1200)"]).unwrap();
        let text = format!("{before}{}{after}", turns.collect::<String>());
        assert_eq!(fen_of(&text), fen::write(game.at(game.plies() / 2 * 2)), "{text}");
    }
}

#[test]
fn a_slip_is_named_and_never_becomes_another_game() {
    for (right, slip) in [
        ("Bc4", "Bx4"),
        ("Nc6", "Nc5"),
        ("Nf6", "Nf9"),
        ("Ke1", "Ke4"),
        ("d6 ", ""),
        ("Ke2", "Kee"),
        ("Nf6", "Nff"),
        ("e5 ", "and thought of e6 but got e5 "),
    ] {
        let text = format!("Why not? {} Thanks!", ITALIAN.replace(right, slip));
        let told = brief(&explain("", "", &text).expect_err(&text).message);
        assert!(told.contains(if right.ends_with(' ') { "move-missing" } else { slip }), "{text}: {told}");
    }
    let notes = explain("", "", &format!("So {ITALIAN}. Then 7. O-O is refused")).unwrap()["notes"].to_string();
    assert!(notes.contains("note-moves-found(1. e4, 5... Nf6)") && notes.contains("[O-O]"), "{notes}");
}

#[test]
fn moves_in_a_sentence_count_only_if_all_are_legal() {
    assert_eq!(fen_of("I played e4, he answered e5, then Nf3 and Nc6."), fen_of("1. e4 e5 2. Nf3 Nc6"));
    assert!(explain("", "", "I played e4, he answered e5, then my bishop on c5 took f7.").is_err());
}

#[test]
fn a_position_in_any_form_is_the_same() {
    let wanted = "r3k2r/8/8/8/2b5/8/5P2/R3K2R";
    let boxed =
        |rank: &str| format!("+---+---+\n| {} |\n", rank.chars().map(String::from).collect::<Vec<_>>().join(" | "));
    let ranks = ["r   k  r", "        ", "        ", "        ", "  b     ", "        ", "     P  ", "R   K  R"];
    let from_black = ranks
        .iter()
        .rev()
        .zip(1..)
        .map(|(rank, number)| format!("{number} {}\n", rank.replace(' ', ".").chars().rev().collect::<String>()));
    for text in [
        ranks.map(boxed).concat(),
        format!("Can I castle?\n{}  hgfedcba", from_black.collect::<String>()),
        "White: Ke1, Ra1, h1, f2. Black: Ke8, Ra8, h8, Bc4. Why not?".into(),
        "wKe1 wRa1h1 wPf2 bKe8 bRa8h8 bBc4".into(),
        "Weiß: Ke1, Ta1, Th1, f2\nSchwarz: Ke8, Ta8, Th8, Lc4".into(),
        "Blancs : Re1 Ta1 Th1 f2 ; Noirs : Re8 Ta8 Th8 Fc4".into(),
        "White: ♔e1 ♖a1 ♖h1 ♙f2 Black: ♚e8 ♜a8 ♜h8 ♝c4".into(),
        "white king on e1, rooks on a1 and h1, pawn f2; black king e8, rooks a8, h8 and a bishop on c4".into(),
        "White: Ke1, Ra1, h1, f2. Black: Ke8, Ra8, h8, Bc4. Can my king go to g1 if f1 is attacked? He has Rf8.".into(),
        "My position is White: Ke1 Ra1 Rh1 f2 Black: Ke8 Ra8 Rh8 Bc4 and I wonder about g1".into(),
        format!("Look ({wanted} w be kind)"),
        format!("Look: {wanted} a friend says no"),
        english::tell(&facts::placement(castling_testing::game("", wanted, "").end())),
        format!("Look: {wanted} w KQkq why is it refused?"),
    ] {
        assert_eq!(fen_of(&text), format!("{wanted} w KQkq - 0 1"), "{text}");
    }
    assert!(fen_of(&format!("{wanted} Black to play")).contains(" b KQkq"));
    let notes = explain("", "", "White: Ke1, Ra1, Rh9. Black: Ke8").unwrap()["notes"].to_string();
    assert!(notes.contains("Rh9"), "{notes}");
}

#[test]
fn other_variants_are_played_or_described() {
    for name in ["Three-check", "3-Check", "King of the Hill"] {
        assert_eq!(fen_of(&format!("[Variant \"{name}\"]\n{ITALIAN}")), fen_of(ITALIAN));
    }
    for (name, words) in
        [("Atomic", "explodes"), ("Antichess", "no castling"), ("Crazyhouse", "dropped"), ("Horde", "only Black")]
    {
        let error = explain("", "", &format!("[Variant \"{name}\"]\n{ITALIAN}")).unwrap_err();
        assert!(english::tell(&error.message).contains(words), "{name}");
    }
}

#[test]
fn links_to_games_are_known_by_their_host() {
    let game = |side: Option<Color>| Some(Hosted::LichessGame { id: "q7ZvsdUF".into(), side, ply: side.map(|_| 12) });
    for (text, hosted) in [
        ("https://lichess.org/q7ZvsdUF", game(None)),
        ("Why? (lichess.org/q7ZvsdUF/black#12).", game(Some(Color::Black))),
        ("https://de.lichess.org/q7ZvsdUFab12", game(None)),
        ("https://lichess.org/training/fork/N5nr0", Some(Hosted::LichessPuzzle { id: "N5nr0".into() })),
        ("lichess.org/study/Y9Aj5y3j", Some(Hosted::LichessStudy { id: "Y9Aj5y3j".into(), chapter: None })),
        ("https://www.chess.com/analysis/game/live/123?tab=review", Some(Hosted::ChessComGame { id: "123".into() })),
        ("https://www.chess.com/daily/game/45", Some(Hosted::ChessComGame { id: "45".into() })),
        ("https://lichess.org/analysis", None),
        ("https://notlichess.org/q7ZvsdUF", None),
        ("https://lichess.org.example.org/q7ZvsdUF", None),
        ("https://lichess.org/../../me", None),
    ] {
        assert_eq!(sites::find(text), hosted, "{text}");
    }
}
