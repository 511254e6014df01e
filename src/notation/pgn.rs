//! Splits the first game of a PGN text into tags, move numbers, moves and comments.

use super::fault::excerpt;
use super::score::{Score, Token};
use super::{Bracket, Fault, Note, clean, fen, pattern};
use crate::chess::{Color, MAX_PLIES};

const MAX_DEPTH: usize = 64;
const RESULTS: [&str; 10] = ["*", "1-0", "0-1", "1/2-1/2", "½-½", "1/2", "½", "0.5-0.5", "1:0", "0:1"];

/// The name and the rest of the tag that `text` starts with.
pub fn open_tag(text: &str) -> Option<(&str, &str)> {
    let (name, rest) =
        clean::take_while(text.strip_prefix('[')?.trim_start(), |c| c.is_ascii_alphanumeric() || c == '_');
    let rest = rest.trim_start_matches(' ');
    (!name.is_empty() && rest.starts_with(clean::is_quote)).then_some((name, rest))
}

/// The name and value of the tag that `text` starts with, and the text after it.
pub fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let (name, from_value) = open_tag(text)?;
    // The value ends at a quote and a bracket, so that it may hold either alone.
    let mut after_quote = false;
    let ends = |c: char| {
        let is_end = c == '\n' || c == ']' && after_quote;
        after_quote = clean::is_quote(c) || after_quote && c == ' ';
        is_end
    };
    let (value, rest) = from_value.split_at_checked(from_value.find(ends)?)?;
    Some((name, value.trim().trim_matches(clean::is_quote).trim(), rest.strip_prefix(']')?))
}

/// Splits `text` before the first line whose start passes `starts`.
pub fn split_at_line(text: &str, starts: fn(&str) -> bool) -> Option<(&str, &str)> {
    // A line's end is sought only if the line fails, since one line may hold thousands of games.
    let mut rest = text;
    while !starts(rest.trim_start_matches(' ')) {
        rest = rest.split_once('\n')?.1;
    }
    text.split_at_checked(text.len() - rest.len())
}

pub fn before_tags(text: &str) -> &str {
    split_at_line(text, |line| open_tag(line).is_some()).map_or(text, |(before, _)| before)
}

/// Whether `text` opens with the number of White's first move.
pub fn opens_at_one(text: &str) -> bool {
    text.strip_prefix("1.").is_some_and(|rest| !rest.starts_with('.'))
}

pub fn is_word_char(c: char) -> bool {
    !matches!(c, ' ' | '\n' | ',' | ';' | '{' | '}' | '(' | ')' | '[' | ']' | '$')
}

/// Returns the first game, and the text of any further games.
pub fn read<'a>(text: &'a str, notes: &mut Vec<Note>) -> Result<(Score, &'a str), Fault> {
    let mut lexer = Lexer {
        text,
        rest: text,
        score: Score::default(),
        open: Vec::new(),
        has_event: false,
        plies: 0,
        variations: 0,
        notes,
    };
    let has_more_games = lexer.run()?;
    if let Some(at) = lexer.open.first() {
        return Err(Fault::Unclosed { bracket: Bracket::Variation, line: lexer.line(at) });
    }
    lexer.notes.extend((lexer.variations > 0).then_some(Note::Variations(lexer.variations)));
    lexer.notes.extend(has_more_games.then_some(Note::MoreGames));
    Ok((lexer.score, if has_more_games { lexer.rest } else { "" }))
}

struct Lexer<'a, 'n> {
    text: &'a str,
    rest: &'a str,
    score: Score,
    /// Where each variation starts that is still open.
    open: Vec<&'a str>,
    has_event: bool,
    plies: usize,
    variations: usize,
    notes: &'n mut Vec<Note>,
}

impl Lexer<'_, '_> {
    fn before(&self, at: &str) -> std::str::Bytes<'_> {
        self.text.get(..self.text.len() - at.len()).unwrap_or_default().bytes()
    }

    fn line(&self, at: &str) -> usize {
        self.before(at).filter(|b| *b == b'\n').count() + 1
    }

    /// Stops at the end of the first game, and tells whether another follows.
    fn run(&mut self) -> Result<bool, Fault> {
        let mut finished = false;
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\n', ',']);
            let here = self.rest;
            let mut signs = here.chars();
            let Some(sign) = signs.next() else { return Ok(false) };
            let tail = signs.as_str();
            match sign {
                '{' => {
                    // A second opening brace means that the first was never closed, and would swallow moves.
                    let closed = tail.split_once('}').filter(|(comment, _)| !comment.contains('{'));
                    let (comment, rest) =
                        closed.ok_or_else(|| Fault::Unclosed { bracket: Bracket::Comment, line: self.line(here) })?;
                    self.comment(comment);
                    self.rest = rest;
                }
                ';' | '%' if sign == ';' || self.is_line_start(here) => {
                    let (comment, rest) = tail.split_once('\n').unwrap_or((tail, ""));
                    if sign == ';' {
                        self.comment(comment);
                    }
                    self.rest = rest;
                }
                '[' if open_tag(here).is_some_and(|(name, _)| finished || self.plies > 0 || self.repeats_tag(name)) => {
                    return Ok(true);
                }
                _ if finished => {
                    let has_more = split_at_line(here, |l| open_tag(l).is_some() || pattern::starts_with_number(l));
                    self.notes.extend(has_more.is_none().then(|| Note::Skipped(excerpt(here))));
                    return Ok(has_more.is_some());
                }
                '[' => self.tag()?,
                '(' if self.open.len() == MAX_DEPTH => return Err(Fault::TooDeep),
                '(' => {
                    self.variations += usize::from(self.open.is_empty());
                    self.open.push(here);
                    self.rest = tail;
                }
                ')' if self.open.pop().is_some() => self.rest = tail,
                ')' | '}' | ']' => return Err(Fault::StrayBracket { sign, line: self.line(here) }),
                '$' => self.rest = clean::digits(tail).1,
                _ => {
                    let (word, rest) = clean::take_while(here, is_word_char);
                    let word = clean::word(word);
                    if self.open.is_empty() {
                        // Games with neither tags nor results are told apart by their numbering.
                        if self.plies >= 2 && opens_at_one(&word) {
                            return Ok(true);
                        }
                        finished = RESULTS.contains(&word.trim_end_matches('.'));
                        if !finished {
                            self.word(&word, rest)?;
                        }
                    }
                    self.rest = rest;
                }
            }
        }
    }

    fn is_line_start(&self, at: &str) -> bool {
        self.before(at).rfind(|b| *b != b' ').is_none_or(|b| b == b'\n')
    }

    /// A game may be a position alone, with no moves and no result. Then only a second Event or FEN shows its end.
    fn repeats_tag(&self, name: &str) -> bool {
        self.has_event && name.eq_ignore_ascii_case("event")
            || self.score.setup.is_some() && name.eq_ignore_ascii_case("fen")
    }

    fn tag(&mut self) -> Result<(), Fault> {
        let unclosed = || Fault::Unclosed { bracket: Bracket::Tag, line: self.line(self.rest) };
        let (name, value, rest) = tag(self.rest).ok_or_else(unclosed)?;
        self.rest = rest;
        match name.to_ascii_lowercase().as_str() {
            "event" => self.has_event = true,
            _ if value.is_empty() => {}
            "fen" => self.score.setup = Some(fen::read(value, self.notes)?.0),
            "variant" => self.score.variant = Some(value.into()),
            _ => {}
        }
        Ok(())
    }

    /// Keeps the prose, without commands such as `[%clk 0:04:51]`.
    fn comment(&mut self, comment: &str) {
        let mut prose = String::new();
        for (index, part) in comment.split('[').enumerate() {
            match part.strip_prefix('%').filter(|_| index > 0) {
                Some(command) => prose.push_str(command.split_once(']').map_or("", |(_, after)| after)),
                None => prose.extend([if index > 0 { "[" } else { "" }, part]),
            }
        }
        let prose = prose.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if self.open.is_empty() && !prose.is_empty() {
            self.score.tokens.push(Token::Comment(prose));
        }
    }

    fn word(&mut self, word: &str, rest: &str) -> Result<(), Fault> {
        let (number, after_number) = clean::digits(word);
        let mut written = word.trim_start_matches('.');
        if !number.is_empty() && !number.starts_with('0') && (after_number.is_empty() || after_number.starts_with('.'))
        {
            written = after_number.trim_start_matches('.');
            let dots_follow = written.is_empty() && rest.trim_start().starts_with(['.', '…']);
            let is_black = after_number.starts_with("..") || dots_follow;
            self.score
                .tokens
                .push(Token::Number(Some(number.parse().unwrap_or(u32::MAX)), Color::from_white(!is_black)));
        } else if word.starts_with("..") && !matches!(self.score.tokens.last(), Some(Token::Number(..))) {
            self.score.tokens.push(Token::Number(None, Color::Black));
        }
        // A lone dash may be a null move or a missing one, so it is left for the move reader to refuse.
        let is_glyph = ["", "N", "TN"].contains(&pattern::strip_glyphs(written)) && written != "-";
        if is_glyph && !pattern::is_null(written) {
            return Ok(());
        }
        if self.plies == MAX_PLIES {
            return Err(Fault::TooManyMoves);
        }
        self.plies += 1;
        self.score.tokens.push(Token::Move(excerpt(written)));
        Ok(())
    }
}
