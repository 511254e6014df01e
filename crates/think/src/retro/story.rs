//! Picks from a contradiction the few facts that a reader needs, in the order in which they follow from each other.

use super::army::{Army, Assignment, Man, Origin, starts_of};
use super::ground::Ground;
use super::inquiry::{Contradiction, Flaw};
use crate::orthodox::from_orthodox;
use castling_rules::chess::{Color, Square};
use shakmaty::{Bitboard, Role, attacks};

#[derive(Clone, PartialEq, Debug)]
pub enum Clue {
    /// Besides the king and rook, the men that never moved, and the pawns that never left their files.
    Still {
        men: Vec<Square>,
        walls: Vec<Square>,
    },
    /// No man that started on `starts` can be one of `men`. `pen` is all that the one or the other can reach.
    Penned {
        starts: Vec<Square>,
        men: Vec<Square>,
        pen: Vec<Square>,
        detour: Option<Detour>,
    },
    /// At least `count` of these men were pawns.
    Promoted {
        men: Vec<Square>,
        count: usize,
    },
    /// The side has too many pawns left for that.
    NoPawnToSpare {
        side: Color,
        pawns: Vec<Square>,
    },
    /// No pawn that may be missing can have promoted and become one of `men`.
    NoWayToPromote {
        side: Color,
        men: Vec<Square>,
        detour: Option<Detour>,
    },
    /// These men can only have come from fewer squares than they are.
    TooFewStarts {
        men: Vec<Square>,
        starts: Vec<Square>,
    },
    Captures {
        side: Color,
        count: usize,
        routes: Vec<Vec<Square>>,
    },
    /// The side has lost `missing` men, and `unavailable` of them, from `aloof`, not to those captures.
    Victims {
        side: Color,
        missing: usize,
        unavailable: usize,
        aloof: Vec<Square>,
    },
    /// Whether each side has made an odd number of moves.
    Parity {
        white_is_odd: bool,
        black_is_odd: bool,
        men: Vec<Square>,
    },
}

/// A way that would be open if the king and rook might move, and the square on it that they close.
#[derive(Clone, PartialEq, Debug)]
pub struct Detour {
    pub route: Vec<Square>,
    pub closed: Square,
    /// A man there would check the king, which would have to step aside. Otherwise a man that never moved is there.
    pub gives_check: bool,
}

fn squares(squares: impl IntoIterator<Item = shakmaty::Square>) -> Vec<Square> {
    let mut squares: Vec<_> = squares.into_iter().map(from_orthodox).collect();
    squares.sort();
    squares
}

struct Teller<'a> {
    ground: &'a Ground,
    /// The same ground, if no right were kept.
    free: Ground,
}

impl Contradiction {
    /// Five at most, if all of `Clue::Promoted` count as one.
    pub fn clues(&self) -> Vec<Clue> {
        let ground = &self.ground;
        let free = Ground { walls: ground.walls.clone(), ..Ground::new(ground.board.clone(), Bitboard::EMPTY) };
        let teller = Teller { ground, free };
        let mut clues = Vec::from_iter(teller.still());
        match &self.flaw {
            Flaw::Starts(army) => {
                let crowd = crowd(army);
                let strangers = teller.strangers(army, crowd);
                let promoted: Vec<_> = strangers.iter().filter_map(Clue::promoted).collect();
                let shortage = teller.shortage(army, crowd, &promoted);
                clues.extend(strangers.into_iter().chain([shortage]));
            }
            Flaw::Captures { army, needed, missing, aloof, unavailable } => {
                let capturers = army.men.iter().zip(&needed.origins).filter(|(_, origin)| origin.captures > 0);
                clues.extend(teller.strangers(army, capturers.map(|(man, _)| man.square).collect()));
                clues.push(Clue::Captures { side: army.color, count: needed.captures, routes: routes(army, needed) });
                let (missing, unavailable) = (*missing, *unavailable);
                clues.push(Clue::Victims { side: !army.color, missing, unavailable, aloof: squares(*aloof) });
            }
            Flaw::Parity(parity) => {
                let men = squares(ground.board.occupied() & !ground.still);
                clues.push(Clue::Parity { white_is_odd: parity.white, black_is_odd: parity.black, men });
            }
        }
        clues
    }
}

impl Clue {
    fn promoted(&self) -> Option<(&[Square], usize)> {
        if let Self::Promoted { men, count } = self { Some((men, *count)) } else { None }
    }
}

impl Teller<'_> {
    fn still(&self) -> Option<Clue> {
        let Ground { supposed, still, walls, .. } = self.ground;
        let head = |(color, wall): &(Color, Bitboard)| color.fold_wb(wall.last(), wall.first());
        let (men, walls) = (squares(*still & !*supposed), squares(walls.iter().filter_map(head)));
        (men.len() + walls.len() > 0).then_some(Clue::Still { men, walls })
    }

    /// Which men must be promoted pawns. The reason is drawn for one kind only: by choice, a kind that the right makes so.
    fn strangers(&self, army: &Army, involved: Bitboard) -> Vec<Clue> {
        let free = Army::of(&self.free, army.color);
        let of_role = |role| {
            let (men, count) = unexplained(army, role);
            let is_new = count > unexplained(&free, role).1;
            (count > 0 && men.intersects(involved)).then_some((is_new, role, men, count))
        };
        let roles = [Role::Knight, Role::Bishop, Role::Queen, Role::Rook];
        let mut kinds: Vec<_> = roles.into_iter().filter_map(of_role).collect();
        kinds.sort_by_key(|(is_new, ..)| *is_new);
        let Some(&(is_new, role, men, _)) = kinds.last() else { return Vec::new() };
        let piece = role.of(army.color);
        let is_apart = |start: &shakmaty::Square| !self.ground.region(piece, *start).intersects(men);
        let has_left = |start: &shakmaty::Square| !self.ground.still.contains(*start);
        let starts: Bitboard = starts_of(piece).into_iter().filter(has_left).filter(is_apart).collect();
        let inside = starts.into_iter().fold(Bitboard::EMPTY, |all, start| all | self.ground.region(piece, start));
        let outside = men.into_iter().fold(Bitboard::EMPTY, |all, man| all | self.ground.sources(piece, man));
        let ways = starts.into_iter().flat_map(|start| men.into_iter().map(move |man| (start, man)));
        let detours = ways.filter_map(|(start, man)| self.detour(piece, self.free_route(piece, start, man)?));
        // Where there are simply too many of a kind, a box would only distract.
        let is_one_too_many =
            !is_new && (role == Role::Bishop || self.ground.board.by_piece(piece).count() > starts_of(piece).count());
        let penned = (starts.any() && !is_one_too_many).then(|| Clue::Penned {
            starts: squares(starts),
            men: squares(men),
            pen: squares(if inside.count() <= outside.count() { inside } else { outside }),
            detour: detours.min_by_key(|detour| detour.route.len()),
        });
        let promoted = kinds.into_iter().rev().map(|(_, _, men, count)| Clue::Promoted { men: squares(men), count });
        penned.into_iter().chain(promoted).collect()
    }

    /// To be drawn, so if it can it goes round the pawns that never left their files.
    fn free_route(
        &self,
        piece: shakmaty::Piece,
        start: shakmaty::Square,
        end: shakmaty::Square,
    ) -> Option<Vec<shakmaty::Square>> {
        let pawns =
            self.free.walls.iter().fold(Bitboard::EMPTY, |all, (_, wall)| all | *wall) & self.free.board.pawns();
        let wary = Ground { still: self.free.still | pawns, ..self.free.clone() };
        wary.route(piece, start, end).or_else(|| self.free.route(piece, start, end))
    }

    fn detour(&self, piece: shakmaty::Piece, route: Vec<shakmaty::Square>) -> Option<Detour> {
        let traps = self.ground.traps(piece);
        let closed = route.windows(2).filter_map(|step| {
            let &[from, to] = step else { return None };
            let standing = (attacks::between(from, to).with(to) & self.ground.still).first();
            traps.contains(from).then_some((from, true)).or(standing.map(|square| (square, false)))
        });
        let closed = closed.min_by_key(|(square, _)| !self.ground.board.kings().contains(*square))?;
        let route = route.into_iter().map(from_orthodox).collect();
        Some(Detour { route, closed: from_orthodox(closed.0), gives_check: closed.1 })
    }

    fn shortage(&self, army: &Army, crowd: Bitboard, promoted: &[(&[Square], usize)]) -> Clue {
        let (side, pawns) = (army.color, self.ground.board.by_piece(army.color.pawn()));
        if pawns.count() + promoted.iter().map(|(_, count)| count).sum::<usize>() > 8 {
            return Clue::NoPawnToSpare { side, pawns: squares(pawns) };
        }
        for (men, _) in promoted {
            let is_suspect = |man: &&Man| men.contains(&from_orthodox(man.square));
            let suspects: Vec<_> = army.men.iter().filter(is_suspect).collect();
            // Whether a start can be one suspect's, with a start left for every pawn.
            let can_promote = |suspect: &&Man| {
                let men =
                    army.men.iter().filter(|man| man.piece.role == Role::Pawn || man == suspect).cloned().collect();
                Army { men, ..army.clone() }.cheapest_with(|_, origin| origin.pawn_goals.any().then_some(0)).is_some()
            };
            if !suspects.iter().any(can_promote) {
                return Clue::NoWayToPromote { side, men: men.to_vec(), detour: self.promotion_detour(side, men) };
            }
        }
        let starts = army.men.iter().filter(|man| crowd.contains(man.square)).flat_map(|man| &man.origins);
        Clue::TooFewStarts { men: squares(crowd), starts: squares(starts.map(|it| it.start).collect::<Bitboard>()) }
    }

    /// The way by which a pawn can have become one of these men if no right is kept.
    fn promotion_detour(&self, side: Color, men: &[Square]) -> Option<Detour> {
        let free = Army::of(&self.free, side);
        let is_meant = |man: &Man| men.contains(&from_orthodox(man.square));
        let as_promoted = |suspect: &Man| {
            free.cheapest_with(|man, origin| (man != suspect || origin.pawn_goals.any()).then_some(origin.captures))
        };
        let assignment =
            free.men.iter().filter(|man| is_meant(man)).filter_map(as_promoted).min_by_key(|it| it.captures)?;
        let (man, origin) =
            free.men.iter().zip(&assignment.origins).find(|(man, it)| is_meant(man) && it.pawn_goals.any())?;
        let ways = free.ways_from(origin.start)?;
        let (captures, promotion) = ways.cheapest(origin.pawn_goals)?;
        let (as_pawn, onwards) = (ways.route(promotion, captures), self.free_route(man.piece, promotion, man.square)?);
        // It has stood on every square of its march, and may have given check from any.
        let march = |(&from, &to)| attacks::between(from, to).with(from);
        let mut stops: Vec<_> = as_pawn.iter().zip(as_pawn.iter().skip(1)).flat_map(march).chain([promotion]).collect();
        stops.sort_by_key(|square| side.relative_rank(square.rank()));
        let early = self.detour(side.pawn(), stops);
        let closed = early.or_else(|| self.detour(man.piece, onwards.clone()))?;
        let mut route: Vec<_> = as_pawn.into_iter().chain(onwards).map(from_orthodox).collect();
        route.dedup();
        Some(Detour { route, ..closed })
    }
}

/// The men of one kind that may lack a start among that kind's own, and how many of them must.
fn unexplained(army: &Army, role: Role) -> (Bitboard, usize) {
    let men: Vec<_> = army.men.iter().filter(|man| man.piece.role == role).collect();
    let homes = |man: &Man| -> Bitboard {
        man.origins.iter().filter(|origin| origin.pawn_goals.is_empty()).map(|origin| origin.start).collect()
    };
    // No kind has more than two starts, so the most that can be matched is easily counted.
    let matched = |left_out: Option<shakmaty::Square>| {
        let homed =
            || men.iter().filter(|man| Some(man.square) != left_out).map(|man| homes(man)).filter(|it| it.any());
        homed().count().min(homed().fold(Bitboard::EMPTY, |all, homes| all | homes).count())
    };
    let is_spare = |square: &shakmaty::Square| matched(Some(*square)) == matched(None);
    (men.iter().map(|man| man.square).filter(is_spare).collect(), men.len() - matched(None))
}

/// A smallest group of men that has fewer starts than members (Hall's theorem).
fn crowd(army: &Army) -> Bitboard {
    let mut rest = army.clone();
    for man in army.men.iter().rev() {
        let others = Army { men: rest.men.iter().filter(|other| *other != man).cloned().collect(), ..rest.clone() };
        if others.cheapest().is_none() {
            rest = others;
        }
    }
    rest.men.iter().map(|man| man.square).collect()
}

/// One cheapest way for each pawn that had to capture.
fn routes(army: &Army, assignment: &Assignment) -> Vec<Vec<Square>> {
    let route = |origin: &Origin| {
        let ways = army.ways_from(origin.start)?;
        let (captures, end) = ways.cheapest(origin.pawn_goals).filter(|(captures, _)| *captures > 0)?;
        Some(ways.route(end, captures).into_iter().map(from_orthodox).collect())
    };
    assignment.origins.iter().filter_map(route).collect()
}
