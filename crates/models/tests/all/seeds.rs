//! A seed's questions are released: homework that is already set must stay what it was.
//!
//! tests/cases/released/questions.txt was recorded at commit 46045b7. Never record it again.

use super::support::{file, game};
use castling_models::course::{Exercise, Goal, Question, Task};
use castling_models::quiz::{Syllabus, hash, topics};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Move, Special, Step, Wing};
use castling_rules::notation::fen;
use castling_think::retro;

fn step(Step { from, to }: Step) -> String {
    format!("{from}{to}")
}

fn special(special: &Special) -> String {
    step(special.king) + &special.partner_step().map(step).unwrap_or_default()
}

fn list<T>(items: &[T], each: impl Fn(&T) -> String) -> String {
    items.iter().map(each).collect::<Vec<_>>().join(",")
}

/// The kind and the options. Enums go by number, so that they can be renamed.
fn task(task: &Task) -> String {
    match task {
        Task::Play(Goal::Castle) => "castle".into(),
        Task::Play(Goal::Wing { wing, by_notation }) => format!("castle {} {by_notation}", *wing as u8),
        Task::Play(Goal::Stop(wing)) => format!("stop {}", *wing as u8),
        Task::Mark(which, Some(mv)) => format!("mark {} {}", *which as u8, special(mv)),
        Task::Choose(Question::Can(mv)) => format!("can {}", special(mv)),
        Task::Choose(Question::Wings) => "wings".into(),
        Task::Choose(Question::Why(mv, why)) => {
            format!("why {} {}", special(mv), list(why, |r| (*r as u8).to_string()))
        }
        Task::Choose(Question::Right(wing)) => format!("right {}", *wing as u8),
        Task::Choose(Question::Duty) => "duty".into(),
        Task::Choose(Question::Era(to, options)) => format!("era {to} {}", list(options, |rules| rules.id.into())),
        Task::Choose(Question::Draw) => "draw".into(),
        Task::Choose(Question::Assumed(color, wing)) => format!("assumed {} {}", color.char(), *wing as u8),
        other => panic!("no seed asks {other:?}"),
    }
}

fn describe(exercise: &Exercise) -> String {
    let game = exercise.game();
    let moves: Vec<&Move> = (1..=game.plies()).filter_map(|ply| game.move_to(ply)).collect();
    let act = |act: &Act| match act {
        Act::Touch(square) => format!("touch {square}"),
        Act::Adjust(square) => format!("adjust {square}"),
        Act::Place(placed) => format!("place {}", step(*placed)),
        other => panic!("no seed has {other:?}"),
    };
    format!(
        "{}|{}|{}|{}|{:?}|{}",
        game.end().rules.id,
        fen::write(game.at(0)),
        list(&moves, |mv| step(mv.step().unwrap())),
        task(&exercise.task),
        exercise.code.map(|code| code as u8),
        list(&exercise.acts, act),
    )
}

/// Each line is `seed|topics|one digest for each question`.
#[test]
fn every_released_seed_gives_the_questions_that_it_gave() {
    let recorded = file("released/questions.txt");
    assert_eq!(recorded.lines().count(), 192);
    for line in recorded.lines() {
        let [seed, topics, digests] = line.split('|').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let digests: Vec<_> = digests.split(' ').collect();
        let topics = topics::in_order(&topics.split_whitespace().collect::<Vec<_>>());
        let syllabus =
            Syllabus { topics, count: digests.len(), seed: hash(seed), is_fixed: true, ..Default::default() };
        for (index, digest) in digests.iter().enumerate() {
            let question = describe(&syllabus.fixed(index).exercise);
            assert_eq!(format!("{:08x}", hash(&question)), *digest, "seed {seed}, question {index}: {question}");
        }
    }
}

/// About one problem in two thousand is passed over because the search finds no past, too few for the digests to show.
#[test]
fn the_problems_that_were_passed_over_still_are() {
    for (fen, color, wing, is_used) in [
        ("8/8/8/8/3q4/1kn5/4PP1P/4K2R b K", Color::White, Wing::Kingside, false),
        ("4k2r/2p3p1/8/8/8/K2Q3B/8/8 w k", Color::Black, Wing::Kingside, false),
        ("4k2r/5p1p/3R4/2N5/8/6K1/8/8 w k", Color::Black, Wing::Kingside, false),
        ("8/8/6r1/8/3k4/5p2/1PP5/R3K3 b Q", Color::White, Wing::Queenside, false),
        ("r3k3/p1p5/Q3K3/8/8/8/8/8 w q", Color::Black, Wing::Queenside, true),
    ] {
        assert_eq!(retro::is_stuck_with_right(game("", fen, "").end(), color, wing), is_used, "{fen}");
    }
}
