//! Bad input, as a stable code and a message that names the cause and the place.

use super::phrases::series;
use super::{Explanation, Json, Voice, object, text};
use crate::chess::{Game, Misfit, Rules, Setup, rule_sets};
use crate::notation::{Fault, MoveFault};

#[derive(Clone, PartialEq, Debug)]
pub struct Error {
    pub code: &'static str,
    pub message: String,
}

impl Error {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    pub fn json(&self) -> Json {
        object! { "code": self.code, "message": self.message.as_str() }
    }

    /// A value outside the few that an attribute or argument allows.
    pub fn choice(name: &str, value: &str, allowed: &[&str]) -> Self {
        let allowed = allowed.iter().map(|each| each.to_string()).collect::<Vec<_>>();
        Self::new("bad-value", text::bad_choice(name, crate::notation::excerpt(value), series(&allowed, text::OR)))
    }

    /// A refused castle is explained from the end of `game`.
    pub fn of(fault: &Fault, game: Option<&Game>) -> Self {
        let (code, message) = match fault {
            Fault::Empty => ("empty", text::NOTHING_ENTERED.into()),
            Fault::NoMoves(found) => ("bad-pgn", text::no_moves(found)),
            Fault::TooLarge => ("too-large", text::TOO_LARGE.into()),
            Fault::TooManyMoves => ("too-many-moves", text::TOO_MANY_MOVES.into()),
            Fault::TooDeep => ("too-deep", text::TOO_DEEP.into()),
            Fault::LinkWithoutFen => ("link-without-fen", text::LINK_WITHOUT_FEN.into()),
            Fault::UnknownRules(id) => ("unknown-rules", text::unknown_rules(id, ids(&rule_sets::ALL))),
            Fault::UnknownVariant(name) => ("unknown-variant", text::unknown_variant(name, ids(&rule_sets::ALL))),
            Fault::StartNumber(number) => ("bad-start-number", text::start_number(number)),
            Fault::RankCount { found, expected } => ("bad-fen", text::rank_count(found, expected)),
            Fault::RankLength { rank, found, expected } => ("bad-fen", text::rank_length(rank, found, expected)),
            Fault::RankSign { rank, sign } => ("bad-fen", text::rank_sign(rank, sign)),
            Fault::Turn(word) => ("bad-fen", text::bad_turn(word)),
            Fault::RightsLetter(letter) => ("bad-fen", text::rights_letter(letter)),
            Fault::EnPassant(word) => ("bad-fen", text::bad_en_passant(word)),
            Fault::Counter(word) => ("bad-fen", text::bad_counter(word)),
            Fault::Misfit { why, rules, setup } => return Self::misfit(why, rules, setup),
            Fault::Unclosed { bracket, line } => ("bad-pgn", text::unclosed(*bracket, *line)),
            Fault::StrayBracket { sign, line } => ("bad-pgn", text::stray_bracket(sign, line)),
            Fault::Move { written, why } => return Self::of_move(written, why, game.map(|game| (game, game.plies()))),
        };
        Self::new(code, message)
    }

    pub fn of_move(written: &str, fault: &MoveFault, at: Option<(&Game, usize)>) -> Self {
        let (code, message) = match fault {
            MoveFault::NotUnderstood => ("bad-move", text::not_understood(written)),
            MoveFault::PieceLetter(letter, rules) => ("bad-move", text::move_letter(written, letter, letters(rules))),
            MoveFault::Ambiguous(moves) => ("ambiguous-move", text::ambiguous(written, series(moves, text::OR))),
            MoveFault::MissingMove(color) => ("bad-pgn", text::missing_move(text::color(*color), written)),
            MoveFault::Illegal(color) => ("illegal-move", text::illegal_move(written, text::color(*color))),
            MoveFault::KingInCheck => ("illegal-move", text::illegal_for_check(written)),
            MoveFault::CastleAsKingMove(proper) => ("illegal-move", text::castle_as_king_move(written, proper)),
            MoveFault::NoSuchSpecial(rules, example) => {
                ("illegal-move", text::no_such_special(written, rules.id, example))
            }
            MoveFault::Refused(verdict) => {
                let why = at.map(|(game, ply)| Explanation::new(game, ply, verdict, Voice::About).in_full().text);
                ("illegal-castle", text::illegal_castle(written, why.unwrap_or_default()))
            }
        };
        Self::new(code, message)
    }

    pub fn misfit(why: &Misfit, rules: Rules, setup: &Setup) -> Self {
        let message = match why {
            Misfit::Size | Misfit::Letter(..) => return Self::wrong_rules(why, rules, setup),
            Misfit::NoKing(color) => text::no_king(text::color(*color)),
            Misfit::ManyKings(color, count) => text::many_kings(text::color(*color), count),
            Misfit::PawnOnEdge(square) => text::pawn_on_edge(square, square.rank_number()),
            Misfit::OppositeCheck(color, from) => text::opposite_check(text::color(*color), from, text::color(!*color)),
        };
        Self::new("bad-position", message)
    }

    fn wrong_rules(why: &Misfit, rules: Rules, setup: &Setup) -> Self {
        let size = |size: crate::chess::Size| format!("{}x{}", size.files as usize, size.ranks as usize);
        let problem = match why {
            Misfit::Letter(letter, square) => text::piece_letter(letter, square, rules.id, letters(rules)),
            _ => text::wrong_size(size(setup.size), rules.id, size(rules.size)),
        };
        match setup.fitting_rules().as_slice() {
            [] => Self::new("bad-fen", problem),
            fitting => Self::new("rules-mismatch", text::would_fit(problem, ids(fitting))),
        }
    }
}

fn ids(rule_sets: &[Rules]) -> String {
    series(&rule_sets.iter().map(|rules| rules.id.into()).collect::<Vec<_>>(), text::OR)
}

fn letters(rules: Rules) -> String {
    series(&rules.army.iter().map(|(letter, _)| letter.to_string()).collect::<Vec<_>>(), text::AND)
}
