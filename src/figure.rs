//! `<castling-figure>`: the board, and one sentence.

use crate::board::{Badge, Chessboard, StatusLine};
use crate::browser::controls::{Button, alerts, emits};
use crate::browser::hooks::{use_reform, use_words};
use castling_models::Shared;
use castling_models::figure::{Figure, FigureAction};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Shared<Figure>,
    pub on_action: Callback<FigureAction>,
}

#[component]
pub fn FigureView(Props { figure, on_action }: &Props) -> Html {
    let (words, on_board, showing) = (use_words(), use_reform(on_action, FigureAction::Board), figure.showing());
    let (given, is_loaded) = (&figure.given, figure.is_loaded);
    let tool = match figure.has_moved() {
        true => Some(("tool", "undo", words.label("reset"), FigureAction::Back)),
        false => given.board.demo.then(|| ("tool replay", "play", words.label("watch-again"), FigureAction::Replay)),
    };
    html! {
        <div class="layout figure">
            <Chessboard scene={Shared::new(showing.scene)} has_grid={is_loaded} on_action={on_board} />
            if !given.caption.is_empty() { <p class="own-words" dir="auto">{ &given.caption }</p> }
            <div class={classes!("panel", showing.outlook.map(|outlook| Badge::of_outlook(outlook).class))} part="panel">
                { alerts(&words, figure.errors().iter()) }
                <StatusLine status={showing.status}>
                    if figure.board.position().rules.is_reconstruction {
                        <span class="tag">{ words.label("reconstruction") }</span>
                    }
                </StatusLine>
                if let Some((class, icon, label, action)) = tool.filter(|_| is_loaded) {
                    <Button {class} {icon} {label} hides_label=true onclick={emits(on_action, action)} />
                }
            </div>
        </div>
    }
}
