//! `<castling-board>`: the board with its tools, and the panel beside or below it.

use super::dom::{Node, button, el, icon, spoken};
use super::{arbiter_view, diagram, grid, move_list, problem_view, rule_views, verdicts};
use crate::coach::{procedure, text};
use crate::interaction::{Action, Hints, Mood, Panel, Record, Scene, Status, Table};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::virtual_dom::ListenerKind;
use yew::{Callback, Html};

pub fn view(table: &Table, send: &Callback<Action>) -> Html {
    let panel = table.panel();
    let scene = table.scene(panel.marks.clone());
    let comment = table.record.comment();
    let rulings = table.rulings();
    let steps = procedure(&table.record.game, table.record.ply, table.viewed_side());
    let side = el("div", "panel")
        .set("part", "panel")
        .child(alerts(table.errors().map(|error| error.message.as_str())))
        .child(status(&table.status(&panel.summary), table.serial))
        .maybe(cancel(&scene, send))
        .maybe(rulings.as_ref().and_then(arbiter_view::elsewhere))
        .maybe(rulings.as_ref().map(|rulings| arbiter_view::controls(rulings, send)))
        .maybe((!comment.is_empty()).then(|| el("p", "comment").set("dir", "auto").text(&comment)))
        .maybe(problem_view::view(table, send))
        .maybe((table.is_loaded && table.hints() == Hints::Always).then(|| heading(table, send)))
        .maybe(steps.filter(|_| table.hints() == Hints::Always).map(rule_views::steps))
        .maybe(explanations(&panel, send))
        .child(move_list::view(&table.record, send))
        .maybe((table.is_loaded && table.position().rules.shuffled).then(|| shuffler(table, send)))
        .maybe(table.is_loaded.then(|| rule_views::card(table.position().rules)))
        .maybe(notes(&table.notes()));
    let stage = el("div", "stage").child(board(table, &scene, send)).child(tools(table, send));
    el("div", "layout").child(stage).child(side).child(rule_views::comparison(table, send)).into()
}

pub fn board(table: &Table, scene: &Scene, send: &Callback<Action>) -> Node {
    el("div", "frame").child(diagram::board(scene).maybe(table.is_loaded.then(|| grid::view(scene, send))))
}

pub fn explanations(panel: &Panel, send: &Callback<Action>) -> Option<Node> {
    (!panel.offers.is_empty()).then(|| verdicts::view(panel, send))
}

pub fn cancel(scene: &Scene, send: &Callback<Action>) -> Option<Node> {
    (!scene.choices.is_empty()).then(|| button("plain", send, Action::Cancel).text(text::CANCEL))
}

pub fn alerts<'a>(messages: impl Iterator<Item = &'a str>) -> Node {
    let mut alerts = el("div", "alerts");
    for message in messages {
        alerts.add(el("p", "alert").key(message).set("role", "alert").text(message));
    }
    alerts
}

pub fn status(status: &Status, serial: usize) -> Node {
    let class = match status.mood {
        Mood::Plain => "status",
        Mood::Ruled => "status ruled",
        Mood::Good => "status good",
        Mood::Bad => "status bad",
    };
    // A new node makes a screen reader repeat a verdict whose words have not changed.
    let words = el("span", "").key(&serial.to_string()).text(&status.text).text(" ");
    let words = words
        .maybe((!status.rule.is_empty()).then(|| el("cite", "").text(&status.rule)))
        .text(" ")
        .child(spoken(&status.spoken));
    el("p", class).set("role", "status").child(words)
}

/// A tool stays focusable when it has nothing to do, so that focus is never lost under the pupil's hand.
pub fn tool<A: Clone + 'static>(symbol: &str, is_enabled: bool, send: &Callback<A>, action: A) -> Node {
    let node = if is_enabled { button("tool", send, action) } else { el("button", "tool").set("type", "button") };
    node.flag("aria-disabled", !is_enabled).child(icon(symbol))
}

fn tools(table: &Table, send: &Callback<Action>) -> Node {
    let tools = el("div", "tools")
        .child(tool("undo", table.can_undo(), send, Action::Undo).text(text::UNDO))
        .child(tool("reset", table.is_loaded, send, Action::Reset).text(text::RESET))
        .child(tool("flip", table.is_loaded, send, Action::Flip).text(text::FLIP))
        .child(el("span", "gap"));
    stepping(tools, &table.record, send)
}

/// Adds the buttons that go through a game, if there is one.
pub fn stepping(tools: Node, record: &Record, send: &Callback<Action>) -> Node {
    let (ply, last) = (record.ply, record.game.plies());
    let step = |symbol, label, is_enabled, target| {
        (last > 0)
            .then(|| tool(symbol, is_enabled, send, Action::Go(target)).set("aria-label", label).set("title", label))
    };
    tools.maybe(step("back", text::BACK, ply > 0, ply.saturating_sub(1))).maybe(step(
        "forward",
        text::FORWARD,
        ply < last,
        ply + 1,
    ))
}

pub fn heading(table: &Table, send: &Callback<Action>) -> Node {
    let (side, other) = (text::color(table.viewed_side()), text::color(!table.viewed_side()));
    let title = if table.position().rules.uses_rooks() { text::castling_of(side) } else { text::leap_of(side) };
    let switch = button("plain", send, Action::LookAtOtherSide).text(&text::look_at(other));
    el("div", "heading").child(el("span", "").text(&title)).child(switch)
}

fn shuffler(table: &Table, send: &Callback<Action>) -> Node {
    let on_change = send.clone();
    let field = el("input", "").set("type", "number").set("min", "0").set("max", "959").set("placeholder", "0–959");
    let field = field.value(&table.start_number().unwrap_or_default());
    let field = field.on(ListenerKind::onchange, move |event| {
        if let Some(input) = event.target() {
            on_change.emit(Action::Shuffle(input.unchecked_into::<HtmlInputElement>().value()));
        }
    });
    let shuffle = button("plain", send, Action::Shuffle("random".into())).text(text::SHUFFLE);
    el("div", "shuffler").child(el("label", "").text(text::START_NUMBER).child(field)).child(shuffle)
}

fn notes(notes: &[String]) -> Option<Node> {
    let mut list = el("ul", "notes").set("aria-label", text::NOTES);
    for note in notes {
        list.add(el("li", "").text(note));
    }
    (!notes.is_empty()).then_some(list)
}
