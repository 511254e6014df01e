//! What must hold for any text given to each reader. tests/fuzz and mangled.rs both drive these.

use crate::browser::Model;
use crate::browser::storage::{Storage, Stores};
use crate::chess::rule_sets;
use crate::classroom::Set;
use crate::classroom::authoring::study;
use crate::classroom::hand_in::HandIn;
use crate::classroom::results::{Class, KeptResults};
use crate::classroom::set::link as set_link;
use crate::course::lesson::Lesson;
use crate::course::progress::Steps;
use crate::course::real_game::RealGame;
use crate::course::{Course, StudyAction};
use crate::explain::{Error, Words, moments, proof, report};
use crate::notation::{self, Source, fen, games, writer};
use crate::quiz::result_code::ResultCode;
use crate::quiz::{Quiz, QuizAttributes, Run};
use crate::think::retro;
use serde_json::Value;
use std::rc::Rc;

pub struct Reader {
    pub name: &'static str,
    /// Tells whether the text was accepted.
    pub check: fn(&str) -> bool,
    pub samples: fn() -> Vec<String>,
}

pub const READERS: [Reader; 7] = [
    Reader { name: "fen", check: position_or_game, samples: || inputs(|text| text.contains('/') && !is_link(text)) },
    Reader { name: "pgn", check: game_file, samples: || [inputs(|text| text.contains("1.")), game_files()].concat() },
    Reader {
        name: "link",
        check: link,
        samples: || [inputs(is_link), vec![include_str!("../cases/set-v1.link").into()]].concat(),
    },
    Reader {
        name: "set-file",
        check: set_file,
        samples: || vec![include_str!("../cases/set-v1.json").into(), include_str!("../cases/set-v2.json").into()],
    },
    Reader {
        name: "result-code",
        check: codes,
        samples: || {
            vec![
                "Anna 22P0-8400-084G-Y3ZW\nBen\n22po 8400 084g y3zw, Cleo".into(),
                hand_in(),
                format!("Name;Code\nAnna;{}", hand_in()),
            ]
        },
    },
    Reader {
        name: "progress",
        check: progress,
        samples: || vec!["v1;short long!1".into(), "v1;2a;th+40 my-200 ri-6 ou+20".into()],
    },
    Reader { name: "lesson", check: lesson_file, samples: lesson_steps },
];

fn hand_in() -> String {
    HandIn { name: "Zoë".into(), correct: 1, total: 2, answers: vec![Some(true), Some(false)], ..HandIn::default() }
        .write()
}

fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains("%2")
}

fn inputs(wanted: fn(&str) -> bool) -> Vec<String> {
    let text = |line| serde_json::from_str::<Value>(line).unwrap()["text"].as_str().unwrap().to_string();
    let cases = include_str!("../cases/inputs.jsonl").lines().chain(include_str!("../cases/pasted.jsonl").lines());
    cases.map(text).filter(|text| wanted(text)).collect()
}

fn game_files() -> Vec<String> {
    games::split(include_str!("../cases/games.pgn")).unwrap().into_iter().map(|entry| entry.text).collect()
}

/// Each step as a lesson of its own, so that a change falls on every kind of line.
fn lesson_steps() -> Vec<String> {
    let files = std::fs::read_dir("static/lessons").unwrap().map(|file| file.unwrap().path());
    let texts = files.map(|path| std::fs::read_to_string(path).unwrap());
    let steps = |text: String| {
        let (head, steps) = text.split_once("\n\n").unwrap();
        steps.split("\n\n").map(|step| format!("{head}\n\n{step}")).collect::<Vec<_>>()
    };
    let mut all: Vec<_> = texts.flat_map(steps).collect();
    all.sort();
    all
}

fn assert_clear(error: &Error) -> bool {
    // However long the text, its message quotes only a little of it.
    assert!(
        !error.message.is_empty() && serde_json::to_string(error.message.lines()).unwrap().len() < 4000,
        "{error:?}"
    );
    false
}

/// A quarter of the texts are read under some other rule set. Whatever is read must read back.
fn position_or_game(text: &str) -> bool {
    let rules = rule_sets::ALL.get(text.len() % 52).map(|rules| rules.id.to_string());
    let source = Source { fen: Some(text.into()), pgn: None, rules, ..Source::default() };
    let reading = match report::whole_game(&source, 0) {
        Ok(reading) => reading,
        Err(error) => return assert_clear(&error),
    };
    let (game, rules) = (&reading.game, Some(reading.game.end().rules.id.into()));
    report::position(game, game.plies(), &reading.notes);
    retro::analyse(game.at(0)).iter().for_each(|finding| assert!(proof::steps(game.at(0), finding).len() <= 7));
    let pgn = Some(writer::movetext(&reading.tree)).filter(|moves| !moves.is_empty());
    let again =
        notation::read(&Source { fen: Some(fen::write(game.at(0))), pgn, rules, ..Source::default() }, 0).unwrap();
    assert_eq!(again.tree, reading.tree, "{text:?}");
    let whole = Source { pgn: Some(writer::pgn(&reading, &reading.tree)), ..Source::default() };
    assert_eq!(notation::read(&whole, 0).map(|again| again.tree).as_ref(), Ok(&reading.tree), "{text:?}");
    moments::all(game);
    true
}

fn game_file(text: &str) -> bool {
    _ = study::read(text).map_err(|error| assert!(!error.message.is_empty()));
    for entry in games::split(text).unwrap_or_default().iter().filter(|entry| entry.text != text.trim()) {
        position_or_game(&entry.text);
    }
    position_or_game(text)
}

fn link(text: &str) -> bool {
    set_link::unpack(text).map_err(|error| assert_clear(&error)).is_ok() | position_or_game(text)
}

fn set_file(text: &str) -> bool {
    let set = match Set::read(text) {
        Ok(set) => set,
        Err(error) => return assert_clear(&error),
    };
    assert_eq!(set_link::unpack(&set_link::pack(&set)).as_ref(), Ok(&set));
    assert!(set.cards(&Words::default()).take(3).all(|card| card.reveals().len() < 100));
    true
}

fn lesson_file(text: &str) -> bool {
    // Lessons are built in, so their reader takes only text that lasts.
    let lesson = Lesson::read("fuzzed", text.to_string().leak());
    let refusals = lesson.steps.iter().filter_map(|step| step.exercise().err());
    let faults: Vec<_> = refusals.chain(lesson.faults.iter().cloned()).collect();
    faults.iter().for_each(|fault| _ = assert_clear(fault));
    faults.is_empty()
}

fn codes(text: &str) -> bool {
    let class =
        Class::of(&KeptResults { pasted: text.into(), ..KeptResults::default() }, &Set::default(), &Words::default())
            .unwrap();
    assert!(class.pupils.iter().all(|pupil| pupil.result.correct <= pupil.result.total));
    let runs = |row: &str| row.trim_start_matches('"').trim_start().starts_with(['=', '+', '-', '@']);
    assert!(!class.csv("", &Words::default()).lines().any(runs), "{text:?}");
    !class.pupils.is_empty()
}

/// Holds one text under every key.
struct Stuck(String);

impl Storage for Stuck {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn load(&self, _: &str) -> Option<String> {
        Some(self.0.clone())
    }

    fn save(&self, _: &str, _: Option<&str>) -> bool {
        false
    }
}

fn progress(text: &str) -> bool {
    let body = text.strip_prefix("v1;").unwrap_or(text);
    let (steps, run) = (Steps::read(body), Run::read(body));
    assert_eq!(Steps::read(&steps.write()), steps);
    assert_eq!(run.as_ref().and_then(|run| Run::read(&run.write())), run);

    assert_eq!(RealGame::read(&RealGame::read(text).write()), RealGame::read(text));
    let stores = Stores { lasting: Rc::new(Stuck(text.into())), tab: Rc::new(Stuck(String::new())) };
    let mut course = Course::new(&stores);
    course.configure(Some("how-to-castle"));
    assert!(course.exercise.is_some());
    let mut quiz = Quiz::new(&stores, 0);
    quiz.configure(&QuizAttributes { count: Some("5".into()), ..Default::default() }, "");
    quiz.update(StudyAction::Next);
    assert!(ResultCode::read(&quiz.result_code().write()).0.is_ok());
    run.is_some() || course.index > 0
}
