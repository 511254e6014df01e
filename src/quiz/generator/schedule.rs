//! Decides what each question is for. Nothing is stored: the order is replayed from the seed and the answers.

use super::dice::Dice;
use crate::course::Misconception::{self, *};
use crate::course::Misconceptions;
use crate::quiz::{Graded, diagnose};

/// Foils join the first probes only as far as this many questions still hold them all.
const FIRST_ROUND: usize = 15;
/// In an adaptive quiz, this many fresh questions lie between two returns.
const FRESH_BETWEEN_RETURNS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Whoever holds the misconception gets it wrong.
    Probe,
    /// Looks like a probe and has the other answer, so that the topic does not tell the answer.
    Foil,
    /// Two questions, one man's shift apart, with different answers.
    Twins,
    /// The same with equal answers, so that a familiar position does not tell the answer.
    LookAlikes,
}

#[derive(Clone, Copy)]
pub struct Card {
    pub target: Misconception,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub card: Card,
    /// The index of the card's first question.
    pub start: usize,
    pub is_second: bool,
}

impl Card {
    fn probe(target: Misconception) -> Self {
        Self { target, form: if target == MisreadsBoard { Form::Twins } else { Form::Probe } }
    }

    fn foil(target: Misconception) -> Self {
        Self { target, form: if target == MisreadsBoard { Form::LookAlikes } else { Form::Foil } }
    }

    fn random(targets: &[Misconception], dice: &mut Dice) -> Self {
        let target = dice.pick(targets).unwrap_or(MisreadsBoard);
        match dice.below(10) {
            0 if matches!(target, OutOfCheck | IgnoresLanding) => Self { target, form: Form::Twins },
            1 if matches!(target, OutOfCheck | IgnoresLanding) => Self { target, form: Form::LookAlikes },
            roll if roll % 2 == 0 => Self::probe(target),
            _ => Self::foil(target),
        }
    }

    pub fn is_pair(self) -> bool {
        matches!(self.form, Form::Twins | Form::LookAlikes)
    }

    fn questions(self) -> usize {
        1 + usize::from(self.is_pair())
    }
}

/// A probe for every target, and foils where there is room.
fn first_round(targets: &[Misconception], dice: &mut Dice) -> Vec<Card> {
    let mut cards: Vec<_> = targets.iter().map(|target| Card::probe(*target)).collect();
    dice.shuffle(&mut cards);
    let length = |cards: &[Card]| cards.iter().map(|card| card.questions()).sum::<usize>();
    let is_too_long_anyway = length(&cards) > FIRST_ROUND;
    for foil in cards.clone().iter().map(|probe| Card::foil(probe.target)) {
        // These have a kind of question to themselves, which would otherwise always have the same answers.
        let has_own_kind = matches!(foil.target, RookFirst | IllegalCastleIsFree | DiagramIsPosition | AlwaysAssumed);
        if length(&cards) + foil.questions() <= FIRST_ROUND || is_too_long_anyway && has_own_kind {
            cards.push(foil);
        }
    }
    dice.shuffle(&mut cards);
    cards
}

/// `fixed_count` questions are the same for everybody. With no answers, all are.
pub fn slot(topics: &[&str], seed: u32, fixed_count: Option<usize>, index: usize, so_far: &[Graded]) -> Slot {
    let targets: Vec<_> = Misconception::all().filter(|each| topics.contains(&each.topic())).collect();
    let mut dice = Dice::new(seed, u32::MAX);
    let mut round = first_round(&targets, &mut dice);
    let mut unprobed: Misconceptions = targets.iter().copied().collect();
    let (mut start, mut fresh, mut returns) = (0, 0, 0);
    loop {
        let is_due = fixed_count.map_or(fresh >= FRESH_BETWEEN_RETURNS, |count| start >= count);
        let answers = so_far.get(..start).filter(|_| is_due);
        let card = if let Some(target) = answers.and_then(|answers| return_to(answers, unprobed, returns)) {
            (fresh, returns) = (0, returns + 1);
            Card::probe(target)
        } else {
            fresh += 1;
            round.pop().unwrap_or_else(|| Card::random(&targets, &mut dice))
        };
        if matches!(card.form, Form::Probe | Form::Twins) {
            unprobed = unprobed.iter().filter(|each| *each != card.target).collect();
        }
        // Practice begins at once, even if the fixed set ends on the first of a pair.
        let ends_set = !so_far.is_empty() && fixed_count == Some(start + 1);
        let next = start + if ends_set { 1 } else { card.questions() };
        if index < next {
            return Slot { card, start, is_second: index > start };
        }
        start = next;
    }
}

/// The open misconceptions take turns. One that would explain the same miss and has had no probe goes first.
fn return_to(answers: &[Graded], unprobed: Misconceptions, returns: usize) -> Option<Misconception> {
    let last_miss = answers.iter().rfind(|graded| !graded.marking.correct)?;
    let open = diagnose(answers).to_review;
    let in_turn = *open.get(returns.checked_rem(open.len())?)?;
    let suspects = last_miss.marking.evidence;
    Some(suspects.iter().find(|rival| suspects.has(in_turn) && unprobed.has(*rival)).unwrap_or(in_turn))
}
