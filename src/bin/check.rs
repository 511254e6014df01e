//! check.html.

#![no_main]

use castling_lab::browser::{device, page};
use castling_lab::check::CheckView;
use castling_lab::widget::{Binding, Host, Widget};
use castling_models::check::CheckPage;
use wasm_bindgen::prelude::*;
use yew::html;

#[wasm_bindgen]
pub fn check(host: Host, seed: u32) -> Widget {
    let page = CheckPage::new(&device::stores(), host.language().tag(), seed, &page::fragment());
    Binding::new(page, host, |page, on_action| html! { <CheckView {page} {on_action} /> }, |_, _, _| {}).into()
}
