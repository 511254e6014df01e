//! A board on which somebody else plays, with one hand or two.

use super::diagram::{coordinates, man, squares};
use super::geometry::{board_class, layer, stamp};
use super::overlay;
use castling_models::Shared;
use castling_models::board::Scene;
use castling_rules::chess::Square;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Shared<Scene>,
    pub hands: Vec<Square>,
}

#[component]
pub fn ActedBoard(Props { scene, hands }: &Props) -> Html {
    let viewpoint = scene.viewpoint;
    html! {
        <div class="frame" data-spot="board" aria-hidden="true">
            <div class={board_class(viewpoint)}>
                { squares(viewpoint) }
                { overlay::under_men(scene) }
                { coordinates(viewpoint) }
                <div class="layer">{ for scene.men.iter().map(|each| man(scene, each)) }</div>
                { layer(viewpoint, "layer hands-on", hands.iter().map(|square| stamp(viewpoint, "hand", *square, None)).collect()) }
            </div>
        </div>
    }
}
