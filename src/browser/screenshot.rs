//! A picture goes to its service by way of the browser's decoder. static/browser/screenshot.ts makes the calls.

use super::files::File;
use castling_models::check::Brought;
use castling_rules::explain::{Error, message};
use js_sys::Array;
use wasm_bindgen::prelude::*;

const MAX_MEGABYTES: u32 = 20;
const MAX_MEGAPIXELS: u32 = 30;

#[wasm_bindgen(raw_module = "browser/screenshot.ts")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readScreenshot)]
    async fn read_screenshot(file: &File, max_pixels: u32) -> Result<Array, JsValue>;
}

pub async fn read(file: &File) -> Result<Brought, Error> {
    let too_large = || {
        Error::new("too-large", message!("picture-too-large", megabytes = MAX_MEGABYTES, megapixels = MAX_MEGAPIXELS))
    };
    if file.size() > f64::from(MAX_MEGABYTES * 1_000_000) {
        return Err(too_large());
    }
    let read =
        read_screenshot(file, MAX_MEGAPIXELS * 1_000_000).await.map_err(|why| match why.as_string().as_deref() {
            Some("large") => too_large(),
            Some("unloaded") => Error::new("load-failed", message!("picture-reader-missing")),
            _ => Error::new("bad-value", message!("picture-not-opened")),
        })?;
    let [sighting, address] = [0, 1].map(|place| read.get(place).as_string().unwrap_or_default());
    Ok(Brought::Picture(serde_json::from_str(&sighting).unwrap_or_default(), address))
}
