//! Which steps a pupil has solved, kept so that two widgets, or two tabs, never undo each other's work.

use super::Misconceptions;
use super::lesson::{self, Lesson};
use crate::browser::storage::{Slot, Storage, Stores};
use std::rc::Rc;

/// A solved step of a lesson.
#[derive(Clone, PartialEq, Debug)]
pub struct Solved {
    pub id: String,
    /// What the wrong tries showed. `None` if the first was right.
    pub missed: Option<Misconceptions>,
}

/// The solved steps of one lesson. Steps that this release does not know are kept.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Steps(pub Vec<Solved>);

impl Steps {
    pub fn read(body: &str) -> Self {
        let solved = |word: &str| match word.split_once('!') {
            Some((id, bits)) => {
                Solved { id: id.into(), missed: Some(Misconceptions::from_hex(bits).unwrap_or_default()) }
            }
            None => Solved { id: word.into(), missed: None },
        };
        Self(body.split_ascii_whitespace().map(solved).filter(|step| !step.id.is_empty()).collect())
    }

    pub fn write(&self) -> String {
        let word = |Solved { id, missed }: &Solved| missed.map_or(id.clone(), |bits| format!("{id}!{:x}", bits.0));
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn get(&self, id: &str) -> Option<&Solved> {
        self.0.iter().find(|step| step.id == id)
    }

    /// The first result of a step stands.
    pub fn add(&mut self, step: Solved) {
        if self.get(&step.id).is_none() {
            self.0.push(step);
        }
    }
}

/// The lessons' progress. Each step is added to what is stored at that moment.
#[derive(Clone)]
pub struct Progress {
    storage: Rc<dyn Storage>,
    /// Steps that the storage would not take.
    unsaved: Vec<(&'static str, Solved)>,
}

impl Progress {
    pub fn new(stores: &Stores) -> Self {
        Self { storage: stores.lasting.clone(), unsaved: Vec::new() }
    }

    fn slot(&self, lesson: &Lesson) -> Slot {
        Slot::new(&self.storage, format!("lesson:{}", lesson.topic))
    }

    fn bookmark(&self) -> Slot {
        Slot::new(&self.storage, "course".into())
    }

    pub fn steps(&self, lesson: &Lesson) -> Steps {
        let mut steps = Steps::read(&self.slot(lesson).read());
        for (_, step) in self.unsaved.iter().filter(|(topic, _)| *topic == lesson.topic) {
            steps.add(step.clone());
        }
        steps
    }

    /// How many of the lesson's steps are solved, and how many it has.
    pub fn count(&self, lesson: &Lesson) -> (usize, usize) {
        let (solved, steps) = (self.steps(lesson), &lesson.steps);
        (steps.iter().filter(|step| solved.get(step.id).is_some()).count(), steps.len())
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        let (solved, total) = self.count(lesson);
        solved == total
    }

    /// Tells whether the step was stored.
    pub fn add(&mut self, lesson: &Lesson, step: Solved) -> bool {
        let mut steps = self.steps(lesson);
        steps.add(step.clone());
        let is_saved = self.slot(lesson).write(Some(&steps.write()));
        self.unsaved.extend((!is_saved).then_some((lesson.topic, step)));
        is_saved
    }

    pub fn clear(&mut self, lesson: &Lesson) {
        self.unsaved.retain(|(topic, _)| *topic != lesson.topic);
        self.slot(lesson).write(None);
    }

    pub fn last_opened(&self) -> Option<&'static Lesson> {
        lesson::by_topic(&self.bookmark().read())
    }

    pub fn set_last_opened(&self, lesson: Option<&Lesson>) {
        self.bookmark().write(lesson.map(|lesson| lesson.topic));
    }
}
