//! What a rule set is, and how far to trust it.

use super::{Message, message};
use crate::chess::Rules;

pub fn name(rules: Rules) -> Message {
    Message::new(format!("rules-{}", rules.id))
}

/// The name, for where no card can be opened.
pub fn cautious_name(rules: Rules) -> Message {
    if rules.is_reconstruction { message!("reconstructed-rules", rules = name(rules)) } else { name(rules) }
}

pub fn place(rules: Rules) -> Message {
    name(rules).attribute("place")
}

pub fn date(rules: Rules) -> Message {
    name(rules).attribute("date")
}

/// What sets it apart, in a few words.
pub fn gist(rules: Rules) -> Message {
    name(rules).attribute("gist")
}

pub fn rule(rules: Rules) -> Message {
    name(rules).attribute("rule")
}

/// What we decided or left out. Not every card has it.
pub fn reading(rules: Rules) -> Message {
    name(rules).attribute("reading")
}

pub fn sources(rules: Rules) -> Message {
    name(rules).attribute("sources")
}
