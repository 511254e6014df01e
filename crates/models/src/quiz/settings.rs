//! What the attributes and children of `<castling-quiz>` ask for.

use super::generator::Card;
use super::{Aim, Asked, Focus, Graded, MAX_QUESTIONS, Syllabus, hash, topics};
use crate::Shared;
use crate::course::{Exercise, Misconception, OwnQuestion, Solver, lesson};
use crate::services::{Answers, Request};
use castling_rules::explain::{Error, Fact, message};
use castling_rules::notation::{Source, excerpt};

/// Enough to probe every misconception about the rule.
const DEFAULT_COUNT: usize = 15;

/// As the page wrote them.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct QuizAttributes {
    pub topics: Option<String>,
    pub count: Option<String>,
    pub seed: Option<String>,
    pub level: Option<String>,
    pub is_review: bool,
    pub questions: Vec<OwnQuestion>,
    /// Where the quiz used to stand. A run that was begun there goes on here.
    pub former_places: Vec<String>,
}

pub struct Posed {
    pub asked: Asked,
    /// The teacher's own words.
    pub prompt: String,
}

impl From<Asked> for Posed {
    fn from(asked: Asked) -> Self {
        Self { asked, prompt: String::new() }
    }
}

#[derive(Clone, Default)]
pub struct QuizSettings {
    topics: Vec<&'static str>,
    pub count: usize,
    pub is_easy: bool,
    pub focus: Focus,
    /// That of the run in hand.
    pub aim: Aim,
    /// From the `seed` attribute.
    pub seed: Option<u32>,
    /// The children that could be read; `None` if there are no children.
    own: Option<Shared<Vec<(OwnQuestion, Exercise)>>>,
    /// The same for all quizzes that ask the same. Stored progress and result codes count on it.
    pub identity: u32,
}

impl QuizSettings {
    pub fn read(attributes: &QuizAttributes, answers: &Answers, errors: &mut Vec<Error>) -> Result<Self, Box<Request>> {
        let own = (!attributes.questions.is_empty()).then(|| readable(&attributes.questions, answers, errors));
        let own = own.transpose()?.map(Shared::new);
        let count = given(&attributes.count).and_then(|value| count(value).map_err(|error| errors.push(error)).ok());
        let count =
            own.as_ref().map_or(count.unwrap_or(DEFAULT_COUNT), |own| own.len().min(count.unwrap_or(own.len())));
        let is_easy = given(&attributes.level).is_some_and(|level| read_level(level, errors));
        let (focus, written) = match given(&attributes.topics).unwrap_or_default() {
            _ if attributes.is_review && own.is_none() => (Focus::Review, ""),
            written if written.eq_ignore_ascii_case(topics::WEAK) => (Focus::WeakSpots, ""),
            written => (Focus::Topics, written),
        };
        let (topics, seed) = (read_topics(written, is_easy, errors), given(&attributes.seed));
        let questions: Vec<_> = own.iter().flat_map(|own| own.iter()).map(|(it, _)| it.clone()).collect();
        // It is 0 for a standard quiz on topics, whose identity is released.
        let kind = 2 * focus as u32 + u32::from(is_easy);
        let identity = identity(&topics, count, seed.unwrap_or_default(), &questions).wrapping_add(kind);
        Ok(Self { topics, count, is_easy, focus, aim: Aim::at_level(is_easy), seed: seed.map(hash), own, identity })
    }

    pub fn aim_at(&mut self, aim: Aim) {
        self.aim = aim;
        if self.focus == Focus::Review {
            self.count = aim.targets.iter().map(|target| Card::probe(target).questions()).sum();
        }
    }

    pub fn syllabus(&self, seed: u32) -> Syllabus {
        Syllabus {
            topics: self.topics.clone(),
            count: self.count,
            seed,
            is_fixed: self.seed.is_some(),
            aim: self.aim,
            is_review: self.focus == Focus::Review,
        }
    }

    /// The misconceptions that the quiz's topics cover.
    pub fn covered(&self) -> impl Iterator<Item = Misconception> {
        Misconception::all()
            .filter(|each| self.own.is_none() && self.focus == Focus::Topics && self.topics.contains(&each.topic()))
    }

    /// Whether starting again brings other questions.
    pub fn varies(&self) -> bool {
        self.own.is_none() && self.seed.is_none()
    }

    /// The scored question after these answers.
    pub fn question(&self, seed: u32, so_far: &[Graded]) -> Option<Posed> {
        let Some(own) = &self.own else {
            let asked = self.syllabus(seed).question(so_far)?;
            return Some(asked.into());
        };
        let (OwnQuestion { prompt, .. }, exercise) =
            own.get(so_far.len()).filter(|_| so_far.len() < self.count)?.clone();
        let topic = Solver::new(&exercise).probes().iter().next().unwrap_or(Misconception::MisreadsBoard).topic();
        Some(Posed { prompt, asked: Asked { exercise, topic } })
    }
}

fn identity(topics: &[&str], count: usize, seed: &str, own: &[OwnQuestion]) -> u32 {
    let mut asks = format!("{} {count} {seed}", topics.join(" "));
    for OwnQuestion { source: Source { fen, pgn, rules, .. }, ask, castle, .. } in own {
        asks.extend([fen, pgn, rules].map(|part| format!("|{}", part.as_deref().unwrap_or_default())));
        asks.extend([ask.as_str(), castle]);
    }
    hash(&asks)
}

/// Where the run of a quiz is stored.
pub fn quiz_key(identity: u32, place: &str) -> u32 {
    identity ^ hash(place)
}

/// The same, for a quiz of these questions and no attributes.
pub fn own_quiz_key(own: &[Source], place: &str) -> u32 {
    let own: Vec<_> =
        own.iter().map(|source| OwnQuestion { source: source.clone(), ..OwnQuestion::default() }).collect();
    quiz_key(identity(&topics::in_order(&[]), own.len(), "", &own), place)
}

fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

fn too_many(count: impl Into<Fact>) -> Error {
    Error::new("too-many-questions", message!("too-many-questions", count))
}

fn readable(
    questions: &[OwnQuestion],
    answers: &Answers,
    errors: &mut Vec<Error>,
) -> Result<Vec<(OwnQuestion, Exercise)>, Box<Request>> {
    if questions.len() > MAX_QUESTIONS {
        errors.push(too_many(questions.len()));
        return Ok(Vec::new());
    }
    let mut kept = Vec::new();
    for (index, question) in questions.iter().enumerate() {
        match question.exercise(answers.read(&question.source, 0)?.0) {
            Ok(exercise) => kept.push((question.clone(), exercise)),
            Err(fault) => errors.push(fault.within(message!("question-left-out", number = index + 1))),
        }
    }
    Ok(kept)
}

fn count(value: &str) -> Result<usize, Error> {
    let is_number = value.bytes().all(|sign| sign.is_ascii_digit());
    match value.parse() {
        Ok(count @ 1..=MAX_QUESTIONS) => Ok(count),
        parsed if is_number && parsed != Ok(0) => Err(too_many(excerpt(value))),
        _ => Err(Error::new("bad-value", message!("bad-count", value = excerpt(value)))),
    }
}

/// Whether it is `easy`.
fn read_level(level: &str, errors: &mut Vec<Error>) -> bool {
    let is_easy = level.eq_ignore_ascii_case("easy");
    errors.extend(
        (!is_easy && !level.eq_ignore_ascii_case("standard"))
            .then(|| Error::choice("level", level, &["easy", "standard"])),
    );
    is_easy
}

fn read_topics(written: &str, is_easy: bool, errors: &mut Vec<Error>) -> Vec<&'static str> {
    let words: Vec<_> = written.split([' ', ',', ';', '\n', '\t']).filter(|word| !word.is_empty()).collect();
    let unknown = words.iter().filter(|word| topics::find(word).is_none());
    errors.extend(unknown.take(3).map(|word| lesson::unknown_topic(word, topics::ALL)));
    topics::at_level(&words, is_easy)
}
