//! Takes a pupil through a set, a part at a time: from a link, an offline file or an LMS.

mod activity;
mod bookmark;
mod gradebook;
mod resume_data;

pub use activity::{Activity, ActivityAction};
pub use gradebook::Lms;

use super::{Part, Set};
use crate::browser::storage::Stores;
use crate::browser::{Model, Shared};
use crate::course::Score;
use crate::explain::{Event, Message, Words, message};
use bookmark::{Bookmark, Outcome};
use gradebook::Gradebook;
use resume_data::ResumeData;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum PlayerAction {
    Go(usize),
    Activity(ActivityAction),
    /// The page is closing, after so many seconds.
    Leave(u32),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Grade {
    /// Every part has been seen, and every lesson and quiz finished.
    pub is_finished: bool,
    /// Out of 100. `None` while there is nothing to score.
    pub score: Option<u16>,
}

#[derive(Clone)]
pub struct Player {
    pub set: Shared<Set>,
    pub parts: Rc<[Part]>,
    /// `None` for an empty set.
    pub activity: Option<Activity>,
    /// What is wrong with the LMS.
    pub warning: Option<Message>,
    /// Presenting shows the answers, so it is for the teacher's own copy.
    pub may_present: bool,
    bookmark: Bookmark,
    gradebook: Option<Gradebook>,
    stores: Stores,
    /// Of the page, which tells its quizzes' progress from another page's.
    path: String,
    random_seed: u32,
    events: Vec<Event>,
}

impl Model for Player {
    type Action = PlayerAction;

    fn update(&mut self, action: PlayerAction) {
        match action {
            PlayerAction::Go(index) => self.go(index),
            PlayerAction::Activity(action) => self.on_activity(action),
            PlayerAction::Leave(seconds) => self.gradebook.iter().for_each(|gradebook| gradebook.close(seconds)),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Player {
    pub fn new(set: Set, stores: Stores, path: String, random_seed: u32) -> Self {
        Self::open(set, stores, path, None, random_seed)
    }

    /// An LMS keeps each package's data apart by itself, and may serve it from a new address each time.
    pub fn in_lms(set: Set, lms: Rc<dyn Lms>, pass_mark: f32, words: Words, random_seed: u32) -> Self {
        let stores = Stores::both(Rc::new(ResumeData::open(lms.clone())));
        Self::open(set, stores, String::new(), Some(Gradebook::open(lms, pass_mark, words)), random_seed)
    }

    fn open(set: Set, stores: Stores, path: String, gradebook: Option<Gradebook>, random_seed: u32) -> Self {
        let mut player = Self {
            parts: set.parts().into(),
            activity: None,
            warning: None,
            may_present: false,
            bookmark: Bookmark::open(&stores, &set),
            set: Shared::new(set),
            gradebook,
            stores,
            path,
            random_seed,
            events: Vec::new(),
        };
        player.go(if player.index() < player.parts.len() { player.index() } else { 0 });
        player
    }

    pub fn index(&self) -> usize {
        self.bookmark.part
    }

    pub fn is_part_done(&self) -> bool {
        self.bookmark.outcome(self.index()).is_done
    }

    /// Quizzes make the score. Only a set without any is scored by its lessons, once they are finished.
    pub fn grade(&self) -> Grade {
        let is_finished = (0..self.parts.len()).all(|index| self.bookmark.outcome(index).is_done);
        let has_quiz = self.parts.iter().any(|part| matches!(part, Part::Quiz { .. }));
        let (mut right, mut asked) = (0, 0);
        for (index, part) in self.parts.iter().enumerate() {
            let Outcome { correct, total, .. } = self.bookmark.outcome(index);
            asked += match part {
                Part::Quiz { count, .. } => *count,
                Part::Lesson(_) if is_finished && !has_quiz => total,
                _ => continue,
            };
            right += correct;
        }
        Grade { is_finished, score: (100 * right + asked / 2).checked_div(asked).map(|score| score.min(100) as u16) }
    }

    fn part_id(&self) -> String {
        format!("part-{}", self.index() + 1)
    }

    fn go(&mut self, index: usize) {
        let Some(part) = self.parts.get(index) else { return };
        self.bookmark.part = index;
        self.random_seed = self.random_seed.wrapping_add(1);
        let activity =
            Activity::start(part, &self.stores, &format!("{} {}", self.path, self.part_id()), self.random_seed);
        let outcome = match &activity {
            Activity::Board(_) => Outcome { is_done: true, ..Outcome::default() },
            Activity::Lesson(course) if course.progress.is_finished(course.lesson) => {
                let Score { correct, total, .. } = course.lesson_score();
                Outcome { is_done: true, correct, total }
            }
            _ => Outcome::default(),
        };
        self.activity = Some(activity);
        self.record(outcome);
    }

    fn on_activity(&mut self, action: ActivityAction) {
        let part_id = self.part_id();
        let Some(activity) = &mut self.activity else { return };
        activity.update(action);
        let (events, response) = (activity.take_events(), activity.take_response());
        let correct = if let Activity::Quiz(quiz) = activity { quiz.score().correct } else { 0 };
        if let Some(response) = response {
            self.gradebook.iter_mut().for_each(|gradebook| gradebook.note_answer(&part_id, &response));
            self.record(Outcome { correct, ..Outcome::default() });
        }
        for event in events {
            if let Event::Completed(done) = &event {
                self.record(Outcome { is_done: true, correct: done.correct, total: done.total });
            }
            self.events.push(event);
        }
    }

    fn record(&mut self, outcome: Outcome) {
        self.bookmark.record(outcome);
        let grade = self.grade();
        if let Some(gradebook) = &mut self.gradebook {
            self.warning = (!gradebook.report(grade)).then(|| message!("lms-failing"));
        }
    }
}
