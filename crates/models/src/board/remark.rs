//! What a board says to an act, and how its pieces move as it does.

use super::Hints;
use castling_rules::chess::{Game, Obstacle, Position, Special, Square};
use castling_rules::explain::{Explanation, Passage, Route, Voice, facts, message};
use castling_rules::notation::san;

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

    /// A piece that today's players will not know explains itself.
    pub fn on_touching(position: &Position, square: Square) -> Self {
        let Some(man) = position.board.get(square) else { return Self::default() };
        let gait = Passage::from(facts::gait(man.role));
        if man.color == position.turn {
            return Self { spoken: message!("picked-up", role = man.role, square).into(), ..Self::plain(gait) };
        }
        Self::plain(gait.then(message!("not-your-man", side = man.color)))
    }

    /// On the move that led to `ply`. `in_hand` is where a dragged piece was put down.
    pub fn on_move(game: &Game, ply: usize, hints: Hints, in_hand: Option<Square>) -> Self {
        let Some((mv, before)) = game.move_to(ply).zip(ply.checked_sub(1)) else { return Self::default() };
        let (side, san) = (game.at(before).turn, san::write(game.at(before), mv));
        let mut remark = Self::plain(match mv.special().and_then(|special| special.rook().and(special.wing)) {
            Some(wing) => message!("castled", side, wing, san),
            None => message!("played", side, san),
        });
        let step = mv.step().filter(|step| Some(step.to) != in_hand);
        remark.motions.extend(step.map(|step| (step.to, Motion::Slide(step.from))));
        if let Some(verdict) = game.verdict_on(before, mv) {
            remark.motions.extend(verdict.plan.special.partner_step().map(|step| (step.to, Motion::Follow(step.from))));
            remark.mood = Mood::Good;
            if hints != Hints::Off {
                remark.text.append(Explanation::new(game, before, &verdict, Voice::About).afterword());
            }
        }
        remark
    }

    pub fn on_refusal(route: &Route, king: Square, text: Passage) -> Self {
        Self { spoken: route.spoken().into(), motions: Motion::of_refusal(route, king), ..Self::bad(text) }
    }

    /// Says only what anyone at the board would see.
    pub fn on_going_back(position: &Position, square: Square) -> Self {
        Self::plain(position.board.role_at(square).map(|role| message!("goes-back", role, square)))
    }
}
