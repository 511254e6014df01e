//! Progress of version 1 had a key and a grammar for each kind of thing. It is converted as it is read.

use super::{Record, Steps, Work};
use crate::course::{Marking, Misconception, Misconceptions};
use crate::quiz::{Graded, Run, topics};
use crate::storage::{Slot, Stores};

fn is_of_course(key: &str) -> bool {
    matches!(key, "name" | "course" | "real-game") || key.starts_with("lesson:") || key.starts_with("quiz:")
}

pub(super) fn is_progress(key: &str) -> bool {
    is_of_course(key) || key.starts_with("set:")
}

pub(super) fn record(stores: &Stores) -> Record {
    let (work, mut record) = (work(stores, ""), Record { name: text(stores, "name"), ..Record::default() });
    // The answers have no dates, so their ideas are due at once.
    for (_, missed) in work.lessons.iter().flat_map(|steps| &steps.solved) {
        missed.unwrap_or_default().iter().for_each(|one| record.note_answer(one, false, false, 0));
    }
    for Graded { topic, marking } in work.quizzes.iter().flat_map(|run| &run.answers) {
        let of_topic = || Misconception::all().find(|one| one.topic() == *topic);
        let ideas = if marking.correct {
            marking.evidence
        } else {
            marking.culprit(topic).or_else(of_topic).into_iter().collect()
        };
        ideas.iter().for_each(|one| record.note_answer(one, marking.correct, false, 0));
    }
    record.work.extend(Some(work).filter(|work| *work != Work::default()));
    record
}

pub fn forget_course(stores: &Stores) {
    for key in stores.lasting.keys().iter().filter(|key| is_of_course(key)) {
        stores.lasting.save(key, None);
    }
}

pub fn text(stores: &Stores, key: &str) -> String {
    Slot::new(&stores.lasting, key.into()).read()
}

/// What is stored under the keys that start with `prefix`.
pub fn work(stores: &Stores, prefix: &str) -> Work {
    let mut work = Work::default();
    for key in stores.lasting.keys() {
        let Some(name) = key.strip_prefix(prefix) else { continue };
        match name.split_once(':').unwrap_or((name, "")) {
            ("course", _) => work.open = text(stores, &key),
            ("real-game", _) => work.game = text(stores, &key),
            ("lesson", topic) => work.lessons.push(steps(topic, &text(stores, &key))),
            ("quiz", hash) => work.quizzes.extend(run(hash, &text(stores, &key))),
            _ => {}
        }
    }
    work
}

/// As in `short long!1 ?landing!0`.
fn steps(topic: &str, text: &str) -> Steps {
    let mut steps = Steps::of(topic);
    for word in text.split_ascii_whitespace() {
        let list = if word.starts_with('?') { &mut steps.open } else { &mut steps.solved };
        let mut fields = word.trim_start_matches('?').split('!');
        let id = fields.next().unwrap_or_default();
        list.push((id.into(), fields.next().map(|bits| Misconceptions::from_hex(bits).unwrap_or_default())));
    }
    steps
}

/// As in `2a;th+40 my-200`. Damage costs only the answers from there on.
fn run(hash: &str, text: &str) -> Option<Run> {
    let answer = |word: &str| {
        let (start, bits) = word.split_once(['+', '-'])?;
        let topic = topics::ALL.into_iter().find(|topic| topic.get(..2) == Some(start))?;
        let marking = Marking { correct: word.contains('+'), evidence: Misconceptions::from_hex(bits)? };
        Some(Graded { topic, marking })
    };
    let (seed, answers) = text.split_once(';')?;
    let [key, seed] = [hash, seed].map(|hex| u32::from_str_radix(hex, 16).ok());
    Some(Run { key: key?, seed: seed?, answers: answers.split(' ').map_while(answer).collect(), ..Run::default() })
}
