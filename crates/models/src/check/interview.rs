//! For a game on a wooden board: a few questions, each with a picture of what a Yes looks like.

use crate::board::{Scene, Subject};
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Game, Setup, Square, Verdict, Wing};
use castling_rules::explain::{Explanation, Mark, Message, Outlook, Passage, Tone, Voice, facts, message};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum InterviewAction {
    Side(Color),
    Wing(Wing),
    Reply(bool),
    Back,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Interview {
    pub side: Option<Color>,
    pub wing: Option<Wing>,
    /// The first Yes is the last.
    pub replies: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Condition {
    Moved,
    Between,
    Check,
    Attacked,
}

pub const QUESTIONS: usize = CONDITIONS.len();
const CONDITIONS: [Condition; 4] = [Condition::Moved, Condition::Between, Condition::Check, Condition::Attacked];

pub struct Page {
    pub told: Passage,
    pub scene: Scene,
    /// `None` while it is a question.
    pub outlook: Option<Outlook>,
}

impl Interview {
    pub fn update(&mut self, action: InterviewAction) {
        match action {
            InterviewAction::Side(side) => *self = Self { side: Some(side), ..Self::default() },
            InterviewAction::Wing(wing) => (self.wing, self.replies) = (self.side.map(|_| wing), Vec::new()),
            InterviewAction::Reply(reply) if self.page().is_some_and(|it| it.outlook.is_none()) => {
                self.replies.push(reply)
            }
            InterviewAction::Reply(_) => {}
            InterviewAction::Back if self.replies.pop().is_some() || self.wing.take().is_some() => {}
            InterviewAction::Back => self.side = None,
        }
    }

    /// Where king and rook go.
    pub fn picture_of(&self, wing: Wing) -> Option<Scene> {
        let (game, verdict) = example(self.side?, wing, None)?;
        Some(picture(&game, &verdict))
    }

    /// `None` until side and wing are chosen.
    pub fn page(&self) -> Option<Page> {
        let has_reason = self.replies.last() == Some(&true);
        let condition = CONDITIONS.get(self.replies.len() - usize::from(has_reason)).copied();
        let (game, verdict) = example(self.side?, self.wing?, condition)?;
        let squares = facts::list(verdict.route.iter().copied().chain([verdict.plan.special.king.to]));
        let told: Message = match (condition, has_reason) {
            (None, _) => message!("interview-allowed"),
            (Some(Condition::Moved), false) => message!("interview-moved"),
            (Some(Condition::Moved), true) => message!("interview-has-moved"),
            (Some(Condition::Between), false) => message!("interview-between"),
            (Some(Condition::Between), true) => message!("interview-is-between"),
            (Some(Condition::Check), false) => message!("interview-check"),
            (Some(Condition::Check), true) => message!("interview-is-check"),
            (Some(Condition::Attacked), false) => message!("interview-attacked", squares),
            (Some(Condition::Attacked), true) => message!("interview-is-attacked"),
        };
        let mut scene = picture(&game, &verdict);
        if condition == Some(Condition::Moved) {
            let from = verdict.plan.special.king.from;
            let to = STANDARD.size.square_for(verdict.plan.color, Square::new(from.file, 2));
            scene.marks = vec![Mark::Arrow { from: to, elbow: None, to: from, tone: Tone::Noted }];
            scene.marks.extend(Mark::squares(&[from], Tone::Closed));
        }
        Some(Page {
            told: told.into(),
            scene,
            outlook: (has_reason || condition.is_none()).then(|| Outlook::of(&verdict)),
        })
    }
}

/// A position in which just this condition is broken. The judge says what follows.
fn example(side: Color, wing: Wing, broken: Option<Condition>) -> Option<(Game, Verdict)> {
    let culprit = match broken {
        Some(Condition::Between) => Some((wing.fold("g1", "b1"), 'N')),
        Some(Condition::Check) => Some(("e4", 'r')),
        Some(Condition::Attacked) => Some((wing.fold("c4", "g4"), 'b')),
        Some(Condition::Moved) | None => None,
    };
    let for_side = |(name, letter): (&str, char)| {
        let is_white = letter.is_ascii_uppercase() == side.is_white();
        let letter = if is_white { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() };
        Some((STANDARD.size.square_for(side, Square::parse(name)?), letter))
    };
    let pieces = [("e1", 'K'), (wing.fold("h1", "a1"), 'R'), ("e8", 'k')].into_iter().chain(culprit);
    let (letters, rights) =
        (pieces.filter_map(for_side).collect(), (broken == Some(Condition::Moved)).then(String::new));
    let (position, _) = Setup { letters, rights, turn: side, ..Setup::empty(STANDARD.size) }.check(&STANDARD).ok()?;
    let game = Game::new(position);
    let verdict = Subject { wing: Some(wing), ..Subject::default() }.verdict(&game, 0)?;
    Some((game, verdict))
}

/// The player's half of the board, as they see it.
fn picture(game: &Game, verdict: &Verdict) -> Scene {
    let mut scene = Scene::still(&game.end().board, verdict.plan.color.is_black());
    scene.marks = Explanation::new(game, 0, verdict, Voice::You).headline().marks;
    (scene.viewpoint.lowest, scene.viewpoint.highest) = verdict.plan.color.fold_wb((0, 3), (4, 7));
    scene.men.retain(|man| scene.viewpoint.shows(man.square));
    scene
}
