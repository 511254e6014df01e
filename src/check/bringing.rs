//! The box that takes anything, and what it says of what it could not take.

use super::PageProps;
use crate::browser::controls::{Button, emits};
use crate::browser::files::{self, File};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page_events::use_window_event;
use crate::browser::{page, screenshot};
use crate::fetcher::Fetcher;
use castling_models::check::{Brought, CheckAction, WayOut};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn Bringing(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, on_fetch) = (use_words(), use_reform(on_action, CheckAction::Fetch));
    use_window_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    use_window_event("drop", takes_what_is_carried(on_action));
    use_window_event("paste", takes_what_is_carried(on_action));
    let oninput = on_action
        .reform(|event: InputEvent| CheckAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let show = emits(on_action, CheckAction::Read(page.text.clone()));
    let onkeydown = {
        let show = show.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
                event.prevent_default();
                show.emit(());
            }
        }
    };
    let starts = |task: fn(Callback<CheckAction>)| {
        let on_action = on_action.clone();
        Callback::from(move |_: MouseEvent| task(on_action.clone()))
    };
    let paste = starts(|on_action| spawn_local(take_clipboard(on_action)));
    let choose = starts(|on_action| spawn_local(async move { take_file(files::choose().await, on_action).await }));
    html! {
        <>
            <div id="bring">
                <textarea
                    id="text"
                    dir="auto"
                    rows="2"
                    spellcheck="false"
                    autocapitalize="off"
                    enterkeyhint="go"
                    aria-label={words.label("check-paste")}
                    placeholder={words.label("check-paste")}
                    value={page.text.clone()}
                    {oninput}
                    {onkeydown}
                />
                if page.is_text_unread {
                    <Button class="primary" label={words.label("check-show")} onclick={show.reform(|_| ())} />
                } else {
                    <Button class={if page.text.is_empty() { "primary" } else { "plain" }} label={words.label("check-from-clipboard")} onclick={paste} />
                }
            </div>
            <div class="ways">
                <Button label={words.label("check-open")} onclick={choose} />
                <Button label={words.label("check-wooden")} onclick={emits(on_action, CheckAction::StartInterview)} />
            </div>
            <p class="busy" role="status">if page.awaited_file.is_some() { { words.label("check-reading") } }</p>
            if let Some(fetching) = page.sites.offered.clone() { <Fetcher {fetching} on_action={on_fetch} /> }
            if let Some(trouble) = &page.trouble {
                <div id="trouble" class="alert" data-spot="note">
                    <p role="alert">{ words.tell(&trouble.told) }</p>
                    if let Some(way_out) = &trouble.way_out {
                        <Button
                            label={match way_out {
                                WayOut::UpToTheSlip(_) => words.label("check-up-to"),
                                WayOut::OtherGames(_) => words.label("check-other-games"),
                                WayOut::OwnStart(_) => words.label("check-own-start"),
                            }}
                            onclick={emits(on_action, CheckAction::TakeWayOut)}
                        />
                    }
                </div>
            }
        </>
    }
}

/// A paste or a drop anywhere on the page is meant for the box, unless it mends what stands in a field.
fn takes_what_is_carried(on_action: &Callback<CheckAction>) -> Callback<Event> {
    let on_action = on_action.clone();
    Callback::from(move |event: Event| {
        let target = event.target_unchecked_into::<Element>();
        let is_whole = |field: &HtmlTextAreaElement| {
            let selected = (field.selection_start().ok().flatten(), field.selection_end().ok().flatten());
            selected == (Some(0), u32::try_from(field.value().encode_utf16().count()).ok())
        };
        let is_mending = target.tag_name() == "INPUT" || target.dyn_ref().is_some_and(|field| !is_whole(field));
        match files::dropped_text(&event) {
            Some(_) if is_mending && event.type_() == "paste" => {}
            text => match files::dropped(&event) {
                Some(file) => spawn_local(take_file(file, on_action.clone())),
                None => {
                    event.prevent_default();
                    text.into_iter().for_each(|text| on_action.emit(CheckAction::Read(text)));
                }
            },
        }
    })
}

async fn take_clipboard(on_action: Callback<CheckAction>) {
    let content = files::read_clipboard().await;
    match content.as_string() {
        Some(text) => on_action.emit(CheckAction::Read(text)),
        None if content.is_object() => take_file(content.unchecked_into(), on_action).await,
        None => on_action.emit(CheckAction::MissClipboard),
    }
}

async fn take_file(file: File, on_action: Callback<CheckAction>) {
    let number = page::random_seed();
    on_action.emit(CheckAction::Await(number));
    let brought = match file.media_type().starts_with("image/") {
        true => screenshot::read(&file).await,
        false => files::read(&file).await.map(Brought::Text),
    };
    on_action.emit(CheckAction::Arrive(number, brought));
}
