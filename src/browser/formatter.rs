//! The browser's Fluent bundle, as a `Formatter`.

use crate::explain::{Error, Formatter, Message, Passage};
use js_sys::JSON;
use serde::Serialize;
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
///
/// It goes by way of JSON, since each string that crosses by itself costs as much as a whole text.
pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_json::to_string(value).ok().and_then(|json| JSON::parse(&json).ok()).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&error)
    }
}
