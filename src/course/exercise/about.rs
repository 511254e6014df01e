//! The question that can be asked about any position.

use super::{Exercise, Question, Squares, Task};
use crate::chess::Spelling;
use crate::explain::{Error, report};
use crate::notation::Source;

impl Exercise {
    /// Which wings are open or, where the king has more ways, which squares.
    pub fn about(source: &Source) -> Result<Self, Error> {
        let reading = report::whole_game(source, 0)?;
        let task = match reading.game.end().rules.spelling {
            Spelling::Wings => Task::Choose(Question::Wings),
            Spelling::Squares => Task::Mark(Squares::Destinations, None),
        };
        Ok(Self::new(reading, task))
    }
}
