//! Lessons and quizzes as whole widgets: their pages, their events, and what they store.

use super::pupil::{answer, solve};
use super::support::{Device, brief, catch_up, new_tab, source, sq, value};
use castling_models::Model;
use castling_models::board::{Action, Panel};
use castling_models::course::OwnQuestion;
use castling_models::course::{
    Answer, Course, CoursePage, ExerciseAction, ExerciseState, Misconception, Session, Solver, StudyAction, lesson,
};
use castling_models::pupil::{Desk, DeskAction, Pupil, SeatAction};
use castling_models::quiz::{Purpose, Quiz, QuizAttributes, topics};
use castling_models::storage::{Storage, Stores};
use castling_rules::explain::PageEvent;
use serde_json::{Value, json};
use std::rc::Rc;

fn course(stores: &Stores, topic: Option<&str>) -> Course {
    let mut course = Course::new(stores);
    course.configure(topic);
    course
}

fn quiz(stores: &Stores, attributes: &[(&str, &str)]) -> Quiz {
    let get = |name| attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string());
    let given = QuizAttributes { topics: get("topics"), count: get("count"), seed: get("seed"), ..Default::default() };
    let mut quiz = Quiz::new(stores, 7);
    quiz.configure(&given, &get("place").unwrap_or_default());
    quiz
}

/// Each question is its rules and its FEN.
fn own_quiz(questions: &[(&str, &str)]) -> Quiz {
    let own = |(rules, fen): &(&str, &str)| OwnQuestion {
        source: source(rules, fen, ""),
        prompt: "<b>Look</b>".into(),
        ..Default::default()
    };
    let mut quiz = Quiz::new(&new_tab(&Rc::default()), 7);
    quiz.configure(&QuizAttributes { questions: questions.iter().map(own).collect(), ..Default::default() }, "");
    catch_up(&mut quiz);
    quiz
}

fn asked(quiz: &Quiz) -> &ExerciseState {
    &quiz.current.as_ref().unwrap().exercise
}

fn finish_step(course: &mut Course) {
    catch_up(course);
    solve(
        course,
        |course| course.exercise.as_ref().unwrap(),
        |course, action| course.update(StudyAction::Exercise(action)),
    );
    course.update(StudyAction::Next);
}

/// Answers as a pupil with this belief would, and turns the page.
fn reply(quiz: &mut Quiz, belief: Option<Misconception>) {
    catch_up(quiz);
    answer(quiz, asked, |quiz, action| quiz.update(StudyAction::Exercise(action)), belief);
    assert!(asked(quiz).is_done, "{:?}", asked(quiz).exercise.task);
    quiz.update(StudyAction::Next);
}

fn heard(session: &Session, name: &str) -> Vec<Value> {
    session.events.iter().filter(|event| event.name() == name).map(value).collect()
}

fn index(quiz: &Quiz) -> Option<usize> {
    quiz.current.as_ref().map(|current| current.index)
}

#[test]
fn the_whole_course_can_be_finished() {
    let device = Rc::new(Device::default());
    let mut course = course(&new_tab(&device), None);
    while let Some(lesson) = course.next_lesson() {
        course.update(StudyAction::Open(lesson.topic));
        while course.page == CoursePage::Step {
            finish_step(&mut course);
        }
        assert!(course.pupil.has_finished(lesson), "{}", lesson.topic);
    }
    let completed = heard(&course.session, "castling-complete");
    let topics: Vec<_> = completed.iter().map(|detail| detail["topic"].as_str()).collect();
    assert_eq!(topics, lesson::all().iter().map(|lesson| Some(lesson.topic)).chain([None]).collect::<Vec<_>>());
    assert!(
        completed.iter().all(|detail| detail["correct"] == detail["total"] && detail["misconceptions"] == json!([]))
    );

    course.update(StudyAction::Contents);
    course.update(StudyAction::Clear);
    assert!(device.items.borrow().is_empty());
}

#[test]
fn two_lessons_add_to_each_others_progress() {
    let device = Rc::new(Device::default());
    let [mut one, mut other] = [(); 2].map(|()| course(&new_tab(&device), Some("how-to-castle")));
    other.update(StudyAction::Next);
    finish_step(&mut other);
    finish_step(&mut one);
    assert_eq!(course(&new_tab(&device), Some("how-to-castle")).index, 2);
}

/// These texts were written by the first release, and must open in every later one.
#[test]
fn version_one_opens() {
    let device = Rc::new(Device::default());
    device.save("lesson:how-to-castle", Some("v1;short long!1 a-later-step"));
    let mut course = course(&new_tab(&device), Some("how-to-castle"));
    assert_eq!(course.step().unwrap().id, "black-short");
    assert_eq!(course.lesson_score().to_review, [Misconception::WrongLanding]);
    for (index, topic) in topics::ALL.iter().enumerate() {
        device.save(&format!("quiz:{index:x}"), Some(&format!("v1;2a;{}+40 my-200 th+zz th+1", &topic[..2])));
    }
    finish_step(&mut course);
    assert_eq!(device.keys(), ["pupil:0"]);

    let work = Pupil::from(&new_tab(&device)).work();
    assert!(["short", "a-later-step", "black-short"].iter().all(|id| work.steps("how-to-castle").is_solved(id)));
    for (key, topic) in (0..).zip(topics::ALL) {
        let run = work.run(key).unwrap();
        let [right, wrong] = run.answers[..] else { panic!("{run:?}") };
        assert_eq!((run.seed, right.topic, wrong.topic), (42, topic, "myths"));
        assert!(right.marking.correct && wrong.marking.evidence.has(Misconception::AttackedRook));
    }
}

#[test]
fn each_pupil_of_a_device_has_their_own_course() {
    let device = Rc::new(Device::default());
    let open = |tab: &Stores| Desk::new(tab, |pupil| Course::of(pupil, "how-to-castle"));
    let tab = new_tab(&device);
    let (mut desk, mut beside) = (open(&tab), open(&tab));
    (0..2).for_each(|_| finish_step(&mut desk.study));
    let mut earlier_tab = open(&new_tab(&device));
    [SeatAction::Ask, SeatAction::IAm("Ben".into())].into_iter().for_each(|it| desk.update(DeskAction::Seat(it)));
    finish_step(&mut desk.study);
    for (desk, pupil, step) in [(&mut beside, 1, 1), (&mut earlier_tab, 0, 2)] {
        desk.update(DeskAction::Seat(SeatAction::Refresh));
        assert_eq!((desk.pupil, desk.study.index), (Some(pupil), step));
    }
    assert_eq!((open(&tab).pupil, open(&new_tab(&device)).pupil), (Some(1), None));
}

#[test]
fn bad_storage_stops_nothing_and_newer_data_stays() {
    let device = Rc::new(Device::default());
    device.is_full.set(true);
    let mut lesson = course(&new_tab(&device), Some("how-to-castle"));
    (0..5).for_each(|_| finish_step(&mut lesson));
    assert!(lesson.session.is_unsaved && heard(&lesson.session, "castling-complete").len() == 1);

    device.is_full.set(false);
    for (stored, is_kept) in [("v2;from the future", true), ("\u{0}{]garbage", false), ("v1;!!! é!zz", false)] {
        device.save("pupil:0", Some(stored));
        let mut lesson = course(&new_tab(&device), Some("how-to-castle"));
        finish_step(&mut lesson);
        assert_eq!(lesson.pupil.count(lesson.lesson).0, 1);
        lesson.update(StudyAction::Clear);
        assert_eq!(device.load("pupil:0").as_deref(), is_kept.then_some(stored));
    }
}

#[test]
fn each_tab_resumes_its_own_quiz_and_the_device_keeps_the_furthest() {
    let device = Rc::new(Device::default());
    let (first, second) = (new_tab(&device), new_tab(&device));
    let (mut one, mut other) = (quiz(&first, &[]), quiz(&second, &[]));
    (0..3).for_each(|_| reply(&mut one, None));
    reply(&mut other, None);
    let resumed = quiz(&first, &[]);
    assert_eq!(asked(&resumed).exercise.position(), asked(&one).exercise.position());
    assert_eq!([&first, &second, &new_tab(&device)].map(|tab| index(&quiz(tab, &[]))), [Some(3), Some(1), Some(3)]);
    assert_eq!(index(&quiz(&first, &[("place", "another widget")])), Some(0));
    one.update(StudyAction::Clear);
    assert_eq!(index(&quiz(&first, &[])), Some(0));
}

#[test]
fn a_misconception_is_named_linked_and_practised_until_mastered() {
    let stores = new_tab(&Rc::default());
    let mut quiz = quiz(&stores, &[("seed", "class 4b"), ("count", "15")]);
    (0..15).for_each(|_| reply(&mut quiz, Some(Misconception::AttackedRook)));
    let [complete] = &heard(&quiz.session, "castling-complete")[..] else { panic!("one result") };
    assert_eq!((&complete["total"], &complete["misconceptions"]), (&json!(15), &json!(["attacked-rook-forbids"])));
    let answers = heard(&quiz.session, "castling-answer");
    assert!(answers.len() == 15 && answers.iter().all(|a| a["misconception"].is_null() == (a["correct"] == true)));

    // One miss proves nothing, so the teacher is told of none until the follow-ups have confirmed it.
    assert!(quiz.offers_follow_ups() && quiz.result_code().to_review.0 == 0);
    assert!(heard(&quiz.session, "castling-diagnosis").is_empty());
    quiz.update(StudyAction::Next);
    while quiz.current.is_some() {
        reply(&mut quiz, Some(Misconception::AttackedRook));
    }
    let [diagnosis] = &heard(&quiz.session, "castling-diagnosis")[..] else { panic!("one diagnosis") };
    assert_eq!((&diagnosis["confirmed"], &diagnosis["undecided"]), (&json!(["attacked-rook-forbids"]), &json!([])));
    assert!(quiz.result_code().to_review.iter().eq([Misconception::AttackedRook]));

    quiz.update(StudyAction::Open("myths"));
    assert_eq!(quiz.lesson.as_ref().unwrap().lesson.topic, "myths");
    quiz.update(StudyAction::Result);
    assert_eq!(quiz.findings.next_purpose(), Some(Purpose::Practice));
    quiz.update(StudyAction::Next);
    while quiz.current.is_some() {
        reply(&mut quiz, None);
    }
    assert_eq!((quiz.score().correct as u64, quiz.score().to_review), (complete["correct"].as_u64().unwrap(), vec![]));
    assert!(quiz.findings.diagnosis.ruled_out.contains(&Misconception::AttackedRook) && quiz.findings.next.is_none());
}

#[test]
fn every_kind_of_question_takes_its_answer_on_the_board_and_hides_it_until_then() {
    let topics = topics::ALL.join(",");
    let mut quiz = quiz(&new_tab(&Rc::default()), &[("seed", "1"), ("count", "200"), ("topics", &topics)]);
    while quiz.current.is_some() {
        catch_up(&mut quiz);
        let state = asked(&quiz);
        let (panel, status, question) = (Panel::of(&state.board), state.status(), brief(&state.question));
        let scene = state.scene(&panel);
        assert!(panel.offers.is_empty() && status.spoken.is_empty() && scene.check.is_none(), "{question}");
        assert!(scene.marks.is_empty() || question.starts_with("ask-era"), "{question}");
        assert_eq!(question.contains("rules-chess960"), state.exercise.position().rules.shuffled, "{question}");
        answer(&mut quiz, asked, |quiz, action| quiz.update(StudyAction::Exercise(action)), None);
        let told = brief(&asked(&quiz).status().text);
        assert!(told.starts_with("right\n") || told.starts_with("right-because("), "no explanation: {question}");
        quiz.update(StudyAction::Next);
    }
    assert_eq!(quiz.score().correct, 200);
}

#[test]
fn a_teachers_bad_question_is_reported_and_the_others_run() {
    let bishop = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
    let mut quiz = own_quiz(&[("", bishop), ("", "8/8/8 w"), ("", ""), ("knight-leap", "4k3/8/8/8/8/8/8/4K3 w KQ")]);
    let errors: Vec<_> = heard(&quiz.session, "castling-error").iter().map(|error| error["message"].clone()).collect();
    assert!(errors[0].as_str().unwrap().starts_with("question-left-out(2) "), "{errors:?}");
    assert_eq!(errors[1..], ["question-left-out(3) question-without-position"]);
    assert_eq!(quiz.current.as_ref().unwrap().prompt, "<b>Look</b>");
    reply(&mut quiz, Some(Misconception::IgnoresCrossing));
    reply(&mut quiz, None);
    let result = json!({ "topic": null, "correct": 1, "total": 2, "misconceptions": ["through-check-allowed"] });
    assert_eq!(heard(&quiz.session, "castling-complete"), [result]);
}

#[test]
fn bad_attributes_name_their_cause_and_leave_a_quiz() {
    for (name, written, code, cause) in [
        ("count", "201", "too-many-questions", "too-many-questions(201)"),
        ("count", "99999999999999999999", "too-many-questions", "too-many-questions(999"),
        ("count", "0", "bad-value", "bad-count(0)"),
        ("count", "ten", "bad-value", "bad-count(ten)"),
        ("topics", "myths, castles", "unknown-topic", "castles"),
    ] {
        let quiz = quiz(&new_tab(&Rc::default()), &[(name, written)]);
        let [error] = &quiz.session.errors[..] else { panic!("{written}") };
        assert!(error.code == code && brief(&error.message).contains(cause) && index(&quiz) == Some(0), "{error:?}");
    }
    assert_eq!(own_quiz(&[("", "*"); 201]).session.errors[0].code, "too-many-questions");
    let lesson = course(&new_tab(&Rc::default()), Some("castles"));
    assert!(lesson.is_whole && brief(&lesson.session.errors[0].message).contains("how-to-castle"));
}

#[test]
fn a_wrong_answer_about_a_leap_is_not_laid_to_the_modern_landing() {
    let mut quiz = own_quiz(&[("two-square-leap", "4k3/8/8/8/8/8/8/4K3 w KQ")]);
    quiz.update(StudyAction::Exercise(ExerciseAction::Check));
    assert_eq!(heard(&quiz.session, "castling-complete")[0]["misconceptions"], json!(["misreads-board"]));
}

#[test]
fn follow_ups_can_be_declined_and_what_was_not_asked_is_named() {
    let mut quiz = quiz(&new_tab(&Rc::default()), &[("seed", "class 4b"), ("topics", "myths"), ("count", "1")]);
    let probed = Solver::new(&asked(&quiz).exercise).probes();
    let mut wrong = quiz.clone();
    reply(&mut quiz, None);
    assert_eq!(quiz.not_asked().len() + probed.iter().filter(|each| each.topic() == "myths").count(), 3);

    let wrong_option = |index: &usize| !Solver::new(&asked(&wrong).exercise).mark(&Answer::Choice(*index)).correct;
    wrong.update(StudyAction::Exercise(ExerciseAction::Choose((0..4).find(wrong_option).unwrap())));
    [StudyAction::Next, StudyAction::Decline, StudyAction::Decline].into_iter().for_each(|action| wrong.update(action));
    let [diagnosis] = &heard(&wrong.session, "castling-diagnosis")[..] else { panic!("one diagnosis") };
    assert!(diagnosis["confirmed"] == json!([]) && diagnosis["undecided"] != json!([]) && !wrong.offers_follow_ups());
}

#[test]
fn a_miss_outlasts_a_reload_and_back_but_not_a_fresh_start() {
    let stores = new_tab(&Rc::default());
    let miss = |course: &mut Course| {
        for square in ["a2", "a3"] {
            course.update(StudyAction::Exercise(ExerciseAction::Board(Action::Tap(sq(square)))));
        }
    };
    miss(&mut course(&stores, Some("how-to-castle")));
    let mut lesson = course(&stores, Some("how-to-castle"));
    finish_step(&mut lesson);
    miss(&mut lesson);
    lesson.update(StudyAction::Back);
    (0..5).for_each(|_| finish_step(&mut lesson));
    assert_eq!((lesson.page, lesson.lesson_score().correct), (CoursePage::End, 3));

    lesson.update(StudyAction::Restart);
    finish_step(&mut lesson);
    let mut lesson = course(&stores, Some("how-to-castle"));
    assert!(lesson.index == 1 && lesson.pupil.has_finished(lesson.lesson));
    (0..4).for_each(|_| finish_step(&mut lesson));
    assert_eq!(lesson.lesson_score().correct, 5);
}

#[test]
fn a_quiz_warns_when_only_the_tab_would_remember() {
    let device = Rc::new(Device::default());
    device.is_full.set(true);
    let mut quiz = quiz(&new_tab(&device), &[]);
    reply(&mut quiz, None);
    assert!(quiz.session.is_unsaved);
}

#[test]
fn clearing_leaves_nothing_of_the_pupil() {
    let device: Rc<Device> = Rc::default();
    for key in ["name", "real-game", "lesson:myths", "sound"] {
        device.save(key, Some("v1;on"));
    }
    let mut whole = course(&new_tab(&device), None);
    [StudyAction::Contents, StudyAction::Clear].into_iter().for_each(|action| whole.update(action));
    assert_eq!(device.keys(), ["sound"]);
    for (action, keeps_name) in [(StudyAction::Restart, true), (StudyAction::Clear, false)] {
        Pupil::from(&new_tab(&device)).rename("Anna");
        quiz(&new_tab(&device), &[]).update(action);
        assert_eq!(device.load("pupil:0").is_some(), keeps_name);
    }
}
