//! The moves of the game, to step through.

use super::dom::{Node, attribute_at, el};
use super::memo::memo;
use crate::chess::Color;
use crate::coach::text;
use crate::interaction::{Action, Record};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Html};

pub fn view(record: &Record, send: &Callback<Action>) -> Html {
    if record.moves.is_empty() {
        return Html::default();
    }
    let start = record.game.at(0);
    let before = (start.fullmoves as usize - 1) * 2 + usize::from(start.turn == Color::Black);
    let (moves, ply, send) = (record.moves.clone(), record.ply, send.clone());
    memo(record.stamp(), Rc::new(move || list(&moves, ply, before, &send)))
}

/// `before` counts the half-moves before the start, from White's first.
fn list(moves: &[String], ply: usize, before: usize, send: &Callback<Action>) -> Node {
    let entry = |target: usize, label: &str| -> Node {
        el("button", if target == ply { "current" } else { "" })
            .key(&target.to_string())
            .set("type", "button")
            .number("data-ply", target)
            .flag("aria-current", target == ply)
            .set("tabindex", if target == ply { "0" } else { "-1" })
            .text(label)
    };
    let mut list = el("div", "moves").set("role", "group").set("aria-label", text::MOVES).set("data-roving", "");
    list.add(entry(0, text::START));
    for (index, written) in moves.iter().enumerate() {
        let (number, is_white) = ((before + index) / 2 + 1, (before + index).is_multiple_of(2));
        let dots = if is_white { "." } else { "…" };
        let label = if is_white || index == 0 { format!("{number}{dots} {written}") } else { written.clone() };
        list.add(entry(index + 1, &label));
    }
    let (on_click, on_key, last) = (send.clone(), send.clone(), moves.len());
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
}
