//! The proofs of a problem's rights. Choosing a step shows it on the board.

use super::dom::{Node, button, el, icon};
use crate::coach::text;
use crate::interaction::{Action, Table};
use yew::Callback;

pub fn view(table: &Table, send: &Callback<Action>) -> Option<Node> {
    let mut proofs = el("div", "verdicts").set("role", "group").set("aria-label", text::PROBLEM);
    for finding in table.findings() {
        let mut steps = el("ol", "");
        for step in &finding.steps {
            let shows = button("", send, Action::ShowStep(step.clone())).flag("aria-pressed", table.shows_step(step));
            steps.add(el("li", "").child(shows.text(&step.text)));
        }
        let (class, symbol, status) = if finding.disproved {
            ("proof bad", "never", text::DISPROVED)
        } else {
            ("proof good", "yes", text::ASSUMED)
        };
        let right = text::whose_castle(text::color(finding.color), text::wing(finding.wing));
        let summary = el("summary", "").child(icon(symbol)).text(&format!("{right}: {status}"));
        let proof = el("details", class).child(summary).child(steps);
        proofs.add(if finding.disproved { proof.set("open", "") } else { proof });
    }
    (!table.findings().is_empty()).then_some(proofs)
}
