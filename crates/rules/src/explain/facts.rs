//! What a message can speak of. Each language names these itself, in whatever case and number its sentence needs.

use super::{Message, Passage, message};
use crate::chess::arbiter::Code;
use crate::chess::{Board, Color, Game, Piece, Position, Role, Square, Wing};
use crate::notation::{Alphabet, san};
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, PartialEq, Debug, Deserialize)]
pub enum Fact {
    Number(u32),
    /// Notation, a user's own words, or a keyword such as `white`, by which a sentence can choose its form.
    Text(String),
    /// A thing that has an entry of its own, such as a man on a square.
    Thing(Message),
    List(Vec<Fact>),
}

/// JSON, which the page reads, has the bare value. The bytes that pass between two wasm files name its kind.
impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn variant<S: Serializer>(to: S, index: u32, value: &impl Serialize) -> Result<S::Ok, S::Error> {
            if to.is_human_readable() {
                value.serialize(to)
            } else {
                to.serialize_newtype_variant("", index, "", value)
            }
        }
        match self {
            Self::Number(number) => variant(serializer, 0, number),
            Self::Text(text) => variant(serializer, 1, text),
            Self::Thing(thing) => variant(serializer, 2, thing),
            Self::List(items) => variant(serializer, 3, items),
        }
    }
}

impl From<usize> for Fact {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<u32> for Fact {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Fact {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Fact {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Fact {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<char> for Fact {
    fn from(sign: char) -> Self {
        Self::Text(sign.into())
    }
}

impl From<Square> for Fact {
    fn from(square: Square) -> Self {
        Self::Text(square.to_string())
    }
}

impl From<Color> for Fact {
    fn from(color: Color) -> Self {
        Self::from(color.fold_wb("white", "black"))
    }
}

impl From<Wing> for Fact {
    fn from(wing: Wing) -> Self {
        Self::from(wing.id())
    }
}

impl From<Role> for Fact {
    fn from(role: Role) -> Self {
        Self::from(role.id())
    }
}

impl From<Code> for Fact {
    fn from(code: Code) -> Self {
        Self::from(code.id())
    }
}

impl From<Message> for Fact {
    fn from(thing: Message) -> Self {
        Self::Thing(thing)
    }
}

pub fn list<T: Into<Fact>>(items: impl IntoIterator<Item = T>) -> Fact {
    Fact::List(items.into_iter().map(Into::into).collect())
}

/// "white king".
pub fn piece(Piece { color, role }: Piece) -> Message {
    message!("piece", color, role)
}

/// "the bishop on c4 and the knight on e3".
pub fn men(board: &Board, squares: &[Square]) -> Fact {
    let man = |&square: &Square| board.get(square).map(|Piece { color, role }| message!("man-on", color, role, square));
    list(squares.iter().filter_map(man))
}

/// "after 4. Ke2", or "at the start".
pub fn moment(game: &Game, ply: usize) -> Message {
    san::label(game, ply).map_or(message!("moment-start"), |san| message!("moment-after", san))
}

/// "German".
pub fn language(alphabet: &Alphabet) -> Message {
    Message::new(format!("language-{}", alphabet.language))
}

/// How a man moves that today's players will not know.
pub fn gait(role: Role) -> Option<Message> {
    (!role.is_orthodox()).then(|| Message::new(role.id()).attribute("gait"))
}

/// "White: king e1; rook a1, h1. Black: king e8.", so that a blind pupil need not walk all the squares.
pub fn placement(Position { rules, board, .. }: &Position) -> Passage {
    let army = |side| {
        let group = |&(_, role): &(char, Role)| {
            let squares: Vec<_> = board.squares_of(role.of(side)).collect();
            (!squares.is_empty()).then(|| message!("placement-group", role, squares = list(squares)))
        };
        message!("placement", side, groups = list(rules.army.iter().filter_map(group)))
    };
    army(Color::White).then(army(Color::Black))
}
