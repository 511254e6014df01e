//! The verdict on a castle as the answer to a question: one sentence that says whether, and why.

use super::question::wing_and_san;
use crate::board::Mood;
use castling_rules::chess::{Game, Verdict};
use castling_rules::explain::{Explanation, Message, Passage, Voice, message};

pub fn account(game: &Game, ply: usize, verdict: &Verdict) -> Passage {
    let told = Explanation::new(game, ply, verdict, Voice::About).in_full();
    let (side, (wing, san)) = (verdict.plan.color, wing_and_san(game.at(ply), &verdict.plan.special));
    let because = |Message { id, args }: &Message| {
        let kind = id.strip_prefix("obstacle-")?.strip_suffix(".headline")?;
        Some(Message { id: format!("because-{kind}").into(), args: args.clone() })
    };
    let reason = told.messages().next().and_then(because);
    told.opening_with(match reason {
        Some(reason) => message!("cannot-castle", side, wing, san, reason),
        None => message!("can-castle", side, wing, san),
    })
}

/// "Correct: White can't castle, because…". `None` unless the passage opens with such an account.
pub fn with_verdict(told: &Passage, mood: Mood) -> Option<Passage> {
    let sentence = told.messages().next().filter(|first| matches!(&*first.id, "can-castle" | "cannot-castle"))?.clone();
    Some(told.clone().opening_with(match mood {
        Mood::Good => message!("right-because", sentence),
        Mood::Bad => message!("wrong-because", sentence),
        _ => return None,
    }))
}
