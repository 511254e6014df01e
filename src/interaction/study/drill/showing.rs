//! What the board and the status show of an exercise, without giving its answer away.

use super::{Drill, Feedback};
use crate::chess::Square;
use crate::coach::course::{Question, Solver, Task};
use crate::coach::{Mark, Tone, text};
use crate::interaction::{Panel, Pose, Scene, Status};

impl Drill {
    /// The checklist of the move in question, once the answer is known.
    pub fn panel(&self) -> Panel {
        self.table.panel()
    }

    pub fn scene(&self, panel: &Panel) -> Scene {
        let mut marks = match (&self.feedback, &self.exercise.task) {
            _ if self.table.pointed.is_some() => panel.marks.clone(),
            _ if !self.is_at_task() => Vec::new(),
            (Some(feedback), _) => feedback.line.marks.clone(),
            (None, Task::Choose(Question::Era(..))) => Solver::new(&self.exercise).reveal(),
            (None, _) => panel.marks.clone(),
        };
        if self.is_marking() {
            marks.extend(Mark::squares(&self.marked, Tone::Noted));
        }
        let mut scene = self.table.scene(marks);
        scene.picked = if self.is_marking() { Some(self.marked.clone()) } else { None };
        for man in scene.men.iter_mut().filter(|man| man.pose == Pose::Movable && !self.men_may_move()) {
            man.pose = Pose::Still;
        }
        scene
    }

    pub fn status(&self) -> Status {
        // The board's account of a repetition names the move that the pupil may have to find.
        let mut status = if self.is_done { self.table.status("") } else { self.table.status_telling("", false) };
        if let Some(Feedback { lead, line, mood }) = &self.feedback {
            (status.text, status.mood) = (text::lines(&[lead, &line.text]), *mood);
        } else if self.is_marking() && self.is_at_task() {
            let names: Vec<_> = self.marked.iter().map(Square::to_string).collect();
            status.text =
                if names.is_empty() { text::HOW_TO_MARK.into() } else { text::marked_so_far(names.join(", ")) };
        }
        status
    }
}
