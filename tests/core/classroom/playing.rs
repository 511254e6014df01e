//! A set's player: its bookmark, its score, and what it tells an LMS.

use crate::browser::Model;
use crate::browser::storage::{Memory, Storage, Stores};
use crate::classroom::playing::{Activity, ActivityAction, Grade, Lms, Player, PlayerAction};
use crate::classroom::{Item, Part, Set};
use crate::course::{ExerciseAction, ExerciseState, StudyAction};
use crate::tests::english;
use crate::tests::pupil::solve;
use crate::tests::support::{brief, source};
use std::cell::Cell;
use std::rc::Rc;

const BISHOP: &str = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
/// The options of a question about `BISHOP`.
const RIGHT: usize = 0;
const WRONG: usize = 2;

#[derive(Default)]
pub struct MockLms {
    values: Memory,
    refuses: Cell<bool>,
}

impl MockLms {
    pub fn holding(values: &[(&str, &str)]) -> Rc<Self> {
        let lms = Self::default();
        values.iter().for_each(|(name, value)| _ = lms.set(name, value));
        Rc::new(lms)
    }

    /// The status and the score.
    pub fn core(&self) -> [String; 2] {
        ["lesson_status", "score.raw"].map(|name| self.get(&format!("cmi.core.{name}")))
    }
}

impl Lms for MockLms {
    fn get(&self, name: &str) -> String {
        self.values.load(name).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        !self.refuses.get() && self.values.save(name, Some(value))
    }

    fn commit(&self) -> bool {
        !self.refuses.get()
    }

    fn finish(&self) {
        self.refuses.set(true);
    }
}

pub fn position(is_asked: bool) -> Item {
    Item::Position { source: source("", BISHOP, ""), prompt: String::new(), is_asked }
}

/// Two questions, a board, and one question more.
fn set() -> Set {
    Set { title: String::new(), items: [true, true, false, true].map(position).into() }
}

fn study(player: &mut Player, action: StudyAction) {
    player.update(PlayerAction::Activity(ActivityAction::Study(action)));
}

fn answer(player: &mut Player, options: &[usize]) {
    for option in options {
        study(player, StudyAction::Exercise(ExerciseAction::Choose(*option)));
        study(player, StudyAction::Next);
    }
}

fn finish(player: &mut Player, options: [usize; 3]) {
    answer(player, &options[..2]);
    (1..=2).for_each(|part| player.update(PlayerAction::Go(part)));
    answer(player, &options[2..]);
}

fn launch(lms: &Rc<MockLms>) -> Player {
    Player::in_lms(set(), lms.clone(), 70.0, english::words(), 0)
}

#[test]
fn questions_in_a_row_make_one_quiz() {
    let parts = set().parts();
    assert!(matches!(parts[..], [Part::Quiz { count: 2, .. }, Part::Board { .. }, Part::Quiz { count: 1, .. }]));
}

#[test]
fn a_second_try_never_lowers_the_score_and_two_tabs_add_up() {
    let device = Rc::new(Memory::default());
    let open =
        || Player::new(set(), Stores { lasting: device.clone(), tab: Rc::new(Memory::default()) }, "/".into(), 0);
    let (mut one, mut other) = (open(), open());
    answer(&mut one, &[RIGHT, WRONG]);
    study(&mut one, StudyAction::Clear);
    answer(&mut one, &[WRONG, WRONG]);
    assert_eq!(one.grade(), Grade { is_finished: false, score: Some(33) });
    assert_eq!(one.take_events().iter().filter(|event| event.name() == "castling-complete").count(), 2);
    (1..=3).for_each(|part| other.update(PlayerAction::Go(part)));
    answer(&mut other, &[RIGHT]);
    assert_eq!((open().index(), open().grade()), (2, Grade { is_finished: true, score: Some(67) }));
}

#[test]
fn an_lms_gets_answers_score_and_status_and_a_pass_stands() {
    let lms = MockLms::holding(&[]);
    let mut player = launch(&lms);
    assert_eq!(lms.core(), ["incomplete", "0"]);
    finish(&mut player, [RIGHT, WRONG, RIGHT]);
    assert_eq!(lms.core(), ["failed", "67"]);
    let second = ["id", "student_response", "result"].map(|name| lms.get(&format!("cmi.interactions.1.{name}")));
    assert_eq!(second, ["part-1_2_through-check", "Both sides", "wrong"]);

    let mut player = launch(&lms);
    player.update(PlayerAction::Go(0));
    study(&mut player, StudyAction::Clear);
    answer(&mut player, &[RIGHT, RIGHT]);
    assert_eq!(lms.core(), ["passed", "100"]);

    lms.set("cmi.suspend_data", "damaged");
    let mut player = launch(&lms);
    finish(&mut player, [WRONG; 3]);
    player.update(PlayerAction::Leave(3725));
    assert_eq!((lms.core(), lms.get("cmi.core.session_time")), (["passed".into(), "100".into()], "01:02:05".into()));
}

#[test]
fn the_lms_may_set_the_pass_mark_and_keeps_newer_data() {
    let lms = MockLms::holding(&[("cmi.student_data.mastery_score", "60"), ("cmi.suspend_data", "v2;newer")]);
    finish(&mut launch(&lms), [RIGHT, WRONG, RIGHT]);
    assert_eq!((lms.core(), lms.get("cmi.suspend_data")), (["passed".into(), "67".into()], "v2;newer".into()));
}

#[test]
fn a_failing_lms_is_reported_for_as_long_as_it_fails() {
    let lms = MockLms::holding(&[]);
    let mut player = launch(&lms);
    for (refuses, warning) in [(true, "lms-failing"), (false, "")] {
        lms.refuses.set(refuses);
        answer(&mut player, &[RIGHT]);
        assert_eq!(brief(&player.warning), warning);
    }
    assert_eq!(lms.core(), ["incomplete", "67"]);
}

#[test]
fn a_set_without_a_quiz_is_scored_by_its_lessons_once_they_are_done() {
    fn step(player: &Player) -> &ExerciseState {
        let Some(Activity::Lesson(course)) = &player.activity else { panic!("no lesson") };
        course.exercise.as_ref().unwrap()
    }
    let set = Set { title: String::new(), items: vec![Item::Lesson("how-to-castle"); 2] };
    let mut player = Player::new(set, Stores::both(Rc::new(Memory::default())), "/".into(), 0);
    for _ in 0..5 {
        solve(&mut player, step, |player, action| study(player, StudyAction::Exercise(action)));
        study(&mut player, StudyAction::Next);
    }
    assert_eq!(player.grade(), Grade { is_finished: false, score: None });
    player.update(PlayerAction::Go(1));
    assert_eq!(player.grade(), Grade { is_finished: true, score: Some(100) });
}
