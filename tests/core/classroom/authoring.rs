//! The teacher's page, without its views.

use crate::browser::Model;
use crate::browser::storage::{Memory, Storage};
use crate::classroom::authoring::AuthoringAction::{self, Draft, Edit, Form, OpenFile, Submit};
use crate::classroom::authoring::{Authoring, DraftAction, FormAction, GamesAction, OpenedFile, SetDraft, Tab};
use crate::classroom::presenting::{Presentation, PresentationAction, Screen};
use crate::quiz::topics;
use crate::tests::support::{brief, file};
use std::rc::Rc;

/// With a question, a lesson and a quiz.
fn page(storage: &Rc<Memory>) -> Authoring {
    let mut page = Authoring::new(storage.clone(), 0);
    for tab in [Tab::Position, Tab::Lesson, Tab::Quiz] {
        run(&mut page, [Form(FormAction::Tab(tab)), Submit]);
    }
    page
}

fn run(page: &mut Authoring, actions: impl IntoIterator<Item = AuthoringAction>) {
    actions.into_iter().for_each(|action| page.update(action));
}

fn open(name: &str, text: &str) -> AuthoringAction {
    OpenFile(OpenedFile { name: name.into(), text: Ok(text.into()), must_be_set: false })
}

fn listed(page: &Authoring) -> Vec<String> {
    page.draft.set.items.iter().map(|item| brief(&item.summary())).collect()
}

fn alerts(page: &Authoring) -> String {
    let all = [&page.form.alert, &page.form.games.alert, &page.draft.alert];
    all.into_iter().flatten().map(|alert| brief(&**alert)).collect()
}

#[test]
fn an_edit_follows_its_item_and_undo_keeps_a_title_typed_since() {
    let storage = Rc::default();
    let mut page = page(&storage);
    run(&mut page, [Edit(2), Draft(DraftAction::Move { from: 2, to: 1 }), Draft(DraftAction::Remove(0))]);
    run(&mut page, [Form(FormAction::Count("4".into())), Submit, Draft(DraftAction::Rename("Week 3".into()))]);
    assert_eq!(listed(&page), ["quiz-on-the-rule(4)", "lesson-how-to-castle"]);
    run(&mut page, vec![Draft(DraftAction::Undo); 3]);
    assert_eq!(listed(&page), ["item-to-move(white)", "lesson-how-to-castle", "quiz-on-the-rule(15)"]);
    assert_eq!((page.draft.set.title.as_str(), &*SetDraft::open(storage).set), ("Week 3", &*page.draft.set));
}

#[test]
fn an_item_that_cannot_be_added_says_why_and_changes_nothing() {
    let no_topics = topics::DEFAULT.iter().map(|topic| FormAction::ToggleTopic(topic)).collect();
    let paste = |text: &str| vec![FormAction::Tab(Tab::Game), FormAction::Games(GamesAction::Open(Ok(text.into())))];
    for (actions, cause) in [
        (vec![FormAction::Count("201".into())], "bad-quiz-count"),
        (no_topics, "choose-a-topic"),
        (vec![FormAction::Tab(Tab::Game)], "paste-first"),
        (paste("8/8/8/8/8/8/8 w"), "fen-rank-count(7, 8)"),
        (paste("hello class"), "move-not-understood(1. hello)"),
    ] {
        let mut page = page(&Rc::default());
        run(&mut page, actions.into_iter().map(Form).chain([Submit]));
        assert_eq!((alerts(&page).as_str(), listed(&page).len()), (cause, 3));
    }
    let mut page = page(&Rc::default());
    run(&mut page, vec![Submit; 198]);
    assert_eq!((alerts(&page).as_str(), listed(&page).len()), ("too-many-items(201)", 200));
}

#[test]
fn a_file_is_a_set_or_games_by_what_it_holds() {
    let (mut page, set) = (page(&Rc::default()), file("set-v1.json"));
    page.update(open("cut.json", &set[..200]));
    assert_eq!((alerts(&page).as_str(), listed(&page).len()), ("set-not-opened(cut.json) set-cut-short", 3));
    page.update(open("club.json.txt", &set));
    assert_eq!((alerts(&page).as_str(), listed(&page).len()), ("", 4));
    run(&mut page, [open("game.pgn", "1. e4 e5 2. Ke2\0\0"), Submit]);
    assert_eq!(listed(&page)[4], "item-after(2. Ke2)");
    page.update(open("board.png", "\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR\0\0\u{1}\u{10}\u{8}\u{6}"));
    assert!(alerts(&page) == "file-not-text(board.png)" && page.form.games.review().is_err());
}

#[test]
fn tabs_follow_each_other_and_a_newer_set_is_left_alone() {
    let storage = Rc::default();
    let (mut one, other) = (page(&storage), page(&storage));
    run(&mut one, [Draft(DraftAction::Reload), Draft(DraftAction::Undo)]);
    assert_eq!((listed(&one).len(), listed(&one)), (6, listed(&other)));

    let newer = r#"{"format":"castling-lab-set","version":2}"#;
    storage.save(SetDraft::KEY, Some(newer));
    let page = page(&storage);
    assert_eq!((alerts(&page).as_str(), listed(&page).len()), ("set-not-kept", 3));
    assert_eq!(storage.load(SetDraft::KEY).unwrap(), newer);
}

#[test]
fn a_presentation_stops_at_each_question_and_once_at_a_lesson() {
    let mut presentation = Presentation::new(page(&Rc::default()).draft.set.clone());
    presentation.update(PresentationAction::Backwards);
    let mut lessons = Vec::new();
    for _ in 0..300 {
        lessons.extend(matches!(presentation.screen, Some(Screen::Lesson(_))).then_some(presentation.index));
        presentation.update(PresentationAction::Forwards);
    }
    assert_eq!((lessons, presentation.index, presentation.length()), (vec![1], 16, 17));
}
