//! `compare`: each tile, and a switch to it, follows the game that was played.

use super::support::{brief, game, moves, random_game, source, start, widget};
use castling_models::Model;
use castling_models::board::{Attributes, BoardWidget, History, Settings, WidgetAction, compare, position_under};
use castling_rules::chess::{Game, Rules, Size, rule_sets};
use castling_rules::notation::{Reading, fen, writer};
use fastrand::Rng;

const ROOKS_AND_KINGS: &str = "r3k2r/pppppppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1";

fn tile(board: &BoardWidget, id: &str) -> String {
    let tiles = compare(&board.board.history, Settings::default(), None);
    brief(&tiles.iter().find(|tile| tile.rules.id == id).unwrap().verdict)
}

fn after(rules: &str, pgn: &str) -> BoardWidget {
    widget(&[("rules", rules), ("fen", ROOKS_AND_KINGS), ("pgn", pgn), ("compare", "")])
}

#[test]
fn moves_under_a_leap_keep_and_lose_the_rooks_rights() {
    for id in ["standard", "chess960"] {
        assert_eq!(tile(&after("lombardy", "1. a3 a6"), id), "compare-open([O-O, O-O-O])");
        assert_eq!(tile(&after("lombardy", "1. a3 Rg8 2. a4 Rh8 3. a5"), id), "compare-open([O-O-O])");
    }
}

#[test]
fn a_king_that_has_walked_keeps_only_the_knights_leap() {
    let board = after("standard", "1. Kd2 a6 2. Ke1 a5");
    assert!(tile(&board, "knight-leap").contains("Kf3"));
    assert_eq!([tile(&board, "standard"), tile(&board, "lombardy")], ["compare-none-open"; 2]);
}

#[test]
fn switching_rules_keeps_the_rights_and_the_game() {
    let mut board = after("standard", "1. Rg1 a6 2. Rh1 a5");
    let tiles = |board: &BoardWidget| -> Vec<_> {
        compare(&board.board.history, Settings::default(), None).iter().map(|tile| brief(&tile.verdict)).collect()
    };
    let before = tiles(&board);
    assert_eq!(tile(&board, "standard"), "compare-open([O-O-O])");
    for rules in [&rule_sets::LOMBARDY, &rule_sets::KNIGHT_LEAP, &rule_sets::FREE, &rule_sets::STANDARD] {
        board.update(WidgetAction::Switch(rules));
        assert_eq!((&tiles(&board), board.board.position().rules.id), (&before, rules.id));
    }
    assert_eq!(moves(&board), "Rg1 a6 Rh1 a5");
}

#[test]
fn a_move_taken_back_after_a_switch_forgets_no_earlier_one() {
    let mut board = after("standard", "1. Rg1 a6 2. Rh1 a5");
    board.update(WidgetAction::Switch(&rule_sets::LOMBARDY));
    board.play("Rb1").unwrap();
    board.play("a4").unwrap();
    assert_eq!(tile(&board, "standard"), "compare-none-open");
    board.board.history.reset();
    assert_eq!(tile(&board, "standard"), "compare-open([O-O-O])");
}

#[test]
fn a_right_that_the_convention_assumes_is_compared() {
    let board = widget(&[("fen", "4k3/p7/8/8/8/8/8/4K2R w - - 0 1"), ("problem", ""), ("compare", "")]);
    assert_eq!([tile(&board, "standard"), tile(&board, "chess960")], ["compare-open([O-O])"; 2]);
}

#[test]
fn each_tile_agrees_with_the_same_moves_under_its_rules() {
    let orthodox: Vec<Rules> = rule_sets::ALL.iter().copied().filter(|rules| rules.size == Size::ORTHODOX).collect();
    let (mut rng, mut compared) = (Rng::with_seed(11), 0);
    for round in 0..120 {
        let played_under = orthodox[round % orthodox.len()];
        let setup = match round % 3 {
            0 => fen::setup(&start(&rule_sets::STANDARD, &mut rng)),
            _ => fen::setup(game("standard", ROOKS_AND_KINGS, "").end()),
        };
        let first = setup.check(played_under).unwrap().0;
        let game = random_game(first, 24, &mut rng);
        let mut history = History::new(Reading::of_game(setup.clone(), game.clone()));
        for &rules in &orthodox {
            let mut same = Game::new(setup.check(rules).unwrap().0);
            for ply in 1..=game.plies() {
                let mv = *game.move_to(ply).unwrap();
                if !same.end().legal_moves().contains(&mv) {
                    break;
                }
                same.push(mv);
                history.go(ply);
                let context = format!(
                    "{} under {}, played under {}",
                    writer::movetext(history.tree()),
                    rules.id,
                    played_under.id
                );
                assert_eq!(position_under(&history, rules).as_ref(), Some(same.end()), "{ply} of {context}");
                compared += 1;
            }
        }
    }
    assert!(compared > 5000, "{compared}");
}

#[test]
fn a_link_made_under_a_leap_still_knows_which_rook_has_moved() {
    for (moves, rights) in
        [("4. Rg1 d6 5. Rh1 Nc6", "Qkq"), ("4. Rg1 d6 5. Rh1 Nc6 6. a4 a6 7. Ra2 h6 8. Ra1 h5", "kq")]
    {
        let pgn = format!("1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 {moves}");
        let open = |given| {
            let mut widget = BoardWidget::new(0);
            widget.configure(given, true);
            widget
        };
        let mut widget = open(Attributes { source: source("", "", &pgn), ..Default::default() });
        widget.switch_rules(&rule_sets::MEDIEVAL).unwrap();
        let mut linked = open(widget.to_attributes().unwrap());
        assert_eq!(linked.fen(), widget.fen());
        linked.switch_rules(&rule_sets::STANDARD).unwrap();
        assert_eq!(linked.fen().unwrap().split(' ').nth(2), Some(rights));
    }
}
