//! The set's items, and the ways to add more.

use super::item_list::ItemList;
use super::plans::Plans;
use super::{PageProps, chooses_file};
use crate::browser::controls::{Button, emits};
use crate::browser::hooks::{use_reform, use_words};
use crate::classroom::controls::TextBox;
use crate::fetcher::Fetcher;
use castling_models::classroom::authoring::{AuthoringAction, ListAction, NewItem, SetsAction};
use yew::prelude::*;

#[component]
pub fn Write(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, draft) = (use_words(), &page.draft);
    let add = |kind, label: String| {
        let action = AuthoringAction::List(ListAction::Add(kind));
        html! { <Button {label} onclick={emits(on_action, action)} /> }
    };
    let undo = emits(on_action, AuthoringAction::List(ListAction::Undo));
    html! {
        <>
            <ItemList page={page.clone()} {on_action} />
            <section id="add" aria-labelledby="add-title">
                <h2 id="add-title">{ words.label("add-item") }</h2>
                <div class="row">
                    { add(NewItem::Text, words.label("new-text")) }
                    { add(NewItem::Board, words.label("new-board")) }
                    { add(NewItem::Question, words.label("new-question")) }
                    { add(NewItem::FindTheMove, words.label("task-play")) }
                    { add(NewItem::MultipleChoice, words.label("task-fact")) }
                    { add(NewItem::Lesson, words.label("new-lesson")) }
                    { add(NewItem::Quiz, words.label("kind-quiz")) }
                </div>
                <Import page={page.clone()} {on_action} />
            </section>
            <Plans page={page.clone()} {on_action} />
            <p class={classes!("said", draft.news().is_none().then_some("idle"))}>
                <span role="status">{ words.tell(&draft.news().cloned().into()) }</span>{ " " }
                if draft.can_undo() { <button type="button" id="undo" data-spot="undo" onclick={undo}>{ words.label("undo") }</button> }
            </p>
        </>
    }
}

#[component]
fn Import(PageProps { page, on_action }: &PageProps) -> Html {
    let on_fetch = use_reform(on_action, |action| AuthoringAction::Sets(SetsAction::Fetch(action)));
    let (words, text) = (use_words(), use_state(String::new));
    let on_text = use_callback(text.setter(), |typed, text| text.set(typed));
    html! {
        <details id="import">
            <summary>{ words.label("import-study") }</summary>
            <div class="fields">
                <p class="help">{ words.label("import-help") }</p>
                <TextBox id="study" label={words.label("paste-study")} value={(*text).clone()} is_notation=true {on_text} />
                <div class="row">
                    <Button label={words.label("import")} onclick={emits(on_action, AuthoringAction::Sets(SetsAction::Import((*text).clone())))} />
                    <Button label={words.label("open-game")} onclick={chooses_file(false, on_action)} />
                </div>
                if let Some(fetching) = page.sites.offered.clone() { <Fetcher {fetching} on_action={on_fetch} /> }
            </div>
        </details>
    }
}
