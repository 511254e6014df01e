//! A board as SVG text, from the same layers as a live one.

use super::diagram::{coordinates, pieces, squares};
use super::geometry::layer;
use super::overlay::{over_men, under_men};
use castling_models::board::Scene;
use std::fmt::Write;
use yew::prelude::*;
use yew::virtual_dom::VNode;

/// static/engine/drawing.ts gives it its symbols and colours. It holds no text of a user's.
pub fn picture(scene: &Scene) -> String {
    let viewpoint = scene.viewpoint;
    let layers = [squares(viewpoint), under_men(scene), coordinates(viewpoint), pieces(scene), over_men(scene)];
    let mut text = String::new();
    write_node(&mut text, &layer(viewpoint, "picture", layers.into_iter().collect()));
    text
}

fn write_node(text: &mut String, node: &Html) {
    match node {
        VNode::VTag(tag) => {
            _ = write!(text, "<{}", tag.tag());
            for (name, value) in tag.attributes.iter() {
                _ = write!(text, " {name}=\"{value}\"");
            }
            text.push('>');
            tag.children().into_iter().for_each(|children| write_node(text, children));
            _ = write!(text, "</{}>", tag.tag());
        }
        VNode::VList(list) => list.iter().for_each(|child| write_node(text, child)),
        VNode::VText(words) => text.push_str(&words.text),
        _ => {}
    }
}
