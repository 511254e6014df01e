//! What a teacher has added to an exercise. None of it bears on the verdict.

use super::Exercise;
use crate::board::History;
use crate::course::step_task;
use castling_rules::chess::{Color, Move, NodeId};
use castling_rules::explain::{Message, Passage, message};
use castling_rules::notation::{Annotation, Drawing, Reading};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Debug)]
pub struct Staging {
    /// Only a child's question has one. It tells what happened earlier, in place of the moves.
    pub easy_story: Option<Passage>,
    /// The side at the bottom.
    pub near_side: Option<Color>,
    pub drawings: Vec<Drawing>,
    pub replies: Vec<Reply>,
    /// Where there is nothing to give away: the whole game with its comments, and the move at which it opens.
    pub annotated: Option<(Reading, NodeId)>,
    /// A lesson's text tells the facts itself, and in a problem they are for the pupil to deduce.
    pub tells_own_facts: bool,
}

/// The teacher's words on one move, right or wrong.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// How many half-moves of the line come before it.
    pub after: usize,
    #[serde(rename = "move")]
    pub san: String,
    pub text: String,
}

impl Exercise {
    /// The game as the board first shows it.
    pub fn history(&self) -> History {
        let Some((reading, opening)) = self.staging.annotated.clone() else {
            return History::new(self.reading.clone());
        };
        let mut history = History::new(reading);
        history.opening = opening;
        history.reset();
        history
    }

    /// Those of the move that is shown.
    pub fn drawings(&self, history: &History) -> Vec<Drawing> {
        let own = self.staging.drawings.iter().filter(|_| history.node() == history.opening);
        own.copied().chain(history.annotation().map(Annotation::drawings).unwrap_or_default()).collect()
    }

    pub fn reply_to(&self, after: usize, history: &History, ply: usize, mv: &Move) -> Option<Message> {
        let is_meant = |reply: &&Reply| {
            reply.after == after && step_task::tried(&reply.san, history.game(), ply).as_ref() == Some(mv)
        };
        let reply = self.staging.replies.iter().find(is_meant).filter(|reply| !reply.text.trim().is_empty())?;
        Some(message!("own-words", text = reply.text.trim()))
    }
}
