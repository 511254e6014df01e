//! The board's state under gestures and attributes.

use super::support::{act, attributes, brief, moves, panel, scene, sq, status, tap, value, widget};
use castling_models::Model;
use castling_models::board::{Action, BoardWidget, Motion, WidgetAction};
use castling_rules::explain::PageEvent;
use castling_rules::explain::{Mark, Tone};

const BISHOP: &str = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";

fn events(widget: &mut BoardWidget) -> Vec<&'static str> {
    widget.take_events().iter().map(|event| event.name()).collect()
}

#[test]
fn a_castle_is_the_king_two_squares_or_onto_its_rook() {
    for squares in ["e1 c1", "e1 a1"] {
        let mut board = widget(&[("fen", BISHOP)]);
        tap(&mut board, squares);
        assert_eq!(moves(&board), "O-O-O");
        let detail = value(&board.take_events()[0]);
        assert_eq!((&detail["move"], &detail["castle"]["wing"]), (&"O-O-O".into(), &"queenside".into()));
    }
}

#[test]
fn a_refused_king_walks_to_the_trouble() {
    let mut board = widget(&[("fen", BISHOP)]);
    tap(&mut board, "e1 g1");
    assert_eq!(status(&board), "obstacle-through-check.headline(you, f1, [man-on(black, bishop, c4)])");
    assert_eq!((events(&mut board), board.fen().unwrap().as_str()), (vec!["castling-refused"], BISHOP));
    let scene = scene(&board);
    assert_eq!(scene.man(sq("e1")).unwrap().motion, Some(Motion::Balk(sq("f1"))));
    assert!(scene.marks.contains(&Mark::Arrow { from: sq("c4"), elbow: None, to: sq("f1"), tone: Tone::Attacked }));
    assert_eq!(scene.cell(sq("f1")).content.label(&castling_testing::english::words()), "f1, empty, attacked");
}

#[test]
fn every_kind_of_illegal_castle_can_be_tried() {
    for (rules, fen, squares, words) in [
        ("", "", "e1 g1", "obstacle-blocked"),
        ("", "", "e1 a1", "obstacle-blocked"),
        ("", "4k3/8/8/8/8/8/8/4K3 w - -", "e1 g1", "obstacle-no-rook.headline(white, h1)"),
        ("", "4k3/8/8/8/8/8/8/R2K3R w - -", "d1 b1", "obstacle-king-not-home"),
        ("chess960", "4k3/8/8/8/8/8/8/1R3K2 w - -", "f1 b1", "obstacle-no-right-in-setup"),
        ("chess960", "4k3/8/8/8/8/8/8/rRK5 w B -", "c1 b1", "obstacle-into-uncovered-check"),
    ] {
        let mut board = widget(&[("rules", rules), ("pgn", if fen.is_empty() { "*" } else { fen })]);
        tap(&mut board, squares);
        assert!(status(&board).contains(words), "{fen} {squares}: {}", status(&board));
        assert_eq!(events(&mut board), ["castling-refused"]);
    }
}

#[test]
fn chess960_castles_in_all_four_ways() {
    for (fen, squares, after) in [
        ("1K4R1", "b1 g1", "5RK1"),
        ("5KR1", "f1 g1", "5RK1"),
        ("3K1R2", "d1 f1", "5RK1"),
        ("6KR", "g1 h1", "5RK1"),
        ("RK5R", "b1 c1 d1", "2KR3R"),
        ("RK5R", "b1 c1 c1", "R1K4R"),
    ] {
        let mut board = widget(&[("rules", "chess960"), ("fen", &format!("8/4k3/8/8/8/8/8/{fen}"))]);
        tap(&mut board, squares);
        assert_eq!(board.fen().unwrap().split(' ').next().unwrap(), format!("8/4k3/8/8/8/8/8/{after}"));
    }
}

#[test]
fn promotion_is_chosen_and_can_be_cancelled() {
    let mut board = widget(&[("fen", "8/P6k/8/8/8/8/8/K7 w - -")]);
    tap(&mut board, "a7 a8 h1");
    assert_eq!(moves(&board), "");
    tap(&mut board, "a7 a8 a5");
    assert_eq!(moves(&board), "a8=N");
}

#[test]
fn the_end_of_a_game_is_announced() {
    assert!(status(&widget(&[("pgn", "f3 e5 g4 Qh4")])).contains("checkmate(black)"));
    assert!(status(&widget(&[("fen", "k7/2Q5/8/8/8/8/8/K7 b - -")])).contains("stalemate"));
    assert!(status(&widget(&[("pgn", "8/8/8/8/8/8/8/R3K2R w KQ - 0 1 1. O-O")])).contains("nothing-to-move(black)"));
}

#[test]
fn hints_decide_what_is_told() {
    let mut board = widget(&[("fen", BISHOP), ("hints", "on-attempt")]);
    tap(&mut board, "e1");
    assert!(panel(&board).offers.is_empty() && !scene(&board).targets.contains(&sq("c1")));
    tap(&mut board, "g1");
    assert_eq!(panel(&board).offers.len(), 1);

    let mut board = widget(&[("fen", BISHOP), ("hints", "off")]);
    tap(&mut board, "e1");
    assert!(scene(&board).targets.is_empty());
    tap(&mut board, "g1");
    assert!(panel(&board).offers.is_empty() && panel(&board).marks.is_empty());
    assert_eq!(status(&board), "goes-back(king, e1) to-move(white)");
}

#[test]
fn the_waiting_side_is_spoken_about() {
    let mut board = widget(&[("fen", "r3k2r/8/8/2B5/8/8/8/4K3 w kq -")]);
    act(&mut board, Action::LookAtOtherSide);
    assert!(brief(&panel(&board).summary).contains("obstacle-through-check.headline(black, f8"));
}

#[test]
fn undo_brings_back_the_loaded_line_and_its_comments() {
    let mut board = widget(&[("pgn", "1. e4 {Best by test} e5 {Open} 2. Nf3"), ("ply", "1")]);
    assert_eq!(board.board.history.comment(), "Best by test");
    tap(&mut board, "c7 c5");
    assert_eq!((moves(&board), board.board.history.comment()), ("e4 c5".into(), String::new()));
    act(&mut board, Action::Undo);
    assert_eq!((moves(&board), board.board.history.ply()), ("e4 e5 Nf3".into(), 1));
    act(&mut board, Action::Go(3));
    tap(&mut board, "b8 c6");
    act(&mut board, Action::Reset);
    assert_eq!((moves(&board), board.board.history.ply()), ("e4 e5 Nf3".into(), 1));
}

#[test]
fn a_game_with_an_illegal_castle_opens_at_that_move() {
    let mut board = widget(&[("pgn", "1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6 5. O-O d5")]);
    assert_eq!((board.board.history.ply(), events(&mut board)), (8, vec!["castling-error"]));
    assert!(status(&board).contains("man-on(black, bishop, a6)"));
}

#[test]
fn bad_input_loses_nothing_and_clears_when_mended() {
    let mut board = widget(&[("fen", BISHOP)]);
    tap(&mut board, "a2 a3");
    board.configure(attributes(&[("fen", "8/8/8/8"), ("hints", "loud"), ("ply", "3")]), false);
    super::support::catch_up(&mut board);
    assert_eq!(moves(&board), "a3");
    assert_eq!(board.errors().map(|error| &*error.code).collect::<Vec<_>>(), ["bad-fen", "bad-value"]);
    assert_eq!(board.explain().unwrap_err().code, "bad-fen");
    board.configure(attributes(&[("fen", BISHOP)]), false);
    assert_eq!(board.errors().count(), 0);
}

#[test]
fn only_a_new_text_or_ply_moves_the_game() {
    let mut board = widget(&[("fen", BISHOP)]);
    tap(&mut board, "a2 a3");
    board.configure(attributes(&[("fen", BISHOP), ("hints", "off"), ("orientation", "black")]), false);
    assert_eq!((moves(&board), board.board.settings.is_flipped), ("a3".into(), true));
}

#[test]
fn a_tap_that_wobbles_still_finishes_the_move() {
    let mut board = widget(&[("fen", BISHOP)]);
    tap(&mut board, "e1");
    act(&mut board, Action::Lift(sq("a1")));
    act(&mut board, Action::Drop(sq("a1"), Some(sq("a1"))));
    assert_eq!(moves(&board), "O-O-O");
}

#[test]
fn a_held_man_shows_where_it_may_go() {
    let mut board = widget(&[("fen", BISHOP)]);
    tap(&mut board, "e1");
    assert_eq!(scene(&board).targets, ["d1", "d2", "c1"].map(sq));
}

#[test]
fn a_problem_takes_its_rights_from_the_convention_and_shows_the_proof() {
    const LOYD: &str = "r3k3/p1p5/Q3K3/8/8/8/8/8 w Kq - 0 1";
    let mut board = widget(&[("fen", LOYD), ("problem", "")]);
    assert_eq!((board.fen().unwrap().as_str(), board.notes().len()), ("r3k3/p1p5/Q3K3/8/8/8/8/8 w - - 0 1", 0));
    let step = board.proofs()[0].steps[1].clone();
    board.update(WidgetAction::ShowStep(castling_rules::chess::Color::Black, step.clone()));
    assert!(
        board.board.commentary.remark.spoken == step && panel(&board).marks == step.marks && !step.marks.is_empty()
    );
    board.configure(attributes(&[("fen", LOYD)]), false);
    assert!(board.fen().unwrap().contains(" w q ") && board.proofs().is_empty());

    let assumed = widget(&[("fen", "r3k2r/1p6/8/8/8/7p/1P6/R3K2R w - -"), ("pgn", "1. O-O"), ("problem", "")]);
    assert_eq!((moves(&assumed).as_str(), assumed.errors().count()), ("O-O", 0));
    assert!(widget(&[("fen", LOYD), ("problem", ""), ("hints", "off")]).proofs().is_empty());
    assert_eq!(widget(&[("rules", "free"), ("problem", "")]).errors().next().unwrap().code, "rules-mismatch");
}

#[test]
fn a_board_that_takes_over_goes_on_where_the_other_stopped() {
    let bad = [("fen", "8/8"), ("rules", "chess960")];
    for (given, then) in [
        (&[("pgn", "1. e4 {Best} e5 2. Nf3"), ("ply", "1")][..], None),
        (&[("rules", "chess960"), ("fen", "random")], None),
        (&[("rules", "chess960"), ("fen", "random")], Some(bad)),
    ] {
        let mut old = widget(given);
        tap(&mut old, "a2 a3 a7 a6");
        act(&mut old, Action::Flip);
        then.iter().for_each(|then| old.configure(attributes(then), false));
        super::support::catch_up(&mut old);
        let mut new = super::support::restarted(&old);
        assert_eq!(events(&mut new), [""; 0]);
        for action in [Action::Cancel, Action::Undo, Action::Reset] {
            let [before, after] = [&mut old, &mut new].map(|board| {
                act(board, action);
                (board.fen(), moves(board), board.board.history.comment(), board.board.settings, board.check_input())
            });
            assert_eq!(before, after, "{given:?} after {action:?}");
        }
    }
}
