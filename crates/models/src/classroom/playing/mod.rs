//! Takes a pupil through a set, a part at a time: from a link, an offline file or an LMS.

mod activity;
mod grade;
mod gradebook;
mod resume_data;
mod seats;
mod step;
mod version1;
mod visit;

pub use activity::Activity;
pub use grade::Grade;
pub use gradebook::Lms;
pub use step::RunningStep;
pub use visit::Visit;

use super::{Item, Set};
use crate::course::{Session, StudyAction};
use crate::pupil::{Outcome, Pupil, Seat, SeatAction, Work};
use crate::services::{Answer, Request};
use crate::storage::{Memory, Stores};
use crate::{Effect, Model, Shared};
use castling_rules::explain::{Event, Message, Words, message};
use gradebook::Gradebook;
use resume_data::ResumeData;
use std::rc::Rc;

/// In a record, in place of the key of the part that is open.
const SUMMARY: &str = "summary";

#[derive(Clone, PartialEq, Debug)]
pub enum PlayerAction {
    /// After the last part comes the summary.
    Go(usize),
    Activity(StudyAction),
    Seat(SeatAction),
    /// Clears this pupil's progress in the set.
    StartAgain,
    ForgetEverybody,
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
    /// The address that opens hand-ins, if the set came from a site that has one.
    pub teachers_page: Option<String>,
    /// Why the result will not reach the teacher by itself.
    pub warning: Option<Message>,
    seat: Seat,
    pupil: Pupil,
    /// As it was stored when this tab last looked.
    work: Work,
    keys: Rc<[String]>,
    /// Of the parts before this one.
    turns: usize,
    effects: Vec<Effect>,
    gradebook: Option<Gradebook>,
    random_seed: u32,
    events: Vec<Event>,
}

impl Model for Player {
    type Action = PlayerAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: PlayerAction) {
        // Another tab has gone on. What was meant for the screen of an earlier moment must not count for this one.
        if self.pupil.work() != self.work {
            return self.catch_up();
        }
        let is_step = matches!(self.activity, Some(Activity::Step(_)));
        match action {
            // Only the whole set starts again.
            PlayerAction::Activity(StudyAction::Clear | StudyAction::Restart) => {}
            PlayerAction::Go(index) => self.turn_to(index),
            PlayerAction::Activity(StudyAction::Next) if is_step => self.turn_to(self.index() + 1),
            PlayerAction::Activity(StudyAction::Back) if is_step => self.turn_to(self.index().saturating_sub(1)),
            PlayerAction::Activity(action) => self.on_activity(action),
            PlayerAction::Seat(action) => self.on_seat(action),
            PlayerAction::StartAgain => {
                self.pupil.clear(|work| *work = Work::of(work.set));
                self.turn_to(0);
            }
            PlayerAction::ForgetEverybody => {
                Pupil::forget_everybody(&self.seat.stores);
                self.on_seat(SeatAction::Ask);
            }
            PlayerAction::Leave(seconds) => self.gradebook.iter().for_each(|gradebook| gradebook.close(seconds)),
            PlayerAction::Return(seconds) => {
                self.gradebook.iter_mut().for_each(|gradebook| gradebook.reopen(seconds));
                self.save(self.index());
            }
        }
    }

    fn turn(&self) -> usize {
        self.turns + self.activity.as_ref().map_or(0, Activity::turn)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.drain(..).chain(self.activity.iter_mut().flat_map(Activity::take_effects)).collect()
    }

    fn request(&self) -> Option<Request> {
        self.activity.as_ref()?.request()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        if let Some(activity) = &mut self.activity {
            activity.answer(request, answer);
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}

impl Player {
    /// An LMS keeps each pupil's data for each package apart by itself.
    pub fn in_lms(set: Set, lms: Rc<dyn Lms>, words: Words, random_seed: u32) -> Self {
        let stores = Stores::new(Rc::new(ResumeData::open(lms.clone())), Rc::new(Memory::default()));
        let (pupil, gradebook) = (Pupil::from(&stores), Gradebook::open(lms, set.pass_mark().into(), words));
        version1::convert(&set, &stores, None);
        if pupil.record().name.is_empty() {
            pupil.rename(&gradebook.pupil_name());
        }
        Self::open(set, Seat::take(&stores, "", false), Some(gradebook), random_seed)
    }

    fn open(set: Set, seat: Seat, gradebook: Option<Gradebook>, random_seed: u32) -> Self {
        let mut player = Self {
            activity: None,
            name: String::new(),
            teachers_page: None,
            warning: None,
            pupil: seat.pupil().in_set(set.identity()),
            seat,
            work: Work::default(),
            keys: set.part_keys().into(),
            turns: 0,
            effects: Vec::new(),
            gradebook,
            random_seed,
            events: Vec::new(),
            set: Shared::new(set),
        };
        player.resume();
        player
    }

    /// If the teacher has removed the part that was open, it is the first that is still to do.
    pub fn index(&self) -> usize {
        let open = self.keys.iter().position(|key| *key == self.work.open);
        let to_do = || self.parts_to_do().first().copied().filter(|_| self.work.open != SUMMARY);
        open.or_else(to_do).unwrap_or(self.keys.len())
    }

    pub fn outcome(&self, part: usize) -> Outcome {
        self.keys.get(part).map(|key| self.work.outcome(key)).unwrap_or_default()
    }

    pub fn is_in_lms(&self) -> bool {
        self.gradebook.is_some()
    }

    /// It stores nothing, or two tabs would wake each other for ever.
    fn catch_up(&mut self) {
        (self.work, self.name) = (self.pupil.work(), self.pupil.record().name.clone());
        self.start(self.index());
    }

    fn resume(&mut self) {
        self.catch_up();
        self.save(self.index());
    }

    fn turn_to(&mut self, index: usize) {
        self.effects = Session::page_effects();
        self.work = self.pupil.work();
        self.start(index);
        self.save(index);
    }

    fn start(&mut self, index: usize) {
        (self.turns, self.random_seed) = (self.turn() + 1, self.random_seed.wrapping_add(1));
        let part = self.set.items.get(index).zip(self.keys.get(index));
        self.activity = part.and_then(|(item, key)| Activity::start(item, &self.pupil, key, self.random_seed));
        let first_try = self.outcome(index).answers.first().copied().flatten();
        if let Some(Activity::Step(step)) = &mut self.activity {
            (step.index, step.total, step.first_try) = (index, self.set.items.len(), first_try);
        }
    }

    fn on_activity(&mut self, action: StudyAction) {
        let index = self.index();
        let counts = self.set.items.get(index).filter(|part| self.counts(part)).map_or(0, Item::question_count);
        let Some(activity) = &mut self.activity else { return };
        activity.update(action);
        self.events.append(&mut activity.take_events());
        let response = activity.session().response.take();
        if let Some((gradebook, first)) = self.gradebook.as_mut().zip(response.as_ref().filter(|it| it.is_first_try)) {
            let is_follow_up = matches!(activity, Activity::Quiz(_)) && first.index >= counts;
            let part = format!("part-{}", self.set.old_parts().get(index).map_or(index, |(part, _)| *part) + 1);
            gradebook.note_answer(&part, first, counts > 0 && !is_follow_up);
        }
        if response.is_some() || self.work_at(index) != self.work {
            self.save(index);
        }
    }

    /// What is stored, with this part open and its outcome so far.
    fn work_at(&self, index: usize) -> Work {
        let open = self.keys.get(index).map_or(SUMMARY, String::as_str);
        let mut work = Work { open: open.into(), ..self.pupil.work() };
        self.activity.iter().for_each(|activity| work.note(Outcome { key: open.into(), ..activity.outcome() }));
        work
    }

    fn save(&mut self, index: usize) {
        self.work = self.work_at(index);
        let (is_saved, grade) = (self.pupil.save_work(self.work.clone()), self.grade());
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
