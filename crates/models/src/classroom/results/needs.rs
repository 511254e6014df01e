//! Who needs help with what: each pupil against each part of the rule.

use super::{Class, Pupil};
use crate::classroom::{Item, Place, Set};
use crate::course::Misconception::{self, *};
use crate::course::{Goal, Question, Reason, Solver, Task, lesson};
use castling_rules::chess::Verdict;
use castling_rules::explain::{Message, Words, message};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Need {
    NotAsked,
    Fine,
    /// A wrong answer may be a slip.
    Suspected,
    /// A quiz's diagnosis has confirmed a misconception.
    Confirmed,
}

/// One pupil's, in one topic.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Standing {
    pub correct: usize,
    pub total: usize,
    pub need: Need,
}

/// A topic, with each pupil's standing in the order of the class.
#[derive(PartialEq, Debug)]
pub struct Column {
    pub topic: &'static str,
    pub standings: Vec<Standing>,
}

impl Need {
    pub fn name(self) -> Option<Message> {
        match self {
            Self::NotAsked | Self::Fine => None,
            Self::Suspected => Some(message!("need-suspected")),
            Self::Confirmed => Some(message!("need-confirmed")),
        }
    }
}

impl Column {
    /// The group to teach it to again.
    pub fn group<'a>(&self, class: &'a Class) -> Vec<&'a str> {
        let weak = class.pupils.iter().zip(&self.standings).filter(|(_, standing)| standing.need.name().is_some());
        weak.map(|(pupil, _)| pupil.name.as_str()).collect()
    }
}

/// A step is about the misconceptions that would get it wrong, or else about what the judge finds in the way.
/// Three misconceptions fit almost any board, and say little.
fn topics_of(set: &Set, place: Place, words: &Words) -> Vec<&'static str> {
    let exercise = match set.items.get(place.item) {
        Some(item) if item.varies() => return Vec::new(),
        Some(Item::Quiz { .. }) => return set.asked(place).map(|asked| asked.topic).into_iter().collect(),
        Some(Item::Lesson(topic)) if *topic != lesson::PATH => return vec![topic],
        _ => set.card(place, words).map(|card| card.exercise),
    };
    let Some(exercise) = exercise else { return Vec::new() };
    let solver = Solver::new(&exercise);
    let probed = solver.probes().iter().filter(|one| !matches!(one, WrongLanding | MixesNotation | MisreadsBoard));
    let mut topics: Vec<_> = probed.map(Misconception::topic).collect();
    if topics.is_empty() && is_about_castling(&exercise.task) {
        let is_asked = |verdict: &&Verdict| solver.subject().is_none_or(|subject| subject == *verdict);
        let obstacles = solver.verdicts.iter().filter(is_asked).flat_map(|verdict| &verdict.obstacles);
        let mistake = |obstacle| match Reason::of(obstacle) {
            // With no moves before it, a wing with no right is mostly one with no rook.
            Reason::NoRight => (exercise.game().plies() > 0).then_some(KingReturn),
            Reason::Blocked => Some(OnlyKingsPath),
            Reason::InCheck => Some(OutOfCheck),
            Reason::ThroughCheck => Some(IgnoresCrossing),
            Reason::IntoCheck => Some(IgnoresLanding),
            _ => None,
        };
        topics.extend(obstacles.filter_map(mistake).map(Misconception::topic));
        topics.extend(topics.is_empty().then(|| WrongLanding.topic()));
    }
    topics
}

fn is_about_castling(task: &Task) -> bool {
    match task {
        Task::Play(Goal::Line(line)) => line.iter().flatten().any(|san| san.starts_with("O-O")),
        _ => matches!(
            task,
            Task::Choose(Question::Can(_) | Question::Wings | Question::Why(..))
                | Task::Try(_)
                | Task::Play(Goal::Castle | Goal::Wing { .. })
        ),
    }
}

impl Pupil {
    pub fn answer(&self, question: usize) -> Option<bool> {
        self.result.answers.get(question).copied().flatten()
    }

    /// Takes the set's `question_numbers()`.
    pub fn missed(&self, numbers: &[String]) -> String {
        let missed = numbers.iter().zip(&self.result.answers).filter(|(_, answer)| **answer == Some(false));
        missed.map(|(number, _)| number.as_str()).collect::<Vec<_>>().join(", ")
    }
}

impl Class {
    /// The topics that anything is known about, in the order of the course.
    pub fn needs(&self, set: &Set, words: &Words) -> Vec<Column> {
        let is_answered = |(index, _): &(usize, Place)| self.pupils.iter().any(|pupil| pupil.answer(*index).is_some());
        let answered = set.questions().into_iter().enumerate().filter(is_answered);
        let answered: Vec<_> = answered.map(|(index, place)| (index, topics_of(set, place, words))).collect();
        let column = |topic: &'static str| {
            let standing = |pupil: &Pupil| {
                let about = answered.iter().filter(|(_, topics)| topics.contains(&topic));
                let answers: Vec<_> = about.filter_map(|(index, _)| pupil.answer(*index)).collect();
                let (correct, total) = (answers.iter().filter(|is_right| **is_right).count(), answers.len());
                let need = match total {
                    _ if pupil.result.confirmed.iter().any(|one| one.topic() == topic) => Need::Confirmed,
                    0 => Need::NotAsked,
                    _ if correct < total => Need::Suspected,
                    _ => Need::Fine,
                };
                Standing { correct, total, need }
            };
            Column { topic, standings: self.pupils.iter().map(standing).collect() }
        };
        let columns = lesson::all().iter().map(|lesson| column(lesson.topic));
        columns.filter(|column| column.standings.iter().any(|standing| standing.need != Need::NotAsked)).collect()
    }
}
