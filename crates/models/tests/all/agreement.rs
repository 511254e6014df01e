//! No part of a board's screen contradicts another.

use super::support::{brief, moves, panel, sq, status, tap, widget};
use castling_models::Model;
use castling_models::board::{BoardWidget, WidgetAction, compare};
use castling_rules::chess::Color;
use castling_rules::explain::Outlook;
use castling_rules::explain::moments::{Marking, markings};

const BARE: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";

fn outlooks(board: &BoardWidget) -> Vec<Outlook> {
    panel(board).offers.iter().map(|offer| offer.best().unwrap().outlook).collect()
}

#[test]
fn a_doubt_about_a_fen_leaves_the_side_and_the_duty_alone() {
    let mut board = widget(&[("fen", BARE), ("editable", ""), ("touch-move", "fide")]);
    assert_eq!(board.board.viewed_side(), Color::White);
    tap(&mut board, "h1");
    let (ruling, proof) = (status(&board), board.proofs()[0].clone());
    board.update(WidgetAction::ShowStep(proof.side, proof.steps[0].clone()));
    assert_eq!((board.board.touch_move.bound(), status(&board)), (Some(sq("h1")), ruling));
    assert_eq!(board.board.viewed_side(), Color::White);
}

#[test]
fn the_card_waits_while_the_king_may_follow() {
    let mut board = widget(&[("fen", BARE), ("touch-move", "uscf-variation"), ("opponent", "black")]);
    tap(&mut board, "h1 f1");
    assert_eq!((moves(&board).as_str(), outlooks(&board)[0]), ("Rf1", Outlook::Allowed));
}

#[test]
fn the_tiles_heed_a_touched_rook() {
    let mut board = widget(&[("fen", BARE), ("touch-move", "fide"), ("compare", "")]);
    tap(&mut board, "h1");
    assert_eq!(outlooks(&board), [Outlook::NotNow]);
    for tile in compare(&board.board.history, board.board.settings, board.board.touch_move.in_progress()) {
        assert_eq!(brief(&tile.verdict), "compare-none-open", "{:?}", tile.rules);
    }
}

#[test]
fn the_list_blames_the_move_that_bars_castling() {
    for (pgn, blamed) in [
        ("1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6", vec!["Ba6"]),
        ("1. e4 b6 2. g3 Nc6 3. Bg2 e6 4. Nf3 Ba6", vec!["Ba6"]),
        ("1. Nf3 b6 2. g3 Ba6 3. Bg2 Nc6 4. e4 e6", vec!["e4"]),
    ] {
        let history = widget(&[("pgn", pgn)]).board.history;
        let marked =
            markings(history.tree()).into_iter().enumerate().filter(|(_, it)| matches!(it, Some((Marking::Bars, _))));
        assert_eq!(marked.map(|(id, _)| history.written(id).unwrap().san.clone()).collect::<Vec<_>>(), blamed);
    }
}

#[test]
fn the_review_names_both_wings() {
    let board = widget(&[("fen", BARE), ("pgn", "1. Ke2"), ("opponent", "black"), ("goal", "castle")]);
    assert_eq!(brief(&board.review().unwrap().highlights[0].label), "moment-passed-up(1, white, [O-O, O-O-O])");
}
