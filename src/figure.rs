//! `<castling-figure>`: the board, and one sentence.

use crate::board::{Badge, status_line, use_chessboard};
use crate::browser::controls::{alerts, emits, icon};
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::Mood;
use castling_models::figure::{Figure, FigureAction, FigureShowing};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Shared<Figure>,
    pub on_action: Callback<FigureAction>,
}

#[component]
pub fn FigureView(Props { figure, on_action }: &Props) -> Html {
    let (words, on_board) = (use_words(), on_action.reform(FigureAction::Board));
    let FigureShowing { scene, status, outlook } = figure.showing();
    let board = use_chessboard(&scene, &on_board, figure.is_loaded);
    let tone = outlook.filter(|_| status.mood == Mood::Plain).map_or("", Badge::class_of);
    let (class, symbol, label, action) = match figure.has_moved() {
        true => ("tool", "undo", words.label("reset"), FigureAction::Back),
        false => ("tool replay", "play", words.label("watch-again"), FigureAction::Replay),
    };
    let tag = html! {
        if figure.game.end().rules.is_reconstruction { <span class="tag">{ words.label("reconstruction") }</span> }
    };
    html! {
        <div class="layout figure">
            { board }
            if !figure.caption.is_empty() { <p class="own-words" dir="auto">{ &figure.caption }</p> }
            <div class={format!("panel {tone}")} part="panel">
                { alerts(&words, figure.errors.iter()) }
                { status_line(&words, &status, false, tag) }
                if figure.has_moved() || figure.has_demo && figure.is_loaded {
                    <button type="button" {class} title={label} onclick={emits(on_action, action)}>{ icon(symbol) }</button>
                }
            </div>
        </div>
    }
}
