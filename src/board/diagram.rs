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
pub fn Squares(&ViewpointProps { viewpoint }: &ViewpointProps) -> Html {
    let mut dark = String::new();
    for square in viewpoint.size.squares().filter(|square| (square.file + square.rank) % 2 == 0) {
        let (x, y) = corner(viewpoint, square);
        _ = write!(dark, "M{x} {y}h45v45h-45z");
    }
    layer(
        viewpoint,
        "layer",
        html! { <><rect class="light" width="100%" height="100%" /><path class="dark" d={dark} /></> },
    )
}

#[component]
pub fn Coordinates(&ViewpointProps { viewpoint }: &ViewpointProps) -> Html {
    let label = |x: usize, y: usize, text: String| html! { <text x={x.to_string()} y={y.to_string()}>{ text }</text> };
    let bottom = viewpoint.size.ranks as usize * UNIT;
    let labels = html! {
        <>
            for column in 0..viewpoint.size.files {
                { label(column as usize * UNIT + 2, bottom - 2, viewpoint.square(column, 0).file_letter().into()) }
            }
            for row in 0..viewpoint.size.ranks {
                { label(2, row as usize * UNIT + 9, viewpoint.square(0, row).rank_number().to_string()) }
            }
        </>
    };
    layer(viewpoint, "layer coordinates", labels)
}

/// A strict CSP allows no style attribute, so classes place a man and give the other end of its motion.
pub fn man(scene: &Scene, man: &Man) -> Html {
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
    html! { <svg {key} {class} part="piece" viewBox="0 0 45 45"><use href={format!("#{}", art(man.piece))} /></svg> }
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
    let men = scene.men.iter().map(|man| stamp(viewpoint, &art(man.piece), man.square, None));
    html! {
        <span class={board_class(viewpoint)} role={description.as_ref().map(|_| "img")} aria-label={description}>
            <Squares {viewpoint} />
            { overlay::under_men(scene) }
            { layer(viewpoint, "layer", men.collect()) }
            { overlay::over_men(scene) }
            if description.is_some() { <Coordinates {viewpoint} /> }
        </span>
    }
}
