//! A diagram in text: eight lines of eight letters or figurines, or Wikipedia's template.

use super::{Found, board_field};

const EMPTY: &str = ".·•∙-–_+*#:=~0xX□■▢◻◼⬜⬛░▒▓";
const BORDER: &str = "+-=_|│║─═┌┐└┘├┤┬┴┼╔╗╚╝╟╢╤╧ ";

/// Each row with the number of its line, and the rank that it is labelled with.
type Row = (usize, Option<char>, String);

pub fn find(text: &str) -> Option<Found> {
    let lines: Vec<_> = text.lines().map(|line| line.trim().trim_start_matches(['>', ' '])).collect();
    let is_border = |line: &str| line.chars().all(|sign| BORDER.contains(sign));
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        match row(line) {
            Some((label, squares)) => rows.push((number, label, squares)),
            None if is_border(line) => {}
            None => rows.clear(),
        }
        if rows.len() == 8 {
            break;
        }
    }
    let [(first, label, _), .., (last, _, _)] = *rows.as_slice() else { return None };
    let around = lines.iter().enumerate().filter(|(number, _)| !(first..=last).contains(number)).map(|it| *it.1);
    let around = around.collect::<Vec<_>>().join("\n");
    let board = board_field(rows.iter().map(|(_, _, squares)| squares.clone()));
    // With rank 1 at the top it is seen from Black's side.
    let fen = if label == Some('1') { board.chars().rev().collect() } else { board };
    (rows.len() == 8 && fen.contains(['K', 'k'])).then_some(Found { fen, around })
}

fn row(line: &str) -> Option<(Option<char>, String)> {
    let is_rank = |sign: char| matches!(sign, '1'..='8');
    let label = line.chars().next().into_iter().chain(line.chars().next_back()).find(|sign| is_rank(*sign));
    let line = line.trim_matches(|sign| is_rank(sign) || sign == ' ').trim_end_matches('=');
    let is_bar = |sign: char| matches!(sign, '|' | '│' | '║');
    let cells: Vec<_> = line.strip_prefix(is_bar).unwrap_or(line).split(is_bar).map(str::trim).collect();
    let squares: Option<String> = match cells.as_slice() {
        [cells @ .., ""] | cells if cells.len() == 8 => cells.iter().map(|cell| square(cell)).collect(),
        _ => line
            .split(|sign| is_bar(sign) || sign == ' ')
            .flat_map(str::chars)
            .map(|it| square(&it.to_string()))
            .collect(),
    };
    Some((label, squares.filter(|squares| squares.len() == 8)?))
}

/// A FEN's letter, or `1`.
fn square(cell: &str) -> Option<char> {
    let letter =
        |sign: char| "KQRBNPkqrbnp".chars().zip("♔♕♖♗♘♙♚♛♜♝♞♟".chars()).find(|it| sign == it.0 || sign == it.1);
    match cell.chars().collect::<Vec<_>>()[..] {
        _ if cell.chars().all(|sign| EMPTY.contains(sign)) || ["oo", "ox", "xo"].contains(&cell) => Some('1'),
        [sign] => Some(letter(sign)?.0),
        [sign, 'l'] | ['w', sign] => Some(letter(sign)?.0.to_ascii_uppercase()),
        [sign, 'd'] | ['b' | '*', sign] => Some(letter(sign)?.0.to_ascii_lowercase()),
        _ => None,
    }
}
