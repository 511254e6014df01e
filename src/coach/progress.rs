//! What a pupil has done, as it is stored. docs/formats.md describes the text.

use super::course::{Marking, Misconception, Misconceptions};
use super::quiz::{Graded, MAX_QUESTIONS, topics};
use std::rc::Rc;

const VERSION: &str = "v1;";

/// A browser's storage, or an LMS. Either may be blocked, full or damaged.
pub trait Storage {
    fn load(&self, key: &str) -> Option<String>;
    /// `None` removes the key. Tells whether it worked.
    fn save(&self, key: &str, value: Option<&str>) -> bool;
}

/// One key of a storage.
pub struct Slot {
    storage: Rc<dyn Storage>,
    key: String,
}

impl Slot {
    pub fn new(storage: &Rc<dyn Storage>, key: String) -> Self {
        Self { storage: storage.clone(), key }
    }

    /// The text after the version. Empty if there is none that this release can read.
    pub fn read(&self) -> String {
        self.storage.load(&self.key).and_then(|text| Some(text.strip_prefix(VERSION)?.into())).unwrap_or_default()
    }

    /// Leaves a newer release's data as it is. Tells whether the text was stored.
    pub fn write(&self, body: Option<&str>) -> bool {
        let is_newer = |text: String| {
            let version = text.strip_prefix('v').and_then(|rest| rest.split_once(';')?.0.parse::<u64>().ok());
            version.is_some_and(|version| version > 1)
        };
        !self.storage.load(&self.key).is_some_and(is_newer)
            && self.storage.save(&self.key, body.map(|body| format!("{VERSION}{body}")).as_deref())
    }
}

/// A solved step of a lesson.
#[derive(Clone, PartialEq, Debug)]
pub struct Solved {
    pub id: String,
    /// What the wrong tries showed. `None` if the first was right.
    pub missed: Option<Misconceptions>,
}

/// The solved steps of one lesson. Steps that this release does not know are kept.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Steps(pub Vec<Solved>);

impl Steps {
    pub fn read(body: &str) -> Self {
        let solved = |word: &str| match word.split_once('!') {
            Some((id, bits)) => Solved { id: id.into(), missed: Some(misconceptions(bits).unwrap_or_default()) },
            None => Solved { id: word.into(), missed: None },
        };
        Self(body.split_ascii_whitespace().map(solved).filter(|step| !step.id.is_empty()).collect())
    }

    pub fn write(&self) -> String {
        let word = |Solved { id, missed }: &Solved| missed.map_or(id.clone(), |bits| format!("{id}!{:x}", bits.0));
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn get(&self, id: &str) -> Option<&Solved> {
        self.0.iter().find(|step| step.id == id)
    }

    /// The first result of a step stands.
    pub fn add(&mut self, step: Solved) {
        if self.get(&step.id).is_none() {
            self.0.push(step);
        }
    }
}

/// One pass through a quiz. The questions follow from the seed and the answers.
#[derive(Clone, PartialEq, Debug)]
pub struct Run {
    pub seed: u32,
    pub answers: Vec<Graded>,
}

impl Run {
    /// Damage costs only the answers from there on.
    pub fn read(body: &str) -> Option<Self> {
        let answer = |word: &str| {
            let (start, bits) = word.split_once(['+', '-'])?;
            let topic = topics::ALL.into_iter().find(|topic| topic.get(..2) == Some(start))?;
            let marking = Marking { correct: word.contains('+'), evidence: misconceptions(bits)? };
            Some(Graded { topic, marking })
        };
        let (seed, answers) = body.split_once(';')?;
        let answers = answers.split(' ').map_while(answer).take(MAX_QUESTIONS).collect();
        Some(Self { seed: u32::from_str_radix(seed, 16).ok()?, answers })
    }

    pub fn write(&self) -> String {
        let word = |Graded { topic, marking }: &Graded| {
            let sign = if marking.correct { '+' } else { '-' };
            format!("{}{sign}{:x}", topic.get(..2).unwrap_or_default(), marking.evidence.0)
        };
        format!("{:x};{}", self.seed, self.answers.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

fn misconceptions(hex: &str) -> Option<Misconceptions> {
    let bits = Misconceptions(u32::from_str_radix(hex, 16).ok().filter(|_| !hex.starts_with('+'))?);
    Some(Misconception::all().filter(|one| bits.has(*one)).collect())
}

/// FNV-1a. Seeds and storage keys come from it, so it never changes.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
