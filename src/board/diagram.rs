//! The squares and the men. static/loader/still.ts paints the same diagram before the wasm has come.

use super::geometry::{UNIT, art, board_class, corner, layer, stamp};
use super::overlay;
use castling_models::Shared;
use castling_models::board::{Man, Motion, Pose, Scene, Viewpoint};
use std::fmt::Write;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ViewpointProps {
    pub viewpoint: Viewpoint,
}

#[component]
pub fn Squares(props: &ViewpointProps) -> Html {
    squares(props.viewpoint)
}

#[component]
pub fn Coordinates(props: &ViewpointProps) -> Html {
    coordinates(props.viewpoint)
}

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

pub fn coordinates(viewpoint: Viewpoint) -> Html {
    let label = |x: usize, y: usize, text: String| html! { <text x={x.to_string()} y={y.to_string()}>{ text }</text> };
    let bottom = viewpoint.rows() as usize * UNIT;
    let labels = html! {
        <>
            for column in 0..viewpoint.size.files {
                { label(column as usize * UNIT + 2, bottom - 2, viewpoint.square(column, 0).file_letter().into()) }
            }
            for row in 0..viewpoint.rows() {
                { label(2, row as usize * UNIT + 9, viewpoint.square(0, row).rank_number().to_string()) }
            }
        </>
    };
    layer(viewpoint, "layer coordinates", labels)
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
        Pose::Still => "",
        Pose::Movable => " movable",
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
            <Squares {viewpoint} />
            { overlay::under_men(scene) }
            { pieces(scene) }
            { overlay::over_men(scene) }
            if description.is_some() { <Coordinates {viewpoint} /> }
        </span>
    }
}
