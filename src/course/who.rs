//! "Who are you?", on a device that pupils share.

use crate::browser::controls::{Button, emits, typed};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page_events::use_window_event;
use castling_models::Shared;
use castling_models::course::StudyAction;
use castling_models::pupil::{Candidate, Desk, DeskAction, Personal, SeatAction};
use castling_rules::explain::message;
use yew::prelude::*;

/// A context: whose work is shown.
#[derive(Clone, PartialEq)]
pub struct Seated {
    pub name: String,
    pub on_seat: Callback<SeatAction>,
}

#[derive(Properties)]
pub struct DeskProps<M: 'static> {
    pub desk: Shared<Desk<M>>,
    pub on_action: Callback<DeskAction>,
    pub view: fn(Shared<M>, Callback<StudyAction>) -> Html,
}

impl<M> PartialEq for DeskProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.desk == other.desk && self.on_action == other.on_action
    }
}

#[component]
pub fn DeskView<M: Personal>(DeskProps { desk, on_action, view }: &DeskProps<M>) -> Html {
    let (on_seat, on_study) = (use_reform(on_action, DeskAction::Seat), use_reform(on_action, DeskAction::Study));
    // The pupil may change in another widget of the page.
    use_window_event("castling-lab:saved", emits(&on_seat, SeatAction::Refresh));
    match desk.pupil {
        None => html! {
            <div class="layout study boardless">
                <div class="sheet" part="panel"><Who candidates={desk.seat.candidates(&[], &|_| false)} {on_seat} /></div>
            </div>
        },
        Some(number) => html! {
            <ContextProvider<Seated> key={number} context={Seated { name: desk.seat.name(), on_seat }}>
                { view(desk.study.clone(), on_study) }
            </ContextProvider<Seated>>
        },
    }
}

#[derive(Properties, PartialEq)]
pub struct WhoProps {
    pub candidates: Vec<Candidate>,
    pub on_seat: Callback<SeatAction>,
}

#[component]
pub fn Who(WhoProps { candidates, on_seat }: &WhoProps) -> Html {
    let (words, name) = (use_words(), use_state(String::new));
    let oninput = use_callback(name.setter(), |event: InputEvent, name| name.set(typed(event)));
    let onsubmit = {
        let name = (*name).clone();
        on_seat.reform(move |event: SubmitEvent| {
            event.prevent_default();
            SeatAction::IAm(name.clone())
        })
    };
    html! {
        <div class="who">
            <h2 data-spot="opening" tabindex="-1">{ words.label("who-are-you") }</h2>
            <div class="candidates">
                for Candidate { name, is_finished, action } in candidates {
                    <button type="button" class="plain" dir="auto" onclick={emits(on_seat, action.clone())}>
                        { words.say(name) }
                        if *is_finished { { " " }<small>{ words.label("pupil-done") }</small> }
                    </button>
                }
            </div>
            <form {onsubmit}>
                <label>
                    { words.label("another-name") }
                    <input autocomplete="off" dir="auto" required=true maxlength="100" value={(*name).clone()} {oninput} />
                </label>
                <button type="submit" class="primary">{ words.label("go-on") }</button>
            </form>
        </div>
    }
}

#[component]
pub fn SomeoneElse() -> Html {
    let (words, seated) = (use_words(), use_context::<Seated>());
    let Some(Seated { name, on_seat }) = seated else { return Html::default() };
    let label = match name.trim() {
        "" => message!("someone-else"),
        name => message!("i-am-not", name),
    };
    html! { <Button class="plain someone" label={words.say(&label)} onclick={emits(&on_seat, SeatAction::Ask)} /> }
}

/// A name that is known is not offered for typing over, or the next child would take the last one's work.
#[component]
pub fn NameField() -> Html {
    let (words, seated) = (use_words(), use_context::<Seated>());
    let is_open = use_state(|| seated.as_ref().is_some_and(|seated| seated.name.trim().is_empty()));
    let Some(Seated { name, on_seat }) = seated else { return Html::default() };
    html! {
        if *is_open {
            <label class="name">
                { words.label("your-name") }
                <input
                    autocomplete="off"
                    dir="auto"
                    maxlength="100"
                    value={name}
                    oninput={on_seat.reform(|event: InputEvent| SeatAction::Rename(typed(event)))}
                />
            </label>
        } else {
            <p class="name">
                <b dir="auto">{ name }</b>{ " " }
                <Button label={words.label("mend-name")} onclick={move |_| is_open.set(true)} />
            </p>
        }
    }
}
