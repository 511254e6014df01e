//! Each step takes an answer that was written without its solver, and refuses wrong ones.
//!
//! A script in tests/cases/lesson-answers.jsonl is made of drags (`e1-g1`), taps (`f1`), `choose:OPTION`,
//! `both:e1,h1`, and the buttons `check`, `adjust`, `hands` and `clock`.

use super::lessons::{every_step, open};
use super::support::{brief, lines, sq};
use castling_models::board::Action;
use castling_models::course::{ExerciseAction, ExerciseState};
use castling_rules::chess::arbiter::Act;

fn actions(state: &ExerciseState, word: &str) -> Vec<ExerciseAction> {
    let on_board = match (word, word.split_once([':', '-'])) {
        ("check", _) => return vec![ExerciseAction::Check],
        (_, Some(("choose", name))) => {
            let ids = [format!("option-{name}"), format!("rules-{name}"), name.replace("fact-", "option-")];
            let is_named = |id: &str| ids.iter().any(|own| id.rsplit('.').next() == Some(own));
            let index = state.exercise.options().iter().position(|option| is_named(&option.id));
            return vec![ExerciseAction::Choose(index.unwrap_or_else(|| panic!("{word} is not offered")))];
        }
        ("adjust", _) => vec![Action::Adjust],
        ("hands", _) => vec![Action::Act(Act::TwoHands)],
        ("clock", _) => vec![Action::Act(Act::Clock)],
        (_, Some(("both", squares))) => vec![Action::Act(Act::TouchBoth(sq(&squares[..2]), sq(&squares[3..])))],
        (_, Some((from, to))) => vec![Action::Lift(sq(from)), Action::Drop(sq(from), Some(sq(to)))],
        _ => vec![Action::Tap(sq(word))],
    };
    on_board.into_iter().map(ExerciseAction::Board).collect()
}

pub fn after(step: &str, script: &str) -> ExerciseState {
    let mut state = open(step);
    for word in script.split(' ') {
        assert!(!state.is_done || state.misses > 0, "{step} was over before {word} in “{script}”");
        for action in actions(&state, word) {
            state.update(action);
        }
    }
    state
}

#[test]
fn every_step_takes_its_right_answer_and_refuses_the_wrong_ones() {
    let (cases, mut faults) = (lines("lesson-answers.jsonl"), Vec::new());
    for (name, _) in every_step().filter(|(_, step)| step.is_question()) {
        let case = cases.iter().find(|case| case["step"] == name).unwrap_or_else(|| panic!("{name} has no answers"));
        let wrong = case["wrong"].as_array().filter(|wrong| !wrong.is_empty()).expect("a wrong answer");
        for (script, is_right) in wrong.iter().map(|script| (script, false)).chain([(&case["right"], true)]) {
            let state = after(&name, script.as_str().unwrap());
            let (is_solved, told) = (state.is_done && state.misses == 0, brief(&state.status().text));
            // A wrong answer that the board merely ignored would prove nothing.
            let is_refused = state.misses > 0 || told.contains("outcome-") || told.contains("slip-");
            if is_solved != is_right || !is_right && !is_refused {
                faults.push(format!("{name}: {script} gives {told}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_rook_may_be_touched_on_the_way_once_the_king_has_been() {
    for (step, script) in [
        ("king-first", "e1 h1 e1-g1 h1-f1"),
        ("king-first", "e1 g1 h1 f1"),
        ("two-hands", "e1 hands e1-g1 h1 f1 clock"),
    ] {
        let state = after(&format!("touch-move/{step}"), script);
        assert_eq!((state.is_done, state.misses, state.board.history.last_san()), (true, 0, "O-O"));
    }
}
