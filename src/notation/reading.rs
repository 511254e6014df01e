//! The one way in for positions and games.

use super::detect::{self, Context};
use super::score::{Score, Token};
use super::{Fault, MoveFault, Note, clean, san, variant};
use crate::chess::{
    Adjustment, Color, Game, MAX_PLIES, Move, ORTHODOX_START_NUMBER, Position, Rules, Setup, rule_sets,
};
use serde::{Deserialize, Serialize};

/// The `fen`, `pgn` and `rules` of an element or a call. Either text may hold either kind.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Source {
    pub fen: Option<String>,
    pub pgn: Option<String>,
    pub rules: Option<String>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Reading {
    pub game: Game,
    /// The start as it was written, with any rights that this rule set has no use for.
    pub setup: Setup,
    /// Each with the ply that it follows.
    pub comments: Vec<(usize, String)>,
    pub notes: Vec<Note>,
    /// The bad move at which the game had to stop. The moves before it are kept.
    pub stopped: Option<Fault>,
}

impl Reading {
    pub fn of(setup: Setup, position: Position) -> Self {
        Self { game: Game::new(position), setup, comments: Vec::new(), notes: Vec::new(), stopped: None }
    }
}

/// `seed` picks the start where a random one is asked for.
pub fn read(source: &Source, seed: u32) -> Result<Reading, Fault> {
    read_with(source, seed, &mut |_| false)
}

/// `set_rights` may replace the start's rights before any move is read, and tells whether it did.
pub fn read_with(
    source: &Source,
    seed: u32,
    set_rights: &mut dyn FnMut(&mut Position) -> bool,
) -> Result<Reading, Fault> {
    let asked = source.rules.as_deref().filter(|id| !id.trim().is_empty()).map(variant::by_id).transpose()?;
    let mut notes = Vec::new();
    let score =
        read_texts(source, &mut Context { shuffled: asked.is_some_and(|r| r.shuffled), seed, notes: &mut notes })?;
    let rules = choose_rules(asked, &score, &mut notes)?;
    notes.extend((rules.shuffled && score.setup.is_none()).then_some(Note::ShuffledStart(ORTHODOX_START_NUMBER)));
    let setup = score.setup.unwrap_or_else(|| Setup::start(rules));
    let (mut start, mut dropped) =
        setup.check(rules).map_err(|why| Fault::Misfit { why, rules, setup: setup.clone() })?;
    if set_rights(&mut start) {
        dropped.retain(|each| !matches!(each, Adjustment::Right(_)));
    }

    let lost_rights = |dropped: &[Adjustment]| dropped.iter().any(|each| matches!(each, Adjustment::Right(_)));
    let fits_shuffled = || setup.check(&rule_sets::CHESS960).is_ok_and(|(_, dropped)| !lost_rights(&dropped));
    let perhaps_shuffled = *rules == rule_sets::STANDARD && lost_rights(&dropped) && fits_shuffled();
    notes.extend(dropped.into_iter().map(Note::Adjusted));
    notes.extend(perhaps_shuffled.then_some(Note::PerhapsShuffled));

    let mut reading = Reading { notes, ..Reading::of(setup, start) };
    reading.stopped = replay(&mut reading, score.tokens).err();
    Ok(reading)
}

fn read_texts(source: &Source, context: &mut Context) -> Result<Score, Fault> {
    let texts = [&source.fen, &source.pgn].into_iter().flatten();
    detect::check_size(texts.clone().map(String::len).sum())?;
    let mut whole: Option<Score> = None;
    for text in texts.clone().map(|text| clean::text(text)).filter(|text| !text.is_empty()) {
        let mut score = detect::read(&text, context)?;
        if let Some(mut first) = whole {
            if let Some(setup) = first.setup {
                score.set_start(setup, context.notes);
            }
            first.tokens.append(&mut score.tokens);
            score = Score { variant: score.variant.or(first.variant), tokens: first.tokens, setup: score.setup };
        }
        whole = Some(score);
    }
    whole.or_else(|| (texts.count() == 0).then(Score::default)).ok_or(Fault::Empty)
}

fn choose_rules(asked: Option<Rules>, score: &Score, notes: &mut Vec<Note>) -> Result<Rules, Fault> {
    let named = score.variant.as_deref().map(variant::by_name).transpose()?.flatten();
    if let Some((_, named)) = asked.zip(named).filter(|(asked, named)| asked != named) {
        notes.push(Note::VariantOverruled(named.id.into()));
    }
    Ok(asked.or(named).unwrap_or_else(|| {
        let implied = score.setup.as_ref().map_or(&rule_sets::STANDARD, Setup::implied_rules);
        notes.extend((*implied != rule_sets::STANDARD).then_some(Note::RulesImplied(implied)));
        implied
    }))
}

fn replay(reading: &mut Reading, tokens: Vec<Token>) -> Result<(), Fault> {
    let Reading { game, comments, notes, .. } = reading;
    let mut note_once = |note: Note| {
        if !notes.iter().any(|known| std::mem::discriminant(known) == std::mem::discriminant(&note)) {
            notes.push(note);
        }
    };
    let mut number = None;
    // Moves after a FEN are often numbered from 1, whatever its counter says.
    let mut offset = None;
    let mut last_number = None;
    for token in tokens {
        let written = match token {
            Token::Comment(comment) => {
                comments.push((game.plies(), comment));
                continue;
            }
            Token::Number(value, promised) => {
                number = Some((value, promised));
                continue;
            }
            Token::Move(written) => written,
        };
        let position = game.end();
        let label = || san::numbered(position, &written);
        if game.plies() == MAX_PLIES {
            return Err(Fault::TooManyMoves);
        }
        let (value, promised) = number.take().unwrap_or((None, position.turn));
        // People put a single dot before Black's move too, so that promises White's only once the count moves on.
        if promised != position.turn && (promised == Color::Black || last_number.is_some() && last_number < value) {
            let written = san::numbered_as(value.unwrap_or(position.fullmoves), promised, &written);
            return Err(Fault::Move { written, why: MoveFault::MissingMove(position.turn) });
        }
        if let Some(shift) = value.map(|value| i64::from(value) - i64::from(position.fullmoves)) {
            if offset.replace(shift).is_some_and(|known| known != shift) {
                note_once(Note::OddNumber(label()));
            }
            last_number = value;
        }
        let (mv, recased) =
            san::read_noting_case(game, game.plies(), &written).map_err(|why| Fault::Move { written: label(), why })?;
        if recased {
            note_once(Note::LetterCase(label()));
        }
        if mv == Move::Pass {
            note_once(Note::NullMove(label()));
        }
        game.push(mv);
    }
    Ok(())
}
