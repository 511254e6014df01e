//! What a link needs, beside the attributes, to open on the same screen. docs/formats.md lists the names.

use super::{BoardWidget, Wait};
use crate::Model;
use crate::board::other_rules::start_under;
use crate::board::{Action, BoardState};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Position, Rules, Special, Verdict, rule_sets};
use castling_rules::notation::fen;

impl BoardWidget {
    pub fn view_parameters(&self) -> Vec<(String, String)> {
        let board = self.editor.as_ref().map_or(&self.board, |editor| &editor.board);
        let (commentary, side) = (&board.commentary, board.viewed_side());
        let arbiter = self.board.touch_move.arbiter().filter(|arbiter| !arbiter.acts.is_empty());
        // Each of these may turn the cards by itself, or show a refusal.
        let may_turn = self.is_problem()
            || self.board.history.refusal_here().is_some()
            || self.editor.is_some()
            || arbiter.is_some();
        let acts_name = if self.board.touch_move.in_progress().is_some() { "touched" } else { "made" };
        let fixed = [
            ("side", (commentary.looks_at_waiting || may_turn).then(|| side.to_string())),
            ("look", commentary.selected.map(named)),
            ("unfolded", commentary.is_unfolded.then(String::new)),
            ("tried", commentary.remark.refused.map(named)),
            (acts_name, arbiter.and_then(|arbiter| serde_json::to_string(&arbiter.acts).ok())),
            ("editing", self.editor.is_some().then(String::new)),
            ("held", (self.wait == Wait::Held).then(String::new)),
        ];
        let fixed = fixed.into_iter().filter_map(|(name, value)| Some((name.into(), value?)));
        fixed
            .chain(rule_sets::ALL.iter().filter_map(|rules| Some((carried_name(rules), self.carried(rules)?))))
            .collect()
    }

    /// Once the attributes have been read. A value that means nothing is passed over.
    pub fn take_view(&mut self, get: &dyn Fn(&str) -> Option<String>) {
        let start = fen::write(self.board.history.tree().start());
        let carried = |rules: &Rules| {
            let placed = start.split(' ').take(2).collect::<Vec<_>>().join(" ");
            let (position, _) =
                fen::read_plain(&format!("{placed} {}", get(&carried_name(rules))?))?.check(rules).ok()?;
            Some(position)
        };
        self.board.history.carry(rule_sets::ALL.iter().filter_map(carried).collect());
        if get("held").is_some() {
            self.hold_opponent();
        } else if self.board.history.ply() < self.board.history.game().plies() {
            self.wait = Wait::Browsing;
        }
        self.act_again(get("touched"), get("made"));
        if get("editing").is_some() {
            self.toggle_editing();
        }
        let board = self.editor.as_mut().map_or(&mut self.board, |editor| &mut editor.board);
        let side = get("side").and_then(|side| side.parse::<Color>().ok());
        if let Some(verdict) = verdict_named(board, side, get("tried")) {
            board.show_refusal(&verdict);
        } else if side.is_some() && board.commentary.remark.refused.is_some() {
            board.settle();
        }
        side.into_iter().for_each(|side| board.look_at(side));
        if let Some(verdict) = verdict_named(board, side, get("look")) {
            board.commentary.selected = Some(verdict.plan.special);
        }
        board.commentary.is_unfolded = get("unfolded").is_some();
    }

    /// The arbiter watches the last move too, since the clock or the king may still follow it.
    fn act_again(&mut self, touched: Option<String>, made: Option<String>) {
        let acts = |written: &String| serde_json::from_str::<Vec<Act>>(written).ok().filter(|acts| acts.len() < 100);
        let Some(acts) = touched.iter().chain(&made).find_map(acts) else { return };
        let mut board = self.board.clone();
        if touched.is_none() {
            board.update(Action::Go(board.history.ply().saturating_sub(1)));
        }
        let opponent = board.opponent.take();
        acts.into_iter().for_each(|act| board.update(Action::Act(act)));
        if board.history.node() == self.board.history.node() {
            (board.opponent, board.events) = (opponent, Vec::new());
            self.board = board;
        }
    }

    /// The rights and the en passant square of the start under these rules, where its FEN does not give them.
    fn carried(&self, rules: Rules) -> Option<String> {
        let fields = |start: Position| fen::write(&start).split(' ').skip(2).take(2).collect::<Vec<_>>().join(" ");
        // A problem's rights are proved again.
        (!self.is_problem() || !self.board.history.carried_starts().is_empty()).then_some(())?;
        let own =
            start_under(&self.board.history, rules).filter(|_| rules != self.board.position().rules).map(fields)?;
        let written = fen::read_plain(&self.start_as_written()).and_then(|setup| setup.check(rules).ok());
        (written.map(|(start, _)| fields(start)).as_ref() != Some(&own)).then_some(own)
    }
}

fn verdict_named(board: &BoardState, side: Option<Color>, name: Option<String>) -> Option<Verdict> {
    let (history, name) = (&board.history, name?);
    let verdicts = history.game().verdicts(history.ply(), side.unwrap_or(board.viewed_side()));
    verdicts.into_iter().find(|verdict| named(verdict.plan.special) == name)
}

fn carried_name(rules: Rules) -> String {
    format!("as-{}", rules.id)
}

/// As the attribute `castle` names one.
fn named(special: Special) -> String {
    let squares =
        [special.king.to].into_iter().chain(special.partner.map(|(_, square)| square)).map(|it| it.to_string());
    special.wing.map(|wing| wing.id().to_string()).into_iter().chain(squares).collect::<Vec<_>>().join(" ")
}
