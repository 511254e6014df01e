//! Single keys on a board, and typed moves.

use super::support::{sq, tap, widget};
use castling_models::board::{Narrator, Wanted};
use castling_testing::english;

const BISHOP: &str = "r3k2r/1P6/8/8/2b5/5N2/8/R3K2R w KQkq - 0 1";

fn narrator(hints: u8) -> Narrator {
    Narrator::read(&format!("standard|{hints}|e6 c4 |{BISHOP}")).unwrap()
}

#[test]
fn keys_tell_and_jump_and_give_no_hint_where_hints_are_off() {
    let told = |hints, key, square| english::tell(&narrator(hints).tell(key, sq(square)));
    assert_eq!(told(0, 'a', "f1"), "Black attacks f1 with the bishop on c4.");
    assert_eq!(told(0, 'l', "e1"), "Last move: black bishop, from e6 to c4.");
    assert_eq!(told(0, 'm', "c4"), "There is no such move from c4. White to move.");
    assert_eq!([0, 1].map(|hints| told(hints, 'm', "e1").contains("O-O-O")), [true, false]);
    for (hints, key) in [(1, 'a'), (2, 'a'), (2, 'm')] {
        assert_eq!(told(hints, key, "e1"), "That would be a hint, and hints are off here.");
    }
    let jumps = ['k', 'b', 'q', '7', '9'].map(|key| narrator(2).jump(key, sq("e1")));
    assert_eq!(jumps, [Some(sq("e8")), Some(sq("c4")), None, Some(sq("e7")), None]);
}

#[test]
fn a_typed_move_is_the_taps_that_make_it() {
    for (typed, language, played) in [
        ("ooo", "en", "O-O-O"),
        (" 0-0-0", "de", "O-O-O"),
        ("Sd4", "de", "Nd4"),
        ("Rd1", "fr", "Kd1"),
        ("Rd1", "en", "Rd1"),
        ("nd4", "en", "Nd4"),
        ("f3d4", "en", "Nd4"),
        ("b8=N", "en", "b8=N"),
        ("oo", "en", ""),
    ] {
        let mut board = widget(&[("fen", BISHOP)]);
        let taps = narrator(0).taps(typed, language, Wanted::Move).unwrap().taps;
        taps.iter().for_each(|square| tap(&mut board, &square.to_string()));
        assert_eq!(super::support::moves(&board), played, "{typed}");
    }
    assert_eq!(narrator(2).taps("F1, g1", "en", Wanted::Squares).unwrap().taps, [sq("f1"), sq("g1")]);
    for typed in ["hello", "Ke2", "--", "ooooo"] {
        assert!(narrator(0).taps(typed, "en", Wanted::Move).is_err(), "{typed}");
    }
    assert!(narrator(0).taps("z9", "en", Wanted::Squares).is_err());
}

#[test]
fn typing_neither_moves_another_piece_nor_answers_a_question() {
    let refusal = |board: &str, typed, wanted| {
        english::tell(&Narrator::read(&format!("standard|2||{board}")).unwrap().taps(typed, "en", wanted).unwrap_err())
    };
    assert_eq!(refusal("k7/8/8/8/8/8/8/4R2K w - - 0 1", "oo", Wanted::Move), "“O-O” cannot be played.");
    assert_eq!(refusal(BISHOP, "Kc1", Wanted::Move), "“Kc1” cannot be played.");
    for typed in ["Kf1", "Kd1"] {
        assert_eq!(refusal(BISHOP, typed, Wanted::Nothing), "No piece can be moved now.");
    }
}

#[test]
fn a_half_made_move_and_a_board_without_kings_are_told_as_they_stand() {
    let told = |board: &str, key| english::tell(&Narrator::read(board).unwrap().tell(key, sq("a1")));
    assert_eq!(told(&format!("standard|0|e1 g1 |{BISHOP}"), 'l'), "Last move: white king, from e1 to g1.");
    assert_eq!(told("standard|0||q7/8/8/8/8/8/8/R7 w - - 0 1", 's'), "White: rook a1. Black: queen a8.");
}
