use castling_lab::browser::lms::ScormApi;
use castling_lab::browser::{device, page};
use castling_lab::classroom::{present, visit};
use castling_lab::widget::{Host, View, Widget};
use castling_models::classroom::playing::{Player, Visit};
use castling_models::classroom::set::ready;
use castling_rules::explain::{Words, message};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// `purpose` is the `data-use` that crates/models/src/classroom/sharing/package.rs wrote.
#[wasm_bindgen(js_name = exportedSet)]
pub fn exported_set(host: Host, seed: u32, file: String, purpose: String, lms: Option<ScormApi>) -> Widget {
    let (lms, words) = (lms.map(Rc::new), Words::new(host.language()));
    // Presenting shows the answers, so it is there only if the teacher asked.
    let view: View<Visit> = match purpose.as_str() {
        "class" => |visit, on_action| visit::view(&visit, on_action, Some(present)),
        _ => |visit, on_action| visit::view(&visit, on_action, None),
    };
    let file = ready::spell_out(file, &words);
    let start = move |set| match lms.clone() {
        Some(lms) => Player::in_lms(set, lms, words.clone(), seed),
        None => {
            let mut player = Player::new(set, device::stores(), page::path(), seed);
            player.warning = (purpose == "lms").then(|| message!("lms-absent")).or(player.warning);
            player
        }
    };
    visit::widget(host, Ok(file), start, view)
}
