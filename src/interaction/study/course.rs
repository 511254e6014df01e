//! One lesson, or the whole course.

use super::{Answered, Desk, Drill, DrillAction, Score, Shelf, Stores, StudyAction, fen_of, find_lesson};
use crate::coach::course::lesson::{self, Lesson, Step};
use crate::coach::course::{Misconceptions, Task};
use crate::coach::progress::Solved;
use crate::coach::quiz::{Graded, blame};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CoursePage {
    Step,
    /// After the last step, whether or not some were skipped.
    End,
    Contents,
}

pub struct Course {
    pub desk: Desk,
    pub shelf: Shelf,
    pub is_whole: bool,
    pub lesson: &'static Lesson,
    pub index: usize,
    pub page: CoursePage,
    pub drill: Option<Drill>,
    /// What the wrong tries at this step have shown.
    shown: Misconceptions,
}

impl Course {
    pub fn new(stores: &Stores) -> Self {
        let [lesson, ..] = &lesson::ALL;
        Self {
            desk: Desk::default(),
            shelf: Shelf::new(stores),
            is_whole: false,
            lesson,
            index: 0,
            page: CoursePage::Step,
            drill: None,
            shown: Misconceptions::default(),
        }
    }

    /// An unknown topic is reported, and the whole course is shown in its place.
    pub fn configure(&mut self, topic: Option<&str>) {
        let asked = topic.filter(|topic| !topic.trim().is_empty()).map(find_lesson).transpose();
        self.desk.report(asked.clone().err().into_iter().collect());
        let asked = asked.ok().flatten();
        self.is_whole = asked.is_none();
        let left_off = || self.shelf.last_opened().filter(|lesson| !self.shelf.is_finished(lesson));
        self.open(asked.or_else(left_off).or_else(|| self.next_lesson()).unwrap_or(self.lesson));
        if asked.is_some() && self.page == CoursePage::End {
            self.desk.found_finished(&self.score(std::slice::from_ref(self.lesson)));
        }
    }

    pub fn step(&self) -> Option<Step> {
        self.lesson.steps().get(self.index).copied()
    }

    /// The first unfinished lesson from this one on, going round.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let from_here = lesson::ALL.iter().skip_while(|lesson| lesson.topic != self.lesson.topic);
        from_here.chain(&lesson::ALL).find(|lesson| !self.shelf.is_finished(lesson))
    }

    /// Steps that are only read do not count.
    pub fn score(&self, lessons: &[Lesson]) -> Score {
        let (mut score, mut shown) = (Score::default(), Misconceptions::default());
        for lesson in lessons {
            let solved = self.shelf.steps(lesson);
            for step in lesson.steps().iter().filter(|step| step.get("task") != "read") {
                let missed = solved.get(step.id()).map(|step| step.missed);
                score.total += 1;
                score.correct += usize::from(missed == Some(None));
                shown.0 |= missed.flatten().unwrap_or_default().0;
            }
        }
        Score { to_review: shown.iter().collect(), ..score }
    }

    pub fn update(&mut self, action: StudyAction) {
        match action {
            StudyAction::Drill(action) => return self.on_drill(action),
            StudyAction::AskToClear(asks) => return self.desk.asks_to_clear = asks,
            StudyAction::Next => {
                if self.drill.as_ref().is_some_and(|drill| drill.exercise.task == Task::Read) {
                    self.record(false);
                }
                self.go(self.index + 1);
            }
            StudyAction::Back => self.go(self.index.saturating_sub(usize::from(self.page == CoursePage::Step))),
            StudyAction::Contents if self.page == CoursePage::Contents => self.page = CoursePage::Step,
            StudyAction::Contents => self.page = CoursePage::Contents,
            StudyAction::Open(topic) => {
                self.open(lesson::by_topic(topic).unwrap_or(self.lesson));
                if self.page == CoursePage::End {
                    self.go(0);
                }
                if self.is_whole {
                    self.shelf.set_last_opened(Some(self.lesson));
                }
            }
            StudyAction::Clear if self.page == CoursePage::Contents => {
                lesson::ALL.iter().for_each(|lesson| self.shelf.clear(lesson));
                self.shelf.set_last_opened(None);
                let [first, ..] = &lesson::ALL;
                self.open(first);
            }
            StudyAction::Clear => {
                self.shelf.clear(self.lesson);
                self.go(0);
            }
            StudyAction::Result => {}
        }
        self.desk.turn_page();
    }

    /// At its first unsolved step.
    fn open(&mut self, lesson: &'static Lesson) {
        let (solved, steps) = (self.shelf.steps(lesson), lesson.steps());
        self.lesson = lesson;
        self.go(steps.iter().position(|step| solved.get(step.id()).is_none()).unwrap_or(steps.len()));
    }

    fn go(&mut self, index: usize) {
        let last = self.lesson.steps().len().saturating_sub(1);
        self.page = if index > last { CoursePage::End } else { CoursePage::Step };
        self.index = index.min(last);
        self.drill = self.step().and_then(|step| step.exercise().ok()).map(|exercise| Drill::new(exercise, false));
        self.shown = Misconceptions::default();
    }

    fn on_drill(&mut self, action: DrillAction) {
        let Some(drill) = self.drill.as_mut().filter(|_| self.page == CoursePage::Step) else { return };
        let (topic, fen) = (self.lesson.topic, fen_of(drill));
        let marking = drill.update(action);
        self.desk.events.append(&mut drill.take_events());
        let Some(marking) = marking else { return };
        // With nothing to go on, a slip in a lesson is no sign of a misconception.
        let blamed = blame(&[Graded { topic, marking }]).filter(|_| !marking.evidence.is_empty());
        blamed.into_iter().for_each(|one| self.shown.add(one));
        self.desk
            .answered(drill, Answered { index: self.index, topic, fen, correct: marking.correct, blamed, score: 0 });
        if drill.is_done {
            let was_missed = drill.misses > 0;
            self.record(was_missed);
        }
    }

    fn record(&mut self, was_missed: bool) {
        let Some(step) = self.step() else { return };
        let was_finished = self.shelf.is_finished(self.lesson);
        let solved = Solved { id: step.id().into(), missed: was_missed.then_some(self.shown) };
        self.desk.is_unsaved = !self.shelf.add(self.lesson, solved);
        // A lesson that is gone through again ends again, at its last step.
        let is_last = self.index + 1 == self.lesson.steps().len();
        if self.shelf.is_finished(self.lesson) && (!was_finished || is_last) {
            self.desk.completed(Some(self.lesson.topic), &self.score(std::slice::from_ref(self.lesson)));
            if self.is_whole && !was_finished && self.next_lesson().is_none() {
                self.desk.completed(None, &self.score(&lesson::ALL));
            }
        }
    }
}
