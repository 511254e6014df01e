//! Undoes what web pages, word processors, chat apps and spreadsheets do to text.

/// Plain spaces and line ends, with no invisible characters and no quotes or code fence around the whole.
pub fn text(raw: &str) -> String {
    let mut plain = String::with_capacity(raw.len());
    let mut previous = ' ';
    for c in raw.chars() {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\0' | '\u{1a}' | '\u{ad}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            _ if c.is_whitespace() => plain.push(' '),
            // Full-width forms, from East Asian keyboards.
            '！'..='～' => plain.extend(char::from_u32(c as u32 - 0xfee0)),
            _ => plain.push(c),
        }
        previous = c;
    }
    unwrap(plain.trim())
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '′' | '″')
}

fn unwrap(text: &str) -> String {
    if !text.starts_with(is_quote) {
        return text.into();
    }
    let mut inner = text.trim_matches(is_quote);
    if text.starts_with("```") {
        inner = inner.strip_prefix("pgn").or(inner.strip_prefix("fen")).unwrap_or(inner);
    }
    inner.trim().into()
}

/// The ASCII spelling of one move or FEN field. Comments keep their own signs.
pub fn word(raw: &str) -> String {
    let letter = |c| match c {
        // Like figurines, the Chinese and Arabic letters mean nothing else in any other language.
        '♔' | '♚' | '王' | 'م' => 'K',
        '♕' | '♛' | '后' | 'و' => 'Q',
        '♖' | '♜' | '车' | '車' | 'ر' => 'R',
        '♗' | '♝' | '象' | 'ف' => 'B',
        '♘' | '♞' | '马' | '馬' | 'ح' => 'N',
        '♙' | '♟' | '兵' => 'P',
        _ => c,
    };
    signs(raw).chars().map(letter).collect()
}

/// The same, but figurines stay, since they mean the same men in every language.
pub fn signs(raw: &str) -> String {
    let plain = |c| match c {
        '‐'..='―' | '−' => '-',
        'О' | 'о' | 'Ο' | 'ο' => 'O',
        '×' | 'х' => 'x',
        'а' => 'a',
        'с' => 'c',
        'е' => 'e',
        _ => c,
    };
    let mut word = String::new();
    for c in raw.chars() {
        if c == '…' { word.push_str("...") } else { word.push(plain(c)) }
    }
    word
}

/// Splits off the longest start of `text` whose characters all pass `keep`.
pub fn take_while(text: &str, keep: fn(char) -> bool) -> (&str, &str) {
    let end = text.find(|c| !keep(c)).unwrap_or(text.len());
    text.split_at_checked(end).unwrap_or((text, ""))
}

pub fn digits(text: &str) -> (&str, &str) {
    take_while(text, |c| c.is_ascii_digit())
}
