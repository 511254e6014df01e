//! One step of a lesson or of a teacher's set. It holds no verdict: the judge gives every answer.

use super::{Exercise, Goal, Question, Reply, Staging, StepTask, Task, step_task};
use crate::board::Attributes;
use castling_rules::chess::arbiter::Code;
use castling_rules::chess::{Game, NodeId};
use castling_rules::explain::{Error, Message, Passage, message, report};
use castling_rules::notation::{self, Annotation, Drawing, Fault, Reading, Source, fen, writer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Step {
    /// Stored progress names a step by this, so it never changes.
    pub id: String,
    /// The topic of the lesson that it belongs to. Its words are then in the locales.
    #[serde(skip)]
    pub lesson: &'static str,
    pub title: String,
    /// Each line is a paragraph.
    pub text: String,
    /// In place of the task's own question.
    pub ask: String,
    pub hint: String,
    /// The closing word.
    pub then: String,
    pub board: Option<StepBoard>,
    pub task: StepTask,
    /// The answers of a `fact`, and the index of the right one.
    pub options: Vec<String>,
    pub right: usize,
    pub replies: Vec<Reply>,
    pub touch_move: String,
    pub acts: String,
    /// A move that the board plays to the pupil first.
    pub show: String,
    /// For young children: a slide gives the verdict in one press, with the closing word and no notation.
    #[serde(rename = "brief", skip_serializing_if = "std::ops::Not::not")]
    pub is_brief: bool,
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

    pub fn game_text(&self) -> String {
        [&self.fen, &self.pgn, &self.rules, &self.ply, &self.variation].into_iter().flatten().cloned().collect()
    }

    /// A step holds exact notation, and no empty text. `read` is asked about any other.
    pub fn make_exact(&mut self, read: &dyn Fn(&Source) -> Result<Reading, Fault>) -> Result<(), Error> {
        let Self { fen, pgn, rules, ply, variation, orientation, .. } = self;
        for text in [fen, pgn, rules, ply, variation, orientation] {
            text.take_if(|text| text.is_empty());
        }
        let source = self.attributes().source;
        if report::whole(notation::read(&source, 0)).is_err() {
            let Reading { tree, .. } = report::whole(read(&source))?;
            (self.fen, self.rules) = (Some(fen::write(tree.start())), Some(tree.start().rules.id.into()));
            self.pgn = Some(writer::movetext(&tree)).filter(|moves| !moves.is_empty());
        }
        Ok(())
    }

    /// The whole game, and the move at which the step stands.
    pub fn read(&self) -> Result<(Reading, NodeId), Error> {
        let attributes = self.attributes();
        let reading = report::whole(notation::read(&attributes.source, 0))?;
        let (node, fault) = attributes.opening(&reading);
        fault.map_or(Ok((reading, node)), Err)
    }
}

impl Step {
    pub fn is_question(&self) -> bool {
        self.task != StepTask::Read
    }

    /// The moves up to the step's position. A step with no board has the start, unseen.
    pub fn game(&self) -> Result<Game, Error> {
        let (reading, node) = self.board.clone().unwrap_or_default().read()?;
        Ok(reading.tree.game_to(node))
    }

    pub fn exercise(&self) -> Result<Exercise, Error> {
        let (reading, node) = self.board.clone().unwrap_or_default().read()?;
        let salt = reading.tree.ply(node);
        self.exercise_at(reading, node, salt, self.multiple_choice())
    }

    /// `salt` mixes the options of a `why`, and `fact` has those of a `fact`.
    pub fn exercise_at(&self, reading: Reading, node: NodeId, salt: usize, fact: Question) -> Result<Exercise, Error> {
        let (board, game) = (self.board.clone().unwrap_or_default(), reading.tree.game_to(node));
        let misfit = || Error::new("bad-set", message!("task-does-not-fit"));
        let task = self.task.at_end_of(&game, salt, fact).ok_or_else(misfit)?;
        let shown =
            (!self.show.is_empty()).then(|| step_task::tried(&self.show, &game, game.plies()).ok_or_else(misfit));
        let staging = Staging {
            easy_story: None,
            tells_own_facts: !self.lesson.is_empty(),
            near_side: board.orientation.and_then(|side| side.parse().ok()),
            drawings: board.drawings.iter().filter_map(|written| Drawing::read(written)).collect(),
            replies: self.replies.clone(),
            annotated: (task == Task::Read && self.lesson.is_empty()).then(|| (reading.clone(), node)),
        };
        let (code, acts) = (Code::by_id(&self.touch_move), step_task::acts(&self.acts).ok_or_else(misfit)?);
        Ok(Exercise {
            code,
            acts,
            staging,
            shown: shown.transpose()?,
            ..Exercise::new(Reading::of_game(reading.setup, game), task)
        })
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
            ("", Task::Choose(Question::Duty | Question::Stands(_))) => exercise.question(),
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
