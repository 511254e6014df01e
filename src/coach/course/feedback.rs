//! An exercise in words: its question, its options, and the explanation that follows an answer.

use super::solver::on_wing;
use super::{Answer, Goal, Question, Solution, Solver, Squares, Task};
use crate::chess::{Move, Repetition, Role, Special, Spelling, Square, Verdict, Wing};
use crate::coach::arbiter::Act;
use crate::coach::phrases::{men, series};
use crate::coach::{Explanation, Line, Mark, Tone, Voice, repetition, retro, sentences, slips, text};
use crate::notation::san;

fn stacked(above: Line, below: Line) -> Line {
    let text = text::lines(&[&above.text, &below.text]);
    Line { text, ..above.followed_by(below) }
}

impl Solver<'_> {
    /// "castle kingside", or "play Kg1".
    fn deed(&self, special: &Special) -> String {
        let rules = self.exercise.position().rules;
        match special.wing.filter(|_| rules.spelling == Spelling::Wings) {
            Some(wing) => text::castle_on(text::wing(wing)),
            None => text::play_move(san::special(rules, special)),
        }
    }

    pub fn question(&self) -> String {
        let position = self.exercise.position();
        let (side, other) = (text::color(position.turn), text::color(!position.turn));
        match &self.exercise.task {
            Task::Read | Task::Handle(_) | Task::Play(Goal::Line(_)) | Task::Choose(Question::Fact { .. }) => {
                String::new()
            }
            Task::Try(special) => text::try_to(self.deed(special)),
            Task::Play(Goal::Castle) if position.rules.uses_rooks() => text::castle_for(side),
            Task::Play(Goal::Castle) => text::leap_for(side),
            Task::Play(Goal::Wing { wing, by_notation: true }) => text::play_for(wing.fold("O-O", "O-O-O"), side),
            Task::Play(Goal::Wing { wing, .. }) => text::castle_wing_for(text::wing(*wing), side),
            Task::Play(Goal::Mate) => text::mate_for(side),
            Task::Play(Goal::Stop(wing)) => text::stop_castling(side, other, text::wing(*wing)),
            Task::Play(Goal::Open(wing)) => text::open_castling(side, text::wing(*wing)),
            Task::Play(Goal::KeepRights) => text::keep_rights(side),
            Task::Play(Goal::Move) => text::MAKE_ALLOWED_MOVE.into(),
            Task::Mark(squares, special) => {
                text::mark(*squares, side, &special.map(|s| self.deed(&s)).unwrap_or_default())
            }
            Task::Choose(Question::Can(special)) => text::can(side, self.deed(special)),
            Task::Choose(Question::Wings) => text::which_wings(side),
            Task::Choose(Question::Why(special, _)) => text::what_stops(side, self.deed(special)),
            Task::Choose(Question::Right(wing)) => text::still_has_right(side, text::wing(*wing)),
            Task::Choose(Question::Duty) => {
                let code = self.arbiter(&[]).code;
                text::what_is_ruled(
                    side,
                    series(&self.exercise.acts.iter().map(|act| self.act(act)).collect::<Vec<_>>(), text::THEN),
                    text::code(code),
                )
            }
            Task::Choose(Question::Era(to, _)) => text::which_era(side, to),
            Task::Choose(Question::Draw) => text::CAN_CLAIM.into(),
            Task::Choose(Question::Assumed(color, wing)) => {
                text::may_assume(side, text::color(*color), text::wing(*wing))
            }
        }
    }

    fn act(&self, act: &Act) -> String {
        let man = |square| men(&self.exercise.position().board, &[square]);
        match *act {
            Act::Touch(square) => text::touches(man(square)),
            Act::TouchBoth(one, other) => text::touches_both(man(one), man(other)),
            Act::Place(step) => text::puts(man(step.from), step.to),
            Act::Adjust(square) => text::adjusts(man(square)),
            Act::TwoHands => text::USES_TWO_HANDS.into(),
            Act::Clock | Act::Begin(_) => text::PRESSES_CLOCK.into(),
        }
    }

    pub fn options(&self) -> Vec<String> {
        let fixed = |options: &[&str]| options.iter().map(|option| option.to_string()).collect();
        match &self.exercise.task {
            Task::Choose(Question::Can(_) | Question::Right(_) | Question::Draw | Question::Assumed(..)) => {
                fixed(&text::YES_NO)
            }
            Task::Choose(Question::Wings) => fixed(&text::WINGS),
            Task::Choose(Question::Duty) => fixed(&text::DUTIES),
            Task::Choose(Question::Why(_, reasons)) => {
                reasons.iter().map(|reason| text::reason(*reason).into()).collect()
            }
            Task::Choose(Question::Era(_, options)) => {
                options.iter().map(|rules| text::card(rules).name.into()).collect()
            }
            Task::Choose(Question::Fact { options, .. }) => options.clone(),
            _ => Vec::new(),
        }
    }

    /// An answer as a gradebook shows it.
    pub fn name(&self, answer: &Answer) -> String {
        match answer {
            Answer::Choice(index) => self.options().into_iter().nth(*index).unwrap_or_default(),
            Answer::Squares(squares) => squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" "),
            Answer::Move(mv) => san::bare(self.exercise.position(), mv),
            Answer::Slip(step) => format!("{}-{}", step.from, step.to),
        }
    }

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

    fn words<'a>(&'a self, verdict: &'a Verdict) -> Explanation<'a> {
        Explanation::new(self.exercise.game(), self.exercise.game().plies(), verdict, Voice::You)
    }

    /// The right answer as marks on the board.
    pub fn reveal(&self) -> Vec<Mark> {
        let arrow = |from, to| vec![Mark::Arrow { from, elbow: None, to, tone: Tone::Noted }];
        match (self.solution(None), &self.exercise.task) {
            (Solution::Squares(squares), Task::Mark(Squares::Destinations, _)) => Mark::squares(&squares, Tone::Safe),
            // A square that must be safe may well be attacked, so it gets no tick.
            (Solution::Squares(squares), _) => Mark::squares(&squares, Tone::Noted),
            (_, Task::Choose(Question::Era(to, _))) => self
                .exercise
                .position()
                .board
                .king(self.exercise.position().turn)
                .map(|king| arrow(king, *to))
                .unwrap_or_default(),
            (Solution::Moves(moves), _) => match moves.first() {
                Some(Move::Special(Special { king, partner_from: Some(rook), .. }))
                    if king.from == king.to || self.exercise.position().rules.shuffled =>
                {
                    arrow(king.from, *rook)
                }
                mv => mv.and_then(Move::step).map(|step| arrow(step.from, step.to)).unwrap_or_default(),
            },
            _ => Vec::new(),
        }
    }

    /// "Bc4 would do it", for a move that was not found, and what it does to the castle in question.
    pub fn example(&self) -> String {
        let Solution::Moves(moves) = self.solution(None) else { return String::new() };
        let Some(mv) = moves.first() else { return String::new() };
        let why = self.outcome(mv).map(|_| self.explain_move(mv).text).unwrap_or_default();
        sentences(&[&text::would_do(san::write(self.exercise.position(), mv)), &why])
    }

    /// The judge's account of the answer given.
    pub fn explain(&self, answer: &Answer) -> Line {
        let position = self.exercise.position();
        let in_full = || self.subject().map(|verdict| self.words(verdict).in_full()).unwrap_or_default();
        match (&self.exercise.task, answer) {
            (_, Answer::Slip(step)) => slips::explain(position, *step),
            (_, Answer::Move(mv)) => self.other_wing(mv).unwrap_or_default().followed_by(self.explain_move(mv)),
            (Task::Mark(Squares::Attackers | Squares::Blockers, _), _) => in_full(),
            (Task::Mark(which, _), _) => {
                let mut names: Vec<String> = Vec::new();
                for square in position.board.size.squares().filter(|s| Mark::tone_on(&self.reveal(), *s).is_some()) {
                    names.push(square.to_string());
                }
                Line::new(text::marked(*which, &series(&names, text::AND)), self.reveal())
            }
            (Task::Choose(Question::Right(_)), _) if self.subject().is_some_and(|verdict| verdict.loss().is_none()) => {
                let Line { text, marks } = in_full();
                Line::new(sentences(&[text::RIGHT_IS_THERE, &text]), marks)
            }
            (Task::Choose(Question::Wings), _) => self.both_wings(),
            (Task::Choose(Question::Duty), _) => {
                let ruling = self.arbiter(&self.exercise.acts).ruling();
                let marks = Mark::squares(self.arbiter(&self.exercise.acts).bound().as_slice(), Tone::Bound);
                let why = self.refused_castle().map(|verdict| self.words(verdict).in_full()).unwrap_or_default();
                stacked(why, Line::new(format!("{} ({})", ruling.text, ruling.rule), marks))
            }
            (Task::Choose(Question::Era(_, options)), _) => {
                let Solution::Choices(right) = self.solution(None) else { return Line::default() };
                let card = right.first().and_then(|index| options.get(*index)).map(|rules| text::card(rules));
                let caution = |card: &text::Card| if card.is_reconstruction { text::IS_RECONSTRUCTION } else { "" };
                let told = card.map(|card| sentences(&[&format!("{}:", card.name), card.rule, caution(card)]));
                Line::new(told.unwrap_or_default(), self.reveal())
            }
            (Task::Choose(Question::Draw), _) => Line::plain(self.repetition_so_far()),
            (Task::Choose(Question::Assumed(color, wing)), _) => {
                let finding = retro::analyse(position).into_iter().find(|f| (f.color, f.wing) == (*color, *wing));
                finding.into_iter().flat_map(|finding| finding.steps).fold(Line::default(), stacked)
            }
            _ => in_full(),
        }
    }

    /// Without the move that would make a claim good: that is another question, which a later step may ask.
    fn repetition_so_far(&self) -> String {
        let (game, position) = (self.exercise.game(), self.exercise.position());
        let told = repetition(game, game.plies()).unwrap_or(text::NOT_THREE_TIMES.into());
        let Some(Repetition::Differs { claim_with: Some(mv), .. }) = game.repetition(game.plies()) else { return told };
        let claim = text::claim_with(text::color(position.turn), san::numbered(position, &san::write(position, &mv)));
        told.replace(&claim, "").trim_end().into()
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
    fn other_wing(&self, mv: &Move) -> Option<Line> {
        let special = mv.special()?;
        let asked = match &self.exercise.task {
            Task::Try(asked) => asked.wing?,
            // A legal one is named, with its sign, by `explain_move`.
            Task::Play(Goal::Wing { wing, .. }) if !self.verdict(special)?.is_legal() => *wing,
            _ => return None,
        };
        let tried = special.wing.filter(|tried| *tried != asked)?;
        Some(Line::plain(text::other_wing(text::wing(tried), text::wing(asked))))
    }

    fn both_wings(&self) -> Line {
        let [one, other] = Wing::BOTH.map(|wing| {
            let on_this_wing = self.verdicts.iter().filter(|verdict| verdict.plan.special.wing == Some(wing));
            let best = on_this_wing.min_by_key(|verdict| verdict.obstacles.len())?;
            Some((text::wing_title(wing), self.words(best).in_full()))
        });
        let titled = |(title, Line { text, marks }): (&str, Line)| Line::new(format!("{title}? {text}"), marks);
        match (one, other) {
            (Some((_, one)), Some((_, other))) if one.text == other.text => titled((text::EITHER_WING, one)),
            (one, other) => one.into_iter().chain(other).map(titled).fold(Line::default(), stacked),
        }
    }

    fn explain_move(&self, mv: &Move) -> Line {
        let position = self.exercise.position();
        if let Some(verdict) =
            mv.special().and_then(|special| self.verdict(special)).filter(|verdict| !verdict.is_legal())
        {
            return self.words(verdict).in_full();
        }
        let written = san::write(position, mv);
        if let Some((game, verdict)) = self.outcome(mv) {
            let after = Line::plain(text::after_that(
                &written,
                text::color(verdict.plan.color),
                self.deed(&verdict.plan.special),
            ));
            return after.followed_by(Explanation::new(&game, 1, &verdict, Voice::About).in_full());
        }
        let is_right = self.solution(None).accepts(&Answer::Move(*mv));
        let role = mv.step().and_then(|step| position.board.role_at(step.from));
        Line::plain(match (&self.exercise.task, mv.special().and_then(|special| special.wing)) {
            (Task::Play(Goal::Wing { by_notation, .. }), Some(wing)) if *by_notation || !is_right => {
                text::written_as(text::wing(wing), wing.fold("O-O", "O-O-O"))
            }
            _ if is_right => String::new(),
            (Task::Play(Goal::KeepRights), _) => text::costs_a_right(&written, text::role(role.unwrap_or(Role::King))),
            (Task::Play(Goal::Mate), _) => text::is_no_mate(&written),
            _ => text::NOT_ASKED.into(),
        })
    }
}
