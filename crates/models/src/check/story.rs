//! One player's castling through a whole game, and the moment that they most likely ask about.

use castling_rules::chess::{Color, Game, LossCause, Obstacle, Role, Special, Spelling, Verdict, Wing};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Explanation, Message, Outlook, Passage, Voice, message};
use std::cmp::Reverse;

pub struct Story {
    pub side: Color,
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
    wing: Wing,
    verdict: Verdict,
    /// King and rook are at home with nothing between them, so a player would try.
    looks_open: bool,
}

impl Story {
    /// `tried` is the illegal castle at which the game stops, and `about` the half-move that its link pointed to.
    /// `None` under rules that have no two castles to follow.
    pub fn of(game: &Game, side: Color, tried: Option<&Verdict>, about: Option<usize>) -> Option<Self> {
        (game.plies() > 0 && game.end().rules.spelling == Spelling::Wings).then_some(())?;
        let (wings, castle) = (Wing::BOTH.map(|wing| turns(game, side, wing)), castle(game, side));
        let kind = |it: &Turn| (it.looks_open, it.verdict.is_legal(), it.verdict.loss().is_some(), blockers(it));
        let episodes = wings.iter().rev().flat_map(|turns| turns.chunk_by(move |one, next| kind(one) == kind(next)));
        let likeliest =
            || episodes.max_by_key(|it| Likelihood::of(it, game, about, castle.map(|(_, wing)| wing)))?.first();
        let is_tried = |turn: &&Turn| tried.is_some_and(|tried| tried.plan == turn.verdict.plan);
        let first = wings.iter().filter_map(|turns| turns.last()).find(is_tried).or_else(likeliest)?;
        let onward = |from: &Turn| {
            let own = wings.iter().flatten().filter(|turn| turn.wing == from.wing && turn.ply >= from.ply);
            own.collect::<Vec<_>>()
        };
        let freed = onward(first).into_iter().find(|turn| turn.verdict.is_legal() && !first.verdict.is_legal());
        let castled = castle.map(|(number, wing)| message!("story-castled", number, wing));
        Some(Self {
            side,
            ply: first.ply,
            special: first.verdict.plan.special,
            told: state(game, &onward(first))?
                .then(freed.and_then(|turn| state(game, &onward(turn))))
                .then(ending(game, first))
                .then(castled),
            was_open: first.verdict.is_legal() && castle.is_none(),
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
        Some(Turn { ply, number: position.fullmoves, wing, verdict, looks_open })
    };
    let is_own_turn =
        |ply: &usize| game.at(*ply).turn == side && (*ply < game.plies() || game.end().ending().is_none());
    (0..=game.plies()).filter(is_own_turn).filter_map(turn).collect()
}

/// Of turns in a row that are alike, that they made the player ask. An earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    looks_open: bool,
    is_linked: bool,
    ends_the_game: bool,
    is_refused: bool,
    is_wing_played: bool,
    is_alive: bool,
    fewest_blockers: Reverse<usize>,
    length: usize,
}

impl Likelihood {
    fn of(episode: &[Turn], game: &Game, about: Option<usize>, played: Option<Wing>) -> Option<Self> {
        let last = episode.last()?;
        let (looks_open, is_linked) =
            (last.looks_open, |turn: &Turn| about.is_some_and(|ply| turn.ply.abs_diff(ply) <= 1));
        Some(Self {
            looks_open,
            is_linked: looks_open && episode.iter().any(is_linked),
            ends_the_game: looks_open && last.ply == game.plies(),
            is_refused: looks_open && !last.verdict.is_legal(),
            is_wing_played: played == Some(last.wing),
            is_alive: looks_open || last.verdict.loss().is_none(),
            fewest_blockers: Reverse(blockers(last)),
            length: if looks_open { episode.len() } else { 0 },
        })
    }
}

fn blockers(turn: &Turn) -> usize {
    turn.verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_))).count()
}

/// The number and the wing of the castle that they made.
fn castle(game: &Game, side: Color) -> Option<(u32, Wing)> {
    let made = |ply: usize| Some((game.at(ply).fullmoves, game.move_to(ply + 1)?.special()?.wing?));
    (0..game.plies()).filter(|ply| game.at(*ply).turn == side).find_map(made)
}

/// "At move 5", "from move 5 to 7", or "from move 5" if it stayed so for as long as the right did.
fn when(turns: &[&Turn]) -> Option<Message> {
    let (first, obstacle) = turns.first().map(|turn| (turn.number, turn.verdict.obstacles.first()))?;
    let holds = |turn: &&&Turn| obstacle.map_or(turn.verdict.is_legal(), |it| turn.verdict.obstacles.contains(it));
    let (lasting, after) = turns.split_at_checked(turns.iter().take_while(holds).count())?;
    let (last, has_ended) = (lasting.last()?.number, after.first().is_some_and(|turn| turn.verdict.loss().is_none()));
    Some(match has_ended {
        _ if first == last => message!("when-at", number = first),
        true => message!("when-between", first, last),
        false => message!("when-from", number = first),
    })
}

/// How the castle stood at the first of these turns.
fn state(game: &Game, turns: &[&Turn]) -> Option<Passage> {
    let (&&Turn { ply, number, wing, ref verdict, .. }, when) = (turns.first()?, when(turns)?);
    let board = &game.at(ply).board;
    let blocked = verdict.obstacles.iter().filter(|it| matches!(it, Obstacle::Blocked(_))).filter_map(Obstacle::square);
    Some(match verdict.obstacles.first() {
        None => message!("story-open", when, wing).into(),
        Some(Obstacle::Blocked(_)) => {
            message!("story-blocked", when, wing, men = men(board, &blocked.collect::<Vec<_>>())).into()
        }
        Some(Obstacle::InCheck(attack)) => message!("story-in-check", when, attackers = men(board, &attack.by)).into(),
        Some(Obstacle::ThroughCheck(attack)) => {
            message!("story-crossing", when, attackers = men(board, &attack.by), square = attack.square).into()
        }
        Some(Obstacle::IntoCheck(attack)) => {
            message!("story-landing", when, attackers = men(board, &attack.by), square = attack.square).into()
        }
        Some(Obstacle::NoRight(loss)) if loss.ply.is_some() => message!("story-too-late", number, wing).into(),
        Some(_) => Explanation::new(game, ply, verdict, Voice::You).headline(),
    })
}

fn ending(game: &Game, turn: &Turn) -> Option<Message> {
    let loss = game.loss(game.plies(), turn.verdict.plan.color, turn.verdict.plan.right)?;
    let number = game.at(loss.ply? - 1).fullmoves;
    match loss.cause {
        LossCause::KingMoved => Some(message!("story-king-moved", number)),
        LossCause::RookMoved => Some(message!("story-rook-moved", number)),
        LossCause::RookCaptured => Some(message!("story-rook-captured", number)),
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
