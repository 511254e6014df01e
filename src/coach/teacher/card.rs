//! A question for a whole class, on a screen or on paper, with its answer laid out in steps.

use super::set::{Item, Set};
use crate::chess::Verdict;
use crate::coach::course::{Answer, Exercise, Question, Solution, Solver, Squares, Task};
use crate::coach::progress::hash;
use crate::coach::quiz::{Syllabus, topics};
use crate::coach::{Check, Explanation, Line, Outlook, Voice, sentences, text};
use crate::notation::{Reading, games, san};

/// Letters. After a longer prompt, there is room only for the gist of a rule.
const SHORT_PROMPT: usize = 100;

pub struct Card {
    pub exercise: Exercise,
    pub prompt: String,
}

/// One step in the showing of an answer.
#[derive(Clone, PartialEq, Debug)]
pub enum Reveal {
    /// Turns to one special move.
    Heading(String),
    Condition(Check, Line),
    Verdict(Outlook, Line),
    Answer(Line),
}

impl Item {
    /// A lesson has none: it runs by itself.
    pub fn card_count(&self) -> usize {
        match self {
            Self::Position { .. } => 1,
            Self::Lesson(_) => 0,
            Self::Quiz { count, .. } => *count,
        }
    }

    pub fn card(&self, index: usize) -> Option<Card> {
        match self {
            Self::Position { source, prompt, .. } => {
                Some(Card { exercise: Exercise::about(source).ok()?, prompt: prompt.clone() })
            }
            Self::Lesson(_) => None,
            Self::Quiz { topics, count, seed } => {
                let syllabus = Syllabus {
                    topics: topics::in_order(topics),
                    count: *count,
                    seed: hash(seed.trim()),
                    is_fixed: true,
                };
                Some(Card { exercise: syllabus.fixed(index).exercise, prompt: String::new() })
            }
        }
    }
}

impl Set {
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.items.iter().flat_map(|item| (0..item.card_count()).filter_map(|index| item.card(index)))
    }
}

impl Card {
    /// The moves that led here, without the comments, which might give the answer away.
    pub fn moves(&self) -> String {
        games::movetext(&Reading { comments: Vec::new(), ..self.exercise.reading.clone() })
    }

    /// What "its special move" means, since nobody can open a rule set's card on paper or from their seat.
    pub fn rule(&self) -> &'static str {
        let about = text::card(self.exercise.position().rules);
        match self.exercise.task {
            Task::Mark(Squares::Destinations, _) if self.prompt.chars().count() > SHORT_PROMPT => about.gist,
            Task::Mark(Squares::Destinations, _) => about.rule,
            _ => "",
        }
    }

    /// The lost rights that the pupil cannot work out from what is in sight.
    pub fn losses(&self, sees_all_moves: bool) -> String {
        self.exercise.unseen_losses(if sees_all_moves { 0 } else { self.exercise.game().plies() })
    }

    /// The right answer in a few words, and the judge's account of it.
    pub fn answer(&self) -> (String, Line) {
        let solver = Solver::new(&self.exercise);
        let answer = match solver.solution(None) {
            Solution::Choices(right) => right.first().map(|index| Answer::Choice(*index)),
            Solution::Moves(moves) => moves.first().map(|mv| Answer::Move(*mv)),
            Solution::Squares(mut squares) => {
                let board = self.exercise.position().board.size.squares();
                squares = board.filter(|square| squares.contains(square)).collect();
                Some(Answer::Squares(squares))
            }
        };
        let Some(answer) = answer else { return Default::default() };
        let mut account = solver.explain(&answer);
        if let Answer::Move(mv) = answer {
            let verdict = mv.special().and_then(|special| solver.verdict(special));
            let why = verdict.map(|verdict| self.words(verdict).in_full()).unwrap_or_default();
            account = Line::new(sentences(&[&account.text, &why.text]), [solver.reveal(), why.marks].concat());
        }
        (Some(solver.name(&answer)).filter(|name| !name.is_empty()).unwrap_or(text::NO_SQUARE.into()), account)
    }

    fn words<'a>(&'a self, verdict: &'a Verdict) -> Explanation<'a> {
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
        // Sixteen checklists would wear a class out, so of many moves only two refused ones are gone through.
        if judged.len() > 2 {
            judged.retain(|verdict| Outlook::of(verdict) == Outlook::NotNow);
            judged.truncate(2);
        }
        let mut reveals = Vec::new();
        for verdict in &judged {
            let (words, special) = (self.words(verdict), verdict.plan.special);
            let wing = special.wing.filter(|_| rules.uses_rooks()).map_or("", text::wing_title);
            reveals.push(Reveal::Heading(sentences(&[wing, &san::special(rules, &special)])));
            reveals.extend(words.checklist().into_iter().map(|(check, line)| Reveal::Condition(check, line)));
            reveals.push(Reveal::Verdict(Outlook::of(verdict), words.headline()));
        }
        let (name, account) = self.answer();
        let is_told = !judged.is_empty() || matches!(self.exercise.task, Task::Mark(Squares::Destinations, _));
        let told = sentences(&[&text::the_answer(name), if is_told { "" } else { &account.text }]);
        reveals.push(Reveal::Answer(Line::new(told, account.marks)));
        reveals
    }
}
