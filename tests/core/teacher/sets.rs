use crate::coach::course::lesson;
use crate::coach::teacher::card::Reveal;
use crate::coach::teacher::set::{Item, Set};
use crate::coach::teacher::set_link;
use crate::interaction::Action;
use crate::interaction::study::Paper;
use crate::interaction::teacher::{Slide, SlideAction};
use crate::tests::support::{file, sq};

/// The file and the link are in the first formats, and must open in every later release.
#[test]
fn version_one_opens() {
    let set = Set::read(&file("set-v1.json")).unwrap();
    assert_eq!((set.title.as_str(), set.items.len(), &set.items[2]), ("Club \"B\" <3", 4, &Item::Lesson("myths")));
    assert_eq!(Set::read(&set.json().to_string()), Ok(set.clone()));
    assert_eq!(set_link::unpack(&file("set-v1.link")), Ok(set));
}

#[test]
fn a_damaged_file_names_its_fault() {
    let sound = file("set-v1.json");
    for (old, new, code, cause) in [
        ("castling-lab-set", "other", "bad-set", "not a Castling Lab set"),
        ("\"version\": 1", "\"version\": 2", "newer-version", "version 2"),
        ("\"items\": [", "\"items\": [,", "bad-set", "line 5"),
        ("]\n}", "", "bad-set", "ends too soon"),
        ("\"myths\"", "\"fables\"", "bad-set", "Item 3: There is no lesson called “fables”"),
        ("\"count\": 8", "\"count\": 201", "bad-set", "Item 4: A quiz must have from 1 to 200"),
        ("2b5", "2b4", "bad-set", "Item 1: Rank 4"),
        ("\"ask\": true", "\"ask\": 1", "bad-set", "“ask”"),
    ] {
        let error = Set::read(&sound.replace(old, new)).unwrap_err();
        assert!(error.code == code && error.message.contains(cause), "{error:?}");
    }
    assert_eq!(Set::read(&"[".repeat(100_000)).unwrap_err().code, "bad-set");
    assert_eq!(Set::read(&" ".repeat(1_000_001)).unwrap_err().code, "too-large");
}

#[test]
fn a_link_cut_anywhere_is_refused() {
    let set = Set::read(&file("set-v1.json")).unwrap();
    let link = set_link::pack(&set);
    assert_eq!(set_link::unpack(&link), Ok(set));
    assert!((0..link.len()).all(|end| set_link::unpack(&link[..end]).is_err_and(|error| error.code == "bad-link")));
}

#[test]
fn a_worksheet_asks_what_the_quiz_with_its_seed_asks_and_has_every_answer() {
    let topics: Vec<_> = lesson::ALL.iter().rev().map(|lesson| lesson.topic).collect();
    let given =
        |name: &str| [("seed", "4b".into()), ("topics", topics.join(" "))].into_iter().find(|(key, _)| *key == name);
    let paper = Paper::read(&|name| given(name).map(|(_, value)| value), &mut Vec::new());
    let set =
        Set { title: String::new(), items: vec![Item::Quiz { topics: topics.clone(), count: 100, seed: "4b".into() }] };
    assert_eq!(set.cards().count(), 100);
    for (index, card) in set.cards().enumerate() {
        let asked = paper.syllabus(paper.seed.unwrap()).fixed(index).exercise;
        assert_eq!((&card.exercise.reading, &card.exercise.task), (&asked.reading, &asked.task));
        assert!(!card.answer().1.text.is_empty(), "{:?}", asked.task);
    }
}

#[test]
fn a_slide_hides_its_verdict_and_reveals_one_condition_at_a_time() {
    let mut slide = Slide::new(Set::read(&file("set-v1.json")).unwrap().cards().next().unwrap());
    assert!(slide.shown().next().is_none() && slide.scene().marks.is_empty() && !slide.advance(false));
    let conditions = |slide: &Slide| slide.shown().filter(|reveal| matches!(reveal, Reveal::Condition(..))).count();
    for count in 1..=5 {
        assert!(slide.advance(true) && conditions(&slide) == count);
    }
    while slide.advance(true) {}
    assert!(matches!(slide.shown().last(), Some(Reveal::Answer(line)) if line.text == "Answer: Queenside only."));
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
        let json = format!(r#"{{"format":"castling-lab-set","version":1,"items":[{{"kind":"position",{fields}}}]}}"#);
        Set::read(&json).unwrap().cards().next().unwrap()
    };
    let leap = card(r#""rules":"medieval","fen":"4k3/8/8/8/8/8/8/4K3 w KQ - 0 1""#);
    assert!(leap.rule().contains("may leap to one of six squares"));
    let game = card(r#""pgn":"1. a4 e5 2. Ra2 d5 3. Ra1 c5""#);
    assert_eq!((game.rule(), game.losses(true).as_str()), ("", ""));
    assert!(game.losses(false).contains("queenside"));
}
