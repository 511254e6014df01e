//! What the panel says about the special moves of the side in view.

use super::subject::dullness;
use super::{BoardState, Hints};
use castling_rules::chess::{Special, Spelling, Square, Verdict, Wing};
use castling_rules::explain::{Check, Explanation, Fact, Mark, Message, Outlook, Passage, Tone, Voice, message};
use castling_rules::notation::san;

/// One special move, in words.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub special: Special,
    pub notation: String,
    pub outlook: Outlook,
    pub headline: Passage,
    pub checklist: Vec<(Check, Passage)>,
    /// The ply and the label of the move that cost the right, unless the board is at that move.
    pub lost_at: Option<(usize, String)>,
    dullness: u8,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Title {
    Wing(Wing),
    /// They have one verdict.
    BothWings,
    /// Where the king goes.
    Square(Square),
}

impl Title {
    pub fn of_wing(wing: Wing) -> Message {
        Message::new(wing.id()).attribute("title")
    }
}

impl From<Title> for Fact {
    fn from(title: Title) -> Self {
        match title {
            Title::Wing(wing) => Title::of_wing(wing).into(),
            Title::BothWings => message!("both-wings").into(),
            Title::Square(square) => square.into(),
        }
    }
}

/// The special moves that bring the king to one square.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub title: Title,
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
    /// The move whose marks are shown.
    pub open: Option<Special>,
    /// Whether its checklist is shown too.
    pub is_unfolded: bool,
    /// The move whose verdict the status already gives.
    pub refused: Option<Special>,
    pub marks: Vec<Mark>,
    /// The verdicts, for screen readers.
    pub summary: Passage,
}

impl Panel {
    pub fn of(board: &BoardState) -> Self {
        let refused = board.commentary.remark.refused;
        let mut panel = Self { refused, is_unfolded: board.commentary.is_unfolded, ..Self::default() };
        for verdict in board.history.game().verdicts(board.history.ply(), board.viewed_side()) {
            let special = verdict.plan.special;
            if board.settings.hints == Hints::Always && board.subject.includes(&special) || Some(special) == refused {
                panel.add(board, &verdict);
            }
        }
        // Unasked, the panel opens on the move with most to teach.
        // Among many, or halfway through a castle, the allowed one comes first.
        let prefers_allowed = panel.is_crowded() || board.touch_move.down().is_some();
        let urgency = |entry: &&Entry| (prefers_allowed && entry.outlook != Outlook::Allowed, entry.dullness);
        let fallback = panel.offers.iter().filter_map(Offer::best).min_by_key(urgency);
        panel.open = panel.entry(board.commentary.selected).or(fallback).map(|entry| entry.special);
        panel.join_wings();
        panel.marks = panel.marks(board);
        panel.summary = panel.summary(board);
        panel
    }

    /// With more than two wings' worth, the board shows destinations and the panel one detail at a time.
    pub fn is_crowded(&self) -> bool {
        self.offers.len() > 2
    }

    /// What both wings share, such as a check, is said once. Their checklists may differ, so unfolding parts them.
    fn join_wings(&mut self) {
        if let [one @ Offer { title: Title::Wing(_), .. }, other] = &self.offers[..]
            && !self.is_unfolded
            && one.best().map(|it| it.headline.lines()) == other.best().map(|it| it.headline.lines())
        {
            self.offers.remove(usize::from(one.entry(self.open).is_some()));
            self.offers.iter_mut().for_each(|offer| offer.title = Title::BothWings);
        }
    }

    fn entry(&self, special: Option<Special>) -> Option<&Entry> {
        self.offers.iter().find_map(|offer| offer.entry(special))
    }

    fn add(&mut self, board: &BoardState, verdict: &Verdict) {
        let (rules, special) = (board.position().rules, verdict.plan.special);
        let title = match special.wing {
            Some(wing) if rules.spelling == Spelling::Wings => Title::Wing(wing),
            _ => Title::Square(special.king.to),
        };
        let voice = if board.viewed_side() == board.player() { Voice::You } else { Voice::About };
        let explanation = Explanation::new(board.history.game(), board.history.ply(), verdict, voice);
        let lost_at = verdict.loss().and_then(|loss| loss.ply).filter(|ply| *ply != board.history.ply());
        let mut entry = Entry {
            special,
            notation: san::special(rules, &special),
            outlook: Outlook::of(verdict),
            headline: explanation.headline(),
            checklist: explanation.checklist(),
            dullness: dullness(verdict, false),
            lost_at: lost_at.and_then(|ply| Some((ply, san::label(board.history.game(), ply)?))),
        };
        if entry.outlook == Outlook::Allowed
            && verdict.plan.color == board.position().turn
            && board.touch_move.bars(special)
        {
            (entry.outlook, entry.headline) = (Outlook::NotNow, message!("barred-by-touch").into());
            entry.checklist.insert(0, (Check::Broken, message!("barred-by-touch-condition").into()));
        }
        if board.touch_move.may_follow_on(verdict.plan.color, special.wing) {
            (entry.outlook, entry.headline) = (Outlook::Allowed, message!("king-may-follow").into());
            (entry.checklist, entry.lost_at) = (Vec::new(), None);
        }
        match self.offers.iter_mut().find(|offer| offer.title == title) {
            Some(offer) => offer.entries.push(entry),
            None => self.offers.push(Offer { title, entries: vec![entry] }),
        }
    }

    fn marks(&self, board: &BoardState) -> Vec<Mark> {
        let commentary = &board.commentary;
        if let Some((special, line)) = commentary.pointed
            && let Some(entry) = self.entry(Some(special))
        {
            let line = line.and_then(|index| entry.checklist.get(index));
            return line.map_or(&entry.headline, |(_, line)| line).marks.clone();
        }
        if !commentary.remark.text.marks.is_empty() {
            return commentary.remark.text.marks.clone();
        }
        let mut marks = self.entry(commentary.selected).map(|entry| entry.headline.marks.clone()).unwrap_or_default();
        if board.hand.chooser.is_some() || board.touch_move.in_progress().is_some() {
            return marks;
        }
        for entry in self.offers.iter().filter_map(Offer::best).filter(|entry| entry.outlook != Outlook::Never) {
            let to = entry.special.king.to;
            if self.is_crowded() {
                let tone = if entry.outlook == Outlook::Allowed { Tone::Safe } else { Tone::Closed };
                marks.extend(Mark::tone_on(&marks, to).is_none().then_some(Mark::Square(to, tone)));
            } else if commentary.selected.is_none() && Some(entry.special) == self.open {
                // One castle at a time, so that nobody sees three kings.
                marks.extend_from_slice(&entry.headline.marks);
            }
        }
        marks
    }

    fn summary(&self, board: &BoardState) -> Passage {
        let is_mid_move =
            board.hand.held().is_some() || board.touch_move.in_progress().is_some() || board.hand.chooser.is_some();
        if self.refused.is_some() || is_mid_move {
            return Passage::default();
        }
        let is_brief = self.is_crowded() || !board.commentary.remark.text.is_empty();
        let tell = |offer: &Offer| {
            let (title, best) = (offer.title, offer.best()?);
            Some(match is_brief {
                true => message!("summary-brief", title, outlook = best.outlook.name()).into(),
                false => message!("summary-title", title).then(best.headline.clone()),
            })
        };
        self.offers.iter().filter_map(tell).collect::<Passage>()
    }
}
