//! The proofs of a problem's rights. Choosing a step shows it on the board.

use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use castling_models::board::WidgetAction;
use castling_rules::explain::{Outlook, Passage};
use castling_think::verdicts::Proof;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub proofs: Vec<Proof>,
    /// The step whose marks are on the board.
    pub shown: Passage,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn Proofs(Props { proofs, shown, on_action }: &Props) -> Html {
    let words = use_words();
    let details = |Proof { side, title, outlook, steps }: &Proof| {
        let (class, symbol) = match outlook {
            Outlook::Never => ("proof bad", "never"),
            Outlook::NotNow => ("proof", "info"),
            Outlook::Allowed => ("proof good", "yes"),
        };
        let button = |step: &Passage| {
            let onclick = emits(on_action, WidgetAction::ShowStep(*side, step.clone()));
            html! { <li><Button class="step" icon="eye" label={words.tell(step)} pressed={step == shown} {onclick} /></li> }
        };
        html! {
            <details {class} open={*outlook != Outlook::Allowed}>
                <summary>{ icon(symbol) }{ words.say(title) }</summary>
                <ol>{ for steps.iter().map(button) }</ol>
            </details>
        }
    };
    html! {
        <div class="verdicts" role="group" aria-label={words.label("proofs")}>{ for proofs.iter().map(details) }</div>
    }
}
