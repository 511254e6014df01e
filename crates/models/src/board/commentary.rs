//! What the board last said, and which verdict the reader is looking at.

use super::Remark;
use castling_rules::chess::Special;

#[derive(Clone, Default)]
pub struct Commentary {
    pub remark: Remark,
    /// The panel is about the side that is not to move.
    pub looks_at_waiting: bool,
    /// The special move whose marks are on the board.
    pub selected: Option<Special>,
    /// Whether its checklist was asked for.
    pub is_unfolded: bool,
    /// A special move in the panel, or one line of its checklist.
    pub pointed: Option<(Special, Option<usize>)>,
    serial: usize,
}

impl Commentary {
    /// Counts remarks, so that a repeated one is animated and spoken again.
    pub fn serial(&self) -> usize {
        self.serial
    }

    pub fn say(&mut self, remark: Remark) {
        (self.remark, self.pointed) = (remark, None);
        self.repeat();
    }

    pub fn repeat(&mut self) {
        self.serial = self.serial.wrapping_add(1);
    }

    pub fn clear(&mut self) {
        (self.looks_at_waiting, self.selected, self.is_unfolded) = (false, None, false);
        self.say(Remark::default());
    }

    pub fn select(&mut self, special: Special) {
        if self.remark.refused.is_some_and(|refused| refused != special) {
            self.say(Remark::default());
        }
        self.selected = Some(special);
    }

    /// Shows its checklist, or folds that away again.
    pub fn unfold(&mut self, special: Special) {
        self.is_unfolded = !self.is_unfolded || self.selected != Some(special);
        self.select(special);
    }

    /// Turns to a special move whose verdict has just been told.
    pub fn turn_to(&mut self, special: Special) {
        (self.remark.refused, self.selected) = (Some(special), Some(special));
    }
}
