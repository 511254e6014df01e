//! The teacher's page: the sets, the one that is open, its item that is being written, and its results.

mod backup;
mod board_form;
mod draft;
mod form;
mod games;
mod library;
pub mod plans;
mod receiving;
mod recorder;
mod review;
mod sets;
pub mod study;
mod summary;
pub mod tasks;

pub use board_form::{BoardAction, BoardForm, BoardMode};
pub use draft::SetDraft;
pub use form::{Field, FormAction, ItemForm, MAX_OPTIONS, NewItem};
pub use games::{Games, GamesAction};
pub use library::Library;
pub use recorder::{Recorder, RecorderAction};
pub use review::Review;
pub use sets::{OpenedFile, SetsAction};

use super::playing::Activity;
use super::results::{KeptResults, ResultsAction};
use super::{Item, Set};
use crate::course::StudyAction;
use crate::course::lesson;
use crate::fetching::Sites;
use crate::quiz::hash;
use crate::services::{Answer, Request};
use crate::storage::{Memory, Stores};
use crate::{Effect, Model, Shared, Spot};
use castling_rules::explain::{Words, message};
use std::rc::Rc;

#[derive(Clone, PartialEq, Debug)]
pub enum AuthoringAction {
    Sets(SetsAction),
    List(ListAction),
    Form(FormAction),
    Preview(StudyAction),
    Results(ResultsAction),
    Rename(String),
    PassMark(u8),
    Language(String),
    /// The set may reach pupils as it is now.
    Given,
}

#[derive(Clone, PartialEq, Debug)]
pub enum ListAction {
    Add(NewItem),
    /// Opens an item, or closes it.
    Toggle(usize),
    Move {
        from: usize,
        to: usize,
    },
    Duplicate(usize),
    Remove(usize),
    /// Puts a built-in lesson's steps in its place, to be changed.
    CopyLesson(usize),
    Undo,
}

#[derive(Clone)]
pub struct Authoring {
    pub library: Shared<Library>,
    pub draft: Shared<SetDraft>,
    pub results: Shared<KeptResults>,
    pub form: Option<Shared<ItemForm>>,
    /// The form's item, as a pupil gets it.
    pub preview: Option<Activity>,
    /// The study or game whose link was given to Import.
    pub sites: Sites,
    /// Counts the changes to the list and to the library, which move the buttons, and the marks, which a second tap would change.
    turns: usize,
    effects: Vec<Effect>,
    words: Words,
    random_seed: u32,
}

impl Model for Authoring {
    type Action = AuthoringAction;
    type Event = castling_rules::explain::Event;
    type Request = Request;

    fn turn(&self) -> usize {
        self.turns + self.preview.as_ref().map_or(0, Activity::turn)
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    fn request(&self) -> Option<Request> {
        self.form.as_ref()?.board.as_ref()?.games.review.widget.request()
    }

    fn answer(&mut self, request: Request, answer: Answer) {
        if let Some(board) = self.form.as_mut().and_then(|form| form.board.as_mut()) {
            board.games.review.widget.answer(request, answer);
        }
    }

    fn update(&mut self, action: AuthoringAction) {
        use {AuthoringAction as Any, FormAction::*};
        let is_rearranged = matches!(action, Any::Form(AddOption | RemoveOption(_) | RemoveReply(_)));
        self.turns += usize::from(
            is_rearranged || matches!(action, Any::Sets(_) | Any::List(_) | Any::Results(ResultsAction::Mark { .. })),
        );
        match action {
            AuthoringAction::Sets(action) => self.on_sets(action),
            AuthoringAction::List(action) => {
                self.on_list(action.clone());
                self.effects.extend(self.focus_after(action).map(Effect::Focus));
            }
            AuthoringAction::Form(action) => {
                let known = self.replies();
                self.on_form(action);
                self.effects.extend((self.replies() > known).then(|| Effect::Focus(Spot::Reply(self.replies() - 1))));
            }
            AuthoringAction::Preview(action) => {
                if let Some(preview) = &mut self.preview {
                    preview.update(action);
                    prove_for(preview);
                    preview.take_events();
                    // The page stays where the teacher has scrolled it.
                    self.effects.extend(preview.take_effects().iter().filter(|it| !matches!(it, Effect::Show(_))));
                }
            }
            AuthoringAction::Results(action) => self.on_results(action),
            AuthoringAction::Given => self.note_edition(),
            AuthoringAction::Rename(title) => {
                self.library.retitle(Some(title.clone()));
                self.draft.change(|set| set.title = title);
            }
            AuthoringAction::Language(tag) => _ = self.draft.change(|set| set.language = Some(tag)),
            AuthoringAction::PassMark(mark) => _ = self.draft.change(|set| set.pass_mark = Some(mark.min(100))),
        }
    }
}

impl Authoring {
    pub fn new(stores: &Stores, words: Words, random_seed: u32) -> Self {
        let library = Library::open(stores.lasting.clone(), random_seed);
        let mut page = Self {
            draft: Shared::new(SetDraft::of(&library, Set::default())),
            library: Shared::new(library),
            results: Shared::default(),
            form: None,
            preview: None,
            sites: Sites::default(),
            turns: 0,
            effects: Vec::new(),
            words,
            random_seed,
        };
        page.open_current();
        page
    }

    fn roll(&mut self) -> u32 {
        self.random_seed = hash(&self.random_seed.to_string());
        self.random_seed
    }

    /// Four figures, which are easy to read out.
    fn new_quiz_seed(&mut self) -> String {
        (1000 + self.roll() % 9000).to_string()
    }

    fn replies(&self) -> usize {
        self.form.as_ref().and_then(|form| form.item.as_step()).map_or(0, |step| step.replies.len())
    }

    /// The button that was pressed may have moved or gone, so the focus is handed on.
    fn focus_after(&self, action: ListAction) -> Option<Spot> {
        Some(match action {
            ListAction::Move { from, to } if to < from => Spot::Up(to),
            ListAction::Move { to, .. } => Spot::Down(to),
            ListAction::Remove(index) if index < self.draft.set.items.len() => Spot::Item(index),
            ListAction::Remove(_) | ListAction::Undo if self.draft.can_undo() => Spot::Undo,
            ListAction::Undo => Spot::Title,
            _ => return None,
        })
    }

    fn on_list(&mut self, action: ListAction) {
        let (count, open) = (self.draft.set.items.len(), self.form.as_ref().map(|form| form.index));
        let item = |index| self.draft.set.items.get(index).cloned();
        match action {
            ListAction::Add(kind) => {
                let (item, language) = (kind.item(self.new_quiz_seed()), self.words.language());
                self.draft.change(|set| _ = set.language.get_or_insert(language));
                self.insert(count, item);
            }
            ListAction::Duplicate(index) => item(index).into_iter().for_each(|item| self.insert(index + 1, item)),
            ListAction::Toggle(index) => self.open_item((open != Some(index)).then_some(index)),
            ListAction::Move { from, to } if from < count && to < count => {
                self.draft.change_items(Some(message!("item-moved", number = to + 1)), |items| items.swap(from, to));
                self.follow(|index| {
                    Some(if index == from {
                        to
                    } else if index == to {
                        from
                    } else {
                        index
                    })
                });
            }
            ListAction::Remove(gone) if gone < count => {
                self.draft
                    .change_items(Some(message!("item-removed", number = gone + 1)), |items| _ = items.remove(gone));
                self.follow(|index| (index != gone).then(|| index - usize::from(index > gone)));
            }
            ListAction::Move { .. } | ListAction::Remove(_) => {}
            ListAction::CopyLesson(index) => {
                let Some(Item::Lesson(topic)) = item(index) else { return };
                let steps = lesson::by_topic(topic).into_iter().flat_map(|lesson| &lesson.steps);
                let steps: Vec<Item> = steps.map(|step| step.in_words(&self.words).into()).collect();
                let said = message!("steps-added", count = steps.len());
                if self.draft.change_items(Some(said), |items| _ = items.splice(index..=index, steps)) {
                    self.open_item(Some(index));
                }
            }
            ListAction::Undo => {
                self.draft.undo();
                self.open_item(open.filter(|_| self.draft.set.items.len() == count));
            }
        }
    }

    fn insert(&mut self, index: usize, mut item: Item) {
        if let Item::Step(step) = &mut item {
            step.id = format!("{:x}", self.roll());
        }
        if self.draft.change_items(Some(message!("item-added", number = index + 1)), |items| items.insert(index, item))
        {
            self.open_item(Some(index));
        }
    }

    /// The open item has a new place, or none.
    fn follow(&mut self, place: impl Fn(usize) -> Option<usize>) {
        match self.form.as_mut().and_then(|form| Some((place(form.index)?, form))) {
            Some((index, form)) => form.index = index,
            None => self.open_item(None),
        }
    }

    fn open_item(&mut self, index: Option<usize>) {
        let form = index.and_then(|index| Some(ItemForm::new(index, self.draft.set.items.get(index)?)));
        self.form = form.map(Shared::new);
        self.start_preview();
    }

    fn on_form(&mut self, action: FormAction) {
        let Some(form) = &mut self.form else { return };
        let (before, field) = (form.item.clone(), action.field());
        form.update(action);
        if form.item != before {
            if let (Item::Step(step), Some(old)) = (&mut form.item, before.as_step()) {
                step.id = old.lasting_id();
            }
            self.draft.change_item(form.index, form.item.clone(), field);
            self.start_preview();
        }
    }

    /// With progress of its own, so that it always starts at the start.
    fn start_preview(&mut self) {
        let item = self.form.as_ref().and_then(|form| self.draft.set.items.get(form.index));
        let stores = Stores::both(Rc::new(Memory::default()));
        self.preview = item.and_then(|item| Activity::start(item, &(&stores).into(), "", self.random_seed));
        self.preview.iter_mut().for_each(prove_for);
    }
}

fn prove_for(preview: &mut Activity) {
    if let Some((answer, request)) = preview.request().and_then(|it| Some((crate::services::prove_at_once(&it)?, it))) {
        preview.answer(request, answer);
    }
}
