//! What a pupil knows of each idea, and when it falls due: Leitner's boxes. docs/quiz-method.md has the method.

use super::{Pupil, Record};
use crate::course::{Exercise, Marking, Misconception, Misconceptions, Solver};
use crate::storage::Day;
use serde::{Deserialize, Serialize};

/// For each box, the days until an idea in it falls due.
const WAITS: [Day; 7] = [1, 1, 3, 7, 14, 30, 60];
const MISSED: usize = 0;
/// Right again after a miss, but not yet on another day.
const MENDED: usize = 1;
const NEVER_MISSED: usize = 2;
/// Right three times running, over ten days or more.
const MASTERED: usize = 4;

/// The weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Grasp {
    Weak,
    Unseen,
    Learning,
    Mastered,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Idea {
    /// The misconception's place in their list.
    idea: usize,
    level: usize,
    /// Of the last answer that moved it.
    day: Day,
    due: Day,
    /// That answer was on a child's board.
    easy: bool,
}

impl Idea {
    /// A date in the future means that the clock is, or was, wrong. Then the idea is asked, and keeps its box.
    fn is_due(self, today: Day) -> bool {
        self.due <= today || today < self.day
    }
}

impl Record {
    fn idea(&self, one: Misconception) -> Option<Idea> {
        self.ideas.iter().find(|known| known.idea == one as usize).copied()
    }

    fn ideas_where(&self, is_wanted: &dyn Fn(Idea) -> bool) -> Misconceptions {
        Misconception::all().filter(|one| self.idea(*one).is_some_and(is_wanted)).collect()
    }

    pub fn note_answer(&mut self, one: Misconception, is_right: bool, easy: bool, today: Day) {
        let level = match self.idea(one) {
            _ if !is_right => MISSED,
            None => NEVER_MISSED,
            Some(known) if known.level == MISSED => MENDED,
            Some(known) if today < known.day => known.level,
            Some(known) if known.is_due(today) => known.level.saturating_add(1).min(WAITS.len() - 1),
            // What is asked again early shows nothing that has lasted.
            Some(_) => return,
        };
        let due = today.saturating_add(WAITS.get(level).copied().unwrap_or(1));
        self.ideas.retain(|known| known.idea != one as usize);
        self.ideas.push(Idea { idea: one as usize, level, day: today, due, easy });
    }

    pub fn grasp(&self, one: Misconception) -> Grasp {
        match self.idea(one).map(|known| known.level) {
            None => Grasp::Unseen,
            Some(MISSED | MENDED) => Grasp::Weak,
            Some(MASTERED..) => Grasp::Mastered,
            Some(_) => Grasp::Learning,
        }
    }

    /// That of the lesson's weakest idea.
    pub fn grasp_of(&self, topic: &str) -> Grasp {
        let ideas = Misconception::all().filter(|one| one.topic() == topic);
        ideas.map(|one| self.grasp(one)).min().unwrap_or(Grasp::Unseen)
    }

    pub fn due(&self, today: Day) -> Misconceptions {
        self.ideas_where(&|known| known.is_due(today))
    }

    pub fn next_due(&self) -> Option<Day> {
        self.ideas.iter().map(|known| known.due).min()
    }

    /// Missed, and not yet right on a later day.
    pub fn weak_spots(&self) -> Misconceptions {
        self.ideas_where(&|known| known.level <= MENDED)
    }

    /// The last answer was wrong.
    pub fn just_missed(&self) -> Misconceptions {
        self.ideas_where(&|known| known.level == MISSED)
    }

    pub fn forget_topic(&mut self, topic: &str) {
        self.ideas.retain(|known| Misconception::all().nth(known.idea).is_none_or(|one| one.topic() != topic));
    }

    pub fn met_as_a_child(&self) -> Misconceptions {
        self.ideas_where(&|known| known.easy)
    }
}

impl Pupil {
    pub fn today(&self) -> Day {
        (self.stores.today)()
    }

    pub fn due(&self) -> Misconceptions {
        self.record().due(self.today())
    }

    /// A first try. A miss counts against the idea behind it, and against those that the question was for.
    pub fn learn(&self, exercise: &Exercise, topic: &str, marking: Marking, is_easy: bool) {
        let ideas = if marking.correct {
            marking.evidence
        } else {
            let asked = Solver::new(exercise).probes().iter().filter(|one| one.topic() == topic);
            asked.chain(marking.culprit(topic)).collect()
        };
        self.change(|record| {
            ideas.iter().for_each(|one| record.note_answer(one, marking.correct, is_easy, self.today()))
        });
    }
}
