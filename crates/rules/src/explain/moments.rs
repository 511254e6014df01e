//! The places in a game at which castling matters.

use super::{Fact, Mark, Message, Passage, Tone, facts, message};
use crate::chess::{Color, Game, Move, NodeId, Obstacle, Plan, Position, ROOT, Right, Verdict, Wing};
use crate::notation::{GameTree, san};

#[derive(Clone)]
pub struct Moment {
    /// Of the position to show: before a castle, after a lost right, or where a castle is barred.
    pub ply: usize,
    pub color: Color,
    pub cause: Cause,
    pub label: Message,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Cause {
    RightLost,
    /// One castle on each wing that an attack bars.
    Barred(Vec<Verdict>),
    AboutToCastle,
}

const RIGHTS: [Right; 3] = [Right::Castle(Wing::Kingside), Right::Castle(Wing::Queenside), Right::Leap];

pub fn all(game: &Game) -> Vec<Moment> {
    (0..=game.plies()).flat_map(|ply| at(game, ply)).collect()
}

pub fn at(game: &Game, ply: usize) -> Vec<Moment> {
    let (position, mut moments) = (game.at(ply), Vec::new());
    let (side, label) = (position.turn, |ply| san::label(game, ply).unwrap_or_default());
    let mut add = |color, cause, label| moments.push(Moment { ply, color, cause, label });
    for color in losers(game, ply) {
        add(color, Cause::RightLost, message!("moment-right-lost", san = label(ply), side = color));
    }
    // A bar that lasts from one turn to the next is one moment.
    let was_barred =
        |plan: &Plan| ply >= 2 && barred(game.at(ply - 2)).iter().any(|it| it.plan.special == plan.special);
    let mut newly = barred(position);
    newly.retain(|verdict| !was_barred(&verdict.plan));
    newly.dedup_by_key(|verdict| verdict.plan.special.wing);
    if !newly.is_empty() {
        let label = message!("moment-barred", number = position.fullmoves, side, moves = written(position, &newly));
        add(side, Cause::Barred(newly), label);
    }
    if game.move_to(ply + 1).and_then(Move::special).is_some() {
        add(side, Cause::AboutToCastle, message!("moment-before-castle", side, san = label(ply + 1)));
    }
    moments
}

pub fn written(position: &Position, verdicts: &[Verdict]) -> Fact {
    facts::list(verdicts.iter().map(|verdict| san::special(position.rules, &verdict.plan.special)))
}

/// The half-move with which the attack began that bars this castle at `ply`. It is 0 if the start had it.
pub fn barred_since(game: &Game, ply: usize, verdict: &Verdict) -> usize {
    let threats = || verdict.obstacles.iter().filter_map(Obstacle::threat);
    let is_attacked = |ply: &usize| {
        threats().any(|attack| !game.at(*ply).board.attackers(attack.square, !verdict.plan.color).is_empty())
    };
    (0..ply).rev().take_while(is_attacked).last().unwrap_or(ply)
}

/// Why a list of moves marks one. Of two reasons, the later one here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Marking {
    Bars,
    Loses,
    Castles,
}

/// By node, each with the words for it.
pub fn markings(tree: &GameTree) -> Vec<Option<(Marking, Message)>> {
    let mut markings = vec![None; tree.size()];
    let mut mark = |id: NodeId, marking, label| {
        if let Some(slot) = markings.get_mut(id).filter(|_| id != ROOT) {
            *slot = [slot.take(), Some((marking, label))].into_iter().flatten().max_by_key(|(marking, _)| *marking);
        }
    };
    tree.for_each(&mut |id, game| {
        if tree.mv(id).special().is_some() {
            mark(id, Marking::Castles, message!("legend-castles"));
        }
        for Moment { ply, cause, label, .. } in at(game, game.plies()) {
            match cause {
                Cause::RightLost => mark(id, Marking::Loses, label),
                Cause::Barred(verdicts) => {
                    for since in verdicts.iter().map(|verdict| barred_since(game, ply, verdict)) {
                        mark((since..ply).fold(id, |id, _| tree.parent(id)), Marking::Bars, label.clone());
                    }
                }
                Cause::AboutToCastle => {}
            }
        }
    });
    markings
}

/// The sides that lose a right by the move to `ply`, other than by using it.
pub fn losers(game: &Game, ply: usize) -> Vec<Color> {
    [Color::White, Color::Black].into_iter().filter(|side| !lost_rights(game, ply, *side).is_empty()).collect()
}

/// What the move to `ply` cost a side, with a mark on the square that it left or struck.
pub fn loss(game: &Game, ply: usize, side: Color) -> Passage {
    let told = match lost_rights(game, ply, side)[..] {
        [] => return Passage::default(),
        [Right::Castle(wing)] => message!("loses-wing", side, wing),
        [Right::Leap] => message!("loses-leap", side),
        _ => message!("loses-both-wings", side),
    };
    let has_moved = game.at(ply).turn != side;
    let square = game.move_to(ply).and_then(Move::step).map(|step| if has_moved { step.from } else { step.to });
    told.pointing_at(Mark::squares(square.as_slice(), Tone::Closed))
}

fn lost_rights(game: &Game, ply: usize, side: Color) -> Vec<Right> {
    let holds = |ply, right| game.at(ply).rights.get(side).holds(right);
    let is_ordinary = game.move_to(ply).is_some_and(|mv| mv.special().is_none());
    RIGHTS.into_iter().filter(|right| is_ordinary && holds(ply - 1, *right) && !holds(ply, *right)).collect()
}

/// A man in the way is the usual state of things; only an attack is worth a word.
fn barred(position: &Position) -> Vec<Verdict> {
    let is_attack = |obstacle: &Obstacle| obstacle.threat().is_some();
    let verdicts = position.plans(position.turn).into_iter().map(|plan| position.judge(plan));
    verdicts.filter(|it| !it.is_legal() && it.obstacles.iter().all(is_attack)).collect()
}
