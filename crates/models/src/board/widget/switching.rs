//! The same game under other rules, or else the same position.

use super::{BoardWidget, WidgetAction};
use crate::Model;
use crate::board::Remark;
use crate::board::{History, position_under};
use castling_rules::chess::{Color, ROOT, Right, Rules, Wing, rule_sets};
use castling_rules::explain::{Error, message, rule_card};
use castling_rules::notation::{self, Grant, Reading, Source, fen, writer};

impl BoardWidget {
    /// The element's `switchRules()`.
    pub fn switch_rules(&mut self, rules: Rules) -> Result<(), Error> {
        if self.editor().is_some() {
            self.update(WidgetAction::Switch(rules));
            return Ok(());
        }
        self.check_position()?;
        let history = &self.board.history;
        if rules == history.position().rules {
            return Ok(());
        }
        let misfit = || Error::new("rules-mismatch", message!("switch-does-not-fit", rules = rule_card::name(rules)));
        let position = position_under(history, rules).ok_or_else(misfit)?;
        let starts = || rule_sets::ALL.iter().filter_map(|rules| position_under(history, rules)).collect();
        // Coming back to the rules of a game, at the same position, brings its moves back.
        let switched = (self.set_aside.take_if(|kept| *kept.position() == position))
            .or_else(|| self.replayed_under(rules).filter(|replayed| *replayed.position() == position))
            .unwrap_or_else(|| History::after_switch(Reading::of(fen::setup(&position), position), starts()));
        let left = self.board.load(switched);
        self.check_claims();
        if left.has_moves() && !self.board.history.has_moves() {
            self.board.commentary.say(Remark::plain(message!("switch-drops-moves")));
        }
        let size = left.tree().size();
        if left.has_moves() && self.set_aside.as_ref().is_none_or(|kept| kept.tree().size() <= size) {
            self.set_aside = Some(left);
        }
        Ok(())
    }

    /// A text that gives the game as it was loaded, under the present rules.
    pub(super) fn loaded_source(&self) -> Source {
        let loaded = self.board.history.loaded();
        Source {
            fen: Some(self.start_as_written()),
            pgn: Some(writer::movetext(&loaded.tree)).filter(|_| loaded.game.plies() > 0),
            rules: Some(self.board.position().rules.id.into()),
            ..Source::default()
        }
    }

    /// A leap has no letter of its own, so after a switch the rights are written as castling has them. A leap that
    /// outlives both of those gets the king's file, which no castle can take for its own.
    pub(super) fn carried_rights(&self) -> Option<String> {
        let (start, carried) = (self.board.history.tree().start(), self.board.history.carried_starts());
        let castling =
            carried.iter().find(|it| *it.rules == rule_sets::STANDARD).filter(|_| !start.rules.uses_rooks())?;
        let of_side = |color: Color| {
            let wings = Wing::BOTH.into_iter().filter(|wing| castling.rights.get(color).holds(Right::Castle(*wing)));
            let letters: String = wings.map(|wing| wing.fold('k', 'q')).collect();
            let letters = if letters.is_empty() { "e".into() } else { letters };
            start.rights.get(color).holds(Right::Leap).then(|| color.fold_wb(letters.to_uppercase(), letters))
        };
        Some([Color::White, Color::Black].into_iter().filter_map(of_side).collect())
    }

    /// `None` unless the main line is legal there too. A variation that is not becomes a comment.
    fn replayed_under(&self, rules: Rules) -> Option<History> {
        let history = &self.board.history;
        let given = self.to_attributes().ok().filter(|_| history.has_moves() && history.carried_starts().is_empty())?;
        let fen = Some(self.start_as_written());
        let grant = Some(Grant { rights: None, rivals: history.position().rivals });
        let moves = writer::movetext(history.tree());
        let source = Source { fen, pgn: Some(moves), rules: Some(rules.id.into()), grant, ..Source::default() };
        let reading = Reading { header: history.loaded().header.clone(), ..notation::read(&source, 0).ok()? };
        let (opening, fault) = given.opening(&reading);
        let is_whole = fault.is_none() && reading.game.plies() + 1 >= history.tree().line(ROOT).len();
        let mut replayed = History::new(reading);
        replayed.opening = opening;
        replayed.reset();
        is_whole.then_some(replayed)
    }
}
