//! `<castling-board>`.

#![no_main]

use castling_lab::arguments::text;
use castling_lab::board::BoardView;
use castling_lab::browser::formatter::{bytes, outcome};
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::Model;
use castling_models::board::{Action, Attributes, BoardWidget, WidgetAction};
use castling_rules::explain::Error;
use castling_rules::notation::rules_by_id;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub struct Board(Rc<Binding<BoardWidget>>);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, seed: u32, snapshot: Option<Vec<u8>>) -> Self {
        let mut board = BoardWidget::new(seed);
        snapshot.and_then(|it| postcard::from_bytes(&it).ok()).into_iter().for_each(|it| board.restore(it));
        let view = |widget, on_action| html! { <BoardView {widget} {on_action} /> };
        Self(Binding::new(board, host, view, |board, host, text_was_set| {
            board.language = Some(host.language().tag());
            board.configure(Attributes::read(&|name| host.attribute(name)), text_was_set);
        }))
    }

    pub fn widget(&self) -> Widget {
        self.0.clone().into()
    }

    pub fn snapshot(&self) -> Option<Vec<u8>> {
        self.0.model().snapshot().as_ref().map(bytes)
    }

    pub fn position(&self) -> Option<String> {
        self.0.model().fen()
    }

    pub fn explain(&self) -> Result<String, String> {
        outcome(self.0.model().explain())
    }

    pub fn undo(&self) {
        self.0.change(|board| board.update(WidgetAction::Board(Action::Undo)));
    }

    pub fn reset(&self) {
        self.0.change(BoardWidget::reset);
    }

    pub fn play(&self, written: JsValue) -> Result<String, String> {
        outcome(self.0.change(|board| board.play(&text("move", written)?.unwrap_or_default())))
    }

    #[wasm_bindgen(js_name = switchRules)]
    pub fn switch_rules(&self, id: JsValue) -> Result<String, String> {
        let by_id = |id: Option<String>| rules_by_id(&id.unwrap_or_default()).map_err(|fault| Error::of(&fault, None));
        outcome(self.0.change(|board| board.switch_rules(text("rules", id).and_then(by_id)?)))
    }

    #[wasm_bindgen(js_name = toPgn)]
    pub fn to_pgn(&self) -> Result<String, String> {
        outcome(self.0.model().to_pgn())
    }

    #[wasm_bindgen(js_name = toAttributes)]
    pub fn to_attributes(&self) -> Result<String, String> {
        outcome(self.0.model().to_attributes().map(|given| given.game_and_place().collect::<Vec<_>>()))
    }
}
