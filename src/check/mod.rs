//! check.html: one box, and the answer.

mod bringing;
mod drawers;
mod interview;
mod lone;
mod story;

use crate::board::BoardView;
use crate::browser::controls::emits;
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use crate::browser::page_events::use_window_event;
use crate::browser::shadow::ShadowHost;
use castling_models::Shared;
use castling_models::check::{CheckAction, CheckPage, Stage};
use castling_rules::chess::Color;
use castling_rules::explain::{Words, message};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub page: Shared<CheckPage>,
    pub on_action: Callback<CheckAction>,
}

#[component]
pub fn CheckView(PageProps { page, on_action }: &PageProps) -> Html {
    use_address(page, on_action);
    html! {
        <>
            <div class="controls">
                <bringing::Bringing page={page.clone()} {on_action} />
                <drawers::Drawers page={page.clone()} {on_action} />
            </div>
            <ShadowHost kind="check" id="board" on_shown={emits(on_action, CheckAction::Appear)}>
                <Answer page={page.clone()} {on_action} />
            </ShadowHost>
        </>
    }
}

/// The address follows the page, and the page follows Back and Forward.
#[hook]
fn use_address(page: &CheckPage, on_action: &Callback<CheckAction>) {
    use_window_event("hashchange", on_action.reform(|_| CheckAction::Open(page::fragment())));
    let recorded = use_mut_ref(|| page.entry);
    // By the time of the effect, a second Back may have changed the address again.
    let fragment = page::fragment();
    use_effect_with((page.link(), page.entry), move |(link, entry)| {
        let Some(link) = link else { return };
        let is_new = recorded.replace(*entry) != *entry;
        if *link != fragment {
            page::record_fragment(link, is_new);
        }
    });
}

#[component]
fn Answer(PageProps { page, on_action }: &PageProps) -> Html {
    let words = use_words();
    let (on_board, on_interview) =
        (use_reform(on_action, CheckAction::Board), use_reform(on_action, CheckAction::Interview));
    let story = page.story();
    html! {
        <>
            if !page.taken.is_empty() { <p class="taken">{ words.tell(&page.taken) }</p> }
            if let Stage::Lone(lone) = &page.stage {
                <lone::LoneView lone={lone.clone()} {on_action} />
            } else if let Stage::Interview(interview) = &page.stage {
                <interview::InterviewView interview={interview.clone()} on_action={on_interview} />
            } else {
                <div class="answer" data-spot="brief" tabindex="-1">
                    if let Some(story) = &story {
                        { story::told(&words, story) }
                    } else if page.shows_sample() {
                        <p class="how">{ words.label("check-sample") }</p>
                    } else if page.asks_for_side() {
                        { side_question(&words, &page.players(), &on_action.reform(CheckAction::Side)) }
                    }
                </div>
                <BoardView
                    widget={page.board.clone()}
                    on_action={on_board}
                    under_board={story.map(|story| story::strip(&words, &story, page, on_action)).unwrap_or_default()}
                />
            }
        </>
    }
}

/// `players` are the names that the game gives White and Black, if any.
fn side_question(words: &Words, players: &[Option<String>; 2], on_side: &Callback<Color>) -> Html {
    let choice = |(side, player): (Color, &Option<String>)| {
        html! {
            <button type="button" class={classes!("choice", side.to_string())} onclick={emits(on_side, side)}>
                { words.say(&message!("colour-choice", side)) }
                if let Some(player) = player { { " " }<small dir="auto">{ player }</small> }
            </button>
        }
    };
    html! {
        <>
            <p>{ words.label("which-colour") }</p>
            <div class="choices">{ for [Color::White, Color::Black].into_iter().zip(players).map(choice) }</div>
        </>
    }
}
