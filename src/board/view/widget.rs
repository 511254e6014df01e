//! `<castling-board>`: the board with its tools, and the panel beside or below it.

use super::comparison::ComparisonTiles;
use super::proofs::Proofs;
use super::rule_card::Turns;
use super::verdicts::SideHeading;
use super::{ArbiterControls, Chessboard, MoveList, RuleCard, StatusLine, Stepping, Verdicts};
use crate::board::{Action, BoardWidget, Hints, Panel, Scene, Status, WidgetAction};
use crate::browser::Shared;
use crate::browser::controls::{Alerts, Button, emits, typed};
use crate::browser::hooks::{use_reform, use_words};
use crate::explain::{note, procedure};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub widget: Shared<BoardWidget>,
    pub on_action: Callback<WidgetAction>,
}

#[component]
pub fn BoardView(Props { widget, on_action }: &Props) -> Html {
    let (words, on_board) = (use_words(), use_reform(on_action, WidgetAction::Board));
    let (board, is_loaded) = (&widget.board, widget.is_loaded());
    let (history, rules, side) = (&board.history, board.position().rules, board.viewed_side());
    let panel = Shared::new(if is_loaded { Panel::of(board) } else { Panel::default() });
    let mut status = if is_loaded { Status::of(board) } else { Status::default() };
    status.spoken.append(panel.summary.clone());
    let (comment, has_hints) = (history.comment(), is_loaded && board.settings.hints == Hints::Always);
    let tool = |icon, label: String, enabled, action| {
        html! { <Button class="tool" {icon} {label} {enabled} onclick={emits(&on_board, action)} /> }
    };
    html! {
        <div class="layout">
            <div class="stage">
                <Chessboard
                    scene={Shared::new(Scene::of(board, panel.marks.clone()))}
                    has_grid={is_loaded}
                    on_action={&on_board}
                />
                <div class="tools">
                    { tool("undo", words.label("undo"), board.can_undo(), Action::Undo) }
                    { tool("reset", words.label("reset"), is_loaded, Action::Reset) }
                    { tool("flip", words.label("flip"), is_loaded, Action::Flip) }
                    <span class="gap" />
                    <Stepping history={history.clone()} on_action={&on_board} />
                </div>
            </div>
            <div class="panel" part="panel">
                <Alerts messages={widget.errors().map(|error| error.message.clone()).collect::<Vec<_>>()} />
                <StatusLine {status} />
                if board.hand.chooser.is_some() {
                    <Button label={words.label("cancel")} onclick={emits(&on_board, Action::Cancel)} />
                }
                if let Some(rulings) = board.touch_move.rulings(board.position()).filter(|_| is_loaded) {
                    <ArbiterControls {rulings} on_action={&on_board} />
                }
                if !comment.is_empty() { <p class="comment" dir="auto">{ comment }</p> }
                if !widget.proofs().is_empty() {
                    <Proofs
                        proofs={widget.proofs().to_vec()}
                        shown={board.commentary.remark.spoken.clone()}
                        {on_action}
                    />
                }
                if has_hints {
                    <SideHeading {side} {rules} on_action={&on_board} />
                    if let Some(procedure) = procedure(history.game(), history.ply(), side) { <Turns {procedure} /> }
                }
                <Verdicts {panel} on_action={&on_board} />
                <MoveList history={history.clone()} on_action={&on_board} />
                if is_loaded && rules.shuffled { <Shuffler number={widget.start_number()} {on_action} /> }
                if is_loaded { <RuleCard {rules} /> }
                if !widget.notes().is_empty() {
                    <ul class="notes" aria-label={words.label("notes")}>
                        for each in widget.notes() { <li>{ words.say(&note(each)) }</li> }
                    </ul>
                }
            </div>
            if widget.compares() { <ComparisonTiles history={history.clone()} settings={board.settings} {on_action} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ShufflerProps {
    number: Option<u32>,
    on_action: Callback<WidgetAction>,
}

/// Chooses a Chess960 start.
#[component]
fn Shuffler(ShufflerProps { number, on_action }: &ShufflerProps) -> Html {
    let words = use_words();
    let value = number.map(|number| number.to_string()).unwrap_or_default();
    let onchange = on_action.reform(|event: Event| WidgetAction::Shuffle(typed(event)));
    html! {
        <div class="shuffler">
            <label>
                { words.label("start-number") }
                <input type="number" min="0" max="959" placeholder="0–959" {value} {onchange} />
            </label>
            <Button label={words.label("shuffle")} onclick={emits(on_action, WidgetAction::Shuffle("random".into()))} />
        </div>
    }
}
