//! Random gestures and attribute changes: no panic, and always a legal position.

use super::support::{act, attributes, brief, panel, scattered, scene, status};
use castling_models::Model;
use castling_models::board::editor::{Editor, EditorAction, Tool};
use castling_models::board::{Action, BoardState, BoardWidget, Panel, Scene, WidgetAction, compare};
use castling_models::course::{Course, ExerciseAction, ExerciseState, StudyAction, lesson};
use castling_models::quiz::{Quiz, QuizAttributes};
use castling_models::storage::{Storage, Stores};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Position, Rules, Square, rule_sets};
use castling_rules::explain::PageEvent;
use castling_rules::notation::fen;
use fastrand::Rng;
use std::rc::Rc;

/// Mostly the gestures that mean something, since blind ones would hardly ever make a move.
fn gestures(board: &BoardState, rng: &mut Rng) -> Vec<Action> {
    let position = board.position();
    let plans = position.plans(position.turn);
    let special = rng.choice(&plans).map(|plan| plan.special);
    let size = position.board.size;
    let [anywhere, elsewhere] = [(); 2].map(|()| Square::new(rng.i8(0..size.files), rng.i8(0..size.ranks)));
    let step = match rng.u8(0..5) {
        0 => special.map(|special| special.king),
        1 => special.and_then(|special| special.partner_step()),
        2 => None,
        _ => rng.choice(position.legal_moves()).and_then(|mv| mv.step()),
    };
    let (from, to) = step.map_or((anywhere, elsewhere), |step| (step.from, step.to));
    let choice = rng.choice(Scene::of(board, Vec::new()).choices).map(|(choice, _)| choice.square);
    match rng.u8(0..28) {
        0..8 => vec![Action::Lift(from), Action::Drop(from, Some(to))],
        8..12 => vec![Action::Tap(from), Action::Tap(to)],
        12..16 => vec![Action::Tap(choice.unwrap_or(from))],
        16 => vec![Action::Lift(from)],
        17 => vec![Action::Drop(from, rng.bool().then_some(anywhere))],
        18 => vec![Action::Act(rng.choice([Act::Clock, Act::TwoHands, Act::TouchBoth(from, to)]).unwrap())],
        19 => vec![Action::Cursor(from), Action::Nudge(rng.i8(-9..=9), -1), Action::Press, Action::Hover(to)],
        20 => vec![Action::Go(rng.usize(0..board.history.game().plies() + 3))],
        21 => special
            .map(|s| vec![Action::Select(s), Action::Point(Some((s, Some(rng.usize(0..9)))))])
            .unwrap_or_default(),
        _ => {
            let others = [
                Action::Cancel,
                Action::Adjust,
                Action::Undo,
                Action::Undo,
                Action::Flip,
                Action::LookAtOtherSide,
                Action::Reset,
            ];
            vec![rng.choice(others).unwrap()]
        }
    }
}

/// Every move of the record is legal, and the position is one that the reader would accept.
fn assert_legal(board: &BoardState) {
    let (game, ply, position) = (board.history.game(), board.history.ply(), board.position());
    if let Some(mv) = game.move_to(ply) {
        assert!(game.at(ply - 1).legal_moves().contains(mv), "{mv:?} in {}", fen::write(game.at(ply - 1)));
    }
    let checked: Result<Position, _> = fen::setup(position).check(position.rules).map(|(position, _)| position);
    assert_eq!(checked.as_ref(), Ok(position));
}

fn start(rules: Rules, rng: &mut Rng) -> String {
    std::iter::repeat_with(|| scattered(rules, rng)).flatten().map(|position| fen::write(&position)).next().unwrap()
}

#[test]
fn a_board_under_every_rule_set_and_code() {
    const CHANGES: [(&str, &[&str]); 7] = [
        ("hints", &["always", "on-attempt", "off", "?"]),
        ("orientation", &["white", "black", ""]),
        ("ply", &["0", "1", "-1", "99999999999"]),
        ("touch-move", &["off", "fide", "uscf", "uscf-variation", "?"]),
        ("rules", &["standard", "chess960", "free", "capablanca", "?"]),
        ("pgn", &["1. e4 e5 2. O-O", "1. a3", "{", ""]),
        ("problem", &[""]),
    ];
    let mut rng = Rng::with_seed(7);
    for rules in rule_sets::ALL.iter().copied() {
        for code in ["off", "fide", "uscf", "uscf-variation"] {
            let (mut widget, mut moves) = (BoardWidget::new(1), 0);
            for _ in 0..6 {
                let fen = start(rules, &mut rng);
                let given = [("rules", rules.id), ("touch-move", code), ("fen", &fen)];
                widget.configure(attributes(&given), false);
                for _ in 0..60 {
                    if rng.u8(0..30) == 0 {
                        let (name, values) = rng.choice(CHANGES).unwrap();
                        widget.configure(
                            attributes(&[&[(name, *rng.choice(values).unwrap())], &given[..]].concat()),
                            false,
                        );
                    } else if rng.u8(0..100) == 0 {
                        widget.update(WidgetAction::Switch(rng.choice(rule_sets::ALL).unwrap()));
                    }
                    gestures(&widget.board, &mut rng).into_iter().for_each(|action| act(&mut widget, action));
                    assert_legal(&widget.board);
                    _ = (status(&widget), brief(&panel(&widget).summary), scene(&widget), widget.explain());
                    widget.board.touch_move.rulings(widget.board.position());
                    moves += widget.take_events().iter().filter(|event| event.name() == "castling-move").count();
                }
                assert!(!compare(&widget.board.history, widget.board.settings, None).is_empty());
            }
            assert!(moves >= 10, "only {moves} moves under {rules:?} and {code}");
        }
    }
}

struct Nowhere;

impl Storage for Nowhere {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn load(&self, _: &str) -> Option<String> {
        None
    }

    fn save(&self, _: &str, _: Option<&str>) -> bool {
        false
    }
}

fn study_actions(state: Option<&ExerciseState>, rng: &mut Rng) -> Vec<StudyAction> {
    use StudyAction::*;
    if let Some(state) = state {
        assert_legal(&state.board);
        _ = (state.scene(&Panel::of(&state.board)), brief(&state.status().text));
    }
    match (rng.u8(0..20), state) {
        (0..12, Some(state)) => {
            gestures(&state.board, rng).into_iter().map(|action| Exercise(ExerciseAction::Board(action))).collect()
        }
        (..16, _) => {
            let choice = ExerciseAction::Choose(rng.usize(0..5));
            vec![Exercise(
                rng.choice([choice, ExerciseAction::Check, ExerciseAction::Again, ExerciseAction::ShowMe]).unwrap(),
            )]
        }
        (19, _) if rng.bool() => {
            let topic = rng.choice(lesson::every()).unwrap().topic;
            vec![rng.choice([Back, Contents, Open(topic), Open(topic), Result, Clear]).unwrap()]
        }
        _ => vec![Next],
    }
}

#[test]
fn lessons_and_quizzes() {
    let (mut rng, stores) = (Rng::with_seed(8), Stores::new(Rc::new(Nowhere), Rc::new(Nowhere)));
    for lesson in lesson::every() {
        let (mut course, mut quiz) = (Course::new(&stores), Quiz::new(&stores, rng.u32(..)));
        course.configure(Some(lesson.topic));
        quiz.configure(&QuizAttributes { topics: Some(lesson.topic.into()), ..Default::default() }, "");
        for _ in 0..300 {
            super::support::catch_up(&mut quiz);
            study_actions(course.exercise.as_deref(), &mut rng).into_iter().for_each(|action| course.update(action));
            study_actions(quiz.current.as_ref().map(|current| &*current.exercise), &mut rng)
                .into_iter()
                .for_each(|action| quiz.update(action));
        }
        assert!(
            [&course.session, &quiz.session]
                .iter()
                .all(|session| session.events.iter().any(|e| e.name() == "castling-answer"))
        );
    }
}

#[test]
fn the_editor_gives_a_legal_position_or_a_reason() {
    let (mut rng, mut editor) = (Rng::with_seed(9), Editor::with_first_position());
    for _ in 0..5000 {
        let man = rng.choice(editor.rules().army).unwrap().1.of(Color::from_white(rng.bool()));
        let actions = match rng.u8(0..20) {
            0 => vec![EditorAction::Rules(rng.choice(rule_sets::ALL).unwrap())],
            1 => vec![EditorAction::Start { is_bare: rng.bool() }],
            2 => vec![
                EditorAction::Turn(man.color),
                EditorAction::ToggleRight(rng.choice(['K', 'Q', 'k', 'q']).unwrap()),
            ],
            3..6 => vec![EditorAction::Take(rng.choice([Tool::Move, Tool::Erase, Tool::Place(man)]).unwrap())],
            _ => gestures(&editor.board, &mut rng).into_iter().map(EditorAction::Board).collect(),
        };
        actions.into_iter().for_each(|action| editor.update(action));
        _ = (editor.scene(&editor.panel()), editor.rights(), brief(&editor.spoken));
        if editor.fault.is_none() {
            assert_legal(&editor.board);
        }
    }
}
