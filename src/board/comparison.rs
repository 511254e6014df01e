//! One tile for each rule set. Choosing a tile switches the board to it.

use super::SmallDiagram;
use crate::browser::controls::{aria, emits};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::{Comparison, History, Settings, WidgetAction, compare};
use castling_rules::chess::arbiter::Arbiter;
use castling_rules::explain::rule_card;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: History,
    pub settings: Settings,
    pub arbiter: Option<Arbiter>,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn ComparisonTiles(Props { history, settings, arbiter, on_action }: &Props) -> Html {
    let words = use_words();
    let tile = |Comparison { rules, scene, verdict }| {
        html! {
            <button
                type="button"
                data-rules={rules.id}
                aria-pressed={aria(rules == history.position().rules)}
                aria-disabled={aria(scene.is_none())}
                onclick={emits(on_action, WidgetAction::Switch(rules))}
            >
                if let Some(scene) = scene { <SmallDiagram scene={Shared::new(scene)} /> }
                <b>{ words.say(&rule_card::name(rules)) + " " }</b>
                <span class="date">{ words.say(&rule_card::date(rules)) + " " }</span>
                <span>{ words.say(&rule_card::gist(rules)) + " " }</span>
                <i>{ words.tell(&verdict.into()) }</i>
            </button>
        }
    };
    html! {
        <div class="compare" role="group" aria-label={words.label("comparison")}>
            { for compare(history, *settings, arbiter.as_ref()).into_iter().map(tile) }
        </div>
    }
}
