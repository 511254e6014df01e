//! A question as the back of the room sees it.

use crate::coach::course::Solver;
use crate::coach::teacher::card::Reveal;
use crate::coach::{phrases, text};
use crate::interaction::Action;
use crate::interaction::teacher::{Slide, SlideAction};
use crate::web::dom::{Node, button, el, icon, spoken};
use crate::web::table_view::{board, stepping, tool};
use crate::web::{move_list, verdicts};
use yew::Callback;

/// Half-moves. The start of a longer game scrolls out of the class's sight.
const MOVES_IN_SIGHT: usize = 24;

pub fn view(slide: &Slide, send: &Callback<SlideAction>) -> Node {
    let (table, on_board, solver) = (&slide.table, send.reform(SlideAction::Board), Solver::new(&slide.card.exercise));
    let is_open = slide.shown().next().is_none();
    let mut options = el("ul", "guesses");
    solver.options().iter().for_each(|option| options.add(el("li", "").text(option)));
    let mut shown = el("div", "reveals").set("aria-live", "polite");
    slide.shown().for_each(|each| shown.add(reveal(each)));
    let rules = table.position().rules;
    let losses = slide.card.losses(slide.card.exercise.game().plies() <= MOVES_IN_SIGHT);
    let while_open = |class, words: &str| (is_open && !words.is_empty()).then(|| el("p", class).text(words));
    let side = el("div", "panel")
        .set("part", "panel")
        .set("tabindex", "0")
        .maybe((rules.id != "standard").then(|| el("p", "part").text(&text::rules_name(rules))))
        .maybe(while_open("", &slide.card.prompt).map(|prompt| prompt.set("dir", "auto")))
        .maybe(while_open("small", slide.card.rule()))
        .child(el("p", "ask").set("aria-live", "polite").text(&solver.question()))
        .maybe(while_open("small", &losses))
        .child(spoken(&phrases::placement(table.position())))
        .maybe(is_open.then(|| el("div", "history").child(move_list::view(&table.record, &on_board))))
        .maybe(is_open.then_some(options))
        .child(shown);
    let tools = el("div", "tools")
        .child(tool("flip", true, &on_board, Action::Flip).text(text::FLIP))
        .child(
            button("tool", send, SlideAction::ToggleArrow)
                .flag("aria-pressed", slide.draws_arrow)
                .text(text::DRAW_ARROW),
        )
        .child(tool("bin", !slide.drawn.is_empty(), send, SlideAction::Wipe).text(text::WIPE))
        .child(el("span", "gap small").text(text::HOW_TO_DRAW));
    let stage = el("div", "stage").child(board(table, &slide.scene(), &on_board));
    el("div", "layout slide-show").child(stage.child(stepping(tools, &table.record, &on_board))).child(side)
}

fn reveal(reveal: &Reveal) -> Node {
    let line = |class, symbol, words: &str| el("p", class).child(icon(symbol)).child(el("span", "").text(words));
    match reveal {
        Reveal::Heading(title) => el("p", "part").text(title),
        Reveal::Condition(check, condition) => {
            let (class, symbol, word) = verdicts::check_look(*check);
            line(class, symbol, &condition.text).child(spoken(word))
        }
        Reveal::Verdict(outlook, verdict) => {
            let (class, symbol) = verdicts::look(*outlook);
            line(class, symbol, &verdict.text).set("class", format!("{class} boxed"))
        }
        Reveal::Answer(answer) => line("aside boxed ask", "forward", &answer.text),
    }
}
