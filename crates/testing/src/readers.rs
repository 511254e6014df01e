//! What must hold for any text given to each reader. tests/fuzz and mangled.rs both drive these.

use castling_models::Model;
use castling_models::board::{Narrator, Wanted};
use castling_models::check::{CheckPage, Stage};
use castling_models::classroom::authoring::study;
use castling_models::classroom::hand_in::HandIn;
use castling_models::classroom::playing::Player;
use castling_models::classroom::results::{Class, KeptResults};
use castling_models::classroom::set::link as set_link;
use castling_models::classroom::{Item, Set};
use castling_models::course::lesson::Lesson;
use castling_models::course::real_game::RealGame;
use castling_models::course::{Course, StudyAction};
use castling_models::pupil::Pupil;
use castling_models::quiz::result_code::ResultCode;
use castling_models::quiz::{Quiz, QuizAttributes};
use castling_models::storage::{Memory, Stores};
use castling_reader::games;
use castling_rules::chess::{Square, rule_sets};
use castling_rules::explain::{Error, Words, moments, report};
use castling_rules::notation::{self, Fault, MoveFault, Reading, Source, fen, writer};
use castling_think::proof;
use castling_think::retro;
use serde_json::Value;
use std::rc::Rc;

pub struct Reader {
    pub name: &'static str,
    /// Tells whether the text was accepted.
    pub check: fn(&str) -> bool,
    pub samples: fn() -> Vec<String>,
}

pub const READERS: [Reader; 10] = [
    Reader { name: "fen", check: position_or_game, samples: || inputs(|text| text.contains('/') && !is_link(text)) },
    Reader { name: "pgn", check: game_file, samples: || [inputs(|text| text.contains("1.")), game_files()].concat() },
    Reader {
        name: "link",
        check: link,
        samples: || [inputs(is_link), vec![include_str!("../../../tests/cases/set-v1.link").into()]].concat(),
    },
    Reader {
        name: "set-file",
        check: set_file,
        samples: || {
            vec![
                include_str!("../../../tests/cases/set-v1.json").into(),
                include_str!("../../../tests/cases/set-v2.json").into(),
            ]
        },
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
        samples: || {
            vec![
                "v1;short long!1".into(),
                "v1;2a;th+40 my-200 ri-6 ou+20".into(),
                "v1;1;1/1.:+:0 -;own".into(),
                crate::file("pupil-v1.txt"),
            ]
        },
    },
    Reader { name: "lesson", check: lesson_file, samples: lesson_steps },
    Reader { name: "typed", check: position_or_game, samples: || fields("typed.jsonl", "text") },
    Reader { name: "check-link", check: check_link, samples: check_links },
    Reader { name: "move", check: typed_move, samples: typed_moves },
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
    let cases = include_str!("../../../tests/cases/inputs.jsonl")
        .lines()
        .chain(include_str!("../../../tests/cases/pasted.jsonl").lines());
    cases.map(text).filter(|text| wanted(text)).collect()
}

fn fields(file: &str, name: &str) -> Vec<String> {
    crate::lines(file).iter().map(|case| case[name].as_str().unwrap().into()).collect()
}

fn check_links() -> Vec<String> {
    let more = [
        "pieces-at=r3k2r/8/8/8/8/8/8/R3K2R&side=black&king-moved=false",
        "interview=nny&side=white&wing=queenside",
        "pgn=1.e4+e5+2.Nf3+Nf6+3.Be2+Be7&story=white&touch-move=fide&touched=[{\"Touch\":\"h1\"}]&as-free=K+-",
        "pgn=1.e4&touch-move=uscf&made=[{\"Place\":{\"from\":\"e2\",\"to\":\"e4\"}}]&look=kingside+g8+f8&editing=",
    ];
    [fields("released/check-links.jsonl", "fragment"), more.map(String::from).into()].concat()
}

/// Whatever opens can be shown, and gives a link again.
fn check_link(text: &str) -> bool {
    let page = CheckPage::new(&Stores::both(Rc::new(Memory::default())), "en".into(), 0, text);
    let _ = (page.story(), page.board.showing(), page.fen(), page.pgn());
    match &page.stage {
        Stage::Lone(lone) => _ = (lone.scene(), lone.questions(), lone.vouched_fen()),
        Stage::Interview(interview) => _ = interview.page(),
        _ => {}
    }
    page.link().is_some()
}

fn typed_moves() -> Vec<String> {
    let boards =
        ["standard|0|e6 c4 |r3k2r/1P6/8/8/2b5/5N2/8/R3K2R w KQkq - 0 1", "chess960|2||1k6/8/8/8/8/8/8/RK5R w AH - 0 1"];
    boards
        .iter()
        .flat_map(|board| ["O-O-O", "oo", "b8=N", "Sd4", "f1 g1"].map(|typed| format!("{board}\n{typed}")))
        .collect()
}

/// A board as its view describes it, and on the next line what is typed into its field or pressed on it.
fn typed_move(text: &str) -> bool {
    let Some((Some(narrator), typed)) = text.split_once('\n').map(|(board, typed)| (Narrator::read(board), typed))
    else {
        return false;
    };
    for key in typed.chars().take(4).chain("smMal".chars()) {
        _ = (narrator.tell(key, Square::new(4, 0)), narrator.jump(key, Square::new(4, 0)));
    }
    let answers = [("en", Wanted::Move), ("de", Wanted::Move), ("ru", Wanted::Squares)]
        .map(|(language, wanted)| narrator.taps(typed, language, wanted));
    assert!(answers.iter().all(|answer| answer.as_ref().err().is_none_or(|why| !why.is_empty())));
    answers.iter().any(Result::is_ok)
}

fn game_files() -> Vec<String> {
    games::split(include_str!("../../../tests/cases/games.pgn")).unwrap().into_iter().map(|entry| entry.text).collect()
}

/// Each step as a lesson of its own, so that a change falls on every kind of line.
fn lesson_steps() -> Vec<String> {
    let files = std::fs::read_dir(crate::path("static/lessons")).unwrap().map(|file| file.unwrap().path());
    let texts = files.map(|path| std::fs::read_to_string(path).unwrap());
    let steps = |text: String| {
        let steps = serde_json::from_str::<Value>(&text).unwrap()["steps"].as_array().unwrap().clone();
        steps.into_iter().map(|step| serde_json::json!({ "part": "rule", "order": 1, "steps": [step] }).to_string())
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
    assert_grammars_agree(&source);
    let reading = match castling_reader::whole_game(&source, 0) {
        Ok(reading) => reading,
        Err(error) => return assert_clear(&error),
    };
    let (game, rules) = (&reading.game, Some(reading.game.end().rules.id.into()));
    report::position(game, game.plies(), &reading.notes);
    retro::analyse(game.at(0)).iter().for_each(|finding| assert!(proof::steps(game.at(0), finding).len() <= 7));
    let pgn = Some(writer::movetext(&reading.tree)).filter(|moves| !moves.is_empty());
    let again =
        castling_reader::read(&Source { fen: Some(fen::write(game.at(0))), pgn, rules, ..Source::default() }, 0)
            .unwrap();
    assert_eq!(again.tree, reading.tree, "{text:?}");
    let whole = Source { pgn: Some(writer::pgn(&reading, &reading.tree)), ..Source::default() };
    assert_eq!(castling_reader::read(&whole, 0).map(|again| again.tree).as_ref(), Ok(&reading.tree), "{text:?}");
    moments::all(game);
    true
}

/// An element gets the same game from the exact parser, or through the reader's service, as the reader itself has.
pub fn assert_grammars_agree(source: &Source) {
    let shown =
        |it: Reading| (it.tree, it.header, it.stopped.map(|fault| Error::of(&fault, Some(&it.game))), it.unread);
    let outcome = |reading: Result<Reading, Fault>| reading.map(shown).map_err(|fault| Error::of(&fault, None).code);
    let wanted = outcome(castling_reader::read(source, 0));
    assert_eq!(outcome(castling_reader::transcribe(source, 0).reading(None)), wanted, "{source:?}");
    let exact = notation::read(source, 0);
    if let Ok(Reading { stopped: None | Some(Fault::Move { why: MoveFault::Refused(_), .. }), .. }) = exact {
        assert_eq!(outcome(exact), wanted, "{source:?}");
    }
}

fn game_file(text: &str) -> bool {
    _ = study::read(text).map_err(|error| assert!(!error.message.is_empty()));
    for entry in games::split(text).unwrap_or_default().iter().filter(|entry| entry.text != text.trim()) {
        position_or_game(&entry.text);
    }
    position_or_game(text)
}

fn link(text: &str) -> bool {
    set_link::unpack(text, &Words::default())
        .and_then(|json| Set::read(&json))
        .map_err(|error| assert_clear(&error))
        .is_ok()
        | position_or_game(text)
}

fn set_file(text: &str) -> bool {
    let set = match Set::read(text) {
        Ok(set) => set,
        Err(error) => return assert_clear(&error),
    };
    assert_eq!(
        set_link::unpack(&set_link::pack(&set, &Words::default()), &Words::default())
            .and_then(|json| Set::read(&json))
            .as_ref(),
        Ok(&set)
    );
    assert!(set.cards(&Words::default()).take(3).all(|card| card.reveals().len() < 100));
    true
}

fn lesson_file(text: &str) -> bool {
    let lesson = Lesson::read("fuzzed", text);
    let refusals = lesson.steps.iter().filter_map(|step| step.exercise_in_lesson().err());
    let faults: Vec<_> = refusals.chain(lesson.fault.clone()).collect();
    faults.iter().for_each(|fault| _ = assert_clear(fault));
    faults.is_empty()
}

fn codes(text: &str) -> bool {
    let class =
        Class::of(&KeptResults { pasted: text.into(), ..KeptResults::default() }, &Set::default(), &Words::default())
            .unwrap();
    assert!(class.pupils.iter().all(|pupil| pupil.result.correct <= pupil.result.total));
    let runs = |row: &str| row.trim_start_matches('"').trim_start().starts_with(['=', '+', '-', '@']);
    assert!(!class.csv(&Set::default(), &Words::default(), false).lines().any(runs), "{text:?}");
    !class.pupils.is_empty()
}

fn progress(text: &str) -> bool {
    assert_eq!(RealGame::read(&RealGame::read(text).write()), RealGame::read(text));
    let stores = Stores::both(Rc::new(Memory::default()));
    let set = Set { id: Some(1), items: vec![Item::Lesson("myths")], ..Set::default() };
    let bookmark = format!("set:{:x}", castling_models::classroom::set::file::digest(&set.write()));
    let keys = if text.contains('{') { vec!["pupil:0"] } else { vec!["lesson:how-to-castle", "quiz:1", &bookmark] };
    keys.iter().for_each(|key| _ = stores.lasting.save(key, Some(text)));
    let record = Pupil::from(&stores).record();
    assert!(Player::new(set, stores.clone(), String::new(), 0).hand_in().correct < 10);
    let mut course = Course::new(&stores);
    course.configure(Some("how-to-castle"));
    assert!(course.exercise.is_some());
    let mut quiz = Quiz::new(&stores, 0);
    quiz.configure(&QuizAttributes { count: Some("5".into()), ..Default::default() }, "");
    quiz.update(StudyAction::Next);
    assert!(ResultCode::read(&quiz.result_code().write()).0.is_ok());
    !record.is_blank()
}
