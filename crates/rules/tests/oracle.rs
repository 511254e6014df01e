//! Holds the judge, the movement table, SAN and FEN equal to shakmaty's.

use castling_rules::chess::rule_sets::{CHESS960, STANDARD};
use castling_rules::chess::{Ending, Position};
use castling_rules::notation::{fen, san};
use castling_testing::{game, random_game, scattered, start};
use fastrand::Rng;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus};

fn theirs(position: &Position) -> Option<Chess> {
    let mode = CastlingMode::from_chess960(position.rules.shuffled);
    fen::write(position).parse::<Fen>().unwrap().into_position(mode).ok()
}

/// Compares every legal move and the position that it leads to. Returns how many of them are castles.
fn compare(position: &Position, oracle: &Chess) -> usize {
    let ours = |mv| (san::write(position, mv), fen::write(&position.after(mv)));
    let legal = position.legal_moves();
    let mut found: Vec<_> = legal.iter().map(ours).collect();
    let expect = |mv: &shakmaty::Move| {
        let mut after = oracle.clone();
        let san = SanPlus::from_move_and_play_unchecked(&mut after, *mv);
        (san.to_string(), Fen::from_position(&after, EnPassantMode::Legal).to_string())
    };
    let mut expected: Vec<_> = oracle.legal_moves().iter().map(expect).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{}", fen::write(position));
    assert_eq!(position.ending() == Some(Ending::Checkmate), oracle.is_checkmate());
    assert_eq!(position.ending() == Some(Ending::Stalemate), oracle.is_stalemate());
    legal.iter().filter(|mv| mv.special().is_some()).count()
}

#[test]
fn random_positions() {
    let mut rng = Rng::with_seed(1);
    for rules in [&STANDARD, &CHESS960] {
        let positions: Vec<_> = (0..1500).filter_map(|_| scattered(rules, &mut rng)).collect();
        let castles: usize = positions.iter().filter_map(|ours| Some(compare(ours, &theirs(ours)?))).sum();
        assert!(castles > 300, "only {castles} castles under {rules:?}");
    }
}

#[test]
fn random_games() {
    let mut rng = Rng::with_seed(2);
    for rules in [&STANDARD, &CHESS960] {
        let mut castles = 0;
        for _ in 0..15 {
            let game = random_game(start(rules, &mut rng), 140, &mut rng);
            castles +=
                (0..=game.plies()).map(|ply| compare(game.at(ply), &theirs(game.at(ply)).unwrap())).sum::<usize>();
        }
        assert!(castles > 20, "only {castles} castles under {rules:?}");
    }
}

fn perft(position: &Position, depth: u32) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 { moves.len() as u64 } else { moves.iter().map(|mv| perft(&position.after(mv), depth - 1)).sum() }
}

#[test]
fn perft_agrees() {
    for (rules, fen) in [
        ("standard", ""),
        ("standard", "r3k2r/pb1nqppp/1p2pn2/2pP4/1b2P3/2N1BN2/PPQ1BPpP/R3K2R w KQkq c6 0 9"),
        ("standard", "8/8/8/K2pP2r/8/6p1/1p5P/2N4k w - d6 0 1"),
        ("chess960", "1r2k1r1/pp3ppp/2b5/8/8/5B2/PPP3PP/1R2K1R1 w KQkq - 0 1"),
        ("chess960", "rk2r3/1p6/8/8/8/8/8/qR3KR1 w KQkq - 0 1"),
    ] {
        let position = game(rules, fen, "").end().clone();
        assert_eq!(perft(&position, 3), shakmaty::perft(&theirs(&position).unwrap(), 3), "{fen}");
    }
}
