//! The results of one set, as they are kept beside it. docs/formats.md describes the text.

use super::class_list::ClassList;
use super::{Mark, Marks};
use crate::classroom::Set;
use crate::storage::{Slot, Storage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum ResultsAction {
    Paste(String),
    /// One more line of the pasted text, unless it is there.
    Add(String),
    ClassList(String),
    /// Each of these pupils' answers to each of the questions with these keys. `None` rubs them out.
    Mark {
        questions: Vec<String>,
        names: Vec<String>,
        mark: Option<Mark>,
    },
    /// One more raised hand. `None` rubs out the question's count.
    Hand(String, Option<Mark>),
    /// By the key of an entry.
    Rename(String, String),
    /// Brings back what was pasted over, or cut out.
    Undo,
    Delete,
}

/// What the teacher gave. The tables are made from it.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct KeptResults {
    pub pasted: String,
    /// One name to a line.
    pub class_list: String,
    pub renamed: BTreeMap<String, String>,
    /// By the key of a question.
    pub marks: BTreeMap<String, Marks>,
    /// The keys of the questions of each edition that was given out. Its hand-ins have their answers in that order.
    pub editions: BTreeMap<u16, Vec<String>>,
    #[serde(skip)]
    pub losses: Vec<Loss>,
}

/// An edit that took text out of the pasted text, or else out of the class list.
#[derive(Clone, PartialEq, Debug)]
pub struct Loss {
    is_pasted: bool,
    before: String,
    after: String,
}

/// Whether more is gone from the text than one key takes away.
fn has_lost(before: &str, after: &str) -> bool {
    let same_start = before.chars().zip(after.chars()).take_while(|(one, other)| one == other).count();
    let same_end = before.chars().rev().zip(after.chars().rev()).take_while(|(one, other)| one == other).count();
    before.chars().count() > (same_start + same_end).min(after.chars().count()) + 1
}

impl KeptResults {
    pub fn slot(storage: &Rc<dyn Storage>, shelf: u32) -> Slot {
        Slot::new(storage, format!("teacher-results:{shelf}"))
    }

    pub fn load(slot: &Slot) -> Self {
        serde_json::from_str(&slot.read()).unwrap_or_default()
    }

    /// Takes in another tab's change, which Undo must not write over.
    pub fn reload(&mut self, slot: &Slot) {
        let stored = Self::load(slot);
        if stored != (Self { losses: Vec::new(), ..self.clone() }) {
            *self = stored;
        }
    }

    /// A class list is none.
    pub fn has_results(&self) -> bool {
        !self.pasted.is_empty() || !self.marks.is_empty()
    }

    pub fn listed(&self) -> Vec<String> {
        ClassList::read(&self.class_list).unwrap_or_default().names()
    }

    /// Tells whether that was news.
    pub fn note_edition(&mut self, set: &Set) -> bool {
        let before = self.editions.len();
        for edition in set.editions().into_iter().filter(|_| !set.items.is_empty()) {
            self.editions.entry(edition).or_insert_with(|| set.question_keys());
        }
        self.editions.len() > before
    }

    /// Adds whatever is not here yet.
    pub fn absorb(&mut self, Self { pasted, class_list, mut renamed, marks, mut editions, .. }: Self) {
        // A name may stand on the line above its code, so the lines stay together.
        let common = self.pasted.lines().zip(pasted.lines()).take_while(|(own, other)| own == other).count();
        self.add(&pasted.lines().skip(common).collect::<Vec<_>>().join("\n"));
        if self.class_list.is_empty() {
            self.class_list = class_list;
        }
        renamed.append(&mut self.renamed);
        editions.append(&mut self.editions);
        (self.renamed, self.editions) = (renamed, editions);
        marks.into_iter().for_each(|(question, marks)| self.marks.entry(question).or_default().absorb(marks));
    }

    fn add(&mut self, lines: &str) {
        if !self.pasted.replace("\r\n", "\n").contains(lines) {
            let gap = if self.pasted.is_empty() || self.pasted.ends_with('\n') { "" } else { "\n" };
            self.pasted.extend([gap, lines]);
        }
    }

    fn mark(&mut self, question: String, names: &[String], mark: Option<Mark>) {
        let marked = &mut self.marks.entry(question).or_default().by_name;
        marked.retain(|name, _| !names.contains(name));
        marked.extend(names.iter().filter_map(|name| Some((name.clone(), mark?))));
    }

    pub fn save(&self, slot: &Slot) {
        let json = serde_json::to_string(self)
            .ok()
            .filter(|_| self.has_results() || !self.class_list.is_empty() || !self.editions.is_empty());
        slot.write(json.as_deref());
    }

    fn text(&mut self, is_pasted: bool) -> &mut String {
        if is_pasted { &mut self.pasted } else { &mut self.class_list }
    }

    fn edit(&mut self, is_pasted: bool, after: String) {
        let before = std::mem::replace(self.text(is_pasted), after.clone());
        if has_lost(&before, &after) {
            self.losses.push(Loss { is_pasted, before, after });
        }
    }

    /// Lines that were added since the loss stay.
    fn undo(&mut self) {
        let Some(Loss { is_pasted, before, after }) = self.losses.pop() else { return };
        let text = self.text(is_pasted);
        let is_added = |line: &&str| !after.lines().chain(before.lines()).any(|known| known.starts_with(line));
        *text = std::iter::once(before.as_str()).chain(text.lines().filter(is_added)).collect::<Vec<_>>().join("\n");
    }

    pub fn update(&mut self, action: ResultsAction, slot: &Slot) {
        match action {
            ResultsAction::Paste(text) => self.edit(true, text),
            ResultsAction::ClassList(text) => self.edit(false, text),
            ResultsAction::Rename(key, name) => _ = self.renamed.insert(key, name),
            ResultsAction::Add(line) => self.add(&line),
            ResultsAction::Mark { questions, names, mark } => {
                questions.into_iter().for_each(|question| self.mark(question, &names, mark))
            }
            ResultsAction::Hand(question, Some(mark)) => self.marks.entry(question).or_default().hands.push(mark),
            ResultsAction::Hand(question, None) => self.marks.entry(question).or_default().hands.clear(),
            ResultsAction::Undo => self.undo(),
            ResultsAction::Delete => {
                *self = Self { class_list: self.class_list.clone(), editions: self.editions.clone(), ..Self::default() }
            }
        }
        self.marks.retain(|_, marks| *marks != Marks::default());
        self.save(slot);
    }
}
