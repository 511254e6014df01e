//! `bindgen WASM FOLDER` writes the wasm, its glue and its types into the folder.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, wasm, folder] = arguments.as_slice() else { return Err("Usage: bindgen WASM FOLDER".into()) };
    Ok(Bindgen::new().input_path(wasm).bundler(true)?.typescript(true).generate(folder)?)
}
