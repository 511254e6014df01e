//! The panel's part for touch-move.

use super::dom::{Node, button, el};
use crate::coach::arbiter::Act;
use crate::coach::{sentences, text};
use crate::interaction::{Action, Rulings};
use yew::Callback;

/// The acts that a pointer cannot make.
pub fn controls(rulings: &Rulings, send: &Callback<Action>) -> Node {
    let act = |act, label: &str| button("plain", send, Action::Act(act)).text(label);
    let mut pairs = el("span", "pairs");
    for &(king, rook) in &rulings.pairs {
        pairs.add(act(Act::TouchBoth(king, rook), &text::grab_both(rook)));
    }
    el("div", "hands")
        .set("role", "group")
        .set("aria-label", text::ARBITER)
        .child(button("plain", send, Action::Adjust).flag("aria-pressed", rulings.is_adjusting).text(text::ADJUST))
        .child(act(Act::TwoHands, text::TWO_HANDS).flag("aria-pressed", rulings.two_hands))
        .child(act(Act::Clock, text::CLOCK))
        .child(pairs)
}

pub fn elsewhere(rulings: &Rulings) -> Option<Node> {
    let mut list = el("div", "elsewhere");
    for (code, ruling) in &rulings.elsewhere {
        let words = sentences(&[&ruling.text, ruling.penalty.unwrap_or_default()]);
        list.add(el("p", "").child(el("b", "").text(text::code(*code))).text(": ").text(&words));
    }
    (!rulings.elsewhere.is_empty()).then_some(list)
}
