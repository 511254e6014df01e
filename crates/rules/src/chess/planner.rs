//! Turns a rule set's data into the plans of one side.

use super::movement::forward;
use super::rule_set::{Landing, Leap, SpecialMove};
use super::{Color, Plan, Position, Right, Role, Special, Square, Standing, Step, Wing};

/// From the king's wing to the queen's, the order in which plans are listed.
const KNIGHT_JUMPS: [(i8, i8); 8] = [(2, -1), (2, 1), (1, -2), (1, 2), (-1, 2), (-1, -2), (-2, 1), (-2, -1)];

impl Position {
    /// Every special move of the rule set for `color`, legal or not, kingside first.
    pub fn plans(&self, color: Color) -> Vec<Plan> {
        let planner = Planner { position: self, color, king: self.board.king(color) };
        let mut plans = Vec::new();
        match self.rules.special {
            SpecialMove::Castle { landings, may_attack } => {
                plans.extend(landings.iter().map(|landing| Plan { may_attack, ..planner.castle(landing) }));
            }
            SpecialMove::Leap { leaps, with_pawn, .. } => {
                for leap in leaps {
                    let alone = planner.leap(leap);
                    plans.push(alone.clone());
                    if with_pawn && alone.standing == Standing::Held {
                        planner.add_pawn_steps(&alone, &mut plans);
                    }
                }
            }
            SpecialMove::KnightLeap => plans.extend(KNIGHT_JUMPS.iter().filter_map(|jump| planner.knight_leap(*jump))),
            SpecialMove::Exchange => plans.extend(Wing::BOTH.iter().map(|wing| planner.exchange(*wing))),
        }
        plans
    }
}

struct Planner<'a> {
    position: &'a Position,
    color: Color,
    king: Option<Square>,
}

impl Planner<'_> {
    fn home(&self) -> Square {
        self.position.rules.home(self.color)
    }

    fn on_back_rank(&self, file: i8) -> Square {
        Square::new(file, self.position.board.size.rank_for(self.color, 0))
    }

    /// The strictest conditions, for a king that moves alone and crosses nothing.
    fn basic(&self, right: Right, from: Square, to: Square) -> Plan {
        let held = self.position.rights.get(self.color).holds(right);
        let wing = match right {
            Right::Castle(wing) => Some(wing),
            Right::Leap => Wing::of(to.file, self.home().file),
        };
        Plan {
            color: self.color,
            special: Special { wing, king: Step { from, to }, partner: None, partner_from: None },
            right,
            standing: if held { Standing::Held } else { Standing::Lost },
            must_be_empty: vec![to],
            routes: Vec::new(),
            may_leave_check: false,
            arrival_judged_now: true,
            may_attack: true,
        }
    }

    /// The rook with the right. Once that is gone, the rook in the corner if corners are where rooks start.
    fn rook(&self, wing: Wing) -> Option<Square> {
        let Position { rules, board, rights, .. } = self.position;
        let corner = rules.corner(self.color, wing);
        let in_corner = !rules.shuffled && board.has(corner, Role::Rook.of(self.color));
        rights.get(self.color).rook(wing).or(in_corner.then_some(corner))
    }

    /// The back-rank squares that these journeys cover, but for the ones on which king and rook stand.
    fn swept(&self, journeys: &[Step], own: [Square; 2]) -> Vec<Square> {
        let covers =
            |step: &Step, file| file >= step.from.file.min(step.to.file) && file <= step.from.file.max(step.to.file);
        (0..self.position.board.size.files)
            .filter(|file| journeys.iter().any(|step| covers(step, *file)))
            .map(|file| self.on_back_rank(file))
            .filter(|square| !own.contains(square))
            .collect()
    }

    fn castle(&self, &Landing(wing, king_file, rook_file): &Landing) -> Plan {
        let landing = |file: char| self.on_back_rank((file as u8 - b'a') as i8);
        let from = self.king.filter(|_| self.position.rules.shuffled).unwrap_or(self.home());
        let mut plan = self.basic(Right::Castle(wing), from, landing(king_file));
        let to = plan.special.king.to;
        // A king that starts on the second rank joins the first with its opening step.
        plan.routes = vec![self.on_back_rank(from.file).towards(to).collect()];
        plan.special.partner = Some((Role::Rook, landing(rook_file)));
        plan.special.partner_from = self.rook(wing);
        if let Some(rook) = plan.special.rook() {
            let first = self.on_back_rank(from.file + (to.file - from.file).signum());
            plan.must_be_empty = self.swept(&[Step { from: first, to }, rook], [from, rook.from]);
        }
        plan
    }

    fn leap(&self, Leap(to, routes): &Leap) -> Plan {
        let mirrored = |name| Some(self.position.board.size.square_for(self.color, Square::parse(name)?));
        Plan {
            routes: routes.iter().map(|route| route.split(' ').filter_map(mirrored).collect()).collect(),
            ..self.basic(Right::Leap, self.home(), mirrored(to).unwrap_or(self.home()))
        }
    }

    fn add_pawn_steps(&self, alone: &Plan, plans: &mut Vec<Plan>) {
        let king_to = alone.special.king.to;
        let home_rank = self.position.rules.pawn_rank(self.color);
        for from in self.position.board.squares_of(Role::Pawn.of(self.color)) {
            let to = from.offset(0, forward(self.color));
            if from.rank == home_rank && to != king_to {
                // The pawn moves first, so the king may take its square.
                let needed = [to.min(king_to), to.max(king_to)];
                plans.push(Plan {
                    special: Special { partner: Some((Role::Pawn, to)), partner_from: Some(from), ..alone.special },
                    must_be_empty: needed.into_iter().filter(|square| *square != from).collect(),
                    ..alone.clone()
                });
            }
        }
    }

    fn knight_leap(&self, (files, ranks): (i8, i8)) -> Option<Plan> {
        let from = self.king.unwrap_or(self.home());
        let to = from.offset(files, ranks * forward(self.color));
        self.position.board.size.holds(to).then(|| Plan { may_leave_check: true, ..self.basic(Right::Leap, from, to) })
    }

    fn exchange(&self, wing: Wing) -> Plan {
        let rules = self.position.rules;
        let (home, corner) = (self.home(), rules.corner(self.color, wing));
        let from = self.king.filter(|king| rules.is_halfway(self.color, *king)).unwrap_or(home);
        let mut plan = self.basic(Right::Castle(wing), from, corner);
        plan.special.partner = Some((Role::Rook, home));
        plan.special.partner_from = self.rook(wing);
        plan.must_be_empty = self.swept(&[Step { from: corner, to: home }], [from, corner]);
        plan.arrival_judged_now = false;
        if from == home && plan.standing == Standing::Held {
            plan.standing = Standing::StepOneNeeded;
        }
        plan
    }
}
