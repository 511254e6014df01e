//! A step's board: set up, taken from a game, drawn on, or played on to record the answer.

use super::games::GamePicker;
use super::item_form::FieldsProps;
use crate::board::{Chessboard, EditorView, MoveList, StatusLine};
use crate::browser::controls::{Button, Menu, emits, typed};
use crate::browser::hooks::{use_reform, use_words};
use crate::browser::shadow::ShadowHost;
use crate::classroom::controls::PictureButtons;
use castling_models::Shared;
use castling_models::board::{Panel, Scene, Status};
use castling_models::classroom::authoring::{BoardAction, BoardMode, Field, FormAction, Recorder, RecorderAction};
use castling_models::classroom::{Item, Step};
use castling_models::course::Reply;
use castling_models::course::StepTask;
use castling_rules::explain::{Words, message};
use castling_rules::notation::Pen;
use yew::prelude::*;

#[component]
pub fn BoardFields(FieldsProps { form, on_action, on_open }: &FieldsProps) -> Html {
    let (words, host, on_board) = (use_words(), use_node_ref(), use_reform(on_action, FormAction::Board));
    let (on_editor, on_games) = (use_reform(&on_board, BoardAction::Editor), use_reform(&on_board, BoardAction::Games));
    let (on_draw, on_recorder) =
        (use_reform(&on_board, BoardAction::Draw), use_reform(&on_board, BoardAction::Recorder));
    let on_record = use_reform(&on_recorder, RecorderAction::Board);
    let (Item::Step(step), Some(fields)) = (&form.item, &form.board) else { return Html::default() };
    let Some(board) = &step.board else { return Html::default() };
    let mode = |mode, label: String| html! { <Button {label} pressed={fields.mode == mode} onclick={emits(&on_board, BoardAction::Mode(mode))} /> };
    let pen = |pen: Pen, label: String| html! { <Button class={pen.id()} {label} pressed={fields.pen == pen} onclick={emits(&on_board, BoardAction::Pen(pen))} /> };
    let shown = match (fields.mode, &fields.recorder) {
        (BoardMode::Position, _) => html! {
            <ShadowHost key="editor" kind="editor" id="editor" host={host.clone()}>
                <EditorView editor={fields.editor.clone()} on_action={on_editor} />
            </ShadowHost>
        },
        (BoardMode::Game, _) => {
            html! { <GamePicker games={fields.games.clone()} on_action={on_games} {on_open} widget={host.clone()} /> }
        }
        (BoardMode::Draw, _) => html! {
            <>
                <p class="help">{ words.label("how-to-draw") }</p>
                <div class="row quiet">
                    { pen(Pen::Green, words.label("pen-green")) }
                    { pen(Pen::Red, words.label("pen-red")) }
                    { pen(Pen::Yellow, words.label("pen-yellow")) }
                    { pen(Pen::Blue, words.label("pen-blue")) }
                    <Button label={words.label("draw-arrow")} pressed={fields.pencil.draws_arrow} onclick={emits(&on_board, BoardAction::ToggleArrow)} />
                    <Button label={words.label("wipe")} enabled={!board.drawings.is_empty()} onclick={emits(&on_board, BoardAction::Wipe)} />
                </div>
                <ShadowHost kind="sketch" id="sketch" host={host.clone()}>
                    if let Some(scene) = fields.sketch(board) {
                        <div class="layout sketch"><Chessboard scene={Shared::new(scene)} on_action={on_draw} /></div>
                    }
                </ShadowHost>
            </>
        },
        (BoardMode::Record, Some(recorder)) => html! {
            <>
                <p class="help" aria-live="polite">{ recorder_help(&words, recorder) }</p>
                <ShadowHost kind="recorder" id="recorder" host={host.clone()}>
                    <div class="layout recorder">
                        <div class="stage">
                            <Chessboard scene={Shared::new(Scene::of(&recorder.board, Panel::of(&recorder.board).marks))} on_action={&on_record} />
                        </div>
                        <div class="panel">
                            <MoveList history={recorder.board.history.clone()} on_action={&on_record} />
                            <StatusLine status={Status::of(&recorder.board)} />
                        </div>
                    </div>
                </ShadowHost>
                <div class="row quiet">
                    <Button label={words.label("take-back")} enabled={step.task != StepTask::Play(Vec::new())} onclick={emits(&on_recorder, RecorderAction::TakeBack)} />
                    <Button label={words.label("add-reply")} enabled={recorder.length() > 0} onclick={emits(&on_recorder, RecorderAction::AwaitWrongMove)} />
                </div>
            </>
        },
        (BoardMode::Record, None) => Html::default(),
    };
    html! {
        <div class="fields board-fields">
            <fieldset class="row modes" aria-label={words.label("kind-board")}>
                { mode(BoardMode::Position, words.label("mode-position")) }
                { mode(BoardMode::Game, words.label("mode-game")) }
                { mode(BoardMode::Draw, words.label("mode-draw")) }
                if matches!(step.task, StepTask::Play(_)) { { mode(BoardMode::Record, words.label("mode-record")) } }
            </fieldset>
            { shown }
            { for step.replies.iter().enumerate().map(|(index, own)| reply(&words, step, index, own, on_action)) }
            <div class="row quiet">
                <label class="inline">
                    { words.label("at-the-bottom") }
                    <Menu
                        id="orientation"
                        value={board.orientation.clone().unwrap_or_default()}
                        on_choose={on_board.reform(|side: String| BoardAction::Orientation(side.parse().ok()))}
                    >
                        <option value="">{ words.label("side-to-move") }</option>
                        <option value="white">{ words.label("white") }</option>
                        <option value="black">{ words.label("black") }</option>
                    </Menu>
                </label>
                <PictureButtons widget={host} on_outcome={on_action.reform(FormAction::Report)} />
            </div>
        </div>
    }
}

fn recorder_help(words: &Words, recorder: &Recorder) -> String {
    match (recorder.shown(), recorder.length()) {
        (_, 0) => words.label("record-first-move"),
        (shown, length) if shown >= length => words.label("record-more"),
        (shown, _) if shown % 2 == 0 => words.label("record-wrong-move"),
        _ => words.label("record-other-reply"),
    }
}

fn reply(words: &Words, step: &Step, index: usize, reply: &Reply, on_action: &Callback<FormAction>) -> Html {
    let (san, number) = (&reply.san, reply.after / 2 + 1);
    let label = if step.is_right_move(reply) {
        message!("word-on-move", san, number)
    } else {
        message!("reply-to-move", san, number)
    };
    let accept = FormAction::Board(BoardAction::Recorder(RecorderAction::Accept(index)));
    html! {
        <div class="row reply">
            <label class="wide">
                { words.say(&label) }
                <input
                    id={format!("reply-{index}")}
                    data-spot={format!("reply-{index}")}
                    dir="auto"
                    autocomplete="off"
                    value={reply.text.clone()}
                    oninput={on_action.reform(move |event: InputEvent| FormAction::Type(Field::Reply(index), typed(event)))}
                />
            </label>
            if step.may_accept(reply) { <Button label={words.label("also-right")} onclick={emits(on_action, accept)} /> }
            <button type="button" aria-label={words.say(&message!("remove-reply", san))} onclick={emits(on_action, FormAction::RemoveReply(index))}>
                { "×" }
            </button>
        </div>
    }
}
