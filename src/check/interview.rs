//! The questions about a wooden board.

use super::side_question;
use crate::board::{Badge, SmallDiagram};
use crate::browser::controls::{Button, emits};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::Title;
use castling_models::check::interview::{Interview, InterviewAction, Page, QUESTIONS};
use castling_rules::chess::Wing;
use castling_rules::explain::message;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub interview: Interview,
    pub on_action: Callback<InterviewAction>,
}

#[component]
pub fn InterviewView(Props { interview, on_action }: &Props) -> Html {
    let words = use_words();
    let wing = |wing: Wing| {
        html! {
            <button type="button" class="choice" onclick={emits(on_action, InterviewAction::Wing(wing))}>
                if let Some(scene) = interview.picture_of(wing) { <SmallDiagram scene={Shared::new(scene)} /> }
                { words.say(&Title::of_wing(wing)) }
            </button>
        }
    };
    let reply = |reply, label: String| html! { <Button class="choice" {label} onclick={emits(on_action, InterviewAction::Reply(reply))} /> };
    html! {
        <div class="interview" data-spot="board">
            <div class="answer" data-spot="brief" tabindex="-1">
                if let Some(Page { told, scene, outlook }) = interview.page() {
                    if outlook.is_none() {
                        <p class="how">{ words.say(&message!("interview-step", number = interview.replies.len() + 1, total = QUESTIONS)) }</p>
                    }
                    <p class={classes!(outlook.map_or("question", |_| "story"), outlook.map(Badge::class_of))}>{ words.tell(&told) }</p>
                    <SmallDiagram scene={Shared::new(scene)} description={words.label("interview-example")} />
                    if outlook.is_none() {
                        <div class="choices">{ reply(true, words.label("reply-yes")) }{ reply(false, words.label("reply-no")) }</div>
                    }
                } else if interview.side.is_some() {
                    <p>{ words.label("interview-wing") }</p>
                    <div class="choices">{ wing(Wing::Kingside) }{ wing(Wing::Queenside) }</div>
                } else {
                    <p class="how">{ words.say(&message!("interview-lead", total = QUESTIONS)) }</p>
                    { side_question(&words, &[None, None], &on_action.reform(InterviewAction::Side)) }
                }
            </div>
            <div class="lead-in">
                if interview.side.is_some() { <Button label={words.label("interview-back")} onclick={emits(on_action, InterviewAction::Back)} /> }
                if let Some(wing) = interview.wing.filter(|_| interview.page().is_some_and(|it| it.outlook.is_some())) {
                    <Button
                        label={words.label("interview-other-rook")}
                        onclick={emits(on_action, InterviewAction::Wing(wing.fold(Wing::Queenside, Wing::Kingside)))}
                    />
                }
            </div>
        </div>
    }
}
