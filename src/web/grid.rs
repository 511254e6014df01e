//! The squares as a keyboard and a screen reader meet them.

use super::dom::{Node, attribute_at, el};
use crate::chess::Square;
use crate::coach::text;
use crate::interaction::{Action, Pose, Scene};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};
use yew::Callback;
use yew::virtual_dom::ListenerKind;

type Reaction = dyn Fn(&Event, Square) -> Option<Action>;

pub fn view(scene: &Scene, send: &Callback<Action>) -> Node {
    let mut grid = el("div", "layer grid").set("role", "grid").set("aria-label", text::BOARD);
    for row in 0..scene.size.ranks {
        let mut cells = el("div", "").set("role", "row");
        for column in 0..scene.size.files {
            cells.add(cell(scene, scene.square(column, row)));
        }
        grid.add(cells);
    }
    let ahead = if scene.flipped { -1 } else { 1 };
    let on = |make: Box<Reaction>| {
        let send = send.clone();
        move |event: Event| {
            let square = attribute_at(&event, "data-square").and_then(|name| Square::parse(&name));
            if let Some(action) = square.and_then(|square| make(&event, square)) {
                send.emit(action);
            }
        }
    };
    let key = move |event: &Event, _| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let action = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
            "ArrowUp" => Action::Nudge(0, ahead),
            "ArrowDown" => Action::Nudge(0, -ahead),
            "ArrowRight" => Action::Nudge(ahead, 0),
            "ArrowLeft" => Action::Nudge(-ahead, 0),
            "Home" => Action::Nudge(-9 * ahead, 0),
            "End" => Action::Nudge(9 * ahead, 0),
            "Enter" | " " => Action::Press,
            "Escape" => Action::Cancel,
            _ => return None,
        };
        event.prevent_default();
        // A slide deck around the board must not turn its page on the same key.
        event.stop_propagation();
        (!event.repeat() || matches!(action, Action::Nudge(..))).then_some(action)
    };
    let grid = grid
        .set("aria-description", text::KEYS)
        .flag("aria-multiselectable", scene.picked.is_some())
        .set("data-roving", "");
    let grid = grid.on(ListenerKind::onkeydown, on(Box::new(key)));
    // Focus on the cell with the tab stop only follows the cursor, and may lag behind it.
    let focus = |event: &Event, square| (attribute_at(event, "tabindex")? != "0").then_some(Action::Cursor(square));
    let grid = grid.on(ListenerKind::onfocusin, on(Box::new(focus)));
    if scene.follows_pointer {
        return grid.on(ListenerKind::onpointerover, on(Box::new(|_, square| Some(Action::Hover(square)))));
    }
    grid
}

fn cell(scene: &Scene, square: Square) -> Node {
    let is_movable = scene.man(square).is_some_and(|man| man.pose == Pose::Movable);
    el("div", if is_movable { "movable" } else { "" })
        .set("role", "gridcell")
        .set("data-square", square.to_string())
        .set("aria-label", scene.label(square))
        .flag(
            "aria-selected",
            scene.held == Some(square) || scene.picked.iter().flatten().any(|picked| *picked == square),
        )
        .set("tabindex", if scene.cursor == square { "0" } else { "-1" })
}
