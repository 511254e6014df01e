//! The state of one board: what is loaded, what is shown, and what was last said.

use super::hand::Hand;
use super::record::Record;
use super::scene::Motion;
use super::sitting::Sitting;
use super::{Attributes, Event, Hints};
use crate::chess::{
    Color, MAX_PLIES, Move, Position, PushAll, Rules, Setup, Special, Square, Step, Verdict, rule_sets,
};
use crate::coach::arbiter::Act;
use crate::coach::retro::Finding;
use crate::coach::{Error, Explanation, Json, Line, Voice, object, report, sentences, text};
use crate::notation::{self, Fault, MoveFault, fen, san};

#[derive(Clone, PartialEq, Debug)]
pub enum Action {
    /// A tap, a click, or Enter or Space.
    Tap(Square),
    /// A drag has begun. It binds nothing until it ends.
    Lift(Square),
    /// A drag has ended, off the board if there is no second square.
    Drop(Square, Option<Square>),
    Cancel,
    /// Under touch-move, an act that a pointer cannot make.
    Act(Act),
    Adjust,
    Cursor(Square),
    /// Moves the cursor by files and ranks, as far as the edge. Keys name no square, since they can outrun the view.
    Nudge(i8, i8),
    /// A tap on the cursor's square.
    Press,
    Hover(Square),
    Undo,
    Reset,
    Flip,
    Go(usize),
    LookAtOtherSide,
    Select(Special),
    /// A special move in the panel, or one line of its checklist.
    Point(Option<(Special, Option<usize>)>),
    /// A Chess960 start, by number or `random`.
    Shuffle(String),
    /// Shows the position under other rules.
    Switch(Rules),
    /// A step of a problem's proof.
    ShowStep(Line),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Mood {
    #[default]
    Plain,
    Ruled,
    Good,
    Bad,
}

/// The answer to the last act.
#[derive(Clone, Default, Debug)]
pub struct Remark {
    pub line: Line,
    pub mood: Mood,
    /// The article behind a ruling.
    pub rule: String,
    /// Added for screen readers, in place of the marks.
    pub spoken: String,
    pub refused: Option<Special>,
    /// Each for the man that now stands on the square.
    pub motions: Vec<(Square, Motion)>,
}

/// What the pupil last tried, for an exercise to mark.
#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    /// Played, or a special move that was refused.
    Move(Move),
    Slip(Step),
}

pub struct Table {
    pub(super) attributes: Option<Attributes>,
    pub(super) has_read: bool,
    pub(super) seed: u32,
    pub(super) hints: Hints,
    pub flipped: bool,
    pub(super) load_error: Option<Error>,
    pub(super) attribute_errors: Vec<Error>,
    /// The last text could not be read, so the board still shows what it had before.
    pub(super) is_stale: bool,
    /// False until some text has given a position.
    pub is_loaded: bool,
    pub record: Record,
    /// The game that a switch of rules put aside.
    pub(super) shelved: Option<Record>,
    /// Empty unless the board is a problem.
    pub(super) findings: Vec<Finding>,
    pub(super) opening_ply: usize,
    pub(super) hand: Hand,
    pub(super) sitting: Sitting,
    pub(super) remark: Remark,
    /// Counts remarks, so that a repeated one is animated and spoken again.
    pub serial: usize,
    pub(super) looks_at_waiting: bool,
    pub(super) selected: Option<Special>,
    pub(super) pointed: Option<(Special, Option<usize>)>,
    pub(super) events: Vec<Event>,
    pub(super) attempt: Option<Attempt>,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        let rules = &rule_sets::STANDARD;
        Self {
            attributes: None,
            has_read: false,
            seed,
            hints: Hints::Always,
            flipped: false,
            load_error: None,
            attribute_errors: Vec::new(),
            is_stale: false,
            is_loaded: false,
            record: Record::of(Setup::empty(rules.size), Position::empty(rules)),
            shelved: None,
            findings: Vec::new(),
            opening_ply: 0,
            hand: Hand::default(),
            sitting: Sitting::default(),
            remark: Remark::default(),
            serial: 0,
            looks_at_waiting: false,
            selected: None,
            pointed: None,
            events: Vec::new(),
            attempt: None,
        }
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn hints(&self) -> Hints {
        self.hints
    }

    pub fn compares(&self) -> bool {
        self.is_loaded && self.attributes.as_ref().is_some_and(|attributes| attributes.compare)
    }

    pub fn can_undo(&self) -> bool {
        self.record.ply > 0 || self.sitting.arbiter.is_some()
    }

    pub fn fen(&self) -> Option<String> {
        self.is_loaded.then(|| fen::write(self.position()))
    }

    /// The side whose castling the panel shows.
    pub fn viewed_side(&self) -> Color {
        self.position().turn ^ self.looks_at_waiting
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn update(&mut self, action: Action) {
        match self.locate(action) {
            _ if !self.is_loaded => {}
            Action::Tap(square) => self.tap(square),
            Action::Lift(square) => self.lift(square),
            Action::Drop(from, to) => self.drop(from, to),
            Action::Cancel => self.put_back(),
            Action::Act(act) if self.sitting.code.is_some() => self.submit(act, None),
            Action::Adjust if self.sitting.code.is_some() => self.toggle_adjusting(),
            Action::Act(_) | Action::Adjust => self.put_back(),
            Action::Cursor(square) if self.position().board.size.holds(square) => {
                self.hand.cursor = Some(square);
                self.follow(square);
            }
            Action::Cursor(_) | Action::Nudge(..) | Action::Press => {}
            Action::Hover(square) => self.follow(square),
            Action::Undo => self.undo(),
            Action::Reset => self.open(),
            Action::Flip => self.flipped = !self.flipped,
            Action::Go(ply) => self.go(ply),
            Action::LookAtOtherSide => {
                let was_waiting = self.looks_at_waiting;
                self.settle();
                self.looks_at_waiting = !was_waiting;
            }
            Action::Select(special) => self.select(special),
            Action::Point(pointed) => self.pointed = pointed,
            Action::Shuffle(start) => self.shuffle(start),
            Action::Switch(rules) => self.switch_rules(rules),
            Action::ShowStep(step) => self.show_step(step),
        }
    }

    /// The answer of the element's `explain()`.
    pub fn explain(&self) -> Result<Json, Error> {
        let Record { game, ply, loaded, .. } = &self.record;
        match &self.load_error {
            Some(error) if self.is_stale => Err(error.clone()),
            _ => Ok(report::position(game, *ply, &loaded.notes)),
        }
    }

    /// The element's `play()`.
    pub fn play_written(&mut self, written: &str) -> Result<(), Error> {
        if !self.is_loaded {
            return Err(Error::new("no-position", text::NO_POSITION));
        }
        let Record { game, ply, .. } = &self.record;
        match san::read(game, *ply, &notation::excerpt(written)) {
            Ok(mv) => self.check_duty(&mv).and_then(|()| self.play(mv, None)),
            Err(fault) => {
                let label = san::numbered(self.position(), &notation::excerpt(written));
                let error = Error::of_move(&label, &fault, Some((game, *ply)));
                if let MoveFault::Refused(verdict) = fault {
                    self.refuse(&verdict);
                }
                Err(error)
            }
        }
    }

    /// For a new position, or a new try at this one: nothing has been touched.
    pub(super) fn start_afresh(&mut self) {
        self.sitting.clear();
        self.settle();
    }

    /// Empties the hand and clears the panel. A touched man stays bound.
    pub(super) fn settle(&mut self) {
        self.hand.let_go();
        self.looks_at_waiting = false;
        self.selected = None;
        self.say(Remark::default());
    }

    pub(super) fn say(&mut self, remark: Remark) {
        self.remark = remark;
        self.pointed = None;
        self.serial = self.serial.wrapping_add(1);
    }

    /// Opens the checklist of one special move, whose verdict is told elsewhere.
    pub(super) fn explain_special(&mut self, special: Option<Special>) {
        (self.remark.refused, self.selected) = (special, special);
    }

    fn select(&mut self, special: Special) {
        if self.remark.refused.is_some_and(|refused| refused != special) {
            self.say(Remark::default());
        }
        self.selected = Some(special);
    }

    fn undo(&mut self) {
        if self.sitting.in_progress().is_none() {
            self.record.undo();
        }
        self.start_afresh();
    }

    pub(super) fn go(&mut self, ply: usize) {
        let is_step_forward = ply == self.record.ply + 1 && ply <= self.record.game.plies();
        self.record.go(ply);
        self.start_afresh();
        let mut remark = self.remark_on_last_move();
        remark.motions.retain(|_| is_step_forward);
        self.say(remark);
        self.show_where_the_game_stopped();
    }

    /// Plays a move that a gesture named. `in_hand` is where a dragged man was put down.
    pub(super) fn attempt(&mut self, mv: Move, in_hand: Option<Square>) {
        self.attempt = Some(Attempt::Move(mv));
        match self.verdict_on(self.record.ply, &mv).filter(|verdict| !verdict.is_legal()) {
            Some(verdict) => self.refuse(&verdict),
            None => {
                if let Err(error) = self.play(mv, in_hand) {
                    self.settle();
                    self.say(Remark::bad(Line::plain(error.message)));
                }
            }
        }
    }

    pub(super) fn verdict_on(&self, ply: usize, mv: &Move) -> Option<Verdict> {
        let (game, special) = (&self.record.game, mv.special()?);
        let plan = game.at(ply).plans(game.at(ply).turn).into_iter().find(|plan| plan.special == *special)?;
        Some(game.judge(ply, plan))
    }

    fn play(&mut self, mv: Move, in_hand: Option<Square>) -> Result<(), Error> {
        let ply = self.record.ply;
        if ply >= MAX_PLIES {
            return Err(Error::of(&Fault::TooManyMoves, None));
        }
        let castle = self.verdict_on(ply, &mv).map(|verdict| report::castle(&self.record.game, ply, &verdict));
        self.record.play(mv);
        self.start_afresh();
        let mut remark = self.remark_on_last_move();
        remark.motions.retain(|(square, motion)| Some(*square) != in_hand || matches!(motion, Motion::Follow(_)));
        self.say(remark);
        let detail = object! { "move": self.record.moves.get(ply).cloned(), "fen": self.fen(), "castle": castle };
        self.events.push(Event { name: "castling-move", detail });
        Ok(())
    }

    fn remark_on_last_move(&self) -> Remark {
        let Record { game, ply, moves, .. } = &self.record;
        let Some((mv, before)) = self.record.last_move().zip(ply.checked_sub(1)) else { return Remark::default() };
        let side = text::color(game.at(before).turn);
        let written = moves.get(before).map_or("", String::as_str);
        let mut remark = Remark { line: Line::plain(text::played(side, written)), ..Remark::default() };
        remark.motions.push_all(mv.step().map(|step| (step.to, Motion::Slide(step.from))));
        if let Some(verdict) = self.verdict_on(before, mv) {
            let special = verdict.plan.special;
            remark.motions.push_all(special.partner_step().map(|step| (step.to, Motion::Follow(step.from))));
            remark.mood = Mood::Good;
            if let Some(wing) = special.wing.filter(|_| special.rook().is_some()) {
                remark.line.text = text::castled(side, text::wing(wing), written);
            }
            if self.hints != Hints::Off {
                let Line { text, marks } = Explanation::new(game, before, &verdict, Voice::About).afterword();
                remark.line = Line::new(sentences(&[&remark.line.text, &text]), marks);
            }
        }
        remark
    }

    fn refuse(&mut self, verdict: &Verdict) {
        self.show_refusal(verdict);
        let detail = report::castle(&self.record.game, self.record.ply, verdict);
        self.events.push(Event { name: "castling-refused", detail });
    }

    pub(super) fn show_refusal(&mut self, verdict: &Verdict) {
        self.settle();
        let Some(king) = self.position().board.king(verdict.plan.color) else { return };
        if self.hints == Hints::Off {
            return self.send_back(king);
        }
        let words = Explanation::new(&self.record.game, self.record.ply, verdict, Voice::You);
        let remark = Remark {
            spoken: words.route(),
            refused: Some(verdict.plan.special),
            motions: vec![(king, Motion::Balk(words.trouble()))],
            ..Remark::bad(words.in_full())
        };
        self.say(remark);
        self.selected = Some(verdict.plan.special);
    }
}

impl Remark {
    pub fn plain(text: String) -> Self {
        Self { line: Line::plain(text), ..Self::default() }
    }

    pub fn bad(line: Line) -> Self {
        Self { line, mood: Mood::Bad, ..Self::default() }
    }
}
