//! Goes through the text of one game, sign by sign.

use super::{comments, open_tag, opens_at_one, split_at_line, tags, words};
use castling_rules::chess::{Color, MAX_PLIES};
use castling_rules::notation::{Bracket, Fault, Note, clean, excerpt, fen, glyph, pattern};
use castling_rules::notation::{Kind, MAX_DEPTH, Score, Token, is_result, kept_comment};

/// Returns the first game, and the text of any further games.
pub fn read<'a>(text: &'a str, notes: &mut Vec<Note>) -> Result<(Score, &'a str), Fault> {
    let mut lexer = Lexer {
        text,
        rest: text,
        untold: text,
        score: Score::default(),
        open: Vec::new(),
        plies: 0,
        number: None,
        plies_at_number: 0,
        has_joined_letters: false,
        notes,
    };
    let has_more_games = lexer.run()?;
    if let Some(at) = lexer.open.first() {
        return Err(Fault::Unclosed { bracket: Bracket::Variation, line: lexer.line(at) });
    }
    lexer.notes.extend(has_more_games.then_some(Note::MoreGames));
    Ok((lexer.score, if has_more_games { lexer.rest } else { "" }))
}

struct Lexer<'a, 'n> {
    text: &'a str,
    rest: &'a str,
    /// From the end of the last token.
    untold: &'a str,
    score: Score,
    /// Where each variation starts that is still open.
    open: Vec<&'a str>,
    /// Of the main line.
    plies: usize,
    /// The main line's last move number, and whose move is next by that count.
    number: Option<(u32, Color)>,
    plies_at_number: usize,
    /// Some move had its piece letter next to its square.
    has_joined_letters: bool,
    notes: &'n mut Vec<Note>,
}

impl<'a> Lexer<'a, '_> {
    /// Stops at the end of the first game, and tells whether another follows.
    fn run(&mut self) -> Result<bool, Fault> {
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\n', ',']);
            let (here, is_finished) = (self.rest, self.score.header.result.is_some());
            let mut signs = here.chars();
            let Some(sign) = signs.next() else { return Ok(false) };
            let (tail, number) = (signs.as_str(), self.number.map(|(number, _)| number));
            match sign {
                '{' => {
                    let unclosed = || Fault::Unclosed { bracket: Bracket::Comment, line: self.line(here) };
                    let (comment, rest) = comments::in_braces(tail, number).ok_or_else(unclosed)?;
                    self.comment(comment, rest);
                }
                ';' if comments::is_next_move(tail, number) => {
                    self.note_once(Note::Semicolons);
                    self.rest = tail;
                }
                ';' => {
                    let (comment, rest) = clean::take_while(tail, |c| c != '\n');
                    self.comment(comment, rest);
                }
                '%' if self.is_line_start(here) => self.rest = clean::take_while(tail, |c| c != '\n').1,
                '[' if open_tag(here).is_some_and(|(name, _)| is_finished || self.starts_next_game(name)) => {
                    return Ok(true);
                }
                _ if is_finished => {
                    let has_more = split_at_line(here, |l| open_tag(l).is_some() || pattern::starts_with_number(l));
                    self.notes.extend(has_more.is_none().then(|| Note::Skipped(excerpt(here))));
                    return Ok(has_more.is_some());
                }
                '[' => self.tag()?,
                '(' if self.open.len() == MAX_DEPTH => return Err(Fault::TooDeep),
                '(' => {
                    self.open.push(here);
                    self.push(Kind::Open, tail);
                }
                ')' if self.open.pop().is_some() => self.push(Kind::Close, tail),
                ')' | '}' | ']' => {
                    if !self.notes.iter().any(|note| matches!(note, Note::StrayBracket { .. })) {
                        self.notes.push(Note::StrayBracket { sign, line: self.line(here) });
                    }
                    self.rest = tail;
                }
                '$' => match clean::digits(tail) {
                    (digits, rest) if let Ok(number @ 1..) = digits.parse() => self.push(Kind::Glyph(number), rest),
                    (_, rest) => self.rest = rest,
                },
                // Games with neither tags nor results are told apart by their numbering.
                _ if self.open.is_empty() && self.plies >= 2 && number != Some(0) && opens_at_one(here) => {
                    return Ok(true);
                }
                _ => self.word()?,
            }
        }
    }

    fn before(&self, at: &str) -> std::str::Bytes<'_> {
        self.text.get(..self.text.len() - at.len()).unwrap_or_default().bytes()
    }

    fn line(&self, at: &str) -> usize {
        self.before(at).filter(|b| *b == b'\n').count() + 1
    }

    fn is_line_start(&self, at: &str) -> bool {
        self.before(at).rfind(|b| *b != b' ').is_none_or(|b| b == b'\n')
    }

    fn note_once(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Adds a token that ends where `rest` starts.
    fn push(&mut self, kind: Kind, rest: &'a str) {
        let source = self.untold.get(..self.untold.len() - rest.len()).unwrap_or_default().into();
        self.score.tokens.push(Token { kind, source });
        (self.rest, self.untold) = (rest, rest);
    }

    fn last(&mut self) -> Option<&mut Kind> {
        self.score.tokens.last_mut().map(|token| &mut token.kind)
    }

    /// A game may be a position alone, with no moves and no result. Then only a second Event or FEN shows its end.
    fn starts_next_game(&self, name: &str) -> bool {
        let is_repeated = || self.score.header.tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
        self.plies > 0 || ["event", "fen"].iter().any(|once| once.eq_ignore_ascii_case(name)) && is_repeated()
    }

    fn tag(&mut self) -> Result<(), Fault> {
        let unclosed = || Fault::Unclosed { bracket: Bracket::Tag, line: self.line(self.rest) };
        let tag = tags::tag(self.rest).filter(|_| self.plies == 0).ok_or_else(unclosed)?;
        if !tag.is_whole && !self.notes.iter().any(|note| matches!(note, Note::UnclosedTag(_))) {
            self.notes.push(Note::UnclosedTag(excerpt(tag.name)));
        }
        (self.rest, self.untold) = (tag.rest, tag.rest);
        match tag.name.to_ascii_lowercase().as_str() {
            _ if tag.value.is_empty() => {}
            "fen" => self.score.setup = Some(fen::read(&tag.value, self.notes)?.0),
            "variant" => self.score.variant = Some(tag.value.clone()),
            _ => {}
        }
        self.score.header.tags.push((tag.name.into(), tag.value));
        Ok(())
    }

    fn comment(&mut self, text: &str, rest: &'a str) {
        self.rest = rest;
        if !text.trim().is_empty() {
            self.push(Kind::Comment(kept_comment(text)), rest);
        }
    }

    fn word(&mut self) -> Result<(), Fault> {
        let (raw, rest) = clean::take_while(self.rest, words::is_word_char);
        let word = clean::signs(raw);
        if !is_result(&word) && !self.is_double_forfeit(&word, rest) {
            let written = self.number(&word, rest);
            return self.written(written, rest);
        }
        if self.open.is_empty() {
            (self.score.header.result, self.rest) = (Some(word.trim_end_matches('.').into()), rest);
        } else {
            self.comment(&word, rest);
        }
        Ok(())
    }

    /// `0-0` is a result where it ends the game, if a tag says so or White's move would have had a number.
    fn is_double_forfeit(&self, word: &str, rest: &str) -> bool {
        let ends_game = || rest.trim_start().is_empty() || open_tag(rest.trim_start()).is_some();
        let is_tagged = |score: &Score| score.header.tag("Result") == Some(word);
        let since_number = self.number.map(|(_, next)| (self.plies - self.plies_at_number, next));
        word == "0-0"
            && ends_game()
            && match since_number {
                Some((0, _)) => false,
                Some((1 | 2, Color::White)) => true,
                _ => is_tagged(&self.score),
            }
    }

    /// Takes any move number off the word, and returns what is left.
    fn number<'w>(&mut self, word: &'w str, rest: &'a str) -> &'w str {
        let (digits, after) = clean::digits(word);
        let is_bare = after.is_empty() && !digits.starts_with('0');
        if digits.is_empty() || !is_bare && !after.starts_with('.') {
            if word.starts_with("..") && !matches!(self.last(), Some(Kind::Number(..))) {
                self.push(Kind::Number(None, Color::Black), rest);
            }
            return word.trim_start_matches('.');
        }
        let written = after.trim_start_matches('.');
        let dots_follow = written.is_empty() && rest.trim_start().starts_with(['.', '…']);
        let (value, side) =
            (digits.parse().unwrap_or(u32::MAX), Color::from_white(!after.starts_with("..") && !dots_follow));
        if self.open.is_empty() {
            (self.number, self.plies_at_number) = (Some((value, side)), self.plies);
        }
        self.push(Kind::Number(Some(value), side), rest);
        written
    }

    fn written(&mut self, first: &str, rest: &'a str) -> Result<(), Fault> {
        self.rest = rest;
        if words::is_filler(first) {
            if let Some(Kind::Move(last)) = self.last().filter(|_| words::says_check(first)) {
                last.push('+');
            }
            self.glyphs(first);
            return Ok(());
        }
        let (written, after) = words::gather(first, rest);
        let follows_move = matches!(self.last(), Some(Kind::Move(_) | Kind::Glyph(_) | Kind::Comment(_) | Kind::Close));
        if ["N", "TN"].contains(&written.as_str()) {
            self.push(Kind::Glyph(glyph::NOVELTY), rest);
        } else if first == "N" && follows_move && rest.trim_start().starts_with(|c| matches!(c, 'a'..='j')) {
            self.push(Kind::LoneN { is_likely_knight: !self.has_joined_letters }, rest);
        } else {
            self.has_joined_letters |= written == first && first.starts_with(['K', 'Q', 'R', 'B', 'N']);
            self.count_move()?;
            self.push(Kind::Move(excerpt(&written)), after);
            self.glyphs(written.get(pattern::strip_glyphs(&written).len()..).unwrap_or_default());
        }
        Ok(())
    }

    fn glyphs(&mut self, signs: &str) {
        const MOST: usize = 4;
        glyph::read(signs).into_iter().take(MOST).for_each(|number| self.push(Kind::Glyph(number), self.rest));
    }

    fn count_move(&mut self) -> Result<(), Fault> {
        if self.open.is_empty() {
            self.plies += 1;
            self.number = self.number.map(|(number, side)| (number, !side));
        }
        if self.plies > MAX_PLIES { Err(Fault::TooManyMoves) } else { Ok(()) }
    }
}
