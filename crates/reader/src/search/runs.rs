//! The runs of moves that a text may hold. Which of them is legal for longest, only playing them can tell.

use super::atoms::{self, Atom, Kind};
use std::collections::{BTreeSet, HashSet};

const MAX_RUNS: usize = 12;
/// In atoms, with whatever is said between one of White's moves and the next.
const LONGEST_TURN: usize = 60;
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
            if runs.iter().all(|run: &Run| run.moves != moves) {
                runs.push(Run { moves, is_numbered: true, skipped: left(atoms, &taken) });
            }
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

/// A move, or a slip of the pen such as `Nf9`, `Bx4` or `Nf`.
pub fn looks_like_move(word: &str) -> bool {
    let word = word.trim_end_matches(['+', '#', '!', '?', '.']);
    let is_castle = word.len() > 2 && word.chars().all(|sign| "Oo0-".contains(sign)) && word.contains('-');
    let has_shape = word.starts_with(char::is_alphabetic) && word.contains(|sign: char| sign.is_ascii_digit());
    let lacks_rank = word
        .strip_prefix(['K', 'Q', 'R', 'B', 'N'])
        .is_some_and(|rest| (1..=3).contains(&rest.len()) && rest.chars().all(|sign| "bcdfghx".contains(sign)));
    is_castle || lacks_rank || word == "--" || has_shape && word.chars().count() <= 7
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
    let next = atoms.iter().skip(at + 1).take(4).find(|atom| atom.kind != Kind::Dots)?;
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
    let whites = level.iter().filter(|(place, _)| !promises_black(atoms, *place));
    let whites: BTreeSet<_> = whites.filter_map(|(place, _)| Some((opens(atoms, *place)?, *place))).collect();
    while let Some((at, number)) = next.and_then(|at| Some((at, opens(atoms, at)?))) {
        let following = number.wrapping_add(1);
        let first_from = |place| whites.range((following, place)..=(following, usize::MAX)).next().map(|it| it.1);
        next = first_from(at).or_else(|| first_from(0));
        let ends_turn = |&(place, atom): &(usize, &Atom)| {
            Some(place) == next
                || matches!(atom.kind, Kind::Number(other, 1..) if other != number && opens(atoms, place).is_some())
        };
        let after = level.iter().skip(level.partition_point(|(place, _)| *place <= at)).take(LONGEST_TURN);
        let turn: Vec<_> = after.copied().take_while(|it| !ends_turn(it)).collect();
        let own = turn.iter().position(|(_, atom)| written(atom).is_some());
        let Some((own, rest)) = own.and_then(|own| turn.get(own..)?.split_first()) else { break };
        let is_blacks = promises_black(atoms, at);
        let reply = (!is_blacks).then(|| reply(atoms, rest, number, next.is_some())).flatten();
        moves += &format!(" {number}{}", if is_blacks { "..." } else { "." });
        taken.insert(at);
        for (place, atom) in [*own].into_iter().chain(reply) {
            moves.extend([" ", written(atom).map_or("", String::as_str)]);
            taken.insert(place);
        }
        moves.extend(slip(rest, following).filter(|_| next.is_none()).map(|word| format!(" {following}. {word}")));
    }
    (moves, taken)
}

/// Whatever follows the next number was meant as a move.
fn slip<'a>(rest: &[(usize, &'a Atom)], number: u32) -> Option<&'a String> {
    rest.windows(2).find_map(|pair| match pair {
        [(_, Atom { kind: Kind::Number(own, 1), .. }), (_, Atom { kind: Kind::Other(word), .. })] if *own == number => {
            Some(word)
        }
        _ => None,
    })
}

/// Black's move has its own number, or comes before any word. Past words it must be the only one, within the game.
fn reply<'a>(atoms: &[Atom], rest: &[(usize, &'a Atom)], number: u32, goes_on: bool) -> Option<(usize, &'a Atom)> {
    let is_marker = |&(place, _): &(usize, &Atom)| opens(atoms, place) == Some(number) && promises_black(atoms, place);
    let is_move = |(_, atom): &(usize, &Atom)| written(atom).is_some();
    let is_word =
        |(_, atom): &(usize, &Atom)| matches!(&atom.kind, Kind::Other(word) if word.starts_with(char::is_alphabetic));
    let rest = rest.iter().skip(rest.iter().position(is_marker).unwrap_or(0)).copied();
    let direct = rest.clone().find(|it| is_move(it) || is_word(it)).filter(is_move);
    let mut all = rest.filter(is_move);
    direct.or(all.next().filter(|_| goes_on && all.next().is_none()))
}
