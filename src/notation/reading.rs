//! The one way in for positions and games.

use super::detect::{self, Context};
use super::dialect::Letters;
use super::replay::Replayed;
use super::score::{Header, Score};
use super::{Alphabet, Fault, GameTree, MoveFault, Note, dialect, variant};
use crate::chess::rule_sets::{CHESS960, STANDARD};
use crate::chess::{Adjustment, Game, ORTHODOX_START_NUMBER, Position, Rules, Setup};
use crate::features::HAS_EXTRAS;
use serde::{Deserialize, Serialize};

/// The `fen`, `pgn`, `rules` and `letters` of an element or a call. Either text may hold either kind.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Source {
    pub fen: Option<String>,
    pub pgn: Option<String>,
    pub rules: Option<String>,
    pub letters: Option<String>,
    /// Of the page. Its letters are tried where English ones leave a doubt.
    pub language: Option<String>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Reading {
    pub tree: GameTree,
    /// The tree's main line.
    pub game: Game,
    /// The start as it was written, with any rights that this rule set has no use for.
    pub setup: Setup,
    pub header: Header,
    pub notes: Vec<Note>,
    /// The bad move at which the game had to stop. The moves before it are kept.
    pub stopped: Option<Fault>,
    /// The text from that move on.
    pub unread: String,
}

impl Reading {
    pub fn of(setup: Setup, position: Position) -> Self {
        Self::of_game(setup, Game::new(position))
    }

    /// The moves alone, with no variations or comments.
    pub fn of_game(setup: Setup, game: Game) -> Self {
        let (tree, header) = (GameTree::of_game(&game), Header::default());
        Self { tree, game, setup, header, notes: Vec::new(), stopped: None, unread: String::new() }
    }

    /// The half-move that the text is about: the one that a link names, or else the last.
    pub fn opening_ply(&self) -> usize {
        self.header.opening_ply.unwrap_or(usize::MAX).min(self.game.plies())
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
    let asked = given(&source.rules).map(variant::by_id).transpose()?;
    let letters = Letters {
        asked: given(&source.letters).filter(|_| HAS_EXTRAS).map(Alphabet::of).transpose()?,
        of_page: given(&source.language).filter(|_| HAS_EXTRAS).and_then(|tag| Alphabet::of(tag).ok()),
    };
    let mut notes = Vec::new();
    let score = read_texts(
        source,
        &mut Context { shuffled: asked.is_some_and(|r| r.shuffled), seed, has_start: false, notes: &mut notes },
    )?;
    let chosen = choose_rules(asked, &score, &mut notes)?;
    let rules = chosen.unwrap_or_else(|| score.setup.as_ref().map_or(&STANDARD, Setup::implied_rules));
    let mut reading = play(&score, rules, letters, set_rights)?;
    // A castle that only Chess960 allows settles the doubt that the position left.
    if HAS_EXTRAS && chosen.is_none() && reading.stopped.is_some() && reading.notes.contains(&Note::PerhapsShuffled) {
        let shuffled = play(&score, &CHESS960, letters, set_rights).ok().filter(|it| it.stopped.is_none());
        reading = shuffled.filter(|_| score.setup.as_ref().is_some_and(Setup::has_mirrored_rights)).unwrap_or(reading);
    }
    let rules = reading.game.end().rules;
    notes.extend((chosen.is_none() && *rules != STANDARD).then_some(Note::RulesImplied(rules)));
    reading.notes.splice(..0, notes);
    check_outcome(&reading, &score).map(|()| reading)
}

fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().filter(|value| !value.trim().is_empty())
}

fn read_texts(source: &Source, context: &mut Context) -> Result<Score, Fault> {
    let texts = [&source.fen, &source.pgn].into_iter().flatten();
    detect::check_size(texts.clone().map(String::len).sum())?;
    let mut whole: Option<Score> = None;
    for text in texts.clone().map(|text| detect::clean(text)).filter(|text| !text.is_empty()) {
        let mut score = detect::read(&text, context)?;
        if let Some(mut first) = whole {
            if let Some(setup) = first.setup {
                score.set_start(setup, context.notes);
            }
            first.tokens.append(&mut score.tokens);
            score.header.tags.append(&mut first.header.tags);
            score = Score { variant: score.variant.or(first.variant), tokens: first.tokens, ..score };
        }
        context.has_start = score.setup.is_some();
        whole = Some(score);
    }
    whole.or_else(|| (texts.count() == 0).then(Score::default)).ok_or(Fault::Empty)
}

/// `None` if neither the caller nor the text names any.
fn choose_rules(asked: Option<Rules>, score: &Score, notes: &mut Vec<Note>) -> Result<Option<Rules>, Fault> {
    let named = score.variant.as_deref().map(variant::by_name).transpose()?.flatten();
    if let Some((_, named)) = asked.zip(named).filter(|(asked, named)| asked != named) {
        notes.push(Note::VariantOverruled(named.id.into()));
    }
    Ok(asked.or(named))
}

fn play(
    score: &Score,
    rules: Rules,
    letters: Letters,
    set_rights: &mut dyn FnMut(&mut Position) -> bool,
) -> Result<Reading, Fault> {
    let mut notes = Vec::new();
    notes.extend((rules.shuffled && score.setup.is_none()).then_some(Note::ShuffledStart(ORTHODOX_START_NUMBER)));
    let setup = score.setup.clone().unwrap_or_else(|| Setup::start(rules));
    let (mut start, mut dropped) =
        setup.check(rules).map_err(|why| Fault::Misfit { why, rules, setup: setup.clone() })?;
    if set_rights(&mut start) {
        dropped.retain(|each| !matches!(each, Adjustment::Right(_)));
    }
    let has_lost_rights = dropped.iter().any(|each| matches!(each, Adjustment::Right(_)));
    notes.extend(dropped.into_iter().map(Note::Adjusted));
    notes.extend(
        (*rules == STANDARD && has_lost_rights && setup.keeps_rights(&CHESS960)).then_some(Note::PerhapsShuffled),
    );

    let Replayed { tree, game, notes: on_moves, stopped, unread } = dialect::play(&start, score, letters)?;
    notes.extend(on_moves);
    Ok(Reading { tree, game, setup, header: score.header.clone(), notes, stopped, unread })
}

/// Refuses a text that gave nothing to show, or whose moves went wrong because a bracket is missing.
fn check_outcome(Reading { game, notes, stopped, .. }: &Reading, score: &Score) -> Result<(), Fault> {
    let is_refused_castle = matches!(stopped, Some(Fault::Move { why: MoveFault::Refused(_), .. }));
    let went_wrong = stopped.is_some() && !is_refused_castle || notes.iter().any(|it| matches!(it, Note::OddNumber(_)));
    for note in notes.iter().filter(|_| went_wrong) {
        if let Note::StrayBracket { sign, line } = *note {
            return Err(Fault::StrayBracket { sign, line });
        }
    }
    let is_empty = game.plies() == 0 && score.setup.is_none() && !is_refused_castle;
    stopped.clone().filter(|_| is_empty).map_or(Ok(()), Err)
}
