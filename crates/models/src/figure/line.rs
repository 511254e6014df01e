//! A figure reads only a plain FEN itself. Any other text comes back from the reader as a line of moves.

use crate::services::ServiceRequest;
use castling_rules::chess::Game;
use castling_rules::explain::{Error, Words, message};
use castling_rules::notation::{self, Fault, MoveFault, Source, fen};
use serde::{Deserialize, Serialize};

/// As a `Request` does, it names what it wants.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineRequest {
    Line { fen: Option<String>, pgn: Option<String>, rules: Option<String>, seed: u32 },
}

impl ServiceRequest for LineRequest {
    type Answer = Line;
}

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Line {
    rules: String,
    /// Empty if the text gave no position.
    fen: String,
    /// Each by its place among the legal moves.
    moves: Vec<usize>,
    /// The illegal castle that ends the game, by its place among the plans.
    pub refused: Option<usize>,
    /// Its code and its text. It comes worded, so that a figure needs none of the reader's sentences.
    error: Option<(String, String)>,
}

impl LineRequest {
    pub fn answer(self, words: &Words) -> Line {
        let Self::Line { fen, pgn, rules, seed } = self;
        Line::read(&Source { fen, pgn, rules, language: Some(words.language()), ..Source::default() }, seed, words)
    }
}

impl Line {
    pub fn read(source: &Source, seed: u32, words: &Words) -> Self {
        let worded = |error: Error| (error.code.into(), words.tell(&error.message));
        let reading = match castling_reader::read(source, seed) {
            Ok(reading) => reading,
            Err(fault) => return Self { error: Some(worded(Error::of(&fault, None))), ..Self::default() },
        };
        let (game, end) = (&reading.game, reading.game.end());
        let (refused, error) = match &reading.stopped {
            Some(Fault::Move { why: MoveFault::Refused(verdict), .. }) => {
                (end.plans(end.turn).iter().position(|plan| plan.special == verdict.plan.special), None)
            }
            stopped => (None, stopped.as_ref().map(|fault| worded(Error::of(fault, Some(game))))),
        };
        let moves = (0..reading.opening_ply()).map_while(|ply| place_of_move(game, ply)).collect();
        Self { rules: end.rules.id.into(), fen: fen::write(game.at(0)), moves, refused, error }
    }

    pub fn error(&self) -> Option<Error> {
        let (code, text) = self.error.clone()?;
        Some(Error { code: code.into(), message: message!("own-words", text).into() })
    }

    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(notation::read_position(Some(&self.fen), Some(&self.rules))?);
        self.moves.iter().try_for_each(|&place| play_by_place(&mut game, place))?;
        Some(game)
    }
}

/// Where the move that follows `ply` stands among the legal ones.
pub fn place_of_move(game: &Game, ply: usize) -> Option<usize> {
    game.at(ply).legal_moves().iter().position(|mv| Some(mv) == game.move_to(ply + 1))
}

pub fn play_by_place(game: &mut Game, place: usize) -> Option<()> {
    game.push(*game.end().legal_moves().get(place)?);
    Some(())
}
