//! Answers exercises by gestures. `widget` is an exercise, or a lesson or quiz that holds one.

use castling_models::board::{Action, Pose, Scene};
use castling_models::course::{ExerciseAction, ExerciseState, Misconception, Solution, Solver, Task};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Move, Square};

type ExerciseOf<W> = fn(&W) -> &ExerciseState;
type Send<W> = fn(&mut W, ExerciseAction);

fn tap<W>(widget: &mut W, send: Send<W>, square: Square) {
    send(widget, ExerciseAction::Board(Action::Tap(square)));
}

fn drag<W>(widget: &mut W, send: Send<W>, from: Square, to: Square) {
    send(widget, ExerciseAction::Board(Action::Lift(from)));
    send(widget, ExerciseAction::Board(Action::Drop(from, Some(to))));
}

/// Through any choice that the board asks for, and any second act that the arbiter does.
fn play<W>(widget: &mut W, exercise_of: ExerciseOf<W>, send: Send<W>, mv: Move) {
    let (step, special) = (mv.step().unwrap(), mv.special().copied());
    let scene = |widget: &W| Scene::of(&exercise_of(widget).board, Vec::new());
    let is_down = |widget: &W| scene(widget).men.iter().any(|man| matches!(man.pose, Pose::Pending | Pose::Aside));
    let onto_rook =
        special.and_then(|s| s.partner_from).filter(|_| exercise_of(widget).board.position().rules.shuffled);
    if !is_down(widget) {
        drag(widget, send, step.from, onto_rook.unwrap_or(step.to));
    }
    while let Some((choice, _)) = scene(widget).choices.iter().find(|(choice, _)| choice.moves.contains(&mv)) {
        tap(widget, send, choice.square);
    }
    if let Some(partner) = special.and_then(|special| special.partner_step()).filter(|_| is_down(widget)) {
        tap(widget, send, partner.from);
        tap(widget, send, partner.to);
    }
}

/// Gives one answer, as a pupil with this belief would. One who sees no answer guesses.
pub fn answer<W>(widget: &mut W, exercise_of: ExerciseOf<W>, send: Send<W>, belief: Option<Misconception>) {
    match Solver::new(&exercise_of(widget).exercise).solution(belief) {
        Solution::Choices(choices) => send(widget, ExerciseAction::Choose(choices.first().copied().unwrap_or(0))),
        Solution::Squares(mut squares) => {
            squares.sort();
            squares.dedup();
            squares.into_iter().for_each(|square| tap(widget, send, square));
            send(widget, ExerciseAction::Check);
        }
        Solution::Moves(moves) => {
            let guess = belief.map(|_| exercise_of(widget).exercise.position().legal_moves()[0]);
            play(widget, exercise_of, send, moves.first().copied().or(guess).expect("a solution"));
        }
    }
}

pub fn solve<W>(widget: &mut W, exercise_of: ExerciseOf<W>, send: Send<W>) {
    if let Task::Handle(acts) = exercise_of(widget).exercise.task.clone() {
        for act in acts {
            match act {
                Act::Touch(square) => tap(widget, send, square),
                Act::Place(step) => drag(widget, send, step.from, step.to),
                Act::Adjust(square) => {
                    send(widget, ExerciseAction::Board(Action::Adjust));
                    tap(widget, send, square);
                }
                _ => send(widget, ExerciseAction::Board(Action::Act(act))),
            }
        }
    }
    for _ in 0..10 {
        if !exercise_of(widget).is_done {
            answer(widget, exercise_of, send, None);
        }
    }
}
