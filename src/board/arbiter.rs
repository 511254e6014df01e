//! The panel's part for touch-move.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use castling_models::board::{Action, Rulings};
use castling_rules::chess::arbiter::Act;
use castling_rules::explain::{Words, message};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rulings: Rulings,
    pub on_action: Callback<Action>,
}

/// The acts that a pointer cannot make.
#[component]
pub fn ArbiterControls(Props { rulings, on_action }: &Props) -> Html {
    let words = use_words();
    let act = |act| emits(on_action, Action::Act(act));
    html! {
        <div class="hands" role="group" aria-label={words.label("at-a-real-board")}>
            <Button
                label={words.label("adjust")}
                pressed={rulings.is_adjusting}
                onclick={emits(on_action, Action::Adjust)}
            />
            <Button label={words.label("two-hands")} pressed={rulings.two_hands} onclick={act(Act::TwoHands)} />
            <Button label={words.label("press-clock")} onclick={act(Act::Clock)} />
            for &(king, square) in &rulings.pairs {
                <Button
                    label={words.say(&message!("grab-both", square))}
                    onclick={act(Act::TouchBoth(king, square))}
                />
            }
        </div>
    }
}

/// What other codes would rule.
pub fn other_codes(words: &Words, rulings: &Rulings) -> Html {
    html! {
        if !rulings.elsewhere.is_empty() {
            <div class="elsewhere">
                for (code, ruling) in &rulings.elsewhere {
                    <p>
                        <b>{ words.say(&message!("under-code", code = *code)) }</b>{ " " }
                        if let Some(ruling) = ruling {
                            { words.tell(&ruling.text.clone().then(ruling.penalty.clone())) }
                        } else {
                            { words.label("same-ruling") }
                        }
                    </p>
                }
                <p>{ words.label("what-the-variation-is") }</p>
            </div>
        }
    }
}
