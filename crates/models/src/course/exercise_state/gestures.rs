//! What a gesture on the board means in an exercise.

use super::{ExerciseState, Feedback, Tries};
use crate::Model;
use crate::board::{Action, Attempt, Demonstration, Mood, Motion};
use crate::course::{Answer, Marking, Misconceptions};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Role, Square, Step};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Message, Passage, message};

const UNTELLING: Marking = Marking { correct: true, evidence: Misconceptions(0) };

impl ExerciseState {
    pub(super) fn on_board(&mut self, action: Action) -> Option<Marking> {
        // A tap that slides a little is still a tap.
        let action = match self.board.locate(action) {
            Action::Drop(from, Some(to)) if from == to => Action::Tap(to),
            other => other,
        };
        match action {
            // A hand on the board ends the look back.
            Action::Tap(_) | Action::Drop(..) if !self.is_done && !self.is_at_task() => self.start_over(),
            Action::Tap(square) if self.is_marking() => {
                let before = self.marked.len();
                self.marked.retain(|marked| *marked != square);
                self.marked.extend((self.marked.len() == before).then_some(square));
                // The squares that "Show me" named stay named while the pupil marks them.
                self.feedback.take_if(|feedback| feedback.mood != Mood::Ruled);
                self.feedback.iter_mut().for_each(|feedback| feedback.account.marks.clear());
            }
            Action::Tap(square) if self.is_idle_tap(square) => self.board.hand.dragged = None,
            Action::Cursor(_) | Action::Hover(_) | Action::Point(_) | Action::Select(_) | Action::Unfold(_) => {
                self.board.update(action)
            }
            Action::Go(_) | Action::See(_) | Action::Visit(_) if self.may_step() => self.board.update(action),
            Action::Tap(_) | Action::Lift(_) | Action::Drop(..) | Action::Cancel | Action::Act(_) | Action::Adjust
                if self.men_may_move() =>
            {
                // A wrong touch is marked at once, and the rest of that gesture must not wipe the message away.
                let may_be_idle = !self.wanted_acts().is_empty() && action != Action::Adjust;
                let (feedback, acts) = (self.feedback.take(), self.acts_seen().len());
                self.demonstration.iter_mut().for_each(Demonstration::stop);
                self.board.update(action);
                self.feedback = feedback.filter(|_| may_be_idle && self.acts_seen().len() == acts);
                return if self.is_done { None } else { self.after_gesture() };
            }
            _ => {}
        }
        None
    }

    /// A young child taps again. That must neither put the piece down, nor wipe out what the last tap brought.
    fn is_idle_tap(&self, square: Square) -> bool {
        let is_idle = self.board.position().board.is_empty(square);
        self.tries == Tries::Guided && self.board.hand.picked.map_or(is_idle, |held| held == square)
    }

    fn acts_seen(&self) -> &[Act] {
        self.board.touch_move.arbiter().map_or(&[], |arbiter| &arbiter.acts)
    }

    fn after_gesture(&mut self) -> Option<Marking> {
        let attempt = self.board.take_attempt();
        if !self.wanted_acts().is_empty() {
            return self.after_act();
        }
        let answer = match attempt? {
            Attempt::Move(mv) => Answer::Move(mv),
            Attempt::Forbidden(step) => Answer::Forbidden(step),
            // Of all slips, only a king sent along its rank was meant as an answer.
            Attempt::Slip(step) => {
                let is_king = self.exercise.position().board.role_at(step.from) == Some(Role::King);
                let is_far = step.from.rank == step.to.rank && (step.from.file - step.to.file).abs() > 1;
                if !(is_king && is_far) {
                    self.tell_slip_plainly(step);
                    return None;
                }
                Answer::Slip(step)
            }
        };
        Some(self.answer(&answer)).filter(|marking| !marking.correct || self.is_done)
    }

    /// It is no miss, but the board's own words name squares.
    fn tell_slip_plainly(&mut self, step: Step) {
        let (position, told) = (self.exercise.position(), self.board.commentary.remark.text.clone());
        let Some(role) = position.board.role_at(step.from).filter(|_| self.tries == Tries::Guided) else { return };
        let plain =
            if position.can_reach(step) { message!("plainly-unsafe") } else { message!("plainly-cannot-go", role) };
        let account = plain.pointing_at(told.marks.clone());
        self.feedback = Some(Feedback { account, mood: Mood::Bad, ..Feedback::default() });
        self.board.commentary.remark.motions.push((step.from, Motion::Shake));
    }

    /// How many of the wanted acts are still to be made, or else the act that strayed and the one that was due.
    /// The men that are to be placed may be touched on the way, but only in their order:
    /// a rook touched first cannot castle.
    fn acts_left(&self) -> Result<usize, (Act, Option<Act>)> {
        let plain = |act: &Act| match act {
            Act::Begin(mv) => mv.step().map_or(*act, Act::Place),
            _ => *act,
        };
        let (mut left, mut in_hand) = (self.wanted_acts(), Vec::new());
        for act in self.acts_seen().iter().skip(self.exercise.acts.len()).map(plain) {
            let mut to_place =
                left.iter().filter_map(|act| if let Act::Place(step) = act { Some(step.from) } else { None });
            match (left.split_first(), act) {
                (Some((next, rest)), _) if *next == act => {
                    in_hand.extend(if let Act::Touch(square) = act { Some(square) } else { None });
                    left = rest;
                }
                (_, Act::Touch(square)) if in_hand.contains(&square) => {}
                (_, Act::Touch(square)) if to_place.find(|man| !in_hand.contains(man)) == Some(square) => {
                    in_hand.push(square)
                }
                _ => return Err((act, left.first().copied())),
            }
        }
        Ok(left.len())
    }

    fn stray_act(&self, made: Act, due: Option<Act>) -> Passage {
        let man = |square| men(&self.exercise.position().board, &[square]);
        let made = match made {
            Act::Touch(square) => Some(message!("stray-touch", man = man(square))),
            Act::Place(step) => Some(message!("stray-place", man = man(step.from), square = step.to)),
            _ => None,
        };
        let press = |button: Message| message!("due-button", button);
        let due = due.and_then(|act| match act {
            Act::Touch(square) => Some(message!("due-touch", man = man(square))),
            Act::Place(Step { from, to }) => Some(message!("due-place", man = man(from), square = to)),
            Act::TouchBoth(_, square) => Some(press(message!("grab-both", square))),
            Act::Adjust(_) if matches!(self.acts_seen().last(), Some(Act::Adjust(_))) => None,
            Act::Adjust(_) => Some(press(message!("adjust"))),
            Act::TwoHands => Some(press(message!("two-hands"))),
            Act::Clock => Some(press(message!("press-clock"))),
            Act::Begin(_) => None,
        });
        Passage::from(made).then(due).then(message!("not-that-act"))
    }

    fn after_act(&mut self) -> Option<Marking> {
        let left = match self.acts_left() {
            Ok(left) => left,
            Err((made, due)) => {
                (self.misses, self.verdicts, self.has_just_missed) = (self.misses + 1, self.verdicts + 1, true);
                let (lead, account) = (message!("wrong").then(message!("try-again")), self.stray_act(made, due));
                self.feedback = Some(Feedback { lead, account, mood: Mood::Bad, ..Feedback::default() });
                self.start_over();
                return Some(Marking { correct: false, ..UNTELLING });
            }
        };
        if left > 0 {
            return None;
        }
        (self.is_done, self.board.hand.picked) = (true, None);
        self.verdicts += 1;
        // The pupil did as asked, so even a penalty is not shown as their mistake.
        let (lead, account) = (message!("done-as-asked").into(), self.board.commentary.remark.text.clone());
        self.feedback = Some(Feedback { lead, account, mood: Mood::Ruled, ..Feedback::default() });
        Some(UNTELLING)
    }
}
