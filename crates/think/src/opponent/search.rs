//! Alpha-beta, deeper and deeper, in slices. Work is counted in positions, so every device plays the same move.
//!
//! A slice that runs out simply stops. The next one starts the same move again, and the table of results takes it
//! straight back to where the last one was.

use super::evaluation::{evaluate, worth};
use super::generator::Generator;
use super::key::key;
use super::node::Node;
use super::{Level, Manner, temper};
use crate::dice::Dice;
use castling_rules::chess::{Move, Position, Role};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MATE: i32 = 100_000;
const BEYOND: i32 = 2 * MATE;
/// The positions that one answer may look at, and one slice.
const BUDGET: usize = 18_000;
const SLICE: usize = 200;
/// How many captures in a row are followed up.
const SKIRMISH: i32 = 5;

struct Candidate {
    /// Among the legal moves.
    index: usize,
    mv: Move,
    liking: i32,
}

#[derive(Clone, Copy)]
struct Known {
    depth: i32,
    at_least: i32,
    at_most: i32,
    best: Option<Move>,
}

pub struct Search {
    position: Node,
    level: Level,
    generator: Generator,
    /// The best so far stands first.
    candidates: Vec<Candidate>,
    /// The keys of the positions since the last capture or pawn move, and of the line being searched.
    line: Vec<u64>,
    known: BTreeMap<u64, Known>,
    /// Depth 0 is the look for a mate in two.
    depth: i32,
    next: usize,
    best_score: i32,
    visited: usize,
    slice_end: usize,
}

impl Search {
    /// `earlier` are the keys of the positions that the game may still repeat.
    pub fn new(position: Position, earlier: Vec<u64>, manner: Manner) -> Self {
        let mut dice = Dice::new(manner.seed, position.fullmoves);
        let candidate =
            |(index, mv)| Candidate { index, liking: temper::liking(&position, &mv, manner, &mut dice), mv };
        let mut candidates: Vec<_> = position.legal_moves().into_iter().enumerate().map(candidate).collect();
        candidates.sort_by_key(|it| Reverse(promise(&position, &it.mv)));
        Self {
            generator: Generator::new(position.rules),
            line: earlier.into_iter().chain([key(&position)]).collect(),
            position: Node::new(position),
            level: manner.level,
            candidates,
            known: BTreeMap::new(),
            depth: if manner.level == Level::Strong { 0 } else { 1 },
            next: 0,
            best_score: -BEYOND,
            visited: 0,
            slice_end: 0,
        }
    }

    /// Works for one slice, and tells whether the answer is final.
    pub fn advance(&mut self) -> bool {
        self.slice_end = self.visited + SLICE;
        while !self.is_done() && self.visited < self.slice_end {
            if self.try_next().is_none() {
                break;
            }
        }
        self.is_done()
    }

    /// The place of the best move among the legal ones.
    pub fn answer(&self) -> usize {
        self.candidates.first().map_or(0, |it| it.index)
    }

    fn is_done(&self) -> bool {
        // Two half-moves are always finished, so that no man is left hanging for want of time.
        self.candidates.len() < 2 || self.depth > self.level.depth() || self.depth > 2 && self.visited > BUDGET
    }

    /// `None` if the slice ran out first.
    fn try_next(&mut self) -> Option<()> {
        let &Candidate { mv, liking, .. } = self.candidates.get(self.next)?;
        let after = self.position.after(&mv);
        let score = match self.depth {
            0 => self.mate_within_one_more(&after),
            depth => {
                // No liking weighs against a quicker mate.
                let liking = if self.best_score > MATE / 2 { 0 } else { liking };
                let worth = -self.search(&after, depth - 1, 1, -BEYOND, liking - self.best_score)?;
                if worth.abs() > MATE / 2 { worth } else { worth + liking }
            }
        };
        if score > self.best_score {
            self.best_score = score;
            self.candidates.get_mut(..=self.next)?.rotate_right(1);
        }
        self.next += 1;
        if self.next == self.candidates.len() {
            self.depth = if self.best_score > MATE / 2 { i32::MAX } else { self.depth + 1 };
            (self.next, self.best_score) = (0, -BEYOND);
        }
        Some(())
    }

    fn moves(&mut self, position: &Node) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.generator.list(position, &mut moves);
        // Judging a special move is as much work as a position.
        self.visited += moves.iter().rev().take_while(|mv| mv.special().is_some()).count();
        moves
    }

    fn is_mated(&mut self, position: &Node) -> bool {
        self.generator.is_check(position) && self.moves(position).is_empty()
    }

    /// Whether the side to move is mated now or after any reply. Nothing here is pruned, so no mate in two is missed.
    fn mate_within_one_more(&mut self, position: &Node) -> i32 {
        let replies = self.moves(position);
        if replies.is_empty() {
            return if self.generator.is_check(position) { MATE } else { -BEYOND };
        }
        let is_drawn = self.ends_in_draw(position);
        let loses = |reply: &Move| {
            let next = position.after(reply);
            let moves = self.moves(&next);
            self.visited += 1 + moves.len() / 8;
            !self.ends_in_draw(&next) && moves.iter().any(|mv| self.is_mated(&next.after(mv)))
        };
        if !is_drawn && replies.iter().all(loses) { MATE - 2 } else { -BEYOND }
    }

    fn ends_in_draw(&self, position: &Position) -> bool {
        let key = key(position);
        position.has_fifty_quiet_moves() || self.line.iter().filter(|earlier| **earlier == key).count() >= 2
    }

    fn search(&mut self, position: &Node, depth: i32, ply: i32, alpha: i32, beta: i32) -> Option<i32> {
        let key = key(position);
        if position.halfmoves > 0 && self.line.contains(&key) || position.has_dead_material() {
            return Some(0);
        }
        if position.has_fifty_quiet_moves() && !self.is_mated(position) {
            return Some(0);
        }
        if depth == 0 {
            return Some(self.skirmish(
                position,
                if self.level == Level::Kind { 0 } else { SKIRMISH },
                ply,
                alpha,
                beta,
            ));
        }
        let known = self.known.get(&key).copied();
        match known.filter(|known| known.depth >= depth) {
            Some(known) if known.at_least >= beta || known.at_least == known.at_most => return Some(known.at_least),
            Some(known) if known.at_most <= alpha => return Some(known.at_most),
            _ if self.visited > self.slice_end && depth > 1 => return None,
            _ => self.visited += 1,
        }
        let mut moves = self.moves(position);
        if moves.is_empty() {
            return Some(if self.generator.is_check(position) { ply - MATE } else { 0 });
        }
        let favourite = known.and_then(|known| known.best);
        moves.sort_by_cached_key(|mv| Reverse(if Some(*mv) == favourite { BEYOND } else { promise(position, mv) }));
        self.line.push(key);
        let found = self.best_of(position, &moves, depth, ply, alpha, beta);
        self.line.pop();
        let (score, best) = found?;
        let at_least = if score > alpha { score } else { -BEYOND };
        let at_most = if score < beta { score } else { BEYOND };
        self.known.insert(key, Known { depth, at_least, at_most, best });
        Some(score)
    }

    fn best_of(
        &mut self,
        position: &Node,
        moves: &[Move],
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<Move>)> {
        let (mut best, mut visited_before) = ((-BEYOND, None), self.visited);
        for mv in moves {
            // A slice ends only after new work, which the table keeps, so every slice gets further than the last.
            if depth > 1 && self.visited > self.slice_end && self.visited > visited_before {
                return None;
            }
            visited_before = self.visited;
            let score = -self.search(&position.after(mv), depth - 1, ply + 1, -beta, -alpha.max(best.0))?;
            if score > best.0 {
                best = (score, Some(*mv));
            }
            if score >= beta {
                break;
            }
        }
        Some(best)
    }

    /// Follows captures, promotions and answers to check, so that no position is judged in mid-exchange.
    fn skirmish(&mut self, position: &Node, depth: i32, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.visited += 1;
        // A board full of queens has more captures than anyone can wait for.
        let is_overdue = self.visited > self.slice_end + 4 * SLICE || self.visited > BUDGET + BUDGET / 2;
        let depth = if is_overdue { 0 } else { depth };
        let (is_check, standing) = (self.generator.is_check(position), evaluate(position));
        let has_few_men = position.board.side(position.turn).nth(2).is_none();
        if !is_check && !has_few_men && (standing >= beta || depth == 0) {
            return standing;
        }
        let mut moves = Vec::with_capacity(64);
        self.generator.list_ordinary(position, &mut moves);
        if moves.is_empty() {
            moves = self.moves(position);
        }
        if moves.is_empty() || depth == 0 {
            return if !moves.is_empty() {
                standing
            } else if is_check {
                ply - MATE
            } else {
                0
            };
        }
        let mut best = if is_check { -BEYOND } else { standing };
        moves.retain(|mv| is_check || gain(position, mv) > 0 && standing + gain(position, mv) + 150 > alpha);
        moves.sort_by_cached_key(|mv| Reverse(promise(position, mv)));
        for mv in &moves {
            if best >= beta {
                break;
            }
            best = best.max(-self.skirmish(&position.after(mv), depth - 1, ply + 1, -beta, -alpha.max(best)));
        }
        best
    }
}

/// The material that a move wins at once.
fn gain(position: &Position, mv: &Move) -> i32 {
    let taken = position.victim(mv).and_then(|square| position.board.role_at(square)).map_or(0, worth);
    let Move::Ordinary { promotion: Some(role), .. } = mv else { return taken };
    taken + worth(*role) - worth(Role::Pawn)
}

/// Large captures by small men are tried first.
fn promise(position: &Position, mv: &Move) -> i32 {
    let mover = mv.step().and_then(|step| position.board.role_at(step.from)).map_or(0, worth);
    match gain(position, mv) {
        0 => 0,
        gain => 16 * gain - mover,
    }
}
