//! "Who are you?", on a device that pupils share.

use super::Props;
use crate::browser::controls::{Button, emits, typed};
use crate::browser::hooks::use_words;
use crate::classroom::controls::{Confirm, CopyButton, QrCode};
use castling_models::classroom::hand_in::HandIn;
use castling_models::classroom::playing::{Candidate, PlayerAction};
use castling_rules::explain::{facts, message};
use yew::prelude::*;

#[component]
pub fn Who(Props { player, on_action, .. }: &Props) -> Html {
    let (words, name) = (use_words(), use_state(String::new));
    let oninput = use_callback(name.setter(), |event: InputEvent, name| name.set(typed(event)));
    let onsubmit = {
        let name = (*name).clone();
        on_action.reform(move |event: SubmitEvent| {
            event.prevent_default();
            PlayerAction::IAm(name.clone())
        })
    };
    let candidate = |Candidate { name, is_finished, action }| {
        html! {
            <button type="button" dir="auto" onclick={emits(on_action, action)}>
                { words.say(&name) }
                if is_finished { { " " }<small>{ words.label("part-done") }</small> }
            </button>
        }
    };
    html! {
        <div class="set-summary">
            if !player.hand_ins().is_empty() {
                <details>
                    <summary>{ words.label("for-the-teacher") }</summary>
                    <DeviceCode player={player.clone()} {on_action} />
                    <Confirm label={words.label("forget-everybody")} question={words.label("really-forget-everybody")} on_confirm={emits(on_action, PlayerAction::ForgetEverybody)} />
                </details>
            }
            <h2 data-spot="opening" tabindex="-1">{ words.label("who-are-you") }</h2>
            <div class="candidates">{ for player.candidates().into_iter().map(candidate) }</div>
            <form class="hand-in" {onsubmit}>
                <label>
                    { words.label("another-name") }
                    <input autocomplete="off" dir="auto" required=true maxlength="100" value={(*name).clone()} {oninput} />
                </label>
                <button type="submit" class="primary">{ words.label("go-on") }</button>
            </form>
        </div>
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
            if names.clone().count() > 1 || player.is_asking {
                <p>{ words.say(&message!("code-holds", names = facts::list(names))) }</p>
                <CopyButton id="hand-ins" text={HandIn::together(&hand_ins, None)} label={words.label("copy")} title={words.label("for-the-teacher")} is_primary=false />
            }
        }
    }
}

#[component]
pub fn SomeoneElse(Props { player, on_action, .. }: &Props) -> Html {
    let words = use_words();
    let label = match player.name.trim() {
        "" => message!("someone-else"),
        name => message!("i-am-not", name),
    };
    html! { if !player.is_in_lms() { <Button class="someone" label={words.say(&label)} onclick={emits(on_action, PlayerAction::AskWho)} /> } }
}
