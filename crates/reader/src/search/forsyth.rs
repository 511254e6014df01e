//! A FEN's board in other company: in brackets or a template, with a problemist's S, or with words for its fields.

use super::Found;
use castling_rules::notation::clean;

pub fn find(text: &str) -> Option<Found> {
    let is_part = |sign: char| sign.is_ascii_alphanumeric() || sign == '/';
    let board = text.split(|sign| !is_part(sign)).find(|word| word.trim_matches('/').matches('/').count() == 7)?;
    let (before, after) = text.split_once(board)?;
    let (fields, after) = fields(after);
    // No rule set of this size has an S, and one that also had an N would mean something else by it.
    let board = if board.contains(['N', 'n']) { board.into() } else { board.replace('S', "N").replace('s', "n") };
    Some(Found { fen: format!("{}{fields}", board.trim_matches('/')), around: format!("{before}\n{after}") })
}

/// The words that were meant as fields, right or wrong, and the text after them.
fn fields(mut text: &str) -> (String, &str) {
    let mut fields = String::new();
    for place in 0..6 {
        let (word, rest) = clean::take_while(text.trim_start_matches([' ', '_']), |sign| {
            sign.is_ascii_alphanumeric() || matches!(sign, '-' | '+')
        });
        let is_number = word.bytes().all(|sign| sign.is_ascii_digit() || sign == b'+');
        let names_files = word.bytes().all(|it| it.to_ascii_lowercase() <= b'j') && rest.starts_with(" -");
        let is_field = match place {
            _ if word.is_empty() || word == "I" => false,
            0 => word.len() == 1 && !is_number && word != "a",
            1 => word.matches(['K', 'Q', 'k', 'q', '-']).count() * 2 > word.len() || names_files,
            2 => word == "-" || word.len() == 2 && word.ends_with(|sign: char| sign.is_ascii_digit()),
            _ => is_number && !(rest.starts_with('.') && place > 4),
        };
        if !is_field {
            break;
        }
        // Three-check counts its checks in a field of its own.
        fields.extend([" ", word].into_iter().filter(|_| !word.contains('+')));
        text = rest;
    }
    (fields, text)
}
