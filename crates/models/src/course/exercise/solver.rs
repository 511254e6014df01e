//! Asks the judge, the arbiter or the retro analysis for an exercise's answer, and marks the pupil's.

use super::belief::objections;
use super::{Answer, Exercise, Goal, Question, Reason, Squares, Task};
use crate::course::Misconception::{self, *};
use crate::course::Misconceptions;
use castling_rules::chess::arbiter::{Act, Arbiter, Code, TimeControl};
use castling_rules::chess::{Game, Gives, Move, Obstacle, Repetition, Role, Rules, Special, Square, Verdict, Wing};
use castling_rules::explain::{Outlook, Ruling, later};
use castling_rules::notation::{fen, san};

#[derive(Clone, PartialEq, Debug)]
pub enum Solution {
    /// Any one of these.
    Choices(Vec<usize>),
    /// All of these, and no other.
    Squares(Vec<Square>),
    /// Any one of these.
    Moves(Vec<Move>),
}

impl Solution {
    pub fn accepts(&self, answer: &Answer) -> bool {
        match (self, answer) {
            (Self::Choices(right), Answer::Choice(chosen)) => right.contains(chosen),
            (Self::Squares(right), Answer::Squares(marked)) => {
                right.iter().all(|s| marked.contains(s)) && marked.iter().all(|s| right.contains(s))
            }
            (Self::Moves(right), Answer::Move(mv)) => right.contains(mv),
            _ => false,
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        match other {
            Self::Choices(choices) => choices.iter().any(|choice| self.accepts(&Answer::Choice(*choice))),
            Self::Squares(squares) => self.accepts(&Answer::Squares(squares.clone())),
            Self::Moves(moves) => moves.iter().any(|mv| self.accepts(&Answer::Move(*mv))),
        }
    }
}

/// What one answer shows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Marking {
    pub correct: bool,
    /// The misconceptions that would explain a wrong answer, or that a right one rules out.
    pub evidence: Misconceptions,
}

impl Marking {
    /// The likeliest misconception behind a wrong answer that stands alone: one of the topic's own, else the plainest.
    pub fn culprit(self, topic: &str) -> Option<Misconception> {
        self.evidence.iter().min_by_key(|each| each.topic() != topic).filter(|_| !self.correct)
    }
}

pub struct Solver<'a> {
    pub exercise: &'a Exercise,
    pub verdicts: Vec<Verdict>,
    /// For goals about a later castle: each legal move, and that castle's verdict after it.
    outcomes: Vec<(Move, Verdict)>,
}

/// The options of `Question::Duty`, in order.
const MUST_CASTLE: usize = 0;
const MUST_MOVE_KING: usize = 1;
const MUST_MOVE_ROOK: usize = 2;
const FREE: usize = 3;

fn yes_or_no(yes: bool) -> Solution {
    Solution::Choices(vec![usize::from(!yes)])
}

/// The first form of castling on a wing.
pub fn on_wing(verdicts: &[Verdict], wing: Wing) -> Option<&Verdict> {
    verdicts.iter().find(|verdict| verdict.plan.special.wing == Some(wing))
}

impl<'a> Solver<'a> {
    pub fn new(exercise: &'a Exercise) -> Self {
        let (game, position) = (exercise.game(), exercise.position());
        let verdicts = game.verdicts(game.plies(), position.turn);
        let mut solver = Self { exercise, verdicts, outcomes: Vec::new() };
        if matches!(exercise.task, Task::Play(Goal::Stop(_) | Goal::Open(_))) {
            solver.outcomes =
                position.legal_moves().into_iter().filter_map(|mv| Some((mv, solver.outcome(&mv)?.1))).collect();
        }
        solver
    }

    /// The game after a legal move, and the verdict there that the goal is about.
    pub fn outcome(&self, mv: &Move) -> Option<(Game, Verdict)> {
        let position = self.exercise.position();
        let (color, wing) = match self.exercise.task {
            Task::Play(Goal::Stop(wing)) => (!position.turn, wing),
            Task::Play(Goal::Open(wing)) => (position.turn, wing),
            _ => return None,
        };
        let mut game = Game::new(position.clone());
        game.push(*mv);
        let plan = game.end().plans(color).into_iter().find(|plan| plan.special.wing == Some(wing))?;
        let verdict = game.judge(1, plan);
        Some((game, verdict))
    }

    pub fn verdict(&self, special: &Special) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.plan.special == *special)
    }

    pub fn arbiter(&self, acts: &[Act]) -> Arbiter {
        let mut arbiter = Arbiter::new(self.exercise.position().clone(), self.exercise.code.unwrap_or(Code::Fide));
        _ = acts.iter().try_for_each(|act| arbiter.act(*act));
        arbiter
    }

    /// After one reply.
    pub(super) fn late_ruling(&self, time: TimeControl) -> Ruling {
        later::rule(&self.arbiter(&self.exercise.acts), time, 1, false).0
    }

    fn beliefs(&self) -> impl Iterator<Item = Misconception> {
        Misconception::all().filter(|belief| belief.arises_under(self.exercise.position().rules))
    }

    /// The misconceptions whose holders are sure to get this wrong.
    pub fn probes(&self) -> Misconceptions {
        let truth = self.solution(None);
        self.beliefs().filter(|belief| !truth.overlaps(&self.solution(Some(*belief)))).collect()
    }

    pub fn mark(&self, answer: &Answer) -> Marking {
        let truth = self.solution(None);
        if truth.accepts(answer) {
            return Marking { correct: true, evidence: self.probes() };
        }
        let explains = |belief: &Misconception| match (&truth, self.solution(Some(*belief)), answer) {
            (_, believed, _) if believed == truth => false,
            (Solution::Squares(right), Solution::Squares(believed), Answer::Squares(marked)) => {
                let mut disputed = right.iter().chain(&believed).filter(|s| right.contains(s) != believed.contains(s));
                disputed.all(|square| marked.contains(square) == believed.contains(square))
            }
            (_, _, Answer::Forbidden(_)) => false,
            // A pupil who sees no solution has to guess.
            (_, Solution::Moves(believed), Answer::Move(mv)) if believed.is_empty() => {
                *belief != WrongLanding || mv.special().is_none()
            }
            (_, Solution::Moves(believed), _) if believed.is_empty() => true,
            (_, believed, _) => believed.accepts(answer),
        };
        Marking { correct: false, evidence: self.beliefs().filter(explains).collect() }
    }

    /// The answer of a pupil with this belief. With none, the right answer.
    pub fn solution(&self, belief: Option<Misconception>) -> Solution {
        match &self.exercise.task {
            Task::Read | Task::Handle(_) => Solution::Moves(Vec::new()),
            Task::Try(special) => Solution::Moves(vec![Move::Special(*special)]),
            Task::Play(goal) => Solution::Moves(self.moves(goal, belief)),
            Task::Mark(squares, special) => Solution::Squares(self.squares(*squares, special.as_ref(), belief)),
            Task::Choose(question) => self.choices(question, belief),
        }
    }

    fn allows(&self, verdict: &Verdict, belief: Option<Misconception>) -> bool {
        objections(self.exercise.game(), verdict, belief).is_empty()
    }

    fn moves(&self, goal: &Goal, belief: Option<Misconception>) -> Vec<Move> {
        let (game, position) = (self.exercise.game(), self.exercise.position());
        let legal_where = |wanted: &dyn Fn(&Move) -> bool| position.legal_moves().into_iter().filter(wanted).collect();
        let outcomes_where = |allowed: bool| {
            self.outcomes
                .iter()
                .filter(|(_, verdict)| self.allows(verdict, belief) == allowed)
                .map(|(mv, _)| *mv)
                .collect()
        };
        let castles_where = |wanted: &dyn Fn(&Verdict) -> bool| {
            self.verdicts.iter().filter(|v| wanted(v)).map(|verdict| Move::Special(verdict.plan.special)).collect()
        };
        match goal {
            Goal::Line(line) => {
                line.iter().take(1).flatten().filter_map(|mv| san::read(game, game.plies(), mv).ok()).collect()
            }
            Goal::Castle => castles_where(&|verdict| self.allows(verdict, belief)),
            Goal::Wing { wing: Wing::Queenside, by_notation: false } if belief == Some(WrongLanding) => Vec::new(),
            Goal::Wing { wing, by_notation } => {
                let is_mixed_up = *by_notation && belief == Some(MixesNotation);
                castles_where(&|verdict| {
                    verdict.is_legal() && (verdict.plan.special.wing == Some(*wing)) != is_mixed_up
                })
            }
            Goal::Mate => legal_where(&|mv| position.gives(mv) == Some(Gives::Mate)),
            Goal::Stop(_) if belief == Some(CannotBePrevented) => Vec::new(),
            Goal::Stop(_) => outcomes_where(false),
            Goal::Open(_) => outcomes_where(true),
            Goal::KeepRights => {
                legal_where(&|mv| position.after(mv).rights.get(position.turn) == position.rights.get(position.turn))
            }
            Goal::Move => self.arbiter(&self.exercise.acts).allowed().to_vec(),
        }
    }

    fn squares(&self, which: Squares, special: Option<&Special>, belief: Option<Misconception>) -> Vec<Square> {
        let Some(verdict) = special.and_then(|special| self.verdict(special)) else {
            return self
                .verdicts
                .iter()
                .filter(|v| self.allows(v, belief))
                .map(|verdict| verdict.plan.special.king.to)
                .collect();
        };
        let (plan, king) = (&verdict.plan, verdict.plan.special.king);
        // The judge picks no route for a right that is gone, but the squares of the castle are the same.
        let route = plan.routes.first().filter(|_| verdict.loss().is_some()).unwrap_or(&verdict.route);
        let is_rooks_alone = |square: &Square| *square != king.to && !route.contains(square);
        let believes = |misconception| belief == Some(misconception);
        let mut squares = Vec::new();
        match which {
            Squares::Safe => {
                squares.extend((!plan.may_leave_check && !believes(OutOfCheck)).then_some(king.from));
                squares.extend(route.iter().filter(|_| !believes(IgnoresCrossing)));
                squares.extend((!believes(IgnoresLanding)).then_some(king.to));
                squares.extend(plan.special.partner_from.filter(|_| believes(AttackedRook)));
                squares.extend(plan.must_be_empty.iter().filter(|s| believes(AttackedRookPath) && is_rooks_alone(s)));
            }
            Squares::Empty => {
                squares.extend(plan.must_be_empty.iter().filter(|s| !believes(OnlyKingsPath) || !is_rooks_alone(s)))
            }
            Squares::Attackers => {
                squares.extend(objections(self.exercise.game(), verdict, belief).into_iter().flat_map(|(_, by)| by))
            }
            Squares::Blockers => {
                let blocked =
                    verdict.obstacles.iter().filter(|o| matches!(o, Obstacle::Blocked(_))).filter_map(Obstacle::square);
                squares.extend(blocked.filter(|square| !believes(OnlyKingsPath) || !is_rooks_alone(square)));
            }
            Squares::Landing | Squares::Destinations => {
                // The usual slip makes the long castle a mirror image of the short one.
                let slip = if believes(WrongLanding) && plan.special.wing == Some(Wing::Queenside) { -1 } else { 0 };
                squares.extend(
                    [Some(king.to), plan.special.partner.map(|(_, to)| to)]
                        .into_iter()
                        .flatten()
                        .map(|s| s.offset(slip, 0)),
                );
            }
        }
        squares
    }

    fn choices(&self, question: &Question, belief: Option<Misconception>) -> Solution {
        let game = self.exercise.game();
        let believes = |misconception| belief == Some(misconception);
        let reasons = |verdict: Option<&Verdict>| -> Vec<Reason> {
            verdict.iter().flat_map(|verdict| objections(game, verdict, belief)).map(|(reason, _)| reason).collect()
        };
        let indices = |count: usize, wanted: &dyn Fn(usize) -> bool| {
            Solution::Choices((0..count).filter(|i| wanted(*i)).collect())
        };
        match question {
            Question::Can(special) => yes_or_no(
                reasons(self.verdict(special)).is_empty() != (self.exercise.is_twin && believes(MisreadsBoard)),
            ),
            Question::Wings => {
                let is_open =
                    |wing| self.verdicts.iter().any(|v| v.plan.special.wing == Some(wing) && self.allows(v, belief));
                Solution::Choices(vec![match (is_open(Wing::Queenside), is_open(Wing::Kingside)) {
                    (true, false) => 0,
                    (false, true) => 1,
                    (true, true) => 2,
                    (false, false) => 3,
                }])
            }
            Question::Why(special, options) => {
                let found = reasons(self.verdict(special));
                let holds = |reason: &Reason| found.contains(reason) || found.is_empty() && *reason == Reason::Nothing;
                indices(options.len(), &|i| options.get(i).is_some_and(holds))
            }
            Question::Right(wing) => {
                let is_final = |reason: &Reason| matches!(reason, Reason::NoRight | Reason::EarlierCheck);
                yes_or_no(!reasons(on_wing(&self.verdicts, *wing)).iter().any(is_final))
            }
            Question::Duty => Solution::Choices(vec![self.duty(belief)]),
            Question::Stands(time) => yes_or_no(self.late_ruling(*time).stands == Some(false)),
            Question::Era(_, options) if believes(AlwaysModern) => {
                indices(options.len(), &|i| options.get(i).is_some_and(|r| r.id == "standard"))
            }
            Question::Era(to, options) => {
                indices(options.len(), &|i| options.get(i).is_some_and(|rules| self.era_allows(rules, *to)))
            }
            Question::Draw => {
                let repetition = game.repetition(game.plies());
                yes_or_no(
                    matches!(repetition, Some(Repetition::Claimable(_)))
                        || repetition.is_some() && believes(DiagramIsPosition),
                )
            }
            Question::Assumed(..) if believes(AlwaysAssumed) => yes_or_no(true),
            Question::Assumed(color, wing) => {
                yes_or_no(self.exercise.proof(*color, *wing).is_some_and(|proof| proof.outlook != Outlook::Never))
            }
            Question::Fact { right, .. } => Solution::Choices(vec![*right]),
        }
    }

    fn era_allows(&self, rules: Rules, to: Square) -> bool {
        let Ok((position, _)) = fen::setup(self.exercise.position()).check(rules) else { return false };
        position.plans(position.turn).iter().any(|plan| plan.special.king.to == to && position.allows(plan))
    }

    fn duty(&self, belief: Option<Misconception>) -> usize {
        let position = self.exercise.position();
        let mut acts = self.exercise.acts.clone();
        let is_rook = |square| position.board.role_at(square) == Some(Role::Rook);
        if belief == Some(RookFirst) && matches!(acts.as_slice(), [Act::Touch(first), Act::Touch(_)] if is_rook(*first))
        {
            acts.reverse();
        }
        let arbiter = self.arbiter(&acts);
        match arbiter.bound() {
            _ if arbiter.allowed().iter().all(|mv| mv.special().is_some()) => MUST_CASTLE,
            Some(bound) if is_rook(bound) => MUST_MOVE_ROOK,
            Some(_) if belief != Some(IllegalCastleIsFree) => MUST_MOVE_KING,
            _ => FREE,
        }
    }
}
