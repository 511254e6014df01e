//! One verdict in words.

use super::facts::{men, moment};
use super::route::Route;
use super::{Fact, Mark, Message, Passage, Tone, message};
use crate::chess::{
    Attack, Game, Gives, Harmless, Loss, LossCause, Obstacle, Plan, Position, Right, Square, Step, Verdict,
};
use crate::notation::san;
use serde::{Deserialize, Serialize};

/// The side to move is spoken to; any other side is spoken about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    You,
    About,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Outlook {
    Allowed,
    NotNow,
    Never,
}

impl Outlook {
    pub fn of(verdict: &Verdict) -> Self {
        match verdict.loss() {
            Some(loss) if loss.cause != LossCause::StepOneNeeded => Self::Never,
            _ if verdict.is_legal() => Self::Allowed,
            _ => Self::NotNow,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Allowed => message!("outlook-allowed"),
            Self::NotNow => message!("outlook-not-now"),
            Self::Never => message!("outlook-never"),
        }
    }
}

/// How a line of the checklist stands.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Check {
    Met,
    Broken,
    Aside,
}

pub struct Explanation<'a> {
    game: &'a Game,
    position: &'a Position,
    verdict: &'a Verdict,
    voice: Voice,
}

impl<'a> Explanation<'a> {
    pub fn new(game: &'a Game, ply: usize, verdict: &'a Verdict, voice: Voice) -> Self {
        Self { game, position: game.at(ply), verdict, voice }
    }

    pub fn route(&self) -> Route<'a> {
        Route { position: self.position, verdict: self.verdict }
    }

    /// The verdict with its first reason, and every mark that belongs to the move.
    pub fn headline(&self) -> Passage {
        let mut marks = self.route().marks();
        let Some(first) = self.verdict.obstacles.first() else {
            marks.extend(self.afterword().marks);
            let doubt = self.verdict.harmless.first().map(|harmless| self.harmless(harmless));
            return self.journey().then(self.gives()).then(doubt).pointing_at(marks);
        };
        let reason = match first {
            Obstacle::Blocked(_) => self.blocked_by(&self.blockers()),
            _ => self.reason(first),
        };
        reason.attribute("headline").pointing_at(marks)
    }

    /// The headline in one sentence. The marks show where the pieces go, so a doubt takes the place of that.
    pub fn in_brief(&self) -> Passage {
        let headline = self.headline();
        match self.verdict.harmless.first().filter(|_| self.verdict.is_legal()) {
            Some(doubt) => message!("allowed-even-so").then(self.harmless(doubt)).pointing_at(headline.marks),
            None => headline,
        }
    }

    /// All that there is to say: every obstacle, or every doubt that a legal move raises.
    pub fn in_full(&self) -> Passage {
        let Verdict { obstacles, harmless, pinned, .. } = self.verdict;
        let mut told = self.headline();
        for obstacle in obstacles.iter().skip(1).filter(|obstacle| !matches!(obstacle, Obstacle::Blocked(_))) {
            told = told.then(self.reason(obstacle));
        }
        for harmless in harmless.iter().skip(1).filter(|_| self.verdict.is_legal()) {
            told = told.then(self.harmless(harmless).pointing_at(Vec::new()));
        }
        told.then(self.pins(pinned))
    }

    /// What is worth saying once the move has been played.
    pub fn afterword(&self) -> Passage {
        self.verdict.harmless.iter().map(|harmless| self.harmless(harmless)).collect()
    }

    pub fn obstacle(&self, obstacle: &Obstacle) -> Passage {
        self.reason(obstacle).then(obstacle.threat().and_then(|attack| self.pins(&self.pinned_in(attack))))
    }

    /// The first reason alone, for where the verdict has been said already.
    pub fn obstacle_with_marks(&self) -> Passage {
        Passage::from(self.verdict.obstacles.first().map(|first| self.obstacle(first)))
            .pointing_at(self.route().marks())
    }

    pub fn pinned_in(&self, attack: &Attack) -> Vec<Square> {
        attack.by.iter().copied().filter(|square| self.verdict.pinned.contains(square)).collect()
    }

    pub fn harmless(&self, harmless: &Harmless) -> Passage {
        let (board, special) = (&self.position.board, self.verdict.plan.special);
        let attack = match harmless {
            Harmless::RookAttacked(attack) | Harmless::RookCrossesAttack(attack) => attack,
            Harmless::EarlierCheck { ply } => {
                let told = message!("harmless-earlier-check", owner = self.owner(), moment = moment(self.game, *ply));
                return told.pointing_at(vec![Mark::Square(special.king.from, Tone::Noted)]);
            }
        };
        let (square, attackers) = (attack.square, men(board, &attack.by));
        let told = match harmless {
            Harmless::RookAttacked(_) => message!("harmless-rook-attacked", owner = self.owner(), attackers),
            _ if special.rook().is_some_and(|rook| rook.to == square) => {
                message!("harmless-rook-lands-attacked", square, attackers)
            }
            _ => message!("harmless-rook-crosses-attack", square, attackers),
        };
        told.pointing_at(Mark::attack(board, attack, Tone::Noted))
    }

    /// Each condition, met or broken, then what only looks like a problem.
    pub fn checklist(&self) -> Vec<(Check, Passage)> {
        let Verdict { plan, obstacles, route, pinned, harmless, .. } = self.verdict;
        if let Some(loss) = self.verdict.loss() {
            return vec![(Check::Broken, lost_condition(loss.cause, plan.right).pointing_at(self.route().marks()))];
        }
        let Step { from, to } = plan.special.king;
        let own: Vec<_> = [from].into_iter().chain(plan.special.rook().map(|rook| rook.from)).collect();
        // Green means "you may", so a refused castle has none.
        let fine = if self.verdict.is_legal() { Tone::Safe } else { Tone::Noted };
        let mut list = vec![(Check::Met, right_held(self.position, plan).pointing_at(Mark::squares(&own, fine)))];
        let mut condition = |applies: bool, met: Message, squares: &[Square], is_it: fn(&Obstacle) -> bool| {
            if applies && !obstacles.iter().any(is_it) {
                list.push((Check::Met, met.pointing_at(Mark::squares(squares, fine))));
            }
            list.extend(obstacles.iter().filter(|each| is_it(each)).map(|each| (Check::Broken, self.brief(each))));
        };
        condition(true, message!("met-path-clear"), &plan.must_be_empty, |o| matches!(o, Obstacle::Blocked(_)));
        condition(!plan.may_leave_check, message!("met-no-check"), &[from], |o| matches!(o, Obstacle::InCheck(_)));
        condition(!route.is_empty(), message!("met-crossing"), route, |o| matches!(o, Obstacle::ThroughCheck(_)));
        condition(to != from, message!("met-landing"), &[to], |o| matches!(o, Obstacle::IntoCheck(_)));
        condition(!plan.may_attack, message!("met-no-attack"), &[to], |o| matches!(o, Obstacle::AttacksEnemy(_)));
        list.extend(self.pins(pinned).map(|told| (Check::Aside, told.pointing_at(Mark::squares(pinned, Tone::Noted)))));
        list.extend(harmless.iter().map(|harmless| (Check::Aside, self.harmless(harmless))));
        list
    }

    /// Whose men are spoken of.
    fn owner(&self) -> Fact {
        match self.voice {
            Voice::You => Fact::from("you"),
            Voice::About => self.verdict.plan.color.into(),
        }
    }

    fn blockers(&self) -> Vec<Square> {
        let blocked = self.verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_)));
        blocked.filter_map(Obstacle::square).collect()
    }

    fn blocked_by(&self, squares: &[Square]) -> Message {
        message!("obstacle-blocked", men = men(&self.position.board, squares))
    }

    /// Each of these entries has a `headline` too.
    fn reason(&self, obstacle: &Obstacle) -> Message {
        let (board, owner) = (&self.position.board, self.owner());
        let attackers = men(board, obstacle.threat().map_or(&[], |attack| &attack.by));
        match *obstacle {
            Obstacle::NoRight(loss) => self.loss(loss),
            Obstacle::Blocked(square) => self.blocked_by(&[square]),
            Obstacle::InCheck(_) => message!("obstacle-in-check", owner, attackers),
            Obstacle::ThroughCheck(Attack { square, .. }) => {
                message!("obstacle-through-check", owner, square, attackers)
            }
            Obstacle::IntoCheck(Attack { square, .. }) => match board.attackers(square, !self.verdict.plan.color)[..] {
                [] => message!("obstacle-into-uncovered-check", owner, square, attackers),
                _ => message!("obstacle-into-check", owner, square, attackers),
            },
            Obstacle::AttacksEnemy(Attack { square, ref by }) => {
                message!("obstacle-attacks-enemy", own = men(&self.route().after(), by), enemy = men(board, &[square]))
            }
        }
    }

    /// The checklist's short form of an obstacle.
    fn brief(&self, obstacle: &Obstacle) -> Passage {
        let board = &self.position.board;
        let attackers = men(board, obstacle.threat().map_or(&[], |attack| &attack.by));
        let told = match *obstacle {
            Obstacle::NoRight(loss) => self.loss(loss),
            Obstacle::Blocked(square) => message!("broken-path", square),
            Obstacle::InCheck(_) => message!("broken-check", attackers),
            Obstacle::ThroughCheck(Attack { square, .. }) => message!("broken-crossing", square, attackers),
            Obstacle::IntoCheck(Attack { square, .. }) => message!("broken-landing", square, attackers),
            Obstacle::AttacksEnemy(Attack { square, .. }) => message!("broken-attack", enemy = men(board, &[square])),
        };
        told.pointing_at(self.route().obstacle_marks(obstacle))
    }

    fn loss(&self, loss: Loss) -> Message {
        let (Position { rules, board, .. }, plan, owner) = (self.position, &self.verdict.plan, self.owner());
        let (side, san) = (plan.color, loss.ply.and_then(|ply| san::label(self.game, ply)).unwrap_or_default());
        match (loss.cause, plan.right) {
            (LossCause::KingMoved, _) => message!("obstacle-king-moved", owner, san),
            (LossCause::Castled, _) => message!("obstacle-castled", owner, san),
            (LossCause::RookMoved, _) => message!("obstacle-rook-moved", owner, san),
            (LossCause::RookCaptured, _) => message!("obstacle-rook-captured", owner, san),
            (LossCause::RivalCastled, _) => message!("obstacle-rival-castled", san),
            (LossCause::LeapUsed, _) => message!("obstacle-leap-used", owner, san),
            (LossCause::StepOneNeeded, _) => message!("obstacle-step-one-needed", owner),
            // Without the moves, only what the diagram shows may be claimed.
            _ if !board.king(side).is_some_and(|king| rules.may_hold_right(side, king)) => {
                message!("obstacle-king-not-home", owner)
            }
            (_, Right::Castle(wing)) if !rules.shuffled && plan.special.partner_from.is_none() => {
                message!("obstacle-no-rook", side, square = rules.corner(side, wing))
            }
            (_, Right::Castle(wing)) => message!("obstacle-no-right-in-setup", side, wing),
            (_, Right::Leap) => message!("obstacle-no-leap-in-setup", side),
        }
    }

    fn journey(&self) -> Message {
        let (special, owner) = (self.verdict.plan.special, self.owner());
        let Step { from, to: king } = special.king;
        match (special.rook(), special.pawn()) {
            (Some(rook), _) if rook.to == from && king == rook.from => message!("allowed-swap", owner),
            (Some(rook), _) if from == king => message!("allowed-rook-alone", owner, king, rook = rook.to),
            (Some(rook), _) if rook.from == rook.to => message!("allowed-king-alone", owner, king, rook = rook.to),
            (Some(rook), _) => message!("allowed-castle", owner, king, rook = rook.to),
            (_, Some(pawn)) => message!("allowed-leap-with-pawn", owner, king, pawn = pawn.to),
            _ => message!("allowed-leap", owner, king),
        }
    }

    fn gives(&self) -> Option<Message> {
        self.verdict.gives.map(|gives| match gives {
            Gives::Check => message!("gives-check"),
            Gives::Mate => message!("gives-mate"),
        })
    }

    fn pins(&self, pinned: &[Square]) -> Option<Message> {
        (!pinned.is_empty()).then(|| message!("pinned-still-attacks", men = men(&self.position.board, pinned)))
    }
}

fn right_held(position: &Position, plan: &Plan) -> Message {
    match plan.right {
        Right::Leap => message!("met-leap"),
        Right::Castle(_) if position.rules.is_halfway(plan.color, plan.special.king.from) => message!("met-step-one"),
        Right::Castle(_) => message!("met-right"),
    }
}

fn lost_condition(cause: LossCause, right: Right) -> Message {
    match (cause, right) {
        (LossCause::StepOneNeeded, _) => message!("broken-step-one"),
        (_, Right::Leap) => message!("broken-leap"),
        _ => message!("broken-right"),
    }
}
