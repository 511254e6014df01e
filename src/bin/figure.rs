//! `<castling-figure>`.

use castling_lab::figure::FigureView;
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::figure::{self, FigureAttributes};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub struct Figure(Rc<Binding<figure::Figure>>);

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, seed: u32) -> Self {
        let view = |figure, on_action| html! { <FigureView {figure} {on_action} /> };
        Self(Binding::new(figure::Figure::new(seed), host, view, |figure, host, text_was_set| {
            figure.language = Some(host.language().tag());
            figure.configure(FigureAttributes::read(&|name| host.attribute(name)), text_was_set);
        }))
    }

    pub fn widget(&self) -> Widget {
        self.0.clone().into()
    }

    pub fn position(&self) -> Option<String> {
        self.0.model().fen()
    }
}

fn main() {}
