//! Finds the board in a screenshot, and names the piece on each square. docs/checking.md gives the method.

// A panic would leave the visitor waiting.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::string_slice, clippy::panic)]
#![forbid(unsafe_code)]

mod corners;
mod lattice;
mod network;
mod position;

use network::{Network, SIDE};
use rgb::FromSlice;
use serde::{Deserialize, Serialize};

/// In grey, row by row.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub pixels: &'a [u8],
    pub width: usize,
}

/// A rectangle of the picture, in pixels.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Frame {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub frame: Frame,
    /// As they are seen, row by row from the top left.
    pub squares: Vec<Guess>,
    /// Black is at the bottom.
    pub is_flipped: bool,
}

/// Each is a FEN's letter, or `None` for an empty square.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Guess {
    pub best: Option<char>,
    /// The next likeliest. Empty unless the square is in doubt.
    pub others: Vec<Option<char>>,
}

impl Picture<'_> {
    fn height(self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }
}

/// The pixels of a canvas, weighted as the training's were.
pub fn in_grey(rgba: &[u8]) -> Vec<u8> {
    let grey =
        |&[red, green, blue, _]: &[u8; 4]| (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    rgba.as_chunks().0.iter().map(|pixel| grey(pixel) as u8).collect()
}

/// `None` if there is no flat, upright board with pieces on it.
pub fn read(picture: Picture) -> Option<Sighting> {
    let frame = lattice::fit(&corners::find(picture), picture.width, picture.height())?;
    let (side, network) = (8 * SIDE, Network::load()?);
    let mut board = vec![0; side * side];
    let from_corner = picture.pixels.get(frame.top * picture.width + frame.left..)?;
    let rows: Vec<_> = from_corner
        .chunks(picture.width)
        .take(frame.height)
        .flat_map(|row| row.iter().take(frame.width))
        .copied()
        .collect();
    let mut resizer =
        resize::new(frame.width, frame.height, side, side, resize::Pixel::Gray8, resize::Type::Triangle).ok()?;
    resizer.resize(rows.as_gray(), board.as_gray_mut()).ok()?;
    let square = |index: usize| {
        let rows = board.chunks(side).skip(index / 8 * SIDE).take(SIDE);
        network.odds(rows.flat_map(|row| row.iter().skip(index % 8 * SIDE).take(SIDE)).copied())
    };
    let squares = position::guesses((0..64).map(square).collect());
    let has_pieces = squares.iter().filter(|guess| guess.best.is_some() && guess.others.is_empty()).count() >= 2;
    has_pieces.then(|| Sighting { frame, is_flipped: position::is_flipped(&squares), squares })
}
