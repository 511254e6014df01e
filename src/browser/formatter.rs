//! The browser's Fluent bundle, as a `Formatter`.

use crate::explain::{Error, Formatter, Message, Passage};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `Language` in static/browser/language.ts.
    #[derive(Clone)]
    pub type Language;
    #[wasm_bindgen(method, js_name = format)]
    fn format_js(this: &Language, message: JsValue) -> Option<String>;
    #[wasm_bindgen(method, js_name = formatPassage)]
    fn format_passage_js(this: &Language, passage: JsValue) -> String;
}

impl Formatter for Language {
    fn format(&self, message: &Message) -> Option<String> {
        self.format_js(to_js(message))
    }

    fn format_passage(&self, passage: &Passage) -> String {
        self.format_passage_js(to_js(passage))
    }
}

/// Any passage in the value is still a value. `Language.worded` turns those into text.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new().serialize_missing_as_null(true)).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error)
    }
}
