//! Takes a pupil through a set, a part at a time: from a link, an offline file or an LMS.

mod activity;
mod bookmark;
mod grade;
mod gradebook;
mod resume_data;
mod scope;
mod step;

pub use activity::{Activity, ActivityAction};
pub use bookmark::Outcome;
pub use grade::Grade;
pub use gradebook::Lms;
pub use step::RunningStep;

use super::set::file;
use super::{Part, Set};
use crate::browser::storage::{Slot, Stores};
use crate::browser::{Model, Shared};
use crate::course::{StudyAction, progress};
use crate::explain::{Event, Message, Words, message};
use bookmark::Bookmark;
use gradebook::Gradebook;
use resume_data::ResumeData;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum PlayerAction {
    /// After the last part comes the summary.
    Go(usize),
    Activity(ActivityAction),
    Name(String),
    /// Clears the set's progress. For someone else, the name goes too.
    StartAgain {
        is_someone_else: bool,
    },
    /// Another tab may have changed what is stored.
    Refresh,
    /// The page is closing, or has come back, after so many seconds.
    Leave(u32),
    Return(u32),
}

#[derive(Clone)]
pub struct Player {
    pub set: Shared<Set>,
    pub parts: Rc<[Part]>,
    /// `None` on the summary.
    pub activity: Option<Activity>,
    pub name: String,
    /// Why the result will not reach the teacher by itself.
    pub warning: Option<Message>,
    /// Presenting shows the answers, so it is there only if the teacher asked.
    pub may_present: bool,
    /// Counts the pages that the pupil has turned, so that focus can follow.
    turns: usize,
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
        // What was meant for the screen of an earlier pupil, or of an earlier moment, must not count for this one.
        if self.follow_other_tabs() {
            return;
        }
        let is_step = matches!(self.activity, Some(Activity::Step(_)));
        match action {
            PlayerAction::Refresh => {}
            // Only the whole set starts again.
            PlayerAction::Activity(ActivityAction::Study(StudyAction::Clear | StudyAction::Restart)) => {}
            PlayerAction::Go(index) => self.turn_to(index),
            PlayerAction::Activity(ActivityAction::Study(StudyAction::Next)) if is_step => {
                self.turn_to(self.index() + 1)
            }
            PlayerAction::Activity(ActivityAction::Study(StudyAction::Back)) if is_step => {
                self.turn_to(self.index().saturating_sub(1))
            }
            PlayerAction::Activity(action) => self.on_activity(action),
            PlayerAction::Name(name) => self.set_name(name),
            PlayerAction::StartAgain { is_someone_else } => self.start_again(is_someone_else),
            PlayerAction::Leave(seconds) => self.gradebook.iter().for_each(|gradebook| gradebook.close(seconds)),
            PlayerAction::Return(seconds) => {
                self.gradebook.iter_mut().for_each(|gradebook| gradebook.reopen(seconds));
                self.save();
            }
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Player {
    pub fn new(set: Set, device: Stores, path: String, random_seed: u32) -> Self {
        let digest = file::digest(&set.write());
        let bookmark = Bookmark::open(&device, digest);
        let stores = scope::stores(&device, digest, bookmark.inherits);
        Self::open(set, bookmark, stores, path, None, random_seed)
    }

    /// An LMS keeps each package's data apart by itself, and may serve it from a new address each time.
    pub fn in_lms(set: Set, lms: Rc<dyn Lms>, words: Words, random_seed: u32) -> Self {
        let stores = Stores::both(Rc::new(ResumeData::open(lms.clone())));
        let bookmark = Bookmark::open(&stores, file::digest(&set.write()));
        let gradebook = Gradebook::open(lms, set.pass_mark().into(), words);
        Self::open(set, bookmark, stores, String::new(), Some(gradebook), random_seed)
    }

    fn open(
        set: Set,
        bookmark: Bookmark,
        stores: Stores,
        path: String,
        gradebook: Option<Gradebook>,
        random_seed: u32,
    ) -> Self {
        let mut player = Self {
            parts: set.parts().into(),
            activity: None,
            name: String::new(),
            warning: None,
            may_present: false,
            turns: 0,
            bookmark,
            set: Shared::new(set),
            gradebook,
            stores,
            path,
            random_seed,
            events: Vec::new(),
        };
        let known = player.gradebook.as_ref().map(Gradebook::pupil_name);
        player.name = Some(player.name_slot().read()).filter(|name| !name.is_empty()).or(known).unwrap_or_default();
        player.fill_in_answers();
        player.go(player.index().min(player.parts.len()));
        player
    }

    pub fn index(&self) -> usize {
        self.bookmark.part
    }

    pub fn outcome(&self, part: usize) -> Outcome {
        self.bookmark.outcome(part)
    }

    pub fn is_in_lms(&self) -> bool {
        self.gradebook.is_some()
    }

    fn follow_other_tabs(&mut self) -> bool {
        if self.is_in_lms() {
            return false;
        }
        self.name = self.name_slot().read();
        let has_changed = self.bookmark.refresh();
        if has_changed {
            self.go(self.index().min(self.parts.len()));
        }
        has_changed
    }

    fn name_slot(&self) -> Slot {
        Slot::new(&self.stores.lasting, progress::NAME.into())
    }

    fn set_name(&mut self, name: String) {
        self.name_slot().write(Some(&name));
        self.name = name;
    }

    fn part_id(index: usize) -> String {
        format!("part-{}", index + 1)
    }

    fn start(&self, index: usize) -> Option<Activity> {
        let place = format!("{} {}", self.path, Self::part_id(index));
        Some(Activity::start(self.parts.get(index)?, &self.stores, &place, self.random_seed))
    }

    /// A bookmark of the first release has each part's score, and not its answers.
    fn fill_in_answers(&mut self) {
        for index in (0..self.parts.len()).filter(|_| self.bookmark.inherits).collect::<Vec<_>>() {
            let Outcome { correct, total, answers, .. } = self.outcome(index);
            if let Some(activity) = self.start(index).filter(|_| correct + total > 0 && answers.is_empty()) {
                self.bookmark.record(index, activity.outcome());
            }
        }
    }

    fn start_again(&mut self, is_someone_else: bool) {
        for index in 0..self.parts.len() {
            if matches!(self.parts.get(index), Some(Part::Lesson(_) | Part::Quiz { .. })) {
                self.start(index).iter_mut().for_each(|it| it.update(ActivityAction::Study(StudyAction::Clear)));
            }
        }
        self.bookmark.clear();
        self.set_name(if is_someone_else { String::new() } else { self.name.clone() });
        self.turn_to(0);
    }

    fn turn_to(&mut self, index: usize) {
        let inside = self.activity.as_mut().and_then(Activity::session).map_or(0, |session| session.turns);
        self.turns = self.turns.max(inside) + 1;
        self.go(index.min(self.parts.len()));
    }

    fn go(&mut self, index: usize) {
        self.random_seed = self.random_seed.wrapping_add(1);
        (self.bookmark.part, self.activity) = (index, self.start(index));
        let first_try = self.outcome(index).answers.first().copied().flatten();
        if let Some(activity) = &mut self.activity {
            activity.session().into_iter().for_each(|session| session.turns = self.turns);
            if let Activity::Step(step) = activity {
                (step.index, step.total, step.first_try) = (index, self.parts.len(), first_try);
            }
            self.bookmark.record(index, activity.outcome());
        }
        self.save();
    }

    fn on_activity(&mut self, action: ActivityAction) {
        let index = self.index();
        let counts = self.parts.get(index).filter(|part| self.counts(part)).map_or(0, Part::question_count);
        let Some(activity) = &mut self.activity else { return };
        activity.update(action);
        self.events.append(&mut activity.take_events());
        let response = activity.session().and_then(|session| session.response.take());
        if let Some((gradebook, first)) = self.gradebook.as_mut().zip(response.as_ref().filter(|it| it.is_first_try)) {
            let is_follow_up = matches!(activity, Activity::Quiz(_)) && first.index >= counts;
            gradebook.note_answer(&Self::part_id(index), first, counts > 0 && !is_follow_up);
        }
        if self.bookmark.record(index, activity.outcome()) || response.is_some() {
            self.save();
        }
    }

    fn save(&mut self) {
        let (is_saved, grade) = (self.bookmark.save(), self.grade());
        match &mut self.gradebook {
            Some(gradebook) if !gradebook.is_for_credit => self.warning = Some(message!("lms-review")),
            // The warning stays: Moodle never sends again what it once failed to send, and says that all is well.
            Some(gradebook) => {
                if !gradebook.report(grade) {
                    self.warning = Some(message!("lms-failing"));
                }
            }
            None => {}
        }
        if !is_saved {
            self.warning.get_or_insert(message!("not-saved"));
        }
    }
}
