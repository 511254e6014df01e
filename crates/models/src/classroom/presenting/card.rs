//! A step or a question for a whole class, on a screen or on paper.

use crate::classroom::{Item, Place, Set, Step};
use crate::course::{Answer, Exercise, Solver, Squares, Task, lesson};
use crate::quiz::{Aim, Asked, Syllabus, hash, topics};
use castling_rules::explain::{Message, Passage, Words, message, rule_card};
use castling_rules::notation::writer;

/// Letters. After a longer text, there is room only for the gist of a rule.
const SHORT_TEXT: usize = 100;

#[derive(Clone)]
pub struct Card {
    pub exercise: Exercise,
    pub has_board: bool,
    pub title: String,
    pub text: String,
    pub question: Passage,
    /// The closing word.
    pub then: String,
    pub is_brief: bool,
}

impl Item {
    /// Whether each pupil gets other questions.
    pub fn varies(&self) -> bool {
        matches!(self, Self::Quiz { seed, .. } if seed.trim().is_empty())
    }
}

impl Set {
    /// A quiz with no seed takes one from its place, so that a worksheet and its key agree.
    pub fn asked(&self, place: Place) -> Option<Asked> {
        let item = self.items.get(place.item)?;
        let Item::Quiz { topics, count, seed, is_easy } = item else { return None };
        let seed = if item.varies() { format!("{} {}", self.identity(), place.item) } else { seed.trim().into() };
        let syllabus = Syllabus {
            topics: topics::at_level(topics, *is_easy),
            count: *count,
            seed: hash(&seed),
            is_fixed: true,
            aim: Aim::at_level(*is_easy),
            is_review: false,
        };
        Some(syllabus.fixed(place.card))
    }

    pub fn card(&self, place: Place, words: &Words) -> Option<Card> {
        match self.items.get(place.item)? {
            Item::Quiz { .. } => Some(Card::of_exercise(self.asked(place)?.exercise)),
            Item::Lesson(topic) => Card::of(&lesson::by_topic(topic)?.steps.get(place.card)?.in_words(words)),
            item => Card::of(item.as_step()?),
        }
    }

    pub fn cards(&self, words: &Words) -> impl Iterator<Item = Card> {
        self.places().into_iter().filter_map(|place| self.card(place, words))
    }
}

impl Card {
    fn of_exercise(exercise: Exercise) -> Self {
        let [title, text, then] = Default::default();
        Self {
            question: exercise.question(),
            is_brief: exercise.is_easy(),
            exercise: exercise.proved(),
            has_board: true,
            title,
            text,
            then,
        }
    }

    fn of(step: &Step) -> Option<Self> {
        let mut exercise = step.exercise().ok()?.proved();
        exercise.staging.near_side = exercise.staging.near_side.or(Some(exercise.position().turn));
        Some(Self {
            question: step.question(&exercise),
            exercise,
            has_board: step.board.is_some(),
            title: step.title.trim().into(),
            text: format!("{}\n{}", step.text, step.comment()).trim().into(),
            then: step.then.trim().into(),
            is_brief: step.is_brief,
        })
    }

    pub fn is_question(&self) -> bool {
        self.exercise.task != Task::Read
    }

    /// For each of the answers to choose from, whether it is right.
    pub fn right_choices(&self) -> Vec<bool> {
        let solution = Solver::new(&self.exercise).solution(None);
        (0..self.exercise.options().len()).map(|choice| solution.accepts(&Answer::Choice(choice))).collect()
    }

    /// The moves that led here or, where nothing is asked, the whole game with its comments.
    pub fn moves(&self) -> String {
        match &self.exercise.staging.annotated {
            _ if self.exercise.is_easy() => String::new(),
            Some((reading, _)) => writer::for_reading(&reading.tree),
            None => writer::movetext(&self.exercise.reading.tree),
        }
    }

    /// What "its special move" means, since nobody can open a rule set's card on paper or from their seat.
    pub fn rule(&self) -> Option<Message> {
        let rules = self.exercise.position().rules;
        match self.exercise.task {
            Task::Mark(Squares::Destinations, _) if self.text.chars().count() > SHORT_TEXT => {
                Some(rule_card::gist(rules))
            }
            Task::Mark(Squares::Destinations, _) => Some(rule_card::rule(rules)),
            _ => None,
        }
    }

    /// One line for a list.
    pub fn summary(&self) -> Passage {
        let own = [&self.title, &self.text].into_iter().find(|text| !text.is_empty());
        Passage::from(own.map(|text| message!("own-words", text))).then(self.question.clone())
    }
}
