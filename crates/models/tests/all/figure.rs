//! `<castling-figure>`, the lone question, and what the board shares with them.

use crate::support::{act, brief, catch_up, panel, random_game, scene, sq, start, tap, widget};
use castling_models::Model;
use castling_models::board::{Action, Motion, Title};
use castling_models::classroom::presenting::Slide;
use castling_models::classroom::{Set, Step, StepBoard};
use castling_models::course::{ExerciseAction, LoneQuestion, OwnQuestion, StepTask, StudyAction, Task};
use castling_models::figure::{Figure, FigureAction, FigureEvent};
use castling_rules::chess::rule_sets;
use castling_rules::explain::{Event, Mark};
use castling_rules::notation::{self, Source, fen};
use castling_testing::english;
use fastrand::Rng;

const BISHOP: &str = "r3k2r/ppp2ppp/8/8/2b5/8/PPP2PPP/R3K2R w KQkq - 0 1";
const ONE_ROOK: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
const RETURNED: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. Ke2 d6 5. Ke1 Nc6";

fn getter<'a>(pairs: &'a [(&str, &str)]) -> impl Fn(&str) -> Option<String> + 'a {
    |name| pairs.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
}

fn figure(pairs: &[(&str, &str)]) -> Figure {
    let mut figure = Figure::default();
    figure.configure(&getter(pairs), true, 1);
    if let Some(request) = figure.request() {
        let bytes = postcard::to_allocvec(&request.clone().answer(&english::words())).unwrap();
        figure.answer(request, postcard::from_bytes(&bytes).unwrap());
    }
    figure
}

fn sentence(figure: &Figure) -> String {
    english::tell(&figure.showing().status.text)
}

fn touch(figure: &mut Figure, squares: &str) {
    squares.split(' ').for_each(|square| figure.update(FigureAction::Board(Action::Tap(sq(square)))));
}

fn question(pairs: &[(&str, &str)]) -> LoneQuestion {
    let mut lone = LoneQuestion::default();
    lone.configure(OwnQuestion::read(&getter(pairs)), true);
    catch_up(&mut lone);
    lone
}

#[test]
fn it_speaks_of_the_castle_with_most_to_teach_unless_it_is_told_which() {
    for (text, castle, told) in [
        (BISHOP, "", "Not now: White's king would cross f1"),
        (BISHOP, "Queenside", "Allowed: White's king goes to c1"),
        (BISHOP, " O-O,\u{a0}black", "Allowed: Black's king goes to g8"),
        (ONE_ROOK, "", "Allowed: White's king goes to g1"),
        (RETURNED, "", "Never again: White's king has moved (4. Ke2)"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5", "", "Allowed: White's king goes to g1"),
        ("1. e4 e5 2. Sf3 Sf6 3. Lc4 Lc5 4. Tg1 d6 5. Th1 Sc6", "", "Never again: White's rook"),
        ("1. e4 b6 2. g3 Ba6 3. Bg2 Nc6 4. Nf3 e6 5. O-O", "", "Not now: White's king would cross f1"),
        ("4k3/8/8/8/4b3/8/8/R3K1NR w KQ - 0 1", "", "Allowed. Square b1 is attacked"),
    ] {
        let figure = figure(&[("pgn", text), ("castle", castle)]);
        assert!(sentence(&figure).starts_with(told), "{text} {castle}: {}", sentence(&figure));
        assert_eq!(figure.errors, []);
    }
}

#[test]
fn it_answers_a_move_and_leads_back() {
    let mut figure = figure(&[("fen", BISHOP)]);
    let first = sentence(&figure);
    touch(&mut figure, "e1 g1");
    assert_eq!((sentence(&figure), figure.has_moved()), (first.clone(), false));
    touch(&mut figure, "h1 g1");
    assert!(sentence(&figure).starts_with("Never again: White's rook"));
    figure.update(FigureAction::Back);
    assert_eq!((sentence(&figure), figure.fen().unwrap()), (first, BISHOP.into()));
    touch(&mut figure, "e1 c1");
    assert!(sentence(&figure).starts_with("White castled queenside"));
    assert!(matches!(
        figure.take_events()[..],
        [FigureEvent::Refused(_), FigureEvent::Moved(_), FigureEvent::Moved(_)]
    ));
}

#[test]
fn hints_keep_the_verdict_back() {
    for (hints, after_try) in [("on-attempt", "obstacle-through-check"), ("off", "goes-back")] {
        let mut figure = figure(&[("fen", BISHOP), ("hints", hints)]);
        assert_eq!((sentence(&figure).as_str(), figure.showing().scene.marks), ("White to move.", vec![]));
        touch(&mut figure, "e1 g1");
        assert!(brief(&figure.showing().status.text).starts_with(after_try));
    }
}

#[test]
fn a_bad_value_is_named_and_costs_nothing_else() {
    for (name, value) in [("castle", "left"), ("castle", "g3"), ("marks", "Ge1k9"), ("marks", "é"), ("ranks", "0-9")] {
        let figure = figure(&[("fen", BISHOP), (name, value)]);
        assert!(english::tell(&figure.errors[0].message).contains(value), "{name} {value}");
        assert!(sentence(&figure).starts_with("Not now"), "{name} {value}");
    }
    let drawings = figure(&[("fen", BISHOP), ("marks", "e1g1, rF7")]).showing().scene.drawings;
    assert_eq!(drawings.iter().map(|it| it.write()).collect::<Vec<_>>(), ["Ge1g1", "Rf7"]);
}

#[test]
fn ranks_hide_no_mark_under_any_rules_whatever_is_tapped() {
    let shown = figure(&[("fen", BISHOP), ("ranks", "2–1"), ("hints", "on-attempt")]).showing().scene.viewpoint;
    assert_eq!((shown.lowest, shown.highest), (0, 3));
    let mut rng = Rng::with_seed(23);
    let words = ["board", "castles", "names"].map(|name| format!("static/locales/en/board/{name}.ftl"));
    let words = words.map(|file| std::fs::read_to_string(castling_testing::path(&file)).unwrap()).concat();
    for &rules in rule_sets::ALL.iter().cycle().take(130) {
        let text = fen::write(random_game(start(rules, &mut rng), rng.usize(..40), &mut rng).end());
        let mut figure = figure(&[("fen", &text), ("rules", rules.id), ("ranks", "1-2"), ("demo", "")]);
        for _ in 0..12 {
            let showing = figure.showing();
            let (scene, is_shown) = (&showing.scene, |square| showing.scene.viewpoint.shows(square));
            assert!(!english::tell(&showing.status.text).is_empty() && is_shown(scene.cursor), "{text}");
            for message in showing.status.text.messages().chain(showing.status.spoken.messages()) {
                let id = message.id.split('.').next().unwrap();
                assert!(words.contains(&format!("\n{id} =")), "a figure's words lack {id}");
            }
            for mark in &scene.marks {
                let (Mark::Square(from, _) | Mark::Ghost(from, _) | Mark::Arrow { from, .. }) = mark;
                assert!(is_shown(*from), "{text}");
            }
            let next = rng.choice(&scene.targets).copied().or(rng.choice(&scene.men).map(|man| man.square));
            figure.update(FigureAction::Board(Action::Tap(next.unwrap())));
        }
    }
}

#[test]
fn a_plain_position_is_the_one_that_the_reader_would_give() {
    let mut rng = Rng::with_seed(5);
    for &rules in rule_sets::ALL.iter().cycle().take(260) {
        let whole = fen::write(random_game(start(rules, &mut rng), rng.usize(..30), &mut rng).end());
        let text = whole.split(' ').take(rng.usize(1..8)).collect::<Vec<_>>().join(" ");
        for (fen, id) in [(Some(text.as_str()), Some(rules.id)), (Some(&text), None), (None, Some(rules.id))] {
            let source = Source { fen: fen.map(String::from), rules: id.map(String::from), ..Source::default() };
            let read = castling_reader::read(&source, 0).ok().map(|reading| reading.game.end().clone());
            assert_eq!(notation::read_position(fen, id), read, "{text}");
        }
    }
}

#[test]
fn the_hand_plays_a_castle_as_far_as_it_gets_until_the_board_is_touched() {
    for (castle, motion) in [("kingside", Motion::Balk(sq("f1"))), ("queenside", Motion::Lead(sq("c1")))] {
        let given = [("fen", BISHOP), ("castle", castle), ("demo", "")];
        let (mut figure, mut board) = (figure(&given), widget(&given));
        for shown in [figure.showing().scene, scene(&board)] {
            assert_eq!((shown.hand, shown.man(sq("e1")).unwrap().motion), (Some(sq("e1")), Some(motion)));
        }
        touch(&mut figure, "a2");
        tap(&mut board, "a2");
        assert_eq!((figure.showing().scene.hand, scene(&board).hand), (None, None));
        assert!(figure.take_events().is_empty());
    }
}

#[test]
fn the_board_says_once_what_both_wings_share_and_unfolds_a_checklist_when_asked() {
    let titles = |pairs: &[(&str, &str)]| panel(&widget(pairs)).offers.iter().map(|it| it.title).collect::<Vec<_>>();
    assert_eq!(titles(&[("pgn", RETURNED)]), [Title::BothWings]);
    assert_eq!((titles(&[("fen", BISHOP)]).len(), titles(&[("fen", BISHOP), ("castle", "queenside")]).len()), (2, 1));
    let mut board = widget(&[("fen", BISHOP), ("castle", "black"), ("marks", "Rf7")]);
    assert!(english::tell(&panel(&board).offers[0].entries[0].headline).contains("Black's king"));
    assert_eq!(scene(&board).drawings.len(), 1);
    let special = panel(&board).open.unwrap();
    for is_unfolded in [false, true, false] {
        assert_eq!(panel(&board).is_unfolded, is_unfolded);
        act(&mut board, Action::Unfold(special));
    }
}

#[test]
fn a_lone_question_asks_what_it_is_told_to() {
    for (ask, castle, asked) in [
        ("", "", "ask-wings"),
        ("can", "", "ask-can"),
        ("Why", "black queenside", "ask-why"),
        ("play", "", "ask-castle"),
        ("play", "kingside", "ask-try"),
        ("mark", "", "ask-mark-attackers"),
    ] {
        let state = question(&[("fen", BISHOP), ("ask", ask), ("castle", castle)]).state.unwrap();
        assert_eq!(state.question.messages().next().unwrap().id, asked);
        assert_eq!(state.exercise.position().turn.is_black(), castle.starts_with("black"));
        assert_ne!(state.exercise.task, Task::Read);
    }
    assert_eq!(question(&[("fen", BISHOP), ("ask", "how")]).session.errors[0].code, "bad-value");
    assert_eq!(question(&[]).session.errors[0].code, "empty");
}

#[test]
fn a_lone_question_takes_another_try_and_starts_again() {
    let mut lone = question(&[("fen", BISHOP), ("ask", "can")]);
    for (option, is_right) in [(0, false), (1, true)] {
        lone.update(StudyAction::Exercise(ExerciseAction::Choose(option)));
        assert!(matches!(&lone.take_events()[..], [Event::Answered(it)] if it.correct == is_right));
        assert_eq!(lone.state.as_ref().unwrap().is_done, is_right);
    }
    lone.update(StudyAction::Restart);
    assert!(lone.state.unwrap().judged.is_empty());
}

#[test]
fn next_on_a_slide_makes_the_castle_and_back_takes_it_back() {
    let board = Some(StepBoard { fen: Some(ONE_ROOK.into()), ..StepBoard::default() });
    let step = Step { board, task: StepTask::Castle(None), then: "Tucked away.".into(), ..Step::default() };
    let mut slide = Slide::new(Set::of(step.into()).cards(&english::words()).next().unwrap());
    let king = |slide: &Slide| slide.board.position().board.king(castling_rules::chess::Color::White).unwrap();
    slide.advance(true);
    assert_eq!((king(&slide), slide.scene().hand), (sq("g1"), Some(sq("g1"))));
    slide.advance(true);
    assert_eq!((king(&slide), slide.scene().hand), (sq("g1"), None));
    while slide.advance(false) {}
    assert_eq!(king(&slide), sq("e1"));
}

#[test]
fn a_cropped_figure_opens_when_the_other_side_must_move_but_not_at_a_double_tap() {
    let mut figure = figure(&[("fen", "4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1"), ("ranks", "1-4")]);
    let rows = |figure: &Figure| figure.showing().scene.viewpoint.rows();
    touch(&mut figure, "b1 c3 e1");
    assert_eq!(rows(&figure), 8);
    touch(&mut figure, "e8 e7 e1 c1 c1");
    assert!(sentence(&figure).starts_with("White castled"));
    figure.update(FigureAction::Back);
    assert_eq!(rows(&figure), 4);
    let mut board = widget(&[("fen", ONE_ROOK)]);
    tap(&mut board, "e1 g1 g1");
    assert!(crate::support::status(&board).starts_with("castled"));
}

#[test]
fn the_readers_moves_outlast_a_restart() {
    for (text, squares) in [(BISHOP, "e1 c1 a7 a6"), (RETURNED, "a2 a3 e8 g8")] {
        let mut before = figure(&[("pgn", text)]);
        touch(&mut before, squares);
        let mut after = Figure::default();
        after.restore(before.snapshot());
        after.configure(&getter(&[("pgn", text)]), true, 1);
        if let Some(request) = after.request() {
            after.answer(request.clone(), request.answer(&english::words()));
        }
        assert_eq!((after.has_moved(), after.fen()), (true, before.fen()));
        after.update(FigureAction::Back);
        assert_eq!(after.fen(), figure(&[("pgn", text)]).fen());
        after.restore(before.snapshot());
        after.configure(&getter(&[("fen", ONE_ROOK)]), true, 1);
        assert_eq!(after.fen().as_deref(), Some(ONE_ROOK));
    }
}
