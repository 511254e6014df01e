//! The first impression that events report: each wrong answer is laid to one misconception, with no allowance for slips.

use super::Graded;
use crate::course::Misconception::{self, *};

/// The right answers since a miss that lift the blame.
const RIGHT_TO_CLEAR: usize = 2;

/// The misconceptions that stand blamed after these answers.
pub fn blamed(so_far: &[Graded]) -> Vec<Misconception> {
    let suspicion = suspicion(so_far);
    let culprits: Vec<_> = so_far.iter().map(|graded| culprit(graded, &suspicion)).collect();
    let stands = |each: &Misconception| {
        let Some(last_miss) = culprits.iter().rposition(|culprit| *culprit == Some(*each)) else { return false };
        let since = so_far.iter().skip(last_miss);
        since.filter(|graded| graded.marking.correct && graded.marking.evidence.has(*each)).count() < RIGHT_TO_CLEAR
    };
    Misconception::all().filter(stands).collect()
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
