//! The ruling under a time control, once the game may have gone on.

use super::ruling::{self, Article, Us};
use super::{Message, Passage, Ruling, message};
use crate::chess::arbiter::{Act, Arbiter, Code, TimeControl};
use crate::notation::san;

const LAPSE: Article = Article("4.8", Us::NoneFound);
const RESTORED: Article = Article("7.5.1", Us::Rule("11A"));
const UNSUPERVISED: Article = Article("A.5.2", Us::Rule("11A"));

/// With the number of its article. `is_over`: the later moves have ended the game.
pub fn rule(arbiter: &Arbiter, time: TimeControl, later_plies: usize, is_over: bool) -> (Ruling, &'static str) {
    let (code, is_fast) = (arbiter.code, time != TimeControl::Standard);
    let Some(offence) = arbiter.offence().filter(|_| later_plies > 0) else {
        let mut ruling = Ruling::of(arbiter);
        if code == Code::Fide && is_fast {
            ruling.penalty = ruling.penalty.filter(|_| later_plies == 0).map(|_| message!("penalty-fast").into());
        }
        return (ruling, ruling::article(arbiter).number_under(code));
    };
    let stands = offence.is_legal || is_over || time.lets_stand(code, later_plies);
    let (lead, article) = match (offence.is_legal, stands) {
        (true, _) => (message!("ruling-claim-lapsed"), LAPSE),
        _ if is_over => (message!("ruling-late-game-over"), RESTORED),
        (_, true) => (illegal_move(code, true), UNSUPERVISED),
        (_, false) => (illegal_move(code, false), RESTORED),
    };
    let director_decides = code != Code::Fide && (is_fast || is_over || offence.is_legal);
    let san = san::bare(&arbiter.position, &offence.mv);
    // The opponent has moved, so the clock counts as pressed.
    let mut completed = arbiter.clone();
    if !completed.clock_pressed {
        _ = completed.act(Act::Clock);
    }
    let (outcome, before) = match stands {
        true => (message!("outcome-stands", san = &san), None),
        false => (ruling::outcome(&completed), Some(Ruling::of(&completed))),
    };
    let (allowed, played, penalty) =
        before.map_or((Vec::new(), Some(san), None), |it| (it.allowed, it.played, it.penalty));
    let text = lead.then(outcome.attribute("besides")).then(director_decides.then(|| message!("director-decides")));
    let rule = article.cited_under(code).into();
    (
        Ruling { allowed, played, rule, text, penalty, director_decides, stands: Some(stands) },
        article.number_under(code),
    )
}

fn illegal_move(code: Code, stands: bool) -> Message {
    match (code, stands) {
        (Code::Fide, false) => message!("ruling-late-goes-back"),
        (Code::Fide, true) => message!("ruling-late-stands"),
        (_, false) => message!("ruling-late-us-goes-back"),
        (_, true) => message!("ruling-late-us-stands"),
    }
}

/// For a score that plays on after an illegal castle.
pub fn game_went_on() -> Passage {
    let under = |time: TimeControl| illegal_move(Code::Fide, time.lets_stand(Code::Fide, 1));
    message!("game-went-on").then(under(TimeControl::Standard)).then(under(TimeControl::Blitz))
}
