//! The teacher's page.

#![no_main]

use castling_lab::browser::device;
use castling_lab::classroom::TeacherPage;
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::classroom::authoring::Authoring;
use castling_rules::explain::Words;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub fn teacher(host: Host, seed: u32) -> Widget {
    let page = Authoring::new(&device::stores(), Words::new(host.language()), seed);
    Binding::new(page, host, |page, on_action| html! { <TeacherPage {page} {on_action} /> }, |_, _, _| {}).into()
}
