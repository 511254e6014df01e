//! One exercise: its words, its board, its answers and what comes of them.

use super::page::{Send, opening, primary, unsaved};
use crate::coach::arbiter::Act;
use crate::coach::course::Task;
use crate::coach::{phrases, text};
use crate::interaction::study::{Desk, Drill, DrillAction, StudyAction};
use crate::interaction::{Action, Hints, Rulings};
use crate::web::dom::{Node, button, el, icon, spoken};
use crate::web::table_view::{board, cancel, explanations, status, stepping, tool};
use crate::web::{arbiter_view, move_list, rule_views};
use yew::Callback;

/// What a lesson or a quiz puts around an exercise.
pub struct Setting<'a> {
    pub desk: &'a Desk,
    pub header: Node,
    pub place: &'a str,
    pub say: &'a str,
    /// In place of the exercise's own question.
    pub ask: &'a str,
    /// After the judge's explanation.
    pub note: String,
    /// The buttons that lead away, before and after the one that hands an answer in.
    pub before: Option<Node>,
    pub after: Option<Node>,
    pub footer: Option<Node>,
}

pub fn view(drill: &Drill, setting: Setting, send: &Send) -> Node {
    let Setting { desk, header, place, say, ask, note, before, after, footer } = setting;
    let (table, on_drill) = (&drill.table, send.reform(StudyAction::Drill));
    let on_board = on_drill.reform(DrillAction::Board);
    let panel = drill.panel();
    let scene = drill.scene(&panel);
    let paragraph = |class, words: &str| (!words.is_empty()).then(|| el("p", class).set("dir", "auto").text(words));
    let prompt = opening(desk, "prompt").child(spoken(&format!("{place}. "))).maybe(paragraph("", say));
    let prompt = prompt.maybe(paragraph("ask", if ask.is_empty() { &drill.question } else { ask }));
    let placement = el("p", "spoken").text(&phrases::placement(table.position()));

    let rules = table.position().rules;
    // The arrows stand beside the moves: a row of their own would push the answers off a phone's screen.
    let has_arrows = drill.turns_on_history() && table.record.game.plies() > 0;
    let arrows = || has_arrows.then(|| stepping(el("div", "arrows"), &table.record, &on_board));
    let list = || el("div", "history").child(move_list::view(&table.record, &on_board)).maybe(arrows());
    let moves = || drill.may_step().then(list);
    let verdict = status(&drill.status(), table.serial).flag("data-lead", drill.has_lead());
    let rulings = table.rulings().filter(|_| drill.men_may_move() && drill.needs_hands());
    let check = drill.is_marking().then(|| primary(send, StudyAction::Drill(DrillAction::Check), text::CHECK));
    // `data-reveal` brings the verdict and the way on into sight on a small screen.
    let buttons = el("div", "buttons").number("data-reveal", drill.verdicts).maybe(before).child(el("span", "gap"));
    let side = el("div", "panel")
        .set("part", "panel")
        .maybe(moves().filter(|_| drill.turns_on_history()))
        .maybe(options(drill, &on_drill))
        .child(verdict.maybe(paragraph("", &note).map(|_| spoken(&note))))
        .maybe(paragraph("note", &note).map(|note| note.set("aria-hidden", "true")))
        .maybe(cancel(&scene, &on_board))
        .maybe(rulings.map(|rulings| hands(drill, rulings, &on_board)))
        .child(buttons.maybe(after).maybe(check))
        .maybe(unsaved(desk))
        .maybe(explanations(&panel, &on_board).filter(|_| drill.is_done || table.hints() == Hints::Always))
        .maybe(moves().filter(|_| !drill.turns_on_history()))
        .maybe((rules.id != "standard").then(|| rule_views::card(rules)))
        .maybe(footer);
    let stage = el("div", "stage").child(board(table, &scene, &on_board)).child(tools(drill, &on_drill));
    el("div", "layout study").key("board").child(header.child(prompt).child(placement)).child(stage).child(side)
}

fn hands(drill: &Drill, mut rulings: Rulings, send: &Callback<Action>) -> Node {
    let is_wanted = |act| matches!(&drill.exercise.task, Task::Handle(acts) if acts.contains(&act));
    rulings.pairs.retain(|(king, rook)| is_wanted(Act::TouchBoth(*king, *rook)));
    arbiter_view::controls(&rulings, send)
}

fn tools(drill: &Drill, send: &Callback<DrillAction>) -> Node {
    let again = drill.may_start_over().then(|| tool("reset", true, send, DrillAction::Again).text(text::RESET));
    let help = drill.offers_help().then(|| tool("info", true, send, DrillAction::ShowMe).text(text::SHOW_ME));
    el("div", "tools").maybe(again).maybe(help)
}

fn options(drill: &Drill, send: &Callback<DrillAction>) -> Option<Node> {
    let mut group = el("div", "options").set("role", "group").set("aria-label", text::ANSWERS);
    for (index, option) in drill.options.iter().enumerate() {
        let judged = drill.judged.iter().find(|(judged, _)| *judged == index).map(|(_, is_right)| *is_right);
        let (class, symbol, word) = match judged {
            Some(true) => ("good", "tick", text::IS_RIGHT),
            Some(false) => ("bad", "cross", text::IS_WRONG),
            None => ("", "", ""),
        };
        let node = button(class, send, DrillAction::Choose(index)).flag("aria-disabled", drill.is_done);
        group.add(node.maybe(judged.map(|_| icon(symbol))).text(option).maybe(judged.map(|_| spoken(word))));
    }
    (!drill.options.is_empty()).then_some(group)
}
