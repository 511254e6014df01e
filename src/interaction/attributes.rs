//! The attributes of `<castling-board>`, as the page wrote them and as they are understood.

use crate::coach::Error;
use crate::coach::arbiter::Code;
use crate::notation::Source;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Attributes {
    pub source: Source,
    pub ply: Option<String>,
    pub touch_move: Option<String>,
    pub hints: Option<String>,
    pub orientation: Option<String>,
    pub compare: bool,
    pub problem: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Hints {
    #[default]
    Always,
    OnAttempt,
    Off,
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
        let [fide, uscf, variation] = Code::IDS;
        let index = choose("touch-move", &self.touch_move, &["off", fide, uscf, variation], errors);
        Code::ALL.get(index.checked_sub(1)?).copied()
    }

    pub fn is_flipped(&self, errors: &mut Vec<Error>) -> bool {
        choose("orientation", &self.orientation, &["white", "black"], errors) == 1
    }
}

/// The index of the value among `allowed`. A missing or bad one counts as the first.
fn choose(name: &str, value: &Option<String>, allowed: &[&str], errors: &mut Vec<Error>) -> usize {
    let Some(value) = value.as_deref().map(str::trim).filter(|value| !value.is_empty()) else { return 0 };
    allowed.iter().position(|known| known.eq_ignore_ascii_case(value)).unwrap_or_else(|| {
        errors.push(Error::choice(name, value, allowed));
        0
    })
}
