//! Composes small problems after Loyd: the side that has just moved has a king, a rook and a few pawns.

use super::quiet::loose_men;
use super::recipe::Recipe;
use crate::course::{Exercise, Question, Task};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Game, Position, Role, Square};
use castling_think::dice::Dice;
use castling_think::retro;

/// In a probe every pawn is at home, so the king or rook moved last. In a foil, one pawn has stepped forward.
pub fn compose(recipe: Recipe, dice: &mut Dice) -> Option<Exercise> {
    let (castler, wing) = (recipe.plot.castler, recipe.plot.wing);
    let mut position = Position { turn: !castler, ..Position::empty(&STANDARD) };
    let mut files = [0, 1, 2, 3, 4, 5, 6, 7];
    dice.shuffle(&mut files);
    let mut files = files.into_iter();
    let mut put = |role: Role, color, rank: usize| {
        let square = Square::new(files.next()?, STANDARD.size.rank_for(castler, rank as i8));
        position.board.set(square, Some(role.of(color)));
        Some(())
    };
    put(Role::King, !castler, 2 + dice.below(4))?;
    put(dice.pick(&[Role::Queen, Role::Rook])?, !castler, 2 + dice.below(5))?;
    put(dice.pick(&[Role::Bishop, Role::Knight, Role::Pawn])?, !castler, 2 + dice.below(4))?;
    put(Role::Pawn, castler, 1 + usize::from(recipe.is_foil))?;
    for _ in 0..=dice.below(3) {
        put(Role::Pawn, castler, 1)?;
    }
    let corner = STANDARD.corner(castler, wing);
    position.board.set(STANDARD.home(castler), Some(Role::King.of(castler)));
    position.board.set(corner, Some(Role::Rook.of(castler)));
    // The diagram claims the right whatever the truth, or its FEN would tell the answer.
    position.rights.get_mut(castler).set_rook(wing, Some(corner));
    let board = &position.board;
    let is_calm = !board.is_in_check(castler) && !board.is_in_check(!castler) && loose_men(board, !castler) == 0;
    let is_open = position.plans(castler).iter().any(|plan| position.allows(plan));
    (is_calm && is_open && retro::is_stuck_with_right(&position, castler, wing) != recipe.is_foil)
        .then(|| Exercise::after(Game::new(position), Task::Choose(Question::Assumed(castler, wing))))
}
