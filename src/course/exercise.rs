//! One exercise: its words, its board, its answers and what comes of them.

use super::proof_steps::ProofSteps;
use super::{Opening, ReadAloud, unsaved};
use crate::board::{ArbiterControls, Chessboard, MoveList, RuleCard, StatusLine, Stepping, Verdicts, is_long_list};
use crate::browser::controls::{Button, aria, emits, icon, spoken};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::board::{Action, Hints, Panel, Status};
use castling_models::course::{ExerciseAction, ExerciseState, Question, Session, StudyAction, Task};
use castling_rules::explain::{Message, Words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Shared<ExerciseState>,
    pub session: Session,
    pub on_action: Callback<StudyAction>,
    pub banner: Html,
    /// "Step 2 of 5". A question that stands alone in an article has none.
    #[prop_or_default]
    pub place: Option<Message>,
    /// Before the question.
    pub intro: AttrValue,
    /// In place of the exercise's own question.
    #[prop_or_default]
    pub question: Option<AttrValue>,
    /// After the judge's explanation.
    #[prop_or_default]
    pub note: Option<AttrValue>,
    #[prop_or(true)]
    pub has_board: bool,
    /// The buttons that lead away.
    #[prop_or_default]
    pub back: Html,
    pub onward: Html,
}

#[component]
pub fn ExerciseView(props: &Props) -> Html {
    let Props { state, session, note, .. } = props;
    let (words, on_exercise) = (use_words(), use_reform(&props.on_action, StudyAction::Exercise));
    let on_board = use_reform(&on_exercise, ExerciseAction::Board);
    let (board, rules) = (&state.board, state.board.position().rules);
    let panel = Shared::new(Panel::of(board));
    let (has_board, is_read) = (props.has_board, state.exercise.task == Task::Read);
    let is_alone = props.place.is_none();
    let has_cards = has_board
        && !is_alone
        && !state.exercise.is_easy()
        && !matches!(state.exercise.task, Task::Choose(Question::Fact { .. }));
    let question = props.question.clone().unwrap_or_else(|| words.tell(&state.question).into());
    let givens = words.tell(&state.givens);
    let moves_come_first = state.turns_on_history() && !is_long_list(&board.history);
    // The arrows stand beside the moves: a row of their own would push the answers off a phone's screen.
    let moves = html! {
        if state.may_step() {
            <div class="history">
                <MoveList history={board.history.clone()} has_comments={is_read} on_action={&on_board} />
                if state.turns_on_history() && board.history.has_moves() {
                    <div class="arrows"><Stepping history={board.history.clone()} on_action={&on_board} /></div>
                }
            </div>
        }
    };
    html! {
        <div class={classes!("layout", "study", is_alone.then_some("alone"), (!has_board).then_some("boardless"), state.is_marking().then_some("marking"), state.exercise.is_easy().then_some("easy"))}>
            <div class="brief" data-spot="brief">
                { props.banner.clone() }
                <div class="asking">
                    <Opening class="prompt">
                        { props.place.as_ref().map(|place| html! { <h2 class="spoken">{ words.say(place) }</h2> }) }
                        for line in props.intro.lines() { <p dir="auto">{ line }</p> }
                        if !givens.is_empty() { <p>{ &givens }</p> }
                        if !question.is_empty() { <p class="ask" part="question" dir="auto">{ &question }</p> }
                    </Opening>
                    if !is_alone {
                        <ReadAloud text={read_out(&words, state, &format!("{} {givens} {question}", props.intro), note.as_deref())} />
                    }
                </div>
            </div>
            if has_board {
            <div class="stage">
                <Chessboard scene={Shared::new(state.scene(&panel))} on_action={&on_board} />
                <div class="tools">
                    if state.may_start_over() {
                        <Button
                            class="tool"
                            icon="reset"
                            label={words.label("reset")}
                            onclick={emits(&on_exercise, ExerciseAction::Again)}
                        />
                    }
                    if state.offers_help() {
                        <Button
                            class="tool"
                            icon="info"
                            label={words.label("show-me")}
                            onclick={emits(&on_exercise, ExerciseAction::ShowMe)}
                        />
                    }
                </div>
            </div>
            }
            <div class="panel" part="panel">
                if moves_come_first { { moves.clone() } }
                if let Some(rulings) = state.hands() {
                    <div data-spot="answers"><ArbiterControls {rulings} on_action={&on_board} /></div>
                }
                <Options state={state.clone()} on_action={&on_exercise} />
                if let Some(proof) = state.proof() {
                    <ProofSteps index={proof.index()} total={proof.total()} on_action={&on_exercise} />
                }
                if state.verdicts > 0 && !is_alone { <h2 class="spoken" tabindex="-1">{ words.label("feedback") }</h2> }
                <StatusLine status={if has_board || state.verdicts > 0 { state.status() } else { Status::default() }} has_lead={state.has_lead()}>
                    { note.as_ref().map(|note| spoken(note.to_string())) }
                </StatusLine>
                if let Some(note) = note { <p class="note" data-spot="note" dir="auto" aria-hidden="true">{ note }</p> }
                if board.hand.chooser.is_some() {
                    <Button label={words.label("cancel")} onclick={emits(&on_board, Action::Cancel)} />
                }
                <div class="buttons" data-spot={state.is_marking().then_some("answers")}>
                    { props.back.clone() }
                    <span class="gap" />
                    { props.onward.clone() }
                    if state.is_marking() {
                        <Button
                            class="primary"
                            part="check"
                            label={words.label("check")}
                            onclick={emits(&on_exercise, ExerciseAction::Check)}
                        />
                    }
                </div>
                { unsaved(&words, session) }
                if has_cards && (state.is_done || board.settings.hints == Hints::Always) { <Verdicts {panel} on_action={&on_board} /> }
                if !moves_come_first { { moves } }
                if rules.id != "standard" { <RuleCard {rules} /> }
            </div>
        </div>
    }
}

/// What a voice reads: the latest feedback, and then the question for as long as it is open.
pub fn read_out(words: &Words, state: &ExerciseState, question: &str, note: Option<&str>) -> String {
    let mut parts = vec![words.tell(&state.feedback_text()), note.unwrap_or_default().into()];
    if !state.is_done || state.verdicts == 0 {
        parts.push(question.into());
        parts.extend(state.exercise.options().iter().map(|option| words.say(option)));
    }
    parts.retain(|part| !part.trim().is_empty());
    parts.join("\n")
}

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub state: Shared<ExerciseState>,
    pub on_action: Callback<ExerciseAction>,
}

#[component]
pub fn Options(OptionsProps { state, on_action }: &OptionsProps) -> Html {
    let (words, options) = (use_words(), state.exercise.options());
    let option = |(index, option)| {
        let judged = state.judged.iter().find(|(judged, _)| *judged == index).map(|(_, is_right)| match is_right {
            true => ("good", "tick", words.label("option-is-right")),
            false => ("bad", "cross", words.label("option-is-wrong")),
        });
        html! {
            <button
                type="button"
                part="option"
                class={judged.as_ref().map(|(class, ..)| *class)}
                aria-disabled={aria(state.is_done || state.exercise.awaits_proof())}
                onclick={emits(on_action, ExerciseAction::Choose(index))}
            >
                { judged.as_ref().map(|(_, symbol, _)| icon(symbol)) }
                { words.say(option) }
                { judged.map(|(.., word)| spoken(word)) }
            </button>
        }
    };
    html! {
        if !options.is_empty() {
            <div class="options" data-spot={state.proof().is_none().then_some("answers")} role="group" aria-label={words.label("answers")}>
                { for options.iter().enumerate().map(option) }
            </div>
        }
    }
}
