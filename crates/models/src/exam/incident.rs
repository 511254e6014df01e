//! What happens at the board, for each row of the decision table in docs/touch-move.md. The arbiter gives the answers.

use crate::course::step_task;
use TimeControl::{Blitz, Rapid, Standard};
use castling_rules::chess::arbiter::{Act, Arbiter, Code, TimeControl};
use castling_rules::chess::{Game, Move, Position, Role, Square, Step, Wing};
use castling_rules::explain::{Message, Passage, Ruling, later, message};
use castling_rules::notation::read_position;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Asks {
    Duty,
    Penalty,
    /// The player has been penalised once in this game.
    SecondPenalty,
    /// After so many half-moves more.
    Stands(usize),
}

const OPEN: &str = "r3k2r/pppq1ppp/2np1n2/2b1p3/4P3/2NPBN2/PPPQ1PPP/R3K2R";
/// A bishop attacks f1.
const CROSSED: &str = "r3k2r/pppq1ppp/2np1n2/4p3/2b1P3/2N1BN2/PPPQ1PPP/R3K2R";
const KING_STUCK: &str = "rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R";
const ROOK_STUCK: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";
const MATE: &str = "4rkr1/pp2p1pp/8/8/8/8/PP2P1PP/4K2R";
const PAWN: &str = "8/1P4kp/6p1/3n4/8/8/5PPP/4K2R";
const CASTLE: &str = "place e1 g1, place h1 f1, clock true";
const TWO_HANDED: &str = "hands 2, place e1 g1, place h1 f1, clock true";
/// The opponent's answer, where the game goes on.
const REPLY: Step = Step { from: Square { file: 7, rank: 6 }, to: Square { file: 7, rank: 5 } };

/// For White. The number is the table's row.
const SCRIPTS: [(u8, &str, &str, TimeControl, Asks); 32] = [
    (1, OPEN, "adjust h1", Standard, Asks::Duty),
    (2, OPEN, "touch e1", Standard, Asks::Duty),
    (3, OPEN, "touch e1, touch h1", Standard, Asks::Duty),
    (4, CROSSED, "touch e1, touch h1", Standard, Asks::Duty),
    (5, KING_STUCK, "touch e1, touch h1", Standard, Asks::Duty),
    (6, OPEN, "place e1 c1", Standard, Asks::Duty),
    (7, CROSSED, "place e1 g1", Standard, Asks::Duty),
    (8, OPEN, "place e1 f1", Standard, Asks::Duty),
    (9, CROSSED, "place e1 f1", Standard, Asks::Duty),
    (10, OPEN, "touch a1", Standard, Asks::Duty),
    (11, OPEN, "touch h1, touch e1", Standard, Asks::Duty),
    (12, CROSSED, "touch h1, touch e1", Standard, Asks::Duty),
    (13, ROOK_STUCK, "touch h1, touch e1", Standard, Asks::Duty),
    (14, OPEN, "place h1 f1, touch e1", Standard, Asks::Duty),
    (15, OPEN, "touch e1 a1", Standard, Asks::Duty),
    (16, CROSSED, "touch e1 h1", Standard, Asks::Duty),
    (17, OPEN, TWO_HANDED, Standard, Asks::Penalty),
    (17, MATE, TWO_HANDED, Standard, Asks::Penalty),
    (18, OPEN, "hands 2, place e1 g1, place h1 f1", Standard, Asks::Penalty),
    (7, CROSSED, "place e1 g1, place h1 f1", Standard, Asks::Penalty),
    (19, CROSSED, CASTLE, Standard, Asks::Penalty),
    (19, CROSSED, CASTLE, Blitz, Asks::Penalty),
    (19, CROSSED, CASTLE, Standard, Asks::SecondPenalty),
    (20, OPEN, "clock true", Rapid, Asks::Penalty),
    (21, PAWN, "place b7 b8, clock true", Standard, Asks::Penalty),
    (22, CROSSED, CASTLE, Standard, Asks::Stands(1)),
    (22, CROSSED, CASTLE, Standard, Asks::Stands(25)),
    (22, CROSSED, CASTLE, Blitz, Asks::Stands(0)),
    (23, CROSSED, CASTLE, Blitz, Asks::Stands(1)),
    (23, CROSSED, CASTLE, Rapid, Asks::Stands(5)),
    (24, OPEN, "touch h1, place e1 g1, place h1 f1, clock true", Standard, Asks::Stands(1)),
    (11, OPEN, "touch a1, place e1 c1", Standard, Asks::Duty),
];

#[derive(Clone, PartialEq, Debug)]
pub struct Incident {
    pub row: u8,
    pub arbiter: Arbiter,
    pub time: TimeControl,
    pub asks: Asks,
    pub reply: Option<Step>,
    pub ruling: Ruling,
    article: &'static str,
}

impl Incident {
    /// Those that this code settles. `is_black` says for each whether Black is the player.
    pub fn settled(code: Code, is_black: &mut dyn FnMut() -> bool) -> Vec<Self> {
        let all = SCRIPTS.into_iter().filter_map(|script| Self::of(script, code, is_black()));
        all.filter(|incident| !incident.ruling.director_decides && !incident.article.is_empty()).collect()
    }

    fn of(script: (u8, &str, &str, TimeControl, Asks), code: Code, is_black: bool) -> Option<Self> {
        let (row, pieces, acts, time, asks) = script;
        let mut arbiter = Arbiter::new(position(pieces, is_black)?, code);
        let seen = |square: Square| if is_black { Square::new(square.file, 7 - square.rank) } else { square };
        let step = |Step { from, to }| Step { from: seen(from), to: seen(to) };
        for act in step_task::acts(acts)? {
            let act = match act {
                Act::Touch(square) => Act::Touch(seen(square)),
                Act::TouchBoth(one, other) => Act::TouchBoth(seen(one), seen(other)),
                Act::Adjust(square) => Act::Adjust(seen(square)),
                Act::Place(placed) => Act::Place(step(placed)),
                other => other,
            };
            arbiter.act(act).ok()?;
        }
        let later_plies = if let Asks::Stands(plies) = asks { plies } else { 0 };
        let (mut ruling, article) = later::rule(&arbiter, time, later_plies, false);
        // The US penalty is unconfirmed.
        ruling.penalty = ruling.penalty.filter(|_| code == Code::Fide);
        if asks == Asks::SecondPenalty && ruling.penalty.is_some() {
            (ruling.text, ruling.penalty) = (Passage::default(), Some(message!("exam-second-offence").into()));
        }
        Some(Self { row, arbiter, time, asks, reply: (later_plies > 0).then(|| step(REPLY)), ruling, article })
    }

    pub fn setting(&self) -> Message {
        Message::new(format!("time-{}", self.time.id()))
    }

    pub fn question(&self) -> Message {
        let side = self.arbiter.position.turn;
        match self.asks {
            Asks::Duty => message!("exam-ask-duty", side),
            Asks::Penalty => message!("exam-ask-penalty"),
            Asks::SecondPenalty => message!("exam-ask-second-penalty", side),
            Asks::Stands(_) => message!("exam-ask-stands"),
        }
    }

    /// Each with whether it is right.
    pub fn options(&self) -> Vec<(Message, bool)> {
        let (arbiter, ruling) = (&self.arbiter, &self.ruling);
        match self.asks {
            Asks::Duty => {
                let is_open = arbiter.played.is_none();
                let must_castle = is_open && arbiter.allowed().iter().all(|mv: &Move| mv.special().is_some());
                let bound = arbiter.bound().and_then(|square| arbiter.position.board.role_at(square));
                vec![
                    (message!("exam-must-castle"), must_castle),
                    (message!("exam-must-move-king"), !must_castle && bound == Some(Role::King)),
                    (message!("exam-must-move-rook"), !must_castle && bound == Some(Role::Rook)),
                    (message!("exam-any-move"), is_open && bound.is_none()),
                    (message!("exam-move-is-made"), !is_open),
                ]
            }
            Asks::Penalty | Asks::SecondPenalty => vec![
                (message!("exam-no-penalty"), ruling.penalty.is_none()),
                (message!("exam-one-minute"), self.minutes_given() == 1),
                (message!("exam-two-minutes"), self.minutes_given() == 2),
                (message!("exam-game-lost"), ruling.penalty.is_some() && self.asks == Asks::SecondPenalty),
            ],
            Asks::Stands(_) => vec![
                (message!("option-goes-back"), ruling.stands == Some(false)),
                (message!("option-stands"), ruling.stands == Some(true)),
            ],
        }
    }

    /// What the ruling takes for granted: why the castle is illegal, or that the move is not completed.
    pub fn grounds(&self) -> Passage {
        let game = Game::new(self.arbiter.position.clone());
        let verdicts = game.verdicts(0, game.end().turn);
        let refused = verdicts.iter().find(|it| it.plan.special.wing == Some(Wing::Kingside) && !it.is_legal());
        let is_early = self.asks == Asks::Penalty && !self.arbiter.clock_pressed;
        Passage::from(refused.map(|verdict| crate::course::account(&game, 0, verdict)))
            .then(is_early.then(|| message!("exam-no-clock-yet")))
    }

    /// To the opponent.
    pub fn minutes_given(&self) -> usize {
        let is_given =
            self.ruling.penalty.is_some() && self.asks != Asks::SecondPenalty && self.arbiter.code == Code::Fide;
        if is_given { self.time.penalty_minutes() } else { 0 }
    }

    /// What each article behind the ruling says.
    pub fn articles(&self) -> Vec<Message> {
        self.article
            .split(", ")
            .map(|number| Message::new(format!("exam-article-{}", number.replace('.', "-"))))
            .collect()
    }
}

fn position(pieces: &str, is_black: bool) -> Option<Position> {
    let other_colour =
        |sign: char| if sign.is_uppercase() { sign.to_ascii_lowercase() } else { sign.to_ascii_uppercase() };
    let fen = match is_black {
        true => pieces.rsplit('/').collect::<Vec<_>>().join("/").chars().map(other_colour).collect::<String>() + " b",
        false => format!("{pieces} w"),
    };
    read_position(Some(&format!("{fen} KQkq - 0 10")), Some("standard"))
}
