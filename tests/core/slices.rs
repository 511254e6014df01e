//! A board whose detective needs more than one slice.

use super::support::{act, attributes, brief, catch_up, game, tap, widget};
use crate::board::{Action, BoardWidget, WidgetAction};
use crate::browser::Model;
use crate::chess::rule_sets::{MEDIEVAL, STANDARD};
use crate::think::retro::{Casebook, analyse};

const EASY: &str = "r3k3/p1p5/Q3K3/8/8/8/8/8 w - - 0 1";
/// Black's pawns made all 14 captures, so White has moved the king or the rook.
const HARD: &str = "8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R b K - 0 1";

fn unrested(pairs: &[(&str, &str)]) -> BoardWidget {
    let mut widget = BoardWidget::new(1);
    widget.configure(attributes(pairs), false);
    widget
}

#[test]
fn slices_give_what_one_go_gives() {
    let (position, casebook) = (game("", HARD, "").end().clone(), Casebook::default());
    assert_eq!(casebook.findings(&position), None);
    while casebook.has_open_case() {
        casebook.work();
    }
    assert_eq!(casebook.findings(&position), Some(analyse(&position)));
}

#[test]
fn an_easy_problem_does_not_wait() {
    assert_eq!(unrested(&[("fen", EASY), ("problem", "")]).fen().unwrap(), EASY);
}

#[test]
fn a_hard_problem_shows_nothing_until_its_rights_are_known() {
    let mut board = widget(&[("fen", EASY), ("problem", "")]);
    board.take_events();
    board.configure(attributes(&[("fen", HARD), ("problem", "")]), false);
    assert!(board.is_behind() && board.take_events().is_empty());
    assert_eq!(board.fen().unwrap(), EASY);
    assert!(catch_up(&mut board) > 0);
    assert_eq!(board.fen().unwrap(), HARD.replace(" K ", " - "));
    assert_eq!(board.take_events().iter().map(|event| event.name()).collect::<Vec<_>>(), ["castling-position"]);
}

#[test]
fn the_first_position_is_no_change_however_late_it_comes() {
    let mut board = unrested(&[("fen", HARD), ("problem", "")]);
    board.take_events();
    catch_up(&mut board);
    assert!(board.is_loaded() && board.take_events().is_empty());
}

#[test]
fn what_comes_meanwhile_keeps_its_order() {
    let mut board = unrested(&[("fen", HARD), ("problem", "")]);
    tap(&mut board, "a6 a5");
    act(&mut board, Action::Flip);
    catch_up(&mut board);
    assert!(board.fen().unwrap().starts_with("8/n6p/6b1/p1n1b1qp") && board.board.settings.is_flipped);

    let mut board = unrested(&[("fen", HARD), ("problem", "")]);
    board.configure(attributes(&[("fen", EASY)]), false);
    catch_up(&mut board);
    assert!(board.fen().unwrap() == EASY && board.proofs().is_empty());
}

#[test]
fn an_edit_of_a_problem_waits_for_its_rights() {
    let mut board = widget(&[("fen", &HARD.replace("1P2p1pp/8", "4p1pp/P7")), ("problem", ""), ("editable", "")]);
    board.update(WidgetAction::ToggleEditing);
    tap(&mut board, "a2 b3");
    assert!(board.is_behind());
    catch_up(&mut board);
    assert_eq!(board.fen().unwrap(), HARD.replace(" K ", " - "));
}

#[test]
fn a_pasted_position_shows_at_once_and_its_warning_follows() {
    let mut board = unrested(&[("fen", HARD), ("editable", "")]);
    assert!(!board.is_behind() && board.proofs().is_empty());
    assert_eq!(board.fen().unwrap(), HARD);
    catch_up(&mut board);
    assert_eq!(brief(&board.proofs()[0].title), "right-cannot-be-kept(castle-of(white, kingside))");
}

#[test]
fn a_move_on_the_old_position_is_not_played_on_the_new_one() {
    let mut board = widget(&[("fen", "r3k3/8/p7/8/8/8/8/4K3 b - - 0 1"), ("problem", "")]);
    board.configure(attributes(&[("fen", HARD), ("problem", "")]), false);
    tap(&mut board, "a6 a5");
    act(&mut board, Action::Flip);
    catch_up(&mut board);
    assert!(board.fen().unwrap() == HARD.replace(" K ", " - ") && board.board.settings.is_flipped);
}

#[test]
fn a_switch_of_rules_in_the_editor_waits_for_the_rights() {
    let mut board = widget(&[("fen", HARD), ("rules", "medieval"), ("problem", ""), ("editable", "")]);
    board.update(WidgetAction::ToggleEditing);
    board.switch_rules(&STANDARD).unwrap();
    assert!(board.is_behind());
    catch_up(&mut board);
    assert_eq!(brief(&board.proofs()[0].title), "right-disproved(castle-of(white, kingside))");
}

#[test]
fn a_warning_survives_a_switch_of_rules_and_changes_no_attribute() {
    let mut board = unrested(&[("fen", &HARD.replace(" K ", " KQ ")), ("editable", "")]);
    let given = board.to_attributes().unwrap();
    board.switch_rules(&MEDIEVAL).unwrap();
    catch_up(&mut board);
    board.switch_rules(&STANDARD).unwrap();
    assert_eq!(board.proofs().len(), 1);
    assert_eq!(board.to_attributes().unwrap().source.fen, given.source.fen);
}

#[test]
fn the_editor_of_a_problem_closes_when_the_board_is_no_problem_any_more() {
    let mut board = widget(&[("fen", EASY), ("problem", ""), ("editable", "")]);
    board.update(WidgetAction::ToggleEditing);
    board.configure(attributes(&[("fen", "nonsense"), ("editable", "")]), false);
    assert!(board.editor().is_none());
}
