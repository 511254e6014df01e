//! What `<castling-board>` calls.

use super::binding::{Binding, Host};
use super::functions::text;
use crate::board::view::BoardView;
use crate::board::{Action, Attributes, BoardWidget, WidgetAction};
use crate::browser::Model;
use crate::browser::formatter::{Language, answer, to_js};
use crate::features::HAS_EXTRAS;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::html;

#[wasm_bindgen]
pub struct BoardElement(Binding<BoardWidget>);

#[wasm_bindgen]
impl BoardElement {
    #[wasm_bindgen(constructor)]
    pub fn new(language: Language, seed: u32) -> Self {
        Self(Binding::new(
            BoardWidget::new(seed),
            language,
            |widget, on_action| html! { <BoardView {widget} {on_action} /> },
        ))
    }

    pub fn mount(&self, spare: Element, host: Host) -> Element {
        self.0.mount(spare, host)
    }

    pub fn speak(&self, language: Language) {
        self.0.speak(language);
    }

    pub fn unmount(&self) {
        self.0.unmount();
    }

    pub fn configure(&self, host: &Host, text_was_set: bool) {
        let attributes = Attributes::read(&|name| host.attribute(name));
        let language = HAS_EXTRAS.then(|| self.0.words().language());
        self.0.change(host, |widget| {
            widget.language = language;
            widget.configure(attributes, text_was_set);
        });
    }

    pub fn preview(&self, host: &Host) {
        let attributes = Attributes::read(&|name| host.attribute(name));
        self.0.change(host, |widget| widget.preview(attributes));
    }

    pub fn undo(&self, host: &Host) {
        self.0.change(host, |widget| widget.update(WidgetAction::Board(Action::Undo)));
    }

    pub fn reset(&self, host: &Host) {
        self.0.change(host, BoardWidget::reset);
    }

    pub fn play(&self, host: &Host, written: JsValue) -> Result<JsValue, JsValue> {
        answer(&self.0.words(), self.0.change(host, |widget| widget.play(&text("move", written)?.unwrap_or_default())))
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&self) -> JsValue {
        to_js(&self.0.words(), &self.0.state().hand_over())
    }

    #[cfg(feature = "extras")]
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&self, host: &Host, handover: JsValue) {
        if let Ok(handover) = serde_wasm_bindgen::from_value(handover) {
            let language = self.0.words().language();
            self.0.change(host, |widget| {
                widget.language = Some(language);
                widget.take_over(handover);
            });
        }
    }

    /// Whether a change is held up by the detective.
    #[cfg(feature = "extras")]
    #[wasm_bindgen(js_name = isBehind)]
    pub fn is_behind(&self) -> bool {
        self.0.state().is_behind()
    }

    /// Gives the detective one slice, as the view does. An element that is not on the page has no view.
    #[cfg(feature = "extras")]
    pub fn investigate(&self, host: &Host) {
        self.0.change(host, |widget| widget.update(WidgetAction::Investigate));
    }

    #[cfg(feature = "extras")]
    #[wasm_bindgen(js_name = switchRules)]
    pub fn switch_rules(&self, host: &Host, id: JsValue) -> Result<JsValue, JsValue> {
        let by_id = |id: Option<String>| crate::notation::rules_by_id(&id.unwrap_or_default());
        let rules = text("rules", id).and_then(|id| by_id(id).map_err(|fault| crate::explain::Error::of(&fault, None)));
        answer(&self.0.words(), self.0.change(host, |widget| widget.switch_rules(rules?)))
    }

    #[cfg(feature = "extras")]
    #[wasm_bindgen(js_name = toPgn)]
    pub fn to_pgn(&self) -> Result<JsValue, JsValue> {
        answer(&self.0.words(), self.0.state().to_pgn())
    }

    #[cfg(feature = "extras")]
    #[wasm_bindgen(js_name = toAttributes)]
    pub fn to_attributes(&self) -> Result<JsValue, JsValue> {
        let state = self.0.state().to_attributes();
        answer(&self.0.words(), state.map(|given| std::collections::BTreeMap::from_iter(given.game_and_place())))
    }

    pub fn position(&self) -> Option<String> {
        self.0.state().fen()
    }

    pub fn explain(&self) -> Result<JsValue, JsValue> {
        answer(&self.0.words(), self.0.state().explain())
    }
}
