//! The one screen on which a set ends: the total, the hand-in, and what is done and what is not.

use super::Props;
use super::device::DeviceCode;
use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use crate::classroom::controls::{Confirm, CopyButton};
use crate::course::{NameField, SomeoneElse};
use castling_models::classroom::Item;
use castling_models::classroom::playing::{Grade, PlayerAction};
use castling_rules::explain::message;
use yew::prelude::*;

#[component]
pub fn Summary(Props { player, on_action, .. }: &Props) -> Html {
    let words = use_words();
    let Grade { correct, total, score, .. } = player.grade();
    let (pass_mark, percent) = (player.pass_mark().round() as usize, usize::from(score.unwrap_or(0)));
    let (to_do, remark) = (player.parts_to_do(), player.remark());
    let row = |(index, part): (usize, &Item)| {
        let (outcome, total) = (player.outcome(index), part.question_count());
        let state = match (outcome.done, total > 0 && player.counts(part)) {
            (false, _) => message!("part-not-done"),
            (true, true) => message!("pupil-score", correct = outcome.correct(), total),
            (true, false) => message!("part-done"),
        };
        html! {
            <li class={(!outcome.done).then_some("to-do")}>
                <button type="button" onclick={emits(on_action, PlayerAction::Go(index))}>
                    <span dir="auto">{ format!("{}. {}", index + 1, words.say(&part.summary())) }</span>{ " " }
                    <b>{ words.say(&state) }</b>
                </button>
            </li>
        }
    };
    html! {
        <div class="set-summary">
            <section id="total" data-spot="opening" tabindex="-1" aria-label={words.label("to-summary")}>
                if total > 0 {
                    <h2>{ words.say(&message!("score", correct, total)) }</h2>
                    <p>{ words.say(&message!("against-pass-mark", percent, pass_mark)) }</p>
                    if correct < total { <p>{ words.label("first-try-counts") }</p> }
                }
                <p><b>{ words.say(&remark) }</b></p>
                if let Some(&index) = to_do.first() {
                    <Button class="primary" label={words.label("do-the-rest")} onclick={emits(on_action, PlayerAction::Go(index))} />
                }
                if !player.is_in_lms() { <SomeoneElse /> }
            </section>
            if player.is_in_lms() && player.warning.is_none() { <p>{ words.label("lms-has-it") }</p> }
            <HandingIn player={player.clone()} {on_action} />
            <ol class="parts">{ for player.set.items.iter().enumerate().map(row) }</ol>
            <div class="bar">
                <Confirm label={words.label("start-again")} question={words.label("really-start-again")} on_confirm={emits(on_action, PlayerAction::StartAgain)} />
            </div>
        </div>
    }
}

#[component]
fn HandingIn(Props { player, on_action, .. }: &Props) -> Html {
    let (words, hand_in) = (use_words(), player.hand_in());
    let line = format!("{} {}", hand_in.name, hand_in.write());
    html! {
        <section class="hand-in" aria-labelledby="hand-in-title">
            <h2 id="hand-in-title">{ words.label("hand-it-in") }</h2>
            <NameField />
            if hand_in.name.is_empty() {
                <p>{ words.label("name-first") }</p>
            } else {
                <div>
                    <p>{ words.label("how-to-hand-in") }</p>
                    <CopyButton id="hand-in" text={line} label={words.label("copy")} title={words.label("hand-it-in")} is_primary={hand_in.is_finished} />
                </div>
                <DeviceCode player={player.clone()} {on_action} />
            }
            <p>{ words.label("short-code") }{ " " }<code>{ hand_in.short_code().write() }</code></p>
        </section>
    }
}
