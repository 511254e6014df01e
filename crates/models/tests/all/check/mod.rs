//! check.html.

mod fetching;
mod link;
mod past;
mod story;

use super::support::*;
use castling_models::Model;
use castling_models::board::{Action, WidgetAction};
use castling_models::check::{CheckAction, CheckPage, Setting, WayOut};

const BISHOP: &str = "1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6 5. a3 Qe7 6. a4 Qd8 7. h3 Qe7 8. h4 Qd8 9. b3 Bb4 \
    10. h5 Bxd2+ 11. Kxd2 Nf6";

fn open(fragment: &str) -> CheckPage {
    let mut page = CheckPage::new(&new_tab(&Default::default()), "en".into(), 1, fragment);
    catch_up(&mut page);
    page
}

fn send(page: &mut CheckPage, action: CheckAction) {
    page.update(action);
    catch_up(page);
}

fn pasted(text: &str) -> CheckPage {
    let mut page = open("");
    send(&mut page, CheckAction::Read(text.into()));
    page
}

fn on_board(page: &mut CheckPage, action: Action) {
    send(page, CheckAction::Board(WidgetAction::Board(action)));
}

fn set(page: &mut CheckPage, setting: Setting, value: &str) {
    send(page, CheckAction::Set(setting, value.into()));
}

fn edit(page: &mut CheckPage, from: &str, to: &str) {
    send(page, CheckAction::Board(WidgetAction::ToggleEditing));
    on_board(page, Action::Drop(sq(from), Some(sq(to))));
    send(page, CheckAction::Board(WidgetAction::ToggleEditing));
}

#[test]
fn bad_text_replaces_nothing_and_a_slip_has_a_way_out() {
    let (mut page, first) = (open(""), open("").link());
    for (text, words) in
        [("hello there", "check-no-chess"), ("8/8/8/8 w", "fen-rank-count"), ("1. e4 e5 2. Ke3", "Ke3")]
    {
        send(&mut page, CheckAction::Read(text.into()));
        assert!(brief(&page.trouble.clone().unwrap().told).contains(words), "{text}");
        assert_eq!((page.link(), &*page.text), (first.clone(), text));
    }
    assert!(matches!(page.trouble.clone().unwrap().way_out, Some(WayOut::UpToTheSlip(_))));
    send(&mut page, CheckAction::TakeWayOut);
    assert_eq!(moves(&page.board), "e4 e5");
}

#[test]
fn each_edit_is_a_step_of_undo_and_of_back_and_keeps_the_side() {
    let mut page = open("");
    on_board(&mut page, Action::LookAtOtherSide);
    let mut steps = vec![(page.fen(), page.entry)];
    for (from, to) in [("c4", "d5"), ("a2", "a4")] {
        edit(&mut page, from, to);
        assert!(page.board.board.viewed_side().is_black());
        steps.push((page.fen(), page.entry));
    }
    assert_eq!(steps.iter().map(|(_, entry)| *entry).collect::<Vec<_>>(), [0, 1, 2]);
    for (fen, _) in steps.iter().rev().skip(1) {
        on_board(&mut page, Action::Undo);
        assert_eq!(page.fen(), *fen);
    }
}

#[test]
fn a_paste_keeps_the_switches_and_the_computer_adds_nothing() {
    let mut page = open("");
    set(&mut page, Setting::Problem, "on");
    send(&mut page, CheckAction::Read("r3k3/p1p5/Q3K3/8/8/8/8/8".into()));
    assert!(!page.setting(Setting::Problem).is_empty() && !page.board.proofs().is_empty());

    let mut page = open("opponent=black");
    send(&mut page, CheckAction::Read("1. e4 e5 2. Nf3".into()));
    on_board(&mut page, Action::Go(1));
    assert!(status(&page.board).contains("opponent-waits"));
    on_board(&mut page, Action::Go(3));
    assert!(page.request().is_none() && open(&page.link().unwrap()).request().is_none());
    send(&mut page, CheckAction::Board(WidgetAction::LetOpponentMove));
    assert!(page.request().is_some());
}
