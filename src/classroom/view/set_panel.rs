//! The set: its title, its items, and what can be done with it.

use super::controls::Notice;
use super::handing_out::HandingOut;
use crate::board::Scene;
use crate::board::view::SmallDiagram;
use crate::browser::Shared;
use crate::browser::controls::{Button, aria, emits, spoken, typed};
use crate::browser::focus::use_focus;
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use crate::browser::shadow::ShadowHost;
use crate::classroom::Item;
use crate::classroom::authoring::{DraftAction, SetDraft};
use crate::explain::{Message, message, report};
use crate::notation::Source;
use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: Shared<SetDraft>,
    pub on_action: Callback<DraftAction>,
    pub on_edit: Callback<usize>,
    /// Asks for a set's file.
    pub on_open: Callback<()>,
}

#[component]
pub fn SetPanel(Props { draft, on_action, on_edit, on_open }: &Props) -> Html {
    let (words, list, count) = (use_words(), use_node_ref(), draft.set.items.len());
    let focus = use_focus();
    let on_change = use_callback((on_action.clone(), focus), |action, (on_action, focus)| {
        focus.emit(focus_after(&action));
        on_action.emit(action);
    });
    let listed = use_mut_ref(|| 0);
    use_effect_with((count, list.clone()), move |(count, list)| {
        if (1..*count).contains(&listed.replace(*count)) {
            list.cast::<Element>().into_iter().for_each(|list| list.set_scroll_top(list.scroll_height()));
        }
    });
    let on_outcome = use_reform(on_action, DraftAction::Report);
    html! {
        <section id="set" aria-labelledby="set-title">
            <h2 id="set-title">
                { words.label("your-set") + " " }
                if count > 1 { <small>{ words.say(&message!("item-count", count)) }</small> }
            </h2>
            <label>
                { words.label("set-title") }
                <input
                    id="title"
                    maxlength="80"
                    dir="auto"
                    autocomplete="off"
                    placeholder={words.label("untitled-set")}
                    value={draft.set.title.clone()}
                    oninput={on_action.reform(|event: InputEvent| DraftAction::Rename(typed(event)))}
                />
            </label>
            <ol id="items" ref={list}>
                for (index, item) in draft.set.items.iter().enumerate() {
                    <Row
                        key={index}
                        {index}
                        item={item.clone()}
                        is_last={index + 1 == count}
                        on_change={&on_change}
                        {on_edit}
                    />
                }
            </ol>
            if count == 0 { <p class="help">{ words.label("set-empty-help") }</p> }
            <p class="said">
                <span role="status">{ words.tell(&draft.said.clone().into()) }</span>{ " " }
                if draft.can_undo() {
                    <button type="button" id="undo" onclick={emits(&on_change, DraftAction::Undo)}>
                        { words.label("undo") }
                    </button>
                }
            </p>
            <Notice id="set-alerts" alert={draft.alert.clone()} />
            <HandingOut set={draft.set.clone()} {on_outcome}>
                <Button label={words.label("open-set")} onclick={emits(on_open, ())} />
                <Button label={words.label("new-set")} onclick={emits(on_action, DraftAction::New)} />
            </HandingOut>
        </section>
    }
}

/// The button that was pressed may have moved or gone, so the focus is handed on.
fn focus_after(action: &DraftAction) -> Vec<String> {
    let in_row = |index: usize, class| format!("#items li:nth-child({}) .{class}", index + 1);
    let own = match *action {
        DraftAction::Move { from, to } => Some(in_row(to, if to < from { "up" } else { "down" })),
        DraftAction::Remove(index) => Some(in_row(index, "opener")),
        _ => None,
    };
    own.into_iter().chain(["#undo".into(), "#title".into()]).collect()
}

#[derive(Properties, PartialEq)]
struct RowProps {
    index: usize,
    item: Item,
    is_last: bool,
    on_change: Callback<DraftAction>,
    on_edit: Callback<usize>,
}

#[component]
fn Row(&RowProps { index, ref item, is_last, ref on_change, ref on_edit }: &RowProps) -> Html {
    let (words, number) = (use_words(), index + 1);
    let button = |class: &'static str, sign: &'static str, label: Message, action: Option<DraftAction>| {
        html! {
            <button
                type="button"
                {class}
                aria-label={words.say(&label)}
                aria-disabled={aria(action.is_none())}
                onclick={action.map(|action| emits(on_change, action))}
            >
                { sign }
            </button>
        }
    };
    let move_to = |to| DraftAction::Move { from: index, to };
    html! {
        <li>
            <button type="button" class="opener" title={words.label("edit")} onclick={emits(on_edit, index)}>
                if let Item::Position { source, .. } = item { <Thumbnail source={source.clone()} /> }
                { spoken(words.label("edit") + " ") }
                <b>{ words.say(&message!("item-heading", number, kind = item.kind())) + " " }</b>
                <span dir="auto">{ words.say(&item.summary()) }</span>
            </button>
            { button("up", "↑", message!("move-item-up", number), index.checked_sub(1).map(move_to)) }
            { button("down", "↓", message!("move-item-down", number), (!is_last).then(|| move_to(index + 1))) }
            { button("remove", "×", message!("remove-item", number), Some(DraftAction::Remove(index))) }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct ThumbnailProps {
    source: Source,
}

/// A set may have 200 diagrams, so each is drawn only when it comes into sight.
#[component]
fn Thumbnail(ThumbnailProps { source }: &ThumbnailProps) -> Html {
    let (frame, is_seen) = (use_node_ref(), use_state(|| false));
    use_effect_with((frame.clone(), is_seen.setter()), |(frame, is_seen)| {
        let (frame, is_seen) = (frame.cast(), is_seen.clone());
        spawn_local(async move {
            page::when_in_sight(frame).await;
            is_seen.set(true);
        });
    });
    let reading = is_seen.then(|| report::whole_game(source, 0).ok()).flatten();
    html! {
        <span class="thumbnail" inert=true ref={frame}>
            if let Some(reading) = reading {
                <ShadowHost kind="thumbnail">
                    <SmallDiagram scene={Shared::new(Scene::still(&reading.game.end().board, false))} />
                </ShadowHost>
            }
        </span>
    }
}
