//! What the panel says about the special moves of the side in view.

use super::{Hints, Table};
use crate::chess::{Move, Special, Spelling, Square, Standing, Verdict};
use crate::coach::{Check, Explanation, Line, Mark, Outlook, Tone, Voice, sentences, text};
use crate::notation::san;

/// One special move, in words.
pub struct Entry {
    pub special: Special,
    pub notation: String,
    pub outlook: Outlook,
    pub headline: Line,
    pub checklist: Vec<(Check, Line)>,
}

/// The special moves that bring the king to one square.
pub struct Offer {
    pub title: String,
    pub entries: Vec<Entry>,
}

impl Offer {
    /// The entry that stands for the whole offer.
    pub fn best(&self) -> Option<&Entry> {
        self.entries.iter().min_by_key(|entry| entry.outlook)
    }

    pub fn entry(&self, special: Option<Special>) -> Option<&Entry> {
        self.entries.iter().find(|entry| Some(entry.special) == special)
    }
}

#[derive(Default)]
pub struct Panel {
    pub offers: Vec<Offer>,
    /// The move whose checklist is shown.
    pub open: Option<Special>,
    /// The move whose verdict the status already gives.
    pub refused: Option<Special>,
    pub marks: Vec<Mark>,
    /// The verdicts, for screen readers.
    pub summary: String,
}

impl Panel {
    /// With more than two wings' worth, the board shows destinations and the panel one detail at a time.
    pub fn is_crowded(&self) -> bool {
        self.offers.len() > 2
    }

    pub fn entry(&self, special: Option<Special>) -> Option<&Entry> {
        self.offers.iter().find_map(|offer| offer.entry(special))
    }
}

impl Table {
    pub fn panel(&self) -> Panel {
        let refused = self.remark.refused;
        let is_shown = |verdict: &&Verdict| self.hints == Hints::Always || Some(verdict.plan.special) == refused;
        let verdicts = self.record.game.verdicts(self.record.ply, self.viewed_side());
        let mut panel = Panel { refused, ..Panel::default() };
        for verdict in verdicts.iter().filter(is_shown).filter(|_| self.is_loaded) {
            let (title, entry) = (self.title(&verdict.plan.special), self.entry(verdict));
            match panel.offers.iter_mut().find(|offer| offer.title == title) {
                Some(offer) => offer.entries.push(entry),
                None => panel.offers.push(Offer { title, entries: vec![entry] }),
            }
        }
        // Unasked, the panel opens on the move with most to teach: one barred for now, else one that is allowed.
        let urgency = |entry: &&Entry| {
            (entry.outlook == Outlook::Never, (entry.outlook == Outlook::Allowed) != panel.is_crowded())
        };
        let fallback = panel.offers.iter().filter_map(Offer::best).min_by_key(urgency);
        panel.open = panel.entry(self.selected).or(fallback).map(|entry| entry.special);
        panel.marks = self.marks(&panel);
        panel.summary = self.summary(&panel);
        panel
    }

    fn title(&self, special: &Special) -> String {
        let position = self.position();
        match special.wing {
            Some(wing) if position.rules.spelling == Spelling::Wings => text::wing_title(wing).into(),
            _ => special.king.to.to_string(),
        }
    }

    fn entry(&self, verdict: &Verdict) -> Entry {
        let voice = if self.looks_at_waiting { Voice::About } else { Voice::You };
        let words = Explanation::new(&self.record.game, self.record.ply, verdict, voice);
        Entry {
            special: verdict.plan.special,
            notation: san::special(self.position().rules, &verdict.plan.special),
            outlook: Outlook::of(verdict),
            headline: words.headline(),
            checklist: words.checklist(),
        }
    }

    fn marks(&self, panel: &Panel) -> Vec<Mark> {
        if let Some((special, line)) = self.pointed
            && let Some(entry) = panel.entry(Some(special))
        {
            let line = line.and_then(|index| entry.checklist.get(index));
            return line.map_or(&entry.headline, |(_, line)| line).marks.clone();
        }
        if !self.remark.line.marks.is_empty() {
            return self.remark.line.marks.clone();
        }
        let mut marks = panel.entry(self.selected).map(|entry| entry.headline.marks.clone()).unwrap_or_default();
        for entry in panel.offers.iter().filter_map(Offer::best).filter(|entry| entry.outlook != Outlook::Never) {
            let to = entry.special.king.to;
            if self.hand.chooser.is_some() || self.sitting.in_progress().is_some() {
                break;
            } else if panel.is_crowded() {
                let tone = if entry.outlook == Outlook::Allowed { Tone::Safe } else { Tone::Closed };
                marks.extend(Mark::tone_on(&marks, to).is_none().then_some(Mark::Square(to, tone)));
            } else if self.selected.is_none() && (!self.position().rules.shuffled || Some(entry.special) == panel.open)
            {
                // In Chess960 the two routes may cross, so only one is drawn.
                marks.extend_from_slice(&entry.headline.marks);
            }
        }
        marks
    }

    fn summary(&self, panel: &Panel) -> String {
        if panel.refused.is_some()
            || self.hand.held().is_some()
            || self.sitting.in_progress().is_some()
            || self.hand.chooser.is_some()
        {
            return String::new();
        }
        let is_brief = panel.is_crowded() || !self.remark.line.text.is_empty();
        let tell = |offer: &Offer| {
            let best = offer.best()?;
            Some(if is_brief {
                format!("{}: {}.", offer.title, text::outlook(best.outlook))
            } else {
                format!("{}. {}", offer.title, best.headline.text)
            })
        };
        panel.offers.iter().filter_map(tell).fold(String::new(), |all, one| sentences(&[&all, &one]))
    }

    /// The detail follows the destination or the choice that the pointer or the cursor is on.
    pub(super) fn follow(&mut self, square: Square) {
        if self.hints != Hints::Always {
            return;
        }
        if let Some(chooser) = &self.hand.chooser {
            if let Some(choice) = chooser.on(square) {
                self.selected = choice.moves.first().and_then(Move::special).copied();
            }
            return;
        }
        if self.position().rules.spelling == Spelling::Wings || self.selected.is_some_and(|s| s.king.to == square) {
            return;
        }
        let position = self.position();
        let plans = position.plans(self.viewed_side());
        let here = plans.iter().filter(|plan| plan.special.king.to == square && plan.standing == Standing::Held);
        if let Some(plan) = here.min_by_key(|plan| !position.allows(plan)).filter(|_| self.remark.refused.is_none()) {
            self.selected = Some(plan.special);
        }
    }
}
