//! Which steps a pupil has solved, kept so that two widgets, or two tabs, never undo each other's work.

use super::Misconceptions;
use super::lesson::{self, Lesson};
use crate::storage::{Slot, Stores};

/// The keys of what else is kept of a pupil.
pub const NAME: &str = "name";
pub const REAL_GAME: &str = "real-game";

pub fn forget(stores: &Stores, key: &str) {
    Slot::new(&stores.lasting, key.into()).write(None);
}

/// How a pupil has done at one step of a lesson.
#[derive(Clone, PartialEq, Debug)]
pub struct Tried {
    pub id: String,
    /// What the wrong tries showed. `None` if there was none.
    pub missed: Option<Misconceptions>,
}

impl Tried {
    fn read(word: &str) -> Self {
        match word.split_once('!') {
            Some((id, bits)) => {
                Self { id: id.into(), missed: Some(Misconceptions::from_hex(bits).unwrap_or_default()) }
            }
            None => Self { id: word.into(), missed: None },
        }
    }

    fn write(&self) -> String {
        self.missed.map_or(self.id.clone(), |bits| format!("{}!{:x}", self.id, bits.0))
    }
}

/// The steps of one lesson. Those that this release does not know are kept.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Steps {
    pub solved: Vec<Tried>,
    /// Missed and not yet solved, or to be solved again after a fresh start.
    open: Vec<Tried>,
}

impl Steps {
    pub fn read(body: &str) -> Self {
        let mut steps = Self::default();
        for word in body.split_ascii_whitespace() {
            let list = if word.starts_with('?') { &mut steps.open } else { &mut steps.solved };
            list.extend(Some(Tried::read(word.trim_start_matches('?'))).filter(|step| !step.id.is_empty()));
        }
        steps
    }

    pub fn write(&self) -> String {
        let open = self.open.iter().map(|step| format!("?{}", step.write()));
        self.solved.iter().map(Tried::write).chain(open).collect::<Vec<_>>().join(" ")
    }

    /// The step's result, if it has been solved.
    pub fn get(&self, id: &str) -> Option<&Tried> {
        self.solved.iter().find(|step| step.id == id)
    }

    pub fn is_untried(&self, id: &str) -> bool {
        self.get(id).is_none() && self.open.iter().all(|step| step.id != id || step.missed.is_none())
    }

    pub fn is_to_do(&self, id: &str) -> bool {
        self.get(id).is_none() || self.open.iter().any(|step| step.id == id)
    }

    /// A step's result stands until the lesson is started again.
    pub fn miss(&mut self, id: &str, shown: Misconceptions) {
        if self.is_to_do(id) {
            let earlier = self.take_open(id).unwrap_or_default();
            self.open.push(Tried { id: id.into(), missed: Some(earlier.iter().chain(shown.iter()).collect()) });
        }
    }

    pub fn solve(&mut self, id: &str) {
        if self.is_to_do(id) {
            let missed = self.take_open(id);
            self.solved.retain(|step| step.id != id);
            self.solved.push(Tried { id: id.into(), missed });
        }
    }

    /// Each result stays until its step is solved again.
    pub fn start_again(&mut self, lesson: &Lesson) {
        self.open = lesson.steps.iter().map(|step| Tried { id: step.id.clone(), missed: None }).collect();
    }

    fn take_open(&mut self, id: &str) -> Option<Misconceptions> {
        let index = self.open.iter().position(|step| step.id == id)?;
        self.open.remove(index).missed
    }
}

/// The lessons' progress. Each change is made to what is stored at that moment.
#[derive(Clone)]
pub struct Progress {
    stores: Stores,
}

impl Progress {
    pub fn new(stores: &Stores) -> Self {
        Self { stores: stores.clone() }
    }

    fn slot(&self, lesson: &Lesson) -> Slot {
        Slot::new(&self.stores.lasting, format!("lesson:{}", lesson.topic))
    }

    fn bookmark(&self) -> Slot {
        Slot::new(&self.stores.lasting, "course".into())
    }

    pub fn steps(&self, lesson: &Lesson) -> Steps {
        Steps::read(&self.slot(lesson).read())
    }

    /// How many of the lesson's steps are solved, and how many it has.
    pub fn count(&self, lesson: &Lesson) -> (usize, usize) {
        let (solved, steps) = (self.steps(lesson), &lesson.steps);
        (steps.iter().filter(|step| solved.get(&step.id).is_some()).count(), steps.len())
    }

    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        let (solved, total) = self.count(lesson);
        solved == total
    }

    /// The index of the first step that is still to do.
    pub fn first_to_do(&self, lesson: &Lesson) -> Option<usize> {
        let steps = self.steps(lesson);
        lesson.steps.iter().position(|step| steps.is_to_do(&step.id))
    }

    /// Tells whether the change was stored.
    pub fn change(&mut self, lesson: &Lesson, change: impl FnOnce(&mut Steps)) -> bool {
        let mut steps = self.steps(lesson);
        change(&mut steps);
        self.slot(lesson).write(Some(&steps.write()))
    }

    /// The name goes too, since the next to come may be somebody else.
    pub fn clear(&mut self, lesson: &Lesson) {
        self.slot(lesson).write(None);
        forget(&self.stores, NAME);
    }

    pub fn clear_course(&mut self) {
        lesson::every().iter().for_each(|lesson| self.clear(lesson));
        self.set_last_opened(None);
        forget(&self.stores, REAL_GAME);
    }

    pub fn real_game(&self) -> Slot {
        Slot::new(&self.stores.lasting, REAL_GAME.into())
    }

    pub fn last_opened(&self) -> Option<&'static Lesson> {
        lesson::by_topic(&self.bookmark().read())
    }

    pub fn set_last_opened(&self, lesson: Option<&Lesson>) {
        self.bookmark().write(lesson.map(|lesson| lesson.topic));
    }
}
