//! Every step of every lesson, solved by taps on the board.

use super::pupil::solve;
use super::support::lines;
use crate::chess::{Color, Square};
use crate::coach::course::Task;
use crate::coach::course::lesson::{self, Step};
use crate::interaction::Action;
use crate::interaction::study::{Drill, DrillAction};

fn every_step() -> impl Iterator<Item = (String, Step)> {
    lesson::ALL
        .iter()
        .flat_map(|lesson| lesson.steps().into_iter().map(|step| (format!("{}/{}", lesson.topic, step.id()), step)))
}

/// With `--nocapture` this prints the whole course as a pupil reads it.
#[test]
fn every_step_is_solved_through_the_engine() {
    for (name, step) in every_step() {
        let mut drill = Drill::new(step.exercise().unwrap_or_else(|error| panic!("{name}: {error}")), false);
        assert!(drill.table.notes().iter().all(|note| !note.contains("dropped")), "{name}: {:?}", drill.table.notes());
        let ask = if step.get("ask").is_empty() { drill.question.clone() } else { step.get("ask").into() };
        solve(&mut drill, |drill| drill, |drill, action| _ = drill.update(action));
        println!("{name}\n  {} {ask}\n  => {} {}", step.get("say"), drill.status().text, step.get("then"));
        assert!(drill.is_done && drill.misses == 0, "{name}: {}", drill.status().text);
        assert!(!ask.is_empty() || drill.exercise.task == Task::Read, "{name} asks nothing");
        assert!(step.get("say").len() + ask.len() <= 280, "{name} is too long for a phone");
    }
}

#[test]
fn the_files_are_well_formed() {
    const KEYS: [&str; 12] =
        ["step", "rules", "fen", "pgn", "touch-move", "acts", "say", "ask", "task", "hint", "then", "teaches"];
    for (name, step) in every_step() {
        assert!(step.fields().all(|(key, value)| KEYS.contains(&key) && !value.is_empty()), "{name}");
        assert!(!step.id().is_empty() && step.id().bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-'), "{name}");
        assert_eq!(every_step().filter(|(other, _)| *other == name).count(), 1, "{name}");
    }
}

#[test]
fn in_every_lesson_the_pupil_acts_as_both_colours() {
    for lesson in &lesson::ALL {
        let exercises: Vec<_> = lesson.steps().iter().map(|step| step.exercise().unwrap()).collect();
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
        assert!(!lesson.about("title").is_empty() && !lesson.about("part").is_empty());
    }
}

#[test]
fn every_claim_of_the_faq_is_taught() {
    let taught: Vec<_> = every_step().flat_map(|(_, step)| step.get("teaches").split_whitespace()).collect();
    let claims: Vec<_> = lines("faq.jsonl").iter().map(|claim| claim["id"].as_str().unwrap().to_string()).collect();
    assert_eq!(claims.iter().filter(|id| !taught.contains(&id.as_str())).collect::<Vec<_>>(), [""; 0]);
    assert_eq!(taught.iter().filter(|id| !claims.contains(&id.to_string())).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn every_rule_set_is_played() {
    for rules in crate::chess::rule_sets::ALL {
        assert!(every_step().any(|(_, step)| step.exercise().unwrap().position().rules == rules), "{rules:?}");
    }
}

fn drill(name: &str) -> Drill {
    Drill::new(every_step().find(|(own, _)| own == name).unwrap().1.exercise().unwrap(), false)
}

fn after_taps(name: &str, squares: &str) -> String {
    let mut drill = drill(name);
    for square in squares.split_whitespace() {
        drill.update(DrillAction::Board(Action::Tap(Square::parse(square).unwrap())));
    }
    drill.status().text
}

fn after_choosing(name: &str, index: usize) -> String {
    let mut drill = drill(name);
    drill.update(DrillAction::Choose(index));
    drill.status().text
}

#[test]
fn the_claim_move_is_not_told_before_it_is_found() {
    for index in 0..2 {
        let told = after_choosing("repetition/karpov", index);
        assert!(told.contains("rights differed") && !told.contains("26... Ra4"), "{told}");
    }
    assert_eq!(after_taps("repetition/claim", ""), "Black to move.");
    assert!(after_taps("repetition/claim", "a8 a4").contains("a draw can be claimed"));
}

#[test]
fn feedback_has_a_lead_and_fits_what_was_done() {
    for (told, start) in [
        (after_taps("how-to-castle/long", "e1 g1"), "Not quite. Try again.\nThat is the kingside, and we want the"),
        (after_taps("problems/loyd-mate", "a6 a1"), "Good. Keep going!\nBlack played Kf8."),
        (after_taps("problems/loyd-mate", "a6 a1 a1 h8"), "Right!\nWhite played Qh8#. Checkmate!"),
        // The second tap is the rest of the wrong move.
        (after_taps("touch-move/king-first", "a2 a3"), "Not quite. Try again.\nThat is not what was asked"),
        (after_choosing("rights/king-away", 3), "Right!\nEither side? Never again"),
        (after_choosing("touch-move/illegal", 1), "Right!\nNot now: your king would land on g1"),
    ] {
        assert!(told.starts_with(start), "{told}");
    }
}

#[test]
fn show_me_does_not_promise_that_an_illegal_castle_works() {
    let mut drill = drill("through-check/cross");
    for square in ["a2", "a3", "a2", "a3"] {
        drill.update(DrillAction::Board(Action::Tap(Square::parse(square).unwrap())));
    }
    drill.update(DrillAction::ShowMe);
    assert_eq!(drill.status().text, "Follow the arrow.");
}

#[test]
fn a_problem_can_ask_about_the_waiting_side() {
    assert!(drill("problems/loyd-proof").question.contains("White to move. May we assume that Black"));
    let told = after_choosing("problems/loyd-proof", 1);
    assert!(told.starts_with("Right!") && told.contains("The last move was not by"), "{told}");
}
