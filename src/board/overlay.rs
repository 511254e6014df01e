//! Highlights, marks, arrows, ghosts and choices, drawn from the symbols in static/engine/symbols.svg.

use super::geometry::{art, corner, layer, stamp};
use castling_models::board::{Scene, Viewpoint};
use castling_rules::chess::Square;
use castling_rules::explain::{Mark, Tone};
use castling_rules::notation::Drawing;
use yew::prelude::*;

/// A tone has two symbols: its `frame` lies under the men, and its `badge` over them.
fn toned(viewpoint: Viewpoint, part: &str, square: Square, tone: Tone) -> Html {
    stamp(viewpoint, &format!("{}-{part}", tone.id()), square, Some(tone.id()))
}

fn tones(scene: &Scene, part: &str) -> Html {
    let shown = |square| {
        let tone = Mark::tone_on(&scene.marks, square).filter(|tone| *tone != Tone::Drawn)?;
        Some(toned(scene.viewpoint, part, square, tone))
    };
    scene.viewpoint.size.squares().filter_map(shown).collect()
}

pub fn under_men(scene: &Scene) -> Html {
    let viewpoint = scene.viewpoint;
    let ghost = |mark: &Mark| match *mark {
        Mark::Ghost(square, piece) if scene.man(square).is_none() => {
            stamp(viewpoint, &art(piece), square, Some("ghost"))
        }
        _ => Html::default(),
    };
    let children = html! {
        <>
            for square in &scene.last_move { { stamp(viewpoint, "fill", *square, Some("last")) } }
            { scene.held.map(|square| stamp(viewpoint, "fill", square, Some("held"))) }
            { scene.check.map(|square| stamp(viewpoint, "glow", square, None)) }
            { tones(scene, "frame") }
            for mark in &scene.marks { { ghost(mark) } }
        </>
    };
    layer(viewpoint, "layer", children)
}

pub fn over_men(scene: &Scene) -> Html {
    let viewpoint = scene.viewpoint;
    let raised = |index: usize, mark: &Mark| match *mark {
        _ if scene.marks.iter().take(index).any(|earlier| earlier == mark) => Html::default(),
        Mark::Arrow { from, elbow, to, tone } => arrow(viewpoint, from, elbow, to, tone.id()),
        Mark::Square(square, Tone::Drawn) => toned(viewpoint, "ring", square, Tone::Drawn),
        // Where king and rook land on each other's squares, the ghost peeps out beside the man.
        Mark::Ghost(square, piece) if scene.man(square).is_some() => {
            let (x, y) = corner(viewpoint, square);
            let (href, transform) = (format!("#{}", art(piece)), format!("translate({x} {y})scale(.5)"));
            html! { <use class="ghost small" {href} {transform} /> }
        }
        _ => Html::default(),
    };
    let drawn = |&Drawing { from, to, pen }: &Drawing| match to {
        _ if !viewpoint.size.holds(from) || to.is_some_and(|to| !viewpoint.size.holds(to)) => Html::default(),
        Some(to) => arrow(viewpoint, from, None, to, pen.id()),
        None => stamp(viewpoint, "drawn-ring", from, Some(pen.id())),
    };
    let children = html! {
        <>
            { for scene.drawings.iter().map(drawn) }
            for (index, mark) in scene.marks.iter().enumerate() { { raised(index, mark) } }
            { tones(scene, "badge") }
            for &square in &scene.targets {
                { stamp(viewpoint, if scene.man(square).is_some() { "ring" } else { "dot" }, square, Some("target")) }
            }
            if !scene.choices.is_empty() { <rect class="veil" width="100%" height="100%" /> }
            for (choice, tone) in &scene.choices {
                { stamp(viewpoint, "tile", choice.square, None) }
                { stamp(viewpoint, &art(choice.piece), choice.square, None) }
                { tone.map(|tone| toned(viewpoint, "badge", choice.square, tone)) }
            }
        </>
    };
    layer(viewpoint, "layer over", children)
}

fn arrow(viewpoint: Viewpoint, from: Square, elbow: Option<Square>, to: Square, color: &str) -> Html {
    let centre = |square| {
        let (x, y) = corner(viewpoint, square);
        (x as f32 + 22.5, y as f32 + 22.5)
    };
    let point = |at: Square, towards: Square, inset: f32| {
        let ((x, y), (far_x, far_y)) = (centre(at), centre(towards));
        let share = inset / ((far_x - x) * (far_x - x) + (far_y - y) * (far_y - y)).sqrt().max(1.0);
        format!("{} {} ", (x + (far_x - x) * share + 0.5) as usize, (y + (far_y - y) * share + 0.5) as usize)
    };
    let turn = elbow.map(|elbow| point(elbow, to, 0.0)).unwrap_or_default();
    let points = format!("{}{turn}{}", point(from, elbow.unwrap_or(to), 13.0), point(to, elbow.unwrap_or(from), 21.0));
    html! {
        <polyline class={format!("arrow {color}")} {points} marker-end={format!("url(#{color}-head)")} />
    }
}
