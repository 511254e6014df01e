//! `<castling-figure>`.

#![no_main]

use castling_lab::figure::FigureView;
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::figure;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub struct Figure(Rc<Binding<figure::Figure>>);

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, snapshot: Vec<u8>) -> Self {
        let mut figure = figure::Figure::default();
        figure.restore(snapshot);
        let view = |figure, on_action| html! { <FigureView {figure} {on_action} /> };
        Self(Binding::new(figure, host, view, |figure, host, text_was_set| {
            figure.configure(&|name| host.attribute(name), text_was_set, host.random_seed());
        }))
    }

    pub fn widget(&self) -> Widget {
        self.0.clone().into()
    }

    pub fn snapshot(&self) -> Vec<u8> {
        self.0.model().snapshot()
    }

    pub fn position(&self) -> Option<String> {
        self.0.model().fen()
    }
}
