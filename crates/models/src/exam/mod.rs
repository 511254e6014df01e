//! exam.html: the candidate rules on every incident that the chosen code settles.

mod acting;
mod incident;

pub use acting::Beat;
pub use incident::{Asks, Incident};

use crate::board::{Action, Hand};
use crate::course::{Cue, ExerciseAction, Marking, Session, StudyAction};
use crate::pupil::{Personal, Pupil};
use crate::quiz::{Graded, Run, hash};
use crate::services::Request;
use crate::storage::Day;
use crate::{Effect, Model, Spot};
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::Event;
use castling_think::dice::Dice;
use std::rc::Rc;

/// In %.
pub const PASS_MARK: usize = 80;

#[derive(Clone)]
pub struct Exam {
    pub session: Session,
    /// `None` until one is chosen.
    pub code: Option<Code>,
    pub incidents: Vec<Rc<Incident>>,
    /// Past the last incident comes the result.
    pub index: usize,
    /// The option, once this incident has been ruled on.
    pub chosen: Option<usize>,
    /// It only has the keyboard's cursor, since the candidate moves no piece.
    pub hand: Hand,
    run: Run,
    pupil: Pupil,
    dice: u32,
}

impl Exam {
    pub fn new(pupil: Pupil, random_seed: u32) -> Self {
        let (session, hand, run) = Default::default();
        Self { session, code: None, incidents: Vec::new(), index: 0, chosen: None, hand, run, pupil, dice: random_seed }
    }

    pub fn configure(&mut self, code: Option<Code>) {
        if std::mem::replace(&mut self.code, code) != code {
            self.resume();
            self.session.turn_page();
        }
    }

    /// Each incident that has been ruled on, with whether the ruling was right.
    pub fn results(&self) -> impl Iterator<Item = (&Rc<Incident>, bool)> {
        self.incidents.iter().zip(self.run.answers.iter().map(|answer| answer.marking.correct))
    }

    pub fn correct(&self) -> usize {
        self.results().filter(|(_, is_right)| *is_right).count()
    }

    /// Of the last ruling.
    pub fn day(&self) -> Option<Day> {
        self.run.aim.day
    }

    /// The right answers that it takes to pass.
    pub fn needed(&self) -> usize {
        (self.incidents.len() * PASS_MARK).div_ceil(100)
    }

    fn resume(&mut self) {
        let Some(code) = self.code else { return self.incidents.clear() };
        let key = hash(&format!("exam {}", code.id()));
        self.dice = Dice::new(self.dice, 0).roll();
        self.run = self.pupil.work().run(key).cloned().unwrap_or(Run { key, seed: self.dice, ..Run::default() });
        let mut dice = Dice::new(self.run.seed, 0);
        self.incidents = Incident::settled(code, &mut || dice.one_in(2)).into_iter().map(Rc::new).collect();
        dice.shuffle(&mut self.incidents);
        self.open(self.run.answers.len());
    }

    fn open(&mut self, index: usize) {
        (self.index, self.chosen, self.hand) = (index, None, Hand::default());
    }

    fn move_cursor(&mut self, action: Action) {
        let located = self.incidents.get(self.index).map(|it| self.hand.locate(&it.arbiter.position, action));
        if let Some(Action::Cursor(square)) = located {
            self.hand.move_cursor(square);
        }
    }

    fn choose(&mut self, option: usize) {
        if self.pupil.work().run(self.run.key).is_some_and(|kept| kept.answers.len() > self.run.answers.len()) {
            // Another tab has gone further.
            self.resume();
            return self.session.turn_page();
        }
        let options = self.incidents.get(self.index).map(|incident| incident.options()).unwrap_or_default();
        let Some(&(_, correct)) = options.get(option) else { return };
        self.run
            .answers
            .push(Graded { topic: "touch-move", marking: Marking { correct, evidence: Default::default() } });
        self.run.aim.day = Some(self.pupil.today());
        (self.chosen, self.session.is_unsaved) = (Some(option), !self.pupil.save_run(&self.run));
        self.session.turns += 1;
        self.session.give_cue(if correct { Cue::Right } else { Cue::Wrong });
        self.session.effects = vec![Effect::Show(Spot::Status)];
    }
}

impl Model for Exam {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        match (action, self.chosen) {
            (StudyAction::Exercise(ExerciseAction::Choose(option)), None) => return self.choose(option),
            (StudyAction::Exercise(ExerciseAction::Board(action)), _) => return self.move_cursor(action),
            (StudyAction::AskToClear(asks), _) => return self.session.ask_to_clear(asks),
            (StudyAction::Next, Some(_)) => self.open(self.index + 1),
            (StudyAction::Restart, _) => {
                self.pupil.forget_run(self.run.key);
                self.resume();
            }
            _ => return,
        }
        self.session.turn_page();
    }

    fn turn(&self) -> usize {
        self.session.turns
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }
}

impl Personal for Exam {
    fn hand_to(&mut self, pupil: Pupil) {
        self.pupil = pupil;
        self.resume();
    }
}
