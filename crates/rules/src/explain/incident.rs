//! `arbitrate()`: a position and a list of actions in, the last ruling out.

use super::{Error, Message, Ruling, message};
use crate::chess::arbiter::{Act, Arbiter, BadAct, Code};
use crate::chess::{Position, Square, Step};
use crate::notation::{excerpt, san};

/// An act as a page or a lesson gives it, such as `place` with `e1` and `g1`. Nothing in it is checked yet.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct HandAction {
    pub kind: String,
    pub values: Vec<String>,
}

pub fn arbitrate(position: &Position, code: &str, actions: &[HandAction]) -> Result<Ruling, Error> {
    let code = Code::by_id(code).ok_or_else(|| Error::choice("touchMove", code, &Code::ALL.map(Code::id)))?;
    let mut arbiter = Arbiter::new(position.clone(), code);
    for (index, action) in actions.iter().enumerate() {
        let refuse = |why| Error::new("bad-action", why).within(message!("in-action", number = index + 1));
        let Some(act) = action.act().map_err(refuse)? else { continue };
        arbiter.act(act).map_err(|fault| refuse(bad_act(&arbiter, fault)))?;
    }
    Ok(Ruling::of(&arbiter))
}

fn bad_act(arbiter: &Arbiter, fault: BadAct) -> Message {
    match fault {
        BadAct::NoSuchSquare(name) => message!("act-no-such-square", name),
        BadAct::EmptySquare(square) => message!("act-empty-square", square),
        BadAct::AlreadyMade(mv) => message!("act-already-made", san = san::bare(&arbiter.position, &mv)),
    }
}

impl HandAction {
    /// From the form in a lesson's file: `place e1 g1`.
    pub fn written(text: &str) -> Self {
        let mut words = text.split_whitespace().map(String::from);
        Self { kind: words.next().unwrap_or_default(), values: words.collect() }
    }

    /// `None` for an action that changes nothing.
    pub fn act(&self) -> Result<Option<Act>, Message> {
        let square = |name: &str| {
            Square::parse(&name.to_ascii_lowercase())
                .ok_or_else(|| message!("act-no-such-square", name = excerpt(name)))
        };
        let values: Vec<_> = self.values.iter().map(String::as_str).collect();
        Ok(Some(match (self.kind.as_str(), values.as_slice()) {
            ("touch", [one]) => Act::Touch(square(one)?),
            ("touch", [one, other]) => Act::TouchBoth(square(one)?, square(other)?),
            ("place", [from, to]) => Act::Place(Step { from: square(from)?, to: square(to)? }),
            ("adjust", [one]) => Act::Adjust(square(one)?),
            ("hands", ["2"]) => Act::TwoHands,
            ("clock", ["true"]) => Act::Clock,
            ("hands", ["1"]) | ("clock", ["false"]) => return Ok(None),
            _ => return Err(message!("act-unknown")),
        }))
    }
}
