//! Moves in SAN, long algebraic notation and coordinates.

use super::pattern::{self, ManMove, Pattern};
use super::{MoveFault, clean};
use crate::chess::{Color, Game, Gives, Move, Plan, Position, Right, Role, Rules, Special, Spelling, Step, Wing};

/// `O-O`, `Kg1`, `Kb1/Re1` or `Kg1/h3`.
pub fn special(rules: Rules, special: &Special) -> String {
    if rules.spelling == Spelling::Wings {
        return if special.wing == Some(Wing::Queenside) { "O-O-O" } else { "O-O" }.into();
    }
    let king = special.king.to;
    match special.partner {
        Some((Role::Rook, to)) => format!("K{king}/R{to}"),
        Some((_, to)) => format!("K{king}/{to}"),
        None => format!("K{king}"),
    }
}

/// SAN without a check sign.
pub fn bare(position: &Position, mv: &Move) -> String {
    let (Step { from, to }, promotion) = match mv {
        Move::Ordinary { step, promotion } => (*step, promotion),
        Move::Special(mv) => return special(position.rules, mv),
        Move::Pass => return "--".into(),
    };
    let mut san = String::new();
    let captures = position.victim(mv).is_some();
    match position.board.get(from).filter(|man| man.role != Role::Pawn) {
        None => san.extend(captures.then(|| from.file_letter())),
        Some(man) => {
            san.push(position.rules.letter(man.role));
            let is_rival = |other: &_| *other != from && position.is_legal_step(Step { from: *other, to });
            let rivals = position.board.squares_of(man).filter(is_rival).collect::<Vec<_>>();
            let shares_file = rivals.iter().any(|rival| rival.file == from.file);
            if !rivals.is_empty() && (!shares_file || rivals.iter().any(|rival| rival.rank == from.rank)) {
                san.push(from.file_letter());
            }
            if shares_file {
                san.push_str(&from.rank_number().to_string());
            }
        }
    }
    san.extend(captures.then_some('x'));
    san.push_str(&to.to_string());
    if let Some(role) = promotion {
        san.extend(['=', position.rules.letter(*role)]);
    }
    san
}

pub fn write(position: &Position, mv: &Move) -> String {
    let mut san = bare(position, mv);
    san.extend(position.gives(mv).map(|gives| if gives == Gives::Mate { '#' } else { '+' }));
    san
}

/// `4. Ke2` or `4... Ke7`, for a move made in `position`.
pub fn numbered(position: &Position, written: &str) -> String {
    numbered_as(position.fullmoves, position.turn, written)
}

pub fn numbered_as(number: u32, side: Color, written: &str) -> String {
    format!("{number}{} {written}", side.fold_wb(".", "..."))
}

/// The move that led to `ply`, with its number.
pub fn label(game: &Game, ply: usize) -> Option<String> {
    let mv = game.move_to(ply)?;
    let before = game.at(ply - 1);
    Some(numbered(before, &write(before, mv)))
}

/// Reads a move in the position at `ply`.
pub fn read(game: &Game, ply: usize, written: &str) -> Result<Move, MoveFault> {
    read_noting_case(game, ply, written).map(|(mv, _)| mv)
}

/// Also tells whether the move made sense only with its capitals changed.
pub fn read_noting_case(game: &Game, ply: usize, written: &str) -> Result<(Move, bool), MoveFault> {
    let word = clean::word(written.trim());
    let resolve = |word: &str| resolve(game, ply, pattern::parse(word).ok_or(MoveFault::NotUnderstood)?);
    let fault = match resolve(&word) {
        Ok(mv) => return Ok((mv, false)),
        Err(fault) => fault,
    };
    // Only a word in one case throughout is tried again: German Dxe4 must never become dxe4.
    let lower = word.to_ascii_lowercase();
    if word != lower && word != word.to_ascii_uppercase() {
        return Err(fault);
    }
    // B2-B3 names two squares, and no bishop.
    let names_two_squares = matches!(pattern::parse(&lower), Some(Pattern::Man(man)) if man.from().is_some());
    let mut capitalised = lower.clone();
    if let Some(first) = capitalised.get_mut(..1).filter(|_| !names_two_squares) {
        first.make_ascii_uppercase();
    }
    match (resolve(&capitalised), resolve(&lower)) {
        (Ok(piece), Ok(pawn)) if piece != pawn => {
            Err(MoveFault::Ambiguous([piece, pawn].iter().map(|mv| bare(game.at(ply), mv)).collect()))
        }
        (Ok(mv), _) | (_, Ok(mv)) => Ok((mv, true)),
        _ => Err(fault),
    }
}

fn resolve(game: &Game, ply: usize, pattern: Pattern) -> Result<Move, MoveFault> {
    let position = game.at(ply);
    let rules = position.rules;
    let plans_where =
        |wanted: &dyn Fn(&Plan) -> bool| position.plans(position.turn).into_iter().filter(wanted).collect::<Vec<_>>();
    let plans: Vec<Plan> = match pattern {
        Pattern::Pass if position.is_check() => return Err(MoveFault::KingInCheck),
        Pattern::Pass => return Ok(Move::Pass),
        Pattern::Castle(wing) => {
            // Where castling has many forms, O-O is the one that ends as today's does.
            let files = wing.fold((6, 5), (2, 3));
            let ends_as_today = |s: &Special| s.partner.is_some_and(|(_, to)| (s.king.to.file, to.file) == files);
            let is_meant = |s: &Special| rules.spelling == Spelling::Wings || ends_as_today(s);
            plans_where(&|plan| plan.right == Right::Castle(wing) && is_meant(&plan.special))
        }
        Pattern::Man(man) => {
            let named: Vec<Plan> = plans_where(&|plan| names(position, &man, plan));
            if man.partner.is_none() {
                let ordinary = ordinary(position, &man);
                let (Err(MoveFault::Illegal(_)), Some(plan)) = (&ordinary, named.first()) else { return ordinary };
                if man.letter.is_some() && rules.spelling == Spelling::Wings {
                    return Err(MoveFault::CastleAsKingMove(special(rules, &plan.special)));
                }
            }
            named
        }
    };
    match plans.as_slice() {
        [] => {
            let example = position.plans(position.turn).first().map(|plan| special(rules, &plan.special));
            Err(MoveFault::NoSuchSpecial(rules, example.unwrap_or_default()))
        }
        [plan] if position.allows(plan) => Ok(Move::Special(plan.special)),
        [plan] => Err(MoveFault::Refused(Box::new(game.judge(ply, plan.clone())))),
        _ => Err(MoveFault::Ambiguous(plans.iter().map(|plan| special(rules, &plan.special)).collect())),
    }
}

/// Whether a king's move, by letter or by coordinates, names this plan.
fn names(position: &Position, man: &ManMove, plan: &Plan) -> bool {
    let Special { king, partner, .. } = plan.special;
    let is_king = man.letter.map_or(man.from().is_some(), |letter| letter == 'K') && man.promotion.is_none();
    let is_in_place = man.partner.is_some() || position.board.king(plan.color) == Some(king.from);
    let by_king = is_king && is_in_place && man.may_start_on(king.from);
    let onto_rook = man.letter.is_none() && plan.special.rook().is_some_and(|rook| rook.from == man.to);
    let same_partner = match man.partner {
        Some(named) => partner.is_some_and(|(role, to)| to == named && (role == Role::Rook || !man.names_rook)),
        None => plan.special.pawn().is_none(),
    };
    by_king && same_partner && (king.to == man.to || onto_rook && position.rules.spelling == Spelling::Wings)
}

fn ordinary(position: &Position, man: &ManMove) -> Result<Move, MoveFault> {
    let rules = position.rules;
    let role_of = |letter| rules.role(letter).ok_or(MoveFault::PieceLetter(letter, rules));
    let promotion = man.promotion.map(role_of).transpose()?;
    let role = match (man.letter, man.from()) {
        (Some(letter), _) => Some(role_of(letter)?),
        (None, Some(from)) => position.board.role_at(from),
        (None, None) => Some(Role::Pawn),
    };
    // A pawn's move that names no file is a push.
    let man = ManMove { from_file: man.from_file.or((role == Some(Role::Pawn)).then_some(man.to.file)), ..*man };
    let mut moves = Vec::new();
    let mut fault = MoveFault::Illegal(position.turn);
    for (from, piece) in position.board.men() {
        let step = Step { from, to: man.to };
        if Some(piece) == role.map(|role| role.of(position.turn)) && man.may_start_on(from) && position.can_reach(step)
        {
            let legal = position.moves_along(step);
            if legal.is_empty() {
                fault = MoveFault::KingInCheck;
            }
            moves.extend(
                legal.into_iter().filter(|mv| promotion.is_none() || *mv == Move::Ordinary { step, promotion }),
            );
        }
    }
    match moves.as_slice() {
        [] => Err(fault),
        [mv] => Ok(*mv),
        _ => Err(MoveFault::Ambiguous(moves.iter().map(|mv| bare(position, mv)).collect())),
    }
}
