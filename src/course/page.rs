//! The parts that a lesson's pages share with a quiz's.

use super::InSet;
use super::sounds::Chimes;
use crate::browser::controls::{Button, alerts, emits};
use crate::browser::hooks::use_words;
use castling_models::course::{Session, StudyAction};
use castling_rules::explain::Words;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct BannerProps {
    pub session: Session,
    pub title: AttrValue,
    /// "Step 2 of 5". Screen readers hear it from the page's opening instead.
    #[prop_or_default]
    pub place: AttrValue,
    #[prop_or_default]
    pub done: usize,
    #[prop_or_default]
    pub total: usize,
    /// In place of the bar that shows `done` of `total`.
    #[prop_or_default]
    pub gauge: Option<Html>,
    /// One button.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Banner(BannerProps { session, title, place, done, total, gauge, children }: &BannerProps) -> Html {
    let words = use_words();
    html! {
        <>
            { alerts(&words, session.errors.iter()) }
            <div class="banner">
                <p><b>{ title }</b>{ " " }<span aria-hidden="true">{ place }</span></p>
                <div class="controls"><Chimes session={session.clone()} />{ children.clone() }</div>
                if let Some(gauge) = gauge {
                    { gauge.clone() }
                } else {
                    <progress value={done.to_string()} max={total.max(&1).to_string()} aria-hidden="true" />
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct OpeningProps {
    pub class: AttrValue,
    pub children: Html,
}

/// Takes the focus when the pupil turns to this page, so that a screen reader starts there.
#[component]
pub fn Opening(OpeningProps { class, children }: &OpeningProps) -> Html {
    html! { <div {class} tabindex="-1" data-spot="opening">{ children.clone() }</div> }
}

#[derive(Properties, PartialEq)]
pub struct TextPageProps {
    pub banner: Html,
    #[prop_or_default]
    pub class: Option<&'static str>,
    #[prop_or_default]
    pub children: Html,
}

/// A page with no board.
#[component]
pub fn TextPage(TextPageProps { banner, class, children }: &TextPageProps) -> Html {
    html! {
        <div class={classes!("layout", "study", "boardless", *class)}>
            <div class="brief" data-spot="brief">{ banner.clone() }</div>
            <div class="sheet" part="panel">{ children.clone() }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ClearingProps {
    pub label: AttrValue,
    pub asks: bool,
    pub on_action: Callback<StudyAction>,
    /// What the second press sends.
    #[prop_or(StudyAction::Clear)]
    pub action: StudyAction,
}

/// Clearing cannot be undone, so it takes two presses. The first button stays, and with it the focus.
/// A set starts again only as a whole, since its first tries count.
#[component]
pub fn Clearing(&ClearingProps { ref label, asks, ref on_action, ref action }: &ClearingProps) -> Html {
    let (words, in_set) = (use_words(), use_context::<InSet>());
    if in_set.is_some() {
        return Html::default();
    }
    html! {
        <div class="clearing">
            <span aria-live="polite">if asks { { words.label("really-clear") } }</span>
            <Button
                label={if asks { words.label("keep-progress").into() } else { label.clone() }}
                onclick={emits(on_action, StudyAction::AskToClear(!asks))}
            />
            if asks { <Button label={words.label("yes-clear")} onclick={emits(on_action, action.clone())} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct IdeasProps {
    pub title: AttrValue,
    pub items: Vec<Html>,
}

/// A list under its heading, unless it is empty.
#[component]
pub fn Ideas(IdeasProps { title, items }: &IdeasProps) -> Html {
    html! {
        if !items.is_empty() {
            <div>
                <p class="part">{ title }</p><ul class="truths" aria-label={title}>{ for items.iter().cloned() }</ul>
            </div>
        }
    }
}

pub fn unsaved(words: &Words, session: &Session) -> Html {
    html! { if session.is_unsaved { <p class="small">{ words.label("not-saved") }</p> } }
}
