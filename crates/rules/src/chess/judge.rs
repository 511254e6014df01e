//! Lists all that is wrong with a plan. It never knows which rule set it serves.

use super::{Board, Ending, Loss, LossCause, Move, Plan, Position, Square, Squares, Standing};

#[derive(Clone, PartialEq, Debug)]
pub struct Attack {
    pub square: Square,
    /// In the order of the squares' names.
    pub by: Vec<Square>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Obstacle {
    /// Always listed alone.
    NoRight(Loss),
    Blocked(Square),
    InCheck(Attack),
    ThroughCheck(Attack),
    IntoCheck(Attack),
    /// The attackers are the castler's own men, on the squares where they would land.
    AttacksEnemy(Attack),
}

impl Obstacle {
    /// The enemy's attack, if that is what stands in the way.
    pub fn threat(&self) -> Option<&Attack> {
        match self {
            Self::InCheck(attack) | Self::ThroughCheck(attack) | Self::IntoCheck(attack) => Some(attack),
            _ => None,
        }
    }

    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Blocked(square) | Self::AttacksEnemy(Attack { square, .. }) => Some(*square),
            _ => self.threat().map(|attack| attack.square),
        }
    }
}

/// Looks like an obstacle and is not.
#[derive(Clone, PartialEq, Debug)]
pub enum Harmless {
    RookAttacked(Attack),
    RookCrossesAttack(Attack),
    /// `ply` counts the half-moves up to the latest position in which the king stood in check.
    EarlierCheck {
        ply: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Gives {
    Check,
    Mate,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Verdict {
    pub plan: Plan,
    pub obstacles: Vec<Obstacle>,
    pub harmless: Vec<Harmless>,
    /// The squares crossed on the plan's least obstructed route.
    pub route: Vec<Square>,
    /// The attackers in `obstacles` that are pinned, and count all the same.
    pub pinned: Vec<Square>,
    pub gives: Option<Gives>,
}

impl Verdict {
    pub fn is_legal(&self) -> bool {
        self.obstacles.is_empty()
    }

    pub fn loss(&self) -> Option<Loss> {
        match self.obstacles.first() {
            Some(Obstacle::NoRight(loss)) => Some(*loss),
            _ => None,
        }
    }
}

fn attack(square: Square, by: Vec<Square>) -> Option<Attack> {
    (!by.is_empty()).then_some(Attack { square, by })
}

impl Position {
    pub fn allows(&self, plan: &Plan) -> bool {
        // The commonest obstacle is also the cheapest to find, and a search asks very often.
        plan.must_be_empty.iter().all(|square| self.board.is_empty(*square)) && self.obstacles(plan).0.is_empty()
    }

    /// What this move, which must be legal, does to the enemy king.
    pub fn gives(&self, mv: &Move) -> Option<Gives> {
        let next = self.after(mv);
        next.is_check().then(|| if next.ending() == Some(Ending::Checkmate) { Gives::Mate } else { Gives::Check })
    }

    /// All that the position alone can tell. `Game::judge` adds what only the earlier moves show.
    pub fn judge(&self, plan: Plan) -> Verdict {
        let (obstacles, route) = self.obstacles(&plan);
        let mut pinned = Vec::new();
        for attacker in obstacles.iter().filter_map(Obstacle::threat).flat_map(|attack| &attack.by) {
            if !pinned.contains(attacker) && self.board.is_pinned(*attacker) {
                pinned.push(*attacker);
            }
        }
        // A look at the waiting side must not credit its castle with a check that already stands.
        let gives = (obstacles.is_empty() && !self.board.is_in_check(!plan.color))
            .then(|| Self { turn: plan.color, ..self.clone() }.gives(&Move::Special(plan.special)))
            .flatten();
        Verdict { harmless: self.harmless(&plan, &route), plan, obstacles, route, pinned, gives }
    }

    fn obstacles(&self, plan: &Plan) -> (Vec<Obstacle>, Vec<Square>) {
        let lost = |cause| (vec![Obstacle::NoRight(Loss { cause, ply: None })], Vec::new());
        match plan.standing {
            Standing::Lost => return lost(LossCause::Setup),
            Standing::StepOneNeeded => return lost(LossCause::StepOneNeeded),
            Standing::Held => {}
        }
        let (king, enemy) = (plan.special.king, !plan.color);
        // A pawn that goes along steps first, and may open or close a line.
        let now = match plan.special.pawn() {
            Some(step) if self.board.is_empty(step.to) => self.board_after(&Move::Ordinary { step, promotion: None }),
            _ => self.board.clone(),
        };
        let after = self.board_after(&Move::Special(plan.special));
        let (route, doubtful) = choose_route(&now, plan);

        let mut found = Vec::new();
        let (own, theirs) = (self.board.side(plan.color), self.board.side(enemy));
        let among = |men: Squares, squares: &[Square]| men & squares.iter().copied().collect();
        found.extend((among(own | theirs, &plan.must_be_empty) | among(theirs, &doubtful)).map(Obstacle::Blocked));
        let checkers = if plan.may_leave_check { Vec::new() } else { self.board.attackers(king.from, enemy) };
        found.extend(attack(king.from, checkers.clone()).map(Obstacle::InCheck));
        for square in doubtful {
            found.extend(attack(square, now.attackers(square, enemy)).map(Obstacle::ThroughCheck));
        }
        let mut waiting = after.attackers(king.to, enemy);
        if plan.arrival_judged_now {
            waiting = union(waiting, now.attackers(king.to, enemy));
        }
        if king.from == king.to {
            // A king that stays put is not blamed twice for one attacker.
            waiting.retain(|attacker| !checkers.contains(attacker));
        }
        found.extend(attack(king.to, waiting).map(Obstacle::IntoCheck));
        if !plan.may_attack {
            let landed = |square: &Square| *square == king.to || plan.special.rook().is_some_and(|r| r.to == *square);
            for (square, _) in after.men().filter(|(_, man)| man.color == enemy) {
                let by = after.attackers(square, plan.color).into_iter().filter(landed).collect::<Vec<_>>();
                found.extend(attack(square, by).map(Obstacle::AttacksEnemy));
            }
        }
        (found, route)
    }

    fn harmless(&self, plan: &Plan, route: &[Square]) -> Vec<Harmless> {
        let Some(rook) = plan.special.rook().filter(|_| plan.standing == Standing::Held) else { return Vec::new() };
        let king = plan.special.king;
        let on_rook_alone = |square: Square| {
            let on_kings_way = square == king.from || square == king.to || route.contains(&square);
            attack(square, self.board.attackers(square, !plan.color)).filter(|_| !on_kings_way)
        };
        let mut found = Vec::new();
        found.extend(on_rook_alone(rook.from).map(Harmless::RookAttacked));
        for square in rook.from.towards(rook.to).chain((rook.from != rook.to).then_some(rook.to)) {
            found.extend(on_rook_alone(square).map(Harmless::RookCrossesAttack));
        }
        found
    }
}

/// The best route, and the squares to blame: none if that route is open, otherwise those of every route.
fn choose_route(board: &Board, plan: &Plan) -> (Vec<Square>, Vec<Square>) {
    let enemy = !plan.color;
    let is_bad =
        |square: &&Square| board.color_at(**square) == Some(enemy) || !board.attackers(**square, enemy).is_empty();
    match plan.routes.iter().map(|route| (route.iter().filter(is_bad).count(), route)).min_by_key(|(bad, _)| *bad) {
        None => (Vec::new(), Vec::new()),
        Some((0, open)) => (open.clone(), Vec::new()),
        Some((_, best)) => (best.clone(), plan.routes.iter().cloned().fold(Vec::new(), union)),
    }
}

/// `sorted` and the result are in the order of the squares' names.
fn union(mut sorted: Vec<Square>, more: Vec<Square>) -> Vec<Square> {
    for square in more {
        if !sorted.contains(&square) {
            sorted.insert(sorted.iter().take_while(|other| **other < square).count(), square);
        }
    }
    sorted
}
