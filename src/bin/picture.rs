//! The service that reads a screenshot.

#![no_main]

use castling_picture::{Picture, read};

/// Takes the pixels of a canvas, and returns the JSON of a `Sighting`, or `null`.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = readPicture)]
pub fn read_picture(rgba: &[u8], width: usize) -> String {
    serde_json::to_string(&read(Picture { pixels: &castling_picture::in_grey(rgba), width })).unwrap_or_default()
}
