//! Decides what each question is for. Nothing is stored: the order is replayed from the seed and the answers.

use crate::course::Misconception::{self, *};
use crate::quiz::{Diagnosis, Graded, diagnose};
use castling_think::dice::Dice;

/// Foils join the first probes only as far as this many questions still hold them all.
const FIRST_ROUND: usize = 15;
/// After the first round of an adaptive quiz, one card in this many may return to a miss.
const CARDS_PER_RETURN: usize = 2;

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
    pub fn probe(target: Misconception) -> Self {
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

    pub fn questions(self) -> usize {
        1 + usize::from(self.is_pair())
    }
}

/// A probe for every target, and foils where there is room.
fn first_round(targets: &[Misconception], has_foils: bool, dice: &mut Dice) -> Vec<Card> {
    let mut cards: Vec<_> = targets.iter().map(|target| Card::probe(*target)).collect();
    dice.shuffle(&mut cards);
    let length = |cards: &[Card]| cards.iter().map(|card| card.questions()).sum::<usize>();
    let is_too_long_anyway = length(&cards) > FIRST_ROUND;
    for foil in cards.clone().iter().filter(|_| has_foils).map(|probe| Card::foil(probe.target)) {
        // These have a kind of question to themselves, which would otherwise always have the same answers.
        let has_own_kind = matches!(foil.target, RookFirst | IllegalCastleIsFree | DiagramIsPosition | AlwaysAssumed);
        if length(&cards) + foil.questions() <= FIRST_ROUND || is_too_long_anyway && has_own_kind {
            cards.push(foil);
        }
    }
    dice.shuffle(&mut cards);
    cards
}

/// With no answers `so_far`, the questions are the same for everybody.
pub fn slot(targets: &[Misconception], seed: u32, index: usize, so_far: &[Graded], has_foils: bool) -> Slot {
    let mut dice = Dice::new(seed, u32::MAX);
    let mut round = first_round(targets, has_foils, &mut dice);
    let (mut start, mut drawn) = (0, 0);
    loop {
        drawn += usize::from(round.is_empty());
        let card = round.pop().unwrap_or_else(|| Card::random(targets, &mut dice));
        if index < start + card.questions() {
            let answers = so_far.get(..start).filter(|_| drawn % CARDS_PER_RETURN == 1);
            let returned = answers.and_then(|answers| return_to(answers, drawn / CARDS_PER_RETURN));
            // A return takes the place of a card of its own length, so that the later ones keep theirs.
            let card = returned.filter(|returned| returned.questions() == card.questions()).unwrap_or(card);
            return Slot { card, start, is_second: index > start };
        }
        start += card.questions();
    }
}

/// The likeliest suspect, or else the confirmed misconceptions in turn.
fn return_to(answers: &[Graded], turn: usize) -> Option<Card> {
    let Diagnosis { suspected, confirmed, .. } = diagnose(answers);
    suspected.first().or_else(|| confirmed.get(turn.checked_rem(confirmed.len())?)).copied().map(Card::probe)
}
