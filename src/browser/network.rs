//! The one way to another host. static/browser/network.ts makes the call.

use castling_models::fetching::Failure;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "browser/network.ts")]
extern "C" {
    #[wasm_bindgen(catch, js_name = getText)]
    async fn get_text(address: &str) -> Result<JsValue, JsValue>;
}

pub async fn get(address: &str) -> Result<String, Failure> {
    match get_text(address).await {
        Ok(body) => body.as_string().ok_or(Failure::Unreached),
        Err(why) => Err(match (why.as_f64(), why.as_string().as_deref()) {
            (Some(status), _) => Failure::Status(status as u16),
            (_, Some("slow")) => Failure::Slow,
            (_, Some("large")) => Failure::Large,
            _ => Failure::Unreached,
        }),
    }
}
