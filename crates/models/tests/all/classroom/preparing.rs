use crate::support::{brief, file, game, source, sq};
use castling_models::Model;
use castling_models::board::editor::{Editor, EditorAction, Tool};
use castling_models::board::{Action, Attributes, WidgetAction};
use castling_models::classroom::authoring::Review;
use castling_models::course::Exercise;
use castling_reader::games;
use castling_rules::chess::{Color, Role, rule_sets};
use castling_rules::explain::moments::all as moments;

fn tap(editor: &mut Editor, squares: &str) {
    squares.split(' ').for_each(|square| editor.update(EditorAction::Board(Action::Tap(sq(square)))));
}

fn fen(editor: &Editor) -> String {
    editor.source().unwrap().fen.unwrap()
}

#[test]
fn the_editor_judges_as_men_move_and_rights_come_back_with_their_men() {
    let mut editor = Editor::with_first_position();
    editor.update(EditorAction::Take(Tool::Place(Role::Bishop.of(Color::Black))));
    tap(&mut editor, "c4");
    assert!(brief(&editor.panel().summary).contains("man-on(black, bishop, c4)"));
    editor.update(EditorAction::Take(Tool::Move));
    tap(&mut editor, "h1 g1");
    assert!(fen(&editor).contains(" Qkq ") && !editor.rights()[0].is_possible);
    tap(&mut editor, "g1 h1");
    editor.update(EditorAction::ToggleRight('q'));
    editor.update(EditorAction::Turn(Color::Black));
    editor.update(EditorAction::Board(Action::Drop(sq("a2"), None)));
    assert_eq!(fen(&editor), "r3k2r/ppp2ppp/8/8/2b5/8/1PP2PPP/R3K2R b KQk - 0 1");
    editor.update(EditorAction::Board(Action::Undo));
    assert!(fen(&editor).contains("/PPP2PPP/"));

    editor.load(&source("chess960", "4k3/8/8/8/8/8/8/RR2K2R w HB - 0 1", "")).unwrap();
    editor.update(EditorAction::ToggleRight('K'));
    assert!(fen(&editor).contains(" w B "));
}

#[test]
fn an_impossible_position_is_explained_and_kept() {
    let mut editor = Editor::with_first_position();
    editor.load(&source("", "4k2P/8/8/8/8/8/8/K3K2R w K", "")).unwrap();
    assert!(brief(&editor.source().unwrap_err().message).contains("pawn-on-edge(h8, 8)"));
    editor.update(EditorAction::Take(Tool::Erase));
    tap(&mut editor, "h8");
    assert!(brief(&editor.source().unwrap_err().message).contains("many-kings(white, 2)"));
    tap(&mut editor, "a1");
    assert_eq!(fen(&editor), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    tap(&mut editor, "e8 e1 h1");
    assert!(brief(&editor.source().unwrap_err().message).contains("no-king(white)"));
}

#[test]
fn every_rule_set_can_be_edited() {
    let mut editor = Editor::with_first_position();
    for rules in rule_sets::ALL.iter().copied() {
        editor.update(EditorAction::Rules(rules));
        editor.update(EditorAction::Start { is_bare: true });
        assert_eq!(editor.rights().iter().filter(|right| right.is_on).count(), if rules.uses_rooks() { 4 } else { 2 });
        editor.update(EditorAction::ToggleRight('K'));
        assert!(!editor.rights()[0].is_on, "{rules:?}");
        let asked = Exercise::about(castling_reader::read(&editor.source().unwrap(), 0).unwrap());
        assert_eq!(asked.position(), editor.board.position());
        let lost = if rules.uses_rooks() { "lost-right-earlier(white, kingside)" } else { "lost-leap-earlier(white)" };
        assert_eq!(brief(&asked.givens(true)), lost, "{rules:?}");
    }
}

#[test]
fn a_file_splits_into_its_games() {
    let titles = |text: &str| games::split(text).unwrap().into_iter().map(|entry| entry.title).collect::<Vec<_>>();
    let all = file("games.pgn");
    let entries = games::split(&all).unwrap();
    assert_eq!(entries.len(), all.matches("[Event ").count());
    assert!(entries[0].title.contains("Thomas") && entries.iter().all(|entry| game("", "", &entry.text).plies() > 0));

    assert_eq!(titles("4k3/8/8/8/8/8/8/4K2R w K\r\n\r\n4k3/8/8/8/8/8/8/R3K3 w Q\r\n").len(), 2);
    assert_eq!(titles("1. e4 e5 1-0\n\n1. d4 d5\n\n1. c4 c5 *"), ["1. e4 e5 1-0", "1. d4 d5", "1. c4 c5 *"]);
    assert_eq!(titles("[Event \"A\"]\n\n1. e4 {open\n\n[Event \"B\"]\n[White \"?\"]\n\n1. d4 *"), ["A", "B"]);
    assert_eq!(titles("[Event \"Open [A] 2020\"]\n\n[Event \"B\"]\n\n1. d4 *"), ["Open [A] 2020", "B"]);
    assert_eq!(titles("First\n1. e4 *\nSecond\n1. d4 *\nThird\n1. c4 *"), ["First", "Second", "Third"]);
    assert_eq!(titles("My games\n[Event \"A\"]\n\n1. e4 {see\n4k3/8/8/8/8/8/8/4K2R w K\n} e5 *").len(), 1);
    assert_eq!(titles("4k3/8/8/8/8/8/8/4K2R w K - 0 1\n1. O-O Kd8").len(), 1);
}

#[test]
fn the_moments_are_the_castles_the_lost_rights_and_the_bars() {
    const PGN: &str = "1. e4 b6 2. g3 Ba6 3. Bg2 Nf6 4. Nf3 e6 5. a3 Be7 {Now what?} 6. Rg1 O-O";
    let found: Vec<_> =
        moments(&game("", "", PGN)).into_iter().map(|moment| (moment.ply, brief(&moment.label))).collect();
    let expected = [
        (8, "moment-barred(5, white, [O-O])"),
        (11, "moment-right-lost(6. Rg1, white)"),
        (11, "moment-before-castle(black, 6... O-O)"),
    ];
    assert_eq!(found, expected.map(|(ply, label)| (ply, label.to_string())));

    let mut review = Review::of(Attributes { source: source("", "", PGN), ..Attributes::default() });
    for ply in [8, 11] {
        review.update(WidgetAction::Board(Action::Go(review.next_moment().unwrap())));
        assert_eq!(review.history().ply(), ply);
    }
    assert_eq!(review.board().map(|board| (board.pgn, board.ply)), Ok((Some(PGN.into()), Some("11".into()))));
}
