//! The row of buttons under the board.

use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use castling_models::board::{Action, WidgetAction};
use yew::prelude::*;

/// Plain facts, so that most moves leave the row as it is.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub is_loaded: bool,
    pub can_undo: bool,
    pub is_editable: bool,
    pub may_demonstrate: bool,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn Tools(&Props { is_loaded, can_undo, is_editable, may_demonstrate, ref on_action }: &Props) -> Html {
    let words = use_words();
    let tool = |icon, label: String, enabled, action| {
        html! { <Button class="tool" {icon} {label} {enabled} onclick={emits(on_action, action)} /> }
    };
    html! {
        <>
            { tool("undo", words.label("undo"), can_undo, WidgetAction::Board(Action::Undo)) }
            { tool("reset", words.label("reset"), is_loaded, WidgetAction::Board(Action::Reset)) }
            { tool("flip", words.label("flip"), is_loaded, WidgetAction::Board(Action::Flip)) }
            if is_editable { { tool("pencil", words.label("edit-position"), true, WidgetAction::ToggleEditing) } }
            <span class="gap" />
            if may_demonstrate {
                <Button
                    class="tool replay"
                    icon="play"
                    label={words.label("watch-again")}
                    hides_label=true
                    onclick={emits(on_action, WidgetAction::Replay)}
                />
            }
        </>
    }
}
