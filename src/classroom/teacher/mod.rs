//! The teacher's page: Write, Show, Give and Results, for the set that is open.

mod backup;
mod board_fields;
mod games;
mod give;
mod hands;
mod item_form;
mod item_list;
mod large_code;
mod names;
mod paper_marks;
mod plans;
mod pupils_language;
mod results;
mod scanner;
mod set_bar;
mod show;
mod step_fields;
mod tables;
mod thumbnail;
mod write;

use super::controls::Notice;
use crate::browser::controls::{aria, emits_if};
use crate::browser::files::{self, File};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page_events::use_window_event;
use crate::browser::{device, page};
use castling_models::Shared;
use castling_models::classroom::authoring::{Authoring, AuthoringAction, OpenedFile, SetsAction};
use castling_models::classroom::hand_in;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub page: Shared<Authoring>,
    pub on_action: Callback<AuthoringAction>,
}

#[component]
pub fn TeacherPage(PageProps { page, on_action }: &PageProps) -> Html {
    use_window_event(
        "beforeunload",
        Callback::from(|event: Event| {
            let storage = device::stores().lasting;
            if storage.keys().iter().any(|key| storage.is_unsaved(key)) {
                event.prevent_default();
            }
        }),
    );
    use_window_event("dragover", Callback::from(|event| _ = files::dropped(&event)));
    use_window_event("drop", {
        let on_action = on_action.clone();
        Callback::from(move |event| {
            if let Some(file) = files::dropped(&event) {
                spawn_local(open_file(file, true, on_action.clone()));
            }
        })
    });
    use_window_event(
        "storage",
        emits_if(on_action, |event: Event| {
            let key = event.unchecked_into::<StorageEvent>().key()?;
            key.starts_with(&device::full_key("teacher-")).then_some(AuthoringAction::Sets(SetsAction::Reload))
        }),
    );
    html! { <Tabs page={page.clone()} {on_action} /> }
}

/// The fragment names the tab, so that Back and a reload work.
#[component]
fn Tabs(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, redraw) = (use_words(), use_force_update());
    use_window_event("hashchange", Callback::from(move |_| redraw.force_update()));
    let tabs = [
        ("write", words.label("tab-write")),
        ("show", words.label("tab-show")),
        ("give", words.label("tab-give")),
        ("results", words.label("tab-results")),
    ];
    let receive = use_reform(on_action, |text| AuthoringAction::Sets(SetsAction::Receive(text)));
    let hand_ins = page::fragment().strip_prefix(hand_in::IN_FRAGMENT).map(String::from);
    let fragment = if hand_ins.is_some() { "results".into() } else { page::fragment() };
    use_effect_with((hand_ins, receive.clone()), |(hand_ins, receive)| {
        if let Some(hand_ins) = hand_ins {
            // The names do not stay in the address.
            page::record_fragment("results", false);
            receive.emit(hand_ins.clone());
        }
    });
    let backup = html! { <backup::Backup page={page.clone()} {on_action} /> };
    let shown = tabs.iter().map(|(name, _)| *name).find(|name| *name == fragment).unwrap_or("write");
    let (page, on_action, shelf) = (page.clone(), on_action.clone(), page.library.current);
    use_effect_with((shelf, page.draft.set.id), |_| page::scroll_to_top());
    let alert = page.draft.alert.clone();
    let unsaved = use_memo(page.library.warning(), |warning| warning.clone().map(|it| Shared::new(it.into())));
    html! {
        <>
            <set_bar::SetBar page={page.clone()} on_action={&on_action} />
            <nav class="tabs" aria-label={words.label("steps-of-work")}>
                for (name, label) in tabs { <a href={format!("#{name}")} aria-current={aria(name == shown)}>{ label }</a> }
            </nav>
            <Notice id="unsaved" alert={(*unsaved).clone()} />
            <Notice id="set-alerts" {alert} />
            if shown == "results" { <scanner::Scanner on_text={receive} /> }
            <div id="tab">
                { match shown {
                    "show" => html! { <show::Show key={shelf} {page} {on_action} /> },
                    "give" => html! { <give::Give key={shelf} {page} {on_action} /> },
                    "results" => html! { <results::Results key={shelf} {page} {on_action} /> },
                    _ => html! { <write::Write key={shelf} {page} {on_action} /> },
                } }
            </div>
            { backup }
        </>
    }
}

/// A listener that asks for a file.
fn chooses_file(is_for_step: bool, on_action: &Callback<AuthoringAction>) -> Callback<MouseEvent> {
    let on_action = on_action.clone();
    Callback::from(move |_| {
        let on_action = on_action.clone();
        spawn_local(async move { open_file(files::choose().await, is_for_step, on_action).await });
    })
}

async fn open_file(file: File, is_for_step: bool, on_action: Callback<AuthoringAction>) {
    let text = files::read(&file).await;
    on_action.emit(AuthoringAction::Sets(SetsAction::OpenFile(OpenedFile { name: file.name(), text, is_for_step })));
    page::set_fragment("write");
}
