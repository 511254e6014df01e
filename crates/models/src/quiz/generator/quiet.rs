//! The little chess sense that openings need: which moves develop, and which men hang.

use super::order;
use castling_rules::chess::{Board, Color, Move, Piece, Position, Role, Size, Square, Step, shape};

// White's steps, repeated for weight. Black's are their mirror image.
const EARLY: &str = "e2e4 e2e4 e2e4 e2e3 d2d4 d2d4 d2d4 d2d3 c2c4 c2c3 g1f3 g1f3 g1f3 g1f3 b1c3 b1c3 b1c3 \
    f1c4 f1b5 f1e2 f1d3 f1g2 c1g5 c1f4 c1e3 c1b2";
const LATE: &str = "b1d2 c1d2 d1d2 d1e2 d1c2 h2h3 a2a3";
/// Played only to make way, and in this order.
const RARE: &str = "g1e2 g2g3 b2b3 f2f4 f2f3 d1d3 d1b3 d1f3 b1a3 g1h3 f1h3 c1a3";
const FIRST_LATE_MOVE: u32 = 5;

pub fn ordinary(step: Step) -> Move {
    Move::Ordinary { step, promotion: None }
}

/// Reads steps such as `e2e4`, mirrored for Black.
pub fn steps(written: &str, color: Color) -> Vec<Step> {
    let square = |file: u8, rank: u8| {
        Size::ORTHODOX.square_for(color, Square::new(file.wrapping_sub(b'a') as i8, rank.wrapping_sub(b'1') as i8))
    };
    let step = |word: &[u8]| match *word {
        [file, rank, to_file, to_rank, ..] => Some(Step { from: square(file, rank), to: square(to_file, to_rank) }),
        _ => None,
    };
    written.as_bytes().chunks(5).filter_map(step).collect()
}

/// Steps worth aiming for. Other men may still stand in their way.
pub fn developing_steps(position: &Position) -> Vec<Step> {
    if position.rules.id != "standard" {
        let is_undeveloped = |square: &Square| square.rank == position.board.size.rank_for(position.turn, 0);
        let men = order::men(&position.board).map(|(square, _)| square).filter(is_undeveloped);
        return men.flat_map(|square| forward_steps(position, square)).collect();
    }
    let mut found = steps(EARLY, position.turn);
    if position.fullmoves >= FIRST_LATE_MOVE {
        found.extend(steps(LATE, position.turn));
    }
    found.retain(|step| is_sensible(position, *step));
    found
}

/// The usual steps of the man on this square, and the rare ones.
pub fn ways_out(position: &Position, square: Square) -> [Vec<Step>; 2] {
    if position.rules.id != "standard" {
        return [forward_steps(position, square), Vec::new()];
    }
    let listed = |lists: &[&str]| {
        let all = lists.iter().flat_map(|list| steps(list, position.turn));
        all.filter(|step| step.from == square && is_sensible(position, *step)).collect()
    };
    [listed(&[EARLY, LATE]), listed(&[RARE])]
}

/// The man is one that develops, and does not stand in front of an unmoved centre pawn.
fn is_sensible(position: &Position, step: Step) -> bool {
    let Some(man) = position.board.get(step.from).filter(|man| man.color == position.turn) else { return false };
    let rank = |rank| position.board.size.rank_for(man.color, rank);
    let blocks_pawn = matches!(step.to.file, 3 | 4)
        && step.to.rank == rank(2)
        && position.board.has(Square::new(step.to.file, rank(1)), Role::Pawn.of(man.color));
    match man.role {
        Role::Pawn => true,
        Role::King | Role::Rook => false,
        _ => step.from.rank == rank(0) && !blocks_pawn,
    }
}

/// For starts that have no book: a pawn's push, or a piece's move to the second or third rank, off the rim.
fn forward_steps(position: &Position, from: Square) -> Vec<Step> {
    let size = position.board.size;
    let (Some(man), open_board) = (position.board.get(from), Board::empty(size)) else { return Vec::new() };
    let is_forward = |to: &Square| match (man.role, size.rank_for(man.color, to.rank)) {
        (Role::Pawn, rank) => to.file == from.file && matches!(rank, 2 | 3) && *to != from,
        (Role::Knight, 1) => false,
        (_, rank) => {
            matches!(rank, 1 | 2) && (1..size.files - 1).contains(&to.file) && open_board.attacks(man, from, *to)
        }
    };
    order::squares(size)
        .filter(is_forward)
        .map(|to| Step { from, to })
        .filter(|step| is_sensible(position, *step))
        .collect()
}

fn worth(role: Role) -> usize {
    match role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::King => 20,
        _ => 9,
    }
}

/// The worth of one side's men that are attacked and unguarded, or attacked by a lesser man. A check counts too.
pub fn loose_men(board: &Board, color: Color) -> usize {
    let (own, enemies): (Vec<_>, Vec<_>) = board.men().partition(|(_, man)| man.color == color);
    let least_attacker = |men: &[(Square, Piece)], target: Square| {
        // Most men are far apart, and this is much cheaper than asking the board.
        let is_in_reach = |from: &Square| {
            let (long, short) = shape(*from, target);
            long == short || long * short <= 2
        };
        let attackers = men.iter().filter(|(from, man)| is_in_reach(from) && board.attacks(*man, *from, target));
        attackers.map(|(_, man)| worth(man.role)).min()
    };
    let is_loose = |(square, man): &&(Square, Piece)| {
        least_attacker(&enemies, *square)
            .is_some_and(|least| least < worth(man.role) || least_attacker(&own, *square).is_none())
    };
    own.iter().filter(is_loose).map(|(_, man)| worth(man.role)).sum()
}
