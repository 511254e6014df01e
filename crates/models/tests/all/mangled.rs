//! No text may panic a reader.

use castling_testing::readers::{READERS, Reader};
use fastrand::Rng;

const SPLINTERS: [&str; 28] = [
    "/",
    " ",
    "\n",
    "0",
    "10",
    "99999999999",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "%",
    "%2",
    ";",
    ".",
    "…",
    "-",
    "K",
    "k",
    "O-O",
    "♘",
    "é",
    "\u{feff}",
    "\0",
    "[FEN \"",
    "/Re1",
];

fn mangle(text: &str, rng: &mut Rng) -> String {
    let mut signs: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(0..=signs.len());
        let end = (at + rng.usize(0..4)).min(signs.len());
        match rng.u8(0..5) {
            0 => signs.truncate(at),
            1 => drop(signs.drain(at..end)),
            2 => signs.extend_from_within(at..),
            3 => signs.insert(at, rng.char('\0'..'\u{3000}')),
            _ => drop(signs.splice(at..end, rng.choice(SPLINTERS).unwrap().chars())),
        }
    }
    signs.into_iter().collect()
}

#[test]
fn mangled_text_is_read_soundly_or_refused_with_a_message() {
    let mut rng = Rng::with_seed(3);
    for Reader { name, check, samples } in READERS {
        let samples = samples();
        let read = (0..4000).filter(|_| check(&mangle(rng.choice(&samples).unwrap(), &mut rng))).count();
        assert!((40..3960).contains(&read), "{name} read {read} of 4000");
    }
}
