//! Tries openings until the judge finds in one the idea that was wanted.

use super::motif::{Motif, verdict};
use super::quiet::{loose_men, ordinary};
use super::recipe::{Kind, Recipe};
use super::schedule::{Form, Slot};
use super::{opening, order, problem, tasks};
use crate::course::{Exercise, Question, Task};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Game, Position, Role, Rules, START_COUNT, Setup, Square, Step, Wing, forward};
use castling_think::dice::Dice;

const MAX_TRIES: usize = 200;
/// Some ideas leave the men too little room to clear both wings.
const TRIES_FOR_BOTH_WINGS: usize = 10;

pub fn compose(seed: u32, slot: Slot) -> Exercise {
    let mut dice = Dice::new(seed, (slot.start as u32) << 5 | slot.card.target as u32);
    let mut recipe = Recipe::draw(slot.card, &mut dice);
    let attempt = |tries| {
        if tries == TRIES_FOR_BOTH_WINGS && matches!(recipe.kind, Kind::Wings | Kind::Castle) {
            (recipe.kind, recipe.plot.clears_both_wings) = (Kind::Wings, false);
        }
        match recipe.kind {
            Kind::Assumed => problem::compose(recipe, &mut dice),
            _ if slot.card.is_pair() => one_of_pair(recipe, slot, &mut dice),
            _ => single(recipe, &mut dice),
        }
    };
    (0..MAX_TRIES).find_map(attempt).unwrap_or_else(|| {
        let start = start(&STANDARD, &mut dice).unwrap_or_else(|| Position::empty(&STANDARD));
        Exercise::after(Game::new(start), Task::Choose(Question::Wings))
    })
}

fn start(rules: Rules, dice: &mut Dice) -> Option<Position> {
    let setup =
        if rules.shuffled { Setup::shuffled(dice.below(START_COUNT as usize) as u32)? } else { Setup::start(rules) };
    Some(setup.check(rules).ok()?.0)
}

fn shows(game: &Game, motif: Motif, wing: Wing) -> bool {
    verdict(game, wing).is_some_and(|verdict| motif.is_shown(game, &verdict))
}

/// The game as the pupil sees it, and the position before its last move with that move.
fn stage(Recipe { rules, plot, .. }: Recipe, dice: &mut Dice) -> Option<(Game, Position, Step)> {
    let played = opening::play(start(rules, dice)?, plot, dice)?;
    let (before, last) = (played.at(played.plies().checked_sub(1)?).clone(), played.move_to(played.plies())?.step()?);
    let game = if plot.is_brief { played } else { Game::new(played.end().clone()) };
    shows(&game, plot.motif, plot.wing).then_some((game, before, last))
}

fn single(recipe: Recipe, dice: &mut Dice) -> Option<Exercise> {
    let (mut game, before, last) = stage(recipe, dice)?;
    if recipe.is_near_miss {
        game = near_misses(&before, last, recipe.plot.wing, dice).next()?;
    }
    tasks::pose(recipe, game, before, dice)
}

fn one_of_pair(recipe: Recipe, slot: Slot, dice: &mut Dice) -> Option<Exercise> {
    let (hit, before, last) = stage(recipe, dice)?;
    let mut misses = near_misses(&before, last, recipe.plot.wing, dice);
    let is_twins = slot.card.form == Form::Twins;
    let mut pair = if is_twins {
        [hit, misses.next()?]
    } else if recipe.is_near_miss {
        [misses.next()?, misses.next()?]
    } else {
        [bystander_shifted(&before, last, recipe, dice)?, hit]
    };
    dice.shuffle(&mut pair);
    let [first, second] = pair;
    let exercise = tasks::pose(recipe, if slot.is_second { second } else { first }, before.clone(), dice)?;
    Some(Exercise { is_twin: is_twins && slot.is_second, ..exercise })
}

/// The position after the step, if it is legal, takes nothing and hangs nothing.
fn after_safe_step(position: &Position, step: Step) -> Option<Position> {
    (position.board.is_empty(step.to) && position.is_legal_step(step)).then_some(())?;
    let after = position.after(&ordinary(step));
    (loose_men(&after.board, position.turn) <= loose_men(&position.board, position.turn)).then_some(after)
}

/// The last man to move went elsewhere, and now nothing stands against the castle.
fn near_misses<'a>(
    before: &'a Position,
    last: Step,
    wing: Wing,
    dice: &mut Dice,
) -> impl Iterator<Item = Game> + use<'a> {
    let mut squares: Vec<_> = order::squares(before.board.size).collect();
    dice.shuffle(&mut squares);
    let games = squares.into_iter().filter_map(move |to| after_safe_step(before, Step { from: last.from, to }));
    games.map(Game::new).filter(move |game| shows(game, Motif::Plain, wing))
}

/// The attack stands, and an enemy pawn that has nothing to do with it is one square further on.
fn bystander_shifted(before: &Position, last: Step, recipe: Recipe, dice: &mut Dice) -> Option<Game> {
    let (rules, mover) = (before.rules, before.turn);
    let from = Square::new(dice.pick(&[0, 1, 6, 7])?, rules.pawn_rank(mover));
    before.board.has(from, Role::Pawn.of(mover)).then_some(())?;
    let pushed = after_safe_step(before, Step { from, to: from.offset(0, forward(mover)) })?;
    let game = Game::new(after_safe_step(&Position { board: pushed.board, ..before.clone() }, last)?);
    shows(&game, recipe.plot.motif, recipe.plot.wing).then_some(game)
}
