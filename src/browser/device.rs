//! The browser's own storage, clipboard and printer.

use castling_models::storage::{Buffered, Storage, Stores};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "browser/device.ts")]
extern "C" {
    fn load(area: &str, key: &str) -> Option<String>;
    fn save(area: &str, key: &str, value: Option<&str>) -> bool;
    fn keys(area: &str) -> Vec<String>;

    /// Where the clipboard is barred, it selects the text of `shown` instead, and fails.
    #[wasm_bindgen(catch, js_name = copyText)]
    pub async fn copy_text(text: &str, shown: Option<web_sys::Node>) -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "browser/print.ts")]
extern "C" {
    #[wasm_bindgen(js_name = printAlone)]
    pub fn print_alone(part: Option<web_sys::Element>);
}

/// A page's storage is shared with whatever else is on its site.
pub fn full_key(key: &str) -> String {
    format!("castling-lab:{key}")
}

struct WebStorage(&'static str);

impl Storage for WebStorage {
    fn load(&self, key: &str) -> Option<String> {
        load(self.0, &full_key(key))
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        save(self.0, &full_key(key), value)
    }

    fn keys(&self) -> Vec<String> {
        keys(self.0).iter().filter_map(|key| key.strip_prefix(&full_key(""))).map(String::from).collect()
    }
}

thread_local! {
    static STORES: Stores = Stores {
        lasting: Buffered::over(Rc::new(WebStorage("localStorage"))),
        tab: Buffered::over(Rc::new(WebStorage("sessionStorage"))),
        today: Rc::new(super::calendar::today),
    };
}

pub fn stores() -> Stores {
    STORES.with(Stores::clone)
}
