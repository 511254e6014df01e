//! The keys that a script passed to a function, and that the function does not know.

use castling_rules::chess::rule_sets::{self, STANDARD};
use castling_rules::explain::{Error, Passage, facts, message};
use castling_rules::notation::{Source, excerpt};

/// A note for each. One that was surely meant to say what is asked about is an error, since the answer would be wrong.
pub fn check(given: &[(String, Option<String>)], known: &[&str]) -> Result<Vec<Passage>, Error> {
    let is_given = |name: &str| known.contains(&name) && given.iter().any(|(key, _)| key == name);
    let stray = given.iter().filter(|(key, _)| key != "lang" && !known.contains(&key.as_str()));
    let judge = |(key, value): &(String, Option<String>)| {
        let (bare, text) = (key.replace(['-', '_'], ""), value.as_deref().unwrap_or_default());
        let is_mistaken = known.iter().any(|name| name.eq_ignore_ascii_case(&bare) && !is_given(name))
            || !is_given("fen") && !is_given("pgn") && is_chess(text)
            || !is_given("rules") && names_other_rules(key, text)
            || is_given("pgn") && matches!(key.as_str(), "ply" | "variation");
        let (key, names) = (excerpt(key), facts::list(known.iter().copied().chain(["lang"])));
        match is_mistaken {
            true => Err(Error::new("bad-value", message!("key-mistaken", key, names))),
            false => Ok(message!("key-ignored", key, names).into()),
        }
    };
    stray.map(judge).collect()
}

fn names_other_rules(key: &str, text: &str) -> bool {
    (key.starts_with("rule") || key == "variant") && rule_sets::by_id(text).is_some_and(|rules| *rules != STANDARD)
}

fn is_chess(text: &str) -> bool {
    let reading = crate::read(&Source { pgn: Some(text.into()), ..Source::default() }, 0);
    text.matches('/').count() >= 7
        || text.starts_with("1.")
        || text.starts_with("O-O")
        || reading.is_ok_and(|reading| reading.game.plies() > 0)
}
