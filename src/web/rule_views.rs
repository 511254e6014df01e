//! A rule set's card, its two-turn procedure, and the comparison with the others.

use super::diagram;
use super::dom::{Node, el, icon, spoken};
use super::memo::memo;
use crate::chess::Rules;
use crate::coach::{Procedure, text};
use crate::interaction::{Action, Comparison, Table, compare};
use std::rc::Rc;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Html};

pub fn card(rules: Rules) -> Node {
    let card = text::card(rules);
    let mut facts = el("dl", "");
    let date = card.date.unwrap_or(text::UNDATED);
    for (term, fact) in [
        (text::WHERE, card.place),
        (text::WHEN, date),
        (text::OUR_READING, card.reading),
        (text::SOURCES, card.sources),
    ] {
        if !fact.is_empty() {
            facts.add(el("dt", "").text(term));
            facts.add(el("dd", "").text(fact));
        }
    }
    let caution = card.is_reconstruction.then(|| el("span", "tag").text(text::RECONSTRUCTION));
    let summary = el("summary", "").child(el("b", "").text(card.name)).text(" ").maybe(caution);
    el("details", "rules").child(summary).child(el("p", "").text(card.rule)).child(facts)
}

pub fn steps(Procedure { steps, done }: Procedure) -> Node {
    let mut list = el("ol", "steps").set("aria-label", text::STEPS);
    for (index, step) in steps.into_iter().enumerate() {
        list.add(if index < done {
            el("li", "good").child(icon("yes")).child(spoken(text::DONE)).text(step)
        } else if index == done {
            el("li", "next").set("aria-current", "step").child(icon("forward")).child(spoken(text::NEXT)).text(step)
        } else {
            el("li", "gone").child(icon("round")).text(step)
        });
    }
    list
}

pub fn comparison(table: &Table, send: &Callback<Action>) -> Html {
    if !table.compares() {
        return Html::default();
    }
    let (setup, current, flipped, hints) =
        (table.compared_setup(), table.position().rules, table.flipped, table.hints());
    let stamp = format!("{} {} {}", table.record.stamp(), flipped as usize, hints as usize);
    let send = send.clone();
    let build = move || {
        let mut tiles = el("div", "compare").set("role", "group").set("aria-label", text::COMPARE);
        for each in compare(&setup, flipped, hints) {
            tiles.add(tile(&each, each.rules == current, &send));
        }
        tiles
    };
    memo(stamp, Rc::new(build))
}

fn tile(Comparison { rules, scene, line }: &Comparison, is_current: bool, send: &Callback<Action>) -> Node {
    let card = text::card(rules);
    let part = |tag, class, words: &str| el(tag, class).text(words).text(" ");
    el("button", "")
        .set("type", "button")
        .set("data-rules", rules.id)
        .flag("aria-pressed", is_current)
        .flag("aria-disabled", scene.is_none())
        .sends(ListenerKind::onclick, send, Action::Switch(rules))
        .maybe(scene.as_ref().map(diagram::small))
        .child(part("b", "", card.name))
        .child(part("span", "date", card.date.unwrap_or(text::UNDATED)))
        .child(part("span", "", card.gist))
        .child(part("i", "", line))
}
