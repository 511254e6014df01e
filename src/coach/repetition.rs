use super::phrases::series;
use super::{sentences, text};
use crate::chess::{Game, Repetition, Right};
use crate::notation::san;

/// What to say when a diagram stands for the third time.
pub fn repetition(game: &Game, ply: usize) -> Option<String> {
    let moments = |plies: &[usize]| {
        let moment = |ply: &usize| san::label(game, *ply).map_or(text::AT_THE_START.into(), text::after_move);
        series(&plies.iter().skip(plies.len().saturating_sub(3)).map(moment).collect::<Vec<_>>(), text::AND)
    };
    Some(match game.repetition(ply)? {
        Repetition::Claimable(plies) => text::claimable(moments(&plies)),
        Repetition::Differs { plies, lost, claim_with } => {
            let why = match lost {
                Some((color, right, at)) => {
                    let (side, mv) = (text::color(color), san::label(game, at)?);
                    match right {
                        Right::Castle(wing) => text::castling_differed(side, text::wing(wing), mv),
                        Right::Leap => text::leap_differed(side, mv),
                    }
                }
                None => text::EN_PASSANT_DIFFERED.into(),
            };
            let position = game.at(ply);
            let announce =
                |mv| text::claim_with(text::color(position.turn), san::numbered(position, &san::write(position, &mv)));
            sentences(&[
                &text::only_looks_repeated(moments(&plies), why),
                &claim_with.map(announce).unwrap_or_default(),
            ])
        }
    })
}
