//! Games between the computer's levels and a random mover. benches/search.rs plays many more of them.

use castling_rules::chess::{Color, Ending, Game, Move, Rules, Setup};
use castling_think::opponent::generator::Generator;
use castling_think::opponent::node::Node;
use castling_think::opponent::{Level, Manner, Request, answered_move};
use fastrand::Rng;

/// By the same road as on a page: through a request, and slice by slice.
pub fn reply(game: &Game, manner: Manner) -> Move {
    let mut search = Request::new(game, game.plies(), manner).search().unwrap();
    while !search.advance() {}
    answered_move(game.end(), search.answer()).unwrap()
}

pub fn new_game(rules: Rules, rng: &mut Rng) -> Game {
    let setup = if rules.shuffled { Setup::shuffled(rng.u32(0..960)).unwrap() } else { Setup::start(rules) };
    Game::new(setup.check(rules).unwrap().0)
}

/// White's player and Black's, where `None` moves at random. Returns the winner.
pub fn play(game: &mut Game, players: [Option<Level>; 2], most_plies: usize, rng: &mut Rng) -> Option<Color> {
    let seed = rng.u32(..);
    while game.end().ending().is_none() && game.draw(game.plies()).is_none() && game.plies() < most_plies {
        let mv = match players[game.end().turn.fold_wb(0, 1)] {
            Some(level) => reply(game, Manner { level, spoils: false, seed }),
            None => rng.choice(game.end().legal_moves()).unwrap(),
        };
        game.push(mv);
    }
    (game.end().ending() == Some(Ending::Checkmate)).then(|| !game.end().turn)
}

/// The moves of the last ply are listed and not played, as shakmaty's `perft` does.
pub fn perft(generator: &mut Generator, node: &Node, depth: u32, stack: &mut Vec<Move>) -> u64 {
    let first = stack.len();
    generator.list(node, stack);
    let count = match depth {
        1 => (stack.len() - first) as u64,
        _ => (first..stack.len()).map(|at| perft(generator, &node.after(&{ stack[at] }), depth - 1, stack)).sum(),
    };
    stack.truncate(first);
    count
}
