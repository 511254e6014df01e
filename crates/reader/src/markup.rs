//! Undoes what a blog's editor does to a game: HTML tags, entities and shortcodes.

use super::pgn;
use castling_rules::notation::clean;

const BLOCKS: [&str; 16] =
    ["p", "br", "div", "pre", "li", "ol", "ul", "tr", "table", "blockquote", "hr", "figure", "h1", "h2", "h3", "h4"];
const CELLS: [&str; 4] = ["td", "th", "tbody", "img"];
const INLINE: [&str; 11] = ["a", "b", "i", "u", "em", "strong", "span", "code", "font", "sup", "tt"];
const SHORTCODES: [&str; 4] = ["pgn", "fen", "pgnv", "chessboard"];

/// `text` has been through `clean::text`, and so has the result. Markup in comments alone is the author's own text.
pub fn strip(text: String) -> String {
    let has_markup = |part: &str| plain(part) != part;
    let outside_tags = |part: &'_ str| part.lines().any(|line| has_markup(pgn::after_tags(line)));
    if outside_comments(&text).into_iter().any(outside_tags) { clean::text(&plain(&text)) } else { text }
}

/// A comment that holds a brace is written after a semicolon. Any other semicolon may be an entity's, or punctuation.
fn outside_comments(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some((before, from_brace)) = text.find(['{', '}']).and_then(|at| text.split_at_checked(at)) {
        let line = before.rsplit('\n').next().unwrap_or(before);
        let comment = line.strip_prefix("; ").or(line.split_once(" ; ").map(|(_, comment)| comment));
        parts.extend(before.get(..before.len() - comment.map_or(0, str::len)));
        text = from_brace.split_once(if comment.is_some() { '\n' } else { '}' }).map_or("", |(_, after)| after);
    }
    parts.push(text);
    parts
}

fn plain(html: &str) -> String {
    let (mut kept, mut rest) = (String::new(), html);
    while let Some((before, from_sign)) = rest.find(['<', '[']).and_then(|index| rest.split_at_checked(index)) {
        kept.push_str(before);
        let (stands_for, after) = markup(from_sign).or(from_sign.split_at_checked(1)).unwrap_or_default();
        kept.push_str(stands_for);
        rest = after;
    }
    html_escape::decode_html_entities(&(kept + rest)).into()
}

/// What the tag or shortcode at the start of `text` stands for, and the text after it.
fn markup(text: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 1000;
    if let Some(comment) = text.strip_prefix("<!--") {
        let end = comment.as_bytes().windows(3).take(LONGEST).position(|signs| signs == b"-->")?;
        return Some((" ", comment.get(end + 3..)?));
    }
    let is_html = text.starts_with('<');
    let (name, rest) = clean::take_while(text.get(1..)?.trim_start_matches('/'), |sign| sign.is_ascii_alphanumeric());
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let stands_for = match is_html {
        true if is_among(&BLOCKS) => "\n",
        true if is_among(&CELLS) => " ",
        true if is_among(&INLINE) => "",
        false if is_among(&SHORTCODES) => "\n",
        _ => return None,
    };
    let end = rest.bytes().take(LONGEST).position(|sign| sign == if is_html { b'>' } else { b']' })?;
    // Anything between the name and the end is `key=value`, which tells `[fen flip=1]` from the tag `[FEN "…"]`.
    let attributes = rest.get(..end)?.trim_matches([' ', '/']);
    (attributes.is_empty() || attributes.contains('=')).then_some((stands_for, rest.get(end + 1..)?))
}
