//! Files in and out. static/browser/files.ts makes the calls.

use castling_rules::explain::{Error, message};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

/// Twice the limit on text, since UTF-16 takes two bytes for a letter.
const MAX_BYTES: f64 = 2_000_002.0;
/// A backup has all that a browser stores, and an offline page has its player.
const MAX_BACKUP_BYTES: f64 = 20_000_000.0;

#[wasm_bindgen(raw_module = "browser/files.ts")]
extern "C" {
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &File) -> f64;
    #[wasm_bindgen(method, getter, js_name = type)]
    pub fn media_type(this: &File) -> String;

    /// Never ends if the user cancels.
    #[wasm_bindgen(js_name = chooseFile)]
    pub async fn choose() -> File;
    /// Takes a `dragover`, a `drop` or a `paste`, and keeps the browser from opening the file itself.
    #[wasm_bindgen(js_name = droppedFile)]
    pub fn dropped(event: &Event) -> Option<File>;
    #[wasm_bindgen(js_name = droppedText)]
    pub fn dropped_text(event: &Event) -> Option<String>;
    /// A picture or a text, or `undefined` where the browser refuses.
    #[wasm_bindgen(js_name = readClipboard)]
    pub async fn read_clipboard() -> JsValue;
    #[wasm_bindgen(catch, js_name = decodeFile)]
    async fn decode(file: &File) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = fetchText)]
    async fn fetch_text(name: &str) -> Result<JsValue, JsValue>;

    pub fn download(name: &str, text: &str, media_type: &str);
    #[wasm_bindgen(js_name = downloadZip)]
    pub fn download_zip(name: &str, names: Vec<String>, texts: Vec<String>);
}

#[wasm_bindgen(raw_module = "browser/picture.ts")]
extern "C" {
    /// Tells whether the widget shows a board.
    #[wasm_bindgen(catch, js_name = savePicture)]
    async fn save_picture_js(widget: &Element, is_png: bool, credit: &str) -> Result<JsValue, JsValue>;
}

pub async fn read(file: &File) -> Result<String, Error> {
    let may_hold_more = [".json", ".html"].iter().any(|ending| file.name().to_lowercase().ends_with(ending));
    if file.size() > if may_hold_more { MAX_BACKUP_BYTES } else { MAX_BYTES } {
        return Err(Error::new("too-large", message!("file-too-large", name = file.name())));
    }
    let text = decode(file).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| Error::new("load-failed", message!("file-not-read", name = file.name())))
}

/// One of this site's own files.
pub async fn fetch(name: &str) -> Result<String, Error> {
    let text = fetch_text(name).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| Error::new("load-failed", message!("file-not-fetched", name)))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Svg,
    Png,
}

pub async fn save_picture(widget: Option<Element>, format: Picture, credit: &str) -> Result<(), Error> {
    let no_diagram = || Error::new("no-position", message!("no-diagram"));
    match save_picture_js(&widget.ok_or_else(no_diagram)?, format == Picture::Png, credit).await {
        Ok(has_board) if has_board.is_truthy() => Ok(()),
        Ok(_) => Err(no_diagram()),
        Err(_) => Err(Error::new("no-png", message!("no-png"))),
    }
}
