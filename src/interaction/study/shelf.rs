//! Keeps progress so that two widgets, or two tabs, never undo each other's work.

use crate::coach::course::lesson::{self, Lesson};
use crate::coach::progress::{Run, Slot, Solved, Steps, Storage};
use std::rc::Rc;

#[derive(Clone)]
pub struct Stores {
    pub lasting: Rc<dyn Storage>,
    /// Survives a reload, and belongs to one tab.
    pub tab: Rc<dyn Storage>,
}

/// The lessons' progress. Each step is added to what is stored at that moment.
pub struct Shelf {
    storage: Rc<dyn Storage>,
    /// Steps that the storage would not take.
    unsaved: Vec<(&'static str, Solved)>,
}

impl Shelf {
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
        let (solved, steps) = (self.steps(lesson), lesson.steps());
        (steps.iter().filter(|step| solved.get(step.id()).is_some()).count(), steps.len())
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

/// One quiz's progress. A tab resumes its own run; the lasting copy is the run that got furthest.
pub struct RunKeeper {
    lasting: Slot,
    tab: Slot,
}

impl RunKeeper {
    pub fn new(stores: &Stores, key: &str) -> Self {
        Self { lasting: Slot::new(&stores.lasting, key.into()), tab: Slot::new(&stores.tab, key.into()) }
    }

    pub fn load(&self) -> Option<Run> {
        Run::read(&self.tab.read()).or_else(|| Run::read(&self.lasting.read()))
    }

    /// Tells whether a reload would find the run.
    pub fn save(&self, run: &Run) -> bool {
        let body = run.write();
        let is_behind = Run::read(&self.lasting.read()).is_some_and(|kept| kept.answers.len() >= run.answers.len());
        self.tab.write(Some(&body)) | (!is_behind && self.lasting.write(Some(&body)))
    }

    pub fn clear(&self) {
        self.tab.write(None);
        self.lasting.write(None);
    }
}
