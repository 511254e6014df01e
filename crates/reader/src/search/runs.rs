//! The runs of moves that a text may hold. Which of them is legal for longest, only playing them can tell.

use super::atoms::{self, Atom, Kind};
use std::collections::HashSet;

const MAX_RUNS: usize = 12;
/// Fewer could be the squares that a sentence speaks of.
const LEAST_UNNUMBERED: usize = 3;

pub struct Run {
    /// As PGN.
    pub moves: String,
    /// Moves with no numbers count only if all are legal.
    pub is_numbered: bool,
    /// What looks like a move, and is not in the run.
    pub skipped: Vec<String>,
}

/// A game from the usual start must open with move 1.
pub fn all(text: &str, has_start: bool) -> Vec<Run> {
    let mut runs = Vec::new();
    for atoms in &atoms::each_way(text) {
        let mut used = HashSet::new();
        let mut firsts = (0..atoms.len()).filter(|at| opens(atoms, *at).is_some_and(|number| has_start || number == 1));
        for _ in 0..MAX_RUNS {
            let Some(first) = firsts.find(|at| !used.contains(at)) else { break };
            let (moves, taken) = numbered(atoms, first);
            runs.push(Run { moves, is_numbered: true, skipped: left(atoms, &taken) });
            used.extend(taken);
        }
    }
    let atoms = atoms::by_words(text);
    let bare = left(&atoms, &HashSet::new());
    let has_numbers = (0..atoms.len()).any(|at| opens(&atoms, at).is_some()) || text.contains(['…', '{']);
    if !has_start && !has_numbers && !text.contains("...") && bare.len() >= LEAST_UNNUMBERED {
        runs.push(Run { moves: bare.join(" "), is_numbered: false, skipped: Vec::new() });
    }
    runs
}

pub fn move_like(text: &str) -> Vec<String> {
    left(&atoms::by_words(text), &HashSet::new())
}

/// A move, or a slip of the pen such as `Nf9` or `Bx4`.
pub fn looks_like_move(word: &str) -> bool {
    let word = word.trim_end_matches(['+', '#', '!', '?', '.']);
    let is_castle = word.len() > 2 && word.chars().all(|sign| "Oo0-".contains(sign)) && word.contains('-');
    let has_shape = word.starts_with(char::is_alphabetic) && word.contains(|sign: char| sign.is_ascii_digit());
    is_castle || word == "--" || has_shape && word.chars().count() <= 7
}

fn written(atom: &Atom) -> Option<&String> {
    match &atom.kind {
        Kind::Move(word) => Some(word),
        Kind::Other(word) if looks_like_move(word) => Some(word),
        _ => None,
    }
}

fn left(atoms: &[Atom], taken: &HashSet<usize>) -> Vec<String> {
    atoms.iter().enumerate().filter(|(at, _)| !taken.contains(at)).filter_map(|(_, it)| written(it).cloned()).collect()
}

/// The number at `at`, if a move follows it.
fn opens(atoms: &[Atom], at: usize) -> Option<u32> {
    let Kind::Number(number, _) = atoms.get(at)?.kind else { return None };
    let next = atoms.iter().skip(at + 1).find(|atom| atom.kind != Kind::Dots)?;
    written(next).map(|_| number)
}

fn promises_black(atoms: &[Atom], at: usize) -> bool {
    let has_dots = |at: usize| matches!(atoms.get(at).map(|it| &it.kind), Some(Kind::Dots | Kind::Number(_, 2..)));
    has_dots(at) || atoms.get(at + 1).is_some_and(|next| next.kind == Kind::Dots)
}

/// The run that opens at `first`, and the atoms that it takes. A score sheet's columns may stand side by side.
fn numbered(atoms: &[Atom], first: usize) -> (String, HashSet<usize>) {
    let (mut moves, mut taken, mut next) = (String::new(), HashSet::new(), Some(first));
    let depth = atoms.get(first).map(|atom| atom.depth);
    let level: Vec<_> = atoms.iter().enumerate().filter(|(_, atom)| Some(atom.depth) == depth).collect();
    while let Some((at, number)) = next.and_then(|at| Some((at, opens(atoms, at)?))) {
        let (before, after) = level.split_at(level.partition_point(|(place, _)| *place <= at));
        let is_next = |place: &usize| opens(atoms, *place) == number.checked_add(1) && !promises_black(atoms, *place);
        next = after.iter().chain(before).map(|(place, _)| *place).find(is_next);
        let ends_turn = |&&(place, atom): &&(usize, &Atom)| {
            Some(place) == next
                || matches!(atom.kind, Kind::Number(other, 1..) if other != number && opens(atoms, place).is_some())
        };
        let turn: Vec<_> = after.iter().take_while(|it| !ends_turn(it)).copied().collect();
        let Some((own, rest)) = turn.split_at_checked(turn.iter().take_while(|it| written(it.1).is_none()).count() + 1)
        else {
            break;
        };
        let is_blacks = promises_black(atoms, at);
        let reply = (!is_blacks).then(|| reply(atoms, rest, number, next.is_some())).flatten();
        moves += &format!(" {number}{}", if is_blacks { "..." } else { "." });
        taken.insert(at);
        for (place, atom) in own.last().copied().into_iter().chain(reply) {
            moves.extend([" ", written(atom).map_or("", String::as_str)]);
            taken.insert(place);
        }
    }
    (moves, taken)
}

/// Black's move has its own number, or is the first to come. At the end of the run a word parts it from the game.
fn reply<'a>(atoms: &[Atom], rest: &[(usize, &'a Atom)], number: u32, goes_on: bool) -> Option<(usize, &'a Atom)> {
    let is_marker = |&(place, _): &(usize, &Atom)| opens(atoms, place) == Some(number) && promises_black(atoms, place);
    let is_word = |atom: &Atom| matches!(&atom.kind, Kind::Other(word) if word.starts_with(char::is_alphabetic));
    let marker = rest.iter().position(is_marker);
    let may_pass = |atom: &Atom| goes_on || !is_word(atom) || written(atom).is_some();
    let candidates = rest.iter().skip(marker.unwrap_or(0)).take_while(|(_, atom)| may_pass(atom));
    candidates.copied().find(|(_, atom)| written(atom).is_some())
}
