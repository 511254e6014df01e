//! The browser's Fluent bundle, as a `Formatter`, and the way in which values reach the page.
//!
//! A value crosses as one JSON text, since each string that crosses by itself costs nearly as much.

use castling_rules::explain::{Error, Formatter, Message, Passage};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Language` in static/browser/language.ts.
    #[derive(Clone)]
    pub type Language;
    #[wasm_bindgen(method)]
    fn say(this: &Language, message_or_lines: &str, is_aloud: bool) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;
}

impl Formatter for Language {
    fn format(&self, message: &Message) -> Option<String> {
        self.say(&json(message), false)
    }

    fn format_passage(&self, passage: &Passage) -> String {
        self.say(&json(&passage.lines()), false).unwrap_or_default()
    }

    fn format_aloud(&self, passage: &Passage) -> String {
        self.say(&json(&passage.lines()), true).unwrap_or_default()
    }

    fn language(&self) -> String {
        self.tag()
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// What an export returns, or else throws. `Language.read` puts its passages into words.
pub fn outcome(outcome: Result<impl Serialize, Error>) -> Result<String, String> {
    outcome.map(|value| json(&value)).map_err(|error| json(&error))
}

/// For another wasm. Reading it takes far less code than reading JSON.
pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}
