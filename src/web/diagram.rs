//! The squares and the men. static/loader/still.ts paints the same diagram before the wasm has come.

use super::dom::{Node, el, symbol};
use super::overlay;
use crate::chess::{Piece, Role, Square};
use crate::interaction::{Man, Motion, Pose, Scene};
use std::fmt::Write;

/// The side of a square in the SVG layers, which is the size that the men were drawn at.
pub const UNIT: usize = 45;

/// The id of a man's picture in the sprite.
pub fn art(piece: Piece) -> String {
    let name = match piece.role {
        Role::King => "k",
        Role::Queen => "q",
        Role::Rook => "r",
        Role::Bishop => "b",
        Role::Knight | Role::ClassicKnight | Role::ModernKnight => "n",
        Role::Pawn => "p",
        Role::Fers => "fers",
        Role::Alfil => "alfil",
        Role::Archbishop => "archbishop",
        Role::Chancellor => "chancellor",
        Role::Elephant => "elephant",
        Role::Mameluk => "mameluk",
        Role::Dragon => "dragon",
        Role::Griffin => "griffin",
        Role::Champion => "champion",
        Role::Wizard => "wizard",
    };
    format!("{}{name}", piece.color.char())
}

pub fn layer(scene: &Scene, class: &'static str) -> Node {
    let (width, height) = (scene.size.files as usize * UNIT, scene.size.ranks as usize * UNIT);
    el("svg", class).set("viewBox", format!("0 0 {width} {height}")).set("aria-hidden", "true")
}

/// A sprite symbol on a square.
pub fn stamp(scene: &Scene, name: &str, square: Square) -> Node {
    let (column, row) = scene.cell(square);
    symbol(name).number("x", column * UNIT).number("y", row * UNIT)
}

pub fn squares(scene: &Scene) -> Node {
    let mut dark = String::new();
    for square in scene.size.squares().filter(|square| (square.file + square.rank) % 2 == 0) {
        let (column, row) = scene.cell(square);
        _ = write!(dark, "M{} {}h45v45h-45z", column * UNIT, row * UNIT);
    }
    let light = el("rect", "light").set("width", "100%").set("height", "100%");
    layer(scene, "layer").child(light).child(el("path", "dark").set("d", dark))
}

pub fn coordinates(scene: &Scene) -> Node {
    let (files, ranks) = (scene.size.files, scene.size.ranks);
    let mut layer = layer(scene, "layer coordinates");
    let mut label =
        |x: usize, y: usize, text: String| layer.add(el("text", "").number("x", x).number("y", y).text(&text));
    for column in 0..files {
        label(column as usize * UNIT + 2, ranks as usize * UNIT - 2, scene.square(column, 0).file_letter().into());
    }
    for row in 0..ranks {
        label(2, row as usize * UNIT + 9, scene.square(0, row).rank_number().to_string());
    }
    layer
}

fn man(scene: &Scene, man: &Man) -> Node {
    let (column, row) = scene.cell(man.square);
    let mut class = format!("piece x{column} y{row}");
    class.push_str(match man.pose {
        Pose::Still => "",
        Pose::Movable => " movable",
        Pose::Pending => " pending",
        Pose::Aside => " pending aside",
    });
    let mut key = format!("{}{}", man.square, if man.pose == Pose::Aside { " aside" } else { "" });
    if let Some(motion) = man.motion {
        let (name, other) = match motion {
            Motion::Slide(from) => ("slide", from),
            Motion::Follow(from) => ("follow", from),
            Motion::Balk(trouble) => ("balk", trouble),
        };
        let (column, row) = scene.cell(other);
        _ = write!(class, " {name} u{column} v{row}");
        // A new node starts the animation afresh.
        _ = write!(key, " {}", scene.serial);
    }
    let node = el("svg", "").key(&key).set("class", class).set("part", "piece");
    node.set("viewBox", "0 0 45 45").child(symbol(&art(man.piece)))
}

fn frame(scene: &Scene, tag: &'static str) -> Node {
    el(tag, "").set("class", format!("board files{} ranks{}", scene.size.files as usize, scene.size.ranks as usize))
}

/// A diagram to look at, not to play on.
pub fn small(scene: &Scene) -> Node {
    let mut men = layer(scene, "layer");
    for man in &scene.men {
        men.add(stamp(scene, &art(man.piece), man.square));
    }
    frame(scene, "span")
        .child(squares(scene))
        .child(overlay::under_men(scene))
        .child(men)
        .child(overlay::over_men(scene))
}

/// The layers of a full-size board, from the bottom up.
pub fn board(scene: &Scene) -> Node {
    let mut men = el("div", "layer").set("aria-hidden", "true");
    for each in &scene.men {
        men.add(man(scene, each));
    }
    let under = frame(scene, "div").set("part", "board").child(squares(scene)).child(overlay::under_men(scene));
    under.child(coordinates(scene)).child(men).child(overlay::over_men(scene))
}
