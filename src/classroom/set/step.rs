//! A step that a teacher wrote. Its task is written as in a lesson's file, and it holds no verdict.

use super::Item;
use crate::board::Attributes;
use crate::chess::arbiter::Code;
use crate::chess::{Game, NodeId, Spelling};
use crate::course::{Exercise, Goal, Question, Reply, Staging, Task, lesson, written_task};
use crate::explain::{Error, Message, Passage, Words, message, report};
use crate::notation::{Annotation, Drawing, Reading, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct OwnStep {
    pub title: String,
    /// Each line is a paragraph.
    pub text: String,
    /// In place of the task's own question.
    pub ask: String,
    pub hint: String,
    /// The closing word.
    pub then: String,
    pub board: Option<StepBoard>,
    /// Empty where there is nothing to solve.
    pub task: String,
    /// The answers of a `fact`, and the index of the right one.
    pub options: Vec<String>,
    pub right: usize,
    pub replies: Vec<Reply>,
    pub touch_move: String,
    pub acts: String,
}

/// As the attributes of a board have it.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct StepBoard {
    pub fen: Option<String>,
    pub pgn: Option<String>,
    pub rules: Option<String>,
    pub ply: Option<String>,
    pub variation: Option<String>,
    /// Without it, the side to move is at the bottom.
    pub orientation: Option<String>,
    /// As in PGN's `[%cal]` and `[%csl]`.
    pub drawings: Vec<String>,
}

impl StepBoard {
    pub fn of(Source { fen, pgn, rules, .. }: Source) -> Self {
        Self { fen, pgn, rules, ..Self::default() }
    }

    pub fn attributes(&self) -> Attributes {
        let Self { fen, pgn, rules, ply, variation, orientation, .. } = self.clone();
        let source = Source { fen, pgn, rules, ..Source::default() };
        Attributes { source, ply, variation, orientation, ..Attributes::default() }
    }

    pub(super) fn game_text(&self) -> String {
        [&self.fen, &self.pgn, &self.rules, &self.ply, &self.variation].into_iter().flatten().cloned().collect()
    }

    /// The whole game, and the move at which the step stands.
    pub fn read(&self) -> Result<(Reading, NodeId), Error> {
        let attributes = self.attributes();
        let reading = report::whole_game(&attributes.source, 0)?;
        let (node, fault) = attributes.opening(&reading);
        fault.map_or(Ok((reading, node)), Err)
    }
}

impl OwnStep {
    /// A step of a built-in lesson, in the teacher's language.
    pub fn copy(step: &lesson::Step, words: &Words) -> Self {
        let given = |key| step.get(key).map(String::from);
        let own = |attribute| words.say_if_any(&step.words().attribute(attribute)).unwrap_or_default();
        let source = Source { fen: given("fen"), pgn: given("pgn"), rules: given("rules"), ..Source::default() };
        let mut copy = Self {
            text: words.say(&step.words()),
            // In the first steps, `ask` is for a second move.
            ask: if step.get("show").is_some() { String::new() } else { own("ask") },
            hint: own("hint"),
            then: own("then"),
            board: Some(StepBoard::of(source)),
            task: given("task").filter(|_| step.is_scored()).unwrap_or_default(),
            touch_move: given("touch-move").unwrap_or_default(),
            acts: given("acts").unwrap_or_default(),
            ..Self::default()
        };
        if let Ok(Exercise { task: Task::Choose(Question::Fact { options, right }), .. }) = step.exercise() {
            (copy.task, copy.right) = ("fact".into(), right);
            copy.options = options.iter().map(|option| words.say(option)).collect();
        }
        copy
    }

    pub fn is_question(&self) -> bool {
        !self.task.is_empty()
    }

    /// The moves up to the step's position. A step with no board has the start, unseen.
    pub fn game(&self) -> Result<Game, Error> {
        let (reading, node) = self.board.clone().unwrap_or_default().read()?;
        Ok(reading.tree.game_to(node))
    }

    pub fn exercise(&self) -> Result<Exercise, Error> {
        let board = self.board.clone().unwrap_or_default();
        let (reading, node) = board.read()?;
        let game = reading.tree.game_to(node);
        let task = match self.task.as_str() {
            "" => Some(Task::Read),
            "fact" => Some(Task::Choose(self.multiple_choice())),
            written => written_task::read(written, &game, &message!("kind-question"), game.plies()),
        };
        let task = task.ok_or_else(|| Error::new("bad-set", message!("task-does-not-fit")))?;
        let staging = Staging {
            tells_own_facts: false,
            near_side: board.orientation.and_then(|side| side.parse().ok()),
            drawings: board.drawings.iter().filter_map(|written| Drawing::read(written)).collect(),
            replies: self.replies.clone(),
            annotated: (task == Task::Read).then(|| (reading.clone(), node)),
        };
        let (code, acts) = (Code::by_id(&self.touch_move), written_task::acts(&self.acts).unwrap_or_default());
        Ok(Exercise { code, acts, staging, ..Exercise::new(Reading::of_game(reading.setup, game), task) })
    }

    /// The comment on the move after which a question is asked. Any other step shows all its comments.
    pub fn comment(&self) -> String {
        let read = self.board.as_ref().filter(|_| self.is_question()).and_then(|board| board.read().ok());
        read.and_then(|(reading, node)| reading.tree.data(node).map(Annotation::text)).unwrap_or_default()
    }

    /// The teacher's words, or else the task's own.
    pub fn question(&self, exercise: &Exercise) -> Passage {
        let side = exercise.position().turn;
        let code = exercise.code.or((exercise.task == Task::Choose(Question::Duty)).then_some(Code::Fide));
        let code = code.map(|code| message!("under-rules", rules = Message::new(code.id())));
        let setting = Passage::from(code).then(exercise.deeds());
        match (self.ask.trim(), &exercise.task) {
            (_, Task::Read) => Passage::default(),
            ("", Task::Choose(Question::Duty)) => exercise.question(),
            ("", Task::Play(Goal::Line(_))) => setting.then(message!("ask-find-move", side)),
            ("", _) => setting.then(exercise.question()),
            (text, _) => setting.then(message!("own-words", text)),
        }
    }

    /// Blank answers are left out.
    fn multiple_choice(&self) -> Question {
        let is_filled = |option: &&String| !option.trim().is_empty();
        let options = self.options.iter().filter(is_filled).map(|option| message!("own-words", text = option.trim()));
        Question::Fact {
            options: options.collect(),
            right: self.options.iter().take(self.right).filter(is_filled).count(),
        }
    }
}

impl Item {
    pub fn as_step(&self) -> Option<OwnStep> {
        let (source, prompt, is_asked) = match self {
            Self::Step(step) => return Some(*step.clone()),
            Self::Position { source, prompt, is_asked } => (source, prompt, *is_asked),
            _ => return None,
        };
        let has_wings =
            || report::whole_game(source, 0).is_ok_and(|it| it.game.end().rules.spelling == Spelling::Wings);
        let task = match is_asked {
            true if has_wings() => "wings",
            true => "mark destinations",
            false => "",
        };
        let board = Some(StepBoard::of(source.clone()));
        Some(OwnStep { text: prompt.clone(), board, task: task.into(), ..OwnStep::default() })
    }
}
