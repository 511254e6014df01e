//! The values of the public interface. Their keys and codes are a contract; see static/types.ts.

use super::{Error, Explanation, Json, Voice, note, object};
use crate::chess::{Attack, Game, Gives, Harmless, LossCause, Obstacle, Square, Step, Verdict};
use crate::notation::{self, Note, Reading, Source, fen, san};

/// Reads a text for a function that has no board on which to show half a game.
pub fn whole_game(source: &Source, seed: u32) -> Result<Reading, Error> {
    let reading = notation::read(source, seed).map_err(|fault| Error::of(&fault, None))?;
    match &reading.stopped {
        Some(fault) => Err(Error::of(fault, Some(&reading.game))),
        None => Ok(reading),
    }
}

/// The answer of `explain()`, for the end of the game.
pub fn explain(source: &Source, seed: u32) -> Result<Json, Error> {
    whole_game(source, seed).map(|Reading { game, notes, .. }| position(&game, game.plies(), &notes))
}

pub fn position(game: &Game, ply: usize, notes: &[Note]) -> Json {
    let position = game.at(ply);
    let verdicts = game.verdicts(ply, position.turn);
    object! {
        "rules": position.rules.id,
        "fen": fen::write(position),
        "castles": Json::list(verdicts.iter().map(|verdict| castle(game, ply, verdict))),
        "notes": Json::list(notes.iter().map(note))
    }
}

pub fn castle(game: &Game, ply: usize, verdict: &Verdict) -> Json {
    let words = Explanation::new(game, ply, verdict, Voice::You);
    let special = &verdict.plan.special;
    object! {
        "notation": san::special(game.at(ply).rules, special),
        "wing": special.wing.map(|wing| wing.fold("kingside", "queenside")),
        "king": step(special.king),
        "rook": special.rook().map(step),
        "legal": verdict.is_legal(),
        "obstacles": Json::list(verdict.obstacles.iter().map(|each| obstacle(game, &words, each))),
        "harmless": Json::list(verdict.harmless.iter().map(|each| harmless(&words, each)));
        "pawn": special.pawn().map(step),
        "gives": verdict.gives.map(|gives| if gives == Gives::Mate { "mate" } else { "check" })
    }
}

fn step(step: Step) -> Json {
    object! { "from": step.from, "to": step.to }
}

fn squares(squares: &[Square]) -> Json {
    Json::list(squares.iter().copied())
}

fn obstacle(game: &Game, words: &Explanation, obstacle: &Obstacle) -> Json {
    let (kind, attack, loss) = match obstacle {
        Obstacle::NoRight(loss) => ("no-right", None, Some(loss)),
        Obstacle::Blocked(_) => ("blocked", None, None),
        Obstacle::InCheck(attack) => ("in-check", Some(attack), None),
        Obstacle::ThroughCheck(attack) => ("through-check", Some(attack), None),
        Obstacle::IntoCheck(attack) => ("into-check", Some(attack), None),
        Obstacle::AttacksEnemy(attack) => ("attacks-enemy", Some(attack), None),
    };
    let pinned = obstacle.threat().map(|attack| words.pinned_in(attack)).filter(|pinned| !pinned.is_empty());
    object! {
        "kind": kind,
        "text": words.obstacle(obstacle);
        "square": obstacle.square(),
        "by": attack.map(|attack| squares(&attack.by)),
        "pinned": pinned.as_deref().map(squares),
        "cause": loss.map(|loss| cause(loss.cause)),
        "move": loss.and_then(|loss| san::label(game, loss.ply?))
    }
}

fn cause(cause: LossCause) -> &'static str {
    match cause {
        LossCause::KingMoved | LossCause::Castled => "king-moved",
        LossCause::RookMoved => "rook-moved",
        LossCause::RookCaptured => "rook-captured",
        LossCause::LeapUsed => "leap-used",
        LossCause::Setup => "setup",
        LossCause::StepOneNeeded => "step-one-needed",
    }
}

fn harmless(words: &Explanation, harmless: &Harmless) -> Json {
    let (kind, attack): (_, Option<&Attack>) = match harmless {
        Harmless::RookAttacked(attack) => ("rook-attacked", Some(attack)),
        Harmless::RookCrossesAttack(attack) => ("rook-crosses-attack", Some(attack)),
        Harmless::EarlierCheck { .. } => ("earlier-check", None),
    };
    object! {
        "kind": kind,
        "text": words.harmless(harmless).text;
        "square": attack.map(|attack| attack.square),
        "by": attack.map(|attack| squares(&attack.by))
    }
}
