//! What `<castling-tool>` calls. That element is the teacher's page's own, and no part of the public interface.

use super::{editor_view, review_view, sheet_view, slide_view};
use crate::coach::teacher::card::Card;
use crate::coach::teacher::set::Set;
use crate::coach::{Error, object, text};
use crate::interaction::teacher::{Editor, EditorAction, Review, Slide, SlideAction};
use crate::interaction::{Action, Event};
use crate::notation::Source;
use crate::web::board_element::gesture;
use crate::web::shell::{Host, Shell, Widget, answer};
use wasm_bindgen::prelude::*;
use yew::{Callback, Html};

enum Tool {
    Blank,
    Editor(Box<Editor>),
    Review(Box<Review>),
    Slide(Box<Slide>),
    Thumbnail(Box<Card>),
    Sheet { set: Set, is_key: bool },
}

enum ToolAction {
    Board(Action),
    Editor(EditorAction),
    Slide(SlideAction),
}

impl Widget for Tool {
    type Action = ToolAction;

    fn update(&mut self, action: ToolAction) {
        match (self, action) {
            (Self::Editor(editor), ToolAction::Editor(action)) => editor.update(action),
            (Self::Editor(editor), ToolAction::Board(action)) => editor.update(EditorAction::Board(action)),
            (Self::Slide(slide), ToolAction::Slide(action)) => slide.update(action),
            (Self::Slide(slide), ToolAction::Board(action)) => slide.update(SlideAction::Board(action)),
            (Self::Review(review), ToolAction::Board(action)) => review.update(action),
            _ => {}
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        if let Self::Review(review) = self { review.table.take_events() } else { Vec::new() }
    }

    fn view(&self, send: &Callback<ToolAction>) -> Html {
        match self {
            Self::Blank => Html::default(),
            Self::Editor(editor) => editor_view::view(editor, &send.reform(ToolAction::Editor)).into(),
            Self::Review(review) => review_view::view(review, &send.reform(ToolAction::Board)).into(),
            Self::Slide(slide) => slide_view::view(slide, &send.reform(ToolAction::Slide)).into(),
            Self::Thumbnail(card) => sheet_view::thumbnail(card).into(),
            Self::Sheet { set, is_key } => sheet_view::view(set, *is_key).into(),
        }
    }
}

#[wasm_bindgen]
pub struct ToolElement(Shell<Tool>);

#[wasm_bindgen]
impl ToolElement {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str) -> Self {
        Self(Shell::new(match kind {
            "editor" => Tool::Editor(Box::new(Editor::new())),
            "review" => Tool::Review(Box::new(Review::new())),
            _ => Tool::Blank,
        }))
    }

    pub fn mount(&mut self, spare: web_sys::Element, host: Host) -> web_sys::Element {
        self.0.mount(spare, host)
    }

    pub fn unmount(&mut self) {
        self.0.unmount();
    }

    /// Slides and sheets show the set in the `set` attribute, which the page has checked; a slide or a
    /// thumbnail, card `index` of its first item.
    pub fn configure(&self, host: &Host) {
        let Some(set) = host.attribute("set").and_then(|json| Set::read(&json).ok()) else { return };
        let index = host.attribute("index").and_then(|index| index.parse::<u32>().ok()).unwrap_or(0);
        let card = || set.items.first().and_then(|item| item.card(index as usize));
        let shown = match host.attribute("kind").as_deref() {
            Some("slide") => card().map_or(Tool::Blank, |card| Tool::Slide(Box::new(Slide::new(card)))),
            Some("thumbnail") => card().map_or(Tool::Blank, |card| Tool::Thumbnail(Box::new(card))),
            kind => Tool::Sheet { set, is_key: kind == Some("key") },
        };
        self.0.change(host, |tool| *tool = shown);
    }

    pub fn gesture(&self, host: &Host, kind: &str, from: i8, to: i8) {
        self.0.change(host, |tool| {
            let table = match tool {
                Tool::Editor(editor) => &editor.table,
                Tool::Review(review) => &review.table,
                Tool::Slide(slide) => &slide.table,
                _ => return None,
            };
            gesture(table, kind, from, to).map(|action| tool.update(ToolAction::Board(action)))
        });
    }

    pub fn load(
        &self,
        host: &Host,
        fen: Option<String>,
        pgn: Option<String>,
        rules: Option<String>,
    ) -> Result<(), String> {
        let loaded = self.0.change(host, |tool| {
            match tool {
                Tool::Editor(editor) => editor.load(&Source { fen, pgn, rules })?,
                Tool::Review(review) => review.load(Source { fen, pgn, rules }),
                _ => {}
            }
            Ok(())
        });
        loaded.map_err(|error: Error| error.json().to_string())
    }

    /// What an editor or a review shows, as the attributes of a board.
    pub fn source(&self) -> Result<String, String> {
        let source = self.0.read(|tool| match tool {
            Tool::Editor(editor) => editor.source(),
            Tool::Review(review) => review.source(),
            _ => Err(Error::new("no-position", text::NO_POSITION)),
        });
        answer(source.map(|Source { fen, pgn, rules }| object! { "rules": rules, "fen": fen; "pgn": pgn }))
    }

    pub fn advance(&self, host: &Host, forwards: bool) -> bool {
        self.0.change(host, |tool| if let Tool::Slide(slide) = tool { slide.advance(forwards) } else { false })
    }
}
