//! Which positions and which kinds of question bring out each misconception.

use super::motif::Motif::{self, *};
use super::opening::Plot;
use super::schedule::{Card, Form};
use crate::course::{Misconception as Belief, Squares};
use castling_rules::chess::rule_sets::{CAPABLANCA, CHESS960, STANDARD};
use castling_rules::chess::{Color, Rules, Wing};
use castling_think::dice::Dice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Can,
    Wings,
    Why,
    Right,
    Mark(Squares),
    /// Both wings are clear, and only one castle is legal.
    Castle,
    CastleOnWing,
    Notation,
    Stop,
    Duty,
    Era,
    Draw,
    Assumed,
}

use Kind::*;

const SAFE: Kind = Mark(Squares::Safe);
const EMPTY: Kind = Mark(Squares::Empty);
const ATTACKERS: Kind = Mark(Squares::Attackers);
const LANDING: Kind = Mark(Squares::Landing);
const ATTACKS: &[Motif] = &[InCheck, ThroughCheck, IntoCheck];

#[derive(Clone, Copy)]
pub struct Recipe {
    pub rules: Rules,
    pub plot: Plot,
    pub kind: Kind,
    pub is_foil: bool,
    /// The attacker stops somewhere harmless instead.
    pub is_near_miss: bool,
}

/// Kinds are repeated for weight. More misconceptions are probed by a "no" than by a "yes", so those ask it less often.
fn menu(target: Belief, is_foil: bool) -> (&'static [Motif], &'static [Kind]) {
    const OF_ATTACK: &[Kind] = &[Can, Can, Wings, Why, Why, SAFE, ATTACKERS, ATTACKERS];
    const OF_NEAR_MISS: &[Kind] = &[Can, Can, Wings, Wings, SAFE, Stop, Castle, Castle];
    const OF_LOST_RIGHT: &[Kind] = &[Right, Right, Right, Can, Why];
    const OF_KEPT_RIGHT: &[Kind] = &[Right, Right, Right, Right, Right, Can, Can, Why];
    const OF_MYTH: &[Kind] = &[Can, Can, Can, Wings, Wings, Wings, Why, SAFE];
    match (target, is_foil) {
        (Belief::WrongLanding, _) => (&[Plain], &[LANDING, CastleOnWing]),
        (Belief::KingReturn, false) => (&[KingReturned], OF_LOST_RIGHT),
        (Belief::RookReturn, false) => (&[RookReturned], OF_LOST_RIGHT),
        (Belief::KingReturn | Belief::RookReturn, true) => (&[OtherRookMoved, Motif::EarlierCheck], OF_KEPT_RIGHT),
        (Belief::OneRookEndsBoth, false) => (&[OtherRookMoved], OF_KEPT_RIGHT),
        (Belief::OneRookEndsBoth, true) => (&[RookReturned], OF_LOST_RIGHT),
        (Belief::EarlierCheck, false) => (&[Motif::EarlierCheck], OF_KEPT_RIGHT),
        (Belief::EarlierCheck, true) => (&[KingReturned], OF_LOST_RIGHT),
        (Belief::OnlyKingsPath, false) => (&[RookPathBlocked], &[Can, Wings, Why, EMPTY]),
        (Belief::OnlyKingsPath, true) => (&[Plain, Plain, Plain, Blocked], &[Can, Can, Wings, EMPTY]),
        (Belief::OutOfCheck, false) => (&[InCheck], &[Can, Why, SAFE, ATTACKERS]),
        (Belief::OutOfCheck, true) => (&[InCheck], &[Can, Wings, Wings, SAFE]),
        (Belief::IgnoresCrossing, false) => (&[ThroughCheck], OF_ATTACK),
        (Belief::IgnoresCrossing, true) => (&[ThroughCheck], OF_NEAR_MISS),
        (Belief::IgnoresLanding, false) => (&[IntoCheck], OF_ATTACK),
        (Belief::IgnoresLanding, true) => (&[IntoCheck], OF_NEAR_MISS),
        (Belief::MisreadsBoard, _) => (&[ThroughCheck], &[Can]),
        (Belief::PinnedCannotAttack, false) => (&[Pinned], &[Can, Why, ATTACKERS]),
        (Belief::PinnedCannotAttack, true) => (&[Pinned], &[Can, Wings, SAFE]),
        (Belief::AttackedRook, false) => (&[RookAttacked], OF_MYTH),
        (Belief::AttackedRookPath, false) => (&[RookPathAttacked], OF_MYTH),
        (Belief::AttackedRook | Belief::AttackedRookPath, true) => (&[ThroughCheck, IntoCheck], &[Can, Wings, Why]),
        (Belief::MixesNotation, _) => (&[Plain], &[Notation]),
        (Belief::RookFirst, _) | (Belief::IllegalCastleIsFree, true) => (&[Plain], &[Duty]),
        (Belief::IllegalCastleIsFree, false) => (&[ThroughCheck, IntoCheck], &[Duty]),
        (Belief::DiagramIsPosition, _) => (&[Plain], &[Draw]),
        (Belief::CannotBePrevented, _) => (ATTACKS, &[Stop]),
        (Belief::CannotGiveCheck, false) => (&[GivesCheck], &[Can, Can, Wings, Why]),
        (Belief::CannotGiveCheck, true) => (&[WouldGiveCheck], &[Can, Can, Wings, Why]),
        (Belief::AlwaysModern, _) => (&[Plain], &[Era]),
        (Belief::HomeSquaresIn960, false) => (&[Plain], &[Can]),
        (Belief::HomeSquaresIn960, true) => (&[Blocked], &[Can, Can, Can, Can, Can, LANDING]),
        (Belief::AlwaysAssumed, _) => (&[Plain], &[Assumed]),
    }
}

impl Recipe {
    /// Drawn once for a question, and not for each try at it, so that failed tries cannot tilt the balance.
    pub fn draw(card: Card, dice: &mut Dice) -> Self {
        let is_foil = card.form == Form::Foil;
        let (motifs, kinds) = menu(card.target, is_foil);
        let motif = dice.pick(motifs).unwrap_or(Plain);
        let kind = dice.pick(kinds).filter(|_| !card.is_pair()).unwrap_or(Can);
        let wing = match card.target {
            Belief::WrongLanding if is_foil => Wing::Kingside,
            Belief::WrongLanding => Wing::Queenside,
            _ if matches!(motif, RookPathBlocked | RookPathAttacked) => Wing::Queenside,
            _ => dice.pick(&Wing::BOTH).unwrap_or(Wing::Kingside),
        };
        let rules = match card.target {
            Belief::HomeSquaresIn960 if kind == LANDING || is_foil && dice.one_in(8) => &CAPABLANCA,
            Belief::HomeSquaresIn960 => &CHESS960,
            _ => &STANDARD,
        };
        let plot = Plot {
            castler: Color::from_white(dice.one_in(2)),
            wing,
            motif: if rules.shuffled || kind != LANDING { motif } else { Plain },
            clears_both_wings: matches!(kind, Castle | Notation) || kind == Wings && dice.one_in(2),
            is_brief: motif.needs_history() || kind == Draw,
        };
        let has_near_miss = matches!(
            card.target,
            Belief::OutOfCheck | Belief::IgnoresCrossing | Belief::IgnoresLanding | Belief::PinnedCannotAttack
        );
        let is_near_miss = match card.form {
            Form::Foil => has_near_miss && !matches!(kind, Stop | Castle),
            Form::LookAlikes => dice.one_in(2),
            Form::Probe | Form::Twins => false,
        };
        Self { rules, plot, kind, is_foil, is_near_miss }
    }
}
