//! FEN, X-FEN, Shredder-FEN and EPD, for boards of up to 10 by 10.

use super::fault::excerpt;
use super::{Fault, Note, clean, pattern};
use crate::chess::{Color, Position, Role, Setup, Size, Square, Wing};
use std::fmt::Write;

const MAX_COUNTER: u32 = 999_999;

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | '_' | ',' | ';' | '|') || clean::is_quote(c)
}

/// The next field and the text after it.
fn field(text: &str) -> (&str, &str) {
    clean::take_while(text.trim_start_matches(is_separator), |c| !is_separator(c))
}

/// Splits `text` where its first FEN starts.
pub fn find(text: &str) -> Option<(&str, &str)> {
    let (mut rest, mut is_in_comment) = (text, false);
    while !rest.is_empty() {
        let (word, after) = field(rest);
        if word.contains('{') {
            return None;
        }
        let gap = clean::take_while(rest, is_separator).0;
        is_in_comment = gap.chars().rfind(|c| matches!(c, ';' | '\n')).map_or(is_in_comment, |c| c == ';');
        // A semicolon may also part a spreadsheet's cells, so only an address after it is passed over.
        let is_address = is_in_comment && clean::take_while(word, |c| c != '/').0.contains(['.', ':']);
        let board = word.rsplit([':', '=']).next().unwrap_or(word);
        let has_ranks = || join_ranks(board, after).0.matches('/').count() >= 3;
        if !is_address && !board.starts_with('/') && has_ranks() {
            return text.split_at_checked(text.len() - after.len() - board.len());
        }
        rest = after;
    }
    None
}

/// A board may have been wrapped or spaced out at its slashes.
fn join_ranks<'a>(first: &str, mut rest: &'a str) -> (String, &'a str) {
    let mut board = String::from(first);
    for _ in 0..24 {
        let (next, after) = field(rest);
        let continues = next.starts_with('/') || board.ends_with('/') && !next.is_empty() && turn(next).is_none();
        if !continues {
            break;
        }
        board.push_str(next);
        rest = after;
    }
    (board, rest)
}

fn turn(word: &str) -> Option<Color> {
    match word.to_ascii_lowercase().as_str() {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    }
}

/// Reads the FEN at the start of `text`, and returns what follows it.
pub fn read<'a>(text: &'a str, notes: &mut Vec<Note>) -> Result<(Setup, &'a str), Fault> {
    let (first, rest) = field(text);
    let (board, mut rest) = join_ranks(first, rest);
    let mut setup = read_board(board.trim_end_matches(['/', '.']))?;
    let mut fields = 0;
    while fields < 5 {
        let (raw, after) = field(rest);
        let word = clean::word(raw);
        // A full stop may end the sentence that held the FEN, but after a number it may also start the moves.
        let word = if after.trim().is_empty() { word.trim_end_matches('.') } else { &word };
        if word.is_empty() || word.contains('/') || pattern::starts_with_number(word) {
            break;
        }
        let is_dash = word.bytes().all(|b| b == b'-');
        match fields {
            0 => setup.turn = turn(word).ok_or_else(|| Fault::Turn(excerpt(word)))?,
            1 => setup.rights = Some(read_rights(word)?),
            2 if is_dash => {}
            2 => {
                let square = Square::parse(&word.to_ascii_lowercase()).filter(|square| setup.size.holds(*square));
                setup.en_passant = Some(square.ok_or_else(|| Fault::EnPassant(excerpt(word)))?);
            }
            _ if is_dash => {}
            // EPD operations or moves stand in place of the counters.
            _ if !word.starts_with(|c: char| c.is_ascii_digit() || c == '-') || word.starts_with("0-0") => break,
            _ => {
                let count =
                    word.parse().ok().filter(|n| *n <= MAX_COUNTER).ok_or_else(|| Fault::Counter(excerpt(word)))?;
                if fields == 3 { setup.halfmoves = count } else { setup.fullmoves = count.max(1) }
            }
        }
        rest = after;
        fields += 1;
    }
    notes.extend((fields < 1).then_some(Note::WhiteAssumed));
    notes.extend((fields < 2).then_some(Note::RightsAssumed));
    Ok((setup, rest.trim_start_matches(is_separator)))
}

/// Only as a program writes it, though the later fields may be missing. `read` gives the same for such a text.
pub fn read_plain(text: &str) -> Option<Setup> {
    let mut fields = text.split_ascii_whitespace();
    let mut setup = read_board(fields.next()?).ok()?;
    let counter = |word: &str| word.parse().ok().filter(|count| *count <= MAX_COUNTER);
    for (place, word) in fields.enumerate() {
        match (place, word) {
            (0, "w") | (2, "-") => {}
            (0, "b") => setup.turn = Color::Black,
            (1, _) => setup.rights = Some(read_rights(word).ok()?),
            (2, _) => setup.en_passant = Some(Square::parse(word).filter(|square| setup.size.holds(*square))?),
            (3, _) => setup.halfmoves = counter(word)?,
            (4, _) => setup.fullmoves = counter(word)?.max(1),
            _ => return None,
        }
    }
    Some(setup)
}

fn read_rights(word: &str) -> Result<String, Fault> {
    let mut letters = String::new();
    for letter in word.chars().filter(|c| *c != '-') {
        if !matches!(letter.to_ascii_lowercase(), 'a'..='k' | 'q') {
            return Err(Fault::RightsLetter(letter));
        }
        if letters.chars().all(|known| known != letter) {
            letters.push(letter);
        }
    }
    Ok(letters)
}

fn read_board(board: &str) -> Result<Setup, Fault> {
    let ranks = board.split('/').count();
    let mut rows = Vec::new();
    // The nearest board decides what is expected, so that the message names the slip and not its echo.
    for (index, row) in board.split('/').take(12).enumerate() {
        rows.push(read_rank(row, ranks - index)?);
    }
    let wide = rows.iter().filter(|(width, _)| *width >= 10).count() * 2 > rows.len();
    let size = Size { files: if wide { 10 } else { 8 }, ranks: if wide && ranks > 8 { 10 } else { 8 } };
    if ranks != size.ranks as usize {
        return Err(Fault::RankCount { found: ranks, expected: size.ranks as usize });
    }
    let mut setup = Setup::empty(size);
    for (rank, (found, men)) in (0..size.ranks).rev().zip(rows) {
        if found != size.files as usize {
            return Err(Fault::RankLength { rank: rank as usize + 1, found, expected: size.files as usize });
        }
        setup.letters.extend(men.into_iter().map(|(file, letter)| (Square::new(file as i8, rank), letter)));
    }
    Ok(setup)
}

/// The width of a rank, and its letters by file.
fn read_rank(row: &str, rank: usize) -> Result<(usize, Vec<(usize, char)>), Fault> {
    let (mut width, mut men, mut previous) = (0, Vec::new(), ' ');
    for sign in row.chars() {
        match sign {
            '0' if previous == '1' => width += 9,
            '1'..='9' => width += sign as usize - '0' as usize,
            // Some sites mark promoted men.
            '~' => {}
            _ if sign.is_ascii_alphabetic() => {
                men.push((width, sign));
                width += 1;
            }
            _ => return Err(Fault::RankSign { rank, sign }),
        }
        previous = sign;
    }
    Ok((width, men))
}

/// X-FEN, which for the orthodox array is plain FEN.
pub fn write(position: &Position) -> String {
    write_with_rights(position, &write_rights(position))
}

/// The start as it was written, with any rights that its rule set has no use for.
pub fn write_as_given(start: &Position, given: &Setup) -> String {
    write_with_rights(start, given.rights.as_deref().unwrap_or("KQkq"))
}

pub fn write_with_rights(position: &Position, rights: &str) -> String {
    let Position { rules, board, halfmoves, fullmoves, .. } = position;
    let mut fen = String::with_capacity(128);
    for rank in (0..board.size.ranks).rev() {
        let mut gap = 0_usize;
        for file in 0..=board.size.files {
            let man = board.get(Square::new(file, rank));
            if gap > 0 && (man.is_some() || file == board.size.files) {
                _ = write!(fen, "{}", std::mem::take(&mut gap));
            }
            match man {
                Some(man) => fen.push(cased(man.color, rules.letter(man.role))),
                None => gap += 1,
            }
        }
        fen.push(if rank > 0 { '/' } else { ' ' });
    }
    let en_passant = position.en_passant.map_or("-".into(), |square| square.to_string());
    let rights = if rights.is_empty() { "-" } else { rights };
    format!("{fen}{} {rights} {en_passant} {halfmoves} {fullmoves}", position.turn.char())
}

/// What the position's FEN would be read as.
pub fn setup(position: &Position) -> Setup {
    read(&write(position), &mut Vec::new()).map_or_else(|_| Setup::empty(position.board.size), |(setup, _)| setup)
}

fn cased(color: Color, letter: char) -> char {
    color.fold_wb(letter.to_ascii_uppercase(), letter.to_ascii_lowercase())
}

fn write_rights(position: &Position) -> String {
    let mut letters = String::new();
    for color in [Color::White, Color::Black] {
        let rights = position.rights.get(color);
        letters.extend(rights.leap.then(|| cased(color, 'K')));
        for wing in Wing::BOTH {
            let Some(rook) = rights.rook(wing) else { continue };
            let corner = position.rules.corner(color, wing);
            let is_other_rook = |square| square != rook && position.board.has(square, Role::Rook.of(color));
            let is_inner = rook.towards(corner).chain([corner]).any(is_other_rook);
            letters.push(cased(color, if is_inner { rook.file_letter() } else { wing.fold('K', 'Q') }));
        }
    }
    letters
}
