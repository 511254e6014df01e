//! A pupil's set, from a link.

#![no_main]

use castling_lab::browser::{device, page};
use castling_lab::classroom::visit;
use castling_lab::widget::{Host, Widget};
use castling_models::classroom::playing::Player;
use castling_models::classroom::set::link;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = linkedSet)]
pub fn linked_set(host: Host, seed: u32, packed: &str) -> Widget {
    let start = move |set| Player::new(set, device::stores(), page::path(), seed);
    visit::widget(host, link::unpack(packed), start, |visit, on_action| visit::view(&visit, on_action, None))
}
