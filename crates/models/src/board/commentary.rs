//! What the board last said, and which verdict the reader is looking at.

use castling_rules::chess::{Obstacle, Special, Square};
use castling_rules::explain::{Passage, Route};

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Mood {
    #[default]
    Plain,
    Ruled,
    Good,
    Bad,
}

/// How a man comes to where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Motion {
    Slide(Square),
    /// Slides once the king has arrived.
    Follow(Square),
    /// Walks to this square and returns.
    Balk(Square),
    /// Stands in the way, or cannot go.
    Shake,
    /// In a demonstration: goes slowly to this square, and is put back.
    Lead(Square),
    /// The same, once the leader has arrived.
    Trail(Square),
}

impl Motion {
    /// The king turns back at the trouble, and the men in its way shake.
    pub fn of_refusal(route: &Route, king: Square) -> Vec<(Square, Self)> {
        let blocked = route.verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_)));
        let shaking = blocked.filter_map(Obstacle::square).map(|square| (square, Self::Shake));
        shaking.chain([(king, Self::Balk(route.trouble()))]).collect()
    }
}

/// The answer to the last act.
#[derive(Clone, Default, Debug)]
pub struct Remark {
    pub text: Passage,
    pub mood: Mood,
    /// The article behind a ruling.
    pub rule: Passage,
    /// Added for screen readers, in place of the marks.
    pub spoken: Passage,
    pub refused: Option<Special>,
    /// Each for the man that now stands on the square.
    pub motions: Vec<(Square, Motion)>,
    /// In a demonstration, the piece that the hand moves.
    pub hand: Option<Square>,
}

impl Remark {
    /// For words that stand in a list already: the board takes their marks, and the status only speaks them.
    pub fn shown_elsewhere(spoken: Passage) -> Self {
        Self { text: Passage::default().pointing_at(spoken.marks.clone()), spoken, ..Self::default() }
    }

    pub fn plain(text: impl Into<Passage>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn bad(text: Passage) -> Self {
        Self { text, mood: Mood::Bad, ..Self::default() }
    }
}

#[derive(Clone, Default)]
pub struct Commentary {
    pub remark: Remark,
    /// The panel is about the side that is not to move.
    pub looks_at_waiting: bool,
    /// The special move whose marks are on the board.
    pub selected: Option<Special>,
    /// Whether its checklist was asked for.
    pub is_unfolded: bool,
    /// A special move in the panel, or one line of its checklist.
    pub pointed: Option<(Special, Option<usize>)>,
    serial: usize,
}

impl Commentary {
    /// Counts remarks, so that a repeated one is animated and spoken again.
    pub fn serial(&self) -> usize {
        self.serial
    }

    pub fn say(&mut self, remark: Remark) {
        (self.remark, self.pointed) = (remark, None);
        self.repeat();
    }

    pub fn repeat(&mut self) {
        self.serial = self.serial.wrapping_add(1);
    }

    pub fn clear(&mut self) {
        (self.looks_at_waiting, self.selected, self.is_unfolded) = (false, None, false);
        self.say(Remark::default());
    }

    pub fn select(&mut self, special: Special) {
        if self.remark.refused.is_some_and(|refused| refused != special) {
            self.say(Remark::default());
        }
        self.selected = Some(special);
    }

    /// Shows its checklist, or folds that away again.
    pub fn unfold(&mut self, special: Special) {
        self.is_unfolded = !self.is_unfolded || self.selected != Some(special);
        self.select(special);
    }

    /// Turns to a special move whose verdict has just been told.
    pub fn turn_to(&mut self, special: Special) {
        (self.remark.refused, self.selected) = (Some(special), Some(special));
    }
}
