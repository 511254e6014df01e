//! A set's player: its bookmark, its score, and what it tells an LMS.

use crate::pupil::solve;
use crate::support::{brief, source, sq};
use castling_models::Model;
use castling_models::board::Action;
use castling_models::classroom::playing::{Activity, Grade, Lms, Player, PlayerAction};
use castling_models::classroom::{Item, Set, Step, StepBoard};
use castling_models::course::{ExerciseAction, ExerciseState, StudyAction};
use castling_models::pupil::SeatAction;
use castling_models::storage::{Memory, Storage, Stores};
use castling_testing::english;
use std::cell::Cell;
use std::rc::Rc;

const BISHOP: &str = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
/// The options of a question about `BISHOP`.
const RIGHT: usize = 0;
pub const WRONG: usize = 2;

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

    fn reconnect(&self) {
        self.refuses.set(false);
    }
}

pub fn position(is_asked: bool) -> Item {
    let task = castling_models::course::StepTask::parse(if is_asked { "wings" } else { "" }).unwrap();
    Step { board: Some(StepBoard::of(source("", BISHOP, ""))), task, ..Step::default() }.into()
}

/// Two questions, a board, and one question more.
fn set() -> Set {
    Set { items: [true, true, false, true].map(position).into(), ..Set::default() }
}

pub fn step_of(activity: &Activity) -> &ExerciseState {
    let Activity::Step(step) = activity else { panic!("no step") };
    step.exercise.as_ref().unwrap()
}

pub fn send(activity: &mut Activity, action: ExerciseAction) {
    activity.update(StudyAction::Exercise(action));
}

pub fn board_taps(activity: &mut Activity, squares: &str) {
    squares.split(' ').for_each(|square| send(activity, ExerciseAction::Board(Action::Tap(sq(square)))));
}

fn study(player: &mut Player, action: StudyAction) {
    player.update(PlayerAction::Activity(action));
}

pub fn answer(player: &mut Player, options: &[usize]) {
    for option in options {
        study(player, StudyAction::Exercise(ExerciseAction::Choose(*option)));
        study(player, StudyAction::Exercise(ExerciseAction::Choose(RIGHT)));
        study(player, StudyAction::Next);
    }
}

fn finish(player: &mut Player, options: [usize; 3]) {
    answer(player, &options[..2]);
    study(player, StudyAction::Next);
    answer(player, &options[2..]);
}

fn launch(lms: &Rc<MockLms>) -> Player {
    Player::in_lms(set(), lms.clone(), english::words(), 0)
}

#[test]
fn the_first_try_counts_and_two_tabs_add_up() {
    let device = Rc::new(Memory::default());
    let open = || Player::new(set(), Stores::new(device.clone(), Rc::new(Memory::default())), "/".into(), 0);
    let (mut one, mut other) = (open(), open());
    answer(&mut one, &[RIGHT, WRONG]);
    study(&mut one, StudyAction::Clear);
    study(&mut one, StudyAction::Restart);
    one.update(PlayerAction::Go(0));
    answer(&mut one, &[RIGHT, RIGHT]);
    assert_eq!(one.grade(), Grade { is_finished: false, correct: 1, total: 3, score: Some(33) });
    other.update(PlayerAction::Seat(SeatAction::Refresh));
    (2..=3).for_each(|part| other.update(PlayerAction::Go(part)));
    answer(&mut other, &[RIGHT]);
    assert_eq!(
        (open().index(), open().grade()),
        (4, Grade { is_finished: true, correct: 2, total: 3, score: Some(67) })
    );
}

#[test]
fn an_lms_gets_answers_score_and_status_and_a_pass_stands() {
    let lms = MockLms::holding(&[]);
    let mut player = launch(&lms);
    assert_eq!(lms.core(), ["incomplete", ""]);
    finish(&mut player, [RIGHT, WRONG, RIGHT]);
    assert_eq!(lms.core(), ["failed", "67"]);
    let second = ["id", "student_response", "result"].map(|name| lms.get(&format!("cmi.interactions.1.{name}")));
    assert_eq!(second, ["part-2_2_own", "Both sides", "wrong"]);

    let mut player = launch(&lms);
    player.update(PlayerAction::StartAgain);
    finish(&mut player, [RIGHT; 3]);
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
fn an_lms_that_has_failed_once_is_not_trusted_again() {
    let lms = MockLms::holding(&[]);
    let mut player = launch(&lms);
    for (refuses, warning) in [(true, "lms-failing"), (false, "lms-failing")] {
        lms.refuses.set(refuses);
        answer(&mut player, &[RIGHT]);
        assert_eq!(brief(&player.warning), warning);
    }
    assert_eq!(lms.core(), ["incomplete", "67"]);
}

#[test]
fn a_set_without_a_quiz_is_question_by_its_lessons_once_they_are_done() {
    fn step(player: &Player) -> &ExerciseState {
        let Some(Activity::Lesson(course)) = &player.activity else { panic!("no lesson") };
        course.exercise.as_ref().unwrap()
    }
    let set = Set { items: vec![Item::Lesson("how-to-castle"); 2], ..Set::default() };
    let mut player = Player::new(set, Stores::both(Rc::new(Memory::default())), "/".into(), 0);
    for _ in 0..5 {
        solve(&mut player, step, |player, action| study(player, StudyAction::Exercise(action)));
        study(&mut player, StudyAction::Next);
    }
    assert_eq!((player.grade().is_finished, player.grade().score), (false, None));
    player.update(PlayerAction::Go(1));
    assert_eq!((player.grade().is_finished, player.grade().score), (true, Some(100)));
}

#[test]
fn a_review_changes_nothing_and_exit_follows_the_work() {
    let lms = MockLms::holding(&[]);
    let mut player = launch(&lms);
    answer(&mut player, &[WRONG]);
    assert_eq!(lms.get("cmi.core.exit"), "suspend");
    [PlayerAction::Leave(60), PlayerAction::Return(100)].into_iter().for_each(|action| player.update(action));
    player.update(PlayerAction::Go(0));
    finish(&mut player, [WRONG; 3]);
    player.update(PlayerAction::Leave(105));
    assert_eq!((lms.core(), lms.get("cmi.core.exit")), (["failed".into(), "0".into()], String::new()));
    assert_eq!(lms.get("cmi.core.session_time"), "00:00:05");

    for (name, value) in [("lesson_mode", "review"), ("lesson_mode", "browse"), ("credit", "no-credit")] {
        let held = lms.values.entries();
        let review =
            MockLms::holding(&held.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect::<Vec<_>>());
        review.set(&format!("cmi.core.{name}"), value);
        let (before, mut player) = (review.values.entries(), launch(&review));
        player.update(PlayerAction::StartAgain);
        finish(&mut player, [RIGHT; 3]);
        assert_eq!((review.values.entries(), player.grade().score), (before, Some(100)));
        assert_eq!(brief(&player.warning), "lms-review");
        player.update(PlayerAction::StartAgain);
        finish(&mut player, [WRONG; 3]);
        assert_eq!(brief(&player.remark()), "all-done");
    }
}

#[test]
fn progress_belongs_to_its_set() {
    let device = Stores::both(Rc::new(Memory::default()));
    let open = |title: &str| {
        let items = vec![position(true), position(true).clone()];
        Player::new(Set { title: title.into(), items, ..Set::default() }, device.clone(), "/".into(), 0)
    };
    let mut first = open("Week 1");
    answer(&mut first, &[RIGHT]);
    [PlayerAction::Go(1), PlayerAction::Seat(SeatAction::Rename("Anna".into()))]
        .into_iter()
        .for_each(|action| first.update(action));
    study(&mut first, StudyAction::Exercise(ExerciseAction::Choose(WRONG)));
    // The miss outlasts a reload.
    let mut first = open("Week 1");
    answer(&mut first, &[RIGHT]);
    let hand_in = open("Week 1").hand_in();
    assert_eq!(
        (hand_in.name.as_str(), hand_in.is_finished, hand_in.answers),
        ("Anna", true, vec![Some(true), Some(false)])
    );
    assert_eq!(open("Week 2").hand_in().answers, [None, None]);
}

#[test]
fn a_return_to_a_question_is_not_reported_again() {
    let set = Set { items: vec![position(true).clone(); 2], ..Set::default() };
    let lms = MockLms::holding(&[]);
    let mut player = Player::in_lms(set, lms.clone(), english::words(), 0);
    answer(&mut player, &[WRONG, RIGHT]);
    player.update(PlayerAction::Go(0));
    answer(&mut player, &[RIGHT]);
    assert_eq!([0, 1, 2].map(|at| lms.get(&format!("cmi.interactions.{at}.result"))), ["wrong", "correct", ""]);
}

#[test]
fn the_longest_set_fits_an_lms() {
    let step = position(true).as_step().unwrap().clone();
    let items = (0..200).map(|number| Step { text: number.to_string(), ..step.clone() }.into()).collect();
    let (set, lms, mut rng) = (Set { items, ..Set::default() }, MockLms::holding(&[]), fastrand::Rng::with_seed(1));
    let mut player = Player::in_lms(set, lms.clone(), english::words(), 0);
    (0..200).for_each(|_| answer(&mut player, &[if rng.bool() { RIGHT } else { WRONG }]));
    assert!(player.grade().is_finished && player.warning.is_none() && lms.get("cmi.suspend_data").len() < 4096);
}

#[test]
fn a_question_that_was_missed_and_left_is_done() {
    let mut player = Player::in_lms(Set::of(position(true)), MockLms::holding(&[]), english::words(), 0);
    study(&mut player, StudyAction::Exercise(ExerciseAction::Choose(WRONG)));
    assert_eq!(player.grade(), Grade { is_finished: true, correct: 0, total: 1, score: Some(0) });
}
