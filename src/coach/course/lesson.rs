//! Lessons are data files in static/lessons. docs/course.md describes their format.

use super::belief::{Reason, objections};
use super::{Exercise, Goal, Question, Squares, Task};
use crate::chess::{Color, Game, Special, Square, Wing, rule_sets};
use crate::coach::arbiter::{Act, Code, script};
use crate::coach::report;
use crate::notation::{Source, san};

macro_rules! lessons {
    ($($topic:literal),*) => {
        [$(Lesson { topic: $topic, text: include_str!(concat!("../../../static/lessons/", $topic, ".txt")) }),*]
    };
}

/// In the order of the course. The topics are public.
pub static ALL: [Lesson; 16] = lessons![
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
    "problems"
];

pub fn by_topic(topic: &str) -> Option<&'static Lesson> {
    ALL.iter().find(|lesson| lesson.topic.eq_ignore_ascii_case(topic.trim()))
}

pub struct Lesson {
    pub topic: &'static str,
    text: &'static str,
}

/// A block of `key: value` lines.
#[derive(Clone, Copy)]
pub struct Step(&'static str);

impl Lesson {
    fn blocks(&self) -> impl Iterator<Item = Step> {
        self.text.split("\n\n").map(Step)
    }

    /// A field of the file's first block: `title` or `part`.
    pub fn about(&self, key: &str) -> &'static str {
        self.blocks().next().map_or("", |head| head.get(key))
    }

    pub fn steps(&self) -> Vec<Step> {
        self.blocks().skip(1).collect()
    }
}

impl Step {
    pub fn fields(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.0.lines().map(|line| line.split_once(": ").unwrap_or((line, "")))
    }

    /// Empty if the step has no such field.
    pub fn get(self, key: &str) -> &'static str {
        self.fields().find(|(own, _)| *own == key).map_or("", |(_, value)| value)
    }

    /// Stored progress names a step by this, so it never changes.
    pub fn id(self) -> &'static str {
        self.get("step")
    }

    /// The error is for the lesson's author; a test reads every step.
    pub fn exercise(self) -> Result<Exercise, String> {
        let given = |key| Some(self.get(key)).filter(|value| !value.is_empty()).map(String::from);
        let source = Source { fen: given("fen"), pgn: given("pgn"), rules: given("rules") };
        let reading = report::whole_game(&source, 0).map_err(|error| error.message)?;
        let salt = self.id().bytes().map(usize::from).sum();
        let task = task(self.get("task"), &reading.game, salt).ok_or("the task is not understood")?;
        let acts = acts(self.get("acts")).ok_or("the acts are not understood")?;
        Ok(Exercise { code: Code::by_id(self.get("touch-move")), acts, ..Exercise::new(reading, task) })
    }
}

fn acts(written: &str) -> Option<Vec<Act>> {
    written.split(", ").filter(|act| !act.is_empty()).map(|act| script::parse(act).ok().flatten()).collect()
}

/// Four answers to "what stops it?": a true one, the tempting ones, and others picked by `salt`.
pub fn why(game: &Game, special: Special, salt: usize) -> Option<Question> {
    let verdict = game.verdicts(game.plies(), game.end().turn).into_iter().find(|v| v.plan.special == special)?;
    let mut offered = vec![Reason::Nothing];
    let believed = super::Misconception::all().flat_map(|belief| objections(game, &verdict, Some(belief)));
    let others = (0..8).filter_map(|i| Reason::ALL.get((salt + i * 3) % 8).copied());
    for reason in verdict.obstacles.iter().map(Reason::of).chain(believed.map(|(reason, _)| reason)).chain(others) {
        if offered.len() < 4 && !offered.contains(&reason) {
            offered.push(reason);
        }
    }
    Some(Question::Why(special, Reason::ALL.into_iter().filter(|reason| offered.contains(reason)).collect()))
}

fn task(written: &str, game: &Game, salt: usize) -> Option<Task> {
    let position = game.end();
    let special = |name: &str| {
        position.plans(position.turn).iter().map(|plan| plan.special).find(|s| san::special(position.rules, s) == name)
    };
    let wing = |name: &str| Wing::BOTH.into_iter().find(|wing| wing.fold("kingside", "queenside") == name);
    let color = |name: &str| match name {
        "white" => Some(Color::White),
        "black" => Some(Color::Black),
        _ => None,
    };
    let (verb, rest) = written.split_once(' ').unwrap_or((written, ""));
    let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
    Some(match (verb, first) {
        ("read", _) => Task::Read,
        ("play", _) => {
            Task::Play(Goal::Line(rest.split(' ').map(|mv| mv.split('|').map(String::from).collect()).collect()))
        }
        ("castle", "") => Task::Play(Goal::Castle),
        ("castle", _) => Task::Play(Goal::Wing { wing: wing(first)?, by_notation: false }),
        ("written", _) => Task::Play(Goal::Wing { wing: special(first)?.wing?, by_notation: true }),
        ("mate", _) => Task::Play(Goal::Mate),
        ("stop", _) => Task::Play(Goal::Stop(wing(first)?)),
        ("open", _) => Task::Play(Goal::Open(wing(first)?)),
        ("keep", _) => Task::Play(Goal::KeepRights),
        ("move", _) => Task::Play(Goal::Move),
        ("try", _) => Task::Try(special(first)?),
        ("handle", _) => Task::Handle(acts(rest)?),
        ("mark", "destinations") => Task::Mark(Squares::Destinations, None),
        ("mark", "safe") => Task::Mark(Squares::Safe, Some(special(second)?)),
        ("mark", "empty") => Task::Mark(Squares::Empty, Some(special(second)?)),
        ("mark", "attackers") => Task::Mark(Squares::Attackers, Some(special(second)?)),
        ("mark", "blockers") => Task::Mark(Squares::Blockers, Some(special(second)?)),
        ("mark", "landing") => Task::Mark(Squares::Landing, Some(special(second)?)),
        ("can", _) => Task::Choose(Question::Can(special(first)?)),
        ("wings", _) => Task::Choose(Question::Wings),
        ("why", _) => Task::Choose(why(game, special(first)?, salt)?),
        ("right", _) => Task::Choose(Question::Right(wing(first)?)),
        ("duty", _) => Task::Choose(Question::Duty),
        ("era", _) => Task::Choose(Question::Era(
            Square::parse(first)?,
            second.split(' ').map(rule_sets::by_id).collect::<Option<_>>()?,
        )),
        ("draw", _) => Task::Choose(Question::Draw),
        ("assumed", _) => Task::Choose(Question::Assumed(color(first)?, wing(second)?)),
        ("fact", _) => {
            // The file gives the right answer first; the pupil must not find it there every time.
            let mut options: Vec<_> = rest.split(" | ").map(String::from).collect();
            let right = salt % options.len();
            options.rotate_right(right);
            Task::Choose(Question::Fact { options, right })
        }
        _ => return None,
    })
}
