//! The button that gets a game from the site that a link names.

use crate::browser::controls::typed;
use crate::browser::hooks::use_words;
use crate::browser::{network, page};
use castling_models::fetching::{FetchAction, Fetching};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub fetching: Fetching,
    pub on_action: Callback<FetchAction>,
}

#[component]
pub fn Fetcher(Props { fetching, on_action }: &Props) -> Html {
    let words = use_words();
    use_effect_with(fetching.address.clone(), {
        let on_action = on_action.clone();
        move |address| {
            let Some(address) = address.clone() else { return };
            spawn_local(async move {
                let body = network::get(&address).await;
                on_action.emit(FetchAction::Reply { address, body, now: page::seconds_open() });
            });
        }
    });
    use_effect_with(on_action.clone(), |on_action| {
        let on_action = on_action.clone();
        move || on_action.emit(FetchAction::Abandon)
    });
    let onsubmit = on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        FetchAction::Start { now: page::seconds_open() }
    });
    let (asks_user, is_waiting) = (fetching.needs_user(), fetching.address.is_some());
    html! {
        <form class="fetcher" {onsubmit}>
            if asks_user {
                <label>
                    { words.label("fetch-user") }
                    <input
                        data-spot="onward"
                        dir="ltr"
                        autocapitalize="off"
                        autocomplete="off"
                        spellcheck="false"
                        readonly={is_waiting}
                        value={fetching.user.clone()}
                        oninput={on_action.reform(|event: InputEvent| FetchAction::User(typed(event)))}
                    />
                </label>
            }
            <button class="primary" data-spot={(!asks_user).then_some("onward")} aria-disabled={is_waiting.then_some("true")}>
                { words.say(&fetching.label()) }
            </button>
            if let Some(trouble) = fetching.trouble() { <p class="alert" role="alert">{ words.tell(&trouble) }</p> }
        </form>
    }
}
