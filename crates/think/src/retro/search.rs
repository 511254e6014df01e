//! Takes moves back until one line goes far enough, or all of them are stuck.
//!
//! The quiz composes its problems with this search, so its horizon, its budget and its order are released.

use super::census::adds_up;
use super::past::{Past, squares};
use crate::pace::pause;
use castling_rules::chess::{Piece, Square};

/// A line of this many take-backs counts as a possible game.
const HORIZON: usize = 6;
/// The take-backs that one search may try.
const BUDGET: usize = 1500;
/// The take-backs of one step, which take about as long as a step of an inquiry.
const STEP: usize = 16;

/// What stopped the take-backs of one man. With none of these, it had no square to come from.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Stops {
    pub check: bool,
    pub census: bool,
    /// The men cannot have come to where they would stand.
    pub history: bool,
    /// The move can be taken back, but the game is stuck before it.
    pub earlier: bool,
    /// The same, with the mover in check before it.
    pub earlier_check: bool,
}

/// Why no game leads to a diagram.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Proof {
    /// Each man of the last mover's that is free to have moved.
    pub men: Vec<(Square, Stops)>,
    /// The most moves that could be taken back in a row.
    pub longest: usize,
    /// Some line ended in a position that has no history.
    pub asked_history: bool,
}

pub enum Outcome {
    Possible,
    OutOfBudget,
    Impossible(Proof),
}

pub async fn search(past: &Past) -> Outcome {
    search_with(past, async |_| true).await
}

/// The position before each capture or pawn move must have a history.
pub async fn search_with(past: &Past, may_have_history: impl AsyncFn(&Past) -> bool) -> Outcome {
    let mut search = Search { tried: 0, proof: Proof::default(), may_have_history };
    match search.is_stuck(past, 0).await {
        true => Outcome::Impossible(search.proof),
        false if search.tried > BUDGET => Outcome::OutOfBudget,
        false => Outcome::Possible,
    }
}

struct Search<F> {
    tried: usize,
    proof: Proof,
    may_have_history: F,
}

impl<F: AsyncFn(&Past) -> bool> Search<F> {
    async fn is_stuck(&mut self, past: &Past, depth: usize) -> bool {
        if depth == HORIZON {
            return false;
        }
        self.proof.longest = self.proof.longest.max(depth);
        for square in squares() {
            let is_free = |man: &Piece| man.color == past.last_mover && !past.is_unmoved(square);
            let Some(man) = past.board.get(square).filter(is_free) else { continue };
            let mut stops = Stops::default();
            for take_back in past.take_backs(square, man.role) {
                self.tried += 1;
                if self.tried > BUDGET {
                    return false;
                }
                if self.tried.is_multiple_of(STEP) {
                    pause().await;
                }
                match past.before(take_back) {
                    None => stops.check = true,
                    Some(before) if take_back.changes_census() && !adds_up(&before.board) => stops.census = true,
                    Some(before) if take_back.changes_census() && !(self.may_have_history)(&before).await => {
                        (stops.history, self.proof.asked_history) = (true, true)
                    }
                    Some(before) if Box::pin(self.is_stuck(&before, depth + 1)).await => {
                        match before.board.is_in_check(past.last_mover) {
                            true => stops.earlier_check = true,
                            false => stops.earlier = true,
                        }
                    }
                    Some(_) => return false,
                }
            }
            if depth == 0 {
                self.proof.men.push((square, stops));
            }
        }
        true
    }
}
