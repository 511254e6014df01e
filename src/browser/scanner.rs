//! QR codes from the camera. static/browser/scanner.ts makes the calls.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "browser/scanner.ts")]
extern "C" {
    #[wasm_bindgen(catch, js_name = startCamera)]
    pub async fn start_camera(video: &Element) -> Result<(), JsValue>;
    /// The text of the next code that is not `last`. Once the video has left the page, it turns the camera off.
    #[wasm_bindgen(js_name = nextCode)]
    pub async fn next_code(video: &Element, last: &str) -> JsValue;
}
