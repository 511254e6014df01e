//! `White: Ke1, Ra1h1, a2`, or the same with the pieces' names, as a board tells its position to a screen reader.

use super::{Found, board_field};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Square};
use castling_rules::notation::alphabet::{ALPHABETS, Alphabet, ENGLISH};
use castling_rules::notation::clean;
use std::collections::BTreeMap;

/// In the languages of the site, without the endings below.
const SIDES: [(Color, &str); 2] = [
    (Color::White, "white weiß weiss blanc blanca branca белые أبيض 白方"),
    (Color::Black, "black schwarz noir negra preta чёрные черные أسود 黑方"),
];
const NAMES: [(char, &str); 6] = [
    ('K', "king könig roi rey rei корол ملك 王"),
    ('Q', "queen dame dama ферз وزير 后"),
    ('R', "rook turm türm tour torre ладь رخ 车"),
    ('B', "bishop läufer fou alfil bispo слон فيل 象"),
    ('N', "knight springer cavalier caballo cavalo кон حصان 马"),
    ('P', "pawn bauer pion peón peon peão peõ пешк بيدق 兵"),
];
const ENDINGS: [&str; 11] = ["", "s", "e", "es", "n", "а", "и", "ы", "ь", "я", "在"];

/// `preferred` are the letters that were asked for, and those of the page.
pub fn find(text: &str, preferred: impl Iterator<Item = &'static Alphabet>) -> Option<Found> {
    let (listed, others) = sentences(text);
    let words = words(&listed);
    let lists = preferred.chain([&ENGLISH]).chain(&ALPHABETS).filter_map(|alphabet| read(&words, alphabet));
    let (pieces, unread) = lists.min_by_key(|(_, unread)| unread.len())?;
    let rank = |rank| (0..8).map(|file| pieces.get(&Square::new(file, rank)).unwrap_or(&'1')).collect();
    let around = [unread.join(" "), without_squares(&words), others].join("\n");
    Some(Found { fen: board_field((0..8).rev().map(rank)), around })
}

/// The sentences that list pieces, and the others. A question may speak of a piece, and puts none on the board.
fn sentences(text: &str) -> (String, String) {
    let is_listed = |sentence: &&str| {
        let (words, lead) = (words(sentence), if sentence.ends_with(['?', '؟']) { 1 } else { 2 });
        let has_heading = sentence.contains(':') && words.iter().any(|word| named(word, &SIDES).is_some());
        has_heading || words.iter().take(lead).any(|word| named(word, &SIDES).is_some() || is_of_piece(word))
    };
    text.split_inclusive(['.', '?', '!', '؟', '。', '\n']).partition(is_listed)
}

fn is_of_piece(word: &str) -> bool {
    named(word, &NAMES).is_some() || has_digit(word)
}

/// Chinese has no spaces, so a word also ends where a square begins.
fn words(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| !sign.is_alphanumeric() && !matches!(sign, '♔'..='♟' | '\''));
    let apart = |word: &str| match word.find(|sign: char| sign.is_ascii()).and_then(|at| word.split_at_checked(at)) {
        Some((name, squares)) if named(name, &NAMES).is_some() => vec![name.into(), squares.into()],
        _ => vec![word.into()],
    };
    words.filter(|word| !word.is_empty()).flat_map(apart).collect()
}

fn without_squares(words: &[String]) -> String {
    words.iter().filter(|word| !has_digit(word)).cloned().collect::<Vec<_>>().join(" ")
}

fn has_digit(word: &str) -> bool {
    word.contains(|sign: char| sign.is_ascii_digit())
}

fn named<T: Copy>(word: &str, table: &[(T, &str)]) -> Option<T> {
    let word = word.to_lowercase();
    let word = word.strip_prefix("ال").unwrap_or(&word);
    let is_name = |name: &str| word.strip_prefix(name).is_some_and(|ending| ENDINGS.contains(&ending));
    table.iter().find(|(_, names)| names.split(' ').any(is_name)).map(|(meaning, _)| *meaning)
}

/// The FEN's letter for each square, and the words that should have named a square and did not.
fn read(words: &[String], alphabet: &Alphabet) -> Option<(BTreeMap<Square, char>, Vec<String>)> {
    let (mut pieces, mut unread) = (BTreeMap::new(), Vec::new());
    let (mut side, mut by_name, mut last) = (None, None, 'P');
    // Three other words in a row end a side's list.
    let mut idle = 0;
    for word in words {
        let has_ended = idle >= 3 && !pieces.is_empty();
        idle = if named(word, &SIDES).is_some() || !has_ended && is_of_piece(word) { 0 } else { idle + 1 };
        if let Some(named) = named(word, &SIDES) {
            by_name.take_if(|_| side.is_some_and(|side| side != named));
            side = Some(named);
        } else if let Some(role) = named(word, &NAMES) {
            by_name = Some(role);
        } else if has_digit(word) && !word.starts_with(|sign: char| sign.is_ascii_digit()) {
            let Some((own_side, letter, squares)) = group(word, alphabet).filter(|_| !has_ended) else {
                unread.push(word.clone());
                continue;
            };
            by_name.take_if(|_| letter.is_some());
            for square in squares {
                // A bare square has a pawn, unless none can stand there.
                last = letter.or(by_name).unwrap_or(if [0, 7].contains(&square.rank) { last } else { 'P' });
                let letter = own_side.or(side)?.fold_wb(last, last.to_ascii_lowercase());
                // A square that comes twice is more likely a move.
                pieces.insert(square, letter).is_none().then_some(())?;
            }
        }
    }
    let kings = ['K', 'k'].map(|king| pieces.values().filter(|letter| **letter == king).count());
    (kings.contains(&1) && pieces.len() > 2).then_some((pieces, unread))
}

/// `Ra1h1`, `a2` or `wKe1`.
fn group(word: &str, alphabet: &Alphabet) -> Option<(Option<Color>, Option<char>, Vec<Square>)> {
    let sided = |(mark, side): (char, Color)| Some((side, word.strip_prefix(mark)?));
    let mut marked = [('w', Color::White), ('b', Color::Black)].into_iter().filter_map(sided);
    let marked = marked.find(|(_, rest)| rest.starts_with(char::is_uppercase));
    let (side, word) = marked.map_or((None, word), |(side, rest)| (Some(side), rest));
    let (head, squares) = word.split_at_checked(word.find(|sign| matches!(sign, 'a'..='h'))?)?;
    let squares = squares.as_bytes().chunks(2).map(|name| Square::parse(str::from_utf8(name).ok()?));
    let squares: Vec<_> = squares.map(|it| it.filter(|it| STANDARD.size.holds(*it))).collect::<Option<_>>()?;
    let letter = if head.is_empty() { None } else { Some(english_letter(head, alphabet)?) };
    Some((side, letter, squares))
}

fn english_letter(written: &str, alphabet: &Alphabet) -> Option<char> {
    let own = alphabet.letters().into_iter().zip("KQRBN".chars()).find(|(own, _)| *own == written).map(|it| it.1);
    let as_figurine = clean::word(written).parse().ok().filter(|it| !written.is_ascii() && "KQRBNP".contains(*it));
    // Problemists write S for a knight.
    own.or(as_figurine).or((written == "P").then_some('P')).or((written == "S" && *alphabet == ENGLISH).then_some('N'))
}
