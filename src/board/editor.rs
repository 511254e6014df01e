//! The position editor: board, palette, settings and the live verdict.

use super::geometry::art;
use super::verdicts::{other_side_button, side_heading};
use super::{Chessboard, StatusLine, Verdicts};
use crate::browser::controls::{Button, Menu, alerts, aria, emits, emits_if, icon};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::board::editor::{Editor, EditorAction, Tool};
use castling_models::board::{Action, Status};
use castling_rules::chess::{Color, Piece, rule_sets};
use castling_rules::explain::{Message, facts, rule_card};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Shared<Editor>,
    pub on_action: Callback<EditorAction>,
    /// The way back to playing, on an `editable` board. Its page chooses the rules.
    #[prop_or_default]
    pub on_done: Option<Callback<MouseEvent>>,
    /// The end of the panel.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn EditorView(Props { editor, on_action, on_done, children }: &Props) -> Html {
    let (words, on_board) = (use_words(), use_reform(on_action, EditorAction::Board));
    let panel = Shared::new(editor.panel());
    let spoken = editor.spoken.clone().then(panel.summary.clone());
    let status = Status { spoken, serial: editor.board.commentary.serial(), ..Status::default() };
    html! {
        <div class="layout editor">
            <div class="stage">
                <Chessboard scene={Shared::new(editor.scene(&panel))} on_action={&on_board} />
                <Palette editor={editor.clone()} {on_action} />
                <div class="tools">
                    <Button
                        class="tool"
                        icon="undo"
                        label={words.label("undo")}
                        enabled={editor.can_undo()}
                        onclick={emits(&on_board, Action::Undo)}
                    />
                    <Button
                        class="tool"
                        icon="flip"
                        label={words.label("flip")}
                        onclick={emits(&on_board, Action::Flip)}
                    />
                    <span class="gap" />
                    if let Some(onclick) = on_done {
                        <Button class="primary done" label={words.label("done")} enabled={editor.fault.is_none()} {onclick} />
                    }
                </div>
            </div>
            <div class="panel" part="panel">
                { alerts(&words, editor.fault.iter()) }
                <Switches editor={editor.clone()} {on_action} on_done={on_done.clone()} />
                <StatusLine {status} />
                if !panel.offers.is_empty() {
                    <div class="lead-in">
                        <p class="heading">{ side_heading(&words, editor.board.viewed_side(), editor.rules()) }</p>
                        { other_side_button(&words, editor.board.viewed_side(), &on_board) }
                    </div>
                }
                <Verdicts {panel} on_action={&on_board} />
                { children.clone() }
            </div>
        </div>
    }
}

pub fn piece_picture(piece: Piece) -> Html {
    html! { <svg class="man" viewBox="0 0 45 45" aria-hidden="true"><use href={format!("#{}", art(piece))} /></svg> }
}

/// static/engine/palette.ts lets a man be dragged from here.
#[component]
fn Palette(Props { editor, on_action, .. }: &Props) -> Html {
    let words = use_words();
    let take = |tool, label: String, picture: Html| {
        html! {
            <button
                type="button"
                title={label.clone()}
                aria-label={label}
                aria-pressed={aria(editor.tool == tool)}
                onclick={emits(on_action, EditorAction::Take(tool))}
            >
                { picture }
            </button>
        }
    };
    let army = |color| -> Html {
        let man = |piece| take(Tool::Place(piece), words.say(&facts::piece(piece)), piece_picture(piece));
        editor.rules().army.iter().map(|(_, role)| man(role.of(color))).collect()
    };
    html! {
        <div class="palette" role="group" aria-label={words.label("editor-palette")}>
            <div>{ take(Tool::Move, words.label("editor-move"), icon("pointer")) }{ army(Color::White) }</div>
            <div>{ take(Tool::Erase, words.label("editor-erase"), icon("bin")) }{ army(Color::Black) }</div>
        </div>
    }
}

#[component]
fn Switches(Props { editor, on_action, on_done, .. }: &Props) -> Html {
    let words = use_words();
    let on_choose = emits_if(on_action, |id: String| rule_sets::by_id(&id).map(EditorAction::Rules));
    let start = |is_bare| emits(on_action, EditorAction::Start { is_bare });
    let rights = editor.rights();
    html! {
        <div class="settings">
            if on_done.is_none() {
                <label class="switches">
                    <span>{ words.label("editor-rules") }</span>
                    <Menu value={editor.rules().id} {on_choose}>
                        for &rules in rule_sets::ALL {
                            <option value={rules.id}>{ words.say(&rule_card::name(rules)) }</option>
                        }
                    </Menu>
                </label>
            }
            <div class="switches" role="group" aria-label={words.label("editor-turn")}>
                <span aria-hidden="true">{ words.label("editor-turn") }</span>
                for color in [Color::White, Color::Black] {
                    <Button
                        label={words.say(&Message::new(color.fold_wb("white", "black")))}
                        pressed={editor.turn() == color}
                        onclick={emits(on_action, EditorAction::Turn(color))}
                    />
                }
            </div>
            <div hidden={rights.is_empty()} class="switches rights" role="group" aria-label={words.label("editor-rights")}>
                <span aria-hidden="true">{ words.label("editor-rights") }</span>
                for right in &rights {
                    <button
                        type="button"
                        class="plain"
                        role="checkbox"
                        aria-checked={aria(right.is_on)}
                        aria-disabled={aria(!right.is_possible)}
                        onclick={right.is_possible.then(|| emits(on_action, EditorAction::ToggleRight(right.letter)))}
                    >
                        { icon(if right.is_on { "yes" } else { "round" }) }{ words.say(&right.label) }
                    </button>
                }
            </div>
            <div class="switches">
                <Button label={words.label("editor-bare")} onclick={start(true)} />
                <Button label={words.label("editor-start")} onclick={start(false)} />
            </div>
        </div>
    }
}
