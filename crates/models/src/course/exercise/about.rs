//! The question that can be asked about any position.

use super::{Exercise, Question, Squares, Task};
use castling_rules::chess::Spelling;
use castling_rules::notation::Reading;

impl Exercise {
    /// Which wings are open or, where the king has more ways, which squares.
    pub fn about(reading: Reading) -> Self {
        let task = match reading.game.end().rules.spelling {
            Spelling::Wings => Task::Choose(Question::Wings),
            Spelling::Squares => Task::Mark(Squares::Destinations, None),
        };
        Self::new(reading, task)
    }
}
