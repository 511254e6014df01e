//! `<castling-question>` as an author writes it, alone or in a quiz.

use super::{Exercise, Goal, Question, Squares, Task, why};
use crate::board::Subject;
use castling_rules::chess::{Color, Game, Obstacle, Position, Spelling, Verdict};
use castling_rules::explain::{Error, message, report};
use castling_rules::notation::{Fault, Reading, Source, fen};

const KINDS: [&str; 5] = ["wings", "can", "why", "play", "mark"];

#[derive(Clone, Default, PartialEq, Debug)]
pub struct OwnQuestion {
    pub source: Source,
    pub prompt: String,
    pub ask: String,
    pub castle: String,
}

impl OwnQuestion {
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Self {
        let [fen, pgn, rules, prompt, ask, castle] = ["fen", "pgn", "rules", "prompt", "ask", "castle"].map(get);
        let [prompt, ask, castle] = [prompt, ask, castle].map(Option::unwrap_or_default);
        Self { source: Source { fen, pgn, rules, ..Source::default() }, prompt, ask, castle }
    }

    /// `reading` is what its source came to.
    pub fn exercise(&self, reading: Result<Reading, Fault>) -> Result<Exercise, Error> {
        if self.source.fen.is_none() && self.source.pgn.is_none() {
            return Err(Error::new("empty", message!("question-without-position")));
        }
        let subject = Subject::read(&self.castle)?;
        let reading = with_turn(report::whole(reading)?, subject.side)?;
        let game = &reading.game;
        let verdict = || subject.verdict(game, game.plies()).ok_or_else(|| Subject::misfit(&self.castle));
        let is_any = Subject { side: None, ..subject } == Subject::default();
        let task = match self.ask.trim().to_ascii_lowercase().as_str() {
            "" | "wings" => return Ok(Exercise::about(reading)),
            "can" => Task::Choose(Question::Can(verdict()?.plan.special)),
            "why" => Task::Choose(why(game, verdict()?.plan.special, 0).ok_or_else(|| Subject::misfit(&self.castle))?),
            "play" if is_any && can_castle(game) => Task::Play(Goal::Castle),
            "play" => play(game, &verdict()?),
            "mark" => mark(&verdict()?),
            _ => return Err(Error::choice("ask", &self.ask, &KINDS)),
        };
        Ok(Exercise::new(reading, task))
    }
}

impl Exercise {
    /// What can be asked about any position: which wings are open or, where the king has more ways, which squares.
    pub fn about(reading: Reading) -> Self {
        let task = match reading.game.end().rules.spelling {
            Spelling::Wings => Task::Choose(Question::Wings),
            Spelling::Squares => Task::Mark(Squares::Destinations, None),
        };
        Self::new(reading, task)
    }
}

/// An exercise is for the side to move, so a question about the other side is set in the diagram, with its turn.
fn with_turn(reading: Reading, side: Option<Color>) -> Result<Reading, Error> {
    let end = reading.game.end();
    let Some(turn) = side.filter(|side| *side != end.turn) else { return Ok(reading) };
    let setup = fen::setup(&Position { turn, en_passant: None, ..end.clone() });
    let (position, _) = setup.check(end.rules).map_err(|why| Error::misfit(&why, end.rules, &setup))?;
    Ok(Reading::of(setup, position))
}

fn can_castle(game: &Game) -> bool {
    game.verdicts(game.plies(), game.end().turn).iter().any(Verdict::is_legal)
}

/// A castle that is refused can only be tried.
fn play(game: &Game, verdict: &Verdict) -> Task {
    match verdict.plan.special.wing {
        Some(wing) if verdict.is_legal() && game.end().rules.spelling == Spelling::Wings => {
            Task::Play(Goal::Wing { wing, by_notation: false })
        }
        _ => Task::Try(verdict.plan.special),
    }
}

/// Whatever stops the castle, or else the squares that must be safe.
fn mark(verdict: &Verdict) -> Task {
    let squares = match verdict.obstacles.first() {
        Some(Obstacle::Blocked(_)) => Squares::Blockers,
        Some(obstacle) if obstacle.threat().is_some() => Squares::Attackers,
        _ => Squares::Safe,
    };
    Task::Mark(squares, Some(verdict.plan.special))
}
