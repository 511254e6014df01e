//! The squares and the men. static/loader/view/still.ts paints the same diagram before the wasm has come.

use super::geometry::{UNIT, art, board_class, corner, layer, stamp};
use super::overlay;
use castling_models::Shared;
use castling_models::board::{Man, Motion, Pose, Scene, Viewpoint};
use std::fmt::Write;
use yew::prelude::*;

pub fn squares(viewpoint: Viewpoint) -> Html {
    let mut dark = String::new();
    for square in
        viewpoint.size.squares().filter(|square| viewpoint.shows(*square) && (square.file + square.rank) % 2 == 0)
    {
        let (x, y) = corner(viewpoint, square);
        _ = write!(dark, "M{x} {y}h45v45h-45z");
    }
    layer(
        viewpoint,
        "layer",
        html! { <><rect class="light" width="100%" height="100%" /><path class="dark" d={dark} /></> },
    )
}

/// One text for the files and one for the ranks, since each text costs a layout of its own.
pub fn coordinates(viewpoint: Viewpoint) -> Html {
    let [mut files, mut file_x, mut ranks, mut rank_x, mut rank_y] = [const { String::new() }; 5];
    for column in 0..viewpoint.size.files {
        files.push(viewpoint.square(column, 0).file_letter());
        _ = write!(file_x, "{} ", column as usize * UNIT + 2);
    }
    for row in 0..viewpoint.rows() {
        for (place, digit) in viewpoint.square(0, row).rank_number().to_string().chars().enumerate() {
            ranks.push(digit);
            _ = write!(rank_x, "{} ", 2 + place * 5);
            _ = write!(rank_y, "{} ", row as usize * UNIT + 9);
        }
    }
    let text = |x: String, y: String, signs: String| html! { <text {x} {y}>{ signs }</text> };
    let bottom = (viewpoint.rows() as usize * UNIT - 2).to_string();
    layer(viewpoint, "layer coordinates", Html::from_iter([text(file_x, bottom, files), text(rank_x, rank_y, ranks)]))
}

pub fn man(scene: &Scene, man: &Man) -> Html {
    placed(scene, man, &art(man.piece), Some("piece"))
}

/// The hand of a demonstration goes with the piece that it moves.
pub fn hand(scene: &Scene) -> Html {
    let held = scene.hand.and_then(|square| scene.man(square));
    html! { <div class="layer hand" aria-hidden="true">{ held.map(|man| placed(scene, man, "hand", None)) }</div> }
}

/// Where nothing moves.
pub fn pieces(scene: &Scene) -> Html {
    let stamps = scene.men.iter().map(|man| stamp(scene.viewpoint, &art(man.piece), man.square, None));
    layer(scene.viewpoint, "layer", stamps.collect())
}

/// A strict CSP allows no style attribute, so classes place a piece and give the other end of its motion.
fn placed(scene: &Scene, man: &Man, symbol: &str, part: Option<&'static str>) -> Html {
    let (column, row) = scene.viewpoint.place(man.square);
    let pose = match man.pose {
        // The grid says which may move, so that a change of turn restyles no picture.
        Pose::Still | Pose::Movable => "",
        Pose::Pending => " pending",
        Pose::Aside => " pending aside",
    };
    let mut class = format!("piece x{column} y{row}{pose}");
    let mut key = format!("{}{}", man.square, if man.pose == Pose::Aside { " aside" } else { "" });
    if let Some(motion) = man.motion {
        let (name, other) = match motion {
            Motion::Slide(from) => ("slide", from),
            Motion::Follow(from) => ("follow", from),
            Motion::Balk(trouble) => ("balk", trouble),
            Motion::Shake => ("shake", man.square),
            Motion::Lead(to) => ("lead", to),
            Motion::Trail(to) => ("trail", to),
        };
        let (column, row) = scene.viewpoint.place(other);
        _ = write!(class, " {name} u{column} v{row}");
        // A new node starts the animation afresh.
        _ = write!(key, " {}", scene.serial);
    }
    html! { <svg {key} {class} {part} viewBox="0 0 45 45"><use href={format!("#{symbol}")} /></svg> }
}

#[derive(Properties, PartialEq)]
pub struct SmallDiagramProps {
    pub scene: Shared<Scene>,
    /// A diagram that stands by itself has one, and coordinates too.
    #[prop_or_default]
    pub description: Option<AttrValue>,
}

/// A diagram to look at, not to play on.
#[component]
pub fn SmallDiagram(SmallDiagramProps { scene, description }: &SmallDiagramProps) -> Html {
    let viewpoint = scene.viewpoint;
    html! {
        <span class={board_class(viewpoint)} role={description.as_ref().map(|_| "img")} aria-label={description}>
            { squares(viewpoint) }
            { overlay::under_men(scene) }
            { pieces(scene) }
            { overlay::over_men(scene) }
            if description.is_some() { { coordinates(viewpoint) } }
        </span>
    }
}
