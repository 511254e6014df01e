//! Takes a pupil through a set, a part at a time: from a link, an offline file or an LMS.

mod activity;
mod bookmark;
mod grade;
mod gradebook;
mod resume_data;
mod scope;
mod seats;
mod step;
mod visit;

pub use activity::Activity;
pub use bookmark::Outcome;
pub use grade::Grade;
pub use gradebook::Lms;
pub use seats::Candidate;
pub use step::RunningStep;
pub use visit::Visit;

use super::set::file;
use super::{Item, Set};
use crate::course::{StudyAction, progress};
use crate::storage::{Slot, Stores};
use crate::{Effect, Model, Shared, Spot};
use bookmark::Bookmark;
use castling_rules::explain::{Event, Message, Words, message};
use gradebook::Gradebook;
use resume_data::ResumeData;
use seats::Seat;
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum PlayerAction {
    /// After the last part comes the summary.
    Go(usize),
    Activity(StudyAction),
    Name(String),
    /// Clears this pupil's progress in the set.
    StartAgain,
    AskWho,
    /// Goes on with the work of the pupil of this name, or starts theirs.
    IAm(String),
    TakeSeat(usize),
    /// Clears every pupil's name and work in every set.
    ForgetEverybody,
    /// Another tab may have changed what is stored.
    Refresh,
    /// The page is closing, or has come back, after so many seconds.
    Leave(u32),
    Return(u32),
}

#[derive(Clone)]
pub struct Player {
    pub set: Shared<Set>,
    /// `None` on the summary.
    pub activity: Option<Activity>,
    pub name: String,
    /// "Who are you?" is shown in place of the set.
    pub is_asking: bool,
    /// The address that opens hand-ins, if the set came from a site that has one.
    pub teachers_page: Option<String>,
    /// `None` in an LMS, which knows its pupil.
    seat: Option<Seat>,
    /// Why the result will not reach the teacher by itself.
    pub warning: Option<Message>,
    /// Of the parts before this one.
    turns: usize,
    effects: Vec<Effect>,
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
    type Event = Event;
    type Request = crate::services::Request;

    fn update(&mut self, action: PlayerAction) {
        // What was meant for the screen of an earlier pupil, or of an earlier moment, must not count for this one.
        if self.follow_other_tabs() {
            return;
        }
        let is_step = matches!(self.activity, Some(Activity::Step(_)));
        match action {
            PlayerAction::Refresh => {}
            // Only the whole set starts again.
            PlayerAction::Activity(StudyAction::Clear | StudyAction::Restart) => {}
            PlayerAction::Go(index) => self.turn_to(index),
            PlayerAction::Activity(StudyAction::Next) if is_step => self.turn_to(self.index() + 1),
            PlayerAction::Activity(StudyAction::Back) if is_step => self.turn_to(self.index().saturating_sub(1)),
            PlayerAction::Activity(action) => self.on_activity(action),
            PlayerAction::Name(name) => self.set_name(name),
            PlayerAction::StartAgain => self.start_again(),
            PlayerAction::AskWho => self.ask_who(),
            PlayerAction::IAm(name) => self.seat_by_name(&name),
            PlayerAction::TakeSeat(number) => self.take_seat(number),
            PlayerAction::ForgetEverybody => self.forget_everybody(),
            PlayerAction::Leave(seconds) => self.gradebook.iter().for_each(|gradebook| gradebook.close(seconds)),
            PlayerAction::Return(seconds) => {
                self.gradebook.iter_mut().for_each(|gradebook| gradebook.reopen(seconds));
                self.save();
            }
        }
    }

    fn turn(&self) -> usize {
        self.turns + self.activity.as_ref().map_or(0, Activity::turn)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.drain(..).chain(self.activity.iter_mut().flat_map(Activity::take_effects)).collect()
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Player {
    /// Work that is stored under the digest of the set's file goes on there.
    fn key(set: &Set, device: &Stores) -> u32 {
        let digest = set.origin.digest.unwrap_or_else(|| file::digest(&set.write()));
        let is_begun = ["", ":steps"].iter().any(|end| device.lasting.load(&format!("set:{digest:x}{end}")).is_some());
        if is_begun { digest } else { set.outline() }
    }

    fn bookmark(set: &Set, key: u32, device: &Stores, path: &str, progress: impl Fn(bool) -> Stores) -> Bookmark {
        let key = format!("set:{key:x}");
        let old = Bookmark::open(device, key.clone());
        if !set.origin.was_asked.contains(&true) {
            return old;
        }
        let mut bookmark = Bookmark::open(device, key + ":steps");
        if bookmark.is_new() && !old.is_new() {
            bookmark.regroup(&old, set, &progress(old.inherits), path);
        }
        bookmark
    }

    /// An LMS keeps each package's data apart by itself, and may serve it from a new address each time.
    pub fn in_lms(set: Set, lms: Rc<dyn Lms>, words: Words, random_seed: u32) -> Self {
        let stores = Stores::both(Rc::new(ResumeData::open(lms.clone())));
        let bookmark = Self::bookmark(&set, Self::key(&set, &stores), &stores, "", |_| stores.clone());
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
            effects: Vec::new(),
            activity: None,
            name: String::new(),
            is_asking: false,
            teachers_page: None,
            seat: None,
            warning: None,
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
        player.go(player.index().min(player.set.items.len()));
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
            self.go(self.index().min(self.set.items.len()));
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

    fn part_id(&self, index: usize) -> String {
        format!("part-{}", self.set.old_parts().get(index).map_or(index, |(part, _)| *part) + 1)
    }

    fn start(&self, index: usize) -> Option<Activity> {
        let place = format!("{} {}", self.path, self.part_id(index));
        Activity::start(self.set.items.get(index)?, &self.stores, &place, self.random_seed)
    }

    /// A bookmark of the first release has each part's score, and not its answers.
    fn fill_in_answers(&mut self) {
        for index in (0..self.set.items.len()).filter(|_| self.bookmark.inherits).collect::<Vec<_>>() {
            let Outcome { correct, total, answers, .. } = self.outcome(index);
            if let Some(activity) = self.start(index).filter(|_| correct + total > 0 && answers.is_empty()) {
                self.bookmark.record(index, activity.outcome());
            }
        }
    }

    fn start_again(&mut self) {
        for index in 0..self.set.items.len() {
            if matches!(self.set.items.get(index), Some(Item::Lesson(_) | Item::Quiz { .. })) {
                self.start(index).iter_mut().for_each(|it| it.update(StudyAction::Clear));
            }
        }
        self.bookmark.clear();
        self.set_name(self.name.clone());
        self.turn_to(0);
    }

    fn turn_to(&mut self, index: usize) {
        self.effects = vec![Effect::Focus(Spot::Opening), Effect::Show(Spot::Board), Effect::Show(Spot::Brief)];
        self.go(index.min(self.set.items.len()));
    }

    fn go(&mut self, index: usize) {
        (self.turns, self.random_seed) = (self.turn() + 1, self.random_seed.wrapping_add(1));
        (self.bookmark.part, self.activity) = (index, self.start(index));
        let first_try = self.outcome(index).answers.first().copied().flatten();
        if let Some(activity) = &mut self.activity {
            if let Activity::Step(step) = activity {
                (step.index, step.total, step.first_try) = (index, self.set.items.len(), first_try);
            }
            self.bookmark.record(index, activity.outcome());
        }
        self.save();
    }

    fn on_activity(&mut self, action: StudyAction) {
        let (index, part) = (self.index(), self.part_id(self.index()));
        let counts = self.set.items.get(index).filter(|part| self.counts(part)).map_or(0, Item::question_count);
        let Some(activity) = &mut self.activity else { return };
        activity.update(action);
        self.events.append(&mut activity.take_events());
        let response = activity.session().response.take();
        if let Some((gradebook, first)) = self.gradebook.as_mut().zip(response.as_ref().filter(|it| it.is_first_try)) {
            let is_follow_up = matches!(activity, Activity::Quiz(_)) && first.index >= counts;
            gradebook.note_answer(&part, first, counts > 0 && !is_follow_up);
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
