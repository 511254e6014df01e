//! How far a pupil is in the lessons.

use super::lesson::{self, Lesson};
use crate::pupil::{Pupil, Steps};

impl Pupil {
    pub fn steps(&self, lesson: &Lesson) -> Steps {
        self.work().steps(lesson.topic)
    }

    /// How many of the lesson's steps are solved, and how many it has.
    pub fn count(&self, lesson: &Lesson) -> (usize, usize) {
        let (tried, steps) = (self.steps(lesson), &lesson.steps);
        (steps.iter().filter(|step| tried.is_solved(&step.id)).count(), steps.len())
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        let (solved, total) = self.count(lesson);
        solved == total
    }

    /// The index of the first step that is still to do.
    pub fn first_to_do(&self, lesson: &Lesson) -> Option<usize> {
        let steps = self.steps(lesson);
        lesson.steps.iter().position(|step| steps.is_to_do(&step.id))
    }

    /// Tells whether the change was stored.
    pub fn change_steps(&self, lesson: &Lesson, change: impl FnOnce(&mut Steps)) -> bool {
        let mut steps = self.steps(lesson);
        change(&mut steps);
        self.change_work(|work| {
            work.lessons.retain(|other| other.topic != lesson.topic);
            work.lessons.push(steps);
        })
    }

    pub fn last_opened(&self) -> Option<&'static Lesson> {
        lesson::by_topic(&self.work().open)
    }

    pub fn set_last_opened(&self, lesson: &Lesson) {
        self.change_work(|work| work.open = lesson.topic.into());
    }
}
