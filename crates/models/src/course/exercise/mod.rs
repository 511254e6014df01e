//! Exercises, for lessons and quizzes alike. They hold positions and tasks; every answer comes from the judge.

mod account;
mod belief;
mod feedback;
mod givens;
mod mistake;
mod plainly;
mod proving;
mod question;
mod solver;
mod staging;

pub use account::account;
pub(super) use account::with_verdict;
pub use belief::{Reason, why};
pub use solver::{Marking, Solution, Solver};
pub use staging::{Reply, Staging};

use castling_rules::chess::arbiter::{Act, Code, TimeControl};
use castling_rules::chess::{Color, Game, Move, Position, Rules, Special, Square, Step, Wing};
use castling_rules::explain::Message;
use castling_rules::notation::{Reading, fen};
use castling_think::verdicts::Proof;

/// A task, set at the end of a game, for the side to move.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub reading: Reading,
    pub task: Task,
    /// With a code, the arbiter watches, and has already seen `acts`.
    pub code: Option<Code>,
    pub acts: Vec<Act>,
    /// One man's shift from the question before it, with the other answer.
    pub is_twin: bool,
    /// A move that the board plays to the pupil first.
    pub shown: Option<Move>,
    pub staging: Staging,
    /// The prover's answer, once it has come.
    pub proofs: Option<Vec<Proof>>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Task {
    /// Nothing to solve; the board is free to explore.
    Read,
    Play(Goal),
    /// Attempt this special move, to see what becomes of it.
    Try(Special),
    /// Make these acts of the hand.
    Handle(Vec<Act>),
    /// The special move is absent only for `Squares::Destinations`.
    Mark(Squares, Option<Special>),
    Choose(Question),
}

#[derive(Clone, PartialEq, Debug)]
pub enum Goal {
    /// The pupil's moves, each with its alternatives, and the replies between them.
    Line(Vec<Vec<String>>),
    /// Any legal special move.
    Castle,
    /// The castle on this wing, asked for in words or by its notation.
    Wing {
        wing: Wing,
        by_notation: bool,
    },
    Mate,
    /// Leave the opponent unable to castle on this wing.
    Stop(Wing),
    /// Make castling on this wing possible.
    Open(Wing),
    /// Any move that costs no right.
    KeepRights,
    /// Any move that the arbiter allows.
    Move,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Squares {
    Safe,
    Empty,
    Attackers,
    Blockers,
    Landing,
    Destinations,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Question {
    Can(Special),
    Wings,
    Why(Special, Vec<Reason>),
    Right(Wing),
    /// What the arbiter rules after the exercise's acts.
    Duty,
    /// Whether the castle that those acts made stays, now that the opponent has replied.
    Stands(TimeControl),
    /// Which of these rule sets lets the king go there.
    Era(Square, Vec<Rules>),
    Draw,
    /// Whether a problemist may assume this castle, of either side.
    Assumed(Color, Wing),
    /// A matter of record, which no judge can answer.
    Fact {
        options: Vec<Message>,
        right: usize,
    },
}

#[derive(Clone, PartialEq, Debug)]
pub enum Answer {
    Choice(usize),
    Squares(Vec<Square>),
    /// Legal, or a special move that was refused.
    Move(Move),
    /// A man was put where it cannot go.
    Slip(Step),
    /// The arbiter would not let a man go there.
    Forbidden(Step),
}

impl Exercise {
    /// Variations and comments are left out, since they might give the answer away.
    pub fn new(Reading { setup, game, notes, .. }: Reading, task: Task) -> Self {
        let reading = Reading { notes, ..Reading::of_game(setup, game) };
        Self {
            reading,
            task,
            code: None,
            acts: Vec::new(),
            is_twin: false,
            shown: None,
            staging: Staging::default(),
            proofs: None,
        }
    }

    /// For a game that was never a text.
    pub fn after(game: Game, task: Task) -> Self {
        let start = game.at(0).clone();
        Self::new(Reading::of_game(fen::setup(&start), game), task)
    }

    pub fn is_easy(&self) -> bool {
        self.staging.easy_story.is_some()
    }

    pub fn game(&self) -> &Game {
        &self.reading.game
    }

    pub fn position(&self) -> &Position {
        self.game().end()
    }
}
