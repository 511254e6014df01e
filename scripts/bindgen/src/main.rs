//! `bindgen WASM FOLDER` writes the wasm, its glue and its types into the folder.

use std::cmp::Reverse;
use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, wasm, folder] = arguments.as_slice() else { return Err("Usage: bindgen WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    let mut output = bindgen.input_path(wasm).bundler(true)?.typescript(true).generate_output()?;

    // The names by which wasm and glue call each other are long and hold hashes, which would cost every page 3 kB.
    let module = output.wasm_mut();
    let imports =
        module.imports.iter_mut().filter(|it| it.module.starts_with("./")).map(|it| ("function ", &mut it.name));
    let exports =
        module.exports.iter_mut().filter(|it| it.name != "__wbindgen_start").map(|it| ("wasm.", &mut it.name));
    let mut names: Vec<_> = imports.chain(exports).enumerate().collect();
    // One name may begin with another.
    names.sort_by_key(|(_, (_, name))| Reverse(name.len()));
    let mut renamed = Vec::new();
    for (number, (before, name)) in names {
        renamed.push((format!("{before}{name}"), format!("{before}_{number}")));
        *name = format!("_{number}");
    }
    output.emit(folder)?;
    let path = format!("{folder}/{}_bg.js", bindgen.stem()?);
    let glue = renamed.iter().fold(std::fs::read_to_string(&path)?, |glue, (old, new)| glue.replace(old, new));
    Ok(std::fs::write(path, glue)?)
}
