//! The lessons as files and as a course. lesson_answers.rs holds each step to an answer of its own.

use super::pupil::solve;
use super::support::{brief, lines, sq};
use castling_models::board::Action;
use castling_models::course::Step;
use castling_models::course::lesson::{self, Lesson};
use castling_models::course::{ExerciseAction, ExerciseState, Task, Tries};
use castling_rules::chess::Color;
use castling_rules::explain::Passage;
use castling_rules::notation::Note;
use castling_testing::english;
use std::collections::HashSet;

pub fn every_step() -> impl Iterator<Item = (String, &'static Step)> {
    lesson::every()
        .iter()
        .flat_map(|lesson| lesson.steps.iter().map(|step| (format!("{}/{}", lesson.topic, step.id), step)))
}

pub fn open(name: &str) -> ExerciseState {
    let exercise = every_step()
        .find(|(own, _)| own == name)
        .unwrap_or_else(|| panic!("no step {name}"))
        .1
        .exercise_in_lesson()
        .map(|it| it.proved());
    let tries = if name.starts_with(lesson::PATH) { Tries::Guided } else { Tries::Many };
    ExerciseState::new(exercise.unwrap_or_else(|fault| panic!("{}", english::tell(&fault.message))), tries)
}

/// With `--nocapture` this prints the whole course as a pupil reads it.
#[test]
fn every_step_is_sound_and_fits_a_phone() {
    let faults: Vec<_> =
        lesson::every().iter().flat_map(|lesson| &lesson.fault).map(|it| english::tell(&it.message)).collect();
    assert_eq!(faults, [""; 0]);
    for (name, step) in every_step() {
        let (mut state, own) =
            (open(&name), |attribute| english::words().say_if_any(&step.words().attribute(attribute)));
        assert!(!state.exercise.reading.notes.iter().any(|note| matches!(note, Note::Adjusted(_))), "{name}");
        let (intro, ask) = (english::say(&step.words()), own("ask").unwrap_or(english::tell(&state.question)));
        solve(&mut state, |state| state, |state, action| _ = state.update(action));
        let told = english::tell(&state.status().text);
        println!("{name}\n  {intro} {ask}\n  => {told} {}", own("then").unwrap_or_default());
        assert!(state.is_done && state.misses == 0, "{name}: {told}");
        assert!(!ask.is_empty() || state.exercise.task == Task::Read, "{name} asks nothing");
        assert!(intro.len() + ask.len() <= 280, "{name} is too long for a phone");
    }
}

#[test]
fn a_fault_in_a_lesson_file_names_its_line_or_its_step() {
    let read = |task: &str| {
        Lesson::read(
            "new",
            &format!("{{\"part\": \"rule\", \"order\": 5, \"steps\": [\n{{\"id\": \"one\", \"task\": \"{task}\"}}]}}"),
        )
    };
    assert!(read("can O-O").steps[0].exercise_in_lesson().is_ok());
    assert!(
        brief(&read("cann O-O").fault.unwrap().message).starts_with("lesson-file-line(static/lessons/new.json, 2)")
    );
    let long = Lesson::read("new", &format!("{{\"order\": \"{}\"}}", "x".repeat(5000)));
    assert!(brief(&long.fault.unwrap().message).len() < 400);
    let misfit = read("can Kg3").steps[0].exercise_in_lesson().unwrap_err();
    assert_eq!(brief(&misfit.message), "own-words(lesson-new_one) task-does-not-fit");
}

#[test]
fn in_every_lesson_the_pupil_acts_as_both_colours() {
    for lesson in lesson::every() {
        let exercises: Vec<_> = lesson.steps.iter().map(|step| step.exercise().unwrap()).collect();
        let is_on_board = |task: &Task| !matches!(task, Task::Read | Task::Choose(_));
        for color in [Color::White, Color::Black] {
            assert!(
                exercises.iter().any(|e| is_on_board(&e.task) && e.position().turn == color),
                "{} as {color}",
                lesson.topic
            );
        }
        let on_board = exercises.iter().filter(|exercise| is_on_board(&exercise.task)).count();
        assert!(
            on_board * 4 >= exercises.len() * 3,
            "{}: only {on_board} steps of {} are on the board",
            lesson.topic,
            exercises.len()
        );
    }
}

#[test]
fn every_claim_of_the_faq_is_taught() {
    let files = super::support::text_of(&super::support::path("static/lessons"));
    let lists = files.split("\"teaches\": \"").skip(1).filter_map(|rest| rest.split('"').next());
    let taught: Vec<_> = lists.flat_map(str::split_whitespace).collect();
    let claims: Vec<_> = lines("faq.jsonl").iter().map(|claim| claim["id"].as_str().unwrap().to_string()).collect();
    assert_eq!(claims.iter().filter(|id| !taught.contains(&id.as_str())).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(taught.iter().filter(|id| !claims.contains(&id.to_string())).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn the_course_plays_the_thirteen_rule_sets() {
    let played: HashSet<_> = every_step().map(|(_, step)| step.exercise().unwrap().position().rules.id).collect();
    assert!(played.len() >= 13, "{played:?}");
}

fn after_taps(name: &str, squares: &str) -> String {
    let mut state = open(name);
    for square in squares.split_whitespace() {
        state.update(ExerciseAction::Board(Action::Tap(sq(square))));
    }
    brief(&state.status().text)
}

fn after_choosing(name: &str, index: usize) -> String {
    let mut state = open(name);
    state.update(ExerciseAction::Choose(index));
    brief(&state.status().text)
}

#[test]
fn the_claim_move_is_not_told_before_it_is_found() {
    for index in 0..2 {
        let told = after_choosing("repetition/karpov", index);
        assert!(told.ends_with("black, queenside, 22... Ra4)"), "{told}");
    }
    assert_eq!(after_taps("repetition/claim", ""), "to-move(black)");
    assert!(after_taps("repetition/claim", "a8 a4").contains("repeated("));
}

#[test]
fn feedback_has_a_lead_and_fits_what_was_done() {
    for (told, start) in [
        (after_taps("how-to-castle/long", "e1 g1"), "wrong try-again\nother-wing(kingside, queenside)"),
        (after_taps("problems/loyd-mate", "a6 a1"), "keep-going\nplayed(black, Kf8)"),
        (after_taps("problems/loyd-mate", "a6 a1 a1 h8"), "right\nplayed(white, Qh8#) checkmate(white)"),
        // The second tap is the rest of the wrong move.
        (after_taps("touch-move/king-first", "a2 a3"), "wrong try-again\nstray-touch"),
        (after_choosing("rights/king-away", 3), "right-because(cannot-castle(white, kingside, O-O, because-king-moved"),
        (
            after_choosing("touch-move/illegal", 1),
            "right-because(cannot-castle(white, kingside, O-O, because-into-check(white, g1",
        ),
    ] {
        assert!(told.starts_with(start), "{told}");
    }
}

#[test]
fn show_me_does_not_promise_that_an_illegal_castle_works() {
    let mut state = open("through-check/cross");
    for square in ["a2", "a3", "a2", "a3"] {
        state.update(ExerciseAction::Board(Action::Tap(sq(square))));
    }
    state.update(ExerciseAction::ShowMe);
    assert_eq!(brief(&state.status().text), "follow-arrow");
}

#[test]
fn a_problem_can_ask_about_the_waiting_side() {
    assert_eq!(brief(&open("problems/loyd-proof").question), "ask-assumed(white, black, queenside)");
    let mut state = open("problems/loyd-proof");
    state.update(ExerciseAction::Choose(1));
    let told = walk_through_proof(&mut state).iter().map(brief).collect::<String>();
    assert!(told.starts_with("right\n") && told.contains("proof-no-square("), "{told}");
}

fn walk_through_proof(state: &mut ExerciseState) -> Vec<Passage> {
    let total = state.proof().unwrap().total();
    let step = |index| {
        assert!(state.update(ExerciseAction::ProofStep(index)).is_none());
        state.status().text
    };
    (0..total).map(step).collect()
}

#[test]
fn a_castle_tried_in_a_diagram_is_refused_with_a_proof_that_is_read_step_by_step() {
    for (name, taps) in [("box", "e1 g1"), ("intruder", "e8 g8"), ("promotion", "e8 c8"), ("queen", "e8 g8")] {
        let mut state = open(&format!("problems/{name}"));
        taps.split(' ').for_each(|square| _ = state.update(ExerciseAction::Board(Action::Tap(sq(square)))));
        let first = state.status().text;
        assert!(brief(&first).starts_with("proof-suppose-unmoved(") && first.marks.len() == 2, "{name}");
        let steps = walk_through_proof(&mut state);
        assert!(steps[0] == first && steps.iter().any(|step| step.marks.len() > 4), "{name}");
        state.update(ExerciseAction::ProofStep(99));
        assert_eq!(Some(&state.status().text), steps.last());
    }
    assert!(!after_taps("problems/spare", "e8 c8").contains("proof-"));
}
