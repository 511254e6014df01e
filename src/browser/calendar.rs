use castling_models::storage::Day;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "browser/calendar.ts")]
extern "C" {
    pub fn today() -> Day;
    /// As YYYY-MM-DD.
    #[wasm_bindgen(js_name = dateOf)]
    pub fn date_of(day: Day) -> String;
    #[wasm_bindgen(js_name = saveReminder)]
    pub fn save_reminder(day: Day, title: &str);
}
