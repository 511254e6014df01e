//! The wasm that turns a file's bytes into text. The teacher's page loads it only when a file is opened.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into()
}
