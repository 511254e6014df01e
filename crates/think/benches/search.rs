//! Prints the tables of docs/performance.md that need no browser. Arguments choose among them.

use castling_rules::chess::{Color, Position, Rules, rule_sets};
use castling_testing::{matches, wandering};
use castling_think::opponent::Level;
use castling_think::opponent::generator::Generator;
use castling_think::opponent::node::Node;
use fastrand::Rng;
use std::time::Instant;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const ENDGAME: &str = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, print) in [("perft", perft as fn()), ("strength", strength), ("soundness", soundness)] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            print();
        }
    }
}

/// Nanoseconds a leaf, in the quickest of five runs.
fn time(mut count: impl FnMut() -> u64) -> (u64, f64) {
    let run = |_| {
        let start = Instant::now();
        let leaves = count();
        (leaves, start.elapsed().as_nanos() as f64 / leaves as f64)
    };
    (0..5).map(run).min_by(|one, other| one.1.total_cmp(&other.1)).unwrap()
}

fn ours(position: &Position, depth: u32) -> (u64, f64) {
    let (mut generator, node) = (Generator::new(position.rules), Node::new(position.clone()));
    time(|| matches::perft(&mut generator, &node, depth, &mut Vec::new()))
}

fn theirs(fen: &str, depth: u32) -> (u64, f64) {
    let setup: shakmaty::fen::Fen = fen.parse().unwrap();
    let position: shakmaty::Chess = setup.into_position(shakmaty::CastlingMode::Standard).unwrap();
    time(|| shakmaty::perft(&position, depth))
}

fn perft() {
    println!("\n| Perft | ns a leaf | shakmaty | Ratio |\n|---|---|---|---|");
    let start_of = |rules: Rules| matches::new_game(rules, &mut Rng::with_seed(1)).end().clone();
    let start = castling_rules::notation::fen::write(&start_of(&rule_sets::STANDARD));
    for (name, fen, depth) in [("Start", start.as_str(), 5), ("Kiwipete", KIWIPETE, 4), ("Endgame", ENDGAME, 6)] {
        let source = castling_rules::notation::Source { fen: Some(fen.into()), ..Default::default() };
        let (ours, theirs) = (ours(castling_reader::read(&source, 0).unwrap().game.end(), depth), theirs(fen, depth));
        assert_eq!(ours.0, theirs.0);
        println!("| {name} | {:.1} | {:.1} | {:.1} |", ours.1, theirs.1, ours.1 / theirs.1);
    }
    for rules in rule_sets::ALL.iter().filter(|rules| ***rules != rule_sets::STANDARD) {
        let (ours, theirs) = (ours(&start_of(rules), 4).1, theirs(&start, 4).1);
        println!("| {} | {ours:.1} | {theirs:.1} | {:.1} |", rules.id, ours / theirs);
    }
}

/// The points of the first player, who has White in every other game.
fn points(rules: Rules, players: [Option<Level>; 2], games: usize, for_a_draw: f64) -> f64 {
    let mut rng = Rng::with_seed(20);
    let game = |round: usize| {
        let side = Color::from_white(round.is_multiple_of(2));
        let seated = side.fold_wb(players, [players[1], players[0]]);
        let winner =
            matches::play(&mut matches::new_game(rules, &mut rng), seated, castling_rules::chess::MAX_PLIES, &mut rng);
        winner.map_or(for_a_draw, |winner| f64::from(winner == side))
    };
    (0..games).map(game).sum()
}

fn strength() {
    let [kind, steady, strong] = Level::ALL.map(Some);
    println!(
        "\n| Rule set | 3 mates a random mover, of 20 | 1 against it, of 20 | 2 against 1, of 20 | 3 against 2, of 8 |"
    );
    println!("|---|---|---|---|---|");
    for &rules in rule_sets::ALL {
        let matches =
            [([strong, None], 20, 0.0), ([kind, None], 20, 0.5), ([steady, kind], 20, 0.5), ([strong, steady], 8, 0.5)];
        let cells = matches.map(|(players, games, for_a_draw)| points(rules, players, games, for_a_draw).to_string());
        println!("| {} | {} |", rules.id, cells.join(" | "));
    }
}

fn soundness() {
    let (mut rng, mut tally, mut times) = (Rng::with_seed(1976), wandering::Tally::default(), Vec::new());
    for style in wandering::STYLES.into_iter().cycle() {
        for position in wandering::wandering_game(style, &mut rng) {
            let start = Instant::now();
            let findings = castling_think::retro::analyse(&position);
            times.push(start.elapsed());
            tally.check(&position, &findings);
        }
        if tally.kept >= 1_000_000 {
            break;
        }
    }
    times.sort();
    let (diagrams, at) = (times.len(), |share: f64| times[((times.len() - 1) as f64 * share) as usize]);
    println!(
        "\nNo false proof in {} kept rights of {diagrams} diagrams; {} lost ones disproved.",
        tally.kept, tally.disproved
    );
    println!(
        "A diagram takes {:.1?} at the median, {:.1?} at 99.9%, and {:.1?} at worst.",
        at(0.5),
        at(0.999),
        at(1.0)
    );
}
