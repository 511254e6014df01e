//! The places in a game at which castling matters.

use crate::chess::{Color, Game, Move, Obstacle, Right, Special, Wing};
use crate::explain::{Message, message};
use crate::notation::san;

#[derive(Clone)]
pub struct Moment {
    /// Of the position to show: before a castle, after a lost right, or where a castle is barred.
    pub ply: usize,
    pub color: Color,
    pub label: Message,
}

pub fn moments(game: &Game) -> Vec<Moment> {
    let mut moments = Vec::new();
    // For each side, the castles that were barred at its last turn: a bar that lasts is one moment.
    let mut barred: [Vec<Special>; 2] = Default::default();
    for ply in 0..=game.plies() {
        let position = game.at(ply);
        let side = position.turn;
        let mut add = |color, label| moments.push(Moment { ply, color, label });
        if let Some(san) = san::label(game, ply).filter(|_| game.move_to(ply).and_then(Move::special).is_none()) {
            for color in [Color::White, Color::Black] {
                let holds = |ply, right| game.at(ply).rights.get(color).holds(right);
                let rights = [Right::Castle(Wing::Kingside), Right::Castle(Wing::Queenside), Right::Leap];
                if rights.iter().any(|right| holds(ply - 1, *right) && !holds(ply, *right)) {
                    add(color, message!("moment-right-lost", san = &san, side = color));
                }
            }
        }
        // A man in the way is the usual state of things; only an attack is worth a screen.
        let is_attack = |obstacle: &Obstacle| obstacle.threat().is_some();
        let mut verdicts: Vec<_> = position.plans(position.turn).into_iter().map(|plan| position.judge(plan)).collect();
        verdicts.retain(|verdict| !verdict.is_legal() && verdict.obstacles.iter().all(is_attack));
        let now: Vec<_> = verdicts.iter().map(|verdict| verdict.plan.special).collect();
        let [white, black] = &mut barred;
        let before = std::mem::replace(position.turn.fold_wb(white, black), now.clone());
        if let Some(special) = now.iter().find(|special| !before.contains(special)) {
            let san = san::special(position.rules, special);
            add(side, message!("moment-barred", number = position.fullmoves, side, san));
        }
        if game.move_to(ply + 1).and_then(Move::special).is_some() {
            add(side, message!("moment-before-castle", side, san = san::label(game, ply + 1).unwrap_or_default()));
        }
    }
    moments
}
