//! Choosing among the teacher's sets, and bringing in new ones: from a file, a study, a plan or a class's results.

use super::plans::Plan;
use super::{Authoring, AuthoringAction, BoardAction, BoardMode, FormAction, GamesAction, SetDraft, backup, study};
use crate::classroom::Set;
use crate::classroom::results::Class;
use crate::classroom::set::{file, link, ready};
use crate::classroom::sharing::ExportAssets;
use crate::fetching::FetchAction;
use crate::{Model, Shared};
use castling_reader::sites;
use castling_rules::explain::{Error, Message, message};

#[derive(Clone, PartialEq, Debug)]
pub enum SetsAction {
    Choose(u32),
    New,
    Delete,
    OpenPlan(&'static Plan),
    OpenFile(OpenedFile),
    /// Each game or chapter of the text becomes a step.
    Import(String),
    Fetch(FetchAction),
    FollowUp,
    /// A link or a scanned code, with hand-ins in it.
    Receive(String),
    /// A backup was saved on this day.
    BackedUp(String),
    /// Another tab has changed what is stored.
    Reload,
}

#[derive(Clone, PartialEq, Debug)]
pub struct OpenedFile {
    pub name: String,
    pub text: Result<String, Error>,
    /// A game in it is for the step that is open, if that is taking one.
    pub is_for_step: bool,
}

impl Authoring {
    pub(super) fn on_sets(&mut self, action: SetsAction) {
        // A study that is on its way was meant for the set that is open now.
        if !matches!(action, SetsAction::Fetch(_) | SetsAction::Reload) {
            self.sites.offer(None);
        }
        match action {
            SetsAction::Choose(shelf) if self.library.has(shelf) => {
                let left = self.library.current;
                self.library.choose(shelf);
                if let Err(error) = self.try_current() {
                    self.library.choose(left);
                    self.draft.report(Some(message!("kept-set-unreadable").then(error.message)));
                }
            }
            SetsAction::Choose(_) => {}
            SetsAction::New => self.shelve_new(Set::default(), message!("set-started")),
            SetsAction::Delete => {
                self.library.delete_current();
                self.open_current();
                self.draft.said = Some(message!("set-deleted"));
            }
            SetsAction::OpenPlan(plan) => {
                let seed = self.new_quiz_seed();
                let mut first = None;
                for set in plan.sets(&self.words, seed) {
                    self.shelve_new(set, message!("plan-opened"));
                    first.get_or_insert(self.library.current);
                }
                first.into_iter().for_each(|shelf| self.on_sets(SetsAction::Choose(shelf)));
                self.draft.said = Some(message!("plan-opened"));
            }
            SetsAction::OpenFile(file) => self.open_file(file),
            SetsAction::Import(text) if link::find(&text).is_some() => self.open_link(&text),
            SetsAction::Import(text) => {
                self.sites.offer(sites::find(&text));
                if self.sites.offered.is_none() {
                    self.import(Ok(text));
                }
            }
            SetsAction::Fetch(action) => {
                if let Some(fetched) = self.sites.update(action) {
                    self.import(Ok(fetched.pgn));
                }
            }
            SetsAction::FollowUp => {
                let seed = self.new_quiz_seed();
                let class = Class::of(&self.results, &self.draft.set, &self.words).unwrap_or_default();
                self.shelve_new(class.follow_up(&self.draft.set, &self.words, seed), message!("follow-up-made"));
            }
            SetsAction::Receive(text) => self.receive(&text),
            SetsAction::BackedUp(day) => _ = self.library.last_backup().write(Some(&day)),
            SetsAction::Reload => self.reload(),
        }
    }

    fn try_current(&mut self) -> Result<(), Error> {
        let id = self.roll();
        self.draft = Shared::new(SetDraft::open(&self.library, id)?);
        self.load_results();
        self.open_item(None);
        Ok(())
    }

    /// A set that cannot be read stays on its shelf, and the teacher gets another.
    pub(super) fn open_current(&mut self) {
        if let Err(error) = self.try_current() {
            self.library.retitle(None);
            self.library.add();
            _ = self.try_current();
            self.draft.report(Some(message!("kept-set-unreadable").then(error.message)));
        }
    }

    /// Each tab follows the others, so none can write an outdated set over theirs, even by Undo.
    fn reload(&mut self) {
        let last_opened = self.library.reload();
        if !self.library.has(self.library.current) {
            self.library.current = last_opened;
        }
        let (id, before) = (self.draft.set.identity(), self.draft.set.clone());
        let open = self.form.as_ref().map(|form| form.index);
        if SetDraft::open(&self.library, id).is_ok_and(|stored| *stored.set == *self.draft.set) {
            let slot = self.results_slot();
            self.results.reload(&slot);
            self.complete_results();
        } else {
            self.open_current();
            self.open_item(open.and_then(|index| new_place(&before, index, &self.draft.set)));
        }
    }

    fn shelve_new(&mut self, set: Set, said: Message) {
        let id = Some(self.roll());
        self.shelve(Set { id, language: Some(self.words.language()), ..set }, said);
    }

    /// A set with nothing in it makes way.
    pub(super) fn shelve(&mut self, set: Set, said: Message) {
        let is_blank = self.draft.set.items.is_empty() && self.draft.set.title.is_empty();
        match self.library.awaiting(set.identity()) {
            Some(shelf) => self.library.choose(shelf),
            None if !is_blank || self.results.has_results() => self.library.add(),
            None => {}
        }
        self.library.retitle(Some(set.title.clone()));
        let mut draft = SetDraft::of(&self.library, set);
        draft.store(&draft.set.write());
        draft.said = Some(said);
        self.draft = Shared::new(draft);
        self.load_results();
        self.open_item(None);
    }

    fn open_link(&mut self, text: &str) {
        let json = link::unpack(link::find(text).unwrap_or_default(), &self.words);
        self.open_set(json, self.words.label("share-link"));
    }

    /// The class list and the edition belong to the link that had them.
    fn open_set(&mut self, json: Result<String, Error>, name: String) {
        match json.and_then(|json| Set::read_leniently(&json)) {
            Ok(mut set) => {
                (set.class, set.origin.edition) = (Vec::new(), None);
                self.shelve(set, message!("set-opened", name));
            }
            Err(error) => self.draft.report(Some(error.within(message!("set-not-opened", name)).message)),
        }
    }

    fn open_file(&mut self, OpenedFile { name, text, is_for_step }: OpenedFile) {
        let text = text.and_then(|text| only_text(&name, &text));
        let takes_game =
            self.form.as_ref().and_then(|form| form.board.as_ref()).is_some_and(|it| it.mode == BoardMode::Game);
        if let Some(json) = text.as_deref().ok().filter(|text| backup::is_backup(text)) {
            if let Err(error) = self.restore(json) {
                self.draft.report(Some(error.within(message!("set-not-opened", name)).message));
            }
        } else if name.to_lowercase().ends_with(".json") || text.as_deref().is_ok_and(file::is_set) {
            let json =
                |text: String| ready::spell_out(ExportAssets::set_in(&text).unwrap_or(&text).into(), &self.words);
            self.open_set(text.map(json), name);
        } else if is_for_step && takes_game {
            self.update(AuthoringAction::Form(FormAction::Board(BoardAction::Games(GamesAction::Open(text)))));
        } else {
            self.import(text);
        }
    }

    fn import(&mut self, text: Result<String, Error>) {
        let study = match text.and_then(|text| study::read(&text)) {
            Ok(study) => study,
            Err(error) => return self.draft.report(Some(error.message)),
        };
        let said = message!("steps-added", count = study.steps.len());
        if !self.draft.change_items(Some(said), |items| items.extend(study.steps.into_iter().map(Into::into))) {
            return;
        }
        if let Some(title) = study.title.filter(|_| self.draft.set.title.is_empty()) {
            self.update(AuthoringAction::Rename(title));
        }
        if !study.left_out.is_empty() {
            self.draft.report(Some(study.left_out));
        }
        self.open_item(None);
    }
}

/// Where an item stands after a change that was made elsewhere. If it was itself changed, it has not moved.
fn new_place(before: &Set, index: usize, after: &Set) -> Option<usize> {
    let item = before.items.get(index).filter(|_| before.identity() == after.identity())?;
    let alike = after.items.iter().enumerate().filter(|(_, other)| *other == item).map(|(place, _)| place);
    let is_edited =
        before.items.len() == after.items.len() && after.items.get(index).is_some_and(|it| !before.items.contains(it));
    if is_edited { Some(index) } else { alike.min_by_key(|place| place.abs_diff(index)) }
}

/// A run of zeros within a file marks a picture or a word processor's document. Others are padding.
fn only_text(name: &str, decoded: &str) -> Result<String, Error> {
    if decoded.trim_end_matches('\0').contains("\0\0\0") {
        return Err(Error::new("not-text", message!("file-not-text", name)));
    }
    Ok(decoded.replace('\0', ""))
}
