use crate::browser::hooks::use_words;
use castling_models::board::{Mood, Status};
use castling_rules::explain::Words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub status: Status,
    /// The first line is a lead, such as "Correct!".
    #[prop_or_default]
    pub has_lead: bool,
    #[prop_or_default]
    pub children: Html,
}

/// The live region.
#[component]
pub fn StatusLine(Props { status, has_lead, children }: &Props) -> Html {
    let words = use_words();
    status_line(&words, status, *has_lead, children.clone())
}

pub fn status_line(words: &Words, status: &Status, has_lead: bool, children: Html) -> Html {
    let class = match status.mood {
        Mood::Plain => "status",
        Mood::Ruled => "status ruled",
        Mood::Good => "status good",
        Mood::Bad => "status bad",
    };
    // One text is heard and another is seen, so that moves are said in words and no sentences run together.
    let heard = words.aloud(&status.text.clone().then(status.rule.clone()).then(status.spoken.clone())) + "\u{a0}";
    html! {
        <p {class} aria-live="polite" aria-atomic="true" data-spot="status" data-lead={has_lead.then_some("true")}>
            // A new node makes a screen reader repeat a verdict whose words have not changed.
            <span key={status.serial} class="spoken" tabindex="-1">{ heard }</span>
            // Orca's arrows cannot enter a status, so the heard text stands beside it.
            <span role="status">
                <span aria-hidden="true">
                    { words.tell(&status.text) + " " }
                    if !status.rule.is_empty() { <cite>{ words.tell(&status.rule) }</cite>{ " " } }
                </span>
            </span>
            { children }
        </p>
    }
}
