//! The game's position under every rule set that fits its board.

use super::{Hints, History, Scene, Settings, position_under};
use castling_rules::chess::arbiter::Arbiter;
use castling_rules::chess::{Move, Rules, rule_sets};
use castling_rules::explain::{Mark, Message, Tone, facts, message};
use castling_rules::notation::san;

pub struct Comparison {
    pub rules: Rules,
    /// `None` if the position cannot arise under these rules.
    pub scene: Option<Scene>,
    pub verdict: Option<Message>,
}

/// In the order of `rule_sets::ALL`, which is by date.
/// `arbiter` has seen what was touched, which binds under every rule set.
pub fn compare(
    history: &History,
    Settings { hints, is_flipped }: Settings,
    arbiter: Option<&Arbiter>,
) -> Vec<Comparison> {
    let under = |rules: Rules| {
        let Some(position) = position_under(history, rules) else {
            return Comparison { rules, scene: None, verdict: Some(message!("compare-does-not-fit")) };
        };
        let mut scene = Scene::still(&position.board, is_flipped);
        if hints != Hints::Always {
            return Comparison { rules, scene: Some(scene), verdict: None };
        }
        let mut open = Vec::new();
        let allowed = arbiter.map(|it| it.replayed(position.clone(), it.code).allowed().to_vec());
        for special in allowed.unwrap_or_else(|| position.legal_moves()).iter().filter_map(Move::special) {
            let to = special.king.to;
            if Mark::tone_on(&scene.marks, to).is_none() {
                scene.marks.push(Mark::Square(to, Tone::Safe));
                // Of the many forms that share a destination, only the king's part is listed.
                open.extend(san::special(rules, special).split('/').next().map(String::from));
            }
        }
        let verdict = match open.is_empty() {
            true => message!("compare-none-open"),
            false => message!("compare-open", moves = facts::list(open)),
        };
        Comparison { rules, scene: Some(scene), verdict: Some(verdict) }
    };
    rule_sets::ALL.iter().copied().filter(|rules| rules.size == history.position().rules.size).map(under).collect()
}
