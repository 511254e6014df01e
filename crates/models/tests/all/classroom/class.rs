//! Pasted results. result_codes.rs has the codes themselves.

use super::playing::{WRONG, answer, position};
use crate::support::{brief, lines};
use castling_models::Model;
use castling_models::classroom::playing::{Player, PlayerAction};
use castling_models::classroom::results::{Class, KeptResults};
use castling_models::classroom::{Item, Set};
use castling_models::course::Misconception::{self, *};
use castling_models::pupil::SeatAction;
use castling_models::quiz::QuizSettings;
use castling_models::quiz::result_code::ResultCode;
use castling_models::storage::{Memory, Stores};
use castling_testing::english;
use std::rc::Rc;

fn code(quiz: u16, correct: u8, to_review: &[Misconception]) -> String {
    ResultCode { quiz, correct, total: 15, to_review: to_review.iter().copied().collect() }.write()
}

fn class_of(set: &Set, pasted: &str) -> Class {
    Class::of(&KeptResults { pasted: pasted.into(), ..KeptResults::default() }, set, &english::words()).unwrap()
}

/// Each name, with `?` where it is in doubt, and the problems.
fn names(pasted: &str) -> (String, Vec<String>) {
    let pasted = pasted
        .replace("ONE", &code(7, 15, &[]))
        .replace("TWO", &code(7, 9, &[AttackedRook]))
        .replace("ELSE", &code(8, 1, &[]));
    let class = class_of(&Set::default(), &pasted);
    let is_doubtful = |name: &str| class.entries.iter().any(|entry| entry.name == name && entry.is_doubtful);
    let names = class.pupils.iter().map(|it| format!("{}{}", it.name, if is_doubtful(&it.name) { "?" } else { "" }));
    (names.collect::<Vec<_>>().join("|"), class.problems.iter().map(brief).collect())
}

#[test]
fn the_shared_samples() {
    for case in lines("class-lists.jsonl") {
        let class = class_of(&Set::default(), case["text"].as_str().unwrap());
        let names: Vec<_> = class.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
        assert_eq!((serde_json::json!(names), class.problems), (case["pupils"].clone(), vec![]), "{}", case["id"]);
    }
}

#[test]
fn names_are_found_as_teachers_paste_them() {
    let spaced = code(7, 15, &[]).replace('-', " ").to_lowercase();
    for pasted in [
        "Anna Berg ONE\nJosé TWO",
        "\u{feff}Anna Berg\tONE\r\n\r\nJosé;TWO\r\n",
        &format!("Anna Berg: {spaced}, José - {}", code(7, 9, &[]).replace('-', "–")),
        "ONE Anna Berg\n\"José\",\"TWO\"",
        "Anna Berg\nONE\nJosé\nTWO",
        "ONE\nAnna Berg\nTWO\nJosé",
        "Anna Berg\nhere is my code\nONE\nthanks miss\nJosé\nTWO",
        "Anna Berg ONE ELSE thanks miss\nJosé TWO, ELSE",
        "Anna Berg ONE\nJosé TWO\nanna  BERG ELSE",
        "1. Anna Berg ONE\n2. José TWO",
        "[05.03.24, 14:02] Anna Berg: hi\n[05.03.24, 14:03] Anna Berg: ONE\n01/03/25, 10:23 - José: here it is\nTWO\n10:24 PM José: thanks",
        "Timestamp,Email,First name,Last name,Class,Your code\n2025-03-01 10:22:05,a@b.org,Anna,Berg,7B,my code is ONE\n,,\n3/1/2025,,José,,7B,TWO",
        "Zeitstempel;Schüler;Ergebnis\n01.03.2025 10:22;Anna Berg;ONE\n01.03.2025 10:23;José;TWO",
        "Code\tName\nONE\tAnna Berg\nTWO\t\"José\"",
        "5/3/24, 2:02 p. m. - Anna Berg: ONE\n5/3/24, 2:03 p. m. - José: TWO",
        "Anna Berg\nI found the code ONE\nJosé\nTWO",
        "Anna Berg,ONE,thanks a lot\nJosé,TWO,",
    ] {
        assert_eq!(names(pasted), ("Anna Berg|José".into(), vec![]), "{pasted}");
    }
    assert_eq!(names("Anna 7-1 ONE\nAnna 7-2 TWO").0, "Anna 7-1|Anna 7-2");
    assert_eq!(names("Name,Code\n\"Berg, Anna\",ONE").0, "Berg, Anna");
    let too_large = KeptResults { pasted: "a".repeat(1_000_001), ..KeptResults::default() };
    assert_eq!(Class::of(&too_large, &Set::default(), &english::words()).unwrap_err().code, "too-large");
}

#[test]
fn with_a_class_list_no_name_is_guessed() {
    let pasted = format!("Anna\nFound my code at last {}\nhi this is Ben {}", code(7, 1, &[]), code(7, 2, &[]));
    let kept = KeptResults { pasted, class_list: "Anna Berg\nBen Okri".into(), ..KeptResults::default() };
    let class = Class::of(&kept, &Set::default(), &english::words()).unwrap();
    assert_eq!(class.pupils.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Anna Berg", "Ben Okri"]);
}

#[test]
fn a_doubt_is_said() {
    assert_eq!(names("Hi miss this is Anna ONE\nguess who it was TWO").0, "Anna?|Pupil 2");
    assert_eq!(names("Club\nONE\nAnna\nTWO\nBen"), ("Club?|Anna?".into(), vec!["code-missing(5, Ben)".into()]));
    let bad = format!("{}X", &code(7, 15, &[])[..18]);
    for (pasted, read, problem) in [
        (format!("Anna {bad} TWO"), "Anna", "code-mistyped(1, Anna"),
        (format!("Anna ONE\nBen {}", bad.replace('-', " ")), "Anna", "code-mistyped(2, Ben"),
        (format!("Name,Code\nAnna,ONE\nBen,{}", &bad[..9]), "Anna", "code-mistyped(3, Ben"),
        ("Anna ONE\nCleo\nDev TWO".into(), "Anna|Dev", "code-missing(2, Cleo)"),
        ("Anna ONE\nAnna TWO".into(), "Anna", "several-results(Anna)"),
    ] {
        let (names, problems) = names(&pasted);
        assert!(
            names == read && problems.len() == 1 && problems[0].starts_with(problem),
            "{pasted}: {names} {problems:?}"
        );
    }
}

#[test]
fn two_codes_for_one_set_are_one_pupil_under_the_quizzes_names() {
    let set = Set {
        items: vec![
            Item::Quiz { topics: vec![], count: 5, seed: "2".into(), is_easy: false },
            Item::Quiz { topics: vec!["myths"], count: 15, seed: "1".into(), is_easy: false },
        ],
        ..Set::default()
    };
    let code_for = |item: &Item| {
        let settings = QuizSettings::read(&item.quiz_attributes().unwrap(), &Default::default(), &mut Vec::new());
        code(ResultCode::quiz_of(settings.unwrap().identity), 5, &[AttackedRook])
    };
    let class = class_of(&set, &set.items.iter().map(|part| format!("Anna {}\n", code_for(part))).collect::<String>());
    assert_eq!((class.holders(AttackedRook), class.pupils[0].result.correct), (vec!["Anna"], 10));
    let work = brief(&class.pupils[0].work);
    assert!(work.contains("quiz-on-the-rule(5)") && work.contains("quiz-on-topics(15, [lesson-myths])"), "{work}");
}

#[test]
fn hand_ins_give_results_by_question_a_missing_list_and_a_follow_up() {
    let step = position(true);
    let set = Set {
        language: None,
        title: "Week 1".into(),
        items: vec![position(false), step.clone(), step.clone()],
        id: Some(1),
        ..Set::default()
    };
    let hand_in = |set: &Set, name: &str, options: &[usize]| {
        let mut player = Player::new(set.clone(), Stores::both(Rc::new(Memory::default())), String::new(), 0);
        [PlayerAction::Go(1), PlayerAction::Seat(SeatAction::Rename(name.into()))]
            .into_iter()
            .for_each(|action| player.update(action));
        answer(&mut player, options);
        player.hand_in()
    };
    let [anna, ben] = [hand_in(&set, "Anna Berg", &[0, WRONG]), hand_in(&set, "Ben", &[0, 0])];
    let (folded, other) = (
        format!("{}\n> {}", &anna.write()[..30], &anna.write()[30..]),
        hand_in(&Set { id: Some(2), ..set.clone() }, "Cy", &[]),
    );
    let pasted = format!(
        "Dear Miss Jones\nMum says {folded} bye\n{}\n{}\nBen {}",
        ben.write().to_lowercase(),
        other.write(),
        ben.short_code().write()
    );
    let kept = KeptResults { pasted, class_list: "Berg, Anna\nBen Okri\nDi".into(), ..KeptResults::default() };
    let class = Class::of(&kept, &set, &english::words()).unwrap();
    assert_eq!(class.pupils.iter().map(|it| &it.result).collect::<Vec<_>>(), [&anna, &ben]);
    assert_eq!(class.missing, ["Di"]);
    assert_eq!(class.problems.iter().map(brief).collect::<Vec<_>>(), ["hand-in-for-another-set(4, Cy)"]);
    let missed: Vec<_> = class.missed(&set).into_iter().map(|it| (it.place.item, it.answered, it.wrong)).collect();
    assert_eq!(missed, [(2, 2, vec!["Berg, Anna"])]);
    assert_eq!(class.follow_up(&set, &english::words(), "1".into()).items, [step]);

    let changed = Set { items: set.items[..2].into(), ..set };
    assert!(class_of(&changed, &anna.write()).missed(&changed).is_empty());
    let follow_up = class_of(&changed, &format!("Ed {}", code(7, 1, &[AttackedRook]))).follow_up(
        &changed,
        &english::words(),
        "1".into(),
    );
    assert_eq!(
        follow_up.items,
        [Item::Lesson("myths"), Item::Quiz { topics: vec!["myths"], count: 3, seed: "1".into(), is_easy: false }]
    );
}

#[test]
fn the_csv_holds_no_formula() {
    let (one, other) = (code(7, 15, &[]), code(7, 9, &[AttackedRook]));
    let class = class_of(&Set::default(), &format!("=HYPERLINK(\"x\") {one}\n@me, too {other}\n-1+2 {one}\n+A1 {one}"));
    let expected = [
        "\u{feff}'Pupil','Quiz','Right','Questions','Thinks an attacked rook forbids it','Castling myths','Remark'",
        "'`=HYPERLINK(''x'')','QUIZ',15,15,0,'',''",
        "'`@me, too','QUIZ',9,15,1,'Needs help','Below the pass mark'",
        "'`-1+2','QUIZ',15,15,0,'',''",
        "'`+A1','QUIZ',15,15,0,'',''",
    ];
    // An apostrophe stands for a quotation mark here, and a backtick for an apostrophe.
    let expected = expected
        .map(|line| line.replace('\'', "\"").replace('`', "'").replace("QUIZ", "A quiz that is not in this set"));
    assert_eq!(class.csv(&Set::default(), &english::words(), false).lines().collect::<Vec<_>>(), expected);
}
