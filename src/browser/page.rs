//! The page around our own tools. static/browser/page.ts makes the calls.

use super::formatter::Language;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "browser/page.ts")]
extern "C" {
    /// The full address of one of this site's files.
    #[wasm_bindgen(js_name = addressOf)]
    pub fn address_of(file: &str) -> String;
    #[wasm_bindgen(js_name = addressOfPage)]
    pub fn address_of_page(name: &str, language: &str) -> String;
    /// The tags of those that we speak.
    pub fn languages() -> Vec<String>;
    /// In that language itself.
    #[wasm_bindgen(js_name = languageName)]
    pub fn language_name(language: &str) -> String;
    #[wasm_bindgen(js_name = directionOf)]
    pub fn direction_of(language: &str) -> String;
    /// On the teacher's page.
    #[wasm_bindgen(js_name = wordsIn)]
    pub async fn words_in(language: &str) -> Language;
    pub fn path() -> String;
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = setFragment)]
    pub fn set_fragment(fragment: &str);
    /// The page is not told. With `is_new`, Back returns to the fragment before.
    #[wasm_bindgen(js_name = recordFragment)]
    pub fn record_fragment(fragment: &str, is_new: bool);
    /// The HTML that embeds a board with these attributes, which are the JSON of their pairs.
    #[wasm_bindgen(js_name = embedCode)]
    pub fn embed_code(attributes: &str) -> String;
    #[wasm_bindgen(js_name = isLocal)]
    pub fn is_local() -> bool;
    #[wasm_bindgen(js_name = secondsOpen)]
    pub fn seconds_open() -> u32;
    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> u32;
    pub fn print();
    #[wasm_bindgen(js_name = scrollToTop)]
    pub fn scroll_to_top();

    /// In the browser's own locale, which is most likely that of the spreadsheet too.
    #[wasm_bindgen(js_name = hasDecimalComma)]
    pub fn has_decimal_comma() -> bool;
    #[wasm_bindgen(js_name = askToKeepStorage)]
    pub fn ask_to_keep_storage();
    /// As YYYY-MM-DD.
    pub fn today() -> String;
    #[wasm_bindgen(js_name = dayInWords)]
    pub fn day_in_words(day: &str) -> String;

    /// Moves the focus so many cells along a table of marks.
    #[wasm_bindgen(js_name = focusCell)]
    pub fn focus_cell(cell: Option<Element>, step: i32);
    #[wasm_bindgen(js_name = bringIntoSight)]
    pub fn bring_into_sight(element: Option<Element>);
    /// Brings it to the top of the window, with the focus.
    #[wasm_bindgen(js_name = startAt)]
    pub fn start_at(element: Option<Element>);
    #[wasm_bindgen(js_name = whenInSight)]
    pub async fn when_in_sight(element: Option<Element>);
    /// Tells whether the text fits a QR code.
    #[wasm_bindgen(js_name = drawQrCode)]
    pub fn draw_qr_code(canvas: Option<Element>, text: &str) -> bool;
}
