use super::player::PlayerView;
use crate::browser::controls::alerts;
use crate::browser::hooks::use_words;
use crate::widget::{Binding, Host, View, Widget};
use castling_models::Shared;
use castling_models::classroom::Set;
use castling_models::classroom::playing::{Player, PlayerAction, Visit};
use castling_rules::explain::Error;
use std::rc::Rc;
use yew::prelude::*;

pub fn widget(
    host: Host,
    file: Result<String, Error>,
    start: impl Fn(Set) -> Player + 'static,
    view: View<Visit>,
) -> Widget {
    let visit = file.map_or_else(Visit::Refused, |file| Visit::open(file.into(), Default::default(), Rc::new(start)));
    Binding::new(visit, host, view, |_, _, _| {}).into()
}

/// `tool` makes one more button for the set.
pub fn view(visit: &Visit, on_action: Callback<PlayerAction>, tool: Option<fn(Shared<Set>) -> Html>) -> Html {
    match visit {
        Visit::Playing(player) => {
            html! { <PlayerView player={player.clone()} {on_action} tool={tool.map(|tool| tool(player.set.clone()))} /> }
        }
        Visit::Refused(error) => html! { <Refusal error={error.clone()} /> },
        Visit::Waiting { .. } => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct RefusalProps {
    error: Error,
}

#[component]
fn Refusal(RefusalProps { error }: &RefusalProps) -> Html {
    let words = use_words();
    alerts(&words, [error].into_iter())
}
