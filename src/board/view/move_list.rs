//! The moves of the game, and the buttons that step through them.

use crate::board::{Action, History};
use crate::browser::controls::{Button, aria, attribute_at, emits, emits_if};
use crate::browser::hooks::use_words;
use crate::chess::Color;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: History,
    pub on_action: Callback<Action>,
}

#[component]
pub fn MoveList(Props { history, on_action }: &Props) -> Html {
    let (words, ply, last) = (use_words(), history.ply(), history.moves().len());
    // One listener serves all the moves, of which there may be thousands.
    let onclick =
        emits_if(on_action, |event: MouseEvent| Some(Action::Go(attribute_at(&event, "data-ply")?.parse().ok()?)));
    let onkeydown = emits_if(on_action, move |event: KeyboardEvent| {
        let target = match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => ply.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => ply + 1,
            "Home" => 0,
            "End" => last,
            _ => return None,
        };
        event.prevent_default();
        event.stop_propagation();
        Some(Action::Go(target))
    });
    let label = |target: usize| {
        let Some(index) = target.checked_sub(1) else { return words.label("start") };
        let (before, san) = (history.game().at(index), history.moves().get(index).cloned().unwrap_or_default());
        match before.turn {
            Color::White => format!("{}. {san}", before.fullmoves),
            Color::Black if index == 0 => format!("{}… {san}", before.fullmoves),
            Color::Black => san,
        }
    };
    html! {
        if last > 0 {
            <div class="moves" role="group" aria-label={words.label("moves")} data-roving="" {onclick} {onkeydown}>
                for target in 0..=last {
                    <button
                        key={target}
                        type="button"
                        class={(target == ply).then_some("current")}
                        data-ply={target.to_string()}
                        aria-current={aria(target == ply)}
                        tabindex={if target == ply { "0" } else { "-1" }}
                    >
                        { label(target) }
                    </button>
                }
            </div>
        }
    }
}

#[component]
pub fn Stepping(Props { history, on_action }: &Props) -> Html {
    let (words, ply, last) = (use_words(), history.ply(), history.moves().len());
    let step = |icon, label: String, enabled, target| {
        html! {
            <Button
                class="tool"
                {icon}
                {label}
                hides_label=true
                {enabled}
                onclick={emits(on_action, Action::Go(target))}
            />
        }
    };
    html! {
        if last > 0 {
            { step("back", words.label("previous-move"), ply > 0, ply.saturating_sub(1)) }
            { step("forward", words.label("next-move"), ply < last, ply + 1) }
        }
    }
}
