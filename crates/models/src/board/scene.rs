//! What the board shows, square by square.

use super::chooser::Choice;
use super::{BoardState, Hand, Hints, Motion, Remark, Settings, Viewpoint};
use castling_rules::chess::{Board, Game, Move, Piece, Position, Role, Spelling, Square, Step};
use castling_rules::explain::{Mark, Tone, Words, facts, message};
use castling_rules::notation::Drawing;

#[derive(Clone, Copy, PartialEq)]
pub struct Man {
    pub square: Square,
    pub piece: Piece,
    pub motion: Option<Motion>,
    pub pose: Pose,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pose {
    Still,
    Movable,
    /// Put down as the first half of a move.
    Pending,
    /// The same, beside a man that has yet to make room.
    Aside,
}

pub struct Scene {
    pub viewpoint: Viewpoint,
    pub men: Vec<Man>,
    pub marks: Vec<Mark>,
    /// The author's arrows and circles.
    pub drawings: Vec<Drawing>,
    pub last_move: Vec<Square>,
    pub held: Option<Square>,
    /// Its motions are shown to the reader, and take their time.
    pub is_demonstration: bool,
    /// The piece that a demonstration's hand moves.
    pub hand: Option<Square>,
    /// The squares marked so far, while an exercise asks for some.
    pub picked: Option<Vec<Square>>,
    pub check: Option<Square>,
    /// Where the held man may go.
    pub targets: Vec<Square>,
    /// With hints on, each with whether it leads to a legal move.
    pub choices: Vec<(Choice, Option<Tone>)>,
    pub cursor: Square,
    /// Whether pointing at a square can change what is shown.
    pub follows_pointer: bool,
    /// Differs for each new remark, so that its motions start afresh.
    pub serial: usize,
    /// What a screen reader may ask about.
    pub narrated: Option<(Position, Hints)>,
}

/// A board that can be played on, whoever keeps it.
pub struct InPlay<'a> {
    pub game: &'a Game,
    pub ply: usize,
    pub hand: &'a Hand,
    pub remark: &'a Remark,
    pub serial: usize,
    pub settings: Settings,
    /// The first half of a move, under touch-move.
    pub down: Option<Step>,
    pub marks: Vec<Mark>,
    pub targets: Vec<Square>,
    pub can_lift: &'a dyn Fn(Square) -> bool,
}

/// A square as a keyboard and a screen reader meet it.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub square: Square,
    pub is_movable: bool,
    pub is_selected: bool,
    pub has_cursor: bool,
    pub content: Content,
}

/// What a screen reader is told of a square.
#[derive(Clone, Copy, PartialEq)]
pub struct Content {
    square: Square,
    piece: Option<Piece>,
    is_half_made: bool,
    choice: Option<Role>,
    tone: Option<Tone>,
    is_target: bool,
}

impl Content {
    /// A list of phrases. Squares share them, so each is put into words once and not for each square.
    pub fn label(&self, words: &Words) -> String {
        let phrases = [
            Some(self.piece.map_or(message!("square-empty"), facts::piece)),
            self.is_half_made.then(|| message!("square-half-made")),
            self.choice.map(|role| message!("square-choice", role)),
            self.tone.map(Tone::name),
            self.is_target.then(|| message!("square-target")),
        ];
        let separator = words.label("square-separator");
        phrases.iter().flatten().fold(self.square.to_string(), |label, phrase| label + &separator + &words.say(phrase))
    }
}

impl Scene {
    /// The men alone, with nothing to move.
    pub fn still(board: &Board, is_flipped: bool) -> Self {
        Self {
            viewpoint: Viewpoint::new(board.size, is_flipped),
            men: board.men().map(|(square, piece)| Man { square, piece, motion: None, pose: Pose::Still }).collect(),
            marks: Vec::new(),
            drawings: Vec::new(),
            last_move: Vec::new(),
            held: None,
            is_demonstration: false,
            hand: None,
            picked: None,
            check: None,
            targets: Vec::new(),
            choices: Vec::new(),
            cursor: Square::new(0, 0),
            follows_pointer: false,
            serial: 0,
            narrated: None,
        }
    }

    pub fn of(state: &BoardState, mut marks: Vec<Mark>) -> Self {
        let BoardState { history, hand, commentary, touch_move, settings, .. } = state;
        let (position, down) = (state.position(), touch_move.down());
        marks.extend(touch_move.bound().map(|square| Mark::Square(square, Tone::Bound)));
        let moves = || touch_move.in_progress().map_or_else(|| position.legal_moves(), |it| it.allowed().to_vec());
        Self::in_play(InPlay {
            game: history.game(),
            ply: history.ply(),
            hand,
            remark: &commentary.remark,
            serial: commentary.serial(),
            settings: *settings,
            down,
            marks,
            targets: targets(hand, settings.hints, down, &moves),
            can_lift: &|square| state.can_lift(square),
        })
    }

    pub fn in_play(
        InPlay { game, ply, hand, remark, serial, settings, down, marks, targets, can_lift }: InPlay,
    ) -> Self {
        let (position, hints, chooser) = (game.at(ply), settings.hints, hand.chooser.as_ref());
        let (board, settled) = (&position.board, chooser.and_then(|chooser| chooser.settled).or(down));
        let man = |(square, piece): (Square, Piece)| match settled.filter(|step| step.from == square) {
            Some(Step { to, .. }) => {
                let pose = if to == square || board.is_empty(to) { Pose::Pending } else { Pose::Aside };
                Man { square: to, piece, motion: None, pose }
            }
            None => Man {
                square,
                piece,
                motion: remark.motions.iter().find(|(on, _)| *on == square).map(|(_, motion)| *motion),
                pose: if can_lift(square) { Pose::Movable } else { Pose::Still },
            },
        };
        let is_legal = |mv: &Move| game.verdict_on(ply, mv).is_none_or(|it| it.is_legal());
        let judged = |choice: &Choice| {
            let is_told = hints == Hints::Always && choice.moves.iter().any(|mv| mv.special().is_some());
            (choice.clone(), is_told.then(|| if choice.moves.iter().any(is_legal) { Tone::Safe } else { Tone::Closed }))
        };
        let last = game.move_to(ply).and_then(Move::step);
        Self {
            viewpoint: Viewpoint::new(board.size, settings.is_flipped),
            men: board.men().map(man).collect(),
            marks,
            drawings: Vec::new(),
            last_move: settled.or(last).map(|Step { from, to }| vec![from, to]).unwrap_or_default(),
            held: hand.held(),
            is_demonstration: remark.hand.is_some(),
            hand: remark.hand,
            picked: None,
            check: board.king(position.turn).filter(|_| hints != Hints::Off && position.is_check()),
            targets,
            choices: chooser.iter().flat_map(|chooser| &chooser.choices).map(judged).collect(),
            cursor: hand.cursor(position),
            follows_pointer: chooser.is_some() || position.rules.spelling == Spelling::Squares,
            serial,
            narrated: Some((position.clone(), hints)),
        }
    }

    pub fn man(&self, square: Square) -> Option<&Man> {
        self.men.iter().find(|man| man.square == square && man.pose != Pose::Aside)
    }

    pub fn cell(&self, square: Square) -> Cell {
        let (man, choice) = (self.man(square), self.choices.iter().find(|(choice, _)| choice.square == square));
        let is_half_made = |man: &Man| man.square == square && matches!(man.pose, Pose::Pending | Pose::Aside);
        Cell {
            square,
            is_movable: man.is_some_and(|man| man.pose == Pose::Movable),
            is_selected: self.held == Some(square) || self.picked.as_ref().is_some_and(|all| all.contains(&square)),
            has_cursor: self.cursor == square,
            content: Content {
                square,
                piece: man.map(|man| man.piece),
                is_half_made: self.men.iter().any(is_half_made),
                choice: choice.map(|(choice, _)| choice.piece.role),
                tone: choice.map_or(Mark::tone_on(&self.marks, square), |(_, tone)| *tone),
                is_target: self.targets.contains(&square),
            },
        }
    }
}

/// Where the piece in hand may go, of the `moves` that are open.
pub fn targets(hand: &Hand, hints: Hints, down: Option<Step>, moves: &dyn Fn() -> Vec<Move>) -> Vec<Square> {
    let Some(held) = hand.held() else { return Vec::new() };
    let mut moves = moves();
    moves
        .retain(|mv| hints == Hints::Always || hints == Hints::OnAttempt && (down.is_some() || mv.special().is_none()));
    let target = |mv: &Move| {
        let step = match (down, mv.special()) {
            (Some(down), _) => mv.special()?.step_after(down),
            (None, Some(special)) if special.king.from != held && special.is_rook_alone() => special.rook(),
            (None, _) => mv.step(),
        };
        let step = step.filter(|step| step.from == held)?;
        // A king that stays where it is castles by going onto its rook.
        if step.to == held { mv.special()?.partner_from } else { Some(step.to) }
    };
    moves.iter().filter_map(target).collect()
}
