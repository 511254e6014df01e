//! What the moves on the board come to under another rule set.

use super::History;
use castling_rules::chess::{Position, Rules};
use castling_rules::notation::fen;

/// `None` if the men cannot stand so under these rules.
///
/// The rights are followed from the start, since each rule set forgets what it has no use for: a leap which rooks have
/// moved, and castling whether a king that has moved has also leapt.
pub fn position_under(history: &History, rules: Rules) -> Option<Position> {
    if rules == history.position().rules {
        return Some(history.position().clone());
    }
    let mut setup = fen::setup(history.position());
    let start = start_under(history, rules);
    setup.en_passant = match history.last_move() {
        Some(mv) => history.game().at(history.ply() - 1).crossed_by(mv),
        None => start.as_ref().and_then(|start| start.en_passant),
    };
    let (mut position, _) = setup.check(rules).ok()?;
    position.rivals = history.position().rivals;
    if let Some(Position { mut rights, .. }) = start {
        for ply in 0..history.ply() {
            let before = Position { rules, rights, ..history.game().at(ply).clone() };
            rights = before.rights_after(history.game().move_to(ply + 1)?);
        }
        position.rights = rights;
    }
    Some(position)
}

pub(super) fn start_under(history: &History, rules: Rules) -> Option<Position> {
    if let Some(carried) = history.carried_starts().iter().find(|start| start.rules == rules) {
        return Some(carried.clone());
    }
    let (written, start) = (&history.loaded().setup, history.game().at(0));
    // In a problem the convention gives the rights, whatever was written.
    let is_as_written = written.check(start.rules).is_ok_and(|(checked, _)| checked == *start);
    let checked = if is_as_written { written.check(rules) } else { fen::setup(start).check(rules) };
    Some(checked.ok()?.0)
}
