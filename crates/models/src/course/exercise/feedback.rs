//! The explanation that follows an answer.

use super::solver::on_wing;
use super::{Answer, Goal, Question, Solution, Solver, Squares, Task, account};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Move, Role, Special, Verdict, Wing};
use castling_rules::explain::{Mark, Message, Passage, Ruling, Tone, facts, message, repetition, rule_card};
use castling_rules::notation::san;

impl Solver<'_> {
    /// The special move that the exercise turns on.
    pub fn subject(&self) -> Option<&Verdict> {
        match &self.exercise.task {
            Task::Try(special)
            | Task::Mark(_, Some(special))
            | Task::Choose(Question::Can(special) | Question::Why(special, _)) => self.verdict(special),
            Task::Choose(Question::Right(wing)) => on_wing(&self.verdicts, *wing),
            _ => None,
        }
    }

    fn in_full(&self, verdict: &Verdict) -> Passage {
        account(self.exercise.game(), self.exercise.game().plies(), verdict)
    }

    /// The right answer as marks on the board.
    pub fn reveal(&self) -> Vec<Mark> {
        let position = self.exercise.position();
        let arrow = |from, to| vec![Mark::Arrow { from, elbow: None, to, tone: Tone::Noted }];
        match (self.solution(None), &self.exercise.task) {
            (Solution::Squares(squares), Task::Mark(Squares::Destinations, _)) => Mark::squares(&squares, Tone::Safe),
            // A square that must be safe may well be attacked, so it gets no tick.
            (Solution::Squares(squares), _) => Mark::squares(&squares, Tone::Noted),
            (_, Task::Choose(Question::Era(to, _))) => {
                position.board.king(position.turn).map(|king| arrow(king, *to)).unwrap_or_default()
            }
            (Solution::Moves(moves), _) => match moves.first() {
                Some(Move::Special(Special { king, partner_from: Some(rook), .. }))
                    if king.from == king.to || position.rules.shuffled =>
                {
                    arrow(king.from, *rook)
                }
                mv => mv.and_then(Move::step).map(|step| arrow(step.from, step.to)).unwrap_or_default(),
            },
            _ => Vec::new(),
        }
    }

    /// "Bc4 would do it", for a move that was not found, and what it does to the castle in question.
    pub fn example(&self) -> Passage {
        let Solution::Moves(moves) = self.solution(None) else { return Passage::default() };
        let Some(mv) = moves.first() else { return Passage::default() };
        let why = self.outcome(mv).map(|_| self.explain_move(mv));
        message!("would-do", san = san::write(self.exercise.position(), mv)).then(why)
    }

    /// The judge's account of the answer given.
    pub fn explain(&self, answer: &Answer) -> Passage {
        let game = self.exercise.game();
        let in_full = || Passage::from(self.subject().map(|verdict| self.in_full(verdict)));
        match (&self.exercise.task, answer) {
            (_, Answer::Slip(_) | Answer::Forbidden(_)) => self.mistake(answer),
            (_, Answer::Move(mv)) => Passage::from(self.other_wing(mv)).then(self.explain_move(mv)),
            (Task::Mark(Squares::Attackers | Squares::Blockers, _), _) => in_full(),
            (Task::Mark(which, _), _) => self.right_squares(*which),
            (Task::Choose(Question::Right(_)), _) if self.subject().is_some_and(|verdict| verdict.loss().is_none()) => {
                message!("right-is-there").then(in_full())
            }
            (Task::Choose(Question::Wings), _) => self.both_wings(),
            (Task::Choose(Question::Duty), _) => self.ruling(),
            (&Task::Choose(Question::Stands(time)), _) => cited(self.late_ruling(time)),
            (Task::Choose(Question::Era(_, options)), _) => {
                let is_right = |(index, _): &(usize, _)| self.solution(None).accepts(&Answer::Choice(*index));
                let Some((_, &rules)) = options.iter().enumerate().find(is_right) else { return Passage::default() };
                let caution = rules.is_reconstruction.then(|| message!("is-reconstruction"));
                let told = message!("rules-named", rules = rule_card::name(rules)).then(rule_card::rule(rules));
                told.then(caution).pointing_at(self.reveal())
            }
            // Without the move that would make a claim good: that is another question, which a later step may ask.
            (Task::Choose(Question::Draw), _) => {
                repetition(game, game.plies()).unwrap_or(message!("not-three-times").into())
            }
            (&Task::Choose(Question::Assumed(color, wing)), _) => {
                let steps = self.exercise.proof(color, wing).into_iter().flat_map(|proof| proof.steps.clone());
                steps.fold(Passage::default(), Passage::above)
            }
            _ => in_full(),
        }
    }

    fn right_squares(&self, which: Squares) -> Passage {
        let marks = self.reveal();
        let size = self.exercise.position().board.size;
        let squares = facts::list(size.squares().filter(|square| Mark::tone_on(&marks, *square).is_some()));
        let told = match which {
            Squares::Safe => message!("squares-safe", squares),
            Squares::Empty => message!("squares-empty", squares),
            Squares::Destinations if marks.is_empty() => message!("squares-none-open"),
            Squares::Destinations => message!("squares-reached", squares),
            _ => message!("squares-landing", squares),
        };
        told.pointing_at(marks)
    }

    fn ruling(&self) -> Passage {
        let arbiter = self.arbiter(&self.exercise.acts);
        let ruled = cited(Ruling::of(&arbiter)).pointing_at(Mark::squares(arbiter.bound().as_slice(), Tone::Bound));
        Passage::from(self.refused_castle().map(|verdict| self.in_full(verdict))).above(ruled)
    }

    /// The illegal castle that the exercise's acts began. The ruling does not say what is wrong with it.
    fn refused_castle(&self) -> Option<&Verdict> {
        self.verdicts.iter().filter(|verdict| !verdict.is_legal()).find(|verdict| {
            let Special { king, partner_from, .. } = verdict.plan.special;
            match *self.exercise.acts.as_slice() {
                [.., Act::Place(step)] => step == king,
                [Act::Touch(first), Act::Touch(second)] | [Act::TouchBoth(first, second)] => {
                    first == king.from && Some(second) == partner_from
                }
                _ => false,
            }
        })
    }

    /// Without this, the verdict on a castle that was not asked for reads like one on the castle that was.
    fn other_wing(&self, mv: &Move) -> Option<Message> {
        let special = mv.special()?;
        let asked = match &self.exercise.task {
            // A legal one is named by `explain_move`.
            _ if self.verdict(special)?.is_legal() => return None,
            Task::Try(asked) => asked.wing?,
            Task::Play(Goal::Wing { wing, .. }) => *wing,
            _ => return None,
        };
        special.wing.filter(|tried| *tried != asked).map(|tried| message!("other-wing", tried, asked))
    }

    fn both_wings(&self) -> Passage {
        let best_on = |wing| {
            let on_this_wing = self.verdicts.iter().filter(move |verdict| verdict.plan.special.wing == Some(wing));
            on_this_wing.min_by_key(|verdict| verdict.obstacles.len())
        };
        Wing::BOTH
            .into_iter()
            .filter_map(best_on)
            .map(|verdict| self.in_full(verdict))
            .fold(Passage::default(), Passage::above)
    }

    fn explain_move(&self, mv: &Move) -> Passage {
        let position = self.exercise.position();
        if let Some(verdict) = mv.special().and_then(|special| self.verdict(special)).filter(|it| !it.is_legal()) {
            return self.in_full(verdict);
        }
        let played = san::write(position, mv);
        if let Some((game, verdict)) = self.outcome(mv) {
            return message!("played", side = position.turn, san = played).then(account(&game, 1, &verdict));
        }
        let is_right = self.solution(None).accepts(&Answer::Move(*mv));
        let role = mv.step().and_then(|step| position.board.role_at(step.from)).unwrap_or(Role::King);
        Passage::from(match (&self.exercise.task, mv.special().and_then(|special| special.wing)) {
            (Task::Play(Goal::Wing { by_notation, .. }), Some(wing)) if *by_notation || !is_right => {
                message!("written-as", wing, san = wing.fold("O-O", "O-O-O"))
            }
            _ if is_right => return Passage::default(),
            (Task::Play(Goal::KeepRights), _) => message!("costs-a-right", played, role),
            (Task::Play(Goal::Mate), _) => message!("is-no-mate", played),
            _ => return self.mistake(&Answer::Move(*mv)),
        })
    }
}

fn cited(Ruling { text, rule, .. }: Ruling) -> Passage {
    text.then(rule.messages().next().cloned().map(|article| message!("cited", article)))
}
