use super::Alphabet;
use crate::chess::{Adjustment, Color, Misfit, Rules, Setup, Verdict};
use crate::explain::{Error, Message};

/// Why a text could not be read. Fragments of the text are kept short, for quoting.
#[derive(Clone, PartialEq, Debug)]
pub enum Fault {
    /// As the reader's service told it.
    Told(Error),
    Empty,
    /// The text holds only numbers and signs.
    NoMoves(String),
    TooLarge,
    TooManyMoves,
    TooDeep,
    LinkWithoutFen,
    UnknownRules(String),
    UnknownVariant(String),
    UnknownLetters(String),
    /// The moves are legal in both, and are different games.
    TwoAlphabets(&'static Alphabet, &'static Alphabet),
    StartNumber(String),
    RankCount {
        found: usize,
        expected: usize,
    },
    RankLength {
        rank: usize,
        found: usize,
        expected: usize,
    },
    RankSign {
        rank: usize,
        sign: char,
    },
    Turn(String),
    RightsLetter(char),
    EnPassant(String),
    Counter(String),
    Misfit {
        why: Misfit,
        rules: Rules,
        setup: Setup,
    },
    Unclosed {
        bracket: Bracket,
        line: usize,
    },
    StrayBracket {
        sign: char,
        line: usize,
    },
    /// `written` has its move number, as in `4. Ke2`.
    Move {
        written: String,
        why: MoveFault,
    },
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Bracket {
    Comment,
    Variation,
    Tag,
}

#[derive(Clone, PartialEq, Debug)]
pub enum MoveFault {
    NotUnderstood,
    /// The letter, and the rule set that does not know it.
    PieceLetter(char, Rules),
    /// The letter, and the alphabet that lacks it.
    ForeignLetter(char, &'static Alphabet),
    Illegal(Color),
    KingInCheck,
    /// The moves that it could mean.
    Ambiguous(Vec<String>),
    /// The proper spelling of the castle that was written as a king's move.
    CastleAsKingMove(String),
    /// The rule set, and one of its special moves as an example.
    NoSuchSpecial(Rules, String),
    Refused(Box<Verdict>),
    /// It is this side's turn, and the move number promised the other's.
    MissingMove(Color),
}

/// What the reader assumed or dropped.
#[derive(Clone, PartialEq, Debug)]
pub enum Note {
    /// As the reader's service told it.
    Told(Message),
    /// What a search took from a text, or passed over.
    Found(Message),
    WhiteAssumed,
    RightsAssumed,
    Adjusted(Adjustment),
    /// Castling letters were dropped that Chess960 would have kept.
    PerhapsShuffled,
    RulesImplied(Rules),
    VariantOverruled(String),
    FenTagOverruled,
    ShuffledStart(u32),
    Skipped(String),
    MoreGames,
    MorePositions,
    /// From this text on, a variation could not be played, and is kept as a comment.
    VariationStopped(String),
    TooManyVariations,
    StrayBracket {
        sign: char,
        line: usize,
    },
    UnclosedTag(String),
    Semicolons,
    /// How the move after an N was read.
    LoneN(String),
    Descriptive,
    /// All the alphabets that give this game.
    Letters(Vec<&'static Alphabet>),
    /// A move, and the alphabet in which it would be another.
    EnglishAssumed(String, &'static Alphabet),
    NullMove(String),
    OddNumber(String),
    LetterCase(String),
}

/// The start of a piece of input, short enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let line = text.trim().lines().next().unwrap_or_default();
    let mut short: String = line.chars().take(LONGEST).collect();
    if short.len() < line.len() {
        short.push('…');
    }
    short
}
