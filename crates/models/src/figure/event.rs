use castling_rules::explain::report::Castle;
use castling_rules::explain::{Error, Moved, PageEvent};
use serde::Serialize;

/// Those of the board's events that a figure sends.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[serde(untagged)]
pub enum FigureEvent {
    Moved(Moved),
    Refused(Castle),
    Failed(Error),
}

impl PageEvent for FigureEvent {
    fn name(&self) -> &'static str {
        match self {
            Self::Moved(_) => "castling-move",
            Self::Refused(_) => "castling-refused",
            Self::Failed(_) => "castling-error",
        }
    }
}
