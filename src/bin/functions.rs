//! `explain()`, `arbitrate()`, `retro()` and `diagram()`.

#![no_main]

use castling_lab::arguments::{Noted, hand_actions, stray_keys, text_fields};
use castling_lab::board::picture;
use castling_lab::browser::formatter::{Language, json, outcome};
use castling_models::figure::{Figure, FigureShowing, Line};
use castling_rules::explain::{Passage, Words, incident};
use castling_rules::notation::Source;
use castling_think::pace::Job;
use castling_think::{proof, retro};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn explain(source: JsValue, language: String, seed: u32) -> Result<String, String> {
    const KEYS: [&str; 4] = ["fen", "pgn", "rules", "letters"];
    outcome(text_fields(&source, KEYS).and_then(|[fen, pgn, rules, letters]| {
        let notes = stray_keys(&source, &KEYS)?;
        let source = Source { fen, pgn, rules, letters, language: Some(language), grant: None };
        let mut report = castling_reader::explain(&source, seed)?;
        report.notes.extend(notes);
        Ok(report)
    }))
}

#[wasm_bindgen]
pub fn arbitrate(given: JsValue) -> Result<String, String> {
    outcome(text_fields(&given, ["fen", "rules", "touchMove", "timeControl"]).and_then(|[fen, rules, code, time]| {
        let (notes, actions) =
            (stray_keys(&given, &["fen", "rules", "touchMove", "timeControl", "actions"])?, hand_actions(&given)?);
        let reading = castling_reader::whole_game(&Source { fen, rules, ..Source::default() }, 0)?;
        Ok(Noted {
            answer: incident::arbitrate(reading.game.end(), &code.unwrap_or_default(), time.as_deref(), &actions)?,
            notes,
        })
    }))
}

/// `retro()` works in slices, so that it never holds the page.
#[wasm_bindgen]
pub struct Retro(Job<'static, Vec<u8>>);

#[wasm_bindgen]
impl Retro {
    pub fn of(problem: JsValue) -> Result<Self, String> {
        let asked = text_fields(&problem, ["fen", "rules"]).and_then(|[fen, rules]| {
            let notes = stray_keys(&problem, &["fen", "rules"])?;
            let position =
                castling_reader::whole_game(&Source { fen, rules, ..Source::default() }, 0)?.game.end().clone();
            proof::check_rules(&position).map(|()| (notes, position))
        });
        let (notes, position) = asked.map_err(|error| json(&error))?;
        Ok(Self(Job::new(async move {
            let answer = proof::report(&position, &retro::investigate(position.clone()).await);
            json(&Noted { answer, notes }).into_bytes()
        })))
    }

    /// One step of the work. At last it gives the answer.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        self.0.step()
    }
}

#[derive(Serialize)]
struct Diagram {
    svg: String,
    fen: Option<String>,
    sentence: Passage,
}

/// A figure as it stands before it is touched. Without `castle` it gives no verdict.
#[wasm_bindgen]
pub fn diagram(given: JsValue, language: Language, seed: u32) -> Result<String, String> {
    const KEYS: [&str; 8] = ["fen", "pgn", "rules", "letters", "orientation", "castle", "marks", "ranks"];
    outcome(text_fields(&given, KEYS).and_then(|[fen, pgn, rules, letters, orientation, castle, marks, ranks]| {
        stray_keys(&given, &KEYS)?;
        let source = Source { fen, pgn, rules, letters, language: Some(language.tag()), grant: None };
        if castle.is_none() {
            castling_reader::whole_game(&source, seed)?;
        }
        let attribute = |name: &str| match name {
            "orientation" => orientation.clone().filter(|side| side.trim().eq_ignore_ascii_case("black")),
            "hints" => castle.is_none().then(|| "off".into()),
            "castle" => castle.clone(),
            "marks" => marks.clone(),
            "ranks" => ranks.clone(),
            _ => None,
        };
        let mut figure = Figure::default();
        figure.configure(&attribute, false, seed);
        figure.take_line(Line::read(&source, seed, &Words::new(language)));
        figure.errors.first().cloned().map_or(Ok(()), Err)?;
        let FigureShowing { scene, status, outlook } = figure.showing();
        Ok(Diagram { svg: picture(&scene), fen: figure.fen(), sentence: outlook.map(|_| status.text).into() })
    }))
}
