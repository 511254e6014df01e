use crate::browser::controls::{Button, emits, typed};
use crate::browser::hooks::use_words;
use castling_models::board::WidgetAction;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub number: Option<u32>,
    pub on_action: Callback<WidgetAction>,
}

/// Chooses a Chess960 start.
#[component]
pub fn Shuffler(Props { number, on_action }: &Props) -> Html {
    let words = use_words();
    let value = number.map(|number| number.to_string()).unwrap_or_default();
    let onchange = on_action.reform(|event: Event| WidgetAction::Shuffle(typed(event)));
    html! {
        <div class="shuffler">
            <label>
                { words.label("start-number") }
                <input type="number" dir="ltr" min="0" max="959" placeholder="0–959" {value} {onchange} />
            </label>
            <Button label={words.label("shuffle")} onclick={emits(on_action, WidgetAction::Shuffle("random".into()))} />
        </div>
    }
}
