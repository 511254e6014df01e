//! The `castle` attribute: which castle to speak of.

use castling_rules::chess::{Color, Game, Obstacle, Plan, Special, Spelling, Square, Verdict, Wing};
use castling_rules::explain::{Error, Outlook, message};
use castling_rules::notation::excerpt;

/// Whatever is `None` is left open.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Subject {
    pub side: Option<Color>,
    pub wing: Option<Wing>,
    /// Where the king lands, under rules that give it a choice.
    pub king: Option<Square>,
    pub partner: Option<Square>,
}

impl Subject {
    /// Such as `black kingside`, or `g1 h3`.
    pub fn read(written: &str) -> Result<Self, Error> {
        let mut subject = Self::default();
        for word in written.to_ascii_lowercase().split([' ', ',', '\n', '\t', '\u{a0}']).filter(|word| !word.is_empty())
        {
            match (word, Square::parse(word)) {
                ("white", _) if subject.side.is_none() => subject.side = Some(Color::White),
                ("black", _) if subject.side.is_none() => subject.side = Some(Color::Black),
                ("kingside" | "short" | "o-o" | "0-0", _) if subject.wing.is_none() => {
                    subject.wing = Some(Wing::Kingside)
                }
                ("queenside" | "long" | "o-o-o" | "0-0-0", _) if subject.wing.is_none() => {
                    subject.wing = Some(Wing::Queenside)
                }
                (_, square @ Some(_)) if subject.king.is_none() => subject.king = square,
                (_, square @ Some(_)) if subject.partner.is_none() => subject.partner = square,
                _ => return Err(Self::misfit(written)),
            }
        }
        Ok(subject)
    }

    pub fn misfit(written: &str) -> Error {
        Error::new("bad-value", message!("bad-castle", value = excerpt(written)))
    }

    /// This castle and no other.
    pub fn of(plan: &Plan) -> Self {
        let Special { wing, king, partner, .. } = plan.special;
        Self { side: Some(plan.color), wing, king: Some(king.to), partner: partner.map(|(_, square)| square) }
    }

    pub fn includes(self, special: &Special) -> bool {
        self.wing.is_none_or(|wing| special.wing == Some(wing))
            && self.king.is_none_or(|square| special.king.to == square)
            && self.partner.is_none_or(|square| special.partner.is_some_and(|(_, own)| own == square))
    }

    /// Of those that it includes, the one with most to teach.
    pub fn verdict(self, game: &Game, ply: usize) -> Option<Verdict> {
        let position = game.at(ply);
        let verdicts = game.verdicts(ply, self.side.unwrap_or(position.turn)).into_iter();
        let prefers_allowed = position.rules.spelling == Spelling::Squares;
        verdicts.filter(|it| self.includes(&it.plan.special)).min_by_key(|it| dullness(it, prefers_allowed))
    }
}

/// The least dull is the castle that looks possible and is not, or the other way round.
pub fn dullness(verdict: &Verdict, prefers_allowed: bool) -> u8 {
    let blockers = verdict.obstacles.iter().filter(|obstacle| matches!(obstacle, Obstacle::Blocked(_))).count();
    let has_rook = verdict.plan.special.partner_from.is_some();
    match Outlook::of(verdict) {
        Outlook::Allowed if prefers_allowed => 0,
        Outlook::NotNow if blockers == 0 => 1,
        Outlook::Never if has_rook && verdict.loss().is_some_and(|loss| loss.ply.is_some()) => 2,
        Outlook::Allowed if !verdict.harmless.is_empty() => 3,
        Outlook::NotNow if blockers == 1 => 4,
        Outlook::Allowed => 5,
        Outlook::NotNow => 6,
        Outlook::Never => 7 + u8::from(!has_rook),
    }
}
