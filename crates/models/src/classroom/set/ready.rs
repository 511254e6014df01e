//! A link or an exported page names the built-in steps and titles of a set, and the pupil's page words them. docs/formats.md has the keys.

use super::file::{MAX_ITEMS, digest};
use super::{Set, Step};
use crate::classroom::authoring::plans::{self, PLANS};
use crate::course::lesson;
use castling_rules::explain::Words;
use serde_json::{Map, Value};

const STEP: &str = "ready";
const TITLE: &str = "ready-title";

/// The set's file, with a name in place of whatever the teacher has left as it came.
pub fn shorten(set: &Set, words: &Words) -> String {
    let of_plans: Vec<_> = PLANS.iter().flat_map(|plan| plan.slide_names()).collect();
    let of_plans: Vec<_> = of_plans.into_iter().map(|name| (plans::step(&name, words), name)).collect();
    let name_of = |step: &Step| {
        // Steps that the released plans gave have no id.
        let is_unchanged = |own: &Step| *own == *step || Step { id: String::new(), ..own.clone() } == *step;
        let in_plan =
            of_plans.iter().find(|(own, _)| own.as_ref().is_some_and(is_unchanged)).map(|(_, name)| name.clone());
        let is_same =
            |own: &&Step| own.board == step.board && own.task == step.task && is_unchanged(&own.in_words(words));
        let mut in_lessons = lesson::every().iter().flat_map(|lesson| &lesson.steps);
        in_plan.or_else(|| in_lessons.find(is_same).map(|own| format!("{}/{}", own.lesson, own.id)))
    };
    let mut file: Map<String, Value> = serde_json::from_str(&set.write()).unwrap_or_default();
    let written = file.get_mut("items").and_then(Value::as_array_mut).into_iter().flatten();
    for (json, name) in written.zip(set.items.iter().map(|item| item.as_step().and_then(name_of))) {
        if let Some(name) = name {
            *json = Map::from_iter([(STEP.to_string(), name.into())]).into();
        }
    }
    if let Some((name, _)) = plans::titles(words).find(|(_, title)| *title == set.title) {
        file.remove("title");
        file.insert(TITLE.into(), name.into());
    }
    // Both would otherwise follow from the words, and so from the pupil's language.
    file.insert("id".into(), set.identity().into());
    file.insert("edition".into(), set.edition_to_give().into());
    // Pupils may have work stored under it, from a link that held the plain file.
    file.insert("digest".into(), digest(&Set { class: Vec::new(), ..set.clone() }.write()).into());
    Value::from(file).to_string()
}

/// Any other text comes back as it is.
pub fn spell_out(json: String, words: &Words) -> String {
    let file = json.contains(&format!("\"{STEP}")).then(|| serde_json::from_str::<Map<String, Value>>(&json).ok());
    let Some(mut file) = file.flatten().filter(|file| file.contains_key("edition")) else { return json };
    for item in file.get_mut("items").and_then(Value::as_array_mut).into_iter().flatten().take(MAX_ITEMS) {
        if let Some(step) = item.get(STEP).and_then(Value::as_str).and_then(|name| plans::step(name, words)) {
            *item = super::file::step_json(&step);
        }
    }
    let named = file.remove(TITLE);
    if let Some((_, title)) = plans::titles(words).find(|(name, _)| named.as_ref().is_some_and(|it| it == name)) {
        file.insert("title".into(), title.into());
    }
    Value::from(file).to_string()
}

impl Set {
    /// With its built-in steps and title in other words.
    pub fn translated(&self, from: &Words, to: &Words) -> Self {
        Self::read(&spell_out(shorten(self, from), to)).unwrap_or_else(|_| self.clone())
    }
}
