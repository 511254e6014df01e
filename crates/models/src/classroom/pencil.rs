//! Turns gestures on a board into arrows and circles.

use crate::board::Action;
use castling_rules::chess::Square;

#[derive(Clone, Default)]
pub struct Pencil {
    /// Two taps make an arrow, for those who cannot drag.
    pub draws_arrow: bool,
    pub tail: Option<Square>,
}

impl Pencil {
    pub fn toggle_arrow(&mut self) {
        (self.draws_arrow, self.tail) = (!self.draws_arrow, None);
    }

    /// The two ends of a finished stroke. A circle has the same square at both.
    pub fn stroke(&mut self, action: Action) -> Option<(Square, Square)> {
        match action {
            Action::Tap(square) if self.draws_arrow && self.tail.is_none() => self.tail = Some(square),
            Action::Tap(square) => return Some((self.tail.take().unwrap_or(square), square)),
            Action::Lift(square) => self.tail = Some(square),
            Action::Drop(from, to) => {
                self.tail = None;
                return Some((from, to?));
            }
            Action::Cancel => self.tail = None,
            _ => {}
        }
        None
    }
}

/// Drawing a mark again rubs it out.
pub fn draw_or_rub_out<T: PartialEq>(drawn: &mut Vec<T>, mark: T) {
    match drawn.iter().position(|earlier| *earlier == mark) {
        Some(index) => _ = drawn.remove(index),
        None => drawn.push(mark),
    }
}
