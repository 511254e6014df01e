//! One player's castling through a whole game, and the moment that they most likely ask about.

use castling_rules::chess::{Color, Game, LossCause, Obstacle, Role, Special, Spelling, Verdict, Wing};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Explanation, Message, Outlook, Passage, Voice, message};

pub struct Story {
    /// The moment, and the castle that it is about.
    pub ply: usize,
    pub special: Special,
    pub told: Passage,
    /// They could have castled then, and did not.
    pub was_open: bool,
    pub strip: Vec<(Wing, Vec<Stretch>)>,
}

/// Turns in a row that have one outlook.
#[derive(Clone, PartialEq, Debug)]
pub struct Stretch {
    pub outlook: Outlook,
    /// Of its first turn.
    pub ply: usize,
    pub special: Special,
    /// Move numbers.
    pub first: u32,
    pub last: u32,
}

/// One wing at one of the player's turns.
struct Turn {
    ply: usize,
    number: u32,
    verdict: Verdict,
    /// King and rook are at home with nothing between them, so a player would try.
    looks_open: bool,
}

impl Story {
    /// `tried` is the illegal castle at which the game stops. `None` under rules that have no two castles to follow.
    pub fn of(game: &Game, side: Color, tried: Option<&Verdict>) -> Option<Self> {
        (game.plies() > 0 && game.end().rules.spelling == Spelling::Wings).then_some(())?;
        let wings = Wing::BOTH.map(|wing| turns(game, side, wing));
        let tried = tried.filter(|verdict| verdict.plan.color == side).and_then(|verdict| verdict.plan.special.wing);
        let rank = |turns: &&Vec<Turn>| {
            let is_tried = tried.is_some() && turns.first().is_some_and(|turn| turn.verdict.plan.special.wing == tried);
            (is_tried, episode(game, turns).map(|episode| weight(game, episode)))
        };
        let turns = wings.iter().rev().max_by_key(rank)?;
        let episode = if tried.is_some() { turns.last().map(std::slice::from_ref) } else { episode(game, turns) }?;
        let first = episode.first()?;
        let later = turns.iter().filter(|turn| turn.ply > first.ply);
        let was_open = first.verdict.is_legal() && !has_castled(game, side);
        Some(Self {
            ply: first.ply,
            special: first.verdict.plan.special,
            told: opening(game, episode)?.then(opened(first, later)).then(ending(game, first)),
            was_open,
            strip: Wing::BOTH.into_iter().zip(wings.iter().map(|turns| stretches(turns))).collect(),
        })
    }
}

fn turns(game: &Game, side: Color, wing: Wing) -> Vec<Turn> {
    let turn = |ply: usize| {
        let position = game.at(ply);
        let verdict = game.verdicts(ply, side).into_iter().find(|it| it.plan.special.wing == Some(wing))?;
        let plan = game.at(0).plans(side).into_iter().find(|plan| plan.special.wing == Some(wing))?;
        let has = |square, role: Role| position.board.has(square, role.of(side));
        let looks_open = has(plan.special.king.from, Role::King)
            && plan.special.partner_from.is_some_and(|rook| has(rook, Role::Rook))
            && plan.must_be_empty.iter().all(|square| position.board.is_empty(*square));
        Some(Turn { ply, number: position.fullmoves, verdict, looks_open })
    };
    let is_own_turn =
        |ply: &usize| game.at(*ply).turn == side && (*ply < game.plies() || game.end().ending().is_none());
    (0..=game.plies()).filter(is_own_turn).filter_map(turn).collect()
}

/// The turns in a row that most likely made them ask.
fn episode<'a>(game: &Game, turns: &'a [Turn]) -> Option<&'a [Turn]> {
    let kind = |turn: &Turn| (turn.looks_open, turn.verdict.is_legal(), turn.verdict.loss().is_some(), blockers(turn));
    turns.chunk_by(|one, next| kind(one) == kind(next)).max_by_key(|episode| weight(game, episode))
}

/// A castle that looked open counts most: first where the game stops, then if it was refused, then if that lasted.
fn weight(game: &Game, episode: &[Turn]) -> (bool, bool, bool, bool, isize) {
    let Some(last) = episode.last() else { return Default::default() };
    let (looks_open, has_right) = (last.looks_open, last.verdict.loss().is_none());
    let size = if looks_open { episode.len() as isize } else { -(blockers(last) as isize) };
    (
        looks_open,
        looks_open && last.ply == game.plies(),
        looks_open && !last.verdict.is_legal(),
        looks_open || has_right,
        size,
    )
}

fn blockers(turn: &Turn) -> usize {
    turn.verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_))).count()
}

fn has_castled(game: &Game, side: Color) -> bool {
    (1..=game.plies())
        .any(|ply| game.at(ply).turn != side && game.move_to(ply).is_some_and(|mv| mv.special().is_some()))
}

fn opening(game: &Game, episode: &[Turn]) -> Option<Passage> {
    let Turn { ply, number, verdict, .. } = episode.first()?;
    let (board, number, wing) = (&game.at(*ply).board, *number, verdict.plan.special.wing?);
    let lasted = episode.get(1).is_some_and(|next| next.verdict.obstacles.first() == verdict.obstacles.first());
    let span = if lasted { "from" } else { "at" };
    let blocked = verdict.obstacles.iter().filter(|it| matches!(it, Obstacle::Blocked(_))).filter_map(Obstacle::square);
    Some(match verdict.obstacles.first() {
        None => message!("story-open", span, number, wing).into(),
        Some(Obstacle::Blocked(_)) => {
            message!("story-blocked", span, number, men = men(board, &blocked.collect::<Vec<_>>())).into()
        }
        Some(Obstacle::InCheck(attack)) => {
            message!("story-in-check", span, number, attackers = men(board, &attack.by)).into()
        }
        Some(Obstacle::ThroughCheck(attack)) => {
            message!("story-crossing", span, number, attackers = men(board, &attack.by), square = attack.square).into()
        }
        Some(Obstacle::IntoCheck(attack)) => {
            message!("story-landing", span, number, attackers = men(board, &attack.by), square = attack.square).into()
        }
        Some(Obstacle::NoRight(loss)) if loss.ply.is_some() => message!("story-too-late", number, wing).into(),
        Some(_) => Explanation::new(game, *ply, verdict, Voice::You).headline(),
    })
}

/// Where the way came free after a refusal.
fn opened<'a>(first: &Turn, later: impl Iterator<Item = &'a Turn>) -> Option<Message> {
    let mut open = later.skip_while(|turn| !turn.verdict.is_legal()).take_while(|turn| turn.verdict.is_legal());
    let Turn { number, verdict, .. } = open.next().filter(|_| !first.verdict.is_legal())?;
    let span = if open.next().is_some() { "from" } else { "at" };
    Some(message!("story-open", span, number = *number, wing = verdict.plan.special.wing?))
}

fn ending(game: &Game, turn: &Turn) -> Option<Message> {
    let loss = game.loss(game.plies(), turn.verdict.plan.color, turn.verdict.plan.right)?;
    let number = game.at(loss.ply? - 1).fullmoves;
    match loss.cause {
        LossCause::KingMoved => Some(message!("story-king-moved", number)),
        LossCause::RookMoved => Some(message!("story-rook-moved", number)),
        LossCause::RookCaptured => Some(message!("story-rook-captured", number)),
        LossCause::Castled => Some(message!("story-castled", number)),
        _ => None,
    }
}

fn stretches(turns: &[Turn]) -> Vec<Stretch> {
    let stretch = |turns: &[Turn]| {
        let (Turn { ply, number, verdict, .. }, last) = (turns.first()?, turns.last()?.number);
        Some(Stretch { outlook: Outlook::of(verdict), ply: *ply, special: verdict.plan.special, first: *number, last })
    };
    // Pieces in the way and an attack are both "not now", and yet two chapters.
    let kind = |turn: &Turn| (Outlook::of(&turn.verdict), blockers(turn) > 0);
    turns.chunk_by(|one, next| kind(one) == kind(next)).filter_map(stretch).collect()
}
