//! The item that is being written. Whatever is sound goes into the set at once.

use super::tasks;
use super::{BoardAction, BoardForm, BoardMode};
use crate::Shared;
use crate::board::editor::Editor;
use crate::classroom::{Item, Step, StepBoard};
use crate::course::{StepTask, lesson};
use crate::quiz::{MAX_QUESTIONS, topics};
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::{Error, Passage, message};

pub const MAX_OPTIONS: usize = 6;
const USUAL_QUESTIONS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum NewItem {
    Text,
    Board,
    Question,
    FindTheMove,
    MultipleChoice,
    Lesson,
    Quiz,
}

/// A place where the teacher types.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Field {
    Title,
    Text,
    Ask,
    Hint,
    Then,
    Option(usize),
    Reply(usize),
    Count,
    Seed,
}

#[derive(Clone, PartialEq, Debug)]
pub enum FormAction {
    Type(Field, String),
    /// A task of another kind.
    Kind(StepTask),
    /// The same kind, about another castle.
    Task(StepTask),
    Incident(String),
    Code(Code),
    ToggleBoard,
    Board(BoardAction),
    AddOption,
    RemoveOption(usize),
    RightOption(usize),
    RemoveReply(usize),
    Lesson(&'static str),
    ToggleEasy,
    ToggleTopic(&'static str),
    /// What came of saving a picture.
    Report(Option<Error>),
}

impl FormAction {
    pub fn field(&self) -> Option<Field> {
        if let Self::Type(field, _) = self { Some(*field) } else { None }
    }
}

#[derive(Clone)]
pub struct ItemForm {
    pub index: usize,
    pub item: Item,
    pub board: Option<Shared<BoardForm>>,
    /// A quiz's, as typed.
    pub count: String,
    pub alert: Option<Shared<Passage>>,
}

fn first_board() -> Option<StepBoard> {
    Editor::with_first_position().source().ok().map(StepBoard::of)
}

impl NewItem {
    pub fn item(self, seed: String) -> Item {
        let step = |task, board| Step { task, board, ..Step::default() };
        match self {
            Self::Text => step(StepTask::Read, None).into(),
            Self::Board => step(StepTask::Read, first_board()).into(),
            Self::Question => step(StepTask::Wings, first_board()).into(),
            Self::FindTheMove => step(StepTask::Play(Vec::new()), first_board()).into(),
            Self::MultipleChoice => Step { options: vec![String::new(); 3], ..step(StepTask::Fact, None) }.into(),
            Self::Lesson => Item::Lesson(lesson::first().topic),
            Self::Quiz => Item::Quiz { topics: Vec::new(), count: USUAL_QUESTIONS, seed, is_easy: false },
        }
    }
}

impl ItemForm {
    pub fn new(index: usize, item: &Item) -> Self {
        let count = if let Item::Quiz { count, .. } = item { count.to_string() } else { String::new() };
        let board = item.as_step().and_then(BoardForm::of).map(Shared::new);
        Self { index, item: item.clone(), board, count, alert: None }
    }

    pub fn update(&mut self, action: FormAction) {
        let mut fault = None;
        match (&mut self.item, action) {
            (_, FormAction::Report(error)) => fault = error.map(|error| error.message),
            (Item::Step(step), action) => on_step(step, &mut self.board, action),
            (Item::Lesson(topic), FormAction::Lesson(chosen)) => *topic = chosen,
            (Item::Quiz { is_easy, .. }, FormAction::ToggleEasy) => *is_easy = !*is_easy,
            (Item::Quiz { seed, .. }, FormAction::Type(Field::Seed, typed)) => *seed = typed,
            (Item::Quiz { count, .. }, FormAction::Type(Field::Count, typed)) => {
                match typed.trim().parse().ok().filter(|count| (1..=MAX_QUESTIONS).contains(count)) {
                    Some(sound) => *count = sound,
                    None => fault = Some(message!("bad-quiz-count").into()),
                }
                self.count = typed;
            }
            (Item::Quiz { topics: own, is_easy, .. }, FormAction::ToggleTopic(topic)) => {
                let before = topics::at_level(own, *is_easy);
                match topics::ALL.into_iter().filter(|it| before.contains(it) != (*it == topic)).collect::<Vec<_>>() {
                    none if none.is_empty() => fault = Some(message!("choose-a-topic").into()),
                    usual if usual == topics::DEFAULT => own.clear(),
                    chosen => *own = chosen,
                }
            }
            _ => {}
        }
        self.alert = fault.map(Shared::new);
    }
}

fn on_step(step: &mut Step, board: &mut Option<Shared<BoardForm>>, action: FormAction) {
    match action {
        FormAction::Type(field, text) => return step.field(field).into_iter().for_each(|own| own.clone_from(&text)),
        FormAction::Kind(kind) => {
            (step.task, step.touch_move, step.acts) = (kind.clone(), String::new(), String::new());
            step.replies.clear();
            if kind == StepTask::Fact {
                step.options.resize(step.options.len().max(2), String::new());
            }
            if kind.needs_board() && step.board.is_none() {
                on_step(step, board, FormAction::ToggleBoard);
            }
            let is_line = matches!(kind, StepTask::Play(_));
            if let Some(board) = board.as_mut().filter(|board| board.mode == BoardMode::Record || is_line) {
                board.show(if is_line { BoardMode::Record } else { BoardMode::Position }, step);
            }
        }
        FormAction::Task(task) => step.task = task,
        FormAction::Incident(acts) => step.acts = acts,
        FormAction::Code(code) => step.touch_move = code.id().into(),
        FormAction::ToggleBoard => {
            step.board = if step.board.is_some() { None } else { first_board() };
            *board = BoardForm::of(step).map(Shared::new);
        }
        FormAction::Board(action) => {
            let before = step.board.clone();
            board.iter_mut().for_each(|board| board.update(action.clone(), step));
            if step.board == before {
                return;
            }
        }
        FormAction::AddOption if step.options.len() < MAX_OPTIONS => step.options.push(String::new()),
        FormAction::RemoveOption(index) if index < step.options.len() => {
            step.options.remove(index);
            // With the right answer gone, none is chosen.
            step.right = if index == step.right { MAX_OPTIONS } else { step.right - usize::from(index < step.right) };
        }
        FormAction::RightOption(index) => step.right = index,
        FormAction::RemoveReply(index) if index < step.replies.len() => _ = step.replies.remove(index),
        _ => {}
    }
    step.fit_task();
}

impl Step {
    fn field(&mut self, field: Field) -> Option<&mut String> {
        match field {
            Field::Title => Some(&mut self.title),
            Field::Text => Some(&mut self.text),
            Field::Ask => Some(&mut self.ask),
            Field::Hint => Some(&mut self.hint),
            Field::Then => Some(&mut self.then),
            Field::Option(index) => self.options.get_mut(index),
            Field::Reply(index) => self.replies.get_mut(index).map(|reply| &mut reply.text),
            Field::Count | Field::Seed => None,
        }
    }

    /// A task that the position no longer allows gives way to the first of its kind that it does.
    fn fit_task(&mut self) {
        let Ok(game) = self.game() else { return };
        let tasks = self.task.subjects(game.end());
        if let Some((first, _)) = tasks.first().filter(|_| tasks.iter().all(|(task, _)| *task != self.task)) {
            self.task.clone_from(first);
        }
        let incidents = tasks::incidents(game.end());
        if self.task == StepTask::Duty && !incidents.contains(&self.acts) {
            self.acts = incidents.into_iter().next().unwrap_or_default();
        }
    }
}
