//! A game in which one side set out to castle: how that ended, and each chance, bar and loss on the way.

use super::moments::{self, Cause};
use super::{Explanation, Message, Outlook, Passage, Voice, message};
use crate::chess::{Color, Game, Move, Special, Verdict};
use crate::notation::san;

#[derive(Clone, PartialEq, Debug)]
pub struct Review {
    /// `None` while the side can still castle.
    pub has_castled: Option<bool>,
    pub summary: Message,
    /// Empty until it is decided, since they would give the answer away.
    pub highlights: Vec<Highlight>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Highlight {
    pub ply: usize,
    pub outlook: Outlook,
    pub label: Message,
    pub why: Passage,
}

pub fn of(game: &Game, side: Color) -> Review {
    let spent = (0..=game.plies()).find(|ply| *game.at(*ply).rights.get(side) == Default::default());
    let is_over = game.end().ending().is_some() || game.draw(game.plies()).is_some();
    let Some(last) = spent.or(is_over.then_some(game.plies())) else {
        return Review { has_castled: None, summary: message!("goal-castle"), highlights: Vec::new() };
    };
    let has_castled = spent.is_some() && game.move_to(last).and_then(Move::special).is_some();
    let summary = match (has_castled, spent) {
        (true, _) => message!("goal-reached", number = game.at(last.saturating_sub(1)).fullmoves),
        (false, Some(_)) => message!("goal-lost"),
        (false, None) => message!("goal-too-late"),
    };
    let highlights = (0..=last).flat_map(|ply| highlights_at(game, ply, side)).collect();
    Review { has_castled: Some(has_castled), summary, highlights }
}

fn highlights_at(game: &Game, ply: usize, side: Color) -> Vec<Highlight> {
    let (position, verdicts) = (game.at(ply), game.verdicts(ply, side));
    let explained = |verdicts: &[Verdict], label| {
        let accounts = verdicts.iter().map(|verdict| Explanation::new(game, ply, verdict, Voice::About).in_full());
        let why = accounts.fold(Passage::default(), Passage::above);
        Some(Highlight { ply, outlook: Outlook::of(verdicts.first()?), label, why })
    };
    let verdict_on = |special: &Special| verdicts.iter().find(|verdict| verdict.plan.special == *special);
    let of_moment = |moment: moments::Moment| match moment.cause {
        Cause::RightLost => {
            Some(Highlight { ply, outlook: Outlook::Never, label: moment.label, why: moments::loss(game, ply, side) })
        }
        Cause::Barred(barred) => explained(&barred, moment.label),
        Cause::AboutToCastle => {
            let label = message!("played", side, san = san::label(game, ply + 1)?);
            explained(std::slice::from_ref(verdict_on(game.move_to(ply + 1)?.special()?)?), label)
        }
    };
    let mut found: Vec<_> =
        moments::at(game, ply).into_iter().filter(|it| it.color == side).filter_map(of_moment).collect();
    let was_passed_up = position.turn == side && game.move_to(ply + 1).is_some_and(|mv| mv.special().is_none());
    let mut open: Vec<_> = verdicts.iter().filter(|verdict| was_passed_up && verdict.is_legal()).cloned().collect();
    open.dedup_by_key(|verdict| verdict.plan.special.wing);
    let (number, moves) = (position.fullmoves, moments::written(position, &open));
    found.extend(explained(&open, message!("moment-passed-up", number, side, moves)));
    found
}
