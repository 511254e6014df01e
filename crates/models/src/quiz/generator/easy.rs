//! A child's question: a few pieces, White to move, and nothing to read off a list of moves.

use super::motif::{Motif, verdict};
use super::quiet::{ordinary, steps};
use super::recipe::Recipe;
use super::schedule::{Form, Slot};
use crate::course::{Exercise, Goal, Misconception, Question, Task};
use crate::quiz::topics;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Game, Position, Role, Square, Wing};
use castling_rules::explain::{Message, message};
use castling_rules::notation::read_position;
use castling_think::dice::Dice;

const TRIES_FOR_A_PIECE: usize = 500;
/// Keeps these dice apart from those of the standard level.
const OWN_DICE: u32 = 0xea5e;

/// `None` for an idea that has no easy form.
pub fn compose(seed: u32, slot: Slot) -> Option<Exercise> {
    let target = Some(slot.card.target).filter(|target| topics::has_easy_form(target.topic()))?;
    let mut dice = Dice::new(seed ^ OWN_DICE, (slot.start as u32) << 5 | target as u32);
    let Recipe { plot, is_near_miss, .. } = Recipe::draw(slot.card, &mut dice);
    // Both questions of a pair have the same dice, and differ only in where the enemy piece stands.
    let is_swapped = slot.card.form == Form::Twins && slot.is_second == dice.one_in(2);
    let motif = if is_near_miss || is_swapped { Motif::Plain } else { plot.motif };
    let (home, wing) = (home(motif, plot.wing, &mut dice)?, plot.wing);
    let role = dice.pick(&[Role::Bishop, Role::Bishop, Role::Rook, Role::Knight, Role::Queen])?;
    let mut dice = Dice::new(dice.roll(), slot.is_second.into());
    // Not every piece can show every idea, but a bishop can.
    let mut roles = [role, Role::Bishop].into_iter().flat_map(|role| std::iter::repeat_n(role, TRIES_FOR_A_PIECE));
    let game = roles.find_map(|role| with_enemy(home.clone(), role, motif, wing, &mut dice))?;
    let task = match target {
        Misconception::WrongLanding => Task::Play(Goal::Wing { wing, by_notation: false }),
        _ => Task::Choose(Question::Can(verdict(&game, wing)?.plan.special)),
    };
    let mut exercise =
        Exercise { is_twin: slot.card.form == Form::Twins && slot.is_second, ..Exercise::after(game, task) };
    exercise.staging.easy_story = Some(story(motif).into());
    Some(exercise)
}

/// White's king, rook and pawns, with whatever else the idea needs.
fn home(motif: Motif, wing: Wing, dice: &mut Dice) -> Option<Position> {
    let fen = match (motif, wing) {
        (Motif::OtherRookMoved, _) => "6k1/5ppp/8/8/8/8/8/R3K2R w KQ",
        (Motif::EarlierCheck, Wing::Kingside) => "6k1/5ppp/8/b7/8/8/2P5/4K2R w K",
        (Motif::EarlierCheck, Wing::Queenside) => "6k1/5ppp/8/b7/8/8/2P5/R3K3 w Q",
        (_, Wing::Kingside) => "1k6/ppp5/8/8/8/8/8/4K2R w K",
        (_, Wing::Queenside) => "6k1/5ppp/8/8/8/8/8/R3K3 w Q",
    };
    let mut position = read_position(Some(fen), Some(STANDARD.id))?;
    let files = wing.fold([7, 6, 0], [0, 1, 7]);
    for file in
        files.into_iter().take(1 + dice.below(3)).filter(|file| motif != Motif::RookAttacked || !matches!(file, 1 | 6))
    {
        position.board.set(Square::new(file, 1), Some(Role::Pawn.of(Color::White)));
    }
    let blocked = match motif {
        Motif::Blocked => Some(wing.fold(5, 2) + dice.below(2) as i8),
        Motif::RookPathBlocked => Some(1),
        _ => None,
    };
    if let Some(file) = blocked {
        let role = if matches!(file, 1 | 6) { Role::Knight } else { Role::Bishop };
        position.board.set(Square::new(file, 0), Some(role.of(Color::White)));
    }
    Some(position)
}

/// `None` unless the judge finds just this idea.
fn with_enemy(mut position: Position, role: Role, motif: Motif, wing: Wing, dice: &mut Dice) -> Option<Game> {
    let square =
        Some(Square::new(dice.below(8) as i8, 2 + dice.below(5) as i8)).filter(|at| position.board.is_empty(*at))?;
    position.board.set(square, Some(role.of(Color::Black)));
    let is_hanging =
        position.board.men().any(|(at, man)| man.color == Color::White && position.board.attacks(man, at, square));
    let script = match (motif, wing) {
        (Motif::KingReturned, Wing::Kingside) => "e1e2 b8a8 e2e1 a8b8",
        (Motif::KingReturned, Wing::Queenside) => "e1e2 g8h8 e2e1 h8g8",
        (Motif::RookReturned, Wing::Kingside) => "h1g1 b8a8 g1h1 a8b8",
        (Motif::RookReturned, Wing::Queenside) => "a1b1 g8h8 b1a1 h8g8",
        (Motif::OtherRookMoved, Wing::Kingside) => "a1b1 g8h8",
        (Motif::OtherRookMoved, Wing::Queenside) => "h1g1 g8h8",
        (Motif::EarlierCheck, _) => "c2c3 a5c7",
        _ => "",
    };
    let mut game = Game::new(position);
    for step in steps(script, Color::White) {
        game.end().is_legal_step(step).then(|| game.push(ordinary(step)))?;
    }
    (!is_hanging && motif.is_shown(&game, &verdict(&game, wing)?)).then_some(game)
}

/// What happened earlier.
fn story(motif: Motif) -> Option<Message> {
    match motif {
        Motif::KingReturned => Some(message!("easy-king-came-back")),
        Motif::RookReturned => Some(message!("easy-rook-came-back")),
        Motif::OtherRookMoved => Some(message!("easy-other-rook-moved")),
        Motif::EarlierCheck => Some(message!("easy-earlier-check")),
        _ => None,
    }
}
