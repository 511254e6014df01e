//! The class list, and whom on it a name means.

use super::names::key;
use std::collections::BTreeSet;

/// Each pupil is compared with each line.
pub const MOST_LISTED: usize = 1000;

/// Each name, after its words.
#[derive(Default)]
pub struct ClassList(Vec<(Vec<String>, String)>);

fn within(some: &[String], all: &[String]) -> bool {
    !some.is_empty() && some.iter().all(|word| all.contains(word))
}

/// "Anna" and "Anna Berg" may be one pupil, but not "Anna Berg" and "Anna Klein".
pub fn may_be_one(names: &BTreeSet<Vec<String>>) -> bool {
    let longest = names.iter().max_by_key(|words| words.len());
    longest.is_none_or(|longest| names.iter().all(|words| within(words, longest)))
}

impl ClassList {
    /// One name to a line. `None` if there are too many.
    pub fn read(text: &str) -> Option<Self> {
        let lines = text.split(['\n', '\r']).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let named = lines.map(|name| (key(&name), name)).filter(|(words, _)| !words.is_empty());
        Some(Self(named.take(MOST_LISTED + 1).collect())).filter(|list| list.0.len() <= MOST_LISTED)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(_, name)| name.clone()).collect()
    }

    /// "Anna" is "Anna Berg" if she is the only Anna on the list, and so is "p. m. Anna Berg".
    pub fn find(&self, name: &str) -> Option<&str> {
        let own = key(name);
        let is_exact = self.0.iter().any(|(words, _)| *words == own);
        let fits =
            |words: &Vec<String>| if is_exact { *words == own } else { within(&own, words) || within(words, &own) };
        let mut fitting = self.0.iter().filter(|(words, _)| fits(words));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(_, name)| name.as_str())
    }
}
