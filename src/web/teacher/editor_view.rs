//! The position editor: board, palette, settings and the live verdict.

use crate::chess::{Color, rule_sets};
use crate::coach::{sentences, text};
use crate::interaction::teacher::{Editor, EditorAction, Tool};
use crate::interaction::{Action, Status};
use crate::web::diagram::art;
use crate::web::dom::{Node, button, el, icon, symbol};
use crate::web::table_view::{alerts, board, explanations, heading, status, tool};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::Callback;
use yew::virtual_dom::ListenerKind;

type Send = Callback<EditorAction>;

pub fn view(editor: &Editor, send: &Send) -> Node {
    let (table, on_board, panel) = (&editor.table, send.reform(EditorAction::Board), editor.panel());
    let tools = el("div", "tools")
        .child(tool("undo", editor.can_undo(), &on_board, Action::Undo).text(text::UNDO))
        .child(tool("flip", true, &on_board, Action::Flip).text(text::FLIP))
        .child(el("span", "gap"))
        .child(button("tool", send, EditorAction::Start { is_bare: true }).text(text::EMPTY_BOARD))
        .child(button("tool", send, EditorAction::Start { is_bare: false }).text(text::START_POSITION));
    let spoken =
        Status { text: String::new(), spoken: sentences(&[&editor.spoken, &panel.summary]), ..table.status("") };
    let side = el("div", "panel")
        .set("part", "panel")
        .child(alerts(editor.fault.iter().map(|fault| fault.message.as_str())))
        .child(settings(editor, send))
        .child(status(&spoken, table.serial))
        .maybe(editor.fault.is_none().then(|| heading(table, &on_board)))
        .maybe(explanations(&panel, &on_board));
    let stage = el("div", "stage").child(board(table, &editor.scene(&panel), &on_board));
    el("div", "layout editor").child(stage.child(palette(editor, send)).child(tools)).child(side)
}

/// static/teacher/palette.ts lets a man be dragged from here.
fn palette(editor: &Editor, send: &Send) -> Node {
    let take = |tool, label: String, picture: Node| {
        let node = button("", send, EditorAction::Take(tool)).flag("aria-pressed", editor.tool == tool);
        node.set("aria-label", label.clone()).set("title", label).child(picture)
    };
    let mut palette = el("div", "palette").set("role", "group").set("aria-label", text::PALETTE);
    for (color, tool, label, name) in
        [(Color::White, Tool::Move, text::MOVE_TOOL, "pointer"), (Color::Black, Tool::Erase, text::ERASE_TOOL, "bin")]
    {
        let mut row = el("div", "").child(take(tool, label.into(), icon(name)));
        for man in editor.rules().army.iter().map(|(_, role)| role.of(color)) {
            let picture =
                el("svg", "man").set("viewBox", "0 0 45 45").set("aria-hidden", "true").child(symbol(&art(man)));
            row.add(take(Tool::Place(man), text::piece(man), picture));
        }
        palette.add(row);
    }
    palette
}

fn settings(editor: &Editor, send: &Send) -> Node {
    let group = |title: &'static str| {
        let group = el("div", "switches").set("role", "group").set("aria-label", title);
        group.child(el("span", "").set("aria-hidden", "true").text(title))
    };
    let mut turn = group(text::TO_MOVE);
    for color in [Color::White, Color::Black] {
        turn.add(
            button("plain", send, EditorAction::Turn(color))
                .flag("aria-pressed", editor.turn() == color)
                .text(text::color(color)),
        );
    }
    let mut rights = group(text::RIGHTS).set("class", "switches rights");
    for right in editor.rights() {
        let switch = match right.is_possible {
            true => button("plain", send, EditorAction::ToggleRight(right.letter)),
            false => el("button", "plain").set("type", "button"),
        };
        let switch =
            switch.set("role", "checkbox").flag("aria-checked", right.is_on).flag("aria-disabled", !right.is_possible);
        rights.add(switch.child(icon(if right.is_on { "yes" } else { "round" })).text(&right.label));
    }
    el("div", "settings").child(rule_menu(editor, send)).child(turn).child(rights)
}

fn rule_menu(editor: &Editor, send: &Send) -> Node {
    let send = send.clone();
    let mut menu = el("select", "").on(ListenerKind::onchange, move |event| {
        // A select's value is read as an input's is.
        let id = event.target().map(|menu| menu.unchecked_into::<HtmlInputElement>().value());
        id.and_then(|id| rule_sets::by_id(&id)).into_iter().for_each(|rules| send.emit(EditorAction::Rules(rules)));
    });
    for rules in rule_sets::ALL {
        // The key makes a new node, since `selected` counts only on one that the user has not touched.
        let is_chosen = rules == editor.rules();
        let option = el("option", "")
            .key(&format!("{} {is_chosen}", rules.id))
            .set("value", rules.id)
            .text(text::card(rules).name);
        menu.add(if is_chosen { option.set("selected", "") } else { option });
    }
    el("label", "switches").child(el("span", "").text(text::RULES)).child(menu)
}
