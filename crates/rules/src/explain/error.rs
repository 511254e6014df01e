//! Bad input, as a stable code and a message that names the cause and the place.

use super::facts::{language, list};
use super::{Explanation, Fact, Message, Passage, Voice, message};
use crate::chess::{Game, Misfit, Rules, Setup, Size, rule_sets};
use crate::notation::{ALPHABETS, Bracket, Fault, MoveFault, described_variant, excerpt};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Error {
    pub code: Cow<'static, str>,
    pub message: Passage,
}

impl Error {
    pub fn new(code: &'static str, message: impl Into<Passage>) -> Self {
        Self { code: code.into(), message: message.into() }
    }

    /// The same error, after a sentence that says where it is.
    pub fn within(self, place: Message) -> Self {
        Self { message: place.then(self.message), ..self }
    }

    /// A value outside the few that an attribute or argument allows.
    pub fn choice(name: &str, value: &str, allowed: &[&str]) -> Self {
        let allowed = list(allowed.iter().copied());
        Self::new("bad-value", message!("bad-choice", name, value = excerpt(value), allowed))
    }

    /// A refused castle is explained from the end of `game`.
    pub fn of(fault: &Fault, game: Option<&Game>) -> Self {
        let (code, message) = match fault {
            Fault::Told(error) => return error.clone(),
            Fault::Empty => ("empty", message!("nothing-entered")),
            Fault::NoMoves(text) => ("bad-pgn", message!("no-moves", text)),
            Fault::TooLarge => ("too-large", message!("text-too-large")),
            Fault::TooManyMoves => ("too-many-moves", message!("too-many-moves")),
            Fault::TooDeep => ("too-deep", message!("too-deep")),
            Fault::LinkWithoutFen => ("link-without-fen", message!("link-without-fen")),
            Fault::UnknownRules(id) => ("unknown-rules", message!("unknown-rules", id, known = ids(rule_sets::ALL))),
            Fault::UnknownVariant(name) => {
                ("unknown-variant", message!("unknown-variant", name, variant = described_variant(name)))
            }
            Fault::UnknownLetters(value) => {
                let languages: Vec<_> = ["en"].into_iter().chain(ALPHABETS.iter().map(|it| it.language)).collect();
                return Self::choice("letters", value, &languages);
            }
            &Fault::TwoAlphabets(one, other) => {
                let (languages, tags) = (list([one, other].map(language)), list([one.language, other.language]));
                ("ambiguous-move", message!("two-alphabets", languages, tags))
            }
            Fault::StartNumber(number) => ("bad-start-number", message!("bad-start-number", number)),
            &Fault::RankCount { found, expected } => ("bad-fen", message!("fen-rank-count", found, expected)),
            &Fault::RankLength { rank, found, expected } => {
                ("bad-fen", message!("fen-rank-length", rank, found, expected))
            }
            &Fault::RankSign { rank, sign } => ("bad-fen", message!("fen-rank-sign", rank, sign)),
            Fault::Turn(word) => ("bad-fen", message!("fen-turn", word)),
            &Fault::RightsLetter(letter) => ("bad-fen", message!("fen-rights-letter", letter)),
            Fault::EnPassant(word) => ("bad-fen", message!("fen-en-passant", word)),
            Fault::Counter(word) => ("bad-fen", message!("fen-counter", word)),
            Fault::Misfit { why, rules, setup } => return Self::misfit(why, rules, setup),
            &Fault::Unclosed { bracket, line } => ("bad-pgn", unclosed(bracket, line)),
            &Fault::StrayBracket { sign, line } => ("bad-pgn", message!("stray-bracket", sign, line)),
            Fault::Move { written, why } => return Self::of_move(written, why, game.map(|game| (game, game.plies()))),
        };
        Self::new(code, message)
    }

    pub fn of_move(san: &str, fault: &MoveFault, at: Option<(&Game, usize)>) -> Self {
        let (code, message) = match fault {
            MoveFault::NotUnderstood => ("bad-move", message!("move-not-understood", san)),
            &MoveFault::PieceLetter(letter, rules) => {
                ("bad-move", message!("move-letter", san, letter, known = letters(rules)))
            }
            &MoveFault::ForeignLetter(letter, alphabet) => {
                let (language, known) = (language(alphabet), list(alphabet.letters()));
                ("bad-move", message!("move-foreign-letter", san, letter, language, known))
            }
            MoveFault::Ambiguous(moves) => ("ambiguous-move", message!("move-ambiguous", san, moves = list(moves))),
            &MoveFault::MissingMove(side) => ("bad-pgn", message!("move-missing", side, san)),
            &MoveFault::Illegal(side) => ("illegal-move", message!("move-illegal", san, side)),
            MoveFault::KingInCheck => ("illegal-move", message!("move-into-check", san)),
            MoveFault::CastleAsKingMove(proper) => ("illegal-move", message!("move-castle-as-king", san, proper)),
            MoveFault::NoSuchSpecial(rules, example) => {
                ("illegal-move", message!("move-no-such-special", san, rules = rules.id, example))
            }
            MoveFault::Refused(verdict) => {
                let why = at.map(|(game, ply)| Explanation::new(game, ply, verdict, Voice::About).in_full());
                return Self::new("illegal-castle", message!("move-illegal-castle", san).then(why));
            }
        };
        Self::new(code, message)
    }

    pub fn misfit(why: &Misfit, rules: Rules, setup: &Setup) -> Self {
        let message = match *why {
            Misfit::Size | Misfit::Letter(..) => return Self::wrong_rules(why, rules, setup),
            Misfit::NoKing(side) => message!("no-king", side),
            Misfit::ManyKings(side, count) => message!("many-kings", side, count),
            Misfit::PawnOnEdge(square) => message!("pawn-on-edge", square, rank = square.rank_number()),
            Misfit::OppositeCheck(checked, from) => message!("opposite-check", checked, from, mover = !checked),
        };
        Self::new("bad-position", message)
    }

    fn wrong_rules(why: &Misfit, rules: Rules, setup: &Setup) -> Self {
        let size = |size: Size| format!("{}x{}", size.files as usize, size.ranks as usize);
        let problem = match *why {
            Misfit::Letter(letter, square) => {
                message!("fen-piece-letter", letter, square, rules = rules.id, known = letters(rules))
            }
            _ => message!("wrong-size", found = size(setup.size), rules = rules.id, expected = size(rules.size)),
        };
        match setup.fitting_rules().as_slice() {
            [] => Self::new("bad-fen", problem),
            fitting => Self::new("rules-mismatch", problem.then(message!("would-fit", rules = ids(fitting)))),
        }
    }
}

fn unclosed(bracket: Bracket, line: usize) -> Message {
    match bracket {
        Bracket::Comment => message!("unclosed-comment", line),
        Bracket::Variation => message!("unclosed-variation", line),
        Bracket::Tag => message!("unclosed-tag", line),
    }
}

fn ids(rule_sets: &[Rules]) -> Fact {
    list(rule_sets.iter().map(|rules| rules.id))
}

fn letters(rules: Rules) -> Fact {
    list(rules.army.iter().map(|(letter, _)| *letter))
}
