//! Where things lie in the board's SVG layers, and what their pictures are called.

use castling_models::board::Viewpoint;
use castling_rules::chess::{Piece, Role, Square};
use yew::prelude::*;

/// The side of a square, which is the size that the men were drawn at.
pub const UNIT: usize = 45;

/// The top left corner of a square.
pub fn corner(viewpoint: Viewpoint, square: Square) -> (usize, usize) {
    let (column, row) = viewpoint.place(square);
    (column * UNIT, row * UNIT)
}

/// The id of a man's picture in the sprite.
pub fn art(Piece { color, role }: Piece) -> String {
    let name = match role {
        Role::King => "k",
        Role::Queen => "q",
        Role::Rook => "r",
        Role::Bishop => "b",
        Role::Knight | Role::ClassicKnight | Role::ModernKnight => "n",
        Role::Pawn => "p",
        _ => role.id(),
    };
    format!("{}{name}", color.char())
}

pub fn layer(viewpoint: Viewpoint, class: &'static str, children: Html) -> Html {
    let (width, height) = (viewpoint.size.files as usize * UNIT, viewpoint.rows() as usize * UNIT);
    html! { <svg {class} viewBox={format!("0 0 {width} {height}")} aria-hidden="true">{ children }</svg> }
}

/// A symbol of the sprite, on a square.
pub fn stamp(viewpoint: Viewpoint, symbol: &str, square: Square, class: Option<&'static str>) -> Html {
    let (x, y) = corner(viewpoint, square);
    html! { <use href={format!("#{symbol}")} x={x.to_string()} y={y.to_string()} {class} /> }
}

/// The classes that give a board its shape.
pub fn board_class(viewpoint: Viewpoint) -> String {
    format!("board files{} ranks{}", viewpoint.size.files as usize, viewpoint.rows() as usize)
}
