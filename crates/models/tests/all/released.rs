//! What the first release stored opens whole. tests/cases/released holds what commit 46045b7 wrote in a browser.

use super::classroom::playing::MockLms;
use super::support::file;
use castling_models::Model;
use castling_models::classroom::Set;
use castling_models::classroom::authoring::{Library, SetDraft};
use castling_models::classroom::playing::{Activity, Player, PlayerAction};
use castling_models::classroom::set::link;
use castling_models::course::{Course, Misconception, lesson};
use castling_models::pupil::SeatAction;
use castling_models::quiz::result_code::ResultCode;
use castling_models::quiz::{Quiz, QuizAttributes};
use castling_models::storage::{Memory, Storage, Stores};
use castling_rules::explain::facts;
use castling_testing::english;
use serde_json::Value;
use std::rc::Rc;

fn recorded() -> Value {
    serde_json::from_str(&file("released/stored.json")).unwrap()
}

fn set() -> Set {
    Set::read(&file("released/set.json")).unwrap()
}

fn stores(entries: &Value) -> Stores {
    let memory = Memory::default();
    for (key, value) in entries.as_object().unwrap() {
        memory.save(key.strip_prefix("castling-lab:").unwrap(), value.as_str());
    }
    Stores::new(Rc::new(memory), Rc::new(Memory::default()))
}

fn quiz_of(player: &Player) -> &Quiz {
    let Some(Activity::Quiz(quiz)) = &player.activity else { panic!("part {} is no quiz", player.index()) };
    quiz
}

fn assert_asks(quiz: &Quiz, seen: &Value) {
    let current = quiz.current.as_ref().unwrap();
    let seen_number = seen["question"].as_str().unwrap().split(' ').nth(1).unwrap();
    assert_eq!((current.index + 1).to_string(), seen_number);
    assert_eq!(english::tell(&facts::placement(current.exercise.exercise.position())), seen["men"]);
}

#[test]
fn progress_in_the_course_and_the_quiz() {
    let home = &recorded()["home"];
    let stores = stores(&home["storage"]);
    let mut course = Course::new(&stores);
    course.configure(None);
    assert_eq!((course.lesson.topic, course.pupil.count(lesson::first())), ("myths", (2, 5)));
    assert_eq!(Course::of(&stores, "how-to-castle").lesson_score().to_review, [Misconception::WrongLanding]);
    assert!(course.pupil.record().just_missed().has(Misconception::MixesNotation));
    let mut quiz = Quiz::new(&stores, 0);
    quiz.configure(&QuizAttributes { count: Some("15".into()), ..Default::default() }, "/lab/index.html 0");
    // Without a seed, the next question is not fixed.
    let number = quiz.current.unwrap().index + 1;
    assert!(number > 1 && home["question"].as_str().unwrap().contains(&format!(" {number} of")));
}

#[test]
fn the_teachers_set_opens_whole_and_keeps_its_identity() {
    let stored = &recorded()["teacher"];
    let draft = SetDraft::open(&Library::open(stores(stored).lasting, 0), 0).unwrap();
    assert_eq!(*draft.set, set());
    assert_eq!(Set::read(&draft.set.write()).unwrap().identity(), 0x5ff2_d9fb);
}

#[test]
fn a_link_its_bookmark_and_its_result_code() {
    let (linked, result) = (&recorded()["linkedSet"], &recorded()["result"]);
    let packed = linked["fragment"].as_str().unwrap().split("&set=").nth(1).unwrap().trim_end_matches("&end");
    let open = |seen: &Value| {
        Player::new(
            link::unpack(packed, &english::words()).and_then(|json| Set::read(&json)).unwrap(),
            stores(&seen["storage"]),
            "/lab/embed.html".into(),
            0,
        )
    };
    let player = open(linked);
    assert_eq!((&*player.set, player.index(), player.grade().score), (&set(), 3, Some(17)));
    assert_asks(quiz_of(&player), linked);
    // The first release named a misconception after one miss, which confirms none.
    let old_code = ResultCode::read(result["code"].as_str().unwrap()).0.unwrap();
    assert_eq!(quiz_of(&open(result)).result_code(), ResultCode { to_review: Default::default(), ..old_code });
}

#[test]
fn an_lms_resumes() {
    let (lms, seen) =
        (MockLms::holding(&[("cmi.suspend_data", recorded()["lms"]["suspendData"].as_str().unwrap())]), recorded());
    let player = Player::in_lms(set(), lms.clone(), english::words(), 0);
    assert_asks(quiz_of(&player), &seen["linkedSet"]);
    assert_eq!(lms.core(), [&seen["lms"]["status"], &seen["lms"]["score"]].map(|value| value.as_str().unwrap()));
}

#[test]
fn a_bookmark_in_a_run_of_old_positions_goes_on_at_its_question() {
    let position = r#"{"kind":"position","prompt":"","ask":true,"fen":"4k3/8/8/8/8/8/8/4K2R w K - 0 1"}"#;
    let items = [position, position, position, r#"{"kind":"lesson","topic":"myths"}"#].join(",");
    let json = format!(r#"{{"format":"castling-lab-set","version":1,"title":"","items":[{items}]}}"#);
    let key = format!("castling-lab:set:{:x}", castling_models::classroom::set::file::digest(&json));
    let stored = stores(&serde_json::json!({ key: "v1;0;1/3:+-_:0;own" }));
    let player = Player::new(Set::read(&json).unwrap(), stored, "/".into(), 0);
    assert_eq!((player.index(), &player.hand_in().answers[..3]), (2, &[Some(true), Some(false), None][..]));
}

/// Commit c777ac8 wrote these.
#[test]
fn sets_that_two_children_began_keep_their_names_places_and_answers() {
    let begun: Value = serde_json::from_str(&file("released/sets-begun.json")).unwrap();
    let (device, lms) = (stores(&begun["storage"]), begun["suspendData"].as_str().unwrap());
    let read = |seen: &Value| Set::read(seen["set"].as_str().unwrap()).unwrap();
    let assert_goes_on = |player: &Player, seen: &Value| {
        assert_eq!(player.hand_in().write(), seen["handIn"]);
        assert_eq!((player.index(), quiz_of(player).current.as_ref().unwrap().index), (2, 2));
    };
    for seen in begun["sets"].as_array().unwrap() {
        let mut player = Player::new(read(seen), device.clone(), "/embed.html".into(), 0);
        player.update(PlayerAction::Seat(SeatAction::IAm(seen["name"].as_str().unwrap().into())));
        assert_goes_on(&player, seen);
        player.update(PlayerAction::Go(1));
        assert!(matches!(&player.activity, Some(Activity::Lesson(course)) if course.index == 2));
    }
    assert_eq!(device.lasting.keys(), ["pupil:0", "pupil:1"]);
    assert_eq!(Course::of(&device, "myths").index, 1);
    let (lms, first) = (MockLms::holding(&[("cmi.suspend_data", lms)]), &begun["sets"][0]);
    assert_goes_on(&Player::in_lms(read(first), lms, english::words(), 0), first);
}

#[test]
fn a_record_of_version_one_opens() {
    let device = stores(&serde_json::json!({ "castling-lab:pupil:0": file("pupil-v1.txt") }));
    let begun: Value = serde_json::from_str(&file("released/sets-begun.json")).unwrap();
    let set = Set::read(begun["sets"][0]["set"].as_str().unwrap()).unwrap();
    assert_eq!(Course::of(&device, "myths").index, 1);
    assert_eq!(Player::new(set, device, String::new(), 0).hand_in().write(), begun["sets"][0]["handIn"]);
}
