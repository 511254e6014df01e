//! What the teacher takes from a device that pupils share.

use super::Props;
use crate::browser::controls::emits;
use crate::browser::hooks::use_words;
use crate::classroom::controls::{Confirm, CopyButton, QrCode};
use castling_models::classroom::hand_in::HandIn;
use castling_models::classroom::playing::PlayerAction;
use castling_rules::explain::{facts, message};
use yew::prelude::*;

#[component]
pub fn ForTheTeacher(Props { player, on_action, .. }: &Props) -> Html {
    let words = use_words();
    html! {
        if !player.hand_ins().is_empty() {
            <details>
                <summary>{ words.label("for-the-teacher") }</summary>
                <DeviceCode player={player.clone()} {on_action} />
                <Confirm label={words.label("forget-everybody")} question={words.label("really-forget-everybody")} on_confirm={emits(on_action, PlayerAction::ForgetEverybody)} />
            </details>
        }
    }
}

/// One code with the hand-ins of all the device's pupils.
#[component]
pub fn DeviceCode(Props { player, .. }: &Props) -> Html {
    let (words, hand_ins) = (use_words(), player.hand_ins());
    let names = hand_ins.iter().map(|hand_in| hand_in.name.as_str()).filter(|name| !name.is_empty());
    html! {
        if !hand_ins.is_empty() {
            <QrCode
                text={HandIn::together(&hand_ins, player.teachers_page.as_deref())}
                label={words.label("hand-in-qr-code")}
                too_long={words.label("hand-in-too-long")}
            />
            if names.clone().count() > 1 || player.is_asking() {
                <p>{ words.say(&message!("code-holds", names = facts::list(names))) }</p>
                <CopyButton id="hand-ins" text={HandIn::together(&hand_ins, None)} label={words.label("copy")} title={words.label("for-the-teacher")} is_primary=false />
            }
        }
    }
}
