//! A quiz in progress, and its result.

use super::shelf::RunKeeper;
use super::{Answered, Course, Desk, Drill, DrillAction, Paper, Posed, Score, Stores, StudyAction, fen_of};
use crate::coach::progress::{Run, hash};
use crate::coach::quiz::{Diagnosis, Dice, Graded, blame, diagnose};
use crate::coach::result_code::ResultCode;

/// The question on the board.
pub struct Current {
    pub index: usize,
    pub drill: Drill,
    pub prompt: String,
    topic: &'static str,
}

pub struct Quiz {
    pub desk: Desk,
    pub paper: Paper,
    /// `None` while the result is shown.
    pub current: Option<Current>,
    /// A lesson that was opened from the result.
    pub lesson: Option<Course>,
    pub offers_practice: bool,
    run: Run,
    stores: Stores,
    keeper: Option<RunKeeper>,
    /// For a quiz with no `seed`.
    chance: u32,
}

/// Extra practice can mend a misconception, but adds no points.
fn right_answers(run: &Run, count: usize) -> usize {
    run.answers.iter().take(count).filter(|answer| answer.marking.correct).count()
}

impl Quiz {
    pub fn new(stores: &Stores, chance: u32) -> Self {
        Self {
            desk: Desk::default(),
            paper: Paper::default(),
            current: None,
            lesson: None,
            offers_practice: false,
            run: Run { seed: chance, answers: Vec::new() },
            stores: stores.clone(),
            keeper: None,
            chance,
        }
    }

    /// `place` tells this widget from others that ask the same.
    pub fn configure(&mut self, get: &dyn Fn(&str) -> Option<String>) {
        let mut errors = Vec::new();
        let paper = Paper::read(get, &mut errors);
        self.desk.report(errors);
        let is_same = self.keeper.is_some() && paper.identity == self.paper.identity;
        self.paper = paper;
        if is_same {
            // Only a prompt can have changed.
            let index = self.current.as_ref().map_or(0, |current| current.index);
            let posed = self.paper.question(self.run.seed, self.run.answers.get(..index).unwrap_or_default());
            return self.current.iter_mut().zip(posed).for_each(|(current, posed)| current.prompt = posed.prompt);
        }
        let key = format!("quiz:{:x}", self.paper.identity ^ hash(&get("place").unwrap_or_default()));
        let keeper = RunKeeper::new(&self.stores, &key);
        let run = keeper.load().filter(|run| self.paper.seed.is_none_or(|seed| seed == run.seed));
        self.keeper = Some(keeper);
        self.start(run);
    }

    fn start(&mut self, run: Option<Run>) {
        self.chance = Dice::new(self.chance, 0).roll();
        self.run = run.unwrap_or(Run { seed: self.paper.seed.unwrap_or(self.chance), answers: Vec::new() });
        self.lesson = None;
        if self.run.answers.len() < self.paper.count { self.ask() } else { self.show_result() }
    }

    fn posed(&self) -> Option<Posed> {
        self.paper.question(self.run.seed, &self.run.answers)
    }

    fn ask(&mut self) {
        let Some(Posed { asked, prompt }) = self.posed() else { return self.show_result() };
        let drill = Drill::new(asked.exercise, true);
        self.current = Some(Current { index: self.run.answers.len(), drill, prompt, topic: asked.topic });
    }

    fn show_result(&mut self) {
        self.current = None;
        self.offers_practice = self.posed().is_some();
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.lesson.as_ref().map_or(self.current.as_ref().map(|current| &current.drill), |lesson| lesson.drill.as_ref())
    }

    pub fn diagnosis(&self) -> Diagnosis {
        diagnose(&self.run.answers)
    }

    pub fn score(&self) -> Score {
        let correct = right_answers(&self.run, self.paper.count);
        Score { correct, total: self.paper.count, to_review: self.diagnosis().to_review }
    }

    pub fn result_code(&self) -> ResultCode {
        let Score { correct, total, to_review } = self.score();
        let quiz = (self.paper.identity & 0x3ff) as u16;
        ResultCode { quiz, correct: correct as u8, total: total as u8, to_review: to_review.into_iter().collect() }
    }

    pub fn has_answers(&self) -> bool {
        !self.run.answers.is_empty()
    }

    pub fn update(&mut self, action: StudyAction) {
        match (action, &mut self.lesson) {
            (StudyAction::Result, _) if self.run.answers.len() >= self.paper.count => {
                self.lesson = None;
                self.show_result();
            }
            (action, Some(lesson)) => {
                lesson.update(action);
                // To the page, this element's answers and results are those of the quiz alone.
                lesson.desk.events.clear();
                return self.desk.turns = lesson.desk.turns;
            }
            (StudyAction::Drill(action), _) => return self.on_drill(action),
            (StudyAction::AskToClear(asks), _) => return self.desk.asks_to_clear = asks,
            (StudyAction::Next, _) => match &self.current {
                Some(current) if !current.drill.is_done => return,
                Some(current) if current.index + 1 == self.paper.count => self.show_result(),
                _ => self.ask(),
            },
            (StudyAction::Open(topic), _) if self.current.is_none() => {
                let mut lesson = Course::new(&self.stores);
                lesson.configure(Some(topic));
                lesson.desk.turns = self.desk.turns;
                lesson.update(StudyAction::Open(topic));
                self.lesson = Some(lesson);
            }
            (StudyAction::Clear, _) => {
                self.keeper.iter().for_each(RunKeeper::clear);
                self.start(None);
            }
            _ => return,
        }
        self.desk.turn_page();
    }

    fn on_drill(&mut self, action: DrillAction) {
        let Some(Current { index, drill, topic, .. }) = &mut self.current else { return };
        let fen = fen_of(drill);
        let marking = drill.update(action);
        self.desk.events.append(&mut drill.take_events());
        let Some(marking) = marking else { return };
        self.run.answers.push(Graded { topic, marking });
        self.desk.is_unsaved = !self.keeper.as_ref().is_some_and(|keeper| keeper.save(&self.run));
        let blamed = blame(&self.run.answers);
        let score = right_answers(&self.run, self.paper.count);
        self.desk.answered(drill, Answered { index: *index, topic, fen, correct: marking.correct, blamed, score });
        if self.run.answers.len() == self.paper.count {
            self.desk.completed(None, &self.score());
        }
    }
}
