//! A board on which somebody else plays, with one hand or two.

use super::diagram::{coordinates, man, squares};
use super::geometry::{board_class, layer, stamp};
use super::grid::grid;
use super::overlay;
use super::reading::reading;
use crate::browser::hooks::use_words;
use castling_models::Shared;
use castling_models::board::{Action, Scene};
use castling_rules::chess::Square;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Shared<Scene>,
    pub hands: Vec<Square>,
    pub on_key: Callback<Action>,
}

#[component]
pub fn ActedBoard(Props { scene, hands, on_key }: &Props) -> Html {
    let (words, viewpoint) = (use_words(), scene.viewpoint);
    html! {
        <div class="frame" data-spot="board">
            { reading(&words, scene) }
            <div class={board_class(viewpoint)}>
                { squares(viewpoint) }
                { overlay::under_men(scene) }
                { coordinates(viewpoint) }
                <div class="layer" aria-hidden="true">{ for scene.men.iter().map(|each| man(scene, each)) }</div>
                { layer(viewpoint, "layer hands-on", hands.iter().map(|square| stamp(viewpoint, "hand", *square, None)).collect()) }
                { grid(&words, scene, on_key) }
            </div>
        </div>
    }
}
