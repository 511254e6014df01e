//! Finds the notation in which a game's moves are written.

use super::descriptive;
use castling_rules::chess::{Game, Move, Position, Rules, Size};
use castling_rules::notation::alphabet::{self, ALPHABETS, Alphabet, ENGLISH};
use castling_rules::notation::pattern::{self, Pattern};
use castling_rules::notation::{
    Dialect, English, Fault, Letters, MoveFault, Note, Replayed, Score, clean, replay, san,
};

struct Foreign(&'static Alphabet);

impl Dialect for Foreign {
    fn read(&self, game: &Game, written: &str) -> Result<(Move, bool), MoveFault> {
        let english = self.0.to_english(written, game.end().rules);
        English.read(game, &english.map_err(|letter| MoveFault::ForeignLetter(letter, self.0))?)
    }

    fn to_english(&self, written: &str, rules: Rules) -> Option<String> {
        self.0.to_english(written, rules).ok()
    }
}

struct Descriptive;

impl Dialect for Descriptive {
    fn read(&self, game: &Game, written: &str) -> Result<(Move, bool), MoveFault> {
        match descriptive::parse(written) {
            Some(description) => description.resolve(game, game.plies()).map(|mv| (mv, false)),
            None => English.read(game, written),
        }
    }

    fn to_english(&self, _: &str, _: Rules) -> Option<String> {
        None
    }
}

/// Whether a word has the shape of a move, in any notation.
pub fn is_move(written: &str) -> bool {
    let word = clean::word(written);
    let after_letters = word.strip_prefix("Kp").unwrap_or(&word).trim_start_matches(|sign| "КрpФЛС".contains(sign));
    pattern::parse(after_letters).is_some() || descriptive::parse(written).is_some()
}

/// Plays the score in the letters that were asked for, or else in the notation that fits it.
pub fn play(start: &Position, score: &Score, Letters { asked, of_page }: Letters) -> Result<Replayed, Fault> {
    let played = |dialect: &dyn Dialect| replay(start, &score.tokens, dialect);
    match asked {
        Some(alphabet) if *alphabet != ENGLISH => {
            let (mut own, english) = (played(&Foreign(alphabet)), played(&English));
            if english.stopped.is_none() && english.game != own.game {
                own.notes.push(Note::Letters(vec![alphabet]));
            }
            Ok(own)
        }
        _ if start.board.size == Size::ORTHODOX && is_descriptive(score) => {
            let mut replayed = played(&Descriptive);
            replayed.notes.push(Note::Descriptive);
            Ok(replayed)
        }
        None if score.moves().any(|written| alphabet::looks_foreign(written, start.rules)) => {
            guess(start, score, of_page)
        }
        None if let Some(alphabet) = of_page.filter(|own| own.may_have_written(score, start.rules)) => {
            Ok(choose(played(&English), played(&Foreign(alphabet)), alphabet))
        }
        _ => Ok(played(&English)),
    }
}

/// `R-B1` could be Rb1 in capitals, but no such game is without a move that only algebraic notation has.
fn is_descriptive(score: &Score) -> bool {
    let is_algebraic = |written: &&str| matches!(pattern::parse(&clean::word(written)), Some(Pattern::Man(_)));
    let (described, others): (Vec<_>, Vec<_>) = score.moves().partition(|it| descriptive::parse(it).is_some());
    let others = others.into_iter().filter(|written| is_algebraic(written) || is_algebraic(&&*written.to_lowercase()));
    described.len() > others.count()
}

/// `R` is a rook in English and a king in French. What English can read stays English, since we write it ourselves.
fn choose(mut english: Replayed, mut own: Replayed, alphabet: &'static Alphabet) -> Replayed {
    if own.game.plies() > english.game.plies() {
        own.notes.push(Note::Letters(vec![alphabet]));
        return own;
    }
    let differs = |ply: &usize| own.game.move_to(*ply) != english.game.move_to(*ply);
    let doubt = (0..=own.game.plies()).find(differs).filter(|_| own.stopped.is_none());
    let written = doubt.and_then(|ply| Some(san::bare(english.game.at(ply - 1), english.game.move_to(ply)?)));
    english.notes.extend(written.map(|written| Note::EnglishAssumed(written, alphabet)));
    english
}

fn guess(start: &Position, score: &Score, of_page: Option<&Alphabet>) -> Result<Replayed, Fault> {
    let mut english = replay(start, &score.tokens, &English);
    // A slip of the pen in a foreign game is to be blamed itself, and not the first foreign letter.
    let unknown =
        |alphabet: &Alphabet| score.moves().filter(|it| alphabet.to_english(it, start.rules).is_err()).count();
    let fewest = ALPHABETS.iter().map(unknown).min().unwrap_or(0).min(unknown(&ENGLISH).saturating_sub(1));
    let knows_most = |alphabet: &&Alphabet| unknown(alphabet) == fewest;
    let played = |alphabet| (alphabet, replay(start, &score.tokens, &Foreign(alphabet)));
    let mut others: Vec<_> = ALPHABETS.iter().filter(knows_most).map(played).collect();
    let furthest = others.iter().map(|(_, other)| other.game.plies()).max().unwrap_or(0);
    others.retain(|(_, other)| other.game.plies() == furthest);
    if others.iter().any(|(alphabet, _)| Some(*alphabet) == of_page) {
        others.retain(|(alphabet, _)| Some(*alphabet) == of_page);
    }

    if english.stopped.is_none() || furthest <= english.game.plies() {
        let rival = others.iter().find(|(_, other)| other.stopped.is_none() && other.game != english.game);
        let doubt = rival.zip(score.moves().find(|written| written.starts_with('P')));
        english.notes.extend(doubt.map(|((alphabet, _), written)| Note::EnglishAssumed(written.into(), alphabet)));
        return Ok(english);
    }
    let mut others = others.into_iter();
    let Some((first, mut chosen)) = others.next() else { return Ok(english) };
    let mut fitting = vec![first];
    for (alphabet, other) in others {
        if other.game == chosen.game {
            fitting.push(alphabet);
        } else if chosen.stopped.is_none() {
            return Err(Fault::TwoAlphabets(first, alphabet));
        }
    }
    chosen.notes.push(Note::Letters(fitting));
    Ok(chosen)
}
