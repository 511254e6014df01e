//! What the attributes and children of `<castling-quiz>` ask for.

use super::find_lesson;
use crate::coach::course::{Exercise, Misconception, Solver};
use crate::coach::progress::hash;
use crate::coach::quiz::{Asked, Graded, MAX_QUESTIONS, Syllabus, topics};
use crate::coach::{Error, report, sentences, text};
use crate::notation::{Source, excerpt};

/// Enough to probe every misconception about the rule.
const DEFAULT_COUNT: usize = 15;

/// A question, with the teacher's own words if there are any.
pub struct Posed {
    pub asked: Asked,
    pub prompt: String,
}

#[derive(Default)]
pub struct Paper {
    topics: Vec<&'static str>,
    pub count: usize,
    /// From the `seed` attribute.
    pub seed: Option<u32>,
    /// The children that could be read; `None` if there are no children. Each is read again when its turn comes.
    own: Option<Vec<(Source, String)>>,
    /// The same for all papers that ask the same.
    pub identity: u32,
}

impl Paper {
    /// The children answer to `questions`, for their number, and to names such as `0 fen`.
    pub fn read(get: &dyn Fn(&str) -> Option<String>, errors: &mut Vec<Error>) -> Self {
        let given = |name: &str| get(name).map(|value| value.trim().to_string()).filter(|value| !value.is_empty());
        let children = get("questions").and_then(|count| count.parse::<u32>().ok()).unwrap_or(0) as usize;
        let own = (children > 0).then(|| own_questions(get, children, errors));
        let count = given("count").and_then(|value| count(&value).map_err(|error| errors.push(error)).ok());
        let count =
            own.as_ref().map_or(count.unwrap_or(DEFAULT_COUNT), |own| own.len().min(count.unwrap_or(own.len())));
        let (topics, seed) = (topics(&given("topics").unwrap_or_default(), errors), given("seed"));
        let mut asks = format!("{} {count} {}", topics.join(" "), seed.as_deref().unwrap_or_default());
        for (Source { fen, pgn, rules }, _) in own.iter().flatten() {
            asks.extend([fen, pgn, rules].map(|part| format!("|{}", part.as_deref().unwrap_or_default())));
        }
        Self { topics, count, seed: seed.as_deref().map(hash), own, identity: hash(&asks) }
    }

    pub fn syllabus(&self, seed: u32) -> Syllabus {
        Syllabus { topics: self.topics.clone(), count: self.count, seed, is_fixed: self.seed.is_some() }
    }

    /// Whether starting again brings other questions.
    pub fn varies(&self) -> bool {
        self.own.is_none() && self.seed.is_none()
    }

    pub fn question(&self, seed: u32, so_far: &[Graded]) -> Option<Posed> {
        let Some(own) = &self.own else {
            return self.syllabus(seed).question(so_far).map(|asked| Posed { asked, prompt: String::new() });
        };
        let (source, prompt) = own.get(so_far.len()).filter(|_| so_far.len() < self.count)?;
        let asked = own_question(source).ok()?;
        Some(Posed { prompt: sentences(&[prompt, &asked.exercise.unseen_losses(0)]), asked })
    }
}

fn own_question(source: &Source) -> Result<Asked, Error> {
    let exercise = Exercise::about(source)?;
    let topic = Solver::new(&exercise).probes().iter().next().unwrap_or(Misconception::MisreadsBoard).topic();
    Ok(Asked { exercise, topic })
}

fn own_questions(get: &dyn Fn(&str) -> Option<String>, count: usize, errors: &mut Vec<Error>) -> Vec<(Source, String)> {
    let mut questions = Vec::new();
    if count > MAX_QUESTIONS {
        errors.push(Error::new("too-many-questions", text::too_many_questions(count)));
        return questions;
    }
    for index in 0..count {
        let get = |name: &str| get(&format!("{index} {name}"));
        let source = Source { fen: get("fen"), pgn: get("pgn"), rules: get("rules") };
        let fault = match source {
            Source { fen: None, pgn: None, .. } => Some(Error::new("empty", text::QUESTION_WITHOUT_POSITION)),
            _ => report::whole_game(&source, 0).err(),
        };
        match fault {
            Some(Error { code, message }) => errors.push(Error::new(code, text::bad_question(index + 1, message))),
            None => questions.push((source, get("prompt").unwrap_or_default())),
        }
    }
    questions
}

fn count(value: &str) -> Result<usize, Error> {
    let is_number = value.bytes().all(|sign| sign.is_ascii_digit());
    match value.parse::<u32>().map(|count| count as usize) {
        Ok(count @ 1..=MAX_QUESTIONS) => Ok(count),
        parsed if is_number && parsed != Ok(0) => {
            Err(Error::new("too-many-questions", text::too_many_questions(excerpt(value))))
        }
        _ => Err(Error::new("bad-value", text::bad_count(excerpt(value)))),
    }
}

fn topics(written: &str, errors: &mut Vec<Error>) -> Vec<&'static str> {
    let words = || written.split([' ', ',', ';', '\n', '\t']).filter(|word| !word.is_empty());
    errors.extend(words().filter_map(|word| find_lesson(word).err()).take(3));
    topics::in_order(&words().collect::<Vec<_>>())
}
