use super::facts::{language, list};
use super::{Message, message};
use crate::chess::Adjustment;
use crate::notation::{MAX_VARIATION_PLIES, Note};

pub fn note(note: &Note) -> Message {
    match note {
        Note::Told(message) | Note::Found(message) => message.clone(),
        Note::WhiteAssumed => message!("note-white-assumed"),
        Note::RightsAssumed => message!("note-rights-assumed"),
        &Note::Adjusted(Adjustment::Right(letter)) => message!("note-right-dropped", letter),
        &Note::Adjusted(Adjustment::EnPassant(square)) => message!("note-en-passant-dropped", square),
        Note::PerhapsShuffled => message!("note-perhaps-shuffled"),
        Note::RulesImplied(rules) => message!("note-rules-implied", rules = rules.id),
        Note::VariantOverruled(name) => message!("note-variant-overruled", name),
        Note::FenTagOverruled => message!("note-fen-tag-overruled"),
        &Note::ShuffledStart(number) => message!("note-shuffled-start", number),
        Note::Skipped(text) => message!("note-skipped", text),
        Note::MoreGames => message!("note-more-games"),
        Note::MorePositions => message!("note-more-positions"),
        Note::VariationStopped(text) => message!("note-variation-stopped", text),
        Note::TooManyVariations => message!("note-too-many-variations", limit = MAX_VARIATION_PLIES),
        &Note::StrayBracket { sign, line } => message!("note-stray-bracket", sign, line),
        Note::UnclosedTag(name) => message!("note-unclosed-tag", name),
        Note::Semicolons => message!("note-semicolons"),
        Note::LoneN(san) => message!("note-lone-n", san),
        Note::Descriptive => message!("note-descriptive"),
        Note::Letters(fitting) => message!("note-letters", languages = list(fitting.iter().map(|it| language(it)))),
        Note::EnglishAssumed(san, other) => {
            message!("note-english-assumed", san, language = language(other), tag = other.language)
        }
        Note::NullMove(san) => message!("note-null-move", san),
        Note::OddNumber(san) => message!("note-odd-number", san),
        Note::LetterCase(san) => message!("note-letter-case", san),
    }
}
