//! The prover's service, and `retro()`. Both work in slices, so that they never hold the page.

use castling_lab::arguments::{Noted, stray_keys, text_fields};
use castling_lab::browser::formatter::{bytes, json};
use castling_models::services::{Answer, Request};
use castling_rules::chess::Position;
use castling_rules::explain::Error;
use castling_rules::notation::Source;
use castling_think::pace::Job;
use castling_think::verdicts::Verdicts;
use castling_think::{proof, retro};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Proving(Job<'static, Vec<u8>>);

#[wasm_bindgen]
impl Proving {
    #[wasm_bindgen(js_name = forBoard)]
    pub fn for_board(request: &str) -> Option<Self> {
        let Ok(Request::Prover { fen }) = serde_json::from_str(request) else { return None };
        let position = diagram(Some(fen), None).ok()?;
        Some(Self(Job::new(async move {
            bytes(&Answer::Verdicts(Verdicts::of(&position, retro::investigate(position.clone()).await)))
        })))
    }

    #[wasm_bindgen(js_name = forScript)]
    pub fn for_script(problem: JsValue) -> Result<Self, String> {
        let asked = text_fields(&problem, ["fen", "rules"])
            .and_then(|[fen, rules]| Ok((stray_keys(&problem, &["fen", "rules"])?, diagram(fen, rules)?)));
        let (notes, position) = asked.map_err(|error| json(&error))?;
        Ok(Self(Job::new(async move {
            json(&Noted { answer: proof::report(&position, &retro::investigate(position.clone()).await), notes })
                .into_bytes()
        })))
    }

    /// One step of the work. At last it gives the answer.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        self.0.step()
    }
}

fn diagram(fen: Option<String>, rules: Option<String>) -> Result<Position, Error> {
    let position = castling_reader::whole_game(&Source { fen, rules, ..Source::default() }, 0)?.game.end().clone();
    proof::check_rules(&position).map(|()| position)
}

fn main() {}
