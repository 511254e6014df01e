//! The topics that a quiz can ask about. Seeds and stored answers count on this table, whatever the course holds.

/// Stored answers name a topic by its index.
pub const ALL: [&str; 16] = [
    "how-to-castle",
    "rights",
    "clear-path",
    "out-of-check",
    "through-check",
    "into-check",
    "pinned-attackers",
    "myths",
    "notation",
    "touch-move",
    "repetition",
    "strategy",
    "famous-games",
    "history",
    "variants",
    "problems",
];

/// The topics of a quiz that names none: those about the rule itself.
pub const DEFAULT: &[&str] = ALL.split_at(9).0;

pub fn find(written: &str) -> Option<&'static str> {
    ALL.into_iter().find(|topic| topic.eq_ignore_ascii_case(written.trim()))
}

/// In the table's order, so that the order in which they are written changes no quiz.
pub fn in_order(topics: &[&str]) -> Vec<&'static str> {
    let asked: Vec<_> = ALL.into_iter().filter(|own| topics.iter().any(|topic| find(topic) == Some(own))).collect();
    if asked.is_empty() { DEFAULT.to_vec() } else { asked }
}

/// In place of any topics: the pupil's weak spots.
pub const WEAK: &str = "weak";

/// The topics of an easy quiz that names none.
pub const EASY: &[&str] = ALL.split_at(6).0;

pub fn has_easy_form(topic: &str) -> bool {
    EASY.contains(&topic) || topic == "myths"
}

/// The same as `in_order`, without those that have no easy form.
pub fn at_level(topics: &[&str], is_easy: bool) -> Vec<&'static str> {
    let mut asked = in_order(topics);
    asked.retain(|topic| !is_easy || has_easy_form(topic));
    if is_easy && (asked.is_empty() || topics.is_empty()) { EASY.to_vec() } else { asked }
}
