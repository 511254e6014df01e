//! Lists legal moves quickly, for a search.
//!
//! It defines no rule. Its tables are filled by asking `Piece::way_of_attack` and `Position::can_reach`, and the judge
//! decides every special move. A test holds it equal to `Position::legal_moves`.

use super::node::{Node, from_twin};
use castling_rules::chess::{
    CELLS, Color, Move, Piece, Plan, Position, Role, Rules, SpecialMove, Square, Squares, Standing, Step, Way, Wing,
};
use shakmaty::Position as _;
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// What one kind of man can do from one square.
#[derive(Clone, Default)]
struct Reach {
    attacks: Squares,
    /// Where it may go if the square is empty.
    quiet: Squares,
    /// The squares on which a man would be in its way.
    blocks: Squares,
    /// By square: what must be empty for it to get there. Left empty for a man that only leaps.
    ways: Vec<Squares>,
    /// By square: where it cannot get if a man stands there.
    shadows: Vec<Squares>,
}

impl Reach {
    fn of(rules: Rules, man: Piece, from: Square) -> Self {
        let (mut reach, mut alone) = (Self::default(), Position::empty(rules));
        alone.board.set(from, Some(man));
        for to in rules.size.squares().filter(|to| *to != from) {
            let (attack, is_quiet) = (man.way_of_attack(from, to), alone.can_reach(Step { from, to }));
            let way = match attack {
                Some(Way::Line) => from.towards(to).collect(),
                Some(Way::Bent(elbow)) => elbow.towards(to).chain([elbow]).collect(),
                None if is_quiet && man.role == Role::Pawn => from.towards(to).collect(),
                Some(Way::Leap) | None => Squares::default(),
            };
            reach.attacks = reach.attacks | attack.map(|_| to).into_iter().collect();
            reach.quiet = reach.quiet | is_quiet.then_some(to).into_iter().collect();
            reach.add_way(to, way);
        }
        reach
    }

    fn add_way(&mut self, to: Square, way: Squares) {
        for square in way {
            self.ways.resize(CELLS, Squares::default());
            self.shadows.resize(CELLS, Squares::default());
            self.ways.get_mut(to.index()).into_iter().for_each(|slot| *slot = way);
            self.shadows.get_mut(square.index()).into_iter().for_each(|slot| *slot = *slot | Squares::of(to));
        }
        self.blocks = self.blocks | way;
    }

    /// `None` if it does not attack that square even on an empty board.
    fn way_to(&self, target: Square) -> Option<Squares> {
        self.attacks.holds(target).then(|| self.ways.get(target.index()).copied().unwrap_or_default())
    }

    fn unshadowed(&self, occupied: Squares) -> Squares {
        let shadow = |square: Square| self.shadows.get(square.index()).copied().unwrap_or_default();
        !(self.blocks & occupied).fold(Squares::default(), |all, square| all | shadow(square))
    }
}

/// Whether White is to move, the king, the pawns that may go along, and the rooks with a right.
type PlanKey = (bool, Square, u128, [Option<Square>; 2]);

pub struct Generator {
    rules: Rules,
    /// By role, colour and square, each made when it is first needed.
    reaches: Vec<OnceCell<Reach>>,
    /// The plans whose right is held, by all that they depend on.
    plans: BTreeMap<PlanKey, Vec<Plan>>,
}

impl Generator {
    pub fn new(rules: Rules) -> Self {
        let last = rules.army.iter().map(|(_, role)| *role as usize).max().unwrap_or(0);
        Self { rules, reaches: vec![OnceCell::new(); (last + 1) * 2 * CELLS], plans: BTreeMap::new() }
    }

    fn reach(&self, man: Piece, from: Square) -> Option<&Reach> {
        let slot = (man.role as usize * 2 + man.color as usize) * CELLS + from.index();
        Some(self.reaches.get(slot)?.get_or_init(|| Reach::of(self.rules, man, from)))
    }

    /// Each enemy of `color` that bears on `target`, with the squares between.
    fn lines_to(&self, position: &Position, color: Color, target: Square) -> impl Iterator<Item = (Square, Squares)> {
        let line = move |(from, man)| Some((from, self.reach(man, from)?.way_to(target)?));
        position.board.men_of(!color).filter_map(line)
    }

    pub fn is_check(&self, position: &Node) -> bool {
        if let Some(twin) = &position.twin {
            return twin.is_check();
        }
        let (board, turn) = (&position.board, position.turn);
        let occupied = board.side(turn) | board.side(!turn);
        board
            .king(turn)
            .is_some_and(|king| self.lines_to(position, turn, king).any(|(_, way)| (way & occupied).is_empty()))
    }

    /// Adds the legal moves to `moves`.
    pub fn list(&mut self, position: &Node, moves: &mut Vec<Move>) {
        self.list_ordinary(position, moves);
        let has_right = position.twin.is_none() && *position.rights.get(position.turn) != Default::default();
        if let Some(king) = has_right.then(|| position.board.king(position.turn)).flatten() {
            let legal = self.held_plans(position, king).iter().filter(|plan| position.allows(plan));
            moves.extend(legal.map(|plan| Move::Special(plan.special)));
        }
    }

    /// May leave out the special moves, which are dear to find and capture nothing.
    pub fn list_ordinary(&self, position: &Node, moves: &mut Vec<Move>) {
        if let Some(twin) = &position.twin {
            return moves.extend(twin.legal_moves().iter().map(|mv| from_twin(mv, position.turn)));
        }
        self.list_from_tables(position, moves);
        if let Some(to) = position.en_passant {
            let pawns = position.board.squares_of(Role::Pawn.of(position.turn)).filter(|from| from.file != to.file);
            moves.extend(pawns.flat_map(|from| position.moves_along(Step { from, to })));
        }
    }

    fn list_from_tables(&self, position: &Position, moves: &mut Vec<Move>) {
        let king = position.board.king(position.turn);
        let (board, turn) = (&position.board, position.turn);
        let (own, theirs) = (board.side(turn), board.side(!turn));
        let occupied = own | theirs;
        // A check must be captured or blocked, and a pinned man must stay on its line.
        let (mut answers, mut pinned, mut pins) = (!own, Squares::default(), Vec::new());
        for (attacker, way) in king.into_iter().flat_map(|king| self.lines_to(position, turn, king)) {
            let (line, mut shields) = (way | Squares::of(attacker), way & occupied);
            match (shields.next(), shields.next()) {
                (None, _) => answers = answers & line,
                (Some(shield), None) if own.holds(shield) => {
                    pinned = pinned | Squares::of(shield);
                    pins.push((shield, line));
                }
                _ => {}
            }
        }
        let last_rank = board.size.rank_for(!turn, 0);
        for (from, man) in board.men_of(turn) {
            let Some(reach) = self.reach(man, from) else { continue };
            let mut targets = (reach.quiet & !occupied | reach.attacks & theirs) & reach.unshadowed(occupied);
            if Some(from) == king {
                targets = targets & !self.guarded(position, targets, occupied & !Squares::of(from));
            } else {
                targets = targets & answers;
            }
            if pinned.holds(from) {
                targets =
                    pins.iter().filter(|(shield, _)| *shield == from).fold(targets, |left, (_, line)| left & *line);
            }
            for to in targets {
                let step = Step { from, to };
                if man.role == Role::Pawn && to.rank == last_rank {
                    moves
                        .extend(position.rules.promotions().map(|role| Move::Ordinary { step, promotion: Some(role) }));
                } else {
                    moves.push(Move::Ordinary { step, promotion: None });
                }
            }
        }
    }

    /// Those of `squares` that the waiting side attacks.
    fn guarded(&self, position: &Position, squares: Squares, occupied: Squares) -> Squares {
        let mut guarded = Squares::default();
        for (from, man) in position.board.men_of(!position.turn).take_while(|_| !squares.is_empty()) {
            if let Some(reach) = self.reach(man, from).filter(|it| !(it.attacks & squares).is_empty()) {
                guarded = guarded | reach.attacks & reach.unshadowed(occupied);
            }
        }
        guarded
    }

    fn held_plans(&mut self, position: &Position, king: Square) -> &[Plan] {
        let (turn, rights) = (position.turn, position.rights.get(position.turn));
        let takes_pawn = matches!(position.rules.special, SpecialMove::Leap { with_pawn: true, .. });
        let pawns = position.board.squares_of(Role::Pawn.of(turn)).take_while(|_| takes_pawn);
        let pawns = pawns.fold(0, |all, pawn| all | 1 << pawn.index());
        let key = (turn.is_white(), king, pawns, Wing::BOTH.map(|wing| rights.rook(wing)));
        self.plans.entry(key).or_insert_with(|| {
            position.plans(turn).into_iter().filter(|plan| plan.standing == Standing::Held).collect()
        })
    }
}
