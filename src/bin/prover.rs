//! The prover's service. It works in slices, so that it never holds the page.

#![no_main]

use castling_lab::browser::formatter::bytes;
use castling_models::services::{Answer, Request};
use castling_rules::notation::read_position;
use castling_think::pace::Job;
use castling_think::retro;
use castling_think::verdicts::Verdicts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Proving(Job<'static, Vec<u8>>);

#[wasm_bindgen]
impl Proving {
    pub fn about(request: &str) -> Option<Self> {
        let Ok(Request::Prover { fen }) = serde_json::from_str(request) else { return None };
        let position = read_position(Some(&fen), Some("standard"))?;
        Some(Self(Job::new(async move {
            bytes(&Answer::Verdicts(Verdicts::of(&position, retro::investigate(position.clone()).await)))
        })))
    }

    /// One step of the work. At last it gives the answer.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        self.0.step()
    }
}
