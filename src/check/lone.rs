//! A position without its past: beside its picture, to be mended, and then with the answer and what it must ask.

use super::side_question;
use crate::board::{Badge, Chessboard, piece_picture};
use crate::browser::controls::{Button, alerts, emits, icon};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::board::Viewpoint;
use castling_models::check::CheckAction;
use castling_models::check::lone::{Lone, LoneAction, Mover, Screenshot, WingAnswer};
use castling_rules::chess::{Color, Square};
use castling_rules::explain::{Outlook, Words, facts, message};
use yew::prelude::*;

/// With more doubts than these, the next come as these are settled.
const DOUBTS_SHOWN: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lone: Shared<Lone>,
    pub on_action: Callback<CheckAction>,
}

#[component]
pub fn LoneView(Props { lone, on_action }: &Props) -> Html {
    let (words, on_lone) = (use_words(), use_reform(on_action, CheckAction::Lone));
    let on_board = use_reform(&on_lone, LoneAction::Board);
    let (answers, fault) = (lone.answers(), lone.fault());
    let original = lone
        .screenshot
        .as_ref()
        .map(|it| html! { <img class="original" src={it.address.clone()} alt={words.label("picture-yours")} /> });
    let is_checking = lone.side.is_none();
    html! {
        <>
            <div class="answer" data-spot="brief" tabindex="-1">
                if is_checking {
                    { side_question(&words, &[None, None], &on_lone.reform(|side| LoneAction::Side(Some(side)))) }
                }
                { alerts(&words, fault.iter()) }
                <div aria-live="polite">{ for answers.iter().take(1).map(|answer| told(&words, answer)) }</div>
                for mover in lone.questions() { { question(&words, lone, mover, &on_lone) } }
            </div>
            <div class={classes!("layout", "lone", (is_checking && original.is_some()).then_some("beside"))}>
                <div class="stage">
                    if is_checking { { original.clone() } }
                    <Chessboard scene={Shared::new(lone.scene())} on_action={on_board} />
                </div>
                <div class="panel">
                    if let Some(square) = lone.hand.picked { { palette(&words, lone, square, &on_lone) } }
                    if answers.iter().any(|answer| answer.outlook.is_none_or(|it| it == Outlook::Allowed)) {
                        <p class="how">{ words.label("how-in-an-app") }</p>
                    }
                    { for answers.iter().skip(1).map(|answer| told(&words, answer)) }
                    if !is_checking { { original.clone() } }
                    if !lone.doubts.is_empty() { <p>{ words.say(&message!("picture-doubts", count = lone.doubts.len())) }</p> }
                    for (square, others) in lone.doubts.iter().take(DOUBTS_SHOWN) { { doubt(&words, lone, *square, others, &on_lone) } }
                    <p class="how">{ words.label("lone-mend") }</p>
                    <div class="lead-in">
                        if !is_checking {
                            <Button label={words.label("lone-other-colour")} onclick={emits(&on_lone, LoneAction::Side(None))} />
                            <Button label={words.label("lone-set-up")} enabled={fault.is_none()} onclick={emits(on_action, CheckAction::SetUp)} />
                        }
                        if original.is_some() { <Button label={words.label("picture-turn")} onclick={emits(&on_lone, LoneAction::TurnRound)} /> }
                    </div>
                </div>
            </div>
        </>
    }
}

fn told(words: &Words, WingAnswer { title, outlook, told }: &WingAnswer) -> Html {
    html! {
        <p class={classes!("story", outlook.map(Badge::class_of))}>
            <b>{ words.say(&message!("wing-title", title = *title)) }</b>{ " " }{ words.tell(told) }
        </p>
    }
}

fn question(words: &Words, lone: &Lone, mover: Mover, on_action: &Callback<LoneAction>) -> Html {
    let asked = words.say(&match mover {
        Mover::King => message!("lone-ask-king"),
        Mover::Rook(wing) => message!("lone-ask-rook", wing),
    });
    let reply = |has_moved, label: String| {
        let pressed = lone.reply(mover) == Some(has_moved);
        html! { <Button class="choice" {label} {pressed} onclick={emits(on_action, LoneAction::Reply(mover, has_moved))} /> }
    };
    html! {
        <div class="asked" role="group" aria-label={asked.clone()}>
            <span>{ asked }</span>{ reply(true, words.label("reply-yes")) }{ reply(false, words.label("reply-no")) }
        </div>
    }
}

fn put(words: &Words, lone: &Lone, square: Square, letter: Option<char>, on_action: &Callback<LoneAction>) -> Html {
    let piece = letter.and_then(|letter| lone.rules.piece(letter));
    let label = words.say(&piece.map_or(message!("square-empty"), facts::piece));
    html! {
        <button type="button" title={label.clone()} aria-label={label} onclick={emits(on_action, LoneAction::Put(square, letter))}>
            { piece.map_or_else(|| icon("cross"), piece_picture) }
        </button>
    }
}

fn palette(words: &Words, lone: &Lone, square: Square, on_action: &Callback<LoneAction>) -> Html {
    let army = |side: Color| -> Html {
        let letters = lone.rules.army.iter().map(|(letter, _)| side.fold_wb(*letter, letter.to_ascii_lowercase()));
        letters.map(|letter| put(words, lone, square, Some(letter), on_action)).collect()
    };
    let asked = words.say(&message!("lone-what-on", square));
    html! {
        <div class="mending all" role="group" aria-label={asked.clone()} data-spot="answers">
            <span>{ asked }</span>
            <div>{ army(Color::White) }{ put(words, lone, square, None, on_action) }</div>
            <div>{ army(Color::Black) }</div>
        </div>
    }
}

/// That square of the picture, and what may be on it: first what was read.
fn doubt(
    words: &Words,
    lone: &Lone,
    square: Square,
    others: &[Option<char>],
    on_action: &Callback<LoneAction>,
) -> Html {
    let read = lone
        .board
        .get(square)
        .map(|it| it.color.fold_wb(lone.rules.letter(it.role), lone.rules.letter(it.role).to_ascii_lowercase()));
    let detail = |Screenshot { address, is_flipped }: &Screenshot| {
        let (column, row) = Viewpoint::new(lone.board.size, *is_flipped).place(square);
        html! {
            <svg viewBox={format!("{column} {row} 1 1")} aria-hidden="true">
                <image href={address.clone()} width="8" height="8" preserveAspectRatio="none" />
            </svg>
        }
    };
    html! {
        <div class="mending" role="group" aria-label={words.say(&message!("lone-what-on", square))}>
            <b>{ square.to_string() }</b>
            { lone.screenshot.as_ref().map(detail) }
            for letter in [read].iter().chain(others) { { put(words, lone, square, *letter, on_action) } }
        </div>
    }
}
