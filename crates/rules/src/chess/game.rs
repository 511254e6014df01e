use super::{Color, Harmless, Move, Obstacle, Plan, Position, Right, Role, Standing, Verdict};

pub const MAX_PLIES: usize = 2000;

/// A start and the legal moves played from it. A `ply` counts half-moves from the start.
#[derive(Clone, PartialEq, Debug)]
pub struct Game {
    start: Position,
    played: Vec<(Move, Position)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Loss {
    pub cause: LossCause,
    /// The half-move that cost the right, where the game shows it.
    pub ply: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LossCause {
    KingMoved,
    Castled,
    RookMoved,
    RookCaptured,
    /// In a problem, the other side has made a castle that rules this one out.
    RivalCastled,
    LeapUsed,
    /// A FEN says that a right is gone, not why.
    Setup,
    StepOneNeeded,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { start, played: Vec::new() }
    }

    pub fn plies(&self) -> usize {
        self.played.len()
    }

    /// The position after `ply` half-moves, or the last one.
    pub fn at(&self, ply: usize) -> &Position {
        let index = ply.min(self.plies()).checked_sub(1);
        index.and_then(|index| self.played.get(index)).map_or(&self.start, |(_, position)| position)
    }

    pub fn end(&self) -> &Position {
        self.at(self.plies())
    }

    /// The move that led to `ply`.
    pub fn move_to(&self, ply: usize) -> Option<&Move> {
        self.played.get(ply.checked_sub(1)?).map(|(mv, _)| mv)
    }

    /// The move must be legal.
    pub fn push(&mut self, mv: Move) {
        self.played.push((mv, self.end().after(&mv)));
    }

    pub fn truncate(&mut self, ply: usize) {
        self.played.truncate(ply);
    }

    pub fn verdicts(&self, ply: usize, color: Color) -> Vec<Verdict> {
        self.at(ply).plans(color).into_iter().map(|plan| self.judge(ply, plan)).collect()
    }

    /// On a special move of the side to move at `ply`.
    pub fn verdict_on(&self, ply: usize, mv: &Move) -> Option<Verdict> {
        let (position, special) = (self.at(ply), mv.special()?);
        let plan = position.plans(position.turn).into_iter().find(|plan| plan.special == *special)?;
        Some(self.judge(ply, plan))
    }

    /// The position's verdict, with what the earlier moves add to it.
    pub fn judge(&self, ply: usize, plan: Plan) -> Verdict {
        let (color, right, standing) = (plan.color, plan.right, plan.standing);
        let mut verdict = self.at(ply).judge(plan);
        if standing == Standing::Lost {
            if let Some(loss) = self.loss(ply, color, right) {
                verdict.obstacles = vec![Obstacle::NoRight(loss)];
            }
        } else if standing == Standing::Held && !self.at(ply).board.is_in_check(color) {
            let was_checked = |ply: &usize| self.at(*ply).turn == color && self.at(*ply).is_check();
            verdict.harmless.extend((0..ply).rev().find(was_checked).map(|ply| Harmless::EarlierCheck { ply }));
        }
        verdict
    }

    /// How a right that the start had was lost, within the first `up_to` half-moves.
    pub fn loss(&self, up_to: usize, color: Color, right: Right) -> Option<Loss> {
        let ply = (0..=up_to).find(|ply| !self.at(*ply).rights.get(color).holds(right))?;
        let mv = self.move_to(ply)?;
        let before = self.at(ply - 1);
        let cause = match mv {
            Move::Special(_) if before.turn != color => LossCause::RivalCastled,
            _ if before.turn != color => LossCause::RookCaptured,
            Move::Special(_) if right == Right::Leap => LossCause::LeapUsed,
            Move::Special(_) => LossCause::Castled,
            _ if before.board.role_at(mv.step()?.from) == Some(Role::King) => LossCause::KingMoved,
            _ => LossCause::RookMoved,
        };
        Some(Loss { cause, ply: Some(ply) })
    }
}
