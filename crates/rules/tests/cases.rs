//! Positions whose every obstacle is known from python-chess and pyffish.

use castling_testing::{explain, file, game, lines};
use serde_json::{Value, json};

fn essentials(castle: &Value) -> Value {
    let keep = |obstacle: &Value| {
        let mut kept = obstacle.as_object().unwrap().clone();
        kept.retain(|key, _| ["kind", "square", "by"].contains(&key.as_str()));
        kept
    };
    let obstacles: Vec<_> = castle["obstacles"].as_array().unwrap().iter().map(keep).collect();
    json!({ "wing": castle["wing"], "legal": castle["legal"], "obstacles": obstacles })
}

fn check(name: &str) {
    for case in lines(name) {
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        let answer = explain(text("rules"), text("fen"), text("moves")).unwrap_or_else(|e| panic!("{case}: {e:?}"));
        let castles: Vec<_> = answer["castles"].as_array().unwrap().iter().map(essentials).collect();
        assert_eq!(json!(castles), case["castles"], "{case}");
        if text("moves").is_empty() {
            assert_eq!(answer["fen"], case["fen"]);
        }
    }
}

#[test]
fn faq() {
    check("faq.jsonl");
}

#[test]
fn pitfalls() {
    check("pitfalls.jsonl");
}

#[test]
fn standard() {
    check("standard.jsonl");
}

#[test]
fn chess960() {
    check("chess960.jsonl");
}

#[test]
fn historic_games_replay_and_are_written_as_they_were_read() {
    let text = file("games.pgn");
    let scores: Vec<_> = text.split("[Event ").skip(1).map(|rest| format!("[Event {rest}")).collect();
    assert_eq!(scores.len(), 12);
    for score in scores {
        let game = game("", "", &score);
        let movetext = score.split("\n\n").nth(1).unwrap();
        let given: Vec<_> = movetext.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic)).collect();
        let write = |ply| castling_rules::notation::san::write(game.at(ply), game.move_to(ply + 1).unwrap());
        assert_eq!((0..game.plies()).map(write).collect::<Vec<_>>(), given);
    }
}

#[test]
fn capablanca() {
    check("capablanca.jsonl");
}
