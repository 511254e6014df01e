//! The items in their order. The one that is being written opens in its place.

use super::PageProps;
use super::item_form::Form;
use super::thumbnail::Thumbnail;
use crate::browser::controls::{aria, emits};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::page;
use castling_models::Shared;
use castling_models::classroom::authoring::{AuthoringAction, ListAction};
use castling_models::classroom::{Item, Place, Set};
use castling_rules::explain::{Message, message};
use yew::prelude::*;

#[component]
pub fn ItemList(PageProps { page, on_action }: &PageProps) -> Html {
    let (words, items) = (use_words(), &page.draft.set.items);
    let on_change = use_reform(on_action, AuthoringAction::List);
    let open = page.form.as_ref().map(|form| form.index);
    let row = |(index, item): (usize, &Item)| {
        let form = html! { if open == Some(index) { <Form page={page.clone()} {on_action} /> } };
        let (item, is_last, is_open) = (item.clone(), index + 1 == items.len(), open == Some(index));
        html! { <Row key={index} {index} {item} {is_last} {is_open} on_change={&on_change}>{ form }</Row> }
    };
    html! {
        if items.is_empty() {
            <p>{ words.label("set-empty-help") }</p>
        } else {
            <ol id="items">{ for items.iter().enumerate().map(row) }</ol>
        }
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    index: usize,
    item: Item,
    is_last: bool,
    is_open: bool,
    on_change: Callback<ListAction>,
    children: Html,
}

#[component]
fn Row(&RowProps { index, ref item, is_last, is_open, ref on_change, ref children }: &RowProps) -> Html {
    let (words, number, opener) = (use_words(), index + 1, use_node_ref());
    use_effect_with((is_open, opener.clone()), |(is_open, opener)| page::start_at(opener.cast().filter(|_| *is_open)));
    let alone = use_memo(item.clone(), |item| (Shared::new(Set::of(item.clone())), item.fault().is_some()));
    let (set, is_at_fault) = (alone.0.clone(), alone.1);
    let button = |class: &'static str, sign: &'static str, label: Message, action: Option<ListAction>| {
        html! {
            <button
                type="button"
                {class}
                data-spot={format!("{class}-{index}")}
                aria-label={words.say(&label)}
                aria-disabled={aria(action.is_none())}
                onclick={action.map(|action| emits(on_change, action))}
            >
                { sign }
            </button>
        }
    };
    let move_to = |to| ListAction::Move { from: index, to };
    html! {
        <li>
            <div class="item">
                <button type="button" class="opener" data-spot={format!("item-{index}")} aria-expanded={aria(is_open)} ref={opener} onclick={emits(on_change, ListAction::Toggle(index))}>
                    if item.as_step().is_some_and(|step| step.board.is_some()) { <Thumbnail {set} place={Place { item: 0, card: 0 }} /> }
                    <b>
                        { words.say(&message!("item-heading", number, kind = item.kind())) + " " }
                        if is_at_fault { <span class="unready">{ words.label("not-ready") }</span>{ " " } }
                    </b>
                    <span dir="auto">{ words.say(&item.summary()) }</span>
                </button>
                { button("up", "↑", message!("move-item-up", number), index.checked_sub(1).map(move_to)) }
                { button("down", "↓", message!("move-item-down", number), (!is_last).then(|| move_to(index + 1))) }
                { button("remove", "×", message!("remove-item", number), Some(ListAction::Remove(index))) }
            </div>
            { children.clone() }
        </li>
    }
}
