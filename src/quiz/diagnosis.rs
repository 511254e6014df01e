//! Lays each wrong answer to one misconception, in the light of all the other answers.

use crate::course::Marking;
use crate::course::Misconception::{self, *};

/// The right answers that it takes to mend a misconception after a miss.
const RIGHT_TO_MEND: usize = 2;

/// All that is kept of an answer.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Graded {
    pub topic: &'static str,
    pub marking: Marking,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Diagnosis {
    pub to_review: Vec<Misconception>,
    /// Probed and answered rightly, or mended.
    pub mastered: Vec<Misconception>,
}

pub fn diagnose(so_far: &[Graded]) -> Diagnosis {
    let suspicion = suspicion(so_far);
    let culprits: Vec<_> = so_far.iter().map(|graded| culprit(graded, &suspicion)).collect();
    let mut diagnosis = Diagnosis::default();
    for each in Misconception::all() {
        let last_miss = culprits.iter().rposition(|culprit| *culprit == Some(each));
        let since = so_far.iter().skip(last_miss.unwrap_or(0));
        let right = since.filter(|graded| graded.marking.correct && graded.marking.evidence.has(each)).count();
        if last_miss.is_some() && right < RIGHT_TO_MEND {
            diagnosis.to_review.push(each);
        } else if right > 0 {
            diagnosis.mastered.push(each);
        }
    }
    diagnosis
}

/// The misconception behind the last answer, if it was wrong.
pub fn blame(so_far: &[Graded]) -> Option<Misconception> {
    culprit(so_far.last()?, &suspicion(so_far))
}

/// For each misconception, the wrong answers that it would explain, less the right ones that speak against it.
fn suspicion(so_far: &[Graded]) -> Vec<(Misconception, i32)> {
    let weigh = |each| {
        let telling = so_far.iter().filter(|graded| graded.marking.evidence.has(each));
        (each, telling.map(|graded| if graded.marking.correct { -1 } else { 1 }).sum())
    };
    Misconception::all().map(weigh).collect()
}

fn culprit(graded: &Graded, suspicion: &[(Misconception, i32)]) -> Option<Misconception> {
    if graded.marking.correct {
        return None;
    }
    // Of equals, the question's own topic wins, and then the earlier, plainer misconception.
    let suspects = suspicion.iter().rev().filter(|(each, _)| graded.marking.evidence.has(*each));
    let likeliest = suspects.max_by_key(|(each, weight)| (*weight, each.topic() == graded.topic));
    Some(likeliest.map_or_else(|| unexplained(graded.topic), |(each, _)| *each))
}

/// No belief leads to this answer. Where the task was to judge a castle, the pupil misread the board.
fn unexplained(topic: &str) -> Misconception {
    match Misconception::all().find(|each| each.topic() == topic) {
        None | Some(KingReturn | OnlyKingsPath | OutOfCheck | IgnoresCrossing) => MisreadsBoard,
        Some(IgnoresLanding | PinnedCannotAttack | AttackedRook) => MisreadsBoard,
        Some(own) => own,
    }
}
