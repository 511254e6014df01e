//! What a step asks, apart from any position. A file has it as words, such as `mark safe O-O`; see docs/course.md.

use super::exercise::why;
use super::{Goal, Question, Squares, Task};
use crate::board::Title;
use castling_rules::chess::arbiter::{Act, TimeControl};
use castling_rules::chess::{Color, Game, Move, Position, Rules, Spelling, Square, Wing, rule_sets};
use castling_rules::explain::incident::HandAction;
use castling_rules::explain::{Message, message};
use castling_rules::notation::{MoveFault, san};
use serde::{Deserialize, Serialize};

/// A `String` is the notation of a castle or a leap, unless it says otherwise.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum StepTask {
    #[default]
    Read,
    /// The pupil's moves, each with its alternatives, and the replies between them.
    Play(Vec<Vec<String>>),
    /// The step has the options.
    Fact,
    Wings,
    Can(String),
    Why(String),
    Right(Wing),
    Castle(Option<Wing>),
    Try(String),
    Mark(Squares, String),
    Stop(Wing),
    Open(Wing),
    Keep,
    Mate,
    Draw,
    Duty,
    Stands(TimeControl),
    Written(String),
    Move,
    /// Acts, as `acts` reads them.
    Handle(String),
    Era(Square, Vec<Rules>),
    Assumed(Color, Wing),
}

impl StepTask {
    /// The kinds that a teacher can choose, where she gives the answer herself.
    pub const OWN: [Self; 3] = [Self::Read, Self::Play(Vec::new()), Self::Fact];

    /// Those where the judge does.
    pub const JUDGED: [Self; 18] = [
        Self::Wings,
        Self::Can(String::new()),
        Self::Why(String::new()),
        Self::Right(Wing::Kingside),
        Self::Castle(None),
        Self::Try(String::new()),
        Self::Mark(Squares::Safe, String::new()),
        Self::Mark(Squares::Empty, String::new()),
        Self::Mark(Squares::Attackers, String::new()),
        Self::Mark(Squares::Blockers, String::new()),
        Self::Mark(Squares::Landing, String::new()),
        Self::Mark(Squares::Destinations, String::new()),
        Self::Stop(Wing::Kingside),
        Self::Open(Wing::Kingside),
        Self::Keep,
        Self::Mate,
        Self::Draw,
        Self::Duty,
    ];

    /// The word for its kind, and the words for what it is about.
    fn words(&self) -> (&'static str, String) {
        let nothing = String::new();
        match self {
            Self::Read => ("", nothing),
            Self::Play(line) => ("play", line.iter().map(|moves| moves.join("|")).collect::<Vec<_>>().join(" ")),
            Self::Fact => ("fact", nothing),
            Self::Wings => ("wings", nothing),
            Self::Can(special) => ("can", special.clone()),
            Self::Why(special) => ("why", special.clone()),
            Self::Right(wing) => ("right", wing.id().into()),
            Self::Castle(wing) => ("castle", wing.map_or("", Wing::id).into()),
            Self::Try(special) => ("try", special.clone()),
            Self::Mark(Squares::Safe, special) => ("mark safe", special.clone()),
            Self::Mark(Squares::Empty, special) => ("mark empty", special.clone()),
            Self::Mark(Squares::Attackers, special) => ("mark attackers", special.clone()),
            Self::Mark(Squares::Blockers, special) => ("mark blockers", special.clone()),
            Self::Mark(Squares::Landing, special) => ("mark landing", special.clone()),
            Self::Mark(Squares::Destinations, _) => ("mark destinations", nothing),
            Self::Stop(wing) => ("stop", wing.id().into()),
            Self::Open(wing) => ("open", wing.id().into()),
            Self::Keep => ("keep", nothing),
            Self::Mate => ("mate", nothing),
            Self::Draw => ("draw", nothing),
            Self::Duty => ("duty", nothing),
            Self::Stands(time) => ("stands", time.id().into()),
            Self::Written(special) => ("written", special.clone()),
            Self::Move => ("move", nothing),
            Self::Handle(acts) => ("handle", acts.clone()),
            Self::Era(square, all) => ("era", all.iter().fold(square.to_string(), |text, it| text + " " + it.id)),
            Self::Assumed(side, wing) => ("assumed", format!("{} {}", side.fold_wb("white", "black"), wing.id())),
        }
    }

    pub fn kind(&self) -> &'static str {
        self.words().0
    }

    pub fn parse(written: &str) -> Option<Self> {
        let wing = |name: &str| Wing::BOTH.into_iter().find(|wing| wing.id() == name);
        let (verb, rest) = written.split_once(' ').unwrap_or((written, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(match verb {
            "play" => Self::Play(rest.split_whitespace().map(|it| it.split('|').map(String::from).collect()).collect()),
            "can" => Self::Can(first.into()),
            "why" => Self::Why(first.into()),
            "right" => Self::Right(wing(first)?),
            "castle" if !first.is_empty() => Self::Castle(Some(wing(first)?)),
            "try" => Self::Try(first.into()),
            "mark" => match Self::JUDGED.into_iter().find(|task| task.kind().strip_prefix("mark ") == Some(first))? {
                Self::Mark(squares, _) => Self::Mark(squares, second.into()),
                _ => return None,
            },
            "stop" => Self::Stop(wing(first)?),
            "open" => Self::Open(wing(first)?),
            "stands" => Self::Stands(TimeControl::by_id(first)?),
            "written" => Self::Written(first.into()),
            "move" => Self::Move,
            "read" => Self::Read,
            "handle" => Self::Handle(rest.into()),
            "era" => Self::Era(Square::parse(first)?, second.split(' ').map(rule_sets::by_id).collect::<Option<_>>()?),
            "assumed" => Self::Assumed(first.parse().ok()?, wing(second)?),
            _ => Self::OWN.into_iter().chain(Self::JUDGED).find(|task| task.kind() == written)?,
        })
    }

    /// `None` if the position does not allow it. `salt` mixes the options of a `why`, and `fact` has its own.
    pub fn at_end_of(&self, game: &Game, salt: usize, fact: Question) -> Option<Task> {
        let position = game.end();
        let special = |name: &str| {
            position
                .plans(position.turn)
                .iter()
                .map(|plan| plan.special)
                .find(|it| san::special(position.rules, it) == name)
        };
        Some(match self {
            Self::Read => Task::Read,
            Self::Play(line) => Task::Play(Goal::Line(line.clone())),
            Self::Fact => Task::Choose(fact),
            Self::Wings => Task::Choose(Question::Wings),
            Self::Can(name) => Task::Choose(Question::Can(special(name)?)),
            Self::Why(name) => Task::Choose(why(game, special(name)?, salt)?),
            Self::Right(wing) => Task::Choose(Question::Right(*wing)),
            Self::Castle(wing) => Task::Play(wing.map_or(Goal::Castle, |wing| Goal::Wing { wing, by_notation: false })),
            Self::Try(name) => Task::Try(special(name)?),
            Self::Mark(Squares::Destinations, _) => Task::Mark(Squares::Destinations, None),
            Self::Mark(squares, name) => Task::Mark(*squares, Some(special(name)?)),
            Self::Stop(wing) => Task::Play(Goal::Stop(*wing)),
            Self::Open(wing) => Task::Play(Goal::Open(*wing)),
            Self::Keep => Task::Play(Goal::KeepRights),
            Self::Mate => Task::Play(Goal::Mate),
            Self::Draw => Task::Choose(Question::Draw),
            Self::Duty => Task::Choose(Question::Duty),
            Self::Stands(time) => Task::Choose(Question::Stands(*time)),
            Self::Written(name) => Task::Play(Goal::Wing { wing: special(name)?.wing?, by_notation: true }),
            Self::Move => Task::Play(Goal::Move),
            Self::Handle(written) => Task::Handle(acts(written)?),
            Self::Era(square, all) => Task::Choose(Question::Era(*square, all.clone())),
            Self::Assumed(side, wing) => Task::Choose(Question::Assumed(*side, *wing)),
        })
    }

    /// Which wings are open or, where the king has more ways, which squares.
    pub fn about(position: &Position) -> Self {
        match position.rules.spelling {
            Spelling::Wings => Self::Wings,
            Spelling::Squares => Self::Mark(Squares::Destinations, String::new()),
        }
    }

    pub fn needs_board(&self) -> bool {
        !matches!(self, Self::Read | Self::Fact)
    }

    pub fn is_for_teachers(&self) -> bool {
        Self::OWN.iter().chain(&Self::JUDGED).any(|task| task.kind() == self.kind())
    }

    /// Of its kind.
    pub fn name(&self) -> Message {
        Message::new(format!(
            "task-{}",
            if *self == Self::Read { "read".into() } else { self.kind().replace(' ', "-") }
        ))
    }

    /// The same task about each castle or wing that the position has, with its name.
    pub fn subjects(&self, position: &Position) -> Vec<(Self, Message)> {
        let wings = |task: fn(Wing) -> Self| Wing::BOTH.map(|wing| (task(wing), Title::of_wing(wing))).to_vec();
        let specials = |task: &dyn Fn(String) -> Self| {
            let named = position.plans(position.turn).into_iter().map(|plan| {
                let text = san::special(position.rules, &plan.special);
                let wing = plan.special.wing.filter(|_| position.rules.spelling == Spelling::Wings);
                (task(text.clone()), wing.map_or(message!("in-notation", text), Title::of_wing))
            });
            named.collect()
        };
        match *self {
            Self::Can(_) => specials(&Self::Can),
            Self::Why(_) => specials(&Self::Why),
            Self::Try(_) => specials(&Self::Try),
            Self::Mark(squares, _) if squares != Squares::Destinations => specials(&|name| Self::Mark(squares, name)),
            Self::Right(_) => wings(Self::Right),
            Self::Stop(_) => wings(Self::Stop),
            Self::Open(_) => wings(Self::Open),
            Self::Castle(_) => {
                [vec![(Self::Castle(None), message!("either-wing"))], wings(|wing| Self::Castle(Some(wing)))].concat()
            }
            _ => Vec::new(),
        }
    }
}

impl From<StepTask> for String {
    fn from(task: StepTask) -> Self {
        let (kind, subject) = task.words();
        format!("{kind} {subject}").trim().into()
    }
}

impl TryFrom<String> for StepTask {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        Self::parse(&written).ok_or(written)
    }
}

/// Such as `touch h1, touch e1`.
pub fn acts(written: &str) -> Option<Vec<Act>> {
    written.split_terminator(',').map(|act| HandAction::written(act).act().ok().flatten()).collect()
}

/// A legal move, or a special one that the judge refuses.
pub fn tried(written: &str, game: &Game, ply: usize) -> Option<Move> {
    match san::read(game, ply, written) {
        Ok(mv) => Some(mv),
        Err(MoveFault::Refused(verdict)) => Some(Move::Special(verdict.plan.special)),
        Err(_) => None,
    }
}
