//! `TeacherExports` in static/engine/teacher.ts.

use crate::chess::rule_sets;
use crate::coach::course::lesson::{self, Lesson};
use crate::coach::teacher::class::Class;
use crate::coach::teacher::set::Set;
use crate::coach::teacher::set_link;
use crate::coach::{Error, Json, object, text};
use crate::notation::games;
use crate::web::shell::answer;
use wasm_bindgen::prelude::*;

/// What there is to choose from.
#[wasm_bindgen]
pub fn choices() -> String {
    let lesson = |lesson: &Lesson| object! { "topic": lesson.topic, "title": lesson.about("title"), "part": lesson.about("part") };
    let rules = rule_sets::ALL.iter().map(|rules| object! { "id": rules.id, "name": text::card(rules).name });
    object! { "lessons": Json::list(lesson::ALL.iter().map(lesson)), "rules": Json::list(rules) }.to_string()
}

#[wasm_bindgen(js_name = readSet)]
pub fn read_set(json: &str) -> Result<String, String> {
    answer(Set::read(json).map(|set| set.json()))
}

#[wasm_bindgen(js_name = packSet)]
pub fn pack_set(json: &str) -> Result<String, String> {
    answer(Set::read(json).map(|set| set_link::pack(&set).into()))
}

#[wasm_bindgen(js_name = unpackSet)]
pub fn unpack_set(packed: &str) -> Result<String, String> {
    answer(set_link::unpack(packed).map(|set| set.json()))
}

#[wasm_bindgen(js_name = splitGames)]
pub fn split_games(text: &str) -> Result<String, String> {
    let entries = games::split(text).map_err(|fault| Error::of(&fault, None));
    answer(entries.map(|entries| Json::list(entries.into_iter().map(|e| object! { "title": e.title, "text": e.text }))))
}

#[wasm_bindgen(js_name = readClass)]
pub fn read_class(pasted: &str) -> Result<String, String> {
    answer(Class::read(pasted).map(|class| class.json()))
}
