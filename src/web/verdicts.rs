//! The panel's verdicts and checklists.

use super::dom::{Node, button, el, icon, spoken};
use crate::chess::Special;
use crate::coach::{Check, Outlook, text};
use crate::interaction::{Action, Entry, Offer, Panel};
use yew::Callback;
use yew::virtual_dom::ListenerKind::{onfocusin, onfocusout, onpointerenter, onpointerleave};

pub fn look(outlook: Outlook) -> (&'static str, &'static str) {
    match outlook {
        Outlook::Allowed => ("good", "yes"),
        Outlook::NotNow => ("bad", "wait"),
        Outlook::Never => ("gone", "never"),
    }
}

/// The class, the symbol, and the word that stands for it.
pub fn check_look(check: Check) -> (&'static str, &'static str, &'static str) {
    match check {
        Check::Met => ("good", "tick", text::MET),
        Check::Broken => ("bad", "cross", text::BROKEN),
        Check::Aside => ("aside", "info", text::ASIDE),
    }
}

pub fn view(panel: &Panel, send: &Callback<Action>) -> Node {
    let mut list = el("div", "verdicts");
    if panel.is_crowded() {
        let open = panel.offers.iter().find(|offer| offer.entry(panel.open).is_some());
        let best = panel
            .offers
            .iter()
            .filter_map(|offer| Some((offer.title.as_str(), offer.entry(panel.open).or(offer.best())?)));
        // From the queen's wing to the king's, as White sees the board.
        list.add(chips(best.rev().collect::<Vec<_>>(), panel.open, send));
        return list.maybe(open.map(|offer| card(panel, offer, send)));
    }
    for offer in &panel.offers {
        list.add(card(panel, offer, send));
    }
    list
}

/// Pointing at a node, or focusing it, lights its marks on the board.
fn lights(node: Node, special: Special, line: Option<usize>, send: &Callback<Action>) -> Node {
    let (on, off) = (Action::Point(Some((special, line))), Action::Point(None));
    let node = node.sends(onpointerenter, send, on.clone()).sends(onfocusin, send, on);
    node.sends(onpointerleave, send, off.clone()).sends(onfocusout, send, off)
}

fn chips(entries: Vec<(&str, &Entry)>, open: Option<Special>, send: &Callback<Action>) -> Node {
    let mut row = el("div", "chips");
    for (label, entry) in entries {
        let (class, symbol) = look(entry.outlook);
        let chip = button(class, send, Action::Select(entry.special)).flag("aria-pressed", Some(entry.special) == open);
        let chip = chip.child(icon(symbol)).text(label).child(spoken(&format!(": {}", text::outlook(entry.outlook))));
        row.add(lights(chip, entry.special, None, send));
    }
    row
}

fn card(panel: &Panel, offer: &Offer, send: &Callback<Action>) -> Node {
    let Some(entry) = offer.entry(panel.open).or(offer.best()) else { return el("div", "") };
    let is_open = Some(entry.special) == panel.open;
    let (class, symbol) = look(entry.outlook);
    let is_named = offer.title.len() > 3;
    let title = el("span", "title").maybe(is_named.then(|| el("b", "").text(&offer.title))).text(" ");
    let title = title.child(el(if is_named { "bdi" } else { "b" }, "").text(&entry.notation));
    // After a refusal the status, just above, has the same sentence.
    let verdict =
        if Some(entry.special) == panel.refused { text::outlook(entry.outlook) } else { &entry.headline.text };
    let head = button("head", send, Action::Select(entry.special)).flag("aria-expanded", is_open);
    let head = head.child(icon(symbol)).child(title).text(" ").child(el("span", "verdict").text(verdict));

    let forms = (offer.entries.len() > 1).then(|| {
        chips(offer.entries.iter().map(|form| (form.notation.as_str(), form)).collect::<Vec<_>>(), panel.open, send)
    });
    let mut checklist = el("ul", "checklist");
    for (index, (check, line)) in entry.checklist.iter().enumerate() {
        let (class, symbol, word) = check_look(*check);
        let item = el("li", class).set("tabindex", "0").child(icon(symbol)).child(spoken(word));
        checklist.add(lights(item.child(el("span", "").text(&line.text)), entry.special, Some(index), send));
    }
    let card = el("div", "").set("class", format!("card {class}{}", if is_open { " open" } else { "" }));
    card.child(lights(head, entry.special, None, send)).maybe(forms).child(checklist)
}
