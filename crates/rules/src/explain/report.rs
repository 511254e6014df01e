//! The values of the public interface. Their keys and codes are a contract; see static/types.ts.

use super::{Error, Explanation, Passage, Voice, later, note};
use crate::chess::{self, Game, Gives, LossCause, Square, Step, Verdict, Wing};
use crate::notation::{Fault, Note, Reading, fen, san};
use serde::Serialize;

#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Report {
    pub rules: &'static str,
    pub fen: String,
    pub castles: Vec<Castle>,
    pub notes: Vec<Passage>,
}

#[derive(Clone, PartialEq, Debug, Serialize)]
pub struct Castle {
    pub notation: String,
    pub wing: Option<&'static str>,
    pub king: Step,
    pub rook: Option<Step>,
    pub legal: bool,
    pub obstacles: Vec<Remark>,
    pub harmless: Vec<Remark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pawn: Option<Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gives: Option<&'static str>,
}

/// An obstacle, or what only looks like one.
#[derive(Clone, PartialEq, Debug, Default, Serialize)]
pub struct Remark {
    pub kind: &'static str,
    pub text: Passage,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub by: Vec<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pinned: Vec<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub san: Option<String>,
}

/// For a caller that has no board on which to show half a game.
pub fn whole(reading: Result<Reading, Fault>) -> Result<Reading, Error> {
    let reading = reading.map_err(|fault| Error::of(&fault, None))?;
    stop(&reading).map_or(Ok(reading), Err)
}

/// Why the game stops short, if it does.
pub fn stop(reading: &Reading) -> Option<Error> {
    let mut error = Error::of(reading.stopped.as_ref()?, Some(&reading.game));
    if reading.refusal().is_some() && reading.plays_on() {
        error.message.append(later::game_went_on());
    }
    Some(error)
}

pub fn position(game: &Game, ply: usize, notes: &[Note]) -> Report {
    let position = game.at(ply);
    Report {
        rules: position.rules.id,
        fen: fen::write(position),
        castles: game.verdicts(ply, position.turn).iter().map(|verdict| castle(game, ply, verdict)).collect(),
        notes: notes.iter().map(|each| note(each).into()).collect(),
    }
}

pub fn castle(game: &Game, ply: usize, verdict: &Verdict) -> Castle {
    let explanation = Explanation::new(game, ply, verdict, Voice::You);
    let special = &verdict.plan.special;
    Castle {
        notation: san::special(game.at(ply).rules, special),
        wing: special.wing.map(Wing::id),
        king: special.king,
        rook: special.rook(),
        legal: verdict.is_legal(),
        obstacles: verdict.obstacles.iter().map(|each| obstacle(game, &explanation, each)).collect(),
        harmless: verdict.harmless.iter().map(|each| harmless(&explanation, each)).collect(),
        pawn: special.pawn(),
        gives: verdict.gives.map(|gives| if gives == Gives::Mate { "mate" } else { "check" }),
    }
}

fn obstacle(game: &Game, explanation: &Explanation, obstacle: &chess::Obstacle) -> Remark {
    use chess::Obstacle::*;
    let (kind, attack, loss) = match obstacle {
        NoRight(loss) => ("no-right", None, Some(loss)),
        Blocked(_) => ("blocked", None, None),
        InCheck(attack) => ("in-check", Some(attack), None),
        ThroughCheck(attack) => ("through-check", Some(attack), None),
        IntoCheck(attack) => ("into-check", Some(attack), None),
        AttacksEnemy(attack) => ("attacks-enemy", Some(attack), None),
    };
    Remark {
        kind,
        text: explanation.obstacle(obstacle),
        square: obstacle.square(),
        by: attack.map(|attack| attack.by.clone()).unwrap_or_default(),
        pinned: obstacle.threat().map(|attack| explanation.pinned_in(attack)).unwrap_or_default(),
        cause: loss.map(|loss| cause(loss.cause)),
        san: loss.and_then(|loss| san::label(game, loss.ply?)),
    }
}

fn cause(cause: LossCause) -> &'static str {
    match cause {
        LossCause::KingMoved | LossCause::Castled => "king-moved",
        LossCause::RookMoved => "rook-moved",
        LossCause::RookCaptured => "rook-captured",
        LossCause::RivalCastled => "rival-castled",
        LossCause::LeapUsed => "leap-used",
        LossCause::Setup => "setup",
        LossCause::StepOneNeeded => "step-one-needed",
    }
}

fn harmless(explanation: &Explanation, harmless: &chess::Harmless) -> Remark {
    use chess::Harmless::*;
    let (kind, attack) = match harmless {
        RookAttacked(attack) => ("rook-attacked", Some(attack)),
        RookCrossesAttack(attack) => ("rook-crosses-attack", Some(attack)),
        EarlierCheck { .. } => ("earlier-check", None),
    };
    Remark {
        kind,
        text: explanation.harmless(harmless),
        square: attack.map(|attack| attack.square),
        by: attack.map(|attack| attack.by.clone()).unwrap_or_default(),
        ..Remark::default()
    }
}
