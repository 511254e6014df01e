//! A pupil's set, from a link.

#![no_main]

use castling_lab::browser::{device, page};
use castling_lab::classroom::visit;
use castling_lab::widget::{Host, Widget};
use castling_models::classroom::playing::Player;
use castling_models::classroom::set::link;
use castling_rules::explain::Words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = linkedSet)]
pub fn linked_set(host: Host, seed: u32, packed: &str) -> Widget {
    let words = Words::new(host.language());
    let teachers_page = Some(page::address_of_page("teacher", &words.language()));
    let start = move |set| {
        let mut player = Player::new(set, device::stores(), page::path(), seed);
        player.teachers_page.clone_from(&teachers_page);
        player
    };
    visit::widget(host, link::unpack(packed, &words), start, |visit, on_action| visit::view(&visit, on_action, None))
}
