//! Highlights, marks, arrows, ghosts and choices, drawn from the symbols in static/engine/symbols.svg.

use super::diagram::{UNIT, art, layer, stamp};
use super::dom::{Node, el};
use crate::chess::Square;
use crate::coach::{Mark, Tone};
use crate::interaction::Scene;

fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Drawn => "drawn",
        Tone::Noted => "noted",
        Tone::Safe => "safe",
        Tone::Closed => "closed",
        Tone::Occupied => "occupied",
        Tone::Attacked => "attacked",
        Tone::Bound => "bound",
    }
}

/// A tone has two symbols: its `frame` lies under the men, and its `badge` over them.
fn toned(scene: &Scene, part: &str, square: Square, tone: Tone) -> Node {
    stamp(scene, &format!("{}-{part}", tone_name(tone)), square).set("class", tone_name(tone))
}

fn add_tones(layer: &mut Node, scene: &Scene, part: &str) {
    for square in scene.size.squares() {
        if let Some(tone) = Mark::tone_on(&scene.marks, square).filter(|tone| *tone != Tone::Drawn) {
            layer.add(toned(scene, part, square, tone));
        }
    }
}

pub fn under_men(scene: &Scene) -> Node {
    let mut layer = layer(scene, "layer");
    for square in &scene.last_move {
        layer.add(stamp(scene, "fill", *square).set("class", "last"));
    }
    if let Some(square) = scene.held {
        layer.add(stamp(scene, "fill", square).set("class", "held"));
    }
    if let Some(square) = scene.check {
        layer.add(stamp(scene, "glow", square));
    }
    add_tones(&mut layer, scene, "frame");
    for mark in &scene.marks {
        if let Mark::Ghost(square, piece) = *mark
            && scene.man(square).is_none()
        {
            layer.add(stamp(scene, &art(piece), square).set("class", "ghost"));
        }
    }
    layer
}

pub fn over_men(scene: &Scene) -> Node {
    let mut layer = layer(scene, "layer over");
    for (index, mark) in scene.marks.iter().enumerate() {
        match *mark {
            _ if scene.marks.iter().take(index).any(|earlier| earlier == mark) => {}
            Mark::Arrow { from, elbow, to, tone } => layer.add(arrow(scene, from, elbow, to, tone)),
            Mark::Square(square, Tone::Drawn) => layer.add(toned(scene, "ring", square, Tone::Drawn)),
            // Where king and rook land on each other's squares, the ghost peeps out beside the man.
            Mark::Ghost(square, piece) if scene.man(square).is_some() => {
                let (column, row) = scene.cell(square);
                let place = format!("translate({} {})scale(.5)", column * UNIT, row * UNIT);
                layer.add(super::dom::symbol(&art(piece)).set("class", "ghost small").set("transform", place));
            }
            _ => {}
        }
    }
    add_tones(&mut layer, scene, "badge");
    for square in &scene.targets {
        layer.add(
            stamp(scene, if scene.man(*square).is_some() { "ring" } else { "dot" }, *square).set("class", "target"),
        );
    }
    if !scene.choices.is_empty() {
        layer.add(el("rect", "veil").set("width", "100%").set("height", "100%"));
    }
    for (choice, tone) in &scene.choices {
        layer.add(stamp(scene, "tile", choice.square));
        layer.add(stamp(scene, &art(choice.piece), choice.square));
        if let Some(tone) = tone {
            layer.add(toned(scene, "badge", choice.square, *tone));
        }
    }
    layer
}

fn arrow(scene: &Scene, from: Square, elbow: Option<Square>, to: Square, tone: Tone) -> Node {
    let centre = |square| {
        let (column, row) = scene.cell(square);
        ((column * UNIT) as f32 + 22.5, (row * UNIT) as f32 + 22.5)
    };
    // Whole numbers only: printing floats would pull in several kilobytes.
    let point = |at: Square, towards: Square, inset: f32| {
        let ((x, y), (far_x, far_y)) = (centre(at), centre(towards));
        let share = inset / ((far_x - x) * (far_x - x) + (far_y - y) * (far_y - y)).sqrt().max(1.0);
        format!("{} {} ", (x + (far_x - x) * share + 0.5) as usize, (y + (far_y - y) * share + 0.5) as usize)
    };
    let turn = elbow.map(|elbow| point(elbow, to, 0.0)).unwrap_or_default();
    let points = format!("{}{turn}{}", point(from, elbow.unwrap_or(to), 13.0), point(to, elbow.unwrap_or(from), 21.0));
    let name = tone_name(tone);
    el("polyline", "")
        .set("class", format!("arrow {name}"))
        .set("points", points)
        .set("marker-end", format!("url(#{name}-head)"))
}
