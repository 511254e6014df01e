//! Lists the files of static/lessons, so that adding a lesson takes no Rust.

use std::path::Path;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../static/lessons");
    let mut entries = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../static/lessons"))? {
        let path = entry?.path();
        if let Some(topic) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) {
            // Without its indents, it is smaller in the wasm. A fault is still reported with its line.
            let text: Vec<_> =
                fs::read_to_string(&path)?.lines().map(|line| line.trim().replace("\": ", "\":")).collect();
            entries.push(format!("({topic:?}, {:?})", text.join("\n")));
        }
    }
    entries.sort();
    let list = format!("const FILES: [(&str, &str); {}] = [{}];", entries.len(), entries.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), list)?)
}
