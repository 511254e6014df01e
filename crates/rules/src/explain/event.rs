//! What a widget tells its page. The names and keys are a contract; see static/types.ts.

use super::report::Castle;
use super::{Error, Ruling};
use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
#[serde(untagged)]
pub enum Event {
    Moved(Moved),
    Shown {
        fen: String,
        ply: usize,
    },
    /// The whole course has turned to a lesson, or to its contents.
    Turned {
        page: &'static str,
    },
    Refused(Castle),
    Ruled(Ruling),
    Answered(Answered),
    Completed(Completion),
    Diagnosed(Diagnosed),
    Failed(Error),
}

#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Moved {
    #[serde(rename = "move")]
    pub san: String,
    pub fen: String,
    pub castle: Option<Castle>,
}

#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Answered {
    pub index: usize,
    pub topic: &'static str,
    pub fen: String,
    pub correct: bool,
    pub misconception: Option<&'static str>,
}

#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Completion {
    pub topic: Option<&'static str>,
    pub correct: usize,
    pub total: usize,
    pub misconceptions: Vec<&'static str>,
}

/// Ids of misconceptions.
#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Diagnosed {
    pub confirmed: Vec<&'static str>,
    pub mastered: Vec<&'static str>,
    pub undecided: Vec<&'static str>,
}

/// Its `detail` is what it serialises to.
pub trait PageEvent: Serialize {
    fn name(&self) -> &'static str;
}

impl PageEvent for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Moved(_) => "castling-move",
            Self::Shown { .. } => "castling-position",
            Self::Turned { .. } => "castling-page",
            Self::Refused(_) => "castling-refused",
            Self::Ruled(_) => "castling-ruling",
            Self::Answered(_) => "castling-answer",
            Self::Completed(_) => "castling-complete",
            Self::Diagnosed(_) => "castling-diagnosis",
            Self::Failed(_) => "castling-error",
        }
    }
}
