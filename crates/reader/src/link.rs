//! Positions and games inside the addresses of chess sites.

use castling_rules::notation::{Fault, clean};
use percent_encoding::percent_decode_str;

#[derive(Default)]
pub struct Link {
    pub text: String,
    pub variant: Option<String>,
    /// The side at the bottom.
    pub orientation: Option<String>,
    pub ply: Option<usize>,
}

/// `None` if the text is not a link. A FEN that was copied out of one, still encoded, counts as a link.
pub fn read(text: &str) -> Result<Option<Link>, Fault> {
    let first = text.split(' ').next().unwrap_or(text);
    let holds = |part: &str| first.contains(part);
    let is_address = holds("://") || starts_with_host(first);
    // A game may open with a comment that holds an address.
    if text.contains('\n') || holds("{") && !first.starts_with("http") || !is_address && !holds("%2") {
        return Ok(None);
    }
    if !is_address {
        return Ok(Some(Link { text: decode(text.strip_prefix("fen=").unwrap_or(text)), ..Link::default() }));
    }
    let mut parts = text.trim_end_matches('>').split(['?', '&', '#']);
    let path = decode(parts.next().unwrap_or_default());
    let value = |key: &str| parts.clone().find_map(|part| part.strip_prefix(key)).map(decode);
    let mut link = from_path(&path).unwrap_or_default();
    for found in [value("fen="), value("pgn=")].into_iter().flatten() {
        link.text = format!("{}\n{found}", link.text);
    }
    if let Some(number) = value("position=").filter(|_| link.text.is_empty()) {
        link.text = format!("chess960 {number}");
    }
    link.variant = value("variant=").or(value("rules=")).or(link.variant);
    link.orientation = value("color=").or(value("orientation="));
    link.ply = value("ply=").as_deref().or(text.rsplit_once('#').map(|(_, ply)| ply)).and_then(|ply| ply.parse().ok());
    // Such a ply counts along a variation.
    link.ply = link.ply.filter(|_| value("variation=").is_none());
    if link.text.trim().is_empty() { Err(Fault::LinkWithoutFen) } else { Ok(Some(link)) }
}

/// The addresses among other words, without the signs of the sentence around them.
pub fn within(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|sign: char| sign.is_whitespace() || clean::is_quote(sign) || "()<>[]".contains(sign));
    let words = words.map(|word| word.find("http").and_then(|at| word.get(at..)).unwrap_or(word));
    words
        .filter(|word| word.contains("://") || starts_with_host(word))
        .map(|it| it.trim_end_matches(['.', ',', '?', '!']))
}

/// As `chess.com/…` does, and `1.e4/…` does not.
fn starts_with_host(word: &str) -> bool {
    let (host, rest) = clean::take_while(word, |c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | ':'));
    let ending = host.split(':').next().and_then(|host| host.rsplit_once('.')).map_or("", |(_, ending)| ending);
    let is_ending = ending.len() >= 2 && ending.bytes().all(|sign| sign.is_ascii_lowercase());
    host.starts_with("www.") || is_ending && rest.starts_with(['/', '?'])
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
        Some("pgn") => Some(Link { text: text.replace('_', " "), ..Link::default() }),
        _ => {
            (text.matches('/').count() >= 3).then(|| Link { text, variant: name.map(String::from), ..Link::default() })
        }
    }
}

fn decode(encoded: &str) -> String {
    clean::text(&percent_decode_str(&encoded.replace('+', " ")).decode_utf8_lossy())
}
