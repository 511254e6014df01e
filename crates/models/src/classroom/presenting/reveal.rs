//! A card's answer, in one piece for a key and in steps for a slide.

use super::Card;
use crate::board::Title;
use crate::course::{Answer, Goal, Question, Reply, Solution, Solver, Squares, Task};
use castling_rules::chess::Verdict;
use castling_rules::explain::{Check, Explanation, Message, Outlook, Passage, Ruling, Voice, facts, message};
use castling_rules::notation::san;

/// One step in the showing of an answer.
#[derive(Clone, PartialEq, Debug)]
pub enum Reveal {
    /// Turns to one special move.
    Heading(Message),
    Condition(Check, Passage),
    Verdict(Box<Verdict>, Passage),
    /// One half-move of a line, with its SAN.
    Move(Passage, String),
    Answer(Passage),
    ClosingWord(String),
}

impl Reveal {
    pub fn passage(&self) -> Option<&Passage> {
        match self {
            Self::Condition(_, line) | Self::Verdict(_, line) | Self::Move(line, _) | Self::Answer(line) => Some(line),
            Self::Heading(_) | Self::ClosingWord(_) => None,
        }
    }
}

impl Card {
    /// Every right answer in a few words, and the judge's account of the first.
    pub fn answer(&self) -> (Passage, Passage) {
        let solver = Solver::new(&self.exercise);
        let answers: Vec<_> = match (&self.exercise.task, solver.solution(None)) {
            (Task::Handle(acts), _) => {
                return (message!("done-as-asked").into(), Ruling::of(&solver.arbiter(acts)).text);
            }
            (_, Solution::Choices(right)) => right.into_iter().map(Answer::Choice).collect(),
            (_, Solution::Moves(moves)) => moves.into_iter().map(Answer::Move).collect(),
            (_, Solution::Squares(squares)) => {
                let board = self.exercise.position().board.size.squares();
                vec![Answer::Squares(board.filter(|square| squares.contains(square)).collect())]
            }
        };
        let Some(first) = answers.first() else { return Default::default() };
        let mut account = solver.explain(first);
        if let Answer::Move(mv) = first {
            // The account of a refused castle is complete.
            let verdict = mv.special().and_then(|special| solver.verdict(special)).filter(|it| it.is_legal());
            let why = verdict.map(|verdict| self.explanation(verdict).in_full());
            let marks = [account.marks.clone(), solver.reveal()].concat();
            account = account.pointing_at(marks).then(why);
        }
        let name = match &self.exercise.task {
            Task::Play(Goal::Line(line)) if line.len() > 1 => {
                let half_move = |moves: &Vec<String>| message!("any-of", answers = facts::list(moves));
                message!("the-line", moves = facts::list(line.iter().map(half_move)))
            }
            _ => message!("the-answer", answers = facts::list(answers.iter().map(|answer| self.exercise.name(answer)))),
        };
        (name.into(), account)
    }

    fn explanation<'a>(&'a self, verdict: &'a Verdict) -> Explanation<'a> {
        Explanation::new(self.exercise.game(), self.exercise.game().plies(), verdict, Voice::About)
    }

    /// Each condition of each castle in question, then that castle's verdict, and last the answer.
    pub fn reveals(&self) -> Vec<Reveal> {
        let (solver, rules) = (Solver::new(&self.exercise), self.exercise.position().rules);
        let mut judged: Vec<&Verdict> = match self.exercise.task {
            Task::Choose(Question::Wings) | Task::Mark(Squares::Destinations, _) => solver.verdicts.iter().collect(),
            Task::Choose(Question::Can(_) | Question::Why(..)) => solver.subject().into_iter().collect(),
            _ => Vec::new(),
        };
        if let ([verdict], true) = (judged.as_slice(), self.is_brief) {
            let told = self.answer().0.then(message!("own-words", text = &self.then));
            return vec![Reveal::Verdict(
                Box::new((*verdict).clone()),
                told.pointing_at(self.explanation(verdict).headline().marks),
            )];
        }
        // Sixteen checklists would wear a class out, so of many moves only two refused ones are gone through.
        if judged.len() > 2 {
            judged.retain(|verdict| Outlook::of(verdict) == Outlook::NotNow);
            judged.truncate(2);
        }
        let mut reveals = Vec::new();
        for verdict in &judged {
            let (explanation, special) = (self.explanation(verdict), verdict.plan.special);
            let san = san::special(rules, &special);
            reveals.push(Reveal::Heading(match special.wing.filter(|_| rules.uses_rooks()) {
                Some(wing) => message!("reveal-heading", wing = Title::of_wing(wing), san),
                None => message!("in-notation", text = san),
            }));
            reveals.extend(explanation.checklist().into_iter().map(|(check, line)| Reveal::Condition(check, line)));
            reveals.push(Reveal::Verdict(Box::new((*verdict).clone()), explanation.headline()));
        }
        let (name, account) = self.answer();
        let is_told = !judged.is_empty() || matches!(self.exercise.task, Task::Mark(Squares::Destinations, _));
        let answer = if is_told { name.pointing_at(account.marks) } else { name.then(account) };
        reveals.extend(self.is_question().then_some(Reveal::Answer(answer)));
        if let Task::Play(Goal::Line(line)) = &self.exercise.task
            && line.len() > 1
        {
            // A line is played out, with what the teacher says of each move, before it is named.
            let played = line.iter().enumerate().filter_map(|(after, moves)| {
                let san = moves.first()?.clone();
                let is_about = |reply: &&Reply| {
                    reply.after == after && reply.san.trim_end_matches(['+', '#']) == san.trim_end_matches(['+', '#'])
                };
                let word = self
                    .exercise
                    .staging
                    .replies
                    .iter()
                    .find(is_about)
                    .map(|it| message!("own-words", text = &it.text));
                Some(Reveal::Move(message!("in-notation", text = &san).then(word), san))
            });
            reveals.splice(..0, played);
        }
        reveals.extend((!self.then.is_empty()).then(|| Reveal::ClosingWord(self.then.clone())));
        reveals
    }
}
