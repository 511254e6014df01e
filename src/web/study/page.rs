//! The parts that a lesson's pages share with a quiz's.

use crate::coach::course::Misconception;
use crate::coach::text;
use crate::interaction::study::{Desk, StudyAction};
use crate::web::dom::{Node, button, el};
use crate::web::table_view::alerts;
use yew::Callback;

pub type Send = Callback<StudyAction>;

/// The title, the place in the whole as words and as a bar, and room for one button.
/// Screen readers hear the place from the page's opening instead.
pub fn header(desk: &Desk, title: &str, place: &str, (done, total): (usize, usize), control: Option<Node>) -> Node {
    let words = el("p", "")
        .child(el("b", "").text(title))
        .text(" ")
        .child(el("span", "").set("aria-hidden", "true").text(place));
    let bar = el("progress", "").number("value", done).number("max", total.max(1)).set("aria-hidden", "true");
    let alerts = alerts(desk.errors.iter().map(|error| error.message.as_str()));
    el("div", "brief").child(alerts).child(el("div", "banner").child(words).maybe(control).child(bar))
}

/// Takes the focus when the pupil turns to this page, so that a screen reader starts there.
pub fn opening(desk: &Desk, class: &'static str) -> Node {
    el("div", class).set("tabindex", "-1").number("data-turn", desk.turns)
}

pub fn primary(send: &Send, action: StudyAction, label: &str) -> Node {
    button("primary", send, action).text(label)
}

pub fn plain(send: &Send, action: StudyAction, label: &str) -> Node {
    button("plain", send, action).text(label)
}

/// Clearing cannot be undone, so it takes two presses. The first button stays, and with it the focus.
pub fn clearing(desk: &Desk, send: &Send, label: &str) -> Node {
    let asks = desk.asks_to_clear;
    let toggle = plain(send, StudyAction::AskToClear(!asks), if asks { text::KEEP } else { label });
    let question = el("span", "").set("aria-live", "polite").text(if asks { text::REALLY_CLEAR } else { "" });
    el("div", "clearing")
        .child(question)
        .child(toggle)
        .maybe(asks.then(|| plain(send, StudyAction::Clear, text::YES_CLEAR)))
}

pub fn unsaved(desk: &Desk) -> Option<Node> {
    desk.is_unsaved.then(|| el("p", "small").text(text::NOT_SAVED))
}

/// A list under its heading, unless it is empty.
pub fn ideas(title: &'static str, ideas: &[Misconception], item: impl Fn(Misconception) -> Node) -> Option<Node> {
    let mut list = el("ul", "truths").set("aria-label", title);
    ideas.iter().for_each(|one| list.add(item(*one)));
    (!ideas.is_empty()).then(|| el("div", "").child(el("p", "part").text(title)).child(list))
}

/// A page with no board.
pub fn sheet(header: Node, body: Node) -> Node {
    el("div", "layout study leaf").key("leaf").child(header).child(body.set("part", "panel"))
}
