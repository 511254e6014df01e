//! `<castling-board>`: the board with its tools, and the panel beside or below it.

use super::comparison::ComparisonTiles;
use super::game_heading::{GameMenu, game_heading};
use super::move_list::is_long_list;
use super::opponent::ReviewList;
use super::proofs::Proofs;
use super::rule_card::Turns;
use super::shuffler::Shuffler;
use super::tools::Tools;
use super::verdicts::{other_side_button, side_heading};
use super::{ArbiterControls, Chessboard, EditorView, MoveList, RuleCard, StatusLine, Stepping, Verdicts, other_codes};
use crate::browser::controls::{Button, alerts, emits};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::board::{Action, BoardWidget, Hints, Offer, Panel, Showing, WidgetAction};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::explain::{Passage, Words, message, procedure};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub widget: Shared<BoardWidget>,
    pub on_action: Callback<WidgetAction>,
    #[prop_or_default]
    pub under_board: Html,
}

#[component]
pub fn BoardView(Props { widget, on_action, under_board }: &Props) -> Html {
    let (on_edit, board) = (use_reform(on_action, WidgetAction::Edit), &widget.board);
    let tiles = html! {
        if widget.compares() {
            <ComparisonTiles
                history={board.history.clone()}
                settings={board.settings}
                arbiter={board.touch_move.in_progress().cloned()}
                {on_action}
            />
        }
    };
    html! {
        <>
            if let Some(editor) = widget.editor() {
                <EditorView editor={editor.clone()} on_action={on_edit} on_done={emits(on_action, WidgetAction::ToggleEditing)}>
                    { tiles }
                </EditorView>
            } else {
                <PlayView widget={widget.clone()} {on_action} under_board={under_board.clone()}>{ tiles }</PlayView>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PlayProps {
    widget: Shared<BoardWidget>,
    on_action: Callback<WidgetAction>,
    under_board: Html,
    /// The end of the panel.
    children: Html,
}

/// What is clicked again and again stands above what changes its height, so that it never moves under the pointer.
#[component]
fn PlayView(PlayProps { widget, on_action, under_board, children }: &PlayProps) -> Html {
    let (words, on_board) = (use_words(), use_reform(on_action, WidgetAction::Board));
    let (board, is_loaded, is_for_reading) = (&widget.board, widget.is_loaded, widget.is_for_reading());
    let (history, rules, side) = (&board.history, board.position().rules, board.viewed_side());
    let Showing { scene, status, panel } = widget.showing();
    let (comment, notes) = (history.comment(), widget.shown_notes());
    let lists_comments = is_for_reading && history.has_moves();
    let has_cards = is_loaded && !is_for_reading && board.settings.hints == Hints::Always;
    let rulings = board.touch_move.rulings(board.position()).filter(|_| is_loaded);
    // In a game the list grows with every move, and must not push away what is said of it.
    let is_playing = board.opponent.is_some();
    let (has_comments, marks_moments) = (is_for_reading, widget.marks_moments());
    let moves = html! { <MoveList history={history.clone()} {has_comments} {marks_moments} on_action={&on_board} /> };
    let proofs = html! {
        if !widget.proofs().is_empty() {
            <Proofs proofs={widget.proofs().to_vec()} shown={board.commentary.remark.spoken.clone()} {on_action} />
        }
    };
    let has_long_list = !is_playing && (is_for_reading || is_long_list(history));
    let is_long =
        has_long_list || widget.compares() || is_playing || widget.is_problem() && !widget.proofs().is_empty();
    let status = html! {
        <StatusLine {status}>
            if board.hand.chooser.is_some() {
                <Button label={words.label("cancel")} onclick={emits(&on_board, Action::Cancel)} />
            }
            if widget.is_editable() && !panel.is_crowded() { { gist(&words, &panel) } }
            if lists_comments && !comment.is_empty() { <span class="caption" dir="auto">{ &comment }</span> }
        </StatusLine>
    };
    // Below a long list it would be out of sight, so there it stays with the board.
    let (with_board, in_panel) = if has_long_list { (Some(status), None) } else { (None, Some(status)) };
    // The status has just said whose turn it is, so only another side needs a heading.
    let heading = if side == board.player() { "spoken" } else { "heading" };
    html! {
        <div class={classes!("layout", "play", is_for_reading.then_some("reading"), is_long.then_some("long"))}>
        <div class="masthead">
            if let Some((games, chosen)) = widget.games() { <GameMenu games={games.clone()} {chosen} {on_action} /> }
            { game_heading(&history.loaded().header) }
        </div>
        <div class="stage">
                <Chessboard scene={Shared::new(scene)} has_grid={is_loaded} on_action={&on_board} />
                <div class="tools">
                    <Tools
                        {is_loaded}
                        can_undo={widget.can_undo()}
                        is_editable={widget.is_editable()}
                        may_demonstrate={widget.may_demonstrate()}
                        {on_action}
                    />
                    <Stepping history={history.clone()} on_action={&on_board} />
                </div>
                { with_board }
            </div>
            <div class="panel" part="panel">
                { under_board.clone() }
                { alerts(&words, widget.errors()) }
                if !is_playing { { moves.clone() } }
                if let Some(rulings) = rulings.clone() { <ArbiterControls {rulings} on_action={&on_board} /> }
                <div class="lead-in">
                    { in_panel }
                    if has_cards { { other_side_button(&words, side, &on_board) } }
                </div>
                if widget.offers_reply() {
                    <div><Button label={words.label("let-opponent-move")} onclick={emits(on_action, WidgetAction::LetOpponentMove)} /></div>
                }
                if widget.offers_new_game() {
                    <div><Button label={words.label("new-game")} onclick={emits(on_action, WidgetAction::NewGame)} /></div>
                }
                if let Some(review) = widget.review() { <ReviewList {review} ply={history.ply()} {on_action} /> }
                if let Some(rulings) = &rulings { { other_codes(&words, rulings) } }
                if !comment.is_empty() && !lists_comments {
                    <p class="comment" dir="auto">{ &comment }</p>
                }
                if widget.is_problem() { { proofs.clone() } }
                if has_cards {
                    <p class={heading}>{ side_heading(&words, side, rules) }</p>
                    if let Some(procedure) = procedure(history.game(), history.ply(), side) { <Turns {procedure} /> }
                }
                <Verdicts panel={Shared::new(panel)} on_action={&on_board} />
                if is_playing { { moves } }
                if is_loaded && rules.shuffled && !is_for_reading { <Shuffler number={history.loaded().start_number()} {on_action} /> }
                if *rules != STANDARD { <RuleCard {rules} /> }
                if !widget.is_problem() && !widget.proofs().is_empty() {
                    <details class="notes"><summary>{ words.label("fen-in-doubt") }</summary>{ proofs }</details>
                }
                if !notes.is_empty() {
                    <details class="notes">
                        <summary>{ words.label("notes") }</summary>
                        <ul>for note in &notes { <li>{ words.tell(note) }</li> }</ul>
                    </details>
                }
                { children.clone() }
            </div>
        </div>
    }
}

/// On a phone the cards start below the screen, and this line does not.
fn gist(words: &Words, panel: &Panel) -> Html {
    let told = |offer: &Offer| Some(message!("gist", title = offer.title, outlook = offer.best()?.outlook.name()));
    let gist: Passage = panel.offers.iter().filter_map(told).collect();
    html! { <span class="gist" aria-hidden="true">{ words.tell(&gist) }</span> }
}
