//! `arbitrate()`: a position and a list of actions in, the last ruling out.

use super::{Act, Arbiter, Code};
use crate::chess::{Square, Step};
use crate::coach::{Error, Json, report, text};
use crate::notation::{Source, excerpt};

/// Each action is its kind and its values, as in `place e1 g1`.
pub fn arbitrate(source: &Source, code: &str, actions: &[&str]) -> Result<Json, Error> {
    let code = Code::by_id(code).ok_or_else(|| Error::choice("touchMove", code, &Code::IDS))?;
    let mut arbiter = Arbiter::new(report::whole_game(source, 0)?.game.end().clone(), code);
    for (index, action) in actions.iter().enumerate() {
        parse(action)
            .and_then(|act| act.map_or(Ok(()), |act| arbiter.act(act)))
            .map_err(|error| Error::new(error.code, text::in_action(index + 1, error.message)))?;
    }
    Ok(arbiter.ruling().json())
}

/// `None` for an action that changes nothing.
pub fn parse(action: &str) -> Result<Option<Act>, Error> {
    let square = |name: &str| {
        Square::parse(&name.to_ascii_lowercase())
            .ok_or_else(|| Error::new("bad-action", text::no_such_square(excerpt(name))))
    };
    Ok(Some(match action.split(' ').collect::<Vec<_>>().as_slice() {
        ["touch", one] => Act::Touch(square(one)?),
        ["touch", one, other] => Act::TouchBoth(square(one)?, square(other)?),
        ["place", from, to] => Act::Place(Step { from: square(from)?, to: square(to)? }),
        ["adjust", one] => Act::Adjust(square(one)?),
        ["hands", "2"] => Act::TwoHands,
        ["clock", "true"] => Act::Clock,
        ["hands", "1"] | ["clock", "false"] => return Ok(None),
        _ => return Err(Error::new("bad-action", text::UNKNOWN_ACTION)),
    }))
}
