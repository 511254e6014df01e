//! Puts a question to a position. `None` means that the position does not suit it.

use super::motif::{Motif, verdict};
use super::opening::MAX_PLIES_SHOWN;
use super::order;
use super::quiet::{loose_men, ordinary};
use super::recipe::{Kind, Recipe};
use crate::course::{self, Exercise, Goal, Question, Solution, Solver, Task};
use castling_rules::chess::arbiter::{Act, Code};
use castling_rules::chess::rule_sets::{FREE, KNIGHT_LEAP, LOMBARDY, MEDIEVAL, NORTH_AFRICAN, STANDARD};
use castling_rules::chess::{Game, Position, Role, Special, Square, Step, Wing};
use castling_think::dice::Dice;

/// `before` is the position before the opponent's last move.
pub fn pose(recipe: Recipe, game: Game, before: Position, dice: &mut Dice) -> Option<Exercise> {
    let wing = recipe.plot.wing;
    let special = verdict(&game, wing)?.plan.special;
    let is_other_wing_open =
        || verdict(&game, wing.fold(Wing::Queenside, Wing::Kingside)).is_some_and(|v| v.is_legal());
    let task = match recipe.kind {
        Kind::Can if recipe.rules.shuffled && looks_orthodox(game.end(), special, wing) => return None,
        Kind::Can => Task::Choose(Question::Can(special)),
        Kind::Wings => Task::Choose(Question::Wings),
        Kind::Why => Task::Choose(why(&game, special, dice)?),
        Kind::Right => Task::Choose(Question::Right(wing)),
        Kind::Mark(squares) => Task::Mark(squares, Some(special)),
        Kind::Castle => is_other_wing_open().then_some(Task::Play(Goal::Castle))?,
        Kind::CastleOnWing => Task::Play(Goal::Wing { wing, by_notation: false }),
        // With one castle legal, the notation would not need reading.
        Kind::Notation => is_other_wing_open().then_some(Task::Play(Goal::Wing { wing, by_notation: true }))?,
        Kind::Stop => return stop(before, wing),
        Kind::Duty => return duty(recipe, game, special, dice),
        Kind::Era => return era(game, special, recipe.is_foil, dice),
        Kind::Draw => return draw(game, special, recipe.is_foil, dice),
        Kind::Assumed => return None,
    };
    Some(Exercise::after(game, task))
}

/// In the lessons' order, the true reason would mostly come first. "Nothing" stays last.
fn why(game: &Game, special: Special, dice: &mut Dice) -> Option<Question> {
    let mut question = course::why(game, special, dice.below(8))?;
    if let Question::Why(_, options) = &mut question {
        dice.shuffle(options.split_last_mut()?.1);
    }
    Some(question)
}

fn looks_orthodox(position: &Position, special: Special, wing: Wing) -> bool {
    special.king.from == STANDARD.home(position.turn)
        && special.partner_from == Some(STANDARD.corner(position.turn, wing))
}

/// The move that brought the attack is taken back, for the pupil to find it or another.
fn stop(before: Position, wing: Wing) -> Option<Exercise> {
    let is_open = before.plans(!before.turn).iter().any(|plan| plan.special.wing == Some(wing) && before.allows(plan));
    is_open.then(|| Exercise::after(Game::new(before), Task::Play(Goal::Stop(wing))))
}

fn duty(recipe: Recipe, game: Game, special: Special, dice: &mut Dice) -> Option<Exercise> {
    let (king, rook) = (special.king.from, special.partner_from?);
    // A king that cannot move at all is bound to nothing, which is a second idea.
    game.end().board.size.squares().find(|to| game.end().is_legal_step(Step { from: king, to: *to }))?;
    let (king_first, rook_first) = (vec![Act::Touch(king), Act::Touch(rook)], vec![Act::Touch(rook), Act::Touch(king)]);
    let (code, acts) = match (recipe.plot.motif == Motif::Plain, recipe.is_foil, dice.below(4)) {
        (false, _, 0 | 1) => (Code::Fide, vec![Act::Place(special.king)]),
        (false, ..) => (Code::Fide, king_first),
        (true, false, _) => (Code::Fide, rook_first),
        (true, true, 0) => (Code::Fide, king_first),
        (true, true, 1) => (dice.pick(&Code::ALL)?, vec![Act::Place(special.king)]),
        // The US codes leave this case to the director, so it is asked under FIDE's alone.
        (true, true, _) => (Code::Fide, vec![Act::Adjust(dice.pick(&[king, rook])?)]),
    };
    Some(Exercise { code: Some(code), acts, ..Exercise::after(game, Task::Choose(Question::Duty)) })
}

/// Today's rules and two old ones, of which exactly one lets the king go there.
fn era(game: Game, castle: Special, is_foil: bool, dice: &mut Dice) -> Option<Exercise> {
    // No square next to the king: any rules let it step there.
    const LEAPS: [(i8, i8); 8] = [(0, 0), (1, 0), (7, 0), (2, 1), (6, 1), (3, 2), (4, 2), (5, 2)];
    let (size, turn) = (game.end().board.size, game.end().turn);
    // Today's rules are one option in three, so only two foils in three ask for them.
    let is_modern = is_foil && !dice.one_in(3);
    let mut asked = Exercise::after(game, Task::Read);
    for _ in 0..LEAPS.len() {
        // Only the first two forbid the king the square on which it castles today.
        let mut options = vec![&KNIGHT_LEAP, &NORTH_AFRICAN, &MEDIEVAL, &LOMBARDY, &FREE];
        dice.shuffle(options.get_mut(..if is_modern { 2 } else { 5 })?);
        options.truncate(2);
        options.insert(dice.below(3), &STANDARD);
        let (file, rank) = dice.pick(&LEAPS)?;
        let to = if is_modern { castle.king.to } else { size.square_for(turn, Square::new(file, rank)) };
        asked.task = Task::Choose(Question::Era(to, options));
        if matches!(Solver::new(&asked).solution(None), Solution::Choices(right) if right.len() == 1) {
            return Some(asked);
        }
    }
    None
}

/// Both sides go to and fro until a diagram has stood three times. In a probe, a right was lost on the way.
fn draw(mut game: Game, special: Special, is_foil: bool, dice: &mut Dice) -> Option<Exercise> {
    let with_right = [special.king, special.rook()?]
        .map(|Step { from, to }| Step { from, to: from.offset((to.file - from.file).signum(), 0) });
    // In half the foils the right goes too, but before the diagram first stands.
    let loses_right = !is_foil || dice.one_in(2);
    let own = if loses_right { dice.pick(&with_right)? } else { idle_step(game.end(), dice)? };
    let reply = idle_step(&game.end().is_legal_step(own).then(|| game.end().after(&ordinary(own)))?, dice)?;
    let back = |Step { from, to }| Step { from: to, to: from };
    let plies = if is_foil && loses_right { 10 } else { 8 };
    for step in [own, reply, back(own), back(reply)].into_iter().cycle().take(plies) {
        game.end().is_legal_step(step).then(|| game.push(ordinary(step)))?;
    }
    (game.plies() <= MAX_PLIES_SHOWN && game.repetition(game.plies()).is_some())
        .then(|| Exercise::after(game, Task::Choose(Question::Draw)))
}

/// A piece's move that can be taken back, costs no right and threatens nothing.
fn idle_step(position: &Position, dice: &mut Dice) -> Option<Step> {
    let board = &position.board;
    let pieces = [Role::Knight, Role::Bishop, Role::Queen].map(|role| role.of(position.turn));
    let homes: Vec<_> = order::men(board).filter(|(_, man)| pieces.contains(man)).map(|(square, _)| square).collect();
    (0..100).find_map(|_| {
        let from = dice.pick(&homes)?;
        let step = Step { from, to: from.offset(dice.below(5) as i8 - 2, dice.below(5) as i8 - 2) };
        let after =
            (board.is_empty(step.to) && position.is_legal_step(step)).then(|| position.after(&ordinary(step)))?;
        (loose_men(&after.board, position.turn) + loose_men(&after.board, after.turn) == 0).then_some(step)
    })
}
