//! The one way in for positions and games.

use super::{Alphabet, Fault, GameTree, Header, Letters, MoveFault, Note, Replayed, Score, variant};
use crate::chess::rule_sets::{CHESS960, STANDARD};
use crate::chess::{Adjustment, Game, ORTHODOX_START_NUMBER, Position, Rights, Rivals, Rules, Setup, Verdict};
use serde::{Deserialize, Serialize};

const MAX_BYTES: usize = 1_000_000;

/// The exact one, or the reader's.
pub trait Grammar {
    /// `None` if the text is blank.
    fn score(&self, text: &str, context: &mut Context) -> Result<Option<Score>, Fault>;
    fn play(&self, start: &Position, score: &Score, letters: Letters) -> Result<Replayed, Fault>;
}

pub struct Context<'a> {
    /// Under Chess960 a bare number names a start.
    pub shuffled: bool,
    pub seed: u32,
    /// An earlier text has given the start.
    pub has_start: bool,
    pub notes: &'a mut Vec<Note>,
}

/// What the problemists' convention makes of a start's rights.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Grant {
    /// White's and Black's. `None` leaves them as they were written.
    pub rights: Option<(Rights, Rights)>,
    pub rivals: Rivals,
}

impl Grant {
    pub fn apply(self, position: &mut Position) {
        position.rivals = self.rivals;
        self.rights.into_iter().for_each(|rights| (position.rights.white, position.rights.black) = rights);
    }
}

/// The `fen`, `pgn`, `rules` and `letters` of an element or a call. Either text may hold either kind.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Source {
    pub fen: Option<String>,
    pub pgn: Option<String>,
    pub rules: Option<String>,
    pub letters: Option<String>,
    /// Of the page. Its letters are tried where English ones leave a doubt.
    pub language: Option<String>,
    pub grant: Option<Grant>,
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

    /// The illegal castle at which the game stops.
    pub fn refusal(&self) -> Option<&Verdict> {
        if let Some(Fault::Move { why: MoveFault::Refused(verdict), .. }) = &self.stopped {
            Some(verdict)
        } else {
            None
        }
    }

    /// Whether a move of the main line follows the one at which the game stops.
    pub fn plays_on(&self) -> bool {
        let mut depth = 0;
        let is_main_line = |sign: &char| {
            depth += i32::from("{(".contains(*sign)) - i32::from("})".contains(*sign));
            depth == 0
        };
        let main_line: String = self.unread.chars().filter(is_main_line).collect();
        let is_move = |word: &&str| word.contains(char::is_alphabetic) || word.contains("0-0");
        main_line.split_whitespace().filter(is_move).nth(1).is_some()
    }

    /// An illegal castle is no slip: a board explains it.
    pub fn is_whole(&self) -> bool {
        self.stopped.is_none() || self.refusal().is_some()
    }

    /// The number of the Chess960 start that was asked for.
    pub fn start_number(&self) -> Option<u32> {
        self.notes.iter().find_map(|note| if let Note::ShuffledStart(number) = note { Some(*number) } else { None })
    }

    /// The half-move that the text is about: the one that a link names, or else the last.
    pub fn opening_ply(&self) -> usize {
        self.header.opening_ply.unwrap_or(usize::MAX).min(self.game.plies())
    }
}

pub fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > MAX_BYTES { Err(Fault::TooLarge) } else { Ok(()) }
}

pub fn read_by(grammar: &dyn Grammar, source: &Source, seed: u32) -> Result<Reading, Fault> {
    let asked = given(&source.rules).map(variant::by_id).transpose()?;
    let letters = Letters {
        asked: given(&source.letters).map(Alphabet::of).transpose()?,
        of_page: given(&source.language).and_then(|tag| Alphabet::of(tag).ok()),
    };
    let mut notes = Vec::new();
    let score = read_texts(
        grammar,
        source,
        &mut Context { shuffled: asked.is_some_and(|r| r.shuffled), seed, has_start: false, notes: &mut notes },
    )?;
    let chosen = choose_rules(asked, &score, &mut notes)?;
    let rules = chosen.unwrap_or_else(|| score.setup.as_ref().map_or(&STANDARD, Setup::implied_rules));
    let mut reading = play(grammar, &score, rules, letters, source.grant)?;
    // A castle that only Chess960 allows settles the doubt that the position left.
    if chosen.is_none() && reading.stopped.is_some() && reading.notes.contains(&Note::PerhapsShuffled) {
        let shuffled = play(grammar, &score, &CHESS960, letters, None).ok().filter(|it| it.stopped.is_none());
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

fn read_texts(grammar: &dyn Grammar, source: &Source, context: &mut Context) -> Result<Score, Fault> {
    let texts = [&source.fen, &source.pgn].into_iter().flatten();
    check_size(texts.clone().map(String::len).sum())?;
    let mut whole: Option<Score> = None;
    for text in texts.clone() {
        let Some(mut score) = grammar.score(text, context)? else { continue };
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
    grammar: &dyn Grammar,
    score: &Score,
    rules: Rules,
    letters: Letters,
    grant: Option<Grant>,
) -> Result<Reading, Fault> {
    let mut notes = Vec::new();
    notes.extend((rules.shuffled && score.setup.is_none()).then_some(Note::ShuffledStart(ORTHODOX_START_NUMBER)));
    let setup = score.setup.clone().unwrap_or_else(|| Setup::start(rules));
    let (mut start, mut dropped) =
        setup.check(rules).map_err(|why| Fault::Misfit { why, rules, setup: setup.clone() })?;
    grant.into_iter().for_each(|grant| grant.apply(&mut start));
    if grant.is_some_and(|grant| grant.rights.is_some()) {
        dropped.retain(|each| !matches!(each, Adjustment::Right(_)));
    }
    let has_lost_rights = dropped.iter().any(|each| matches!(each, Adjustment::Right(_)));
    notes.extend(dropped.into_iter().map(Note::Adjusted));
    notes.extend(
        (*rules == STANDARD && has_lost_rights && setup.keeps_rights(&CHESS960)).then_some(Note::PerhapsShuffled),
    );

    let Replayed { tree, game, notes: on_moves, stopped, unread } = grammar.play(&start, score, letters)?;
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
