use super::text;
use crate::chess::Adjustment;
use crate::notation::Note;

pub fn note(note: &Note) -> String {
    match note {
        Note::WhiteAssumed => text::WHITE_ASSUMED.into(),
        Note::RightsAssumed => text::RIGHTS_ASSUMED.into(),
        Note::Adjusted(Adjustment::Right(letter)) => text::right_dropped(letter),
        Note::Adjusted(Adjustment::EnPassant(square)) => text::en_passant_dropped(square),
        Note::PerhapsShuffled => text::PERHAPS_SHUFFLED.into(),
        Note::RulesImplied(rules) => text::rules_implied(rules.id),
        Note::VariantOverruled(name) => text::variant_overruled(name),
        Note::FenTagOverruled => text::FEN_TAG_OVERRULED.into(),
        Note::ShuffledStart(number) => text::shuffled_start(number),
        Note::Skipped(excerpt) => text::skipped(excerpt),
        Note::MoreGames => text::MORE_GAMES.into(),
        Note::MorePositions => text::MORE_POSITIONS.into(),
        Note::Variations(count) => text::variations_dropped(count),
        Note::NullMove(mv) => text::null_move(mv),
        Note::OddNumber(mv) => text::odd_number(mv),
        Note::LetterCase(mv) => text::letter_case(mv),
    }
}
