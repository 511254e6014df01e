//! What a gesture on the board means in an exercise.

use super::{Drill, Feedback};
use crate::chess::Role;
use crate::coach::arbiter::Act;
use crate::coach::course::{Answer, Marking, Misconceptions, Task};
use crate::coach::{Line, text};
use crate::interaction::playing::Attempt;
use crate::interaction::{Action, Mood};

const UNTELLING: Marking = Marking { correct: true, evidence: Misconceptions(0) };

impl Drill {
    pub(super) fn on_board(&mut self, action: Action) -> Option<Marking> {
        let action = self.table.locate(action);
        match action {
            // A hand on the board ends the look back.
            Action::Tap(_) | Action::Drop(..) if !self.is_done && !self.is_at_task() => self.set_up(),
            Action::Tap(square) | Action::Drop(square, _) if self.is_marking() => {
                if matches!(action, Action::Drop(_, to) if to != Some(square)) {
                    return None;
                }
                let before = self.marked.len();
                self.marked.retain(|marked| *marked != square);
                self.marked.extend((self.marked.len() == before).then_some(square));
                self.feedback = None;
            }
            Action::Cursor(_) | Action::Hover(_) | Action::Point(_) | Action::Select(_) => self.table.update(action),
            Action::Go(_) if self.may_step() => self.table.update(action),
            Action::Tap(_) | Action::Lift(_) | Action::Drop(..) | Action::Cancel | Action::Act(_) | Action::Adjust
                if self.men_may_move() =>
            {
                // A wrong touch is marked at once, and the rest of that gesture must not wipe the message away.
                let may_be_idle = matches!(self.exercise.task, Task::Handle(_)) && action != Action::Adjust;
                let (feedback, acts) = (self.feedback.take(), self.acts_seen());
                self.table.update(action);
                self.feedback = feedback.filter(|_| may_be_idle && self.acts_seen() == acts);
                return if self.is_done { None } else { self.after_gesture() };
            }
            _ => {}
        }
        None
    }

    fn acts_seen(&self) -> usize {
        self.table.sitting.arbiter.as_ref().map_or(0, |arbiter| arbiter.acts.len())
    }

    fn after_gesture(&mut self) -> Option<Marking> {
        let attempt = self.table.attempt.take();
        if let Task::Handle(wanted) = &self.exercise.task {
            let wanted = wanted.clone();
            return self.after_act(&wanted);
        }
        let answer = match attempt? {
            Attempt::Move(mv) => Answer::Move(mv),
            // Of all slips, only a king sent along its rank was meant as an answer.
            Attempt::Slip(step) => {
                let is_king = self.exercise.position().board.role_at(step.from) == Some(Role::King);
                Some(Answer::Slip(step)).filter(|_| {
                    is_king && step.from.rank == step.to.rank && (step.from.file - step.to.file).abs() > 1
                })?
            }
        };
        Some(self.answer(&answer)).filter(|marking| !marking.correct || self.is_done)
    }

    /// The task is met once the wanted acts have been made in order. Touches on the way to a placement are free.
    fn after_act(&mut self, wanted: &[Act]) -> Option<Marking> {
        let arbiter = self.table.sitting.arbiter.as_ref()?;
        let plain = |act: &Act| match act {
            Act::Begin(mv) => mv.step().map_or(*act, Act::Place),
            _ => *act,
        };
        let leads_up = |act: &Act| {
            wanted.iter().any(|w| matches!((w, act), (Act::Place(step), Act::Touch(at)) if step.from == *at))
        };
        let mut left = wanted;
        for act in arbiter.acts.iter().skip(self.exercise.acts.len()).map(plain) {
            match left.split_first() {
                Some((next, rest)) if *next == act => left = rest,
                _ if leads_up(&act) => {}
                _ => {
                    self.misses += 1;
                    self.verdicts += 1;
                    self.feedback =
                        Feedback::new(&[text::WRONG, text::TRY_AGAIN], Line::plain(text::NOT_THAT_ACT), Mood::Bad);
                    self.set_up();
                    return Some(Marking { correct: false, ..UNTELLING });
                }
            }
        }
        self.is_done = left.is_empty();
        self.verdicts += usize::from(self.is_done);
        self.table.hand.picked.take_if(|_| left.is_empty());
        if self.is_done {
            // The pupil did as asked, so even a penalty is not shown as their mistake.
            self.feedback = Feedback::new(&[text::DONE_AS_ASKED], self.table.remark.line.clone(), Mood::Ruled);
        }
        self.is_done.then_some(UNTELLING)
    }
}
