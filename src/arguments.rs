//! What a script passes to the module's functions. It may be anything, so each part is checked.

use castling_reader::keys;
use castling_rules::explain::incident::HandAction;
use castling_rules::explain::{Error, Passage, facts, message};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An answer, with notes on the keys that were ignored.
#[derive(Serialize)]
pub struct Noted<T> {
    #[serde(flatten)]
    pub answer: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Passage>,
}

pub fn stray_keys(object: &JsValue, known: &[&str]) -> Result<Vec<Passage>, Error> {
    let keys = Object::keys(object.unchecked_ref::<Object>()).into_iter().filter_map(|key| key.as_string());
    let given = keys.map(|key| (field(object, &key), key)).filter(|(value, _)| !value.is_null_or_undefined());
    keys::check(&given.map(|(value, key)| (key, value.as_string())).collect::<Vec<_>>(), known)
}

pub fn hand_actions(incident: &JsValue) -> Result<Vec<HandAction>, Error> {
    let actions: Array =
        (field(incident, "actions").dyn_into()).map_err(|_| Error::new("bad-value", message!("actions-not-list")))?;
    Ok(actions.iter().map(hand_action).collect())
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

pub fn text_fields<const N: usize>(object: &JsValue, names: [&str; N]) -> Result<[Option<String>; N], Error> {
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
