//! Links that name a game on a chess site, and do not hold it.

use crate::{link, pgn};
use castling_rules::chess::Color;
use castling_rules::notation::clean;

#[derive(Clone, PartialEq, Debug)]
pub enum Hosted {
    LichessGame {
        id: String,
        side: Option<Color>,
        ply: Option<usize>,
    },
    LichessPuzzle {
        id: String,
    },
    LichessStudy {
        id: String,
        chapter: Option<String>,
    },
    /// Its archives are kept by player, so the link alone does not find it.
    ChessComGame {
        id: String,
    },
}

/// Pages of lichess whose names are as long as a game's id.
const NOT_GAMES: [&str; 6] = ["analysis", "training", "practice", "streamer", "insights", "features"];

/// The first such link outside a PGN's tags. Every id that it gives is letters and digits alone.
pub fn find(text: &str) -> Option<Hosted> {
    // A PGN's comments may have links too.
    if text.contains('{') {
        return None;
    }
    clean::text(text).lines().map(pgn::after_tags).flat_map(link::within).find_map(read)
}

fn read(address: &str) -> Option<Hosted> {
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let mut segments = address.split(['?', '#']).next()?.split('/').filter(|segment| !segment.is_empty());
    let (host, path): (_, Vec<_>) = (segments.next()?.to_ascii_lowercase(), segments.collect());
    let is_on = |site: &str| host.strip_suffix(site).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'));
    if is_on("lichess.org") {
        return of_lichess(&path, address.split_once('#').and_then(|(_, ply)| ply.parse().ok()));
    }
    let id = path.iter().find(|segment| segment.bytes().all(|sign| sign.is_ascii_digit()))?;
    (is_on("chess.com") && path.contains(&"game")).then(|| Hosted::ChessComGame { id: id.to_string() })
}

fn of_lichess(path: &[&str], ply: Option<usize>) -> Option<Hosted> {
    let id = |word: &str, lengths: &[usize]| {
        (lengths.contains(&word.len()) && word.bytes().all(|sign| sign.is_ascii_alphanumeric()))
            .then(|| word.to_string())
    };
    match path {
        ["embed", "game", rest @ ..] | ["game", "export", rest @ ..] | ["embed", rest @ ..] => of_lichess(rest, ply),
        ["training", .., "daily"] => Some(Hosted::LichessPuzzle { id: "daily".into() }),
        ["training", .., last] => Some(Hosted::LichessPuzzle { id: id(last, &[5])? }),
        ["study", "embed", study, rest @ ..] | ["study", study, rest @ ..] => {
            Some(Hosted::LichessStudy { id: id(study, &[8])?, chapter: rest.first().and_then(|it| id(it, &[8])) })
        }
        // A player's own link has four more letters, which let its holder move, and so are not sent.
        [game, rest @ ..] if !NOT_GAMES.contains(game) => Some(Hosted::LichessGame {
            id: id(game, &[8, 12])?.chars().take(8).collect(),
            side: rest.first().and_then(|side| side.parse().ok()),
            ply,
        }),
        _ => None,
    }
}
