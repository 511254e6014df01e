//! The games of a pasted text or a file, one of which is on the board.

use super::Review;
use crate::Shared;
use crate::board::{Attributes, WidgetAction};
use castling_reader::games;
use castling_rules::chess::Rules;
use castling_rules::explain::ListedGame;
use castling_rules::explain::{Error, Passage};
use castling_rules::notation::Source;

#[derive(Clone, PartialEq, Debug)]
pub enum GamesAction {
    Open(Result<String, Error>),
    Choose(usize),
    /// `None`: whatever the text implies.
    ReadAs(Option<Rules>),
    Review(WidgetAction),
}

#[derive(Clone)]
pub struct Games {
    /// Empty until a text is given. The step's own game is on the board till then.
    pub entries: Shared<Vec<ListedGame>>,
    pub chosen: usize,
    pub rules: Option<Rules>,
    pub alert: Option<Shared<Passage>>,
    pub review: Shared<Review>,
}

impl Games {
    pub fn of(attributes: Attributes) -> Self {
        let review = Shared::new(Review::of(attributes));
        Self { entries: Shared::default(), chosen: 0, rules: None, alert: None, review }
    }

    pub fn update(&mut self, action: GamesAction) {
        match action {
            GamesAction::Review(action) => return self.review.update(action),
            GamesAction::Choose(index) => self.chosen = index,
            GamesAction::ReadAs(rules) => self.rules = rules,
            GamesAction::Open(text) => {
                match text.and_then(|text| games::split(&text).map_err(|fault| Error::of(&fault, None))) {
                    Ok(entries) => (self.entries, self.chosen, self.alert) = (Shared::new(entries), 0, None),
                    Err(error) => return self.alert = Some(Shared::new(error.message)),
                }
            }
        }
        let (rules, given) = (self.rules.map(|rules| rules.id.into()), self.review.given.clone());
        self.review.load(match self.entries.get(self.chosen) {
            Some(ListedGame { text, .. }) => Attributes {
                source: Source { pgn: Some(text.clone()), rules, ..Source::default() },
                ..Attributes::default()
            },
            None => Attributes { source: Source { rules, ..given.source.clone() }, ..given },
        });
    }
}
