use super::*;
use castling_models::fetching::{Failure, FetchAction};
use serde_json::json;

fn address(page: &CheckPage) -> Option<String> {
    page.sites.offered.as_ref()?.address.clone()
}

fn start(page: &mut CheckPage, now: u32) {
    send(page, CheckAction::Fetch(FetchAction::Start { now }));
}

fn reply(page: &mut CheckPage, body: Result<String, Failure>) {
    let address = address(page).unwrap();
    send(page, CheckAction::Fetch(FetchAction::Reply { address, body, now: 0 }));
}

fn trouble(page: &CheckPage) -> String {
    brief(&page.sites.offered.as_ref().unwrap().trouble().unwrap())
}

#[test]
fn nothing_is_asked_before_the_tap_or_for_a_minute_after_a_429() {
    let mut page = pasted("After 1. e4, see https://lichess.org/q7ZvsdUF/black");
    assert_eq!(address(&page), None);
    start(&mut page, 0);
    reply(&mut page, Err(Failure::Status(429)));
    send(&mut page, CheckAction::Read("hello".into()));
    send(&mut page, CheckAction::Read("lichess.org/abcdEFGH/black".into()));
    start(&mut page, 59);
    assert_eq!((address(&page), trouble(&page)), (None, "fetch-busy(lichess.org) pgn-on-lichess".into()));
    start(&mut page, 60);
    reply(&mut page, Ok(format!("[Result \"*\"]\n{BISHOP}")));
    assert!(page.story().is_some() && page.board.board.viewed_side().is_black());
    assert_eq!(brief(&page.taken), "fetch-behind");
}

#[test]
fn a_late_answer_replaces_nothing() {
    let mut page = pasted("https://lichess.org/q7ZvsdUF");
    start(&mut page, 0);
    let address = address(&page).unwrap();
    send(&mut page, CheckAction::Read("1. d4".into()));
    send(&mut page, CheckAction::Fetch(FetchAction::Reply { address, body: Ok(format!("[A \"b\"]{BISHOP}")), now: 0 }));
    assert_eq!(moves(&page.board), "d4");
}

#[test]
fn archives_are_searched_from_the_latest_and_only_on_their_own_host() {
    let mut page = pasted("https://www.chess.com/game/live/77");
    for name in ["", "../me", "a b"] {
        send(&mut page, CheckAction::Fetch(FetchAction::User(name.into())));
        start(&mut page, 0);
        assert!(address(&page).is_none() && trouble(&page).starts_with("fetch-bad-user"));
    }
    send(&mut page, CheckAction::Fetch(FetchAction::User(" @Sam ".into())));
    start(&mut page, 0);
    let months = (1..=8).map(|month| format!("https://example.org/games/2026/0{month}"));
    reply(&mut page, Ok(json!({ "archives": months.chain(["x/games/..".into()]).collect::<Vec<_>>() }).to_string()));
    for month in (3..=8).rev() {
        assert_eq!(address(&page).unwrap(), format!("https://api.chess.com/pub/player/sam/games/2026/0{month}"));
        reply(&mut page, Ok(json!({ "games": [{ "url": "https://www.chess.com/game/live/177" }] }).to_string()));
    }
    assert!(trouble(&page).starts_with("fetch-not-recent"));
    start(&mut page, 0);
    let game = json!({ "url": "https://www.chess.com/game/live/77", "pgn": BISHOP, "white": { "username": "SAM" } });
    reply(&mut page, Ok(json!({ "games": [game] }).to_string()));
    assert_eq!((page.story().unwrap().ply, page.board.board.history.ply()), (8, 8));
}
