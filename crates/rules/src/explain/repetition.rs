//! How a game has ended, or could.

use super::facts::{list, moment};
use super::{Message, Passage, message};
use crate::chess::{Draw, Ending, Game, Position, Repetition, Right};
use crate::notation::san;

pub fn ending(position: &Position) -> Option<Message> {
    Some(match position.ending()? {
        Ending::Checkmate => message!("checkmate", winner = !position.turn),
        Ending::Stalemate => message!("stalemate"),
        Ending::NothingToMove => message!("nothing-to-move", side = position.turn),
    })
}

pub fn draw(draw: Draw) -> Message {
    match draw {
        Draw::Repetition => message!("draw-by-repetition"),
        Draw::FiftyMoves => message!("draw-by-fifty-moves"),
        Draw::DeadMaterial => message!("draw-by-dead-material"),
    }
}

/// What to say when a diagram stands for the third time.
pub fn repetition(game: &Game, ply: usize) -> Option<Passage> {
    let last_three = |plies: &[usize]| list(plies.iter().rev().take(3).rev().map(|ply| moment(game, *ply)));
    Some(match game.repetition(ply)? {
        Repetition::Claimable(plies) => message!("repeated", moments = last_three(&plies)).into(),
        Repetition::Differs { plies, lost, .. } => {
            let moments = last_three(&plies);
            let Some((side, right, at)) = lost else {
                return Some(message!("repeated-but-for-en-passant", moments).into());
            };
            let san = san::label(game, at)?;
            match right {
                Right::Castle(wing) => message!("repeated-but-for-castling", moments, side, wing, san).into(),
                Right::Leap => message!("repeated-but-for-leap", moments, side, san).into(),
            }
        }
    })
}

/// The move that would make good a claim which is not good yet.
pub fn claim(game: &Game, ply: usize) -> Option<Message> {
    let Repetition::Differs { claim_with: Some(mv), .. } = game.repetition(ply)? else { return None };
    let position = game.at(ply);
    Some(message!("claim-with", side = position.turn, san = san::numbered(position, &san::write(position, &mv))))
}
