//! `arbitrate()`: a position and a list of actions in, the last ruling out.

use super::{Error, Message, Passage, Ruling, later, message};
use crate::chess::arbiter::{Act, Arbiter, BadAct, Code, TimeControl};
use crate::chess::{Board, Game, MAX_PLIES, Position, Role, Square, Step};
use crate::notation::{excerpt, san};

/// An act as a page or a lesson gives it, such as `place` with `e1` and `g1`. Nothing in it is checked yet.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct HandAction {
    pub kind: String,
    pub values: Vec<String>,
}

pub fn arbitrate(position: &Position, code: &str, time: Option<&str>, actions: &[HandAction]) -> Result<Ruling, Error> {
    let code = Code::by_id(code).ok_or_else(|| Error::choice("touchMove", code, &Code::ALL.map(Code::id)))?;
    let unknown = |id| Error::choice("timeControl", id, &TimeControl::ALL.map(TimeControl::id));
    let time = time.map_or(Ok(TimeControl::Standard), |id| TimeControl::by_id(id).ok_or_else(|| unknown(id)))?;
    let (mut arbiter, mut onward) = (Arbiter::new(position.clone(), code), None::<Game>);
    for (index, action) in actions.iter().enumerate() {
        let done = match (action.kind.as_str(), action.values.as_slice()) {
            ("play", [written]) => play_on(&arbiter, onward.take(), written).map(|game| onward = Some(game)),
            _ if onward.is_some() => Err(message!("act-after-play").into()),
            _ => (action.act())
                .and_then(|act| act.map_or(Ok(()), |act| arbiter.act(act).map_err(|fault| bad_act(&arbiter, fault))))
                .map_err(Passage::from),
        };
        done.map_err(|why| Error::new("bad-action", why).within(message!("in-action", number = index + 1)))?;
    }
    let (plies, is_over) = onward.map_or((0, false), |game| (game.plies(), game.end().ending().is_some()));
    Ok(later::rule(&arbiter, time, plies, is_over).0)
}

/// The game from the move that is on the board, legal or not, with one move more.
fn play_on(arbiter: &Arbiter, so_far: Option<Game>, written: &str) -> Result<Game, Passage> {
    let on_the_board = || arbiter.offence().map(|offence| offence.mv).or(arbiter.played);
    let game = so_far.or_else(|| Some(Game::new(arbiter.position.after(&on_the_board()?))));
    let mut game = game.ok_or(message!("act-play-too-soon"))?;
    let (before, after, side) = (&arbiter.position.board, &game.at(0).board, arbiter.position.turn);
    let own = |board: &Board| board.men().filter(|(_, man)| man.color == side).count();
    if own(before) != own(after) || before.king(!side) != after.king(!side) {
        return Err(message!("act-play-impossible").into());
    }
    let refused = |fault| Error::of_move(&excerpt(written), &fault, None).message;
    let (mv, position) = (san::read(&game, game.plies(), written).map_err(refused)?, game.end());
    if position.victim(&mv).and_then(|square| position.board.role_at(square)) == Some(Role::King) {
        return Err(message!("move-illegal", san = excerpt(written), side = position.turn).into());
    }
    if game.plies() == MAX_PLIES {
        return Err(message!("too-many-moves").into());
    }
    game.push(mv);
    Ok(game)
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
