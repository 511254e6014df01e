//! What the board and the status show of an exercise, without giving its answer away.

use super::{ExerciseState, Feedback, ProofWalk, Tries};
use crate::board::{Demonstration, Panel, Pose, Rulings, Scene, Status};
use crate::course::{Question, Solver, Task};
use castling_rules::chess::arbiter::Act;
use castling_rules::explain::{Mark, Passage, Tone, facts, message};

impl ExerciseState {
    pub fn scene(&self, panel: &Panel) -> Scene {
        let mut marks = match (&self.feedback, &self.exercise.task) {
            _ if self.board.commentary.pointed.is_some() => panel.marks.clone(),
            _ if !self.is_at_task() => Vec::new(),
            (Some(feedback), _) => feedback.shown().marks,
            (None, Task::Choose(Question::Era(..))) => Solver::new(&self.exercise).reveal(),
            (None, _) => panel.marks.clone(),
        };
        if let Some(demonstration) = self.demonstration.as_ref().filter(|_| marks.is_empty() || self.offers_help()) {
            marks.clone_from(&demonstration.account.marks);
        }
        if self.is_marking() {
            marks.extend(Mark::squares(&self.marked, Tone::Noted));
        }
        let picked = (self.is_marking() && self.is_at_task()).then(|| self.marked.clone());
        let mut scene = Scene { picked, ..Scene::of(&self.board, marks) };
        if !self.has_gone_on() {
            scene.drawings = self.exercise.drawings(&self.board.history);
        }
        // The teacher's arrows come first, until the pupil asks about castling.
        if !scene.drawings.is_empty() && self.exercise.task == Task::Read && self.board.commentary.selected.is_none() {
            scene.marks.clear();
        }
        for man in scene.men.iter_mut().filter(|man| man.pose == Pose::Movable && !self.men_may_move()) {
            man.pose = Pose::Still;
        }
        if let Some(Demonstration { motions, hand, .. }) =
            self.demonstration.as_ref().filter(|it| !it.motions.is_empty())
        {
            (scene.is_demonstration, scene.hand) = (true, *hand);
            for man in &mut scene.men {
                man.motion = motions.iter().find(|(square, _)| *square == man.square).map(|(_, motion)| *motion);
            }
        }
        // The king's dots would all be wrong answers.
        if self.tries == Tries::Guided && scene.held == self.board.position().board.king(self.board.position().turn) {
            scene.targets.clear();
        }
        if (self.tries == Tries::Guided || self.exercise.is_easy()) && !self.has_gone_on() && !self.is_done {
            scene.last_move.clear();
        }
        scene
    }

    pub fn status(&self) -> Status {
        // The board's account of a repetition names the move that the pupil may have to find.
        let mut status = if self.is_done { Status::of(&self.board) } else { Status::without_repetition(&self.board) };
        if let Some(Feedback { mood, .. }) = self.feedback.clone() {
            (status.text, status.mood) = (self.feedback_text(), mood);
            status.spoken = Passage::default();
        } else if self.tries == Tries::Guided {
            status.text = self.board.commentary.remark.text.clone();
        } else if self.is_marking() && self.is_at_task() {
            status.text = match self.marked.as_slice() {
                [] => message!("to-move", side = self.board.position().turn).then(message!("how-to-mark")),
                marked => message!("marked-so-far", squares = facts::list(marked.iter().copied())).into(),
            };
        }
        // The step's own demonstration is told with its question.
        let shown = self.demonstration.as_ref().filter(|_| self.feedback.is_some());
        status.spoken.append(shown.map(|shown| shown.account.clone()).into());
        status
    }

    /// The step's own demonstration in words, for whoever cannot see it.
    pub fn opening_account(&self) -> Passage {
        let shown = self.exercise.shown.filter(|_| !self.has_gone_on());
        shown.map(|mv| Demonstration::of(self.exercise.game(), &mv).account).into()
    }

    pub fn feedback_text(&self) -> Passage {
        self.feedback.as_ref().map(|feedback| feedback.lead.clone().above(feedback.shown())).into()
    }

    pub fn proof(&self) -> Option<&ProofWalk> {
        self.feedback.as_ref()?.proof.as_ref()
    }

    /// Whether the first line of the status is a lead, such as "Correct!".
    pub fn has_lead(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| !feedback.lead.is_empty())
    }

    /// The arbiter's buttons, if the task takes an act that no tap on the board can make.
    pub fn hands(&self) -> Option<Rulings> {
        let wanted = self.wanted_acts();
        let needs_buttons = wanted.iter().any(|act| !matches!(act, Act::Touch(_) | Act::Place(_)));
        let mut rulings =
            (needs_buttons && self.men_may_move()).then(|| self.board.touch_move.rulings(self.board.position()))??;
        rulings.pairs.retain(|&(king, rook)| wanted.contains(&Act::TouchBoth(king, rook)));
        Some(Rulings { elsewhere: Vec::new(), ..rulings })
    }
}
