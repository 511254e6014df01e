//! Games with variations, comments and drawings, on the board and written back.

use super::support::{
    act, attributes, brief, moves, panel, random_game, scene, source, sq, start, status, tap, widget,
};
use castling_models::Model;
use castling_models::board::{Action, BoardWidget, WidgetAction};
use castling_rules::chess::{Color, rule_sets};
use castling_rules::explain::{Event, Mark, Tone};
use castling_rules::notation::{Drawing, Pen, fen, writer};

const STUDY: &str = r#"[Event "Club"]
[Date "1999.03.??"]
[White "Ann"]
[Black "Ben"]
[Orientation "black"]

{Before} 1. e4 $1 {Best [%cal Gg1f3] [%csl Rf7] [%clk 0:05:00]} (1. d4 d5 (1... Nf6 $5 2. c4) 2. c4) 1... e5 2. Ke2 1-0"#;

fn shown(widget: &mut BoardWidget) -> Vec<usize> {
    widget
        .take_events()
        .iter()
        .filter_map(|it| if let Event::Shown { ply, .. } = it { Some(*ply) } else { None })
        .collect()
}

#[test]
fn odd_tags_comments_and_results_read_back() {
    for pgn in [
        "[Variant \"Capablanca\"]\n[Variant \"Chess960\"]\n*",
        "[Variant \"Nonsense\"]\n[Variant \"Standard\"]\n1. e4",
        "{See 8/8/8/8/8/8/8/K6k w {sic}} 1. e4",
        "1. e4 {A <p>tag</p> and a {brace}, <br> twice} e5",
        "FEN: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n1. 1/2-1/2",
    ] {
        let board = widget(&[("pgn", pgn)]);
        let again = widget(&[("pgn", &board.to_pgn().unwrap())]);
        assert_eq!((again.fen(), again.to_pgn()), (board.fen(), board.to_pgn()), "{pgn}");
    }
}

#[test]
fn a_comment_keeps_its_indented_lines() {
    let pgn = "1. e4 {One\n  two}";
    assert_eq!(writer::movetext(widget(&[("pgn", pgn)]).board.history.tree()), pgn);
}

#[test]
fn what_is_read_is_written_back() {
    assert_eq!(widget(&[("pgn", STUDY)]).to_pgn().unwrap().replace('\n', " "), STUDY.replace('\n', " "));
}

#[test]
fn the_authors_words_and_drawings_are_shown() {
    let mut board = widget(&[("pgn", STUDY), ("ply", "1")]);
    let header = &board.board.history.loaded().header;
    assert_eq!((header.title().unwrap(), header.details().join(" ")), ("Ann – Ben".into(), "Club 1999-03 1–0".into()));
    assert_eq!(board.board.history.comment(), "Best");
    let arrow = Drawing { from: sq("g1"), to: Some(sq("f3")), pen: Pen::Green };
    assert_eq!(scene(&board).drawings, [arrow, Drawing { from: sq("f7"), to: None, pen: Pen::Red }]);
    assert!(board.board.settings.is_flipped && scene(&board).marks.is_empty());
    board.configure(attributes(&[("pgn", "1. e4")]), false);
    assert!(!board.board.settings.is_flipped);
    assert!(!widget(&[("pgn", STUDY), ("orientation", "white")]).board.settings.is_flipped);
}

#[test]
fn a_variation_is_stepped_through_and_played_on() {
    let mut board = widget(&[("pgn", STUDY), ("variation", "2"), ("ply", "2")]);
    assert_eq!((moves(&board), board.board.history.ply()), ("d4 Nf6 c4".into(), 2));
    tap(&mut board, "g1 f3");
    assert!(board.to_pgn().unwrap().replace('\n', " ").contains("(1... Nf6 $5 2. c4 (2. Nf3))"));
    act(&mut board, Action::Undo);
    assert_eq!(board.to_pgn(), widget(&[("pgn", STUDY)]).to_pgn());
    act(&mut board, Action::Go(0));
    assert_eq!(moves(&board), "e4 e5 Ke2");
    act(&mut board, Action::Reset);
    assert_eq!(moves(&board), "d4 Nf6 c4");
    let wrong = widget(&[("pgn", STUDY), ("variation", "3")]);
    assert_eq!(brief(&wrong.errors().next().unwrap().message), "bad-variation(3, 2)");
}

#[test]
fn a_board_opens_again_from_its_attributes_under_every_rule_set() {
    let mut rng = fastrand::Rng::with_seed(5);
    for &rules in rule_sets::ALL.iter().cycle().take(52) {
        let first = fen::write(random_game(start(rules, &mut rng), rng.usize(0..30), &mut rng).end());
        let mut board = widget(&[("fen", &first), ("rules", rules.id)]);
        for _ in 0..40 {
            let history = &mut board.board.history;
            match (rng.u8(0..8), rng.choice(history.position().legal_moves())) {
                (0, _) => history.go(rng.usize(0..=history.game().plies())),
                (1, _) | (_, None) => history.undo(),
                (_, Some(mv)) => history.play(mv),
            }
        }
        let mut again = BoardWidget::new(2);
        again.configure(board.to_attributes().unwrap(), false);
        assert_eq!((again.fen(), again.to_pgn(), again.errors().count()), (board.fen(), board.to_pgn(), 0), "{first}");
        assert_eq!(moves(&again), moves(&board));
        let heir = super::support::restarted(&board);
        assert_eq!((heir.fen(), heir.to_pgn()), (board.fen(), board.to_pgn()), "{first}");
    }
}

#[test]
fn an_heir_keeps_the_chosen_game_and_the_rules_that_were_switched_to() {
    // The second game's bishop move has no place under medieval rules, so only its position is kept.
    for (index, reply) in [(0, "Nf3"), (1, "Nf6")] {
        let mut board = widget(&[("pgn", "[Event \"A\"]\n1. e3 e6 *\n\n[Event \"B\"]\n1. e4 e5 2. Bc4 *")]);
        board.update(WidgetAction::ChooseGame(index));
        board.switch_rules(castling_rules::chess::rule_sets::by_id("medieval").unwrap()).unwrap();
        board.play(reply).unwrap();
        let heir = super::support::restarted(&board);
        assert_eq!((heir.fen(), heir.to_pgn()), (board.fen(), board.to_pgn()));
        assert_eq!(heir.games().unwrap().1, index);
    }
}

#[test]
fn a_text_of_several_games_offers_them_all_even_if_the_first_is_broken() {
    let mut board =
        widget(&[("pgn", "[White \"A\"]\n1. e4 {open\n\n[Event \"B\"]\n1. d4 *\n\n[Event \"C\"]\n1. c4 *")]);
    assert_eq!((board.games().unwrap().0.len(), board.is_loaded), (3, false));
    board.update(WidgetAction::ChooseGame(2));
    assert_eq!((moves(&board), board.errors().count()), ("c4".into(), 0));
    assert!(widget(&[("pgn", "1. e4 * 1. d4 *")]).shown_notes().is_empty());
    assert!(widget(&[("pgn", STUDY)]).games().is_none());
}

#[test]
fn the_page_hears_of_each_new_position_once() {
    let mut board = widget(&[("pgn", "1. e4 e5")]);
    assert_eq!(shown(&mut board), [0; 0]);
    for (action, plies) in [
        (Action::Go(1), &[1][..]),
        (Action::Go(1), &[]),
        (Action::Flip, &[]),
        (Action::Undo, &[0]),
        (Action::Reset, &[2]),
    ] {
        act(&mut board, action);
        assert_eq!(shown(&mut board), plies, "{action:?}");
    }
    board.configure(attributes(&[("pgn", "nonsense")]), false);
    assert_eq!(shown(&mut board), [0; 0]);
    board.configure(attributes(&[("pgn", "1. d4")]), false);
    assert_eq!(shown(&mut board), [1]);
}

#[test]
fn a_lost_right_leads_to_its_move_which_says_what_was_lost() {
    let mut board = widget(&[("pgn", "1. Nf3 Nf6 2. e3 e6 3. Be2 Be7 4. Rg1 a6 5. Rh1 a5")]);
    let (ply, san) = panel(&board).offers[0].entries[0].lost_at.clone().unwrap();
    assert_eq!(san, "4. Rg1");
    act(&mut board, Action::Go(ply));
    assert_eq!(status(&board), "played(white, Rg1) loses-wing(white, kingside) to-move(black)");
    assert_eq!(
        (board.board.viewed_side(), scene(&board).marks),
        (Color::White, vec![Mark::Square(sq("h1"), Tone::Closed)])
    );
}

#[test]
fn a_reader_is_told_of_castling_only_where_it_matters() {
    let game = "A title\n1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6 5. d3";
    let mut board = widget(&[("pgn", game), ("layout", "game"), ("ply", "6")]);
    assert!(panel(&board).offers.is_empty() && scene(&board).marks.is_empty() && board.shown_notes().is_empty());
    act(&mut board, Action::Go(8));
    assert!(
        status(&board).contains("moment-barred(5, white, [O-O]) obstacle-through-check(white, f1"),
        "{}",
        status(&board)
    );
    assert_eq!(Mark::tone_on(&scene(&board).marks, sq("f1")), Some(Tone::Attacked));
}

#[test]
fn what_is_written_back_reads_the_same() {
    for (text, plies, kept) in [
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. {now} 0-0", 7, "O-O"),
        ("1. e4 e5 Nf3 Nc6 Bc4 Bc5 0-0", 7, "O-O"),
        ("1. e4 e5 0-0", 2, "[Result \"0-0\"]"),
        ("1. e4 e5 1:0", 2, "e5 1-0"),
        ("1. e4 e5 {2. Nf3 {best}} *", 2, "2. Nf3 {best}"),
        ("{Intro {see} here} 1. e4 e5", 2, "Intro {see} here"),
        ("1. e4 e5 2. Nf3 ($142 2. Bc4 Nf6)", 3, "$142"),
        ("1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. Castles", 4, "3. O-O"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. Lb7", 6, "4. Bb7"),
        ("1. P to K4 P to K4 2. Kt - KB3 Kt - QB3 3. B - Kt 5", 5, "3. Bb5"),
        ("<!-- wp:paragraph --><p>1. e4 <img src=\"a.png\"> e5</p><!-- /wp:paragraph -->", 2, "1. e4 e5"),
    ] {
        let read = |text: &str| castling_reader::read(&source("", "", text), 0).unwrap();
        let first = read(text);
        let written = writer::pgn(&first, &first.tree);
        assert!(first.game.plies() == plies && written.contains(kept), "{text}: {written}");
        assert_eq!(
            (read(&written).tree, read(&written).stopped.is_some()),
            (first.tree, first.stopped.is_some()),
            "{text}"
        );
    }
}

#[test]
fn a_second_event_tag_is_not_written_since_it_would_start_another_game() {
    let mut reading =
        castling_reader::read(&super::support::source("medieval", "", "[Event \"Club\"]\n1. e4"), 0).unwrap();
    reading.header.tags.push(("Event".into(), String::new()));
    let written = castling_rules::notation::writer::pgn(&reading, &reading.tree);
    assert_eq!(super::support::game("", "", &written), reading.game);
}
