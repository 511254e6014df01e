//! From the odds of each square to a position that could be one.

use crate::Guess;
use crate::network::{CONTENTS, Odds};

/// Below this, a square is shown as doubtful.
const SURE: f32 = 0.7;
const ALTERNATIVES: usize = 2;

pub fn guesses(squares: Vec<Odds>) -> Vec<Guess> {
    let odds_of =
        |odds: &Odds, wanted| CONTENTS.iter().zip(odds).find(|it| *it.0 == Some(wanted)).map_or(0.0, |it| *it.1);
    let throne = |king: char| {
        let by_odds =
            |one: &(usize, &Odds), other: &(usize, &Odds)| odds_of(one.1, king).total_cmp(&odds_of(other.1, king));
        // A king that was not recognised was taken for another piece of its colour.
        let is_own = |odds: &Odds| {
            CONTENTS
                .iter()
                .zip(odds)
                .filter(|it| it.0.is_some_and(|it| it.is_uppercase() == king.is_uppercase()))
                .map(|it| it.1)
                .sum::<f32>()
                > 0.5
        };
        squares.iter().enumerate().filter(|(_, odds)| is_own(odds)).max_by(by_odds).map(|(index, _)| index)
    };
    let thrones = ['K', 'k'].map(|king| (throne(king), Some(king)));
    let guess = |(index, odds): (usize, &Odds)| {
        let mut ranked: Vec<_> = CONTENTS.into_iter().zip(*odds).collect();
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        // Each side has one king, and no pawn stands on an end rank.
        let may_stand = |content: Option<char>| match thrones.iter().find(|(throne, _)| *throne == Some(index)) {
            Some((_, king)) => content == *king,
            None => {
                !matches!(content, Some('K' | 'k')) && ((8..56).contains(&index) || !matches!(content, Some('P' | 'p')))
            }
        };
        let (best, odds) = ranked.iter().copied().find(|(content, _)| may_stand(*content)).unwrap_or_default();
        let others = ranked.iter().map(|(content, _)| *content).filter(|content| *content != best && odds < SURE);
        Guess { best, others: others.take(ALTERNATIVES).collect() }
    };
    squares.iter().enumerate().map(guess).collect()
}

/// Each side's pieces stand nearer its own end.
pub fn is_flipped(squares: &[Guess]) -> bool {
    let depth = |is_own: fn(char) -> bool| {
        let rows = squares.iter().enumerate().filter(|(_, it)| it.best.is_some_and(is_own)).map(|(index, _)| index / 8);
        rows.clone().sum::<usize>() as f32 / rows.count() as f32
    };
    depth(char::is_lowercase) > depth(char::is_uppercase)
}
