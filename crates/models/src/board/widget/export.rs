//! The game on the board as text again.

use super::BoardWidget;
use crate::board::Attributes;
use castling_rules::chess::Color;
use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::explain::Error;
use castling_rules::notation::{Source, fen, writer};

impl BoardWidget {
    /// The element's `toPgn()`.
    pub fn to_pgn(&self) -> Result<String, Error> {
        self.check_position()?;
        Ok(writer::pgn(self.board.history.loaded(), self.board.history.tree()))
    }

    /// The attributes that open a board on this game, at this move. Whatever goes without saying is left out.
    pub fn to_attributes(&self) -> Result<Attributes, Error> {
        self.check_position()?;
        let (history, is_flipped) = (&self.board.history, self.board.settings.is_flipped);
        let (loaded, tree, rules) = (history.loaded(), history.tree(), history.position().rules);
        let pgn = Some(writer::pgn_without_start(loaded, tree)).filter(|pgn| !pgn.is_empty());
        let needs_fen = pgn.is_none() || rules.shuffled || !writer::is_usual_start(tree.start());
        let needs_side = is_flipped || loaded.header.orientation() == Some(Color::Black);
        Ok(Attributes {
            source: Source {
                fen: needs_fen.then(|| self.start_as_written()),
                pgn,
                rules: (*rules != STANDARD).then(|| rules.id.into()),
                ..Source::default()
            },
            ply: (history.ply() < history.game().plies()).then(|| history.ply().to_string()),
            variation: history.variation().map(|number| number.to_string()),
            orientation: needs_side.then(|| if is_flipped { "black" } else { "white" }.into()),
            ..Attributes::default()
        })
    }

    /// A leap's rules have no use for the rooks' rights, and a problem has its own. Other rules want them back.
    pub(super) fn start_as_written(&self) -> String {
        let (start, setup) = (self.board.history.tree().start(), &self.board.history.loaded().setup);
        let is_overruled = !start.rules.uses_rooks() || self.asks_for(|given| given.problem) && !self.proofs.is_empty();
        match self.carried_rights().as_deref().or(setup.rights.as_deref()).or(Some("KQkq")).filter(|_| is_overruled) {
            Some(rights) => fen::write_with_rights(start, if rights.is_empty() { "-" } else { rights }),
            None => fen::write(start),
        }
    }
}
