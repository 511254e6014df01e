//! Every fact that an answer depends on is on every surface.

use crate::support::{brief, game, source};
use castling_models::classroom::authoring::tasks;
use castling_models::classroom::playing::RunningStep;
use castling_models::classroom::{Place, Set, Step, StepBoard};
use castling_models::course::{Solver, StepTask};
use castling_testing::english;

/// The pupil's screen, and a slide or a sheet with and without its moves.
fn surfaces(step: &Step) -> [String; 3] {
    let running = RunningStep::new(step);
    let screen = running.question().then(running.exercise.as_ref().unwrap().givens.clone());
    let card = Set::of(step.clone().into()).card(Place { item: 0, card: 0 }, &english::words()).unwrap();
    let [with_moves, without] = [true, false].map(|shown| card.question.clone().then(card.exercise.givens(shown)));
    [screen, with_moves, without].map(|told| brief(&told))
}

#[test]
fn two_diagrams_that_look_alike_and_differ_in_their_answer_are_told_apart() {
    let mut telling = Vec::new();
    for (placement, fields) in [
        ("r3k2r/p6p/8/8/8/8/P6P/R3K2R w", &["KQkq -", "Qkq -", "Kkq -", "KQq -", "KQk -"][..]),
        ("r3k2r/p6p/8/8/2b5/8/P6P/R2NK2R w", &["KQkq -", "Qkq -", "Kkq -"]),
        ("2rkr3/2p1p3/8/8/8/8/8/R3K3 w", &["Q -", "- -"]),
        ("r3k2r/8/8/5pP1/8/8/8/R3K2R w", &["KQkq f6", "KQkq -"]),
    ] {
        let position = game("", &format!("{placement} {}", fields[0]), "").end().clone();
        for kind in StepTask::JUDGED {
            let mut of_kind: Vec<_> = kind.subjects(&position).into_iter().map(|(task, _)| task).collect();
            of_kind.extend(of_kind.is_empty().then(|| kind.clone()));
            for task in of_kind {
                let acts = if task == StepTask::Duty { tasks::incidents(&position).remove(0) } else { String::new() };
                let step = |fields| Step {
                    board: Some(StepBoard::of(source("", &format!("{placement} {fields}"), ""))),
                    ask: "My own question.".into(),
                    task: task.clone(),
                    acts: acts.clone(),
                    ..Step::default()
                };
                let answer = |step: &Step| {
                    let exercise = step.exercise().unwrap();
                    (Solver::new(&exercise).solution(None), exercise.options())
                };
                let steps: Vec<_> = fields.iter().map(step).filter(|step| step.fault().is_none()).collect();
                for other in steps.iter().skip(1).filter(|other| answer(other) != answer(&steps[0])) {
                    for (one, another) in surfaces(&steps[0]).into_iter().zip(surfaces(other)) {
                        assert_ne!(one, another, "{task:?}: {:?}", other.board);
                    }
                    telling.push(kind.kind());
                }
            }
        }
    }
    for verb in
        ["wings", "can", "why", "right", "castle", "mark attackers", "mark destinations", "stop", "keep", "duty"]
    {
        assert!(telling.contains(&verb), "no right bore on {verb}");
    }
}

#[test]
fn a_teachers_own_question_keeps_the_rules_and_the_code() {
    let board = Some(StepBoard::of(source("free", "4k3/8/8/8/8/8/8/4K2R w K -", "")));
    let (touch_move, acts) = ("uscf".into(), "touch h1, touch e1".into());
    let step = Step { board, touch_move, acts, ask: "Well?".into(), task: StepTask::Duty, ..Step::default() };
    let [screen, slide, _] = surfaces(&step);
    assert!(screen.starts_with("under-rules(rules-free) under-rules(uscf) deed-touch"), "{screen}");
    assert!(slide.starts_with("under-rules(uscf) deed-touch"), "{slide}");
}

#[test]
fn a_repetition_tells_the_right_that_was_gone_before_it() {
    let told = |rights| {
        let fen = format!("4k3/8/8/8/8/8/8/4K2R w {rights} -");
        let board = Some(StepBoard::of(source("", &fen, "1. Rg1 Kd8 2. Rh1 Ke8 3. Rg1 Kd8 4. Rh1 Ke8")));
        surfaces(&Step { board, task: StepTask::Draw, ..Step::default() })
    };
    for (lost, held) in told("-").iter().zip(told("K")).take(2) {
        assert!(lost.contains("lost-right-earlier") && !held.contains("lost-right-earlier"), "{lost} | {held}");
    }
}

#[test]
fn a_problem_gives_no_right_away() {
    for step in &castling_models::course::lesson::by_topic("problems").unwrap().steps {
        assert_eq!(brief(&step.exercise_in_lesson().unwrap().givens(false)), "", "{}", step.id);
    }
}
