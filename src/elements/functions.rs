//! The module's functions. A script may pass anything, so each argument is checked.

use crate::browser::formatter::{Language, answer};
use crate::explain::incident::{self, HandAction};
use crate::explain::{Error, Passage, Ruling, Words, facts, keys, message, proof, report};
use crate::notation::Source;
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const SOURCE: [&str; 4] = ["fen", "pgn", "rules", "letters"];

#[wasm_bindgen]
pub fn explain(language: Language, source: JsValue, seed: u32) -> Result<JsValue, JsValue> {
    let words = Words::new(language);
    let explain = || {
        let [fen, pgn, rules, letters] = text_fields(&source, SOURCE)?;
        let notes = stray_keys(&source, &SOURCE)?;
        let mut report = report::explain(&Source { fen, pgn, rules, letters, language: Some(words.language()) }, seed)?;
        report.notes.extend(notes);
        Ok(report)
    };
    answer(&words, explain())
}

/// One call of `retro()`.
#[cfg(feature = "extras")]
#[wasm_bindgen]
pub struct Inquest {
    words: Words,
    asked: Result<Noted<crate::chess::Position>, Error>,
    casebook: crate::think::retro::Casebook,
}

#[cfg(feature = "extras")]
#[wasm_bindgen]
impl Inquest {
    #[wasm_bindgen(constructor)]
    pub fn new(language: Language, problem: JsValue) -> Self {
        let read = || {
            let [fen, rules] = text_fields(&problem, ["fen", "rules"])?;
            let notes = stray_keys(&problem, &["fen", "rules"])?;
            Ok(Noted { answer: proof::diagram(&Source { fen, rules, ..Source::default() })?, notes })
        };
        Self { words: Words::new(language), asked: read(), casebook: Default::default() }
    }

    /// Works for one slice. Gives `undefined` until it has the answer.
    pub fn advance(&self) -> Result<JsValue, JsValue> {
        self.casebook.work();
        let Noted { answer: diagram, notes } = match &self.asked {
            Ok(asked) => asked,
            Err(error) => return Err(crate::browser::formatter::to_js(&self.words, error)),
        };
        let Some(findings) = self.casebook.findings(diagram) else { return Ok(JsValue::UNDEFINED) };
        answer(&self.words, Ok(Noted { answer: proof::report(diagram, &findings), notes: notes.clone() }))
    }
}

#[cfg(feature = "extras")]
#[wasm_bindgen]
pub fn arbitrate(language: Language, incident: JsValue) -> Result<JsValue, JsValue> {
    let arbitrate = || {
        let notes = if incident.is_object() {
            stray_keys(&incident, &["fen", "rules", "touchMove", "actions"])?
        } else {
            Vec::new()
        };
        Ok(Noted { answer: rule_on(&incident)?, notes })
    };
    answer(&Words::new(language), arbitrate())
}

/// For `diagram()`: each rank from the top, with the symbol of each square's man.
#[cfg(feature = "extras")]
#[wasm_bindgen(js_name = menOf)]
pub fn men_of(language: Language, fen: String, rules: String) -> Result<JsValue, JsValue> {
    use crate::chess::Square;
    let ranks =
        report::whole_game(&Source { fen: Some(fen), rules: Some(rules), ..Source::default() }, 0).map(|read| {
            let board = &read.game.end().board;
            let rank = |rank| {
                (0..board.size.files)
                    .map(|file| board.get(Square::new(file, rank)).map(crate::board::view::art))
                    .collect()
            };
            (0..board.size.ranks).rev().map(rank).collect::<Vec<Vec<_>>>()
        });
    answer(&Words::new(language), ranks)
}

#[derive(Serialize)]
struct Noted<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Passage>,
}

fn stray_keys(object: &JsValue, known: &[&str]) -> Result<Vec<Passage>, Error> {
    let keys = Object::keys(object.unchecked_ref::<Object>()).into_iter().filter_map(|key| key.as_string());
    let given = keys.map(|key| (field(object, &key), key)).filter(|(value, _)| !value.is_null_or_undefined());
    keys::check(&given.map(|(value, key)| (key, value.as_string())).collect::<Vec<_>>(), known)
}

fn rule_on(incident: &JsValue) -> Result<Ruling, Error> {
    let [fen, rules, code] = text_fields(incident, ["fen", "rules", "touchMove"])?;
    let actions: Array =
        (field(incident, "actions").dyn_into()).map_err(|_| Error::new("bad-value", message!("actions-not-list")))?;
    let actions: Vec<_> = actions.iter().map(hand_action).collect();
    incident::arbitrate(&Source { fen, pgn: None, rules, ..Source::default() }, &code.unwrap_or_default(), &actions)
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn text(name: &str, value: JsValue) -> Result<Option<String>, Error> {
    if value.is_null_or_undefined() || value.is_string() {
        return Ok(value.as_string());
    }
    let kind = value.js_typeof().as_string().unwrap_or_default();
    Err(Error::new("bad-value", message!("argument-not-text", name, kind)))
}

fn text_fields<const N: usize>(object: &JsValue, names: [&str; N]) -> Result<[Option<String>; N], Error> {
    if !object.is_object() {
        return Err(Error::new("bad-value", message!("argument-not-object", names = facts::list(names))));
    }
    let mut values = [const { None }; N];
    for (value, name) in values.iter_mut().zip(names) {
        *value = text(name, field(object, name))?;
    }
    Ok(values)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

/// `{ place: ["e1", "g1"] }`. Anything else gives an action that the arbiter will refuse.
fn hand_action(action: JsValue) -> HandAction {
    let entries = if action.is_object() { Object::entries(action.unchecked_ref()) } else { Array::new() };
    let mut parts = entries.flat(2).into_iter().map(|part| as_text(&part));
    HandAction { kind: parts.next().unwrap_or_default(), values: parts.collect() }
}
