//! A visitor's own position: edited, and seen under other rules.

use super::support::{act, moves, panel, scene, sq, tap, widget};
use castling_models::Model;
use castling_models::board::editor::{EditorAction, Tool};
use castling_models::board::{Action, BoardWidget, WidgetAction};
use castling_rules::chess::{Color, rule_sets};
use castling_rules::explain::{Mark, Outlook, Tone};

const BARRED: &str = "1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6";

fn may_castle_short(board: &BoardWidget) -> bool {
    board.explain().unwrap().castles[0].legal
}

#[test]
fn the_verdict_follows_an_edit_and_the_game_can_be_had_back() {
    let mut board = widget(&[("pgn", BARRED), ("editable", "")]);
    board.update(WidgetAction::ToggleEditing);
    tap(&mut board, "a6 b7");
    assert!(may_castle_short(&board) && moves(&board).is_empty());
    tap(&mut board, "b7 a6");
    assert!(!may_castle_short(&board) && moves(&board).starts_with("e4"));
    tap(&mut board, "a6 a5");
    board.update(WidgetAction::ToggleEditing);
    tap(&mut board, "e1 g1");
    assert_eq!(moves(&board), "O-O");
    act(&mut board, Action::Undo);
    assert!(may_castle_short(&board) && board.can_undo());
    act(&mut board, Action::Undo);
    assert_eq!(board.to_pgn(), widget(&[("pgn", BARRED)]).to_pgn());
}

#[test]
fn an_impossible_position_is_neither_played_nor_handed_out() {
    let mut board = widget(&[("pgn", BARRED), ("editable", "")]);
    board.update(WidgetAction::ToggleEditing);
    board.update(WidgetAction::Edit(EditorAction::Take(Tool::Erase)));
    tap(&mut board, "e1");
    board.update(WidgetAction::ToggleEditing);
    assert!(board.editor().is_some() && board.fen().is_none());
    assert_eq!([board.to_pgn().unwrap_err().code, board.play("e5").unwrap_err().code], ["bad-position"; 2]);
    board.reset();
    assert_eq!(board.fen(), widget(&[("pgn", BARRED)]).fen());
}

#[test]
fn a_switch_of_rules_keeps_the_moves_that_are_legal_there() {
    let mut board = widget(&[("pgn", "1. e4 {Kept} e5 (1... c5) 2. Nf3 Nf6"), ("ply", "3")]);
    board.switch_rules(rule_sets::by_id("medieval").unwrap()).unwrap();
    assert!(board.to_pgn().unwrap().ends_with("1. e4 {Kept} 1... e5 (1... c5) 2. Nf3 Nf6 *"));
    assert_eq!((board.board.history.ply(), board.explain().unwrap().rules), (3, "medieval"));
    assert_eq!(board.switch_rules(rule_sets::by_id("capablanca").unwrap()).unwrap_err().code, "rules-mismatch");
}

#[test]
fn a_problems_cards_are_about_the_side_of_its_proof() {
    let mut board = widget(&[("fen", "r3k3/p1p5/Q3K3/8/8/8/8/8 w q - 0 1"), ("problem", ""), ("editable", "")]);
    assert_eq!(board.board.viewed_side(), Color::Black);
    assert!(panel(&board).offers.iter().all(|offer| offer.entries[0].outlook == Outlook::Never));
    assert!(board.to_attributes().unwrap().source.fen.unwrap().contains(" w q "));
    board.update(WidgetAction::ToggleEditing);
    tap(&mut board, "c7 c6");
    super::support::catch_up(&mut board);
    assert!(
        board.proofs().iter().all(|proof| proof.outlook != castling_rules::explain::Outlook::Never)
            && board.fen().unwrap().contains(" w q ")
    );
}

#[test]
fn a_refused_castle_has_no_green_and_no_ghost() {
    let is_hopeful = |mark: &Mark| matches!(mark, Mark::Ghost(..) | Mark::Square(_, Tone::Safe));
    let mut board = widget(&[("fen", "r3k2r/8/8/8/2b5/8/8/R3K2R w KQkq - 0 1")]);
    assert!(!scene(&board).marks.iter().any(is_hopeful));
    tap(&mut board, "e1 g1");
    let (marks, entry) = (scene(&board).marks, panel(&board).offers[0].entries[0].clone());
    assert!(marks.contains(&Mark::Arrow { from: sq("e1"), elbow: None, to: sq("f1"), tone: Tone::Closed }));
    assert!(!marks.iter().chain(entry.checklist.iter().flat_map(|(_, line)| &line.marks)).any(is_hopeful));
    let both_open = scene(&widget(&[("fen", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1")])).marks;
    assert_eq!(both_open.iter().filter(|mark| matches!(mark, Mark::Ghost(..))).count(), 2, "one king and one rook");
}
