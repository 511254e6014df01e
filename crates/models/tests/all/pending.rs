//! A board that waits for a service.

use super::support::{act, attributes, brief, catch_up, game, tap, widget};
use castling_models::Model;
use castling_models::board::{Action, BoardWidget, WidgetAction};
use castling_models::services::Request;
use castling_rules::chess::rule_sets::{MEDIEVAL, STANDARD};
use castling_rules::explain::PageEvent;

const EASY: &str = "r3k3/p1p5/Q3K3/8/8/8/8/8 w - - 0 1";
/// Black's pawns made all 14 captures, so White has moved the king or the rook.
const HARD: &str = "8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R b K - 0 1";

fn unrested(pairs: &[(&str, &str)]) -> BoardWidget {
    let mut widget = BoardWidget::new(1);
    widget.configure(attributes(pairs), false);
    widget
}

#[test]
fn exact_text_does_not_wait_and_any_other_goes_to_the_reader() {
    let annotated = "[Event \"Club\"]\n\n1. e4! {Best.} (1. d4 d5 $1) 1... e5 2. O-O *";
    for (name, text) in [("fen", EASY), ("pgn", "1.e4 e5"), ("pgn", annotated)] {
        assert_eq!(unrested(&[(name, text)]).request(), None, "{text}");
    }
    let mut board = unrested(&[("pgn", "1. e4 e5 2. Sf3")]);
    assert!(board.is_pending() && matches!(board.request(), Some(Request::Reader { .. })));
    assert_eq!(catch_up(&mut board), 1);
    assert_eq!(board.board.position(), game("", "", "e4 e5 Nf3").end());
}

#[test]
fn a_game_and_a_touched_piece_outlast_a_restart() {
    let given = [("pgn", "1. e4 e5 2. Sf3"), ("touch-move", "fide")];
    let mut board = widget(&given);
    tap(&mut board, "b8 c6 h1");
    let mut heir = super::support::restarted(&board);
    assert_eq!((heir.fen(), heir.board.touch_move.bound()), (board.fen(), Some(super::support::sq("h1"))));
    assert!(heir.take_events().is_empty());
}

#[test]
fn a_hard_problem_shows_nothing_until_its_rights_are_known() {
    let mut board = widget(&[("fen", EASY), ("problem", "")]);
    board.take_events();
    board.configure(attributes(&[("fen", HARD), ("problem", "")]), false);
    assert!(board.is_pending() && board.take_events().is_empty());
    assert_eq!(board.fen(), None);
    assert!(catch_up(&mut board) > 0);
    assert_eq!(board.fen().unwrap(), HARD.replace(" K ", " - "));
    assert_eq!(board.take_events().iter().map(|event| event.name()).collect::<Vec<_>>(), ["castling-position"]);
}

#[test]
fn the_first_position_is_no_change_however_late_it_comes() {
    let mut board = unrested(&[("fen", HARD), ("problem", "")]);
    board.take_events();
    catch_up(&mut board);
    assert!(board.is_loaded && board.take_events().is_empty());
}

#[test]
fn a_later_text_takes_the_place_of_one_that_waits() {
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
    assert!(board.is_pending());
    catch_up(&mut board);
    assert_eq!(board.fen().unwrap(), HARD.replace(" K ", " - "));
}

#[test]
fn a_pasted_position_shows_at_once_and_its_warning_follows() {
    let mut board = unrested(&[("fen", HARD), ("editable", "")]);
    assert!(!board.is_pending() && board.proofs().is_empty());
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
    assert!(board.is_pending());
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
    catch_up(&mut board);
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

#[test]
fn a_game_past_the_limit_is_not_played_through_before_it_is_refused() {
    let pgn = "Nf3 Nf6 Ng1 Ng8 ".repeat(501);
    assert!(castling_rules::notation::read(&super::support::source("", "", &pgn), 0).is_err());
    assert_eq!(widget(&[("pgn", &pgn)]).errors().next().unwrap().code, "too-many-moves");
}
