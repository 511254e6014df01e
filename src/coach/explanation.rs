//! One verdict in words and marks.

use super::phrases::{men, sentence, sentences};
use super::{Line, Mark, Tone, Voice, text};
use crate::chess::{
    Attack, Board, Game, Gives, Harmless, Loss, LossCause, Move, Obstacle, Position, Right, Role, Square, Verdict,
};
use crate::notation::san;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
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
    whose: String,
    /// The board once the move is made.
    after: Board,
}

impl<'a> Explanation<'a> {
    pub fn new(game: &'a Game, ply: usize, verdict: &'a Verdict, voice: Voice) -> Self {
        let position = game.at(ply);
        let after = position.board_after(&Move::Special(verdict.plan.special));
        Self { game, position, verdict, whose: voice.whose(verdict.plan.color), after }
    }

    /// The verdict with its first reason, and every mark that belongs to the move.
    pub fn headline(&self) -> Line {
        let text = match self.verdict.obstacles.first() {
            None => {
                let doubt = self.verdict.harmless.first().map(|harmless| self.harmless(harmless).text);
                sentences(&[&text::allowed(self.journey()), self.gives(), &doubt.unwrap_or_default()])
            }
            Some(first) => {
                let reason = self.reason(first, &self.blockers());
                text::refused(text::outlook(Outlook::of(self.verdict)), reason)
            }
        };
        Line::new(text, self.marks())
    }

    /// All that there is to say: every obstacle, or every doubt that a legal move raises.
    pub fn in_full(&self) -> Line {
        let Line { mut text, marks } = self.headline();
        let is_told = |obstacle: &&Obstacle| matches!(obstacle, Obstacle::Blocked(_));
        for obstacle in self.verdict.obstacles.iter().skip(1).filter(|obstacle| !is_told(obstacle)) {
            text = sentences(&[&text, &sentence(&self.reason(obstacle, &[]))]);
        }
        for harmless in self.verdict.harmless.iter().skip(1).filter(|_| self.verdict.is_legal()) {
            text = sentences(&[&text, &self.harmless(harmless).text]);
        }
        Line::new(sentences(&[&text, &self.pins(&self.verdict.pinned)]), marks)
    }

    /// What is worth saying once the move has been played.
    pub fn afterword(&self) -> Line {
        self.verdict.harmless.iter().map(|harmless| self.harmless(harmless)).fold(Line::default(), Line::followed_by)
    }

    /// The king's way, square by square, for those who cannot see its marks.
    pub fn route(&self) -> String {
        if self.verdict.loss().is_some() {
            return String::new();
        }
        let marks = self.marks();
        let tell =
            |square: Square| format!("{square} {}", text::tone(Mark::tone_on(&marks, square).unwrap_or(Tone::Safe)));
        text::route(self.kings_way().into_iter().map(tell).collect::<Vec<_>>().join(", "))
    }

    pub fn obstacle(&self, obstacle: &Obstacle) -> String {
        let pinned = obstacle.threat().map(|attack| self.pinned_in(attack)).unwrap_or_default();
        sentences(&[&sentence(&self.reason(obstacle, &[])), &self.pins(&pinned)])
    }

    pub fn pinned_in(&self, attack: &Attack) -> Vec<Square> {
        attack.by.iter().copied().filter(|square| self.verdict.pinned.contains(square)).collect()
    }

    pub fn harmless(&self, harmless: &Harmless) -> Line {
        let board = &self.position.board;
        let lands_on = |square| self.verdict.plan.special.rook().is_some_and(|rook| rook.to == square);
        let (clause, attack) = match harmless {
            Harmless::RookAttacked(attack) => (text::rook_attacked(&self.whose, men(board, &attack.by)), attack),
            Harmless::RookCrossesAttack(attack) if lands_on(attack.square) => {
                (text::rook_lands_attacked(attack.square, men(board, &attack.by)), attack)
            }
            Harmless::RookCrossesAttack(attack) => {
                (text::rook_crosses_attack(attack.square, men(board, &attack.by)), attack)
            }
            Harmless::EarlierCheck { ply } => {
                let when = san::label(self.game, *ply).map_or(text::AT_THE_START.into(), text::after_move);
                let king = vec![Mark::Square(self.verdict.plan.special.king.from, Tone::Noted)];
                return Line::new(sentence(&text::earlier_check(&self.whose, when)), king);
            }
        };
        Line::new(sentence(&clause), Mark::attack(board, attack, Tone::Noted))
    }

    /// Each condition, met or broken, then what only looks like a problem.
    pub fn checklist(&self) -> Vec<(Check, Line)> {
        let Verdict { plan, obstacles, route, pinned, .. } = self.verdict;
        if let Some(loss) = self.verdict.loss() {
            return vec![(Check::Broken, Line::new(text::lost_condition(loss.cause, plan.right), self.marks()))];
        }
        let king = plan.special.king;
        let own = [king.from].into_iter().chain(plan.special.rook().map(|rook| rook.from)).collect::<Vec<_>>();
        let mut list =
            vec![(Check::Met, Line::new(text::right_held(self.position, plan), Mark::squares(&own, Tone::Safe)))];
        let mut condition = |applies: bool, met: &str, squares: &[Square], is_it: fn(&Obstacle) -> bool| {
            let broken = obstacles.iter().filter(|obstacle| is_it(obstacle)).collect::<Vec<_>>();
            if applies && broken.is_empty() {
                list.push((Check::Met, Line::new(met, Mark::squares(squares, Tone::Safe))));
            }
            list.extend(broken.into_iter().map(|obstacle| (Check::Broken, self.brief(obstacle))));
        };
        condition(true, text::PATH_CLEAR, &plan.must_be_empty, |o| matches!(o, Obstacle::Blocked(_)));
        condition(!plan.may_leave_check, text::NOT_IN_CHECK, &[king.from], |o| matches!(o, Obstacle::InCheck(_)));
        condition(!route.is_empty(), text::CROSSING_SAFE, route, |o| matches!(o, Obstacle::ThroughCheck(_)));
        condition(king.to != king.from, text::LANDING_SAFE, &[king.to], |o| matches!(o, Obstacle::IntoCheck(_)));
        condition(!plan.may_attack, text::LANDING_QUIET, &[king.to], |o| matches!(o, Obstacle::AttacksEnemy(_)));
        if !pinned.is_empty() {
            list.push((Check::Aside, Line::new(self.pins(pinned), Mark::squares(pinned, Tone::Noted))));
        }
        list.extend(self.verdict.harmless.iter().map(|harmless| (Check::Aside, self.harmless(harmless))));
        list
    }

    /// The square to which a refused king walks before it turns back.
    pub fn trouble(&self) -> Square {
        let is_barred = |square: &Square| self.verdict.obstacles.iter().any(|o| o.square() == Some(*square));
        self.kings_way().into_iter().skip(1).find(is_barred).unwrap_or(self.verdict.plan.special.king.to)
    }

    fn kings_way(&self) -> Vec<Square> {
        let king = self.verdict.plan.special.king;
        let mut way = vec![king.from];
        way.extend_from_slice(&self.verdict.route);
        way.extend((king.to != king.from).then_some(king.to));
        way
    }

    fn marks(&self) -> Vec<Mark> {
        let Verdict { plan, obstacles, .. } = self.verdict;
        let mut marks = Vec::new();
        for obstacle in obstacles {
            marks.extend(self.obstacle_marks(obstacle));
        }
        if self.verdict.loss().is_some() {
            return marks;
        }
        marks.extend(Mark::squares(self.kings_way().get(1..).unwrap_or_default(), Tone::Safe));
        let partner = plan.special.partner.map(|(role, to)| (to, role));
        for (square, role) in [(plan.special.king.to, Role::King)].into_iter().chain(partner) {
            if !obstacles.contains(&Obstacle::Blocked(square)) && !self.position.board.has(square, role.of(plan.color))
            {
                marks.push(Mark::Ghost(square, role.of(plan.color)));
            }
        }
        if self.verdict.is_legal() {
            marks.extend(self.afterword().marks);
        }
        marks
    }

    fn obstacle_marks(&self, obstacle: &Obstacle) -> Vec<Mark> {
        let plan = &self.verdict.plan;
        match obstacle {
            Obstacle::NoRight(loss) => {
                let corner = plan.special.wing.map(|wing| self.position.rules.corner(plan.color, wing));
                let culprit = match loss.cause {
                    LossCause::RookMoved | LossCause::RookCaptured if !self.position.rules.shuffled => corner,
                    _ => self.position.board.king(plan.color),
                };
                Mark::squares(culprit.as_slice(), Tone::Closed)
            }
            Obstacle::Blocked(square) => vec![Mark::Square(*square, Tone::Occupied)],
            Obstacle::AttacksEnemy(attack) => Mark::attack(&self.after, attack, Tone::Closed),
            Obstacle::InCheck(attack) | Obstacle::ThroughCheck(attack) | Obstacle::IntoCheck(attack) => {
                Mark::attack(&self.position.board, attack, Tone::Attacked)
            }
        }
    }

    fn blockers(&self) -> Vec<Square> {
        let blocked = self.verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_)));
        blocked.filter_map(Obstacle::square).collect()
    }

    /// A clause. If `blockers` is not empty, a blocker speaks for all of them.
    fn reason(&self, obstacle: &Obstacle, blockers: &[Square]) -> String {
        let (board, whose) = (&self.position.board, &self.whose);
        let attacking = |Attack { by, .. }: &Attack| text::attacking(men(board, by), by.len());
        match obstacle {
            Obstacle::NoRight(loss) => self.loss(loss),
            Obstacle::Blocked(square) if blockers.is_empty() => text::in_the_way(men(board, &[*square]), 1),
            Obstacle::Blocked(_) => text::in_the_way(men(board, blockers), blockers.len()),
            Obstacle::InCheck(attack) => text::in_check(whose, men(board, &attack.by)),
            Obstacle::ThroughCheck(attack) => text::through_check(whose, attack.square, attacking(attack)),
            Obstacle::IntoCheck(attack) if board.attackers(attack.square, !self.verdict.plan.color).is_empty() => {
                text::into_uncovered_check(whose, attack.square, men(board, &attack.by))
            }
            Obstacle::IntoCheck(attack) => text::into_check(whose, attack.square, attacking(attack)),
            Obstacle::AttacksEnemy(attack) => {
                text::attacks_enemy(men(&self.after, &attack.by), men(board, &[attack.square]))
            }
        }
    }

    /// The checklist's short form of an obstacle.
    fn brief(&self, obstacle: &Obstacle) -> Line {
        let by = obstacle.threat().map(|attack| men(&self.position.board, &attack.by)).unwrap_or_default();
        let text = match obstacle {
            Obstacle::Blocked(square) => text::must_be_empty(square),
            Obstacle::InCheck(_) => text::checked_by(by),
            Obstacle::ThroughCheck(attack) => text::crossing_attacked(attack.square, by),
            Obstacle::IntoCheck(attack) => text::landing_attacked(attack.square, by),
            Obstacle::AttacksEnemy(attack) => text::landing_attacks(men(&self.position.board, &[attack.square])),
            Obstacle::NoRight(_) => self.obstacle(obstacle),
        };
        Line::new(text, self.obstacle_marks(obstacle))
    }

    fn loss(&self, loss: &Loss) -> String {
        let (Position { rules, board, .. }, plan, whose) = (self.position, &self.verdict.plan, &self.whose);
        let mv = loss.ply.and_then(|ply| san::label(self.game, ply)).unwrap_or_default();
        let side = text::color(plan.color);
        match (loss.cause, plan.right) {
            (LossCause::KingMoved, _) => text::king_moved(whose, mv),
            (LossCause::Castled, _) => text::already_castled(whose, mv),
            (LossCause::RookMoved, _) => text::rook_moved(whose, mv),
            (LossCause::RookCaptured, _) => text::rook_captured(whose, mv),
            (LossCause::LeapUsed, _) => text::leap_used(whose, mv),
            (LossCause::StepOneNeeded, _) => text::step_one_needed(whose),
            // Without the moves, only what the diagram shows may be claimed.
            _ if !board.king(plan.color).is_some_and(|king| rules.may_hold_right(plan.color, king)) => {
                text::king_not_home(whose)
            }
            (_, Right::Castle(wing)) if !rules.shuffled && plan.special.partner_from.is_none() => {
                text::no_rook(side, rules.corner(plan.color, wing))
            }
            (_, Right::Castle(wing)) => text::no_right_in_setup(side, text::wing(wing)),
            (_, Right::Leap) => text::no_leap_in_setup(side),
        }
    }

    fn journey(&self) -> String {
        let (special, whose) = (self.verdict.plan.special, &self.whose);
        let king = special.king;
        match (special.rook(), special.pawn()) {
            (Some(rook), _) if rook.to == king.from && king.to == rook.from => text::swap(whose),
            (Some(rook), _) if king.from == king.to => text::only_rook_moves(whose, king.to, rook.to),
            (Some(rook), _) if rook.from == rook.to => text::only_king_moves(whose, king.to, rook.to),
            (Some(rook), _) => text::both_move(whose, king.to, rook.to),
            (_, Some(pawn)) => text::leap_with_pawn(whose, king.to, pawn.to),
            _ => text::leap_alone(whose, king.to),
        }
    }

    fn gives(&self) -> &'static str {
        match self.verdict.gives {
            Some(Gives::Check) => text::GIVES_CHECK,
            Some(Gives::Mate) => text::GIVES_MATE,
            None => "",
        }
    }

    fn pins(&self, pinned: &[Square]) -> String {
        if pinned.is_empty() {
            return String::new();
        }
        sentence(&text::pinned(men(&self.position.board, pinned), pinned.len()))
    }
}
