//! Slow or rare work has a wasm of its own, with no view. A model asks, waits, and gets data back.

use crate::Model;
use castling_rules::chess::Position;
use castling_rules::explain::{ListedGame, Transcript};
use castling_rules::notation::{self, Fault, MoveFault, Reading, Source, fen};
use castling_think::verdicts::Verdicts;
use castling_think::{opponent, retro};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// It goes out as JSON, and its answer comes back as bytes.
pub trait ServiceRequest: Serialize {
    type Answer: DeserializeOwned;
}

impl ServiceRequest for Request {
    type Answer = Answer;
}

/// Each is named for the service that answers it.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Request {
    Reader {
        source: Source,
        seed: u32,
    },
    Prover {
        fen: String,
    },
    /// The answer takes at least `pause_ms`, so that the player sees their own move first.
    Opponent {
        position: opponent::Request,
        pause_ms: u32,
    },
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Answer {
    Transcript(Box<Transcript>),
    Verdicts(Verdicts),
    /// Its place among the legal moves.
    Move(usize),
}

/// What a text came to, and its games if it holds several.
pub type Read = (Result<Reading, Fault>, Vec<ListedGame>);

/// The answers that a model has had. Each question gives the answer, or else the request to wait for.
#[derive(Clone, Default)]
pub struct Answers(Vec<Rc<(Request, Answer)>>);

impl Answers {
    pub fn add(&mut self, request: Request, answer: Answer) {
        self.0.push(Rc::new((request, answer)));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    fn to(&self, request: &Request) -> Option<&Answer> {
        self.0.iter().find(|known| known.0 == *request).map(|known| &known.1)
    }

    /// The exact parser goes first, and the reader gets whatever that refuses.
    pub fn read(&self, source: &Source, seed: u32) -> Result<Read, Box<Request>> {
        let exact = notation::read(source, seed);
        if let Err(Fault::TooLarge)
        | Ok(Reading { stopped: None | Some(Fault::Move { why: MoveFault::Refused(_), .. }), .. }) = exact
        {
            return Ok((exact, Vec::new()));
        }
        let request = Request::Reader { source: source.clone(), seed };
        match self.to(&request) {
            Some(Answer::Transcript(it)) => Ok((it.reading(source.grant), it.games.clone())),
            _ => Err(request.into()),
        }
    }

    pub fn prove(&self, position: &Position) -> Result<Verdicts, Box<Request>> {
        let request = Request::Prover { fen: fen::write(position) };
        match self.to(&request) {
            Some(Answer::Verdicts(verdicts)) => Ok(verdicts.clone()),
            _ => Err(request.into()),
        }
    }
}

/// For a wasm that has the reader linked in.
pub fn read_at_once(model: &mut impl Model<Request = Request>) {
    while let Some(Request::Reader { source, seed }) = model.request() {
        let transcript = castling_reader::transcribe(&source, seed);
        model.answer(Request::Reader { source, seed }, Answer::Transcript(transcript.into()));
    }
}

/// For a wasm that has the prover linked in.
pub fn prove_at_once(request: &Request) -> Option<Answer> {
    let Request::Prover { fen } = request else { return None };
    let position = notation::read_position(Some(fen), Some("standard"))?;
    Some(Answer::Verdicts(Verdicts::of(&position, retro::analyse(&position))))
}
