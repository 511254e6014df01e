//! The review of a game whose goal was to castle.

use crate::browser::controls::{Button, emits, icon};
use crate::browser::hooks::use_words;
use castling_models::board::WidgetAction;
use castling_rules::explain::Outlook;
use castling_rules::explain::review::{Highlight, Review};
use yew::prelude::*;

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
