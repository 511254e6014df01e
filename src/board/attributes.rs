//! The attributes of `<castling-board>`, as the page wrote them and as they are understood.

use super::Hints;
use crate::chess::arbiter::Code;
use crate::explain::{Error, message};
use crate::notation::{Source, excerpt};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Attributes {
    pub source: Source,
    pub ply: Option<String>,
    pub touch_move: Option<String>,
    pub hints: Option<String>,
    pub orientation: Option<String>,
    pub compare: bool,
    pub problem: bool,
}

impl Attributes {
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            source: Source { fen: get("fen"), pgn: get("pgn"), rules: get("rules") },
            ply: get("ply"),
            touch_move: get("touch-move"),
            hints: get("hints"),
            orientation: get("orientation"),
            compare: get("compare").is_some(),
            problem: get("problem").is_some(),
        }
    }

    pub fn hints(&self, errors: &mut Vec<Error>) -> Hints {
        match choose("hints", &self.hints, &["always", "on-attempt", "off"], errors) {
            0 => Hints::Always,
            1 => Hints::OnAttempt,
            _ => Hints::Off,
        }
    }

    pub fn code(&self, errors: &mut Vec<Error>) -> Option<Code> {
        let [fide, uscf, variation] = Code::ALL.map(Code::id);
        let index = choose("touch-move", &self.touch_move, &["off", fide, uscf, variation], errors);
        Code::ALL.get(index.checked_sub(1)?).copied()
    }

    /// In a game of `last` half-moves.
    pub fn ply(&self, last: usize) -> Result<usize, Error> {
        let Some(value) = given(&self.ply) else { return Ok(last) };
        let bad = || Error::new("bad-value", message!("bad-ply", value = excerpt(value), last));
        value.parse().ok().filter(|ply| *ply <= last).ok_or_else(bad)
    }

    pub fn is_flipped(&self, errors: &mut Vec<Error>) -> bool {
        choose("orientation", &self.orientation, &["white", "black"], errors) == 1
    }
}

fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

/// The index of the value among `allowed`. A missing or bad one counts as the first.
fn choose(name: &str, value: &Option<String>, allowed: &[&str], errors: &mut Vec<Error>) -> usize {
    let Some(value) = given(value) else { return 0 };
    allowed.iter().position(|known| known.eq_ignore_ascii_case(value)).unwrap_or_else(|| {
        errors.push(Error::choice(name, value, allowed));
        0
    })
}
