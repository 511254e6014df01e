//! Where an item is made or changed: four tabs over one form.

use super::{Games, GamesAction};
use crate::board::editor::{Editor, EditorAction};
use crate::browser::{Model, Shared};
use crate::classroom::Item;
use crate::course::lesson;
use crate::explain::{Error, Message, Passage, message};
use crate::quiz::{MAX_QUESTIONS, topics};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tab {
    Position,
    Game,
    Lesson,
    Quiz,
}

#[derive(Clone, PartialEq, Debug)]
pub enum FormAction {
    Tab(Tab),
    Editor(EditorAction),
    Games(GamesAction),
    /// Takes what the game's board shows into the editor.
    ToEditor,
    Prompt(String),
    ToggleAsked,
    Lesson(&'static str),
    ToggleTopic(&'static str),
    Count(String),
    Seed(String),
    StopEditing,
    /// What came of saving a picture.
    Report(Option<Error>),
}

#[derive(Clone)]
pub struct ItemForm {
    pub tab: Tab,
    pub editor: Shared<Editor>,
    pub games: Shared<Games>,
    pub prompt: String,
    pub is_asked: bool,
    pub lesson: &'static str,
    pub topics: Vec<&'static str>,
    /// As typed.
    pub count: String,
    pub seed: String,
    pub alert: Option<Shared<Passage>>,
    /// That the item went into the set, which on a phone is out of sight.
    pub receipt: Option<Message>,
    /// The item that is being changed, and where it stands.
    editing: Option<(usize, Item)>,
}

impl ItemForm {
    pub fn new(random_seed: u32) -> Self {
        Self {
            tab: Tab::Position,
            editor: Shared::new(Editor::new()),
            games: Shared::default(),
            prompt: String::new(),
            is_asked: true,
            lesson: lesson::first().topic,
            topics: topics::DEFAULT.to_vec(),
            count: "15".into(),
            seed: (1000 + random_seed % 9000).to_string(),
            alert: None,
            receipt: None,
            editing: None,
        }
    }

    pub fn update(&mut self, action: FormAction) {
        // A line that went away under a drag would move the board.
        if !matches!(action, FormAction::Editor(_) | FormAction::Games(GamesAction::Review(_))) {
            (self.alert, self.receipt) = (None, None);
        }
        match action {
            FormAction::Tab(tab) => self.tab = tab,
            FormAction::Editor(action) => self.editor.update(action),
            FormAction::Games(action) => self.games.update(action),
            FormAction::ToEditor => {
                // An impossible position never reaches the game's board, so the editor takes its text.
                let source = self.games.review().map(|review| review.source().unwrap_or_else(|_| review.given.clone()));
                match source.and_then(|source| self.editor.load(&source)) {
                    Ok(()) => self.tab = Tab::Position,
                    Err(error) => self.refuse(error),
                }
            }
            FormAction::Prompt(prompt) => self.prompt = prompt,
            FormAction::ToggleAsked => self.is_asked = !self.is_asked,
            FormAction::Lesson(topic) => self.lesson = topic,
            FormAction::ToggleTopic(topic) => {
                self.topics =
                    topics::ALL.into_iter().filter(|own| self.topics.contains(own) != (*own == topic)).collect();
                self.item().err().into_iter().for_each(|error| self.refuse(error));
            }
            FormAction::Count(count) => self.count = count,
            FormAction::Seed(seed) => self.seed = seed,
            FormAction::StopEditing => (self.editing, self.prompt) = (None, String::new()),
            FormAction::Report(error) => error.into_iter().for_each(|error| self.refuse(error)),
        }
    }

    pub fn item(&self) -> Result<Item, Error> {
        let position = |source| Item::Position { source, prompt: self.prompt.trim().into(), is_asked: self.is_asked };
        Ok(match self.tab {
            Tab::Position => position(self.editor.source()?),
            Tab::Game => position(self.games.review()?.source()?),
            Tab::Lesson => Item::Lesson(self.lesson),
            Tab::Quiz if self.topics.is_empty() => return Err(Error::new("bad-value", message!("choose-a-topic"))),
            Tab::Quiz => {
                let count = self.count.trim().parse().ok().filter(|count| (1..=MAX_QUESTIONS).contains(count));
                Item::Quiz {
                    topics: if self.topics == topics::DEFAULT { Vec::new() } else { self.topics.clone() },
                    count: count.ok_or_else(|| Error::new("bad-value", message!("bad-quiz-count")))?,
                    seed: self.seed.trim().into(),
                }
            }
        })
    }

    pub fn edited_index(&self) -> Option<usize> {
        self.editing.as_ref().map(|(index, _)| *index)
    }

    pub(super) fn edit(&mut self, index: usize, item: Item) {
        (self.alert, self.receipt, self.editing) = (None, None, Some((index, item.clone())));
        match item {
            Item::Position { source, prompt, is_asked } => {
                (self.prompt, self.is_asked) = (prompt, is_asked);
                if source.pgn.is_some() {
                    self.tab = Tab::Game;
                    self.games.show(source);
                } else {
                    self.tab = Tab::Position;
                    self.editor.load(&source).unwrap_or_else(|error| self.refuse(error));
                }
            }
            Item::Lesson(topic) => (self.tab, self.lesson) = (Tab::Lesson, topic),
            Item::Quiz { topics, count, seed } => {
                (self.tab, self.topics) = (Tab::Quiz, topics::in_order(&topics));
                (self.count, self.seed) = (count.to_string(), seed);
            }
        }
    }

    /// The item that is being changed may have been moved, or have moved up when another was removed.
    pub(super) fn follow(&mut self, items: &[Item]) {
        self.editing = self.editing.take().and_then(|(index, item)| {
            let stayed = (items.get(index) == Some(&item)).then_some(index);
            Some((stayed.or_else(|| items.iter().position(|other| *other == item))?, item))
        });
    }

    pub(super) fn submitted(&mut self, outcome: Result<Message, Error>) {
        match outcome {
            Ok(said) => {
                self.update(FormAction::StopEditing);
                self.receipt = Some(said);
            }
            Err(error) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: Error) {
        (self.alert, self.receipt) = (Some(Shared::new(error.message)), None);
    }
}
