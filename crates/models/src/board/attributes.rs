//! The attributes of `<castling-board>`, as the page wrote them and as they are understood.

use super::{Hints, Subject};
use castling_rules::chess::arbiter::Code;
use castling_rules::chess::{Color, NodeId, ROOT, Size};
use castling_rules::explain::{Error, Message, message};
use castling_rules::notation::{Drawing, Reading, Source, excerpt};
use castling_think::opponent::Level;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Attributes {
    pub source: Source,
    pub ply: Option<String>,
    pub variation: Option<String>,
    pub layout: Option<String>,
    pub touch_move: Option<String>,
    pub hints: Option<String>,
    pub orientation: Option<String>,
    pub opponent: Option<String>,
    pub level: Option<String>,
    pub goal: Option<String>,
    pub castle: Option<String>,
    pub marks: Option<String>,
    pub demo: bool,
    pub compare: bool,
    pub problem: bool,
    pub editable: bool,
}

impl Attributes {
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            source: Source {
                fen: get("fen"),
                pgn: get("pgn"),
                rules: get("rules"),
                letters: get("letters"),
                ..Source::default()
            },
            ply: get("ply"),
            variation: get("variation"),
            layout: get("layout"),
            touch_move: get("touch-move"),
            hints: get("hints"),
            orientation: get("orientation"),
            opponent: get("opponent"),
            level: get("level"),
            goal: get("goal"),
            castle: get("castle"),
            marks: get("marks"),
            demo: get("demo").is_some(),
            compare: get("compare").is_some(),
            problem: get("problem").is_some(),
            editable: get("editable").is_some(),
        }
    }

    /// Those that say which game is shown, at which move and from which side, by their names in HTML.
    pub fn game_and_place(self) -> impl Iterator<Item = (&'static str, String)> {
        let Self { source: Source { fen, pgn, rules, .. }, ply, variation, orientation, .. } = self;
        let names = ["fen", "pgn", "rules", "ply", "variation", "orientation"];
        names
            .into_iter()
            .zip([fen, pgn, rules, ply, variation, orientation])
            .filter_map(|(name, value)| Some((name, value?)))
    }

    pub fn subject(&self, errors: &mut Vec<Error>) -> Subject {
        Subject::read(given(&self.castle).unwrap_or_default()).map_err(|error| errors.push(error)).unwrap_or_default()
    }

    pub fn drawings(&self, size: Size, errors: &mut Vec<Error>) -> Vec<Drawing> {
        drawings(given(&self.marks).unwrap_or_default(), size, errors)
    }

    pub fn code(&self, errors: &mut Vec<Error>) -> Option<Code> {
        let [fide, uscf, variation] = Code::ALL.map(Code::id);
        let index = choose("touch-move", &self.touch_move, &["off", fide, uscf, variation], errors);
        Code::ALL.get(index.checked_sub(1)?).copied()
    }

    /// The move at which the board opens. A bad `variation` or `ply` counts as absent.
    pub fn opening(&self, reading: &Reading) -> (NodeId, Option<Error>) {
        let mut fault = None;
        let mut number = |value: &Option<String>, first: usize, last: usize, bad: &dyn Fn(String) -> Message| {
            let value = given(value)?;
            let number = value.parse().ok().filter(|number| (first..=last).contains(number));
            if number.is_none() {
                fault.get_or_insert(Error::new("bad-value", bad(excerpt(value))));
            }
            number
        };
        let variations = reading.tree.variations();
        let count = variations.len();
        let chosen = number(&self.variation, 1, count, &|value| message!("bad-variation", value, count));
        let line = reading.tree.line(chosen.and_then(|number| variations.get(number - 1)).copied().unwrap_or(ROOT));
        let last = line.len() - 1;
        let ply = number(&self.ply, 0, last, &|value| message!("bad-ply", value, last));
        let ply = ply.unwrap_or(if chosen.is_some() { last } else { reading.opening_ply() });
        (line.get(ply).copied().unwrap_or(ROOT), fault)
    }

    pub fn opponent(&self, errors: &mut Vec<Error>) -> Option<Color> {
        Color::ALL.get(choose("opponent", &self.opponent, &["off", "white", "black"], errors).checked_sub(1)?).copied()
    }

    pub fn level(&self, errors: &mut Vec<Error>) -> Level {
        let faults = errors.len();
        let index = choose("level", &self.level, &["1", "2", "3"], errors);
        let is_given = given(&self.level).is_some() && errors.len() == faults;
        Level::ALL.get(index).copied().filter(|_| is_given).unwrap_or(Level::Steady)
    }

    pub fn is_castling_the_goal(&self, errors: &mut Vec<Error>) -> bool {
        choose("goal", &self.goal, &["win", "castle"], errors) == 1
    }

    pub fn is_for_reading(&self, errors: &mut Vec<Error>) -> bool {
        choose("layout", &self.layout, &["castling", "game"], errors) == 1
    }

    pub fn is_flipped(&self, errors: &mut Vec<Error>) -> bool {
        is_flipped(&self.orientation, errors)
    }
}

impl Hints {
    pub fn read(value: &Option<String>, errors: &mut Vec<Error>) -> Self {
        match choose("hints", value, &["always", "on-attempt", "off"], errors) {
            0 => Self::Always,
            1 => Self::OnAttempt,
            _ => Self::Off,
        }
    }
}

pub fn is_flipped(orientation: &Option<String>, errors: &mut Vec<Error>) -> bool {
    choose("orientation", orientation, &["white", "black"], errors) == 1
}

/// A mark with no colour is green.
pub fn drawings(marks: &str, size: Size, errors: &mut Vec<Error>) -> Vec<Drawing> {
    let mut drawings = Vec::new();
    let words = marks.split([' ', ',', '\n', '\t', '\u{a0}']);
    for word in words.filter(|word| !word.is_empty()).take(Drawing::MOST) {
        let (pen, squares) = match word.as_bytes() {
            [_, b'0'..=b'9', ..] => ("G", word),
            _ => word.split_at_checked(1).unwrap_or_default(),
        };
        match Drawing::read(&(pen.to_ascii_uppercase() + &squares.to_ascii_lowercase())) {
            Some(it) if size.holds(it.from) && size.holds(it.to.unwrap_or(it.from)) => drawings.push(it),
            _ => {
                errors.push(Error::new("bad-value", message!("bad-mark", value = excerpt(word))));
                break;
            }
        }
    }
    drawings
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
