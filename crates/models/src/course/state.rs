//! `<castling-lesson>`: one lesson, or the whole course.

use super::lesson::{self, Lesson};
use super::real_game::{GameAction, RealGame, Sitting};
use super::{Drill, ExerciseAction, ExerciseState, Misconceptions, Score, Session, Step, StudyAction, Tries};
use crate::pupil::{Personal, Pupil, Steps, Work};
use crate::quiz::Quiz;
use crate::services::{Answer, Request};
use crate::{Effect, Model, Shared};
use castling_rules::explain::{Error, Event};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum CoursePage {
    Step,
    /// After the last step, whether or not some were skipped.
    End,
    Contents,
    Map,
    RealGame,
    Drill(Drill),
}

const CONTENTS: &str = "contents";
const REAL_GAME: &str = "real-game";

#[derive(Clone)]
pub struct Course {
    pub session: Session,
    pub pupil: Pupil,
    pub is_whole: bool,
    pub lesson: &'static Lesson,
    pub index: usize,
    pub page: CoursePage,
    /// `None` if the lesson's file is at fault.
    pub exercise: Option<Shared<ExerciseState>>,
    /// While that page is open.
    pub sitting: Option<Sitting>,
    /// While a drill is open.
    pub quiz: Option<Shared<Quiz>>,
    /// For the drills.
    random_seed: u32,
    bad_topic: Option<Error>,
    /// As last given.
    topic: Option<Option<String>>,
    given_page: Option<String>,
}

impl Model for Course {
    type Action = StudyAction;
    type Event = Event;
    type Request = Request;

    fn update(&mut self, action: StudyAction) {
        let before = self.page_name();
        let leaves_drill =
            matches!(action, StudyAction::Drill(_)) || self.is_whole && matches!(action, StudyAction::Open(_));
        if let (CoursePage::Drill(_), Some(quiz), false) = (self.page, &mut self.quiz, leaves_drill) {
            let turn = quiz.turn();
            quiz.update(action);
            // To the page, this element's answers and results are those of its lessons alone.
            quiz.take_events();
            return self.session.follow(&mut quiz.session, turn);
        }
        match action {
            StudyAction::Drill(Some(drill)) => {
                self.open_drill(drill);
                let finished = self.quiz.iter_mut().filter(|quiz| drill != Drill::Review && quiz.is_over());
                finished.for_each(|quiz| quiz.update(StudyAction::Restart));
            }
            StudyAction::Drill(None) if self.is_whole => self.page = CoursePage::Contents,
            StudyAction::Drill(None) => self.open(self.lesson),
            StudyAction::Exercise(action) => return self.on_exercise(action),
            StudyAction::AskToClear(asks) => return self.session.ask_to_clear(asks),
            StudyAction::Game(action) => return self.on_game(action),
            StudyAction::Next => {
                if self.step().is_some_and(|step| !step.is_question()) {
                    self.record_solved();
                }
                self.go(self.index + 1);
            }
            StudyAction::Back => self.go(self.index.saturating_sub(usize::from(self.page == CoursePage::Step))),
            StudyAction::Contents if self.page == CoursePage::Contents => self.page = CoursePage::Step,
            StudyAction::Contents => self.page = CoursePage::Contents,
            StudyAction::Restart => self.restart(),
            StudyAction::Map => self.page = CoursePage::Map,
            StudyAction::RealGame => self.open_game(),
            StudyAction::Step(index) => self.go(index),
            StudyAction::Open(topic) => {
                self.open(lesson::by_topic(topic).unwrap_or(self.lesson));
                if self.is_whole {
                    self.pupil.set_last_opened(self.lesson);
                }
            }
            StudyAction::Clear if self.page == CoursePage::Contents => {
                self.pupil.change(|record| record.ideas.clear());
                self.pupil.clear(|work| *work = Work::default());
                self.open(lesson::first());
            }
            StudyAction::Clear => {
                self.pupil.change(|record| record.forget_topic(self.lesson.topic));
                self.pupil.clear(|work| work.lessons.retain(|steps| steps.topic != self.lesson.topic));
                self.go(0);
            }
            StudyAction::Result | StudyAction::Decline => {}
        }
        self.session.turn_page();
        if self.is_whole && self.page_name() != before {
            self.session.events.push(Event::Turned { page: self.page_name() });
        }
    }

    fn turn(&self) -> usize {
        self.session.turns
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }

    fn request(&self) -> Option<Request> {
        match (self.page, &self.quiz) {
            (CoursePage::Drill(_), Some(quiz)) => quiz.request(),
            _ => self.exercise.as_ref()?.exercise.request(),
        }
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        match (self.page, &mut self.quiz) {
            (CoursePage::Drill(_), Some(quiz)) => quiz.answer(request, answer),
            _ => self.exercise.iter_mut().for_each(|state| state.exercise.take(&answer)),
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.session.events)
    }
}

impl Personal for Course {
    fn hand_to(&mut self, pupil: Pupil) {
        let is_in_lesson = self.page_name() == self.lesson.topic;
        let page = if is_in_lesson { self.given_page.clone() } else { Some(self.page_name().into()) };
        let asked = (!self.is_whole).then_some(self.lesson);
        (self.pupil, self.lesson, self.session.asks_to_clear) = (pupil, lesson::first(), false);
        self.resume(asked);
        self.turn_to(page.as_deref());
    }
}

impl Course {
    /// It shows nothing until it is given a topic, or none.
    pub fn new(pupil: impl Into<Pupil>) -> Self {
        Self {
            session: Session::default(),
            pupil: pupil.into(),
            is_whole: false,
            lesson: lesson::first(),
            index: 0,
            page: CoursePage::Step,
            exercise: None,
            sitting: None,
            quiz: None,
            random_seed: 0,
            bad_topic: None,
            topic: None,
            given_page: None,
        }
    }

    pub fn with_seed(self, random_seed: u32) -> Self {
        Self { random_seed, ..self }
    }

    pub fn of(pupil: impl Into<Pupil>, topic: &str) -> Self {
        let mut course = Self::new(pupil);
        course.configure(Some(topic));
        course
    }

    /// An unknown topic is reported, and the whole course is shown in its place.
    pub fn configure(&mut self, topic: Option<&str>) {
        let given = topic.map(String::from);
        if self.topic.replace(given.clone()) == Some(given) {
            return;
        }
        let topic = topic.filter(|topic| !topic.trim().is_empty());
        let asked = topic.and_then(lesson::by_topic);
        let unknown = |topic| lesson::unknown_topic(topic, lesson::every().iter().map(|lesson| lesson.topic));
        (self.is_whole, self.bad_topic) = (asked.is_none(), topic.filter(|_| asked.is_none()).map(unknown));
        self.resume(asked);
    }

    fn resume(&mut self, asked: Option<&'static Lesson>) {
        let left_off = || self.pupil.last_opened().filter(|lesson| !self.pupil.has_finished(lesson));
        self.open(asked.or_else(left_off).or_else(|| self.next_lesson()).unwrap_or(self.lesson));
    }

    /// The attribute `page` of the whole course: `contents`, `real-game`, a drill, or a lesson's topic.
    pub fn turn_to(&mut self, page: Option<&str>) {
        self.given_page = page.map(String::from);
        let page = page.map(str::trim).filter(|page| self.is_whole && !page.is_empty() && *page != self.page_name());
        if let Some(drill) = Drill::ALL.into_iter().find(|drill| Some(drill.page()) == page) {
            return self.open_drill(drill);
        }
        match page.map(|page| (page, lesson::by_topic(page))) {
            None => {}
            Some((CONTENTS, _)) => self.page = CoursePage::Contents,
            Some((REAL_GAME, _)) => self.open_game(),
            Some((_, Some(lesson)))
                if lesson.topic == self.lesson.topic && self.index > 0 && self.pupil.first_to_do(lesson).is_some() =>
            {
                self.page = CoursePage::Step
            }
            Some((_, Some(lesson))) => {
                self.open(lesson);
                self.pupil.set_last_opened(lesson);
            }
            Some((page, None)) => {
                self.session
                    .report(vec![lesson::unknown_topic(page, lesson::every().iter().map(|lesson| lesson.topic))]);
            }
        }
    }

    fn open_drill(&mut self, drill: Drill) {
        self.random_seed = self.random_seed.wrapping_add(1);
        let mut quiz = Quiz::new(self.pupil.clone(), self.random_seed);
        quiz.session.is_sound_wanted = self.session.is_sound_wanted;
        quiz.configure(&drill.attributes(), "course");
        (self.page, self.quiz) = (CoursePage::Drill(drill), Some(Shared::new(quiz)));
    }

    fn open_game(&mut self) {
        let game = RealGame::read(&self.pupil.work().game);
        (self.page, self.sitting) = (CoursePage::RealGame, Some(Sitting::of(game, 0)));
    }

    fn on_game(&mut self, action: GameAction) {
        if let Some(sitting) = &mut self.sitting {
            sitting.update(action);
            self.pupil.change_work(|work| work.game = sitting.game().write());
        }
    }

    fn page_name(&self) -> &'static str {
        match self.page {
            CoursePage::Contents => CONTENTS,
            CoursePage::RealGame => REAL_GAME,
            CoursePage::Drill(drill) => drill.page(),
            _ => self.lesson.topic,
        }
    }

    pub fn step(&self) -> Option<&'static Step> {
        self.lesson.steps.get(self.index)
    }

    /// The first unfinished lesson from this one on, going round.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        let from_here = lesson::all().iter().skip_while(|lesson| lesson.topic != self.lesson.topic);
        from_here.chain(lesson::all()).find(|lesson| !self.pupil.has_finished(lesson))
    }

    pub fn lesson_score(&self) -> Score {
        self.score(std::slice::from_ref(self.lesson))
    }

    /// For each scored step of the lesson, whether the first try was right. `None` until it is solved.
    pub fn first_tries(&self) -> Vec<Option<bool>> {
        let (solved, scored) =
            (self.pupil.steps(self.lesson), self.lesson.steps.iter().filter(|step| step.is_question()));
        scored.map(|step| solved.is_solved(&step.id).then(|| solved.missed(&step.id).is_none())).collect()
    }

    fn score(&self, lessons: &[Lesson]) -> Score {
        let (mut score, mut shown) = (Score::default(), Misconceptions::default());
        for lesson in lessons {
            let solved = self.pupil.steps(lesson);
            for step in lesson.steps.iter().filter(|step| step.is_question()) {
                let missed = solved.missed(&step.id);
                score.total += 1;
                score.correct += usize::from(solved.is_solved(&step.id) && missed.is_none());
                shown.0 |= missed.unwrap_or_default().0;
            }
        }
        Score { to_review: shown.iter().collect(), ..score }
    }

    /// At the first step that is still to do.
    fn open(&mut self, lesson: &'static Lesson) {
        self.lesson = lesson;
        self.go(self.pupil.first_to_do(lesson).unwrap_or(lesson.steps.len()));
    }

    fn restart(&mut self) {
        self.change_progress(|steps, lesson| steps.start_again(lesson));
        self.go(0);
    }

    fn go(&mut self, index: usize) {
        let last = self.lesson.steps.len().saturating_sub(1);
        self.page = if index > last { CoursePage::End } else { CoursePage::Step };
        self.index = index.min(last);
        let mut errors: Vec<_> = self.bad_topic.iter().chain(&self.lesson.fault).cloned().collect();
        let exercise = self.step().and_then(|step| step.exercise_in_lesson().map_err(|fault| errors.push(fault)).ok());
        let tries = if self.lesson.is_path() { Tries::Guided } else { Tries::Many };
        self.exercise = exercise.map(|exercise| Shared::new(ExerciseState::new(exercise, tries)));
        self.session.report(errors);
    }

    fn on_exercise(&mut self, action: ExerciseAction) {
        let Some(exercise) = self.exercise.as_mut().filter(|_| self.page == CoursePage::Step) else { return };
        let Some(mut response) = self.session.act(exercise, action, self.index, self.lesson.topic) else { return };
        let (is_right, is_done) = (response.marking.correct, exercise.is_done);
        let blamed = response.marking.culprit(self.lesson.topic);
        let step = self.lesson.steps.get(self.index);
        response.is_first_try = step.is_some_and(|step| self.pupil.steps(self.lesson).is_untried(&step.id));
        if response.is_first_try {
            self.pupil.learn(&exercise.exercise, self.lesson.topic, response.marking, self.lesson.is_path());
        }
        self.session.answered(response, blamed);
        if is_done {
            self.record_solved();
        } else if let Some(step) = self.step().filter(|_| !is_right) {
            self.change_progress(|steps, _| steps.miss(&step.id, blamed.into_iter().collect()));
        }
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Steps, &Lesson)) {
        let lesson = self.lesson;
        self.session.is_unsaved = !self.pupil.change_steps(lesson, |steps| change(steps, lesson));
    }

    fn record_solved(&mut self) {
        let Some(step) = self.step() else { return };
        let was_finished = self.pupil.has_finished(self.lesson);
        self.change_progress(|steps, _| steps.solve(&step.id));
        // A lesson that is gone through again ends again, at its last step.
        let is_last = self.index + 1 == self.lesson.steps.len();
        if self.pupil.has_finished(self.lesson) && (!was_finished || is_last) {
            self.session.completed(Some(self.lesson.topic), self.lesson_score());
            if self.is_whole && !was_finished && !self.lesson.is_path() && self.next_lesson().is_none() {
                self.session.completed(None, self.score(lesson::all()));
            }
        }
    }
}
