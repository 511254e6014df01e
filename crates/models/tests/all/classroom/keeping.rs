//! A teacher's work outlasts a full storage, a second tab and a slip of the hand.

use crate::support::{Device, brief, new_tab};
use castling_models::Model;
use castling_models::classroom::authoring::AuthoringAction::{self, List, Rename, Results, Sets};
use castling_models::classroom::authoring::plans::PLANS;
use castling_models::classroom::authoring::{Authoring, ListAction, NewItem, SetsAction, study};
use castling_models::classroom::results::ResultsAction;
use castling_testing::english;
use std::rc::Rc;

fn tab(device: &Rc<Device>, actions: impl IntoIterator<Item = AuthoringAction>) -> Authoring {
    let mut page = Authoring::new(&new_tab(device), english::words(), 0);
    actions.into_iter().for_each(|action| page.update(action));
    page
}

#[test]
fn an_unsaved_edit_and_its_warning_outlast_a_change_of_set() {
    let device = Rc::default();
    let mut page = tab(&device, [Rename("One".into()), Sets(SetsAction::New), Rename("Two".into())]);
    device.is_full.set(true);
    page.update(List(ListAction::Add(NewItem::Board)));
    for action in [SetsAction::Reload, SetsAction::Choose(0), SetsAction::Choose(1)] {
        page.update(Sets(action));
        assert_eq!(brief(&page.library.warning()), "set-not-kept([set-in-quotes(own-words(Two))])");
    }
    assert_eq!(page.draft.set.items.len(), 1);

    device.is_full.set(false);
    page.update(Sets(SetsAction::Choose(0)));
    assert_eq!(page.library.warning(), None);
    assert_eq!(tab(&device, [Sets(SetsAction::Choose(1))]).draft.set.items.len(), 1);
}

#[test]
fn a_plan_and_an_import_are_whole_and_claim_nothing_with_storage_full() {
    let device: Rc<Device> = Rc::default();
    device.is_full.set(true);
    for action in [SetsAction::OpenPlan(&PLANS[0]), SetsAction::Import("1. e4 e5".into())] {
        let page = tab(&device, [Sets(action)]);
        assert!(!page.draft.set.items.is_empty() && page.draft.news().is_none() && page.library.warning().is_some());
    }
}

#[test]
fn a_set_is_listed_although_the_index_was_refused() {
    let device: Rc<Device> = Rc::default();
    device.refused_key.set("teacher-sets");
    tab(&device, [Rename("One".into()), Sets(SetsAction::New), Rename("Two".into())]);
    assert_eq!(tab(&device, []).library.shelves, [(0, Some("One".into())), (1, Some("Two".into()))]);
}

#[test]
fn the_form_stays_with_its_item_when_another_tab_moves_or_removes_it() {
    let device = Rc::default();
    let mut page = tab(&device, [NewItem::Lesson, NewItem::Quiz].map(|item| List(ListAction::Add(item))));
    for (change, open) in [(ListAction::Move { from: 1, to: 0 }, Some(0)), (ListAction::Remove(0), None)] {
        tab(&device, [List(change)]);
        page.update(Sets(SetsAction::Reload));
        assert_eq!(page.form.as_ref().map(|form| form.index), open);
    }
}

#[test]
fn results_that_were_pasted_over_come_back() {
    let pastes =
        ["Anna 1", "Anna 1\nBen 2", "Cem 3", "Cem ", "Dora 4"].map(|it| Results(ResultsAction::Paste(it.into())));
    let mut page = tab(&Rc::default(), pastes);
    for text in ["Cem ", "Anna 1\nBen 2"] {
        page.update(Results(ResultsAction::Undo));
        assert_eq!(page.results.pasted, text);
    }
    assert!(page.results.losses.is_empty());
}

const CHAPTER: &str = "[Event \"Week 3: One\"]\n[Site \"https://lichess.org/study/abcdefgh/ijklmnop\"]\n";

#[test]
fn an_interactive_chapter_without_an_orientation_takes_its_side_from_the_line() {
    for (moves, task, replies) in [
        ("1. e4 e5 (1... a5 {Too slow.}) 2. Nf3 Nc6 3. Bb5", "play e5 Nf3 Nc6 Bb5", 1),
        ("1. e4 e5 2. Nf3 Nc6", "play e5 Nf3 Nc6", 0),
        ("1. e4 (1. a4 {Too slow.}) e5", "play e4 e5", 1),
        ("1. e4 e5 2. Nf3", "play e4 e5 Nf3", 0),
    ] {
        let step = study::read(&format!("{CHAPTER}[ChapterMode \"gamebook\"]\n\n{moves} *")).unwrap().steps.remove(0);
        assert_eq!((&*String::from(step.task.clone()), step.replies.len()), (task, replies));
    }
}

#[test]
fn a_study_keeps_its_paragraphs_its_title_chapter_and_chess_coms_drawings() {
    let first = |text: String| study::read(&text).unwrap().steps.remove(0);
    assert_eq!(first(format!("{CHAPTER}\n{{ One.\n\nTwo.\nThree. }} 1. e4 *")).text, "One.\nTwo.\nThree.");
    assert_eq!(first("{ One\nline.\r\n \r\nTwo. } 1. e4 *".into()).text, "One line.\nTwo.");
    let title = first(format!("{CHAPTER}[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n[SetUp \"1\"]\n\n{{ Welcome! }}\n *"));
    assert_eq!((title.title.as_str(), title.text.as_str(), title.board), ("One", "Welcome!", None));
    let drawn = "{[%c_arrow\ne1g1;keyPressed;shift;from;e1;opacity;0.8;to;g1;persistent;false,c4f1;keyPressed;none;from;c4;to;f1]\
        [%c_highlight f1;keyPressed;none;opacity;0.8;square;f1;persistent;false]} 1. e4 *";
    assert_eq!(first(drawn.into()).board.unwrap().drawings, ["Ge1g1", "Yc4f1", "Rf1"]);
}

#[test]
fn undo_keeps_what_came_after_the_loss() {
    let lists = ["Anna Berg", "Anna"].map(|it| Results(ResultsAction::ClassList(it.into())));
    let pastes = ["Ben 2", "Cem 3", "Cem 3\nDora 4"].map(|it| Results(ResultsAction::Paste(it.into())));
    let undo = [(); 2].map(|()| Results(ResultsAction::Undo));
    let page = tab(&Rc::default(), lists.into_iter().chain(pastes).chain(undo));
    assert_eq!((&*page.results.class_list, &*page.results.pasted), ("Anna Berg", "Ben 2\nDora 4"));
}

#[test]
fn an_unsaved_edit_gives_way_to_what_another_tab_saved_later() {
    let device: Rc<Device> = Rc::default();
    let mut page = tab(&device, [Rename("One".into())]);
    device.is_full.set(true);
    page.update(Rename("Stale".into()));
    device.is_full.set(false);
    tab(&device, [Rename("Later".into())]);
    page.update(Sets(SetsAction::Reload));
    page.update(Sets(SetsAction::New));
    assert_eq!(tab(&device, [Sets(SetsAction::Choose(0))]).draft.set.title, "Later");
}

#[test]
fn two_tabs_put_their_new_sets_on_different_shelves() {
    let device: Rc<Device> = Rc::default();
    let mut page = tab(&device, [Rename("One".into())]);
    device.is_full.set(true);
    [Sets(SetsAction::New), Rename("Unsaved".into())].into_iter().for_each(|action| page.update(action));
    device.is_full.set(false);
    let mut other = Authoring::new(&new_tab(&device), english::words(), 7);
    [Sets(SetsAction::New), Rename("Other".into())].into_iter().for_each(|action| other.update(action));
    page.update(Rename("Saved".into()));
    let titles: Vec<_> = tab(&device, []).library.shelves.iter().filter_map(|(_, title)| title.clone()).collect();
    assert_eq!(titles, ["One", "Saved", "Other"]);
}
