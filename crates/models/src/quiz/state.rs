//! `<castling-quiz>`: a quiz in progress, and its result.

use super::generator::Dice;
use super::result_code::ResultCode;
use super::settings::{Posed, quiz_key};
use super::{Aim, Diagnosis, Findings, Focus, Graded, Purpose, QuizAttributes, QuizSettings, Run, blame, blamed};
use crate::course::{Course, ExerciseAction, ExerciseState, Misconception, Score, Session, StudyAction, Tries, lesson};
use crate::pupil::{Personal, Pupil};
use crate::services::{Answer, Answers, Request};
use crate::{Effect, Model, Shared};
use castling_rules::explain::{Diagnosed, Event};

/// The page that a lesson was opened from.
const RESULT: &str = "result";

/// The question on the board.
#[derive(Clone)]
pub struct Current {
    pub index: usize,
    pub exercise: Shared<ExerciseState>,
    pub prompt: String,
    pub purpose: Purpose,
    topic: &'static str,
}

#[derive(Clone)]
pub struct Quiz {
    pub session: Session,
    pub settings: QuizSettings,
    /// `None` while the result is shown.
    pub current: Option<Current>,
    /// A lesson that was opened from the result.
    pub lesson: Option<Shared<Course>>,
    /// Empty until every scored question has been answered.
    pub findings: Findings,
    /// Attributes and a place that wait for the reader.
    pending: Option<(QuizAttributes, String, Box<Request>)>,
    answers: Answers,
    has_declined: bool,
    run: Run,
    pub pupil: Pupil,
    /// The ways out are shown in place of the question.
    pub is_paused: bool,
    /// The attribute `page`, as last given.
    given_page: Option<&'static str>,
    is_configured: bool,
    former_keys: Vec<u32>,
    /// For a quiz with no `seed`.
    random_seed: u32,
}

impl Model for Quiz {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        let (is_over, is_offering) = (self.is_over(), self.current.is_none() && self.offers_follow_ups());
        match (action.clone(), &mut self.lesson) {
            (StudyAction::Result, _) if is_over => {
                self.current = None;
                self.session.events.extend(self.lesson.take().map(|_| Event::Turned { page: RESULT }));
            }
            (action, Some(lesson)) => {
                let turn = lesson.turn();
                lesson.update(action);
                // To the page, this element's answers and results are those of the quiz alone.
                lesson.take_events();
                return self.session.follow(&mut lesson.session, turn);
            }
            (StudyAction::Exercise(action), _) => return self.on_exercise(action),
            (StudyAction::AskToClear(asks), _) => return self.session.ask_to_clear(asks),
            (StudyAction::Next, _) => match &self.current {
                Some(current) if !current.exercise.is_done => return,
                Some(_) if self.is_result_next() => self.current = None,
                _ => self.ask(),
            },
            (StudyAction::Decline, _) if is_offering => {
                self.has_declined = true;
                self.announce_diagnosis();
            }
            (StudyAction::Contents, _) => self.is_paused = !self.is_paused,
            (StudyAction::Open(topic), _) if self.current.is_none() => {
                self.open_lesson(topic);
                self.session.events.push(Event::Turned { page: topic });
            }
            (StudyAction::Clear | StudyAction::Restart, _) => {
                self.pupil.forget_run(self.run.key);
                if action == StudyAction::Clear {
                    self.pupil.clear(|_| {});
                }
                self.start();
            }
            _ => return,
        }
        self.session.turn_page();
    }

    fn turn(&self) -> usize {
        self.session.turns
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }

    fn request(&self) -> Option<Request> {
        match (&self.pending, &self.lesson) {
            (Some((.., request)), _) => Some(*request.clone()),
            (_, Some(lesson)) => lesson.request(),
            _ => self.current.as_ref()?.exercise.exercise.request(),
        }
    }

    fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        match (self.pending.take(), &mut self.lesson) {
            (Some((attributes, place, _)), _) => {
                self.answers.add(request, answer);
                self.configure(&attributes, &place);
            }
            (_, Some(lesson)) => lesson.answer(request, answer),
            _ => self.current.iter_mut().for_each(|current| current.exercise.exercise.take(&answer)),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.session.events)
    }
}

impl Personal for Quiz {
    fn hand_to(&mut self, pupil: Pupil) {
        (self.pupil, self.session.asks_to_clear) = (pupil, false);
        self.start();
    }
}

impl Quiz {
    /// It asks nothing until it is configured.
    pub fn new(pupil: impl Into<Pupil>, random_seed: u32) -> Self {
        Self {
            session: Session::default(),
            settings: QuizSettings::default(),
            current: None,
            lesson: None,
            findings: Findings::default(),
            pending: None,
            answers: Answers::default(),
            has_declined: false,
            run: Run::default(),
            pupil: pupil.into(),
            is_configured: false,
            is_paused: false,
            given_page: None,
            former_keys: Vec::new(),
            random_seed,
        }
    }

    /// `place` tells this quiz from others that ask the same.
    pub fn configure(&mut self, attributes: &QuizAttributes, place: &str) {
        let mut errors = Vec::new();
        let settings = match QuizSettings::read(attributes, &self.answers, &mut errors) {
            Ok(settings) => settings,
            Err(request) => return self.pending = Some((attributes.clone(), place.into(), request)),
        };
        self.pending = None;
        self.session.report(errors);
        let is_same = std::mem::replace(&mut self.is_configured, true) && settings.identity == self.settings.identity;
        self.settings = settings;
        if is_same {
            self.settings.aim_at(self.run.aim);
            // Only a prompt can have changed.
            let index = self.current.as_ref().map_or(0, |current| current.index);
            let posed = self.settings.question(self.run.seed, self.run.answers.get(..index).unwrap_or_default());
            return self.current.iter_mut().zip(posed).for_each(|(current, posed)| current.prompt = posed.prompt);
        }
        self.former_keys =
            attributes.former_places.iter().map(|place| quiz_key(self.settings.identity, place)).collect();
        self.run.key = quiz_key(self.settings.identity, place);
        self.start();
    }

    /// The attribute `page`: the topic of a lesson to show in place of the result.
    pub fn turn_to(&mut self, page: Option<&str>) {
        let topic = page.and_then(lesson::by_topic).map(|lesson| lesson.topic);
        if std::mem::replace(&mut self.given_page, topic) == topic {
            return;
        }
        match topic.filter(|_| self.is_over()) {
            Some(topic) if self.lesson.as_ref().is_some_and(|open| open.lesson.topic == topic) => {}
            Some(topic) => self.open_lesson(topic),
            None => self.lesson = None,
        }
    }

    fn open_lesson(&mut self, topic: &str) {
        let mut lesson = Course::of(self.pupil.clone(), topic).with_seed(self.random_seed);
        lesson.session.is_sound_wanted = self.session.is_sound_wanted;
        self.lesson = Some(Shared::new(lesson));
    }

    /// Follow-ups and practice add no points. Only what is confirmed is to be reviewed.
    pub fn score(&self) -> Score {
        let total = self.settings.count;
        let correct = self.run.answers.iter().take(total).filter(|answer| answer.marking.correct).count();
        Score { correct, total, to_review: self.findings.diagnosis.confirmed.clone() }
    }

    /// For each scored question, whether it was right. `None` until it is answered.
    pub fn scored_answers(&self) -> Vec<Option<bool>> {
        (0..self.settings.count).map(|index| self.run.answers.get(index).map(|it| it.marking.correct)).collect()
    }

    pub fn result_code(&self) -> ResultCode {
        let Score { correct, total, to_review } = self.score();
        let quiz = ResultCode::quiz_of(self.settings.identity);
        ResultCode { quiz, correct: correct as u8, total: total as u8, to_review: to_review.into_iter().collect() }
    }

    pub fn not_asked(&self) -> Vec<Misconception> {
        self.settings.covered().filter(|each| !self.findings.diagnosis.has_asked(*each)).collect()
    }

    pub fn offers_follow_ups(&self) -> bool {
        !self.has_declined && self.findings.next_purpose() == Some(Purpose::FollowUp)
    }

    /// The result is shown between the scored questions, the follow-ups and the practice.
    pub fn is_result_next(&self) -> bool {
        self.is_over() && self.current.as_ref().map(|current| current.purpose) != self.findings.next_purpose()
    }

    /// Every question that counts has been answered.
    pub fn is_over(&self) -> bool {
        self.run.answers.len() >= self.settings.count
    }

    /// Where the pupil left off.
    fn start(&mut self) {
        self.random_seed = Dice::new(self.random_seed, 0).roll();
        let (key, seed) = (self.run.key, self.settings.seed);
        for &former in &self.former_keys {
            let run = self.pupil.run(former).filter(|_| self.pupil.run(key).is_none());
            if run.is_some_and(|run| self.pupil.save_run(&Run { key, ..run })) {
                self.pupil.forget_run(former);
            }
        }
        // What was due or weak on another day may be so no longer.
        let aim = Aim::of(&self.pupil, self.settings.focus, self.settings.is_easy);
        let run = self.pupil.run(key).filter(|run| seed.is_none_or(|seed| seed == run.seed));
        if run.as_ref().is_some_and(|run| run.aim.day != aim.day) {
            self.pupil.forget_run(key);
        }
        let fresh = Run { key, seed: seed.unwrap_or(self.random_seed), answers: Vec::new(), aim };
        self.run = run.filter(|run| run.aim.day == aim.day).unwrap_or(fresh);
        self.settings.aim_at(self.run.aim);
        (self.lesson, self.current, self.has_declined, self.is_paused) = (None, None, false, false);
        self.weigh_answers();
        if !self.is_over() {
            self.ask();
        }
    }

    fn weigh_answers(&mut self) {
        let findings = (self.is_over() && self.settings.focus != Focus::Review)
            .then(|| Findings::after(self.settings.count, &self.run.answers));
        self.findings = findings.unwrap_or_default();
    }

    fn ask(&mut self) {
        let (seed, index) = (self.run.seed, self.run.answers.len());
        let posed = match self.findings.next {
            Some(next) => Some(self.settings.syllabus(seed).unscored(next, index).into()),
            None => self.settings.question(seed, &self.run.answers),
        };
        let purpose = self.findings.next_purpose().unwrap_or(Purpose::Score);
        self.current = posed.map(|Posed { asked, prompt }| {
            let exercise = Shared::new(ExerciseState::new(asked.exercise, Tries::One));
            Current { index, exercise, prompt, purpose, topic: asked.topic }
        });
    }

    fn on_exercise(&mut self, action: ExerciseAction) {
        let Some(Current { index, exercise, topic, purpose, .. }) = &mut self.current else { return };
        let Some(response) = self.session.act(exercise, action, *index, topic) else { return };
        let was_practice = *purpose == Purpose::Practice;
        self.pupil.learn(&exercise.exercise, topic, response.marking, exercise.exercise.is_easy());
        self.run.answers.push(Graded { topic, marking: response.marking });
        self.session.is_unsaved = !self.pupil.save_run(&self.run);
        self.session.answered(response, blame(&self.run.answers));
        self.weigh_answers();
        if self.run.answers.len() == self.settings.count {
            let mut to_review = blamed(&self.run.answers);
            to_review.retain(|each| !self.findings.diagnosis.ruled_out.contains(each));
            self.session.completed(None, Score { to_review, ..self.score() });
        }
        let still_to_come = if was_practice { Purpose::Practice } else { Purpose::FollowUp };
        if self.is_over() && self.findings.next_purpose() != Some(still_to_come) {
            self.announce_diagnosis();
        }
    }

    fn announce_diagnosis(&mut self) {
        let Diagnosis { confirmed, ruled_out, undecided, .. } = &self.findings.diagnosis;
        let [confirmed, mastered, undecided] =
            [confirmed, ruled_out, undecided].map(|list| list.iter().map(|each| each.id()).collect());
        self.session.events.push(Event::Diagnosed(Diagnosed { confirmed, mastered, undecided }));
    }
}
