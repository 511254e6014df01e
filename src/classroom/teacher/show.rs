//! The set on a screen and on paper.

use super::PageProps;
use super::hands::Hands;
use super::pupils_language::{LanguageMenu, pupils_words};
use crate::browser::controls::{Button, emits};
use crate::browser::focus::on_top;
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use crate::browser::page_events::use_window_event;
use crate::browser::shadow::ShadowHost;
use crate::classroom::presenter::Presenter;
use crate::classroom::sheet::{Sheet, SheetKind};
use castling_models::Shared;
use castling_models::classroom::Set;
use castling_models::classroom::authoring::AuthoringAction;
use castling_rules::explain::{Words, message};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
enum Showing {
    Slides,
    /// In the pupils' language.
    Paper(SheetKind, Shared<Set>, Words),
}

/// The set as pupils get it, or else what to show in its place.
#[hook]
pub fn use_ready_set(set: &Shared<Set>) -> Result<Shared<Set>, Html> {
    let (words, ready) = (use_words(), use_memo(set.clone(), |set| set.for_pupils().map(Shared::new)));
    (*ready).clone().map_err(|error| {
        html! { <p class="warning">{ words.tell(&error.message) }{ " " }<a href="#write">{ words.label("back-to-write") }</a></p> }
    })
}

#[component]
pub fn Show(PageProps { page, on_action }: &PageProps) -> Html {
    // What is open, and a count that makes each press a new one.
    let (words, ready, open) = (use_words(), use_ready_set(&page.draft.set), use_state(|| None::<(Showing, usize)>));
    let on_close = use_callback(open.setter(), |(), open| open.set(None));
    let on_results = use_reform(on_action, AuthoringAction::Results);
    // While `#paper` holds a sheet, printing the page prints that alone.
    use_window_event("afterprint", emits(&on_close, ()));
    let set = match ready {
        Ok(set) => set,
        Err(why_not) => return why_not,
    };
    let count = open.as_ref().map_or(0, |(_, count)| count + 1);
    let present = {
        let open = open.setter();
        move |_| open.set(Some((Showing::Slides, count)))
    };
    let print = |kind, label: String| {
        let (set, words, open) = (set.clone(), words.clone(), open.setter());
        let onclick = move |_| {
            let (set, words, open) = (set.clone(), words.clone(), open.clone());
            spawn_local(async move {
                let theirs = pupils_words(&set, &words).await;
                open.set(Some((Showing::Paper(kind, Shared::new(set.translated(&words, &theirs)), theirs), count)));
            });
        };
        html! { <Button {label} {onclick} /> }
    };
    let (slides, questions) = (set.places().len(), set.questions().len());
    let (results, keys) = (page.results.clone(), set.question_keys());
    let hands = Callback::from(move |(index, right_choices): (usize, Vec<bool>)| {
        let question = keys.get(index).cloned().unwrap_or_default();
        html! { <Hands results={results.clone()} {question} {right_choices} on_action={&on_results} /> }
    });
    let opened = match (*open).clone() {
        Some((Showing::Slides, count)) => html! { <Presenter key={count} set={set.clone()} {on_close} {hands} /> },
        Some((Showing::Paper(kind, set, theirs), count)) => html! {
            <div id="paper" key={count}>
                <ContextProvider<Words> context={theirs.clone()}>
                    <ShadowHost kind="sheet" on_shown={Callback::from(|()| page::print())}>
                        <Sheet {set} {kind} />
                    </ShadowHost>
                </ContextProvider<Words>>
            </div>
        },
        None => Html::default(),
    };
    html! {
        <div class="cards">
            <section aria-labelledby="slides-title">
                <h2 id="slides-title">{ words.label("on-a-screen") }</h2>
                <p>{ words.say(&message!("about-slides", count = slides)) }</p>
                <Button class="primary" label={words.label("present")} onclick={present} />
                if page.results.class_list.is_empty() { <a href="#results">{ words.label("list-first") }</a> }
            </section>
            <section aria-labelledby="paper-title">
                <h2 id="paper-title">{ words.label("on-paper") }</h2>
                <p>{ words.label("about-paper") }</p>
                <LanguageMenu page={page.clone()} {on_action} />
                <div class="row">
                    { print(SheetKind::Worksheet, words.label("print-worksheet")) }
                    if questions > 0 { { print(SheetKind::Key, words.label("print-key")) } }
                </div>
            </section>
            { on_top(opened) }
        </div>
    }
}
