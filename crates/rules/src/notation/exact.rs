//! FEN and PGN as programs write them. Whatever this refuses is for the reader.

use super::alphabet::ENGLISH;
use super::{Context, English, Fault, Grammar, Kind, Letters, Note, Reading, Replayed, Score, Source, Token};
use super::{clean, excerpt, fen, glyph, kept_comment, pattern, read_by, replay};
use crate::chess::{Color, MAX_PLIES, Position, START_COUNT, Setup, rule_sets};

pub const MAX_DEPTH: usize = 64;

/// `seed` picks the start where a random one is asked for.
pub fn read(source: &Source, seed: u32) -> Result<Reading, Fault> {
    read_by(&Exact, source, seed)
}

/// A rule set's start, or a FEN with nothing around it. It needs none of the code that reads moves.
pub fn read_position(fen: Option<&str>, rules: Option<&str>) -> Option<Position> {
    let asked = rules.map(|id| rule_sets::by_id(id).ok_or(())).transpose().ok()?;
    let setup = fen.map_or_else(|| Some(Setup::start(asked.unwrap_or(&rule_sets::STANDARD))), fen::read_plain)?;
    Some(setup.check(asked.unwrap_or_else(|| setup.implied_rules())).ok()?.0)
}

struct Exact;

impl Grammar for Exact {
    fn score(&self, text: &str, context: &mut Context) -> Result<Option<Score>, Fault> {
        let text = clean::text(text);
        let refusal = || Fault::NoMoves(excerpt(&text));
        if text.is_empty() {
            Ok(None)
        } else if let Some(start) = shuffled_start(&text, context) {
            start.map(Some)
        } else if clean::take_while(&text, |sign| sign.is_ascii_alphanumeric() || sign == '/').0.len() > 14 {
            let (setup, rest) = fen::read(&text, context.notes)?;
            rest.is_empty().then(|| Some(Score { setup: Some(setup), ..Score::default() })).ok_or_else(refusal)
        } else {
            // Braces with no moves may be a template, unless a position came before them.
            let is_game = |it: &Score| it.moves().next().is_some() || !it.header.tags.is_empty() || context.has_start;
            pgn(&text, context.notes).filter(is_game).map(Some).ok_or_else(refusal)
        }
    }

    fn play(&self, start: &Position, score: &Score, Letters { asked, of_page }: Letters) -> Result<Replayed, Fault> {
        let is_foreign = match asked {
            Some(alphabet) => *alphabet != ENGLISH,
            None => of_page.is_some_and(|own| own.may_have_written(score, start.rules)),
        };
        if is_foreign { Err(Fault::NoMoves(String::new())) } else { Ok(replay(start, &score.tokens, &English)) }
    }
}

/// `518`, `#518` or `random`. Outside Chess960 the text must name the game, as in `chess960 518`.
pub fn shuffled_start(text: &str, context: &mut Context) -> Option<Result<Score, Fault>> {
    let lower = (text.len() < 40).then(|| text.to_ascii_lowercase())?;
    let named = lower.strip_prefix("chess960").or(lower.strip_prefix("960 "));
    let word = named.or(context.shuffled.then_some(&lower))?.trim_start_matches([' ', '#', ':']);
    let number = match clean::digits(word.strip_prefix('-').unwrap_or(word)) {
        _ if word == "random" => Some(context.seed % START_COUNT),
        (digits, "") if !digits.is_empty() => word.parse().ok(),
        _ => return None,
    };
    let Some((number, setup)) = number.and_then(|number| Some((number, Setup::shuffled(number)?))) else {
        return Some(Err(Fault::StartNumber(word.into())));
    };
    context.notes.push(Note::ShuffledStart(number));
    Some(Ok(Score { setup: Some(setup), variant: Some("chess960".into()), ..Score::default() }))
}

fn pgn(text: &str, notes: &mut Vec<Note>) -> Option<Score> {
    let (mut score, mut rest, mut depth, mut plies) = (Score::default(), text, 0_usize, 0);
    while let Some(tag) = rest.trim_start().strip_prefix('[') {
        let (name, value, after) = self::tag(tag)?;
        match name.to_ascii_lowercase().as_str() {
            _ if score.header.tags.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) => return None,
            "fen" => score.setup = Some(fen::read(&value, notes).ok()?.0),
            "variant" => score.variant = Some(value.clone()),
            _ => {}
        }
        score.header.tags.push((name.into(), value));
        rest = after;
    }
    while !rest.trim_start().is_empty() {
        if let result @ ("1-0" | "0-1" | "1/2-1/2" | "*") = rest.trim_start() {
            score.header.result = Some(result.into());
            break;
        }
        let (kinds, after) = token(rest.trim_start())?;
        let mut source = rest.get(..rest.len() - after.len())?;
        // A second game begins here, and only the reader tells games apart.
        if depth == 0 && plies >= 2 && matches!(kinds[..], [Kind::Number(Some(1), Color::White)]) {
            return None;
        }
        for kind in kinds {
            depth = depth.checked_add_signed(kind.nesting() as isize).filter(|depth| *depth <= MAX_DEPTH)?;
            plies += usize::from(depth == 0 && matches!(kind, Kind::Move(_)));
            score.tokens.push(Token { kind, source: std::mem::take(&mut source).into() });
        }
        // The reader names the limit, and need not wait for the rest to be split up.
        if plies > MAX_PLIES {
            return None;
        }
        rest = after;
    }
    (depth == 0).then_some(score)
}

/// From after the opening bracket: the name, the value and the text that follows.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = clean::take_while(text, |sign| sign.is_ascii_alphanumeric());
    let (value, rest) = rest.strip_prefix(" \"")?.split_once("\"]")?;
    let is_plain = name.starts_with(char::is_alphabetic) && !value.contains(['"', '\\', '\n']);
    is_plain.then(|| (name, value.trim().into(), rest))
}

/// A move and its signs make several tokens.
fn token(text: &str) -> Option<(Vec<Kind>, &str)> {
    let comment = |text: &str| (!text.trim().is_empty()).then(|| Kind::Comment(kept_comment(text)));
    let (word, after) = clean::take_while(text, |sign| sign.is_ascii_alphanumeric() || "-+#=/!?".contains(sign));
    let tail = text.get(1..)?;
    let (kind, rest) = match text.chars().next()? {
        '{' => {
            tail.split_once('}').filter(|(inside, _)| !inside.contains('{')).map(|(it, rest)| (comment(it), rest))?
        }
        // Any other semicolon may be a newspaper's, between two moves.
        ';' if let (line, rest) = clean::take_while(tail, |sign| sign != '\n')
            && line.contains(['{', '}']) =>
        {
            (comment(line), rest)
        }
        '(' => (Some(Kind::Open), tail),
        ')' => (Some(Kind::Close), tail),
        '$' => {
            let (digits, rest) = clean::digits(tail);
            (Some(Kind::Glyph(digits.parse().ok().filter(|number| *number > 0)?)), rest)
        }
        '1'..='9' => {
            let (dots, rest) = clean::take_while(after, |sign| sign == '.');
            let side = [(".", Color::White), ("...", Color::Black)].into_iter().find(|(own, _)| *own == dots)?.1;
            let number = word.parse().ok().filter(|_| !rest.starts_with(|sign: char| sign.is_ascii_digit()))?;
            (Some(Kind::Number(Some(number), side)), rest)
        }
        _ if is_san(word) => {
            let glyphs = glyph::read(word.get(pattern::strip_glyphs(word).len()..)?).into_iter().map(Kind::Glyph);
            return Some(([Kind::Move(word.into())].into_iter().chain(glyphs).collect(), after));
        }
        _ => return None,
    };
    Some((kind.into_iter().collect(), rest))
}

/// `P` is a knight in Dutch, `Kp` a king in Russian, and `R-B1` is descriptive.
fn is_san(word: &str) -> bool {
    let is_plain = !word.starts_with(['P', '0']) && !word.starts_with("Kp") && !word.contains('-');
    (is_plain || word.starts_with("O-O") || word == "--") && word.len() < 16 && pattern::parse(word).is_some()
}
