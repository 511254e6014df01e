//! `<castling-board problem>`: the rights that the convention gives, and their proofs.

use super::status::Remark;
use super::{Hints, Table};
use crate::chess::rule_sets::STANDARD;
use crate::coach::Line;
use crate::coach::retro::Finding;

impl Table {
    /// About the start of the game. With hints off they would give the answer away.
    pub fn findings(&self) -> &[Finding] {
        let is_shown = self.hints == Hints::Always && *self.position().rules == STANDARD;
        if is_shown { &self.findings } else { &[] }
    }

    pub fn shows_step(&self, step: &Line) -> bool {
        self.remark.spoken == step.text && self.remark.line.marks == step.marks
    }

    pub(super) fn show_step(&mut self, step: Line) {
        self.go(0);
        self.say(Remark { line: Line::new("", step.marks), spoken: step.text, ..Remark::default() });
    }
}
