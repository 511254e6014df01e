//! A teacher's ordered set of steps, lessons and quizzes.

pub mod file;
mod identity;
pub mod link;
pub mod ready;
mod version1;

use crate::course::{Step, StepBoard, lesson};
use crate::quiz::QuizAttributes;
use castling_rules::explain::{Error, Passage, Words, message};
use serde_json::Value;

const USUAL_PASS_MARK: u8 = 70;

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Set {
    pub title: String,
    pub items: Vec<Item>,
    /// Stays the same through every change.
    pub id: Option<u32>,
    /// In %.
    pub pass_mark: Option<u8>,
    /// The tag of the language that pupils get. Without one, that of the teacher's page.
    pub language: Option<String>,
    /// The names that pupils choose from. Only a link or an offline file has them.
    pub class: Vec<String>,
    pub origin: version1::Origin,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Item {
    Step(Box<Step>),
    Lesson(&'static str),
    /// With no topics, those of the rule. With no seed, each pupil gets other questions.
    Quiz {
        topics: Vec<&'static str>,
        count: usize,
        seed: String,
        is_easy: bool,
    },
    /// Kept as it was found, and left out of whatever pupils get.
    Unreadable {
        json: Value,
        why: Passage,
    },
}

/// One board or text of a set: an item, and which of its steps or questions.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Place {
    pub item: usize,
    pub card: usize,
}

impl From<Step> for Item {
    fn from(step: Step) -> Self {
        Self::Step(Box::new(step))
    }
}

impl Item {
    pub fn as_step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }

    /// As `<castling-quiz>` would have them.
    pub fn quiz_attributes(&self) -> Option<QuizAttributes> {
        let Self::Quiz { topics, count, seed, is_easy } = self else { return None };
        let given = |text: String| Some(text).filter(|text| !text.is_empty());
        let (topics, seed) = (given(topics.join(" ")), given(seed.trim().into()));
        Some(QuizAttributes {
            topics,
            count: Some(count.to_string()),
            seed,
            level: is_easy.then(|| "easy".into()),
            ..QuizAttributes::default()
        })
    }

    pub fn question_count(&self) -> usize {
        self.cards().into_iter().filter(|is_question| *is_question).count()
    }

    /// For each of its boards and texts, whether it is a question.
    fn cards(&self) -> Vec<bool> {
        match self {
            Self::Step(step) => vec![step.is_question()],
            Self::Lesson(topic) => lesson::by_topic(topic)
                .iter()
                .flat_map(|lesson| &lesson.steps)
                .map(crate::course::Step::is_question)
                .collect(),
            Self::Quiz { count, .. } => vec![true; *count],
            Self::Unreadable { .. } => Vec::new(),
        }
    }

    /// Why it cannot be given to pupils as it is.
    pub fn fault(&self) -> Option<Passage> {
        match self {
            Self::Step(step) => step.fault(),
            Self::Unreadable { why, .. } => Some(message!("item-unreadable").then(why.clone())),
            _ => None,
        }
    }
}

impl Set {
    pub fn of(item: Item) -> Self {
        Self { items: vec![item], ..Self::default() }
    }

    pub fn pass_mark(&self) -> u8 {
        self.pass_mark.unwrap_or(USUAL_PASS_MARK)
    }

    pub fn places(&self) -> Vec<Place> {
        self.places_where(|_| true)
    }

    /// In the order in which a hand-in has their results.
    pub fn questions(&self) -> Vec<Place> {
        self.places_where(|is_question| is_question)
    }

    /// A question's number on paper, on a slide and in the results: that of the pupil's part, and of the step or
    /// question within it.
    pub fn number(&self, Place { item, card }: Place) -> String {
        match self.items.get(item) {
            Some(Item::Step(_)) => (item + 1).to_string(),
            _ if self.items.len() == 1 => (card + 1).to_string(),
            _ => format!("{}.{}", item + 1, card + 1),
        }
    }

    pub fn question_numbers(&self) -> Vec<String> {
        self.questions().into_iter().map(|place| self.number(place)).collect()
    }

    fn places_where(&self, is_wanted: fn(bool) -> bool) -> Vec<Place> {
        let of_item = |(item, own): (usize, &Item)| {
            let wanted = own.cards().into_iter().enumerate().filter(move |(_, is_question)| is_wanted(*is_question));
            wanted.map(move |(card, _)| Place { item, card })
        };
        self.items.iter().enumerate().flat_map(of_item).collect()
    }

    /// The set as it is shown, printed or given out.
    pub fn for_pupils(&self) -> Result<Self, Error> {
        let is_readable = |item: &&Item| !matches!(item, Item::Unreadable { .. });
        let unready = |(index, item): (usize, &Item)| Some((index + 1, item.fault().filter(|_| is_readable(&item))?));
        if let Some((number, why)) = self.items.iter().enumerate().find_map(unready) {
            return Err(Error::new("bad-set", message!("item-not-ready", number).then(why)));
        }
        let items: Vec<_> = self.items.iter().filter(is_readable).cloned().collect();
        if items.is_empty() {
            return Err(Error::new("empty", message!("set-is-empty")));
        }
        let id = if items.len() == self.items.len() { self.id } else { Some(self.identity()) };
        Ok(Self { items, id, ..self.clone() })
    }

    pub fn shown_title(&self, words: &Words) -> String {
        if self.title.trim().is_empty() { words.label("untitled-set") } else { self.title.trim().into() }
    }
}
