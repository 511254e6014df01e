//! A position without its past: from a picture, or a list of pieces. Whether king and rook have moved must be asked.

use crate::board::{Action, Hand, Hints, Scene, Subject, Title, Viewpoint, dullness};
use castling_picture::Sighting;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Board, Color, Game, Misfit, Position, Rules, Setup, Square, Verdict, Wing};
use castling_rules::explain::{Error, Explanation, Mark, Message, Outlook, Passage, Tone, Voice, message};
use castling_rules::notation::fen;

#[derive(Clone, PartialEq, Debug)]
pub enum LoneAction {
    /// `None` goes back to the picture.
    Side(Option<Color>),
    Reply(Mover, bool),
    /// A tap picks a square to mend.
    Board(Action),
    /// By a FEN's letter.
    Put(Square, Option<char>),
    /// The picture was the other way up.
    TurnRound,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Mover {
    King,
    Rook(Wing),
}

impl Mover {
    pub const ALL: [Self; 3] = [Self::King, Self::Rook(Wing::Kingside), Self::Rook(Wing::Queenside)];
}

/// The board in the visitor's picture, which never leaves the page.
#[derive(Clone, PartialEq, Debug)]
pub struct Screenshot {
    pub address: String,
    pub is_flipped: bool,
}

#[derive(Clone)]
pub struct Lone {
    pub rules: Rules,
    pub board: Board,
    pub side: Option<Color>,
    /// Whether each has moved, as far as the visitor has said.
    pub replies: Vec<(Mover, bool)>,
    pub screenshot: Option<Screenshot>,
    /// Each with the likeliest of what else may stand there.
    pub doubts: Vec<(Square, Vec<Option<char>>)>,
    pub hand: Hand,
}

pub struct WingAnswer {
    pub title: Title,
    /// `None` while it hangs on the past.
    pub outlook: Option<Outlook>,
    pub told: Passage,
}

impl Lone {
    pub fn of(setup: &Setup, rules: Rules) -> Self {
        let mut board = Position::empty(rules).board;
        setup.letters.iter().for_each(|(square, letter)| _ = board.set(*square, rules.piece(*letter)));
        Self {
            rules,
            board,
            side: None,
            replies: Vec::new(),
            screenshot: None,
            doubts: Vec::new(),
            hand: Hand::default(),
        }
    }

    pub fn seen(Sighting { squares, is_flipped, .. }: Sighting, address: String) -> Self {
        let (mut lone, viewpoint) =
            (Self::of(&Setup::empty(STANDARD.size), &STANDARD), Viewpoint::new(STANDARD.size, is_flipped));
        for (index, guess) in (0..64).zip(squares) {
            let square = viewpoint.square(index % 8, index / 8);
            lone.board.set(square, guess.best.and_then(|letter| STANDARD.piece(letter)));
            lone.doubts.extend((!guess.others.is_empty()).then_some((square, guess.others)));
        }
        Self { screenshot: Some(Screenshot { address, is_flipped }), ..lone }
    }

    pub fn update(&mut self, action: LoneAction) {
        let picked = self.hand.picked.take();
        match action {
            LoneAction::Side(side) => (self.side, self.replies) = (side, Vec::new()),
            LoneAction::Reply(mover, has_moved) => {
                self.replies.retain(|(own, _)| *own != mover);
                self.replies.push((mover, has_moved));
            }
            LoneAction::Board(action) => match self.hand.locate(&self.unchecked(), action) {
                Action::Tap(square) => self.hand.picked = Some(square).filter(|square| picked != Some(*square)),
                Action::Cursor(square) => {
                    self.hand.move_cursor(square);
                    self.hand.picked = picked;
                }
                _ => {}
            },
            LoneAction::Put(square, letter) => {
                self.board.set(square, letter.and_then(|letter| self.rules.piece(letter)));
                self.doubts.retain(|(own, _)| *own != square);
            }
            LoneAction::TurnRound => self.turn_round(),
        }
    }

    fn turn_round(&mut self) {
        let (size, old) = (self.board.size, std::mem::replace(&mut self.board, Position::empty(self.rules).board));
        let opposite = |square: Square| Square::new(size.files - 1 - square.file, size.ranks - 1 - square.rank);
        old.men().for_each(|(square, piece)| _ = self.board.set(opposite(square), Some(piece)));
        self.doubts.iter_mut().for_each(|(square, _)| *square = opposite(*square));
        self.screenshot.iter_mut().for_each(|screenshot| screenshot.is_flipped ^= true);
    }

    pub fn reply(&self, mover: Mover) -> Option<bool> {
        self.replies.iter().find(|(own, _)| *own == mover).map(|(_, has_moved)| *has_moved)
    }

    /// A FEN's first field.
    pub fn placement(&self) -> String {
        fen::write(&self.unchecked()).split(' ').take(1).collect()
    }

    fn unchecked(&self) -> Position {
        Position { board: self.board.clone(), ..Position::empty(self.rules) }
    }

    /// With the visitor to move, unless the other king is in check.
    fn position(&self, rights: Option<String>) -> Result<Position, Error> {
        let setup = Setup { rights, turn: self.side.unwrap_or(Color::White), ..fen::setup(&self.unchecked()) };
        let checked = match setup.check(self.rules) {
            Err(Misfit::OppositeCheck(..)) => Setup { turn: !setup.turn, ..setup.clone() }.check(self.rules),
            checked => checked,
        };
        checked.map(|(position, _)| position).map_err(|why| Error::misfit(&why, self.rules, &setup))
    }

    pub fn fault(&self) -> Option<Error> {
        self.position(None).err()
    }

    /// With just the rights that the visitor has vouched for.
    pub fn vouched_fen(&self) -> Option<String> {
        let is_unmoved = |wing: &Wing| [Mover::King, Mover::Rook(*wing)].map(|it| self.reply(it)) == [Some(false); 2];
        let letters: String = Wing::BOTH.into_iter().filter(is_unmoved).map(|wing| wing.fold('k', 'q')).collect();
        Some(fen::write(&self.position(Some(self.side?.fold_wb(letters.to_uppercase(), letters))).ok()?))
    }

    /// As if nothing had moved, with the likelier wing first.
    fn verdicts(&self) -> Option<(Game, Vec<Verdict>)> {
        let (game, side) = (Game::new(self.position(None).ok()?), self.side);
        let of_wing = |wing| Subject { side, wing: Some(wing), ..Subject::default() }.verdict(&game, 0);
        let mut verdicts: Vec<_> = Wing::BOTH.into_iter().filter_map(of_wing).filter(|_| side.is_some()).collect();
        verdicts.sort_by_key(|verdict| dullness(verdict, false).min(if verdict.is_legal() { 2 } else { u8::MAX }));
        Some((game, verdicts))
    }

    pub fn answers(&self) -> Vec<WingAnswer> {
        let Some((game, verdicts)) = self.verdicts() else { return Vec::new() };
        let answer = |verdict: &Verdict| {
            let special = verdict.plan.special;
            let own: Vec<_> = [special.king.from].into_iter().chain(special.partner_from).collect();
            let judged = (Some(Outlook::of(verdict)), Explanation::new(&game, 0, verdict, Voice::You).headline());
            let ended = |told: Message| (Some(Outlook::Never), told.pointing_at(Mark::squares(&own, Tone::Closed)));
            let (outlook, told) = match [Mover::King, Mover::Rook(special.wing?)].map(|it| self.reply(it)) {
                _ if verdict.loss().is_some() => judged,
                [Some(true), _] => ended(message!("lone-king-moved")),
                [_, Some(true)] => ended(message!("lone-rook-moved")),
                [None, _] | [_, None] if verdict.is_legal() => {
                    (None, message!("lone-must-have-moved").pointing_at(Mark::squares(&own, Tone::Noted)))
                }
                _ if verdict.is_legal() && game.end().turn != verdict.plan.color => {
                    (Some(Outlook::NotNow), message!("lone-not-your-turn").into())
                }
                _ => judged,
            };
            Some(WingAnswer { title: Title::Wing(special.wing?), outlook, told })
        };
        let mut answers: Vec<_> = verdicts.iter().filter_map(answer).collect();
        if let [one, other] = &mut answers[..]
            && one.told.lines() == other.told.lines()
        {
            one.title = Title::BothWings;
            answers.pop();
        }
        answers
    }

    /// Those whose past decides a castle that nothing on the board stops.
    pub fn questions(&self) -> Vec<Mover> {
        let open = self.verdicts().into_iter().flat_map(|(_, verdicts)| verdicts).filter(Verdict::is_legal);
        let mut asked: Vec<_> = open.filter_map(|verdict| verdict.plan.special.wing.map(Mover::Rook)).collect();
        asked.splice(..0, (!asked.is_empty()).then_some(Mover::King));
        asked.truncate(if self.reply(Mover::King) == Some(true) { 1 } else { asked.len() });
        asked
    }

    pub fn scene(&self) -> Scene {
        let as_pictured = self.screenshot.as_ref().filter(|_| self.side.is_none()).map(|it| it.is_flipped);
        let doubts: Vec<_> = self.doubts.iter().map(|(square, _)| *square).collect();
        let marks = self.answers().into_iter().next().map(|answer| answer.told.marks).unwrap_or_default();
        Scene {
            marks: [marks, Mark::squares(&doubts, Tone::Drawn)].concat(),
            held: self.hand.picked,
            cursor: self.hand.cursor(&self.unchecked()),
            narrated: Some((self.unchecked(), Hints::Off)),
            ..Scene::still(&self.board, as_pictured.unwrap_or(self.side == Some(Color::Black)))
        }
    }
}
