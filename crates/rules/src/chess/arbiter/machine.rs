use super::duty::Duty;
use super::{Act, Code};
use crate::chess::{Ending, Move, Position, Role, Special, Square, Step, meanings};

/// What the latest act brought about.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Effect {
    Touched,
    Adjusted,
    /// A man is down, and the move waits for its second half.
    Begun,
    Made,
    /// The man on the square was put where it cannot go.
    PutBack(Square),
    IllegalCastle(Special),
    /// The move is legal, but the duty forbids it.
    Forbidden,
    /// The king was touched after its rook had been let go on its castling square.
    KingCameLate,
    TwoHands,
    Clock,
}

/// An act that no hand could make.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum BadAct {
    NoSuchSquare(Square),
    EmptySquare(Square),
    AlreadyMade(Move),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Arbiter {
    pub position: Position,
    pub code: Code,
    pub acts: Vec<Act>,
    pub duty: Duty,
    /// The first half of a move. It is never part of the position.
    pub down: Option<Step>,
    pub played: Option<Move>,
    pub effect: Effect,
    /// The player's last try was illegal, and nothing has taken its place yet.
    pub has_erred: bool,
    pub two_hands: bool,
    pub clock_pressed: bool,
    /// The castle began with the rook.
    pub castled_late: bool,
    /// An illegal castle whose king has gone back, and whose rook has yet to follow.
    half_tried: Option<Special>,
    /// The clock was pressed on a pawn that stood on the last rank.
    pub left_pawn: bool,
}

impl Arbiter {
    pub fn new(position: Position, code: Code) -> Self {
        Self {
            duty: Duty::new(&position),
            position,
            code,
            acts: Vec::new(),
            down: None,
            played: None,
            effect: Effect::Touched,
            has_erred: false,
            two_hands: false,
            clock_pressed: false,
            castled_late: false,
            half_tried: None,
            left_pawn: false,
        }
    }

    /// The same acts under another code, for as long as they make sense there.
    pub fn under(&self, code: Code) -> Self {
        self.replayed(self.position.clone(), code)
    }

    /// The same acts in another position, such as this one under other rules.
    pub fn replayed(&self, position: Position, code: Code) -> Self {
        let mut other = Self::new(position, code);
        _ = self.acts.iter().try_for_each(|act| other.act(*act));
        other
    }

    /// The moves that may still be made.
    pub fn allowed(&self) -> &[Move] {
        if self.played.is_some() { &[] } else { &self.duty.allowed }
    }

    /// The man that must move next, or be captured.
    pub fn bound(&self) -> Option<Square> {
        match self.down {
            Some(down) => self.allowed().iter().find_map(|mv| Some(mv.special()?.step_after(down)?.from)),
            None => self.duty.bound.filter(|_| self.played.is_none()),
        }
    }

    /// A legal mate or stalemate ends the game at once, however many hands made it (5.1.1, 5.2.1).
    pub fn ending(&self) -> Option<Ending> {
        let ending = self.position.after(&self.played.filter(|_| !self.left_pawn)?).ending();
        ending.filter(|ending| *ending != Ending::NothingToMove)
    }

    pub fn is_punished(&self) -> bool {
        let breaks_fide = self.two_hands && self.ending().is_none() || self.left_pawn || self.has_not_moved();
        self.clock_pressed && (self.has_erred || breaks_fide && self.code == Code::Fide)
    }

    /// No man is down, though there is a move to make.
    pub fn has_not_moved(&self) -> bool {
        self.down.is_none() && !self.allowed().is_empty()
    }

    /// The move that this step completes.
    pub fn finished_by(&self, step: Step) -> Option<Special> {
        let down = self.down?;
        self.allowed().iter().filter_map(Move::special).find(|it| it.step_after(down) == Some(step)).copied()
    }

    /// In Chess960 the rook may go first once the king has been touched, or where the king stays.
    pub fn castle_led_by_rook(&self, step: Step) -> Option<Special> {
        let may_lead = |special: &&Special| special.is_rook_alone() || self.duty.bound == Some(special.king.from);
        let mut castles = self.allowed().iter().filter_map(Move::special).filter(may_lead);
        let is_open = self.position.rules.shuffled && self.down.is_none() && step.from != step.to;
        castles.find(|special| is_open && special.rook() == Some(step)).copied()
    }

    /// Until the clock is pressed, two hands can still be laid to a castle that is made, or was tried too late.
    pub fn may_add_two_hands(&self) -> bool {
        let was_castle = self.played.is_some_and(|mv| mv.special().is_some()) || self.effect == Effect::KingCameLate;
        self.played.is_some() && !self.clock_pressed && (was_castle || self.two_hands)
    }

    /// Whether the move made looks like the first half of a castle begun with the rook.
    pub fn king_may_come_late(&self) -> bool {
        self.position.plans(self.position.turn).iter().any(|plan| self.has_played_rook_of(&plan.special))
    }

    fn has_played_rook_of(&self, special: &Special) -> bool {
        special.rook().is_some() && special.rook() == self.played.and_then(|mv| mv.step())
    }

    /// The castles that the king may still complete after its rook. Only the US variation has any.
    pub fn late_castles(&self) -> impl Iterator<Item = &Special> {
        let is_open = self.code == Code::UscfVariation && !self.clock_pressed;
        self.duty
            .allowed
            .iter()
            .filter_map(Move::special)
            .filter(move |special| is_open && self.has_played_rook_of(special))
    }

    /// A bad act changes nothing.
    pub fn act(&mut self, act: Act) -> Result<(), BadAct> {
        self.check(act)?;
        let was_rolled_back = self.clock_pressed && self.played.is_none();
        if was_rolled_back {
            // That offence has been dealt with, and the player starts the move afresh.
            (self.clock_pressed, self.has_erred, self.two_hands) = (false, false, false);
        }
        let half_tried = self.half_tried.take();
        self.effect = match act {
            Act::Clock => self.press_clock(),
            Act::TwoHands => {
                self.two_hands = true;
                Effect::TwoHands
            }
            _ if self.restates_rook(act) => self.effect,
            _ if self.played.is_some() => self.follow_rook(act),
            Act::Touch(_) | Act::TouchBoth(..) if self.down.is_some() => Effect::Begun,
            Act::Touch(square) => self.touch(square),
            Act::TouchBoth(one, other) => {
                self.duty.touch_both(&self.position, self.code, [one, other]);
                Effect::Touched
            }
            Act::Place(step) => match half_tried.filter(|special| special.partner_step() == Some(step)) {
                // The rook only finished what the king began, so both go back and the rook is not bound.
                Some(special) => Effect::IllegalCastle(special),
                None => self.place(step),
            },
            Act::Begin(mv) => self.begin(mv),
            Act::Adjust(_) => Effect::Adjusted,
        };
        if self.half_tried.is_none() {
            let leads_to_rook =
                |special: &Special| act == Act::TwoHands || Some(act) == special.partner_from.map(Act::Touch);
            self.half_tried = half_tried.filter(leads_to_rook);
        }
        self.acts.push(act);
        Ok(())
    }

    fn check(&self, act: Act) -> Result<(), BadAct> {
        let Position { board, turn, .. } = &self.position;
        let (men, target) = match act {
            Act::Clock => return Ok(()),
            Act::Touch(square) | Act::Adjust(square) => (vec![square], None),
            Act::TouchBoth(one, other) => (vec![one, other], None),
            Act::Place(Step { from, to }) => (vec![from], Some(to)),
            Act::Begin(mv) => (mv.step().iter().map(|step| step.from).collect::<Vec<_>>(), None),
            Act::TwoHands => (Vec::new(), None),
        };
        if let Some(square) = men.iter().chain(&target).find(|square| !board.size.holds(**square)) {
            return Err(BadAct::NoSuchSquare(*square));
        }
        if let Some(mv) = &self.played {
            let is_king = men.first().copied() == board.king(*turn) && !matches!(act, Act::Adjust(_));
            let belongs = is_king && self.king_may_come_late() || act == Act::TwoHands && self.may_add_two_hands();
            return if belongs || self.restates_rook(act) { Ok(()) } else { Err(BadAct::AlreadyMade(*mv)) };
        }
        let is_occupied =
            |square: &Square| !board.is_empty(*square) || self.down.is_some_and(|step| step.to == *square);
        match men.iter().find(|square| !is_occupied(square)) {
            Some(square) => Err(BadAct::EmptySquare(*square)),
            None => Ok(()),
        }
    }

    /// A rook that stays need not be placed, but may be.
    fn restates_rook(&self, act: Act) -> bool {
        let rook = self.played.and_then(|mv| mv.special()?.rook());
        rook.is_some_and(|step| step.from == step.to && [Act::Place(step), Act::Touch(step.from)].contains(&act))
    }

    fn touch(&mut self, square: Square) -> Effect {
        self.duty.touch(&self.position, self.code, square, false);
        Effect::Touched
    }

    fn place(&mut self, step: Step) -> Effect {
        if self.down.is_some() {
            return self.finished_by(step).map_or(Effect::Forbidden, |special| self.make(Move::Special(special)));
        }
        self.touch(step.from);
        if let Some(special) = self.castle_led_by_rook(step) {
            return self.put_down(vec![Move::Special(special)], Some(step));
        }
        if step.from == step.to {
            return Effect::Touched;
        }
        if self.position.board.color_at(step.to) == Some(!self.position.turn) && self.position.can_reach(step) {
            self.touch(step.to);
        }
        let meant = meanings(&self.position, step);
        let of_kind =
            |is_special| meant.iter().copied().filter(|mv| mv.special().is_some() == is_special).collect::<Vec<_>>();
        let (mut specials, mut ordinary) = (of_kind(true), of_kind(false));
        let first_special = specials.first().and_then(Move::special).copied();
        let is_legal = !ordinary.is_empty() || self.position.legal_moves().iter().any(|mv| specials.contains(mv));
        specials.retain(|mv| self.duty.allowed.contains(mv));
        ordinary.retain(|mv| self.duty.allowed.contains(mv));
        // A king let go one step away has made that step, unless its rook is already in hand.
        let is_declared =
            |mv: &Move| mv.special().and_then(|s| s.partner_from).is_some_and(|rook| self.duty.has_touched(rook));
        let castles = ordinary.is_empty() || !self.position.rules.shuffled && specials.iter().any(is_declared);
        match if castles { specials } else { ordinary } {
            moves if !moves.is_empty() => self.put_down(moves, None),
            _ if is_legal => Effect::Forbidden,
            _ => {
                (self.has_erred, self.half_tried) = (true, first_special);
                first_special.map_or(Effect::PutBack(step.from), Effect::IllegalCastle)
            }
        }
    }

    fn begin(&mut self, mv: Move) -> Effect {
        if let (None, Some(step)) = (self.down, mv.step()) {
            self.touch(step.from);
        }
        match mv {
            _ if self.duty.allowed.contains(&mv) => self.put_down(vec![mv], None),
            Move::Special(special) if self.down.is_none() && !self.position.legal_moves().contains(&mv) => {
                (self.has_erred, self.half_tried) = (true, Some(special));
                Effect::IllegalCastle(special)
            }
            _ => Effect::Forbidden,
        }
    }

    /// Lets go of the leading man of `moves`, which are all allowed, or else of the rook.
    fn put_down(&mut self, moves: Vec<Move>, rook: Option<Step>) -> Effect {
        let down = rook.or(moves.first().and_then(Move::step));
        match moves.as_slice() {
            [only] if only.special().zip(down).is_none_or(|(special, down)| special.is_made_by(down)) => {
                self.make(*only)
            }
            _ => {
                self.down = down;
                self.duty.allowed = moves;
                self.has_erred = false;
                Effect::Begun
            }
        }
    }

    fn make(&mut self, mv: Move) -> Effect {
        (self.played, self.down, self.has_erred) = (Some(mv), None, false);
        Effect::Made
    }

    fn press_clock(&mut self) -> Effect {
        // A leap that no pawn has joined by now was a leap alone.
        let alone = |mv: &&Move| mv.special().is_some_and(|special| special.partner.is_none());
        if let Some(mv) = self.duty.allowed.iter().find(alone).copied().filter(|_| self.down.is_some()) {
            self.make(mv);
        }
        let queens = |mv: &&Move| matches!(mv, Move::Ordinary { promotion: Some(Role::Queen), .. });
        let is_left = self.code == Code::Fide && self.down.is_some();
        if let Some(mv) = self.duty.allowed.iter().find(queens).copied().filter(|_| is_left) {
            self.left_pawn = true;
            self.make(mv);
        }
        self.clock_pressed = true;
        Effect::Clock
    }

    /// The king is touched or moved after its rook was let go.
    fn follow_rook(&mut self, act: Act) -> Effect {
        let Some(&castle) = self.late_castles().find(|special| act == Act::Place(special.king)) else {
            return Effect::KingCameLate;
        };
        self.castled_late = true;
        self.make(Move::Special(castle))
    }
}
