//! The computer's turn, and the review of a game whose goal was to castle.

use crate::board::WidgetAction;
use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use crate::explain::Outlook;
use crate::explain::review::{Highlight, Review};
use crate::think::opponent::Request;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

/// The player sees their own move before the answer to it.
const PAUSE_MS: u32 = 350;
/// Under touch-move, a king may still try to follow its rook.
const LONG_PAUSE_MS: u32 = 2500;

#[cfg(feature = "extras")]
#[wasm_bindgen(raw_module = "browser/think.ts")]
extern "C" {
    /// Gives `undefined` if the opponent cannot be loaded.
    async fn think(request: String, at_least_ms: u32) -> JsValue;
}

#[cfg(not(feature = "extras"))]
async fn think(_: String, _: u32) -> JsValue {
    JsValue::UNDEFINED
}

#[derive(Properties, PartialEq)]
pub struct ThinkingProps {
    pub request: Request,
    pub is_patient: bool,
    pub on_action: Callback<WidgetAction>,
}

/// Shows nothing: it asks the opponent for as long as it is there.
#[component]
pub fn Thinking(ThinkingProps { request, is_patient, on_action }: &ThinkingProps) -> Html {
    let (on_action, pause) = (on_action.clone(), if *is_patient { LONG_PAUSE_MS } else { PAUSE_MS });
    use_effect_with(request.clone(), move |request| {
        let request = request.clone();
        spawn_local(async move {
            let answer = think(serde_json::to_string(&request).unwrap_or_default(), pause).await;
            on_action.emit(WidgetAction::Reply(request, answer.as_f64().map(|index| index as usize)));
        });
    });
    Html::default()
}

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub review: Review,
    /// Of the position on the board.
    pub ply: usize,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn ReviewList(ReviewProps { review, ply, on_action }: &ReviewProps) -> Html {
    let words = use_words();
    let (class, symbol) = match review.has_castled {
        None => ("goal proof", "info"),
        Some(true) => ("goal proof good", "yes"),
        Some(false) => ("goal proof bad", "never"),
    };
    let entry = |highlight: &Highlight| {
        let (class, icon) = match highlight.outlook {
            Outlook::Allowed => ("step good", "yes"),
            Outlook::Never => ("step bad", "never"),
            Outlook::NotNow => ("step", "wait"),
        };
        let (label, onclick) =
            (words.say(&highlight.label), emits(on_action, WidgetAction::ShowHighlight(highlight.clone())));
        let pressed = highlight.ply == *ply;
        // On a phone the status is out of sight by the time the list is reached.
        html! { <li><Button {class} {icon} {label} {pressed} {onclick} />if pressed { <p>{ words.tell(&highlight.why) }</p> }</li> }
    };
    html! {
        <div {class}>
            <p aria-live="polite">{ icon(symbol) }<b>{ words.say(&review.summary) }</b></p>
            if !review.highlights.is_empty() {
                <p class="small">{ words.label("review-help") }</p>
                <ol>{ for review.highlights.iter().map(entry) }</ol>
            }
        </div>
    }
}
