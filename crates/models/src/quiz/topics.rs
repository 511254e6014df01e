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
