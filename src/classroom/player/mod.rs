//! A set as a pupil goes through it.

mod activity;
mod device;
mod summary;

pub use activity::ActivityView;

use crate::browser::controls::{Button, emits, emits_if};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use crate::browser::page_events::use_window_event;
use crate::course::{InSet, Seated, SomeoneElse, Who};
use castling_models::Shared;
use castling_models::classroom::playing::{Activity, Player, PlayerAction};
use castling_models::pupil::SeatAction;
use castling_rules::explain::message;
use device::ForTheTeacher;
use summary::Summary;
use wasm_bindgen::JsCast;
use web_sys::PageTransitionEvent;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Shared<Player>,
    pub on_action: Callback<PlayerAction>,
    #[prop_or_default]
    pub tool: Option<Html>,
}

#[component]
pub fn PlayerView(Props { player, on_action, tool }: &Props) -> Html {
    let words = use_words();
    let on_activity = use_reform(on_action, PlayerAction::Activity);
    let on_seat = use_reform(on_action, PlayerAction::Seat);
    use_window_event("pagehide", on_action.reform(|_| PlayerAction::Leave(page::seconds_open())));
    use_window_event("storage", emits(&on_seat, SeatAction::Refresh));
    let is_back = |event: Event| event.unchecked_into::<PageTransitionEvent>().persisted();
    use_window_event(
        "pageshow",
        emits_if(on_action, move |event| is_back(event).then(|| PlayerAction::Return(page::seconds_open()))),
    );
    let (index, total) = (player.index(), player.set.items.len());
    let go_on =
        use_callback((on_action.clone(), index), |(), (on_action, index)| on_action.emit(PlayerAction::Go(index + 1)));
    let go = |index| emits(on_action, PlayerAction::Go(index));
    // A step has buttons of its own.
    let needs_buttons = !player.is_asking() && !matches!(player.activity, None | Some(Activity::Step(_)));
    let seated = Seated { name: player.name.clone(), on_seat: on_seat.clone() };
    let view = html! {
        <div class="player">
            if let Some(warning) = &player.warning { <p class="alert" role="alert">{ words.say(warning) }</p> }
            <div class="bar">
                <h1 dir="auto">{ player.set.shown_title(&words) }</h1>
                if needs_buttons && total > 1 {
                    <span class="place" aria-live="polite">{ words.say(&message!("part-of", number = index + 1, total)) }</span>
                    if index > 0 { <Button label={words.label("previous-part")} onclick={go(index - 1)} /> }
                    if index + 1 < total {
                        <Button label={words.label("next-part")} onclick={go(index + 1)} />
                    }
                }
                if !player.is_asking() && !player.is_in_lms() && !player.name.is_empty() && index < total {
                    <SomeoneElse />
                }
                if index < total && !player.is_asking() { <Button label={words.label("to-summary")} onclick={go(total)} /> }
                { tool.clone() }
            </div>
            <ContextProvider<InSet> context={InSet { go_on }}>
                if player.is_asking() {
                    <div class="set-summary">
                        <ForTheTeacher player={player.clone()} {on_action} />
                        <Who candidates={player.candidates()} on_seat={&on_seat} />
                    </div>
                } else if let Some(activity) = &player.activity {
                    <ActivityView activity={activity.clone()} on_action={on_activity} />
                } else if total > 0 {
                    <Summary player={player.clone()} {on_action} />
                } else {
                    <p>{ words.label("nothing-to-play") }</p>
                }
            </ContextProvider<InSet>>
        </div>
    };
    html! { <ContextProvider<Seated> context={seated}>{ view }</ContextProvider<Seated>> }
}
