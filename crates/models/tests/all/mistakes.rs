//! A pupil who does the wrong thing is told what happened, and is never given the credit.

use super::lesson_answers::after;
use super::lessons::{every_step, open};
use super::support::brief;
use castling_models::board::{Action, Motion, Panel};
use castling_models::course::{Answer, ExerciseAction, Misconception, Solver, Task, lesson};
use castling_rules::chess::arbiter::Act;
use castling_testing::english;
use fastrand::Rng;
use regex_lite::Regex;

#[test]
fn feedback_says_what_happened_and_what_is_needed() {
    for (step, script, told) in [
        ("how-to-castle/short", "h1-f1", "mistake-rook-alone how-to-castle(2)"),
        ("how-to-castle/short", "e1-f1", "mistake-king-step how-to-castle(2)"),
        ("how-to-castle/short", "a2-a3", "mistake-other-man(pawn) how-to-castle(2)"),
        ("how-to-castle/long", "e1-b1", "mistake-king-cannot-land how-to-castle(2)"),
        ("variants/capablanca", "f1-g1", "mistake-king-step how-to-castle(3)"),
        ("variants/swap", "g8-h8", "mistake-rook-alone how-onto-rook"),
        ("history/medieval", "h1-f1", "mistake-rook-alone how-to-leap"),
        ("history/free", "a1-d1", "mistake-rook-alone how-choose-squares"),
        ("history/medieval", "e1-e3", "mistake-other-squares"),
        ("strategy/long", "e1-g1", "mistake-other-side"),
        ("strategy/tidy", "c1-d2", "mistake-other-square(king)"),
        ("strategy/tidy", "h2-h3", "mistake-wrong-man(pawn)"),
        ("history/north-african", "e8-g8", "mistake-king-cannot-land mistake-other-square(king)"),
    ] {
        assert_eq!(brief(&after(step, script).status().text), format!("wrong try-again\n{told}"), "{step}");
    }
}

#[test]
fn a_castle_that_the_arbiter_forbids_is_no_solution() {
    for (step, script) in [("king-first", "h1 e1-g1 h1-f1"), ("two-hands", "h1 hands e1-g1 h1-f1 clock")] {
        let state = after(&format!("touch-move/{step}"), script);
        assert!(state.misses > 0 && state.is_done == (state.board.history.last_san() == "O-O"), "{step}");
    }
}

/// Whatever is tapped and pressed, a step is done only once the board shows what was asked for.
#[test]
fn no_task_is_solved_by_accident() {
    let mut rng = Rng::with_seed(12);
    for (name, _) in every_step().filter(|(_, step)| step.is_question()) {
        for _ in 0..4 {
            let mut state = open(&name);
            let position = state.exercise.position().clone();
            let home = position.board.king(position.turn).unwrap().rank;
            let squares: Vec<_> = position.board.size.squares().filter(|square| square.rank == home).collect();
            for _ in 0..40 {
                let (asked, marked) = (state.exercise.clone(), state.marked.clone());
                let action = match rng.u8(..10) {
                    0 => ExerciseAction::Check,
                    1 => ExerciseAction::Choose(rng.usize(..4)),
                    2 => ExerciseAction::Board(Action::Act(rng.choice([Act::Clock, Act::TwoHands]).unwrap())),
                    _ => ExerciseAction::Board(Action::Tap(*rng.choice(&squares).unwrap())),
                };
                state.update(action);
                if !state.is_done {
                    continue;
                }
                let played = state.board.history.game().move_to(asked.game().plies() + 1).copied();
                let is_right = |answer| Solver::new(&asked).solution(None).accepts(&answer);
                let is_earned = match (&asked.task, action) {
                    (Task::Choose(_), ExerciseAction::Choose(index)) => is_right(Answer::Choice(index)),
                    (Task::Mark(..), ExerciseAction::Check) => is_right(Answer::Squares(marked)),
                    (Task::Play(_), _) => played.is_some_and(|mv| is_right(Answer::Move(mv))),
                    (Task::Try(special), _) => played.is_none_or(|mv| mv.special() == Some(special)),
                    (Task::Handle(acts), _) => played == Solver::new(&asked).arbiter(acts).played,
                    _ => false,
                };
                assert!(is_earned, "{name}: {action:?}");
                break;
            }
        }
    }
}

#[test]
fn a_reminder_is_true_under_the_steps_rules() {
    for (name, belief) in [("blocked", Misconception::OnlyKingsPath), ("capablanca", Misconception::WrongLanding)] {
        assert!(!Solver::new(&open(&format!("variants/{name}")).exercise).probes().has(belief), "{name}");
    }
}

#[test]
fn show_me_clears_the_wrong_marks() {
    let mut state = after("how-to-castle/landing", "a8 check check");
    state.update(ExerciseAction::ShowMe);
    assert_eq!((state.marked.len(), brief(&state.status().text)), (0, "squares-landing([c8, d8])".into()));
}

#[test]
fn the_first_steps_are_short_and_name_no_square() {
    let square = Regex::new("[a-h][1-8]").unwrap();
    for step in &lesson::path().steps {
        let mut said: Vec<_> =
            ["ask", "then"].iter().filter_map(|it| english::words().say_if_any(&step.words().attribute(it))).collect();
        said.push(english::say(&step.words()));
        let name = format!("first-steps/{}", step.id);
        let position = open(&name).exercise.position().clone();
        assert!(position.board.men().count() <= 12, "{name}");
        for (from, _) in position.board.men() {
            for to in position.board.size.squares() {
                let state = after(&name, &format!("{from}-{to}"));
                said.extend(state.status().text.messages().map(english::say));
            }
        }
        for text in said {
            assert!(text.split(' ').count() <= 12 && !square.is_match(&text), "{name}: {text}");
        }
    }
}

#[test]
fn the_first_steps_show_a_move_and_answer_a_mistake_on_the_board() {
    let motions = |name: &str, script: &str| {
        let state = if script.is_empty() { open(name) } else { after(name, script) };
        let scene = state.scene(&Panel::of(&state.board));
        let moving = scene.men.iter().filter_map(|man| Some(format!("{} {}", man.square, brief_motion(man.motion?))));
        (moving.collect::<Vec<_>>().join(", "), brief(&state.opening_account().then(state.status().spoken)))
    };
    let (shown, spoken) = motions("first-steps/short", "");
    assert_eq!(shown, "e1 leads to g1, h1 trails to f1");
    assert!(spoken.starts_with("shown-castle(e1, g1) allowed-castle"), "{spoken}");
    assert_eq!(motions("first-steps/short", "h1-g1").0, "h1 balks at g1");
    assert_eq!(motions("first-steps/short", "h1-g1 h1-g1").0, shown);
    let (refused, spoken) = motions("first-steps/all-empty", "e8-c8");
    assert_eq!(refused, "b8 shakes, e8 balks at c8");
    assert!(spoken.contains("obstacle-blocked"), "{spoken}");
}

fn brief_motion(motion: Motion) -> String {
    match motion {
        Motion::Lead(to) => format!("leads to {to}"),
        Motion::Trail(to) => format!("trails to {to}"),
        Motion::Balk(at) => format!("balks at {at}"),
        Motion::Shake => "shakes".into(),
        other => format!("{other:?}"),
    }
}
