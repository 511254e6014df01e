//! The teacher's page, without its views.

use super::playing::{board_taps, send, step_of};
use crate::pupil::solve;
use crate::support::{brief, file, sq};
use castling_models::board::editor::EditorAction;
use castling_models::board::{Action, Panel};
use castling_models::classroom::authoring::AuthoringAction::{self, Form, List, Rename, Sets};
use castling_models::classroom::authoring::plans::PLANS;
use castling_models::classroom::authoring::{
    Authoring, BoardAction, BoardMode, Field, FormAction, GamesAction, ListAction, NewItem, OpenedFile, RecorderAction,
    SetsAction,
};
use castling_models::classroom::playing::{Activity, RunningStep};
use castling_models::classroom::{Item, Set};
use castling_models::course::StepTask;
use castling_models::course::lesson;
use castling_models::storage::{Memory, Storage, Stores};
use castling_models::{Model, Shared};
use castling_rules::chess::rule_sets;
use castling_testing::english;
use std::rc::Rc;

const STUDY: &str = r#"[Event "Castling, week 3: A chapter whose title runs on well past forty letters"]
[Site "https://lichess.org/study/abcdefgh/ijklmnop"]
[Orientation "black"]

{ Watch the bishop. [%cal Gc8g4][%csl Rf3] } 1. e4 e5 { Open. } (1... c5 { Sharp. }) 2. Nf3 *

[Event "Castling, week 3: Tuck him away"]
[Site "https://lichess.org/study/abcdefgh/qrstuvwx"]
[FEN "r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1"]
[ChapterMode "gamebook"]
[Orientation "black"]

{ White castles. } 1. O-O-O { Now you. } 1... O-O { Safe! } (1... Rf8 { The king is left behind. }) (1... Ke7 2. Rhe1+ { Check. }) 2. Rd7 Rfd8 *

[Event "Castling, week 3: Broken"]

1. e5 *
"#;

fn open(storage: &Rc<Memory>) -> Authoring {
    Authoring::new(&Stores::both(storage.clone()), english::words(), 0)
}

fn page_with(storage: &Rc<Memory>, items: &[NewItem]) -> Authoring {
    let mut page = open(storage);
    run(&mut page, items.iter().map(|item| List(ListAction::Add(*item))));
    page
}

fn run(page: &mut Authoring, actions: impl IntoIterator<Item = AuthoringAction>) {
    actions.into_iter().for_each(|action| page.update(action));
}

fn types(field: Field, text: &str) -> AuthoringAction {
    Form(FormAction::Type(field, text.into()))
}

fn on_board(action: BoardAction) -> AuthoringAction {
    Form(FormAction::Board(action))
}

fn records(squares: &str) -> Vec<AuthoringAction> {
    squares.split(' ').map(|it| on_board(BoardAction::Recorder(RecorderAction::Board(Action::Tap(sq(it)))))).collect()
}

fn opens(name: &str, text: &str) -> AuthoringAction {
    Sets(SetsAction::OpenFile(OpenedFile { name: name.into(), text: Ok(text.into()), is_for_step: false }))
}

fn listed(page: &Authoring) -> Vec<String> {
    page.draft.set.items.iter().map(|item| brief(&item.summary())).collect()
}

fn alert(page: &Authoring) -> String {
    page.draft.alert.iter().map(|alert| brief(&**alert)).collect()
}

fn fault(page: &Authoring) -> String {
    brief(&page.draft.set.items[0].fault())
}

#[test]
fn an_open_item_follows_its_place_and_undo_takes_back_a_run_of_typing() {
    let storage = Rc::default();
    let mut page = page_with(&storage, &[NewItem::Question, NewItem::Lesson, NewItem::Quiz]);
    run(&mut page, [List(ListAction::Move { from: 2, to: 1 }), List(ListAction::Remove(0))]);
    run(
        &mut page,
        [types(Field::Count, "4"), types(Field::Count, "40"), types(Field::Count, "400"), Rename("Week 3".into())],
    );
    assert_eq!(listed(&page), ["quiz-on-the-rule(40)", "lesson-how-to-castle"]);
    assert_eq!(brief(&**page.form.as_ref().unwrap().alert.as_ref().unwrap()), "bad-quiz-count");
    run(&mut page, vec![List(ListAction::Undo); 3]);
    assert_eq!(listed(&page), ["item-to-move(white)", "lesson-how-to-castle", "quiz-on-the-rule(15)"]);
    assert_eq!((page.draft.set.title.as_str(), &*open(&storage).draft.set), ("Week 3", &*page.draft.set));
    run(&mut page, vec![List(ListAction::Add(NewItem::Text)); 198]);
    assert_eq!((alert(&page).as_str(), listed(&page).len()), ("too-many-items(201)", 200));
}

#[test]
fn a_line_is_recorded_by_playing_it_and_a_wrong_move_gets_its_reply() {
    let mut page = page_with(&Rc::default(), &[NewItem::FindTheMove]);
    assert_eq!(fault(&page), "fault-no-moves");
    page.update(on_board(BoardAction::Mode(BoardMode::Record)));
    run(&mut page, records("e1 g1 a7 a6 f1 e1"));
    let wrong_move = on_board(BoardAction::Recorder(RecorderAction::AwaitWrongMove));
    run(&mut page, [wrong_move].into_iter().chain(records("a1 e1 h2 h3")));
    run(&mut page, [on_board(BoardAction::Recorder(RecorderAction::Accept(0))), types(Field::Reply(1), "Too slow.")]);
    assert_eq!(String::from(page.draft.set.items[0].as_step().unwrap().task.clone()), "play O-O a6 Rfe1|Rae1");

    let mut preview = page.preview.clone().unwrap();
    board_taps(&mut preview, "e1 g1 h2 h3");
    assert_eq!(brief(&step_of(&preview).status().text), "wrong try-again\nown-words(Too slow.)");
    board_taps(&mut preview, "a1 e1");
    assert!(step_of(&preview).is_done);

    let erase_rook = EditorAction::Board(Action::Drop(sq("h1"), None));
    run(&mut page, [on_board(BoardAction::Mode(BoardMode::Position)), on_board(BoardAction::Editor(erase_rook))]);
    assert_eq!(fault(&page), "fault-illegal-move(O-O)");
    assert!(brief(&page.draft.set.for_pupils().unwrap_err().message).starts_with("item-not-ready(1)"));
}

#[test]
fn every_task_can_be_set_under_every_rule_set_or_says_why_not() {
    let mut solved = 0;
    for rules in rule_sets::ALL.iter().copied() {
        for kind in StepTask::JUDGED {
            let mut page = page_with(&Rc::default(), &[NewItem::Board]);
            run(
                &mut page,
                [Form(FormAction::Kind(kind.clone())), on_board(BoardAction::Editor(EditorAction::Rules(rules)))],
            );
            assert_eq!(page.draft.set.items[0].as_step().unwrap().task.kind(), kind.kind());
            if fault(&page).is_empty() {
                let mut preview = page.preview.clone().unwrap();
                solve(&mut preview, step_of, send);
                assert!(step_of(&preview).is_done && step_of(&preview).misses == 0, "{rules:?} {kind:?}");
                solved += 1;
            }
        }
    }
    assert!(solved > 150, "{solved}");
    let mut page = page_with(&Rc::default(), &[NewItem::Board]);
    page.update(Form(FormAction::Kind(StepTask::parse("mate").unwrap())));
    assert_eq!(fault(&page), "fault-no-answer");
}

#[test]
fn a_multiple_choice_needs_its_words_and_skips_blank_answers() {
    let mut page = page_with(&Rc::default(), &[NewItem::MultipleChoice]);
    let mut faults = vec![fault(&page)];
    for (field, text) in [(Field::Ask, "When?"), (Field::Option(1), "1240"), (Field::Option(2), "1640")] {
        page.update(types(field, text));
        faults.push(fault(&page));
    }
    assert_eq!(faults, ["fault-no-question", "fault-few-options", "fault-few-options", "fault-no-right-option"]);
    page.update(Form(FormAction::RightOption(2)));
    let card = page.draft.set.cards(&english::words()).next().unwrap();
    assert_eq!(brief(&card.answer().0), "the-answer([own-words(1640)])");
}

#[test]
fn every_built_in_step_can_be_copied_stored_and_solved() {
    for (lesson, step) in lesson::every().iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
    {
        let set = Set { id: Some(1), ..Set::of(step.in_words(&english::words()).into()) };
        assert_eq!(Set::read(&set.write()).as_ref(), Ok(&set));
        assert_eq!(brief(&set.items[0].fault()), "", "{}/{}", lesson.topic, step.id);
        let mut running = Activity::Step(Shared::new(RunningStep::new(set.items[0].as_step().unwrap())));
        crate::support::catch_up(&mut running);
        solve(&mut running, step_of, send);
        assert!(step_of(&running).is_done && step_of(&running).misses == 0, "{}/{}", lesson.topic, step.id);
        assert_eq!(set.cards(&english::words()).next().unwrap().answer().0.is_empty(), !step.is_question());
    }
    let mut page = page_with(&Rc::default(), &[NewItem::Lesson]);
    page.update(List(ListAction::CopyLesson(0)));
    assert_eq!(page.draft.set.items.len(), lesson::first().steps.len());
}

#[test]
fn a_study_comes_in_whole() {
    let mut page = open(&Rc::default());
    page.update(opens("study.pgn", STUDY));
    assert_eq!(page.draft.set.title, "Castling, week 3");
    assert_eq!(
        listed(&page),
        ["own-words(A chapter whose title runs on well past forty letters)", "own-words(Tuck him away)"]
    );
    assert!(alert(&page).starts_with("chapter-left-out(Castling, week 3: Broken) move-illegal"));

    let [read, find] = [0, 1].map(|index| page.draft.set.items[index].as_step().unwrap());
    let state = RunningStep::new(read).exercise.unwrap();
    let scene = state.scene(&Panel::of(&state.board));
    assert_eq!((read.text.as_str(), scene.drawings.len(), scene.viewpoint.is_flipped), ("Watch the bishop.", 2, true));
    assert_eq!(read.board.clone().unwrap().pgn.unwrap(), "1. e4 e5 {Open.} (1... c5 {Sharp.}) 2. Nf3");

    assert_eq!(
        (find.text.as_str(), &*String::from(find.task.clone())),
        ("White castles.\nNow you.", "play O-O Rd7 Rfd8")
    );
    page.update(List(ListAction::Toggle(1)));
    let mut preview = page.preview.clone().unwrap();
    for (squares, told) in [("h8 f8", "The king is left behind."), ("e8 e7", "Check."), ("e8 g8", "Safe!")] {
        board_taps(&mut preview, squares);
        assert!(brief(&step_of(&preview).status().text).contains(&format!("\nown-words({told})")), "{squares}");
    }
}

#[test]
fn reading_a_game_under_other_rules_keeps_the_steps_own_game() {
    let mut page = open(&Rc::default());
    for pgn in ["1. e4 e5 2. Ke2", "1. d4 d5"] {
        let paste = on_board(BoardAction::Games(GamesAction::Open(Ok(pgn.into()))));
        run(&mut page, [List(ListAction::Add(NewItem::Question)), on_board(BoardAction::Mode(BoardMode::Game)), paste]);
    }
    let read_as = on_board(BoardAction::Games(GamesAction::ReadAs(Some(&rule_sets::FREE))));
    run(&mut page, [List(ListAction::Toggle(0)), read_as]);
    assert_eq!(listed(&page), ["item-under-rules(rules-free, item-after(2. Ke2))", "item-after(1... d5)"]);
}

#[test]
fn each_plan_is_three_sets_that_are_ready() {
    for plan in &PLANS {
        let storage = Rc::default();
        let mut page = open(&storage);
        page.update(Sets(SetsAction::OpenPlan(plan)));
        let mut lengths = Vec::new();
        for (shelf, _) in open(&storage).library.shelves.clone() {
            page.update(Sets(SetsAction::Choose(shelf)));
            lengths.push(page.draft.set.for_pupils().unwrap().items.len());
        }
        assert!(matches!(lengths[..], [10 | 11, 6, 2]), "{plan:?}: {lengths:?}");
    }
}

#[test]
fn a_file_opens_beside_the_other_sets_and_a_damaged_one_changes_nothing() {
    let (storage, set) = (Rc::default(), file("set-v1.json"));
    let mut page = page_with(&storage, &[NewItem::Quiz]);
    page.update(opens("cut.json", &set[..200]));
    assert_eq!((alert(&page).as_str(), listed(&page).len()), ("set-not-opened(cut.json) set-cut-short", 1));
    page.update(opens("board.png", "\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR\0\0\u{1}\u{10}\u{8}\u{6}"));
    assert_eq!(alert(&page), "file-not-text(board.png)");
    run(&mut page, [opens("club.json.txt", &set), AuthoringAction::PassMark(55), Sets(SetsAction::New)]);

    let mut page = open(&storage);
    assert_eq!((page.library.shelves.len(), listed(&page).len()), (3, 0));
    page.update(Sets(SetsAction::Delete));
    let identity = Set::read(&set).unwrap().identity();
    assert_eq!((listed(&page).len(), page.draft.set.pass_mark(), page.draft.set.identity()), (4, 55, identity));
}

#[test]
fn what_cannot_be_read_is_kept() {
    let storage = Rc::new(Memory::default());
    storage.save("teacher-set", Some(&file("set-v1.json").replace("\"myths\"", "\"fables\"")));
    let mut page = open(&storage);
    page.update(Rename("Week 2".into()));
    assert!(
        matches!(page.draft.set.items[2], Item::Unreadable { .. })
            && storage.load("teacher-set").unwrap().contains("fables")
    );
    assert_eq!(page.draft.set.for_pupils().unwrap().items.len(), 3);

    for stored in [r#"{"format":"castling-lab-set","version":3}"#, "{]"] {
        let storage = Rc::new(Memory::default());
        storage.save("teacher-set", Some(stored));
        let mut page = open(&storage);
        assert!(alert(&page).starts_with("kept-set-unreadable"));
        run(&mut page, [List(ListAction::Add(NewItem::Quiz)), Sets(SetsAction::Choose(0)), Rename("New".into())]);
        assert_eq!((storage.load("teacher-set").as_deref(), listed(&open(&storage)).len()), (Some(stored), 1));
    }
}

#[test]
fn tabs_follow_each_other() {
    let storage = Rc::default();
    let (mut one, other) = (page_with(&storage, &[NewItem::Quiz]), page_with(&storage, &[NewItem::Lesson]));
    run(&mut one, [Sets(SetsAction::Reload), List(ListAction::Undo)]);
    assert_eq!((listed(&one).len(), listed(&one)), (2, listed(&other)));
}
