//! The steps of a proof from the men's history, in words and marks.

use crate::retro::story::{Clue, Detour};
use castling_rules::chess::{Position, Role, Square};
use castling_rules::explain::facts::{list, men};
use castling_rules::explain::{Mark, Passage, Tone, message};

fn arrows(route: &[Square], tone: Tone) -> impl Iterator<Item = Mark> {
    route.iter().zip(route.iter().skip(1)).map(move |(&from, &to)| Mark::Arrow { from, elbow: None, to, tone })
}

fn closed_way(Detour { route, closed, gives_check }: &Detour) -> Passage {
    let told = match gives_check {
        true => message!("proof-way-gives-check", square = *closed),
        false => message!("proof-way-is-closed", square = *closed),
    };
    told.pointing_at(arrows(route, Tone::Closed).chain([Mark::Square(*closed, Tone::Closed)]).collect())
}

/// The first step about one side's men says whose they are.
pub fn tell_all(position: &Position, clues: &[Clue]) -> Vec<Passage> {
    let mut is_introduced = false;
    let mut step = |clue: &Clue| {
        let man = match clue {
            Clue::Penned { men, .. } | Clue::Promoted { men, .. } => men.first().and_then(|at| position.board.get(*at)),
            _ => None,
        };
        let Some(man) = man.filter(|_| !std::mem::replace(&mut is_introduced, true)) else {
            return tell(position, clue);
        };
        let colour = (man.role == Role::Bishop).then(|| message!("proof-bishop-colour"));
        message!("proof-look-at", side = man.color).then(colour).then(tell(position, clue))
    };
    let are_one_step = |one: &Clue, next: &Clue| matches!((one, next), (Clue::Promoted { .. }, Clue::Promoted { .. }));
    clues
        .chunk_by(are_one_step)
        .map(|clues| clues.iter().map(&mut step).fold(Passage::default(), Passage::then))
        .collect()
}

fn tell(position: &Position, clue: &Clue) -> Passage {
    let (board, noted) = (&position.board, |squares: &[Square]| Mark::squares(squares, Tone::Noted));
    match clue {
        Clue::Still { men, walls } => {
            let kept_file = (!walls.is_empty()).then(|| message!("proof-walls", squares = list(walls.iter().copied())));
            let marks = [Mark::squares(men, Tone::Closed), noted(walls)].concat();
            Passage::from((!men.is_empty()).then(|| message!("proof-still"))).pointing_at(marks).then(kept_file)
        }
        Clue::Penned { starts, men: strangers, pen, detour } => {
            let told = message!("proof-penned", starts = list(starts.iter().copied()), men = men(board, strangers));
            told.pointing_at(noted(pen)).then(detour.as_ref().map(closed_way).unwrap_or_default())
        }
        Clue::Promoted { men: strangers, count } => match *count == strangers.len() {
            true => message!("proof-promoted", men = men(board, strangers)),
            false => message!("proof-some-promoted", men = men(board, strangers), count = *count),
        }
        .pointing_at(noted(strangers)),
        Clue::NoPawnToSpare { side, pawns } => {
            message!("proof-no-pawn-to-spare", side = *side, count = pawns.len()).pointing_at(noted(pawns))
        }
        Clue::NoWayToPromote { side, men: strangers, detour } => {
            let told = message!("proof-no-way-to-promote", side = *side, squares = list(strangers.iter().copied()));
            told.pointing_at(noted(strangers))
                .then(message!("proof-what-shuts"))
                .then(detour.as_ref().map(closed_way).unwrap_or_default())
        }
        Clue::TooFewStarts { men: crowd, starts } => match starts.is_empty() {
            true => message!("proof-no-start", men = men(board, crowd)),
            false => message!("proof-too-few-starts", men = men(board, crowd), starts = list(starts.iter().copied())),
        }
        .pointing_at([noted(crowd), Mark::squares(starts, Tone::Closed)].concat()),
        Clue::Captures { side, count, routes } => {
            let written = |route: &Vec<Square>| route.iter().map(Square::to_string).collect::<Vec<_>>().join("-");
            let promotes = routes.iter().flatten().any(|square| square.rank == board.size.rank_for(!*side, 0));
            message!("proof-captures", side = *side, count = *count)
                .pointing_at(routes.iter().flat_map(|route| arrows(route, Tone::Noted)).collect())
                .then(message!("proof-routes", routes = list(routes.iter().map(written))))
                .then(promotes.then(|| message!("proof-what-shuts")))
        }
        Clue::Victims { side, missing, unavailable: 0, .. } => {
            message!("proof-victims", side = *side, count = *missing).into()
        }
        Clue::Victims { side, missing, unavailable, aloof } => {
            let (starts, count) = (list(aloof.iter().copied()), missing - unavailable);
            message!("proof-victims-aloof", side = *side, missing = *missing, starts, count)
                .pointing_at(Mark::squares(aloof, Tone::Closed))
        }
        Clue::Parity { white_is_odd, black_is_odd, men } => {
            let name = |is_odd: &bool| if *is_odd { message!("odd-number") } else { message!("even-number") };
            let counted = message!("proof-parity", white = name(white_is_odd), black = name(black_is_odd));
            counted.pointing_at(noted(men)).then(message!("proof-wrong-turn", side = position.turn))
        }
    }
}
