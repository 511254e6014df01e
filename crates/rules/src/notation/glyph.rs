//! The signs that judge a move or a position, and their numbers in PGN.

pub const NOVELTY: u8 = 146;

/// The first spelling of a number is the one shown. A sign stands before any shorter one that it starts with.
const SIGNS: [(&str, u8); 38] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    // Many fonts lack the printed signs for these two.
    ("+=", 14),
    ("=+", 15),
    ("±", 16),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("+/=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("=/∞", 44),
    ("=", 10),
    ("=", 11),
    ("∞", 13),
    ("⨀", 22),
    ("⨀", 23),
    ("⊙", 22),
    ("○", 26),
    ("↑", 36),
    ("↑", 37),
    ("→", 40),
    ("→", 41),
    ("⇆", 132),
    ("∆", 140),
    ("Δ", 140),
];

/// The numbers of the signs in what follows a move. Check signs have none.
pub fn read(mut tail: &str) -> Vec<u8> {
    let mut numbers = Vec::new();
    while let Some(first) = tail.chars().next() {
        let known = SIGNS.iter().find(|(sign, _)| tail.starts_with(sign));
        numbers.extend(known.map(|(_, number)| *number));
        tail = tail.get(known.map_or(first.len_utf8(), |(sign, _)| sign.len())..).unwrap_or_default();
    }
    numbers
}

/// As it follows a move in print: `!?` joins the move, and any other sign stands apart.
pub fn shown(number: u8) -> String {
    match SIGNS.iter().find(|(_, own)| *own == number) {
        Some((sign, 1..=6)) => sign.to_string(),
        Some((sign, _)) => format!(" {sign}"),
        None if number == NOVELTY => " N".into(),
        None => format!(" ${}", usize::from(number)),
    }
}
