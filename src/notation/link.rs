//! Positions and games inside the addresses of chess sites.

use super::{Fault, clean};
use percent_encoding::percent_decode_str;

pub struct Link {
    pub text: String,
    pub variant: Option<String>,
}

/// `None` if the text is not a link. A FEN that was copied out of one, still encoded, counts as a link.
pub fn read(text: &str) -> Result<Option<Link>, Fault> {
    let first = text.split(' ').next().unwrap_or(text);
    let holds = |part: &str| first.contains(part);
    let is_address = holds("://") || first.starts_with("www.") || first.starts_with("lichess.org/");
    // A game may open with a comment that holds an address.
    if text.contains('\n') || holds("{") && !first.starts_with("http") || !is_address && !holds("%2") {
        return Ok(None);
    }
    if !is_address {
        return Ok(Some(Link { text: decode(text.strip_prefix("fen=").unwrap_or(text)), variant: None }));
    }
    let mut parts = text.trim_end_matches('>').split(['?', '&', '#']);
    let path = decode(parts.next().unwrap_or_default());
    let value = |key: &str| parts.clone().find_map(|part| part.strip_prefix(key)).map(decode);
    let mut link = from_path(&path).unwrap_or(Link { text: String::new(), variant: None });
    for found in [value("fen="), value("pgn=")].into_iter().flatten() {
        link.text = format!("{}\n{found}", link.text);
    }
    link.variant = value("variant=").or(value("rules=")).or(link.variant);
    if link.text.trim().is_empty() { Err(Fault::LinkWithoutFen) } else { Ok(Some(link)) }
}

/// `…/editor/FEN`, `…/analysis/VARIANT/FEN` and `…/analysis/pgn/MOVES`.
fn from_path(path: &str) -> Option<Link> {
    let mut segments =
        path.split('/').skip_while(|segment| !["editor", "analysis"].contains(segment)).skip(1).peekable();
    let is_rank =
        |segment: &str| segment.len() <= 10 && segment.bytes().all(|b| b"pnbrqkacPNBRQKAC0123456789".contains(&b));
    let name = segments.next_if(|segment| !is_rank(segment));
    let text = segments.collect::<Vec<_>>().join("/");
    match name {
        Some("pgn") => Some(Link { text: text.replace('_', " "), variant: None }),
        _ => (text.matches('/').count() >= 3).then(|| Link { text, variant: name.map(String::from) }),
    }
}

fn decode(encoded: &str) -> String {
    clean::text(&percent_decode_str(&encoded.replace('+', " ")).decode_utf8_lossy())
}
