use crate::board::SmallDiagram;
use crate::browser::hooks::use_words;
use crate::browser::page;
use crate::browser::shadow::ShadowHost;
use castling_models::Shared;
use castling_models::board::Scene;
use castling_models::classroom::{Place, Set};
use castling_rules::chess::Color;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub set: Shared<Set>,
    pub place: Place,
    /// On paper nothing comes into sight.
    #[prop_or_default]
    pub is_eager: bool,
}

/// A set may have 200 diagrams, so each is drawn only when it comes into sight.
#[component]
pub fn Thumbnail(Props { set, place, is_eager }: &Props) -> Html {
    let (words, frame, is_seen) = (use_words(), use_node_ref(), use_state(|| false));
    use_effect_with((frame.clone(), is_seen.setter()), |(frame, is_seen)| {
        let (frame, is_seen) = (frame.cast(), is_seen.clone());
        spawn_local(async move {
            page::when_in_sight(frame).await;
            is_seen.set(true);
        });
    });
    let scene = use_memo((set.clone(), *place, *is_seen || *is_eager), |(set, place, is_wanted)| {
        let exercise = is_wanted.then(|| set.card(*place, &words))?.filter(|card| card.has_board)?.exercise;
        Some(Shared::new(Scene::still(&exercise.position().board, exercise.staging.near_side == Some(Color::Black))))
    });
    html! {
        <span class="thumbnail" inert=true ref={frame}>
            if let Some(scene) = (*scene).clone() { <ShadowHost kind="thumbnail"><SmallDiagram {scene} /></ShadowHost> }
        </span>
    }
}
