//! The options. Each applies to whatever is on the board.

use super::{CheckPage, Stage, WayOut};
use crate::board::Attributes;
use castling_rules::chess::rule_sets::{self, STANDARD};
use castling_rules::chess::{Rules, Spelling};
use castling_rules::notation::Source;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Setting {
    Rules,
    TouchMove,
    Hints,
    Opponent,
    Level,
    Letters,
    Problem,
    Compare,
}

/// The value of a switch that is on.
const ON: &str = "on";

impl CheckPage {
    /// Empty for the default, by whatever name a link gave it.
    pub fn setting(&self, setting: Setting) -> String {
        let given = self.given();
        let value = match setting {
            Setting::Rules => Some(self.shown_rules().id.into()),
            Setting::TouchMove => given.touch_move,
            Setting::Hints => given.hints,
            Setting::Opponent => given.opponent,
            Setting::Level => given.level,
            Setting::Letters => self.letters.clone(),
            Setting::Problem => given.problem.then(|| ON.into()),
            Setting::Compare => given.compare.then(|| ON.into()),
        };
        let value = value.map(|value| value.trim().to_lowercase());
        value
            .filter(|value| {
                !["off", "always", "2"].contains(&value.as_str()) || setting == Setting::Hints && value == "off"
            })
            .unwrap_or_default()
    }

    fn shown_rules(&self) -> Rules {
        if let Stage::Lone(lone) = &self.stage {
            return lone.rules;
        }
        self.board.editor().map_or(self.board.board.position().rules, |editor| editor.rules())
    }

    pub(super) fn given(&self) -> Attributes {
        self.board.attributes.clone().unwrap_or_default()
    }

    pub(super) fn configure(&mut self, change: impl FnOnce(&mut Attributes)) {
        let mut given = self.given();
        change(&mut given);
        self.board.configure(given, false);
    }

    pub(super) fn set(&mut self, setting: Setting, value: String) {
        let value = Some(value).filter(|value| !value.is_empty());
        if !matches!(self.stage, Stage::Board | Stage::Story(_)) {
            return self.set_rules_of_position(value.filter(|_| setting == Setting::Rules));
        }
        match setting {
            Setting::Rules => self.switch_rules(value.and_then(|id| rule_sets::by_id(&id)).unwrap_or(&STANDARD)),
            Setting::TouchMove => self.configure(|given| given.touch_move = value),
            Setting::Hints => self.configure(|given| given.hints = value),
            Setting::Opponent => self.configure(|given| given.opponent = value),
            Setting::Level => self.configure(|given| given.level = value),
            Setting::Compare => self.configure(|given| given.compare = value.is_some()),
            Setting::Problem => self.switch_problem(value.is_some()),
            Setting::Letters => {
                self.letters = value;
                let is_on_the_board = self.given().source.pgn.as_ref() == Some(&self.text) && self.board.edits() == 0;
                if is_on_the_board || self.trouble.is_some() && !self.text.trim().is_empty() {
                    self.read(self.text.clone());
                }
            }
        }
    }

    /// The rule sets that the screen can be switched to. With no board of its own it has no other option.
    pub fn rule_sets(&self) -> Vec<Rules> {
        let fits = |rules: &Rules| match &self.stage {
            Stage::Lone(lone) => rules.spelling == Spelling::Wings && rules.size == lone.rules.size,
            Stage::Interview(_) => false,
            Stage::Board | Stage::Story(_) => true,
        };
        rule_sets::ALL.iter().copied().filter(fits).collect()
    }

    fn set_rules_of_position(&mut self, id: Option<String>) {
        let rules = self.rule_sets().into_iter().find(|rules| Some(rules.id) == id.as_deref());
        if let (Stage::Lone(lone), Some(rules)) = (&mut self.stage, rules) {
            lone.rules = rules;
        }
    }

    /// A text that was refused is read again, since it may have been meant for these rules.
    fn switch_rules(&mut self, rules: Rules) {
        self.picked_rules = Some(rules).filter(|rules| **rules != STANDARD);
        let was_refused = self.trouble.take().is_some_and(|it| !matches!(it.way_out, Some(WayOut::OwnStart(_))));
        if was_refused && !self.text.trim().is_empty() {
            self.read(self.text.clone());
            if self.trouble.is_none() {
                return;
            }
        }
        match self.board.switch_rules(rules) {
            Ok(()) => self.follow_rules(),
            Err(error) => self.refuse(error.message, Some(WayOut::OwnStart(rules))),
        }
    }

    /// Under other rules a problem is another problem, whose rights must be proved again.
    pub(super) fn follow_rules(&mut self) {
        self.entry += 1;
        let is_new_problem = self.board.is_problem() && self.board.editor().is_none();
        if let Ok(Attributes { source, ply, variation, .. }) = self.board.to_attributes()
            && is_new_problem
        {
            let given = self.given();
            self.board.configure(Attributes { source, ply, variation, ..given }, true);
        }
    }

    /// A problem is a diagram with no known past, so the moves that led to it are put aside.
    fn switch_problem(&mut self, problem: bool) {
        let shown = match self.board.to_attributes() {
            Ok(shown) => shown,
            Err(error) => return self.refuse(error.message, None),
        };
        let (before, given) = (self.board.clone(), self.given());
        let fen = self.board.fen().unwrap_or_default();
        let is_unchanged = |(_, diagram): &(_, String)| {
            !problem && shown.source.pgn.is_none() && diagram.split(' ').next() == fen.split(' ').next()
        };
        let place = match self.before_problem.take().filter(is_unchanged) {
            Some((game, _)) => game.to_attributes().unwrap_or(shown),
            None if problem => Attributes {
                source: Source { fen: Some(fen.clone()), pgn: None, ..shown.source },
                ply: None,
                variation: None,
                ..shown
            },
            None => shown,
        };
        let Attributes { source, ply, variation, orientation, .. } = place;
        self.board.configure(Attributes { source, ply, variation, orientation, problem, castle: None, ..given }, true);
        self.before_problem = problem.then_some((before, fen));
        self.stage = Stage::Board;
        self.entry += 1;
    }
}
