use crate::support::{brief, file, sq};
use castling_models::board::Action;
use castling_models::classroom::presenting::{Presentation, PresentationAction, Reveal, Slide, SlideAction};
use castling_models::classroom::set::link as set_link;
use castling_models::classroom::{Item, Set};
use castling_models::course::{Solution, Solver};
use castling_models::quiz::{QuizAttributes, QuizSettings, topics};
use castling_models::{Model, Shared};
use castling_testing::english;

/// The file and the link are in the first formats, and must open in every later release.
#[test]
fn version_one_opens() {
    let set = Set::read(&file("set-v1.json")).unwrap();
    assert_eq!((set.title.as_str(), set.items.len(), &set.items[2]), ("Club \"B\" <3", 4, &Item::Lesson("myths")));
    assert_eq!(Set::read(&set.write()), Ok(set.clone()));
    assert_eq!(
        set_link::unpack(&file("set-v1.link"), &castling_testing::english::words()).and_then(|json| Set::read(&json)),
        Ok(set)
    );
}

#[test]
fn a_damaged_file_names_its_fault() {
    let sound = file("set-v1.json");
    for (old, new, code, cause) in [
        ("castling-lab-set", "other", "bad-set", "not-a-set"),
        ("\"version\": 1", "\"version\": 3", "newer-version", "set-is-newer(3)"),
        ("\"items\": [", "\"items\": [,", "bad-set", "set-damaged(5, "),
        ("]\n}", "", "bad-set", "set-cut-short"),
        ("\"myths\"", "\"fables\"", "bad-set", "in-item(3) no-such-lesson(fables)"),
        ("\"count\": 8", "\"count\": 201", "bad-set", "in-item(4) bad-quiz-count"),
        ("2b5", "2b4", "bad-set", "in-item(1) fen-rank-length(4, 7, 8)"),
        ("\"ask\": true", "\"ask\": 1", "bad-set", "in-item(1) set-damaged(6, "),
    ] {
        let error = Set::read(&sound.replace(old, new)).unwrap_err();
        assert!(error.code == code && brief(&error.message).contains(cause), "{error:?}");
    }
    assert_eq!(Set::read(&"[".repeat(100_000)).unwrap_err().code, "bad-set");
    assert_eq!(Set::read(&" ".repeat(1_000_001)).unwrap_err().code, "too-large");
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let set = Set::read(&file("set-v1.json")).unwrap();
    let link = set_link::pack(&set, &castling_testing::english::words());
    assert_eq!(set_link::unpack(&link, &castling_testing::english::words()).and_then(|json| Set::read(&json)), Ok(set));
    assert!((0..link.len()).all(|end| {
        set_link::unpack(&link[..end], &castling_testing::english::words())
            .and_then(|json| Set::read(&json))
            .is_err_and(|error| error.code == "bad-link")
    }));
}

#[test]
fn a_worksheet_asks_what_the_quiz_with_its_seed_asks_and_has_every_answer() {
    let topics: Vec<_> = topics::ALL.into_iter().rev().collect();
    let given = QuizAttributes { seed: Some("4b".into()), topics: Some(topics.join(" ")), ..Default::default() };
    let settings = QuizSettings::read(&given, &Default::default(), &mut Vec::new()).unwrap();
    let set = Set::of(Item::Quiz { topics: topics.clone(), count: 100, seed: "4b".into(), is_easy: false });
    assert_eq!(set.cards(&english::words()).count(), 100);
    for (index, card) in set.cards(&english::words()).enumerate() {
        let asked = settings.syllabus(settings.seed.unwrap()).fixed(index).exercise;
        assert_eq!((&card.exercise.reading, &card.exercise.task), (&asked.reading, &asked.task));
        assert!(!brief(&card.answer().1).is_empty(), "{:?}", asked.task);
    }
}

#[test]
fn a_slide_hides_its_verdict_and_reveals_one_condition_at_a_time() {
    let mut slide = Slide::new(Set::read(&file("set-v1.json")).unwrap().cards(&english::words()).next().unwrap());
    assert!(slide.shown().next().is_none() && slide.scene().marks.is_empty() && !slide.advance(false));
    let conditions = |slide: &Slide| slide.shown().filter(|reveal| matches!(reveal, Reveal::Condition(..))).count();
    for count in 1..=5 {
        assert!(slide.advance(true) && conditions(&slide) == count);
    }
    while slide.advance(true) {}
    assert!(
        matches!(slide.shown().last(), Some(Reveal::Answer(line)) if brief(line) == "the-answer([option-queenside-only])")
    );
    while slide.advance(false) {}
    assert!(slide.shown().next().is_none());

    for (action, count) in
        [(Action::Drop(sq("c4"), Some(sq("f1"))), 1), (Action::Tap(sq("e1")), 2), (Action::Tap(sq("e1")), 1)]
    {
        slide.update(SlideAction::Board(action));
        assert_eq!(slide.scene().marks.len(), count);
    }
}

#[test]
fn a_card_tells_what_a_pupil_cannot_look_up() {
    let card = |fields: &str| {
        let json = format!(
            r#"{{"format":"castling-lab-set","version":1,"items":[{{"kind":"position","ask":true,{fields}}}]}}"#
        );
        Set::read(&json).unwrap().cards(&english::words()).next().unwrap()
    };
    let leap = card(r#""rules":"medieval","fen":"4k3/8/8/8/8/8/8/4K3 w KQ - 0 1""#);
    assert_eq!(brief(&leap.rule()), "rules-medieval.rule");
    let game = card(r#""pgn":"1. a4 e5 2. Ra2 d5 3. Ra1 c5""#);
    assert!(game.rule().is_none() && game.exercise.givens(true).is_empty());
    assert_eq!(brief(&game.exercise.givens(false)), "lost-right-earlier(white, queenside)");
}

#[test]
fn the_key_lists_every_right_move() {
    let set = Set::of(Item::Quiz { topics: vec!["strategy"], count: 48, seed: "7".into(), is_easy: false });
    let mut with_several = 0;
    for card in set.cards(&english::words()) {
        let Solution::Moves(moves) = Solver::new(&card.exercise).solution(None) else { continue };
        assert_eq!(brief(&card.answer().0).matches("in-notation").count(), moves.len());
        with_several += usize::from(moves.len() > 1);
    }
    assert_eq!(with_several, 9);
}

#[test]
fn quizzes_with_no_seed_print_questions_of_their_own() {
    let quiz = Item::Quiz { topics: Vec::new(), count: 1, seed: String::new(), is_easy: false };
    let printed = |id| {
        let set = Set { items: vec![quiz.clone(); 2], id: Some(id), ..Set::default() };
        set.cards(&english::words()).map(|card| card.exercise.position().clone()).collect::<Vec<_>>()
    };
    assert!(printed(1) == printed(1) && printed(1)[0] != printed(1)[1] && printed(1)[0] != printed(2)[0]);
}

#[test]
fn a_presentation_steps_through_a_lesson_and_going_back_keeps_what_was_shown() {
    let mut presentation = Presentation::new(Shared::new(Set::read(&file("set-v1.json")).unwrap()), english::words());
    assert_eq!(presentation.length(), 2 + 8 + 8);
    presentation.update(PresentationAction::Slide(SlideAction::Board(Action::Tap(sq("e1")))));
    while presentation.index == 0 {
        presentation.update(PresentationAction::Forwards);
    }
    // A board that was not asked as a question is not made one.
    assert!(presentation.slide().unwrap().card.question.is_empty());
    presentation.update(PresentationAction::Backwards);
    let slide = presentation.slide().unwrap();
    assert!(matches!(slide.shown().last(), Some(Reveal::Answer(_))) && slide.drawn.len() == 1);
    (0..400).for_each(|_| presentation.update(PresentationAction::Forwards));
    assert_eq!(presentation.index, 17);
}

#[test]
fn version_two_opens_and_is_written_with_nothing_lost() {
    let set = Set::read(&file("set-v2.json")).unwrap();
    assert_eq!(
        (set.for_pupils().as_ref(), set.identity(), set.pass_mark(), set.questions().len()),
        (Ok(&set), 12345, 60, 3)
    );
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&set.write()), json(&file("set-v2.json")));
}

#[test]
fn an_empty_text_in_a_board_is_the_same_as_none() {
    let read = |more: &str| {
        let step = format!(r#"{{"kind": "step", "board": {{"pgn": "1. e4"{more}}}}}"#);
        Set::read(&format!(r#"{{"format": "castling-lab-set", "version": 2, "items": [{step}]}}"#)).unwrap().items
    };
    assert_eq!(read(r#", "fen": "", "rules": "", "ply": "", "variation": "", "orientation": """#), read(""));
}
