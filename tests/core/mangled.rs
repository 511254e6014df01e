//! No text may panic a reader, and whatever is read must be a position that reads back.

use super::support::{explain, lines};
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
fn mangled_text_gives_a_position_or_a_message() {
    let mut rng = Rng::with_seed(3);
    let (mut read, mut refused) = (0, 0);
    for case in lines("inputs.jsonl") {
        for _ in 0..300 {
            let text = mangle(case["text"].as_str().unwrap(), &mut rng);
            let rules = if rng.u8(0..4) == 0 { rng.choice(crate::chess::rule_sets::ALL).unwrap().id } else { "" };
            match explain(rules, &text, "") {
                Ok(answer) => {
                    let again = explain(answer["rules"].as_str().unwrap(), answer["fen"].as_str().unwrap(), "");
                    // A game from a one-king diagram may end with the kingless side to move.
                    if !again.as_ref().is_err_and(|error| error.message.contains("no king")) {
                        assert_eq!(again.unwrap()["fen"], answer["fen"], "{text:?}");
                    }
                    read += 1;
                }
                Err(error) => {
                    assert!((10..600).contains(&error.message.len()), "{text:?}: {error:?}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}
