//! What tells one set, edition or question from another, whatever the words around it.

use super::{Item, Place, Set, Step, StepBoard, file};
use crate::quiz::hash;

impl Step {
    /// Until a step is first edited, its words stand for its id.
    pub fn lasting_id(&self) -> String {
        let words = || {
            format!(
                "{:x}",
                hash(&[&self.title, &self.text, &self.ask, &self.options.join("|")].map(String::as_str).join("|"))
            )
        };
        if self.id.is_empty() { words() } else { self.id.clone() }
    }
}

impl Item {
    /// What is asked. `options` stands for the answers of a multiple choice.
    fn asked(&self, options: fn(&[String]) -> String) -> String {
        match self {
            Item::Step(step) if step.is_question() => {
                let (Step { right, touch_move, acts, .. }, task) = (&**step, String::from(step.task.clone()));
                let game = step.board.as_ref().map(StepBoard::game_text).unwrap_or_default();
                format!("{game}|{task}|{}|{right}|{touch_move}|{acts};", options(&step.options))
            }
            Item::Quiz { topics, count, seed, is_easy } => {
                format!("{} {count} {seed}{}", topics.join(" "), if *is_easy { " easy" } else { "" })
            }
            Item::Lesson(topic) => topic.to_string(),
            _ => String::new(),
        }
    }
}

impl Set {
    /// Tells this set from others, in a hand-in.
    pub fn identity(&self) -> u32 {
        self.id.unwrap_or_else(|| file::digest(&self.write()))
    }

    fn all_asked(&self) -> Vec<String> {
        self.items.iter().map(|item| item.asked(|options| options.join("|"))).collect()
    }

    /// Those that a hand-in for the set as it is may carry. A released link states none.
    pub fn editions(&self) -> [u16; 2] {
        [self.edition_to_give(), self.edition()]
    }

    /// What a pupil's page puts in a hand-in. It changes whenever the questions or their answers do, but not with
    /// the text around them.
    pub fn edition(&self) -> u16 {
        self.origin.edition.unwrap_or_else(|| hash(&self.all_asked().concat()) as u16)
    }

    /// What a link states. It also changes with the order of questions that differ only in their words.
    pub fn edition_to_give(&self) -> u16 {
        let asked = self.all_asked();
        let has_twin = |own: &String| !own.is_empty() && asked.iter().filter(|other| *other == own).count() > 1;
        let twins = self.items.iter().zip(&asked).filter(|(_, own)| has_twin(own));
        let ids: String = twins.filter_map(|(item, _)| item.as_step().map(Step::lasting_id)).collect();
        self.origin.edition.unwrap_or_else(|| hash(&(asked.concat() + &ids)) as u16)
    }

    /// For each item, a key that goes with it when it is moved or reworded.
    pub fn part_keys(&self) -> Vec<String> {
        let mut seen = Vec::new();
        let key = |item: &Item| {
            let id = item.as_step().map(Step::lasting_id).unwrap_or_default();
            let own = hash(&(id + &item.asked(|options| options.len().to_string())));
            let twins = seen.iter().filter(|other| **other == own).count();
            seen.push(own);
            format!("{own:x}.{twins}")
        };
        self.items.iter().map(key).collect()
    }

    /// The same, for each of `questions()`.
    pub fn question_keys(&self) -> Vec<String> {
        let parts = self.part_keys();
        let key = |Place { item, card }| Some(format!("{}.{card}", parts.get(item)?));
        self.questions().into_iter().filter_map(key).collect()
    }
}
