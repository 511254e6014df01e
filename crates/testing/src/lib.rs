//! What the other crates' tests share. The data files are in tests/cases.

pub mod english;
pub mod matches;
pub mod readers;
pub mod wandering;

use castling_rules::chess::{Game, Position, Rules, Setup, Square};
use castling_rules::explain::{Error, Passage};
use castling_rules::notation::Source;
use fastrand::Rng;
use serde::Serialize;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

pub fn path(in_project: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(in_project)
}

/// Of every file in the folder.
pub fn text_of(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { text_of(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

pub fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn lines(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = file(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty(), "{name} is empty");
    cases
}

/// Shows ids and facts, as in `played(white, e4) to-move(black)`, so that no test of logic reads English.
fn fact_in_brief(fact: &Value) -> String {
    let list = |facts: Vec<&Value>| facts.into_iter().map(fact_in_brief).collect::<Vec<_>>().join(", ");
    match (fact, fact["id"].as_str(), fact["args"].as_array()) {
        (_, Some(id), Some(args)) if args.is_empty() => id.into(),
        (_, Some(id), Some(args)) => format!("{id}({})", list(args.iter().map(|pair| &pair[1]).collect())),
        (Value::Array(items), ..) => format!("[{}]", list(items.iter().collect())),
        (Value::String(text), ..) => text.clone(),
        (number, ..) => number.to_string(),
    }
}

/// As it reaches the page, with each passage in brief.
pub fn value(result: &impl Serialize) -> Value {
    in_brief(serde_json::to_value(result).unwrap())
}

fn in_brief(value: Value) -> Value {
    match value {
        _ if value.get("lines").is_some() => {
            let line = |line: &Value| line.as_array().unwrap().iter().map(fact_in_brief).collect::<Vec<_>>().join(" ");
            value["lines"].as_array().unwrap().iter().map(line).collect::<Vec<_>>().join("\n").into()
        }
        Value::Object(fields) => fields.into_iter().map(|(key, value)| (key, in_brief(value))).collect(),
        Value::Array(items) => items.into_iter().map(in_brief).collect(),
        _ => value,
    }
}

/// It fails unless English can say the same, with those facts.
pub fn brief(told: &(impl Into<Passage> + Clone)) -> String {
    let passage = told.clone().into();
    english::tell(&passage);
    value(&passage).as_str().unwrap().into()
}

pub fn sq(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// An empty argument stands for an absent one.
pub fn source(rules: &str, fen: &str, pgn: &str) -> Source {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_string());
    Source { fen: given(fen), pgn: given(pgn), rules: given(rules), ..Source::default() }
}

pub fn explain(rules: &str, fen: &str, pgn: &str) -> Result<Value, Error> {
    castling_reader::explain(&source(rules, fen, pgn), 0).map(|json| value(&json))
}

pub fn game(rules: &str, fen: &str, pgn: &str) -> Game {
    let reading =
        castling_reader::read(&source(rules, fen, pgn), 0).unwrap_or_else(|fault| panic!("{fen} {pgn}: {fault:?}"));
    assert_eq!(reading.stopped, None, "{fen} {pgn}");
    reading.game
}

pub fn start(rules: Rules, rng: &mut Rng) -> Position {
    let setup = if rules.shuffled { Setup::shuffled(rng.u32(0..960)).unwrap() } else { Setup::start(rules) };
    setup.check(rules).unwrap().0
}

/// Kings and rooks tend to stay at home, and special moves tend to be played, so that rights matter.
pub fn random_game(start: Position, plies: usize, rng: &mut Rng) -> Game {
    use castling_rules::chess::Role::{King, Rook};
    let mut game = Game::new(start);
    for _ in 0..plies {
        let position = game.end();
        let moves = position.legal_moves();
        let spares_rights = |mv: &_| {
            let role = castling_rules::chess::Move::step(mv).and_then(|step| position.board.role_at(step.from));
            mv.special().is_some() || !matches!(role, Some(King | Rook))
        };
        let Some(mv) =
            (0..3).filter_map(|_| rng.choice(&moves)).enumerate().find(|(i, mv)| *i == 2 || spares_rights(mv))
        else {
            break;
        };
        game.push(*mv.1);
    }
    game
}

/// Kings and rooks at home with their rights, and other men scattered. `None` if that is no position.
pub fn scattered(rules: Rules, rng: &mut Rng) -> Option<Position> {
    let mut setup = if rules.shuffled { Setup::shuffled(rng.u32(0..960)).unwrap() } else { Setup::start(rules) };
    setup.letters.retain(|(_, letter)| "KkRr".contains(*letter) || "Pp".contains(*letter) && rng.u8(0..4) == 0);
    for _ in 0..rng.usize(0..8) {
        let square = Square::new(rng.i8(0..rules.size.files), rng.i8(0..rules.size.ranks));
        let letter = rules.army[rng.usize(1..rules.army.len())].0;
        if setup.letters.iter().all(|(taken, _)| *taken != square) {
            setup.letters.push((square, if rng.bool() { letter } else { letter.to_ascii_lowercase() }));
        }
    }
    setup.turn = castling_rules::chess::Color::from_white(rng.bool());
    setup.check(rules).ok().map(|(position, _)| position)
}
