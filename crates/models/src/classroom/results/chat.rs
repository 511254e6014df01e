//! Codes in a list, a chat or a mail, where a name may stand before its code, after it, or on a line of its own.

use super::names::{self, Name, Vocabulary};
use super::{Code, Found, Pasted, codes};
use castling_rules::notation::plain_text;
use std::ops::Range;

/// A line that is not complete in itself.
enum Half {
    Name(usize, Name),
    /// Indices into what was found.
    Codes(Range<usize>),
    /// A line with both, which parts its neighbours.
    Neither,
}

pub fn read(text: &str, vocabulary: &Vocabulary) -> Pasted {
    let (mut pasted, mut halves, mut last_name) = (Pasted::default(), Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.split('\n').map(plain_text)) {
        let found = in_line(line, &text, vocabulary);
        let name = found.last().map_or_else(|| vocabulary.name_in(&text), |last| last.name.clone());
        let indices = pasted.found.len()..pasted.found.len() + found.len();
        // In a chat, a pupil's "thanks" repeats their name.
        let is_new = !name.text.is_empty() && std::mem::replace(&mut last_name, names::key(&name.text)) != last_name;
        match (found.is_empty(), name.text.is_empty()) {
            (true, _) => halves.extend(is_new.then_some(Half::Name(line, name))),
            (false, true) => halves.push(Half::Codes(indices)),
            (false, false) => halves.push(Half::Neither),
        }
        pasted.found.extend(found);
    }
    pair_up(halves, &mut pasted);
    pasted
}

/// A code with no name of its own belongs to the same pupil as its neighbour.
fn in_line(line: usize, text: &str, vocabulary: &Vocabulary) -> Vec<Found> {
    let (codes, after) = codes::split(text);
    let mut names: Vec<_> = codes.iter().map(|(before, _)| vocabulary.name_in(before)).collect();
    let names_follow = names.first().is_some_and(|first| first.text.is_empty());
    if names_follow {
        names.remove(0);
        names.push(vocabulary.name_in(after));
        names.reverse();
    }
    let mut neighbour = Name::default();
    for name in &mut names {
        if name.text.is_empty() { name.clone_from(&neighbour) } else { neighbour.clone_from(name) }
    }
    if names_follow {
        names.reverse();
    }
    names.into_iter().zip(codes).map(|(name, (_, code))| Found { line, name, code }).collect()
}

/// Names stand above their codes, unless the text starts with a code and ends with a name.
fn pair_up(mut halves: Vec<Half>, pasted: &mut Pasted) {
    let mut kinds =
        halves.iter().filter(|half| !matches!(half, Half::Neither)).map(|half| matches!(half, Half::Name(..)));
    let (starts_with_name, ends_with_name) = (kinds.next(), kinds.next_back());
    if (starts_with_name, ends_with_name) == (Some(false), Some(true)) {
        halves.reverse();
    }
    let is_order_doubtful = starts_with_name == ends_with_name;
    // The latest name, its line while it has no code, and the quizzes of the codes that it has.
    let (mut name, mut waiting, mut quizzes) = (Name::default(), None, Vec::new());
    for half in halves.into_iter().chain([Half::Neither]) {
        let next = match half {
            Half::Codes(indices) => {
                for found in pasted.found.get_mut(indices).unwrap_or_default() {
                    let quiz = if let Code::Short(code) = found.code { Some(code.quiz) } else { None };
                    // A second code for the same quiz is somebody else's.
                    if waiting.is_none() && quizzes.contains(&quiz) {
                        name = Name::default();
                    }
                    let is_doubtful =
                        !name.text.is_empty() && (name.is_doubtful || is_order_doubtful || waiting.is_none());
                    found.name = Name { is_doubtful, ..name.clone() };
                    quizzes.push(quiz);
                }
                waiting = None;
                continue;
            }
            Half::Name(line, name) => (name, Some(line)),
            Half::Neither => (Name::default(), None),
        };
        pasted.codeless.extend(waiting.map(|line| (line, name.text.clone())));
        (name, waiting, quizzes) = (next.0, next.1, Vec::new());
    }
    pasted.codeless.sort();
}
