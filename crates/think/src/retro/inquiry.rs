//! Reasons from the diagram back to the start, without taking any move back.

use super::Past;
use super::army::{Army, Assignment, starts_of};
use super::ground::Ground;
use super::parity::{self, Parity};
use crate::orthodox;
use crate::pace::pause;
use shakmaty::{Bitboard, Board, ByColor, Color, Rank, Role, Square, attacks};

/// Why no game leads to a diagram, with what was known of it by then.
#[derive(Clone, PartialEq, Debug)]
pub struct Contradiction {
    pub ground: Ground,
    pub flaw: Flaw,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Flaw {
    /// The men cannot each have had a start of their own.
    Starts(Army),
    /// The pawns need more captures than there were men for them to take.
    Captures {
        army: Army,
        needed: Assignment,
        missing: usize,
        /// The starts of missing enemy men that never came to where one of these pawns can have captured.
        aloof: Bitboard,
        /// How many of those men are among the missing, at the least.
        unavailable: usize,
    },
    Parity(Parity),
}

/// With more captures than this to spare, the victims are not worth counting.
const SPARE: usize = 5;

pub async fn contradiction(past: &Past) -> Option<Contradiction> {
    let mut ground = Ground::new(orthodox::board(&past.board), past.unmoved_squares());
    let flaw = flaw(&mut ground).await.or_else(|| parity::clash(&ground, past.last_mover).map(Flaw::Parity))?;
    Some(Contradiction { ground, flaw })
}

/// Each new wall may close a route, which costs captures, which may show another wall.
async fn flaw(ground: &mut Ground) -> Option<Flaw> {
    loop {
        pause().await;
        let armies = ByColor::new_with(|color| Army::of(ground, color));
        // A plain shortage of either side comes first, since the count of victims relies on there being none.
        let mut sides = Vec::new();
        for (army, enemy) in [(&armies.white, &armies.black), (&armies.black, &armies.white)] {
            match captures_needed(army, enemy) {
                Ok(needed) => sides.push((army, enemy, needed)),
                Err(flaw) => return Some(*flaw),
            }
        }
        let mut walls = Vec::new();
        for (army, enemy, needed) in sides {
            match captures_allowed(ground, army, enemy, needed).await {
                Ok(most) => walls.extend(new_walls(ground, army, most)),
                Err(flaw) => return Some(*flaw),
            }
        }
        if walls.is_empty() {
            return None;
        }
        ground.walls.extend(walls);
    }
}

/// The fewest captures by the pawns of this army, if the enemy has lost as many men.
fn captures_needed(army: &Army, enemy: &Army) -> Result<Assignment, Box<Flaw>> {
    let needed = army.cheapest().ok_or_else(|| Flaw::Starts(army.clone()))?;
    let (missing, aloof) = (enemy.missing(), Bitboard::EMPTY);
    match needed.captures <= missing {
        true => Ok(needed),
        false => Err(Box::new(Flaw::Captures { army: army.clone(), needed, missing, aloof, unavailable: 0 })),
    }
}

/// The most captures that the pawns of this army can have made.
async fn captures_allowed(ground: &Ground, army: &Army, enemy: &Army, needed: Assignment) -> Result<usize, Box<Flaw>> {
    let missing = enemy.missing();
    let (mut aloof, mut unavailable) = (Bitboard::EMPTY, 0);
    while needed.captures + unavailable <= missing && needed.captures + SPARE >= missing {
        let zone = capture_zone(army, &needed, missing - unavailable);
        // An empty zone took no work to find, and a pause would only use up the slice.
        if zone.any() {
            pause().await;
        }
        let far = starts_far_from(zone, ground, enemy, army.missing());
        // The enemy's men on the board explain as many of those starts as they can.
        let is_far = |start| usize::from(far.contains(start));
        let Some(kept) =
            enemy.cheapest_with(|_, origin| (origin.captures <= army.missing()).then(|| 1 - is_far(origin.start)))
        else {
            break;
        };
        let lost = far.count() - (enemy.men.len() - kept.captures);
        if lost <= unavailable {
            break;
        }
        (aloof, unavailable) = (far & enemy.possibly_lost(army.missing()), lost);
    }
    match missing.checked_sub(unavailable).filter(|most| needed.captures <= *most) {
        Some(most) => Ok(most),
        None => Err(Box::new(Flaw::Captures { army: army.clone(), needed, missing, aloof, unavailable })),
    }
}

/// Every square on which a pawn of this army can have made a capture that brought a man to where it stands.
fn capture_zone(army: &Army, cheapest: &Assignment, most: usize) -> Bitboard {
    let mut zone = Bitboard::EMPTY;
    for man in &army.men {
        for origin in man.origins.iter().filter(|origin| origin.pawn_goals.any() && origin.captures <= most) {
            let Some(ways) = army.ways_from(origin.start) else { continue };
            if ways.capture_squares(origin.pawn_goals, most).is_subset(zone) {
                continue;
            }
            let with_this_origin = match cheapest.origins.iter().zip(&army.men).any(|it| it == (origin, man)) {
                true => Some(cheapest.captures),
                false => army
                    .cheapest_with(|other, its| (other.square != man.square || its == origin).then_some(its.captures))
                    .map(|it| it.captures),
            };
            if let Some(spare) = with_this_origin.and_then(|total| most.checked_sub(total)) {
                zone |= ways.capture_squares(origin.pawn_goals, origin.captures + spare);
            }
        }
    }
    zone
}

/// The starts of the men that cannot get into the zone, if their side's pawns make at most `most` captures.
fn starts_far_from(zone: Bitboard, ground: &Ground, army: &Army, most: usize) -> Bitboard {
    let can_enter = |start: Square, role: Role| match role {
        Role::Pawn => {
            let others = army.cheapest_with(|_, origin| (origin.start != start).then_some(origin.captures));
            let spare = others.and_then(|others| most.checked_sub(others.captures));
            let reach = army.ways_from(start).zip(spare).map_or(Bitboard::EMPTY, |(ways, spare)| ways.within(spare));
            let promotions = reach & army.color.relative_rank(Rank::Eighth);
            let gets_out = |square| {
                [Role::Queen, Role::Rook, Role::Bishop, Role::Knight]
                    .iter()
                    .any(|role| ground.region(role.of(army.color), square).intersects(zone))
            };
            reach.intersects(zone) || promotions.into_iter().any(gets_out)
        }
        _ => ground.region(role.of(army.color), start).intersects(zone),
    };
    let start = Board::new();
    let far = start.iter().filter(|(square, man)| man.color == army.color && !can_enter(*square, man.role));
    far.map(|(square, _)| square).collect()
}

fn new_walls(ground: &Ground, army: &Army, most: usize) -> Vec<(Color, Bitboard)> {
    let wall = |pawn: Square| {
        let start = (starts_of(army.color.pawn()) & pawn.file()).first()?;
        let wall = (army.color, attacks::between(start, pawn).with(start).with(pawn));
        (!ground.walls.contains(&wall) && !army.may_have_captured(pawn, most)).then_some(wall)
    };
    (ground.board.by_piece(army.color.pawn()) & !ground.still).into_iter().filter_map(wall).collect()
}
