//! Every step, at every move of its line, with every wrong move: the advice is true there.

use super::lesson_answers::after;
use super::lessons::{every_step, open};
use super::pupil::answer;
use super::support::brief;
use castling_models::course::{Answer, ExerciseState, Solution, Solver, Task};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Gives, Move, Position, Role, Step};
use castling_rules::explain::{Message, message};

/// Each state in which the pupil is asked for a move.
fn stages(name: &str) -> Vec<ExerciseState> {
    let (mut state, mut stages) = (open(name), Vec::new());
    while !state.is_done && matches!(state.exercise.task, Task::Play(_) | Task::Try(_)) {
        stages.push(state.clone());
        answer(&mut state, |state| state, |state, action| _ = state.update(action), None);
    }
    stages
}

fn is_true(advice: &Message, position: &Position, made: &Move, wanted: &[Move]) -> bool {
    let step = made.step().unwrap();
    let role = |step: &Step| position.board.role_at(step.from).unwrap();
    let partners = wanted.iter().filter_map(|mv| mv.special()?.partner_step());
    let steps: Vec<_> = wanted.iter().filter_map(Move::step).chain(partners).collect();
    let is_wanted_piece = steps.iter().any(|it| it.from == step.from);
    let wings = || wanted.iter().filter_map(|mv| Some(mv.special()?.wing));
    match advice.id.as_ref() {
        "mistake-other-square" => is_wanted_piece && !steps.contains(&step),
        "mistake-other-promotion" => steps.contains(&step) && role(&step) == Role::Pawn,
        "mistake-wrong-twin" => !is_wanted_piece && steps.iter().any(|it| role(it) == role(&step)),
        "mistake-wrong-man" => steps.iter().all(|it| role(it) != role(&step)),
        "mistake-other-man" => !is_wanted_piece,
        "mistake-rook-alone" => role(&step) == Role::Rook,
        "mistake-pawn-alone" => role(&step) == Role::Pawn && is_wanted_piece,
        "mistake-king-step" => role(&step) == Role::King && made.special().is_none(),
        "mistake-other-side" => wings().all(|wing| wing != made.special().unwrap().wing),
        "mistake-other-squares" => made.special().is_some() && wings().count() > 0,
        "mistake-not-ordinary" => made.special().is_some() && wings().count() == 0,
        "is-no-mate" => position.gives(made) != Some(Gives::Mate),
        id if id.starts_with("how-") => wings().count() == wanted.len(),
        id => !id.starts_with("mistake-"),
    }
}

#[test]
fn the_advice_fits_every_wrong_move() {
    let mut checked = 0;
    for (name, _) in every_step() {
        for state in stages(&name) {
            let (solver, position) = (Solver::new(&state.exercise), state.exercise.position());
            let Solution::Moves(wanted) = solver.solution(None) else { unreachable!() };
            let mates = |mv: &Move| position.gives(mv) == Some(Gives::Mate);
            for made in position.legal_moves().iter().filter(|mv| !wanted.contains(mv)) {
                // Where checkmate is the last move of a line, any checkmate must do.
                assert!(!state.has_gone_on() || !mates(made), "{name} refuses a mate: {made:?}");
                let told = solver.explain(&Answer::Move(*made));
                assert!(!told.is_empty(), "{name}: {made:?}");
                for advice in told.messages() {
                    assert!(is_true(advice, position, made, &wanted), "{name}: {made:?} gets {}", brief(&told));
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn a_later_move_has_a_hint_of_its_own() {
    let hint = |step, script| brief(&after(step, script).hint(Some(message!("right"))));
    assert_eq!(hint("problems/langstaff-moved", "d5-d4"), "hint(right)");
    assert_eq!(hint("problems/langstaff-moved", "d5-d4 f5-e6"), "");
    assert_eq!(hint("problems/langstaff-moved", "f5-e6 e6-f5"), "hint(hint-mate)");
    assert_eq!(hint("strategy/by-hand", "h8-f8 a7-a6"), "hint(hint-role(king))");
}

#[test]
fn the_advice_names_what_went_wrong() {
    for (step, script, told) in [
        ("problems/vertical", "e6-e7 e7-e8 e8", "mistake-other-promotion"),
        ("history/king-and-pawn", "h2-h3", "mistake-pawn-alone"),
        ("touch-move/king-first", "e1-f1", "due-place([man-on(white, king, e1)], g1)"),
        ("touch-move/king-first", "h1", "due-place([man-on(white, king, e1)], g1)"),
        ("touch-move/two-hands", "e1-g1", "due-button(two-hands)"),
    ] {
        let status = brief(&after(step, script).status().text);
        assert!(status.contains(told), "{step}: {status}");
    }
}

#[test]
fn a_move_that_the_arbiter_refuses_is_a_miss() {
    for (name, _) in every_step() {
        for state in stages(&name).into_iter().filter(|state| state.exercise.code.is_some()) {
            let arbiter = Solver::new(&state.exercise).arbiter(&state.exercise.acts);
            let is_barred = |mv: &&Move| !arbiter.allowed().contains(mv) && mv.special().is_none();
            let is_down = |step: &Step| {
                state.exercise.acts.iter().any(|act| matches!(act, Act::Place(it) if it.from == step.from))
            };
            let moves = state.exercise.position().legal_moves();
            for step in moves.iter().filter(is_barred).filter_map(Move::step).filter(|step| !is_down(step)) {
                // There, the rook's step is the second half of the castle.
                if arbiter.finished_by(step).is_none() {
                    let state = after(&name, &format!("{}-{}", step.from, step.to));
                    assert!(state.misses == 1 && state.hint(Some(message!("right"))).is_some(), "{name}: {step:?}");
                }
            }
        }
    }
    let state = after("touch-move/pay", "e1-g1 h1-f1");
    assert_eq!((state.misses, state.is_done), (1, true));
}
