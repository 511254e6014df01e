//! The computer's play, and a board that is played against it.

use super::support::{act, brief, game, moves, random_game, scattered, status, tap, widget};
use castling_models::Model;
use castling_models::board::{Action, BoardWidget, WidgetAction};
use castling_models::course::real_game::RealGame;
use castling_models::services::Answer;
use castling_reader::keys;
use castling_rules::chess::rule_sets::{ALL, STANDARD};
use castling_rules::chess::{Color, Draw, Ending, Game, Move, Position};
use castling_rules::explain::Event;
use castling_rules::notation::{fen, san};
use castling_testing::matches::{new_game, perft, play, reply};
use castling_think::opponent::generator::Generator;
use castling_think::opponent::node::Node;
use castling_think::opponent::{Level, Manner};
use fastrand::Rng;

const STRONG: Manner = Manner { level: Level::Strong, spoils: false, seed: 1 };

fn sorted(moves: &[Move]) -> Vec<String> {
    let mut written: Vec<_> = moves.iter().map(|mv| format!("{mv:?}")).collect();
    written.sort();
    written
}

#[test]
fn the_search_lists_just_the_moves_that_the_judge_allows() {
    let mut rng = Rng::with_seed(14);
    for &rules in ALL {
        let (mut generator, mut specials) = (Generator::new(rules), 0);
        let mut starts: Vec<_> = (0..40).filter_map(|_| scattered(rules, &mut rng)).map(|it| (it, 4)).collect();
        starts.extend((0..3).map(|_| (new_game(rules, &mut rng).end().clone(), 90)));
        for (start, plies) in starts {
            let game = random_game(start.clone(), plies, &mut rng);
            let mut node = Node::new(start);
            for ply in 0..=game.plies() {
                let mut listed = Vec::new();
                generator.list(&node, &mut listed);
                assert_eq!(sorted(&listed), sorted(&node.legal_moves()), "{rules:?} {}", fen::write(&node));
                assert_eq!(generator.is_check(&node), node.is_check());
                specials += listed.iter().filter(|mv| mv.special().is_some()).count();
                node = game.move_to(ply + 1).map(|mv| node.after(mv)).unwrap_or(node);
            }
        }
        assert!(specials > 0, "{rules:?}");
    }
}

#[test]
fn perft_of_kiwipete_by_the_tables_and_by_shakmaty() {
    let position = game("", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", "").end().clone();
    for node in [Node::new(position.clone()), Node::without_twin(position)] {
        assert_eq!(perft(&mut Generator::new(&STANDARD), &node, 3, &mut Vec::new()), 97_862);
    }
}

#[test]
fn seeded_games_in_every_rule_set_are_legal_and_can_be_read_back() {
    let mut rng = Rng::with_seed(1497);
    for &rules in ALL {
        let mut played = new_game(rules, &mut rng);
        play(&mut played, [Some(Level::Kind), Some(Level::Steady)], 40, &mut rng);
        let last = played.plies() + 2;
        play(&mut played, [Some(Level::Strong), None], last, &mut rng);
        let written: Vec<_> =
            (0..played.plies()).map(|ply| san::write(played.at(ply), played.move_to(ply + 1).unwrap())).collect();
        assert_eq!(game(rules.id, &fen::write(played.at(0)), &written.join(" ")).end(), played.end());
    }
}

fn mates_in(position: &Position, moves: usize) -> bool {
    position.legal_moves().iter().any(|mv| is_lost_in(&position.after(mv), moves - 1))
}

fn is_lost_in(position: &Position, moves: usize) -> bool {
    match position.ending() {
        Some(ending) => ending == Ending::Checkmate,
        None => moves > 0 && position.legal_moves().iter().all(|mv| mates_in(&position.after(mv), moves)),
    }
}

#[test]
fn level_three_finds_mates_in_two() {
    for (rules, fen) in [
        ("standard", "r3k3/p1p5/Q3K3/8/8/8/8/8 w -"),
        ("standard", "kbK5/pp6/1P6/8/8/8/8/R7 w -"),
        ("standard", "4k2r/8/5B1P/3R1KpP/8/8/8/8 w k g6"),
        ("medieval", "7k/8/8/8/8/8/R7/1R2K3 w -"),
        ("capablanca", "9k/10/10/10/10/10/R9/1R3K4 w -"),
    ] {
        let game = game(rules, fen, "");
        assert!(!mates_in(game.end(), 1) && is_lost_in(&game.end().after(&reply(&game, STRONG)), 1), "{fen}");
    }
}

#[test]
fn a_mate_that_comes_after_the_fiftieth_move_is_none() {
    assert!(answer(&game("", "7k/8/5K2/8/8/8/1P6/R7 w - - 98 80", ""), STRONG).starts_with('b'));
}

fn answer(game: &Game, manner: Manner) -> String {
    san::bare(game.end(), &reply(game, manner))
}

#[test]
fn level_three_saves_its_men_and_shelters_its_king() {
    assert!(answer(&game("", "", "1. e4 e5 2. Qh5 g6"), STRONG).starts_with('Q'));
    let developed = "r2qk2r/ppp2ppp/2np1n2/4p3/4P3/2NP1N2/PPP2PPP/R2QK2R w KQkq";
    for rules in ["standard", "free", "medieval", "lucena", "king-and-pawn"] {
        let mut game = game(rules, developed, "");
        play(&mut game, [Some(Level::Strong); 2], 10, &mut Rng::with_seed(1));
        assert!((1..=game.plies()).any(|ply| game.move_to(ply).unwrap().special().is_some()), "{rules}");
    }
}

#[test]
fn a_spoiler_bars_the_castle_but_not_at_level_one() {
    let game = game("", "", "1. e4 b6 2. Nf3 e6 3. g3 d6 4. Bg2");
    let bars = |level, seed| answer(&game, Manner { level, spoils: true, seed }) == "Ba6";
    assert!(bars(Level::Steady, 1) && bars(Level::Strong, 1) && !(1..4).all(|seed| bars(Level::Kind, seed)));
}

#[test]
fn draws() {
    for (rules, fen, pgn, draw) in [
        ("", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Some(Draw::Repetition)),
        ("", "4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", Some(Draw::FiftyMoves)),
        ("", "4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8#", None),
        ("", "4k3/8/8/8/8/8/8/1N2K3 w", "", Some(Draw::DeadMaterial)),
        ("", "4kb2/8/8/8/8/8/8/2B1K3 w", "", Some(Draw::DeadMaterial)),
        ("", "2b1k3/8/8/8/8/8/8/2B1K3 w", "", None),
        ("medieval", "4k3/8/8/8/8/8/8/3QK3 w", "", Some(Draw::DeadMaterial)),
        ("", "4k3/8/8/8/8/8/8/3QK3 w", "", None),
    ] {
        let game = game(rules, fen, pgn);
        assert_eq!(game.draw(game.plies()), draw, "{fen} {pgn}");
    }
}

fn let_it_play(widget: &mut BoardWidget, written: &str) {
    let (request, history) = (widget.request().unwrap(), &widget.board.history);
    let mv = san::read(history.game(), history.ply(), written).unwrap();
    let index = history.position().legal_moves().iter().position(|legal| *legal == mv);
    widget.answer(request, Answer::Move(index.unwrap()));
}

#[test]
fn the_computers_men_are_its_own_and_undo_takes_back_both_moves() {
    let mut board = widget(&[("opponent", "black")]);
    assert!(board.request().is_none());
    tap(&mut board, "e2 e4 e7 e5");
    assert!(status(&board).ends_with("opponent-to-move(black)") && board.board.history.ply() == 1);
    board.take_events();
    let_it_play(&mut board, "c5");
    assert!(matches!(&board.take_events()[0], Event::Moved(it) if it.san == "c5"));
    act(&mut board, Action::Go(1));
    assert!(board.request().is_none());
    act(&mut board, Action::Go(2));
    act(&mut board, Action::Undo);
    assert_eq!(moves(&board), "");
    let mut resumed = widget(&[("opponent", "black"), ("pgn", "e4 e5")]);
    resumed.update(WidgetAction::NewGame);
    assert_eq!(moves(&resumed), "");
}

#[test]
fn a_drawn_game_is_over_and_says_where_the_rule_is_borrowed() {
    let mut board = widget(&[("opponent", "black"), ("rules", "medieval"), ("fen", "4k3/8/8/8/8/8/3r4/4K3 w")]);
    tap(&mut board, "e1 d2 e8 e7");
    assert!(status(&board).ends_with("draw-by-dead-material draw-is-modern"), "{}", status(&board));
    assert!(board.request().is_none() && board.board.history.ply() == 1);
}

#[test]
fn the_arbiter_rules_on_the_player_and_the_ruling_outlasts_the_reply() {
    let mut board = widget(&[("opponent", "black"), ("touch-move", "fide"), ("pgn", "e4 e5 Nf3 Nc6 Bc4 Bc5")]);
    tap(&mut board, "e1 d2 d3");
    assert!(board.request().is_none());
    tap(&mut board, "e1 g1 h1 f1");
    let_it_play(&mut board, "Nf6");
    assert!(status(&board).starts_with("castled(white") && status(&board).contains("played(black, Nf6)"));
}

#[test]
fn the_review_has_each_chance_bar_and_loss() {
    let review = |pgn| widget(&[("opponent", "black"), ("goal", "castle"), ("pgn", pgn)]).review().unwrap();
    assert!(review("e4 b6").has_castled.is_none() && review("e4 b6").highlights.is_empty());
    let lost = review("e4 b6 Nf3 e6 g3 d6 Bg2 Ba6 d3 Nf6 Rg1 Be7 Kd2 O-O");
    let labels: Vec<_> = lost.highlights.iter().map(|it| brief(&it.label)).collect();
    let kinds: Vec<_> = labels.iter().map(|label| label.split('(').next().unwrap()).collect();
    assert_eq!(kinds, ["moment-barred", "moment-passed-up", "moment-right-lost", "moment-right-lost"]);
    assert!(brief(&lost.highlights[0].why).contains("man-on(black, bishop, a6)"));
    assert_eq!((lost.has_castled, review("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O").has_castled), (Some(false), Some(true)));
}

#[test]
fn a_moment_chosen_while_the_computer_thinks_stays_on_the_board() {
    let mut board = widget(&[("opponent", "black"), ("goal", "castle"), ("pgn", "e3 b6")]);
    tap(&mut board, "e1 e2");
    board.update(WidgetAction::ShowHighlight(board.review().unwrap().highlights[0].clone()));
    let told = status(&board);
    let_it_play(&mut board, "d6");
    assert_eq!((board.board.history.ply(), board.request().is_none()), (3, true));
    assert_eq!(status(&board).split("opponent-").next(), told.split("opponent-").next());
    act(&mut board, Action::Go(4));
    tap(&mut board, "a2 a3");
    let_it_play(&mut board, "a6");
    assert_eq!(board.board.history.ply(), 6);
}

#[test]
fn a_real_game_is_kept_as_version_1() {
    let kept = RealGame { level: 3, pupil: Color::Black, moves: "1. e4 e5".into() };
    assert_eq!((RealGame::read("1;3;black;1. e4 e5"), kept.write()), (kept, "1;3;black;1. e4 e5".into()));
    assert_eq!(RealGame::read("1;9;black;"), RealGame::read(""));
}

#[test]
fn a_stray_key_gets_a_note_unless_the_answer_would_be_wrong() {
    let check = |given: &[(&str, &str)]| {
        let given: Vec<_> = given.iter().map(|(key, text)| (key.to_string(), Some(text.to_string()))).collect();
        keys::check(&given, &["fen", "pgn", "rules"])
            .map(|notes| notes.len())
            .map_err(|error| &*error.code.into_owned().leak())
    };
    assert_eq!(check(&[("fen", ""), ("lang", "de"), ("id", "1. game")]), Ok(1));
    assert_eq!([check(&[("FEN", "x")]), check(&[("moves", "1. e4")])], [Err("bad-value"); 2]);
    assert_eq!(check(&[("rules", "chess960"), ("title", "Lesson 1. Intro")]), Ok(1));
    assert_eq!(check(&[("fen", ""), ("variant", "standard"), ("ply", "0"), ("id", "medieval")]), Ok(3));
    assert_eq!([check(&[("move", "O-O")]), check(&[("moves", "1. Sf3")])], [Err("bad-value"); 2]);
    for given in [&[("moves", "e4 e5")][..], &[("fen", ""), ("rule", "medieval")], &[("pgn", "e4 e5"), ("ply", "1")]] {
        assert_eq!(check(given), Err("bad-value"), "{given:?}");
    }
}
