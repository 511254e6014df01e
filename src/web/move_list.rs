//! The moves of the game, to step through. A component of its own, so that a long game is not rebuilt on every hover.

use super::dom::{Node, attribute_at, el};
use crate::chess::Color;
use crate::coach::text;
use crate::interaction::{Action, Record};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Component, Context, Html, Properties, html};

#[derive(Properties, PartialEq)]
struct Props {
    moves: Rc<Vec<String>>,
    ply: usize,
    /// How many half-moves came before the start, counting from White's first.
    before: usize,
    send: Callback<Action>,
}

pub fn view(record: &Record, send: &Callback<Action>) -> Html {
    if record.moves.is_empty() {
        return Html::default();
    }
    let start = record.game.at(0);
    let before = (start.fullmoves as usize - 1) * 2 + usize::from(start.turn == Color::Black);
    html! { <MoveList moves={record.moves.clone()} ply={record.ply} {before} send={send.clone()} /> }
}

struct MoveList;

impl Component for MoveList {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { moves, ply, before, send } = context.props();
        let entry = |target: usize, label: &str| -> Node {
            el("button", if target == *ply { "current" } else { "" })
                .key(&target.to_string())
                .set("type", "button")
                .number("data-ply", target)
                .flag("aria-current", target == *ply)
                .set("tabindex", if target == *ply { "0" } else { "-1" })
                .text(label)
        };
        let mut list = el("div", "moves").set("role", "group").set("aria-label", text::MOVES).set("data-roving", "");
        list.add(entry(0, text::START));
        for (index, written) in moves.iter().enumerate() {
            let (number, is_white) = ((before + index) / 2 + 1, (before + index) % 2 == 0);
            let dots = if is_white { "." } else { "…" };
            let label = if is_white || index == 0 { format!("{number}{dots} {written}") } else { written.clone() };
            list.add(entry(index + 1, &label));
        }
        let (on_click, on_key, ply, last) = (send.clone(), send.clone(), *ply, moves.len());
        list.on(ListenerKind::onclick, move |event| {
            if let Some(target) = attribute_at(&event, "data-ply").and_then(|ply| ply.parse::<u32>().ok()) {
                on_click.emit(Action::Go(target as usize));
            }
        })
        .on(ListenerKind::onkeydown, move |event| {
            let target = match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
                "ArrowLeft" | "ArrowUp" => ply.saturating_sub(1),
                "ArrowRight" | "ArrowDown" => ply + 1,
                "Home" => 0,
                "End" => last,
                _ => return,
            };
            event.prevent_default();
            event.stop_propagation();
            on_key.emit(Action::Go(target));
        })
        .into()
    }
}
