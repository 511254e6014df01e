//! What a pupil knows, what falls due, and the easy quiz.

use super::pupil::answer;
use super::support::{brief, catch_up, new_tab};
use castling_models::Model;
use castling_models::board::Action;
use castling_models::course::Misconception::{self, *};
use castling_models::course::{Course, CoursePage, Drill, ExerciseAction, ExerciseState, Solver, StudyAction};
use castling_models::pupil::{Grasp, Pupil, Record};
use castling_models::quiz::{Aim, Quiz, QuizAttributes, Syllabus, topics};
use castling_models::storage::{Day, Stores};
use castling_rules::chess::{Color, Square};
use castling_testing::english;
use fastrand::Rng;
use std::rc::Rc;

fn on(stores: &Stores, day: Day) -> Pupil {
    Pupil::from(&Stores { today: Rc::new(move || day), ..stores.clone() })
}

fn asked(quiz: &Quiz) -> &ExerciseState {
    &quiz.current.as_ref().unwrap().exercise
}

fn take(pupil: &Pupil, attributes: QuizAttributes, belief: Option<Misconception>) -> Quiz {
    let mut quiz = Quiz::new(pupil.clone(), pupil.today() as u32);
    quiz.configure(&attributes, "");
    while quiz.current.is_some() {
        catch_up(&mut quiz);
        answer(&mut quiz, asked, |quiz, action| quiz.update(StudyAction::Exercise(action)), belief);
        quiz.update(StudyAction::Next);
    }
    quiz
}

fn review(pupil: &Pupil) -> usize {
    take(pupil, QuizAttributes { is_review: true, ..Default::default() }, None).score().total
}

#[test]
fn a_miss_leads_the_course_falls_due_at_growing_intervals_and_is_mastered_only_once_it_has_lasted() {
    let stores = new_tab(&Rc::default());
    let attributes =
        QuizAttributes { topics: Some("clear-path".into()), count: Some("1".into()), ..Default::default() };
    let pupil = on(&stores, 0);
    pupil.change(|record| record.note_answer(OnlyKingsPath, false, false, 0));
    assert_eq!(Course::of(pupil.clone(), "").onward().1, StudyAction::Open("clear-path"));
    let mut days = Vec::new();
    for day in 0..120 {
        let pupil = on(&stores, day);
        if pupil.due().has(OnlyKingsPath) {
            review(&pupil);
            days.push((day, pupil.record().grasp_of("clear-path") == Grasp::Mastered));
        }
    }
    assert_eq!(days, [(1, false), (2, false), (5, false), (12, true), (26, true), (56, true), (116, true)]);

    let cramming = new_tab(&Rc::default());
    for seed in 0..9 {
        take(&on(&cramming, 0), QuizAttributes { seed: Some(seed.to_string()), ..attributes.clone() }, None);
    }
    assert_eq!(on(&cramming, 0).record().grasp(OnlyKingsPath), Grasp::Learning);
}

#[test]
fn a_review_settles_every_idea_for_today_whatever_the_answers() {
    for (is_easy, is_right) in [(false, true), (false, false), (true, true), (true, false)] {
        for idea in Misconception::all() {
            let pupil = on(&new_tab(&Rc::default()), 9);
            pupil.change(|record| record.note_answer(idea, true, is_easy, 0));
            let quiz =
                take(&pupil, QuizAttributes { is_review: true, ..Default::default() }, (!is_right).then_some(idea));
            assert!(quiz.score().total > 0 && pupil.due().0 == 0, "{idea:?} {is_easy} {is_right}");
            assert_eq!(pupil.record().weak_spots().has(idea), !is_right, "{idea:?} {is_easy}");
        }
    }
}

#[test]
fn a_wrong_clock_loses_nothing() {
    let mut record = Record::default();
    [100, 103, 110].into_iter().for_each(|day| record.note_answer(OutOfCheck, true, false, day));
    for wrong_day in [0, 50_000] {
        record.note_answer(OutOfCheck, true, false, wrong_day);
        assert!(record.due(111).has(OutOfCheck) && record.grasp(OutOfCheck) == Grasp::Mastered);
        record.note_answer(OutOfCheck, true, false, 111);
        assert!(!record.due(112).has(OutOfCheck));
    }
}

#[test]
fn a_quiz_feeds_the_course_and_its_weak_spots() {
    let pupil = on(&new_tab(&Rc::default()), 0);
    take(&pupil, QuizAttributes::default(), Some(KingReturn));
    assert_eq!(
        ["rights", "notation", "history"].map(|it| pupil.record().grasp_of(it)),
        [Grasp::Weak, Grasp::Learning, Grasp::Unseen]
    );
    let mut course = Course::of(pupil, "");
    course.update(StudyAction::Drill(Some(Drill::WeakSpots)));
    assert!(course.quiz.as_ref().unwrap().settings.aim.targets.has(KingReturn));
    course.update(StudyAction::Drill(None));
    assert_eq!(course.page, CoursePage::Contents);
}

#[test]
fn the_first_drag_counts_in_a_drill_that_an_address_opened() {
    let mut course = Course::of(on(&new_tab(&Rc::default()), 0), "");
    course.turn_to(Some(Drill::Easy.page()));
    let turn = course.turn();
    course.update(StudyAction::Exercise(ExerciseAction::Board(Action::Lift(Square::new(4, 0)))));
    assert_eq!(course.turn(), turn);
    course.update(StudyAction::AskToClear(true));
    assert_ne!(course.turn(), turn);
}

#[test]
fn an_easy_question_is_sparse_plain_and_fair() {
    let (mut yes, mut asked) = (0, 0);
    for seed in 0..40 {
        let topics = [topics::EASY, &["myths"]].concat();
        let syllabus = Syllabus { topics, count: 30, seed, is_fixed: true, aim: Aim::at_level(true), is_review: false };
        for exercise in (0..30).map(|index| syllabus.fixed(index).exercise) {
            let position = exercise.position();
            let seen = castling_rules::notation::fen::write(position);
            assert!(
                exercise.is_easy() && position.turn == Color::White && position.board.men().count() <= 12,
                "{seed} {seen}"
            );
            let solver = Solver::new(&exercise);
            for choice in (0..exercise.options().len()).map(castling_models::course::Answer::Choice) {
                let told =
                    exercise.givens(false).then(exercise.question()).then(solver.explain_plainly(&choice, false));
                assert!(
                    !english::tell(&told).contains(|sign: char| sign.is_ascii_digit() || sign == '-'),
                    "{}",
                    brief(&told)
                );
            }
            if let Some(verdict) = solver.subject() {
                (yes, asked) = (yes + usize::from(verdict.is_legal()), asked + 1);
            }
        }
    }
    assert!((40..=60).contains(&(100 * yes / asked)), "{yes} of {asked}");
}

/// The chance of recall halves with each half-life. This shares no number with the schedule.
#[derive(Clone, Copy)]
struct Memory {
    half_life: f64,
    seen: Day,
}

impl Memory {
    fn recall(self, day: Day) -> f64 {
        0.5_f64.powf(f64::from(day - self.seen) / self.half_life)
    }

    /// A recall strengthens it the more, the harder it was. After a miss, the explanation helps a little.
    fn ask(&mut self, day: Day, rng: &mut Rng) -> bool {
        let (chance, is_guessed) = (self.recall(day), rng.f64() < 0.38);
        let is_recalled = rng.f64() < chance;
        self.half_life *= if is_recalled { 1.0 + 4.0 * (1.0 - chance) } else { 1.2 };
        self.seen = day;
        (is_recalled || is_guessed) && rng.f64() > 0.05
    }
}

/// Both pupils learn fourteen ideas on day 0, and come on the same days for as many questions.
fn retained(visits_per_week: u32, rng: &mut Rng) -> [f64; 3] {
    let ideas: Vec<_> = Misconception::all().take(14).collect();
    let learnt: Vec<_> = ideas.iter().map(|_| Memory { half_life: 32_f64.powf(rng.f64()), seen: 0 }).collect();
    let (mut scheduled, mut random, mut record, mut questions) = (learnt.clone(), learnt, Record::default(), 0.0);
    ideas.iter().for_each(|idea| record.note_answer(*idea, true, false, 0));
    for day in 1..30 {
        let comes = rng.u32(..7) < visits_per_week;
        let mut drawn: Vec<_> = (0..ideas.len()).collect();
        rng.shuffle(&mut drawn);
        for (idea, other) in record.due(day).iter().zip(drawn).filter(|_| comes) {
            record.note_answer(idea, scheduled[idea as usize].ask(day, rng), false, day);
            random[other].ask(day, rng);
            questions += 1.0;
        }
    }
    let mean = |memories: &[Memory]| memories.iter().map(|it| 100.0 * it.recall(30)).sum::<f64>() / 14.0;
    [mean(&scheduled), mean(&random), questions]
}

#[test]
fn simulated_pupils_retain_more_than_with_random_questions() {
    for visits in [7, 3, 1] {
        let mut rng = Rng::with_seed(1);
        let runs: Vec<_> = (0..1000).map(|_| retained(visits, &mut rng)).collect();
        let [scheduled, random, questions] = [0, 1, 2].map(|at| runs.iter().map(|run| run[at]).sum::<f64>() / 1000.0);
        println!("{visits} days a week: {scheduled:.1}% against {random:.1}%, with {questions:.0} questions");
        assert!(scheduled > random);
    }
}
