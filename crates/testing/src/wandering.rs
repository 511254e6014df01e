//! Random games that try to fool the detective. benches/search.rs plays many more of them.

use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Move, Position, Right, Role, Setup, Wing};
use castling_rules::notation::fen;
use castling_think::retro::{Finding, NoProof};
use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Hurries to an empty board.
    Greedy,
    /// Few captures and few pawn moves, so that the boxes stay shut.
    Quiet,
    /// Kings and rooks leave home and come back.
    Restless,
    /// Pawns run, and take only what opens their way.
    Promoting,
}

pub const STYLES: [Style; 4] = [Style::Greedy, Style::Quiet, Style::Restless, Style::Promoting];

/// `keeper` spares the men that hold its rights.
fn weight(position: &Position, mv: &Move, style: Style, keeper: Color) -> u32 {
    let (turn, rights) = (position.turn, |color| *position.rights.get(color));
    let Move::Ordinary { step, promotion } = *mv else { return if turn == keeper { 1 } else { 400 } };
    let (role, victim) = (position.board.role_at(step.from).unwrap(), position.victim(mv));
    let after = position.rights_after(mv);
    let goes_home = step.to == STANDARD.home(turn) || Wing::BOTH.iter().any(|it| step.to == STANDARD.corner(turn, *it));
    let advance = u32::from(position.board.size.rank_for(turn, step.to.rank).unsigned_abs());
    match (style, role) {
        _ if *after.get(keeper) != rights(keeper) => 1,
        _ if *after.get(turn) != rights(turn) && style == Style::Greedy => 2,
        _ if victim.is_some_and(|victim| victim != step.to) => 20_000,
        (_, Role::King | Role::Rook) if goes_home => 2_000,
        (Style::Greedy, _) if victim.is_some() => 3_000,
        (Style::Promoting, Role::Pawn) => {
            if promotion.is_some() {
                5_000
            } else {
                4 * advance.pow(4)
            }
        }
        (_, _) if victim.is_some() => 4,
        (Style::Quiet, Role::Pawn) => 6,
        (Style::Restless, Role::King | Role::Rook) => 400,
        (Style::Restless, Role::Pawn) => 25,
        _ => 100,
    }
}

/// Each position of one game, for as long as some right is kept.
pub fn wandering_game(style: Style, rng: &mut Rng) -> Vec<Position> {
    let (mut position, keeper) = (Setup::start(&STANDARD).check(&STANDARD).unwrap().0, Color::from_white(rng.bool()));
    let mut positions = Vec::new();
    while positions.len() < 140 && position.rights != Default::default() {
        let (mut total, mut chosen) = (0, None);
        for mv in position.legal_moves() {
            let weight = weight(&position, &mv, style, keeper);
            total += weight;
            chosen = if rng.u32(0..total) < weight { Some(mv) } else { chosen };
        }
        let Some(mv) = chosen else { break };
        position = position.after(&mv);
        positions.push(position.clone());
    }
    positions
}

#[derive(Default)]
pub struct Tally {
    pub kept: usize,
    pub disproved: usize,
}

impl Tally {
    /// Panics on any finding that the game itself refutes.
    pub fn check(&mut self, position: &Position, findings: &[Finding]) {
        let holds = |color, wing| position.rights.get(color).holds(Right::Castle(wing));
        for found in findings {
            let is_kept = holds(found.color, found.wing);
            let excludes_kept = found.excludes.iter().any(|other| holds(other.color, other.wing));
            let lacks_capture = found.en_passant.is_some() && position.en_passant.is_none();
            let is_wrong = is_kept && (found.is_disproved() || excludes_kept || lacks_capture);
            assert!(!is_wrong && found.proof != Err(NoProof::NoGame), "{}: {found:?}", fen::write(position));
            self.kept += usize::from(is_kept);
            self.disproved += usize::from(found.is_disproved());
        }
    }
}
