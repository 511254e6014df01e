//! The squares as a keyboard and a screen reader meet them.

use crate::browser::controls::{aria, attribute_at, emits_if};
use crate::browser::hooks::use_words;
use castling_models::board::{Action, Cell, Scene};
use castling_rules::chess::Square;
use castling_rules::explain::Words;
use yew::prelude::*;

pub fn grid(words: &Words, scene: &Scene, on_action: &Callback<Action>) -> Html {
    let viewpoint = scene.viewpoint;
    let onkeydown = emits_if(on_action, move |event| key_action(&event, viewpoint.is_flipped));
    let onfocusin = emits_if(on_action, |event: FocusEvent| {
        // Focus on the cell with the tab stop only follows the cursor, and may lag behind it.
        (attribute_at(&event, "tabindex")? != "0").then_some(Action::Cursor(square_at(&event)?))
    });
    let onpointerover = emits_if(on_action, |event: PointerEvent| square_at(&event).map(Action::Hover));
    let cells =
        |row| (0..viewpoint.size.files).map(|column| scene.cell(viewpoint.square(column, row))).collect::<Vec<_>>();
    html! {
        <div
            class="layer grid"
            role="grid"
            aria-label={words.label("chessboard")}
            aria-multiselectable={aria(scene.picked.is_some())}
            data-roving=""
            {onkeydown}
            {onfocusin}
            onpointerover={scene.follows_pointer.then_some(onpointerover)}
        >
            for row in 0..viewpoint.rows() { <Row cells={cells(row)} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    cells: Vec<Cell>,
}

#[component]
fn Row(RowProps { cells }: &RowProps) -> Html {
    let words = use_words();
    // Each move changes which men may be lifted, but few labels.
    let contents: Vec<_> = cells.iter().map(|cell| cell.content).collect();
    let labels = use_memo((words, contents), |(words, contents)| {
        contents.iter().map(|content| AttrValue::from(content.label(words))).collect::<Vec<_>>()
    });
    html! {
        <div role="row">
            for (cell, label) in cells.iter().zip(labels.iter()) {
                <div
                    class={cell.is_movable.then_some("movable")}
                    role="gridcell"
                    data-square={cell.square.to_string()}
                    aria-label={label}
                    aria-selected={aria(cell.is_selected)}
                    data-spot={cell.has_cursor.then_some("cursor")}
                    tabindex={if cell.has_cursor { "0" } else { "-1" }}
                />
            }
        </div>
    }
}

fn square_at(event: &Event) -> Option<Square> {
    Square::parse(&attribute_at(event, "data-square")?)
}

fn key_action(event: &KeyboardEvent, is_flipped: bool) -> Option<Action> {
    let ahead = if is_flipped { -1 } else { 1 };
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
}
