//! A lesson from its plan to the table of who needs help, and a backup of it.

use super::playing::position;
use crate::support::{brief, file};
use castling_models::Model;
use castling_models::classroom::authoring::plans::PLANS;
use castling_models::classroom::authoring::{
    Authoring, AuthoringAction, Field, FormAction, ListAction, OpenedFile, SetsAction,
};
use castling_models::classroom::hand_in::HandIn;
use castling_models::classroom::presenting::{Presentation, PresentationAction};
use castling_models::classroom::results::{Class, Mark, ResultsAction};
use castling_models::classroom::set::link;
use castling_models::classroom::sharing::{ExportAssets, Snippets};
use castling_models::classroom::{Item, Set};
use castling_models::storage::{Memory, Stores};
use castling_rules::chess::Color;
use castling_rules::explain::Words;
use castling_testing::english::words;
use std::rc::Rc;

fn device(seed: u32) -> Authoring {
    Authoring::new(&Stores::both(Rc::new(Memory::default())), words(), seed)
}

/// With its slides open.
fn first_lesson() -> Authoring {
    let mut page = device(1);
    page.update(AuthoringAction::Sets(SetsAction::OpenPlan(&PLANS[0])));
    page.update(AuthoringAction::Results(ResultsAction::ClassList("Anna Berg\nBen Okri\nCy".into())));
    page
}

fn open(page: &mut Authoring, text: &str) {
    let file = OpenedFile { name: "file".into(), text: Ok(text.into()), is_for_step: false };
    page.update(AuthoringAction::Sets(SetsAction::OpenFile(file)));
}

fn scan(page: &mut Authoring, set: &Set, pupils: &[(&str, usize)]) {
    let hand_in = |&(name, missed): &(&str, usize)| HandIn {
        name: name.into(),
        set: set.identity(),
        edition: set.edition(),
        answers: (1..=set.questions().len()).map(|number| Some(number != missed)).collect(),
        ..HandIn::default()
    };
    let link = HandIn::together(&pupils.iter().map(hand_in).collect::<Vec<_>>(), Some("https://a.test/teacher.html"));
    page.update(AuthoringAction::Sets(SetsAction::Receive(link)));
}

fn mark(page: &mut Authoring, name: &str, number: usize, is_right: bool) {
    let (questions, mark) =
        (vec![page.draft.set.question_keys().remove(number - 1)], Some(Mark { is_right, choice: None }));
    page.update(AuthoringAction::Results(ResultsAction::Mark { questions, names: vec![name.into()], mark }));
}

fn class(page: &Authoring) -> Class {
    Class::of(&page.results, &page.draft.set, &words()).unwrap()
}

fn missed(page: &Authoring) -> Vec<String> {
    class(page)
        .pupils
        .iter()
        .map(|pupil| format!("{} [{}]", pupil.name, pupil.missed(&page.draft.set.question_numbers())))
        .collect()
}

#[test]
fn the_first_lesson_is_short_and_sparse_and_the_judge_agrees_with_its_words() {
    let set = first_lesson().draft.set.clone();
    let (mut shown, mut presses) = (Presentation::new(set.clone(), words()), 0);
    while shown.index + 1 < shown.length() {
        shown.update(PresentationAction::Forwards);
        presses += 1;
    }
    assert_eq!(presses, 19);
    let cards: Vec<_> = set.cards(&words()).filter(|card| card.has_board).collect();
    assert!(cards.iter().all(|card| card.exercise.staging.near_side == Some(Color::White)));
    let may_castle: Vec<_> = cards.iter().map(|card| card.right_choices()[0]).collect();
    assert_eq!(may_castle, [true, true, false, false, false, false, false, false, true]);
}

#[test]
fn hand_ins_and_marks_make_one_table_that_outlasts_a_reordering() {
    let mut page = first_lesson();
    let (set, shelf) = (page.draft.set.clone(), page.library.current);
    page.update(AuthoringAction::Sets(SetsAction::New));
    assert_eq!(page.results.listed().len(), 3);
    (0..2).for_each(|_| scan(&mut page, &set, &[("ben", 7), ("Anna", 4)]));
    mark(&mut page, "Cy", 7, false);
    mark(&mut page, "Cy", 1, true);
    assert_eq!((page.library.current, page.results.pasted.lines().count()), (shelf, 2));
    assert_eq!(missed(&page), ["Anna Berg [5]", "Ben Okri [8]", "Cy [8]"]);
    let (class, words) = (class(&page), words());
    let groups: Vec<_> =
        class.needs(&set, &words).iter().map(|it| format!("{} {:?}", it.topic, it.group(&class))).collect();
    let expected = [
        "how-to-castle []",
        "rights [\"Anna Berg\"]",
        "clear-path []",
        "out-of-check []",
        "through-check [\"Ben Okri\", \"Cy\"]",
        "into-check []",
        "myths []",
    ];
    assert_eq!(groups, expected);
    let csv = class.csv(&set, &words, true);
    assert!(csv.contains(r#";1;2;"1 of 1";"";"";"";"0 of 1 · Unsure";"";"";1;"";"";"";"";"";0;"";"";"Below"#), "{csv}");

    page.update(AuthoringAction::List(ListAction::Move { from: 7, to: 1 }));
    assert_eq!(missed(&page), ["Anna Berg [5]", "Ben Okri [2]", "Cy [2]"]);
}

#[test]
fn results_follow_a_question_that_is_reworded_or_moved_before_the_first_scan() {
    let mut page = first_lesson();
    let given = page.draft.set.clone();
    mark(&mut page, "Cy", 1, false);
    page.update(AuthoringAction::Given);
    page.update(AuthoringAction::List(ListAction::Toggle(1)));
    page.update(AuthoringAction::Form(FormAction::Type(Field::Text, "Mended".into())));
    page.update(AuthoringAction::List(ListAction::Move { from: 1, to: 3 }));
    scan(&mut page, &given, &[("Anna", 1)]);
    assert_eq!(missed(&page), ["Anna Berg [4]", "Cy [4]"]);
}

#[test]
fn two_pupils_never_share_one_line_of_the_class_list() {
    let mut page = first_lesson();
    let set = page.draft.set.clone();
    scan(&mut page, &set, &[("Cy Tan", 1), ("Cy Wu", 2), ("Ben", 1), ("Okri, Ben", 1)]);
    assert_eq!(missed(&page), ["Ben Okri [2]", "Cy Tan [2]", "Cy Wu [3]"]);
}

#[test]
fn each_question_of_the_first_worksheet_is_about_its_condition() {
    let topics = ["how-to-castle", "clear-path", "through-check", "into-check", "clear-path", "through-check"];
    for (number, topic) in (1..).zip(topics) {
        let mut page = first_lesson();
        page.update(AuthoringAction::Sets(SetsAction::Choose(page.library.shelves[1].0)));
        mark(&mut page, "Cy", number, false);
        let found: Vec<_> = class(&page).needs(&page.draft.set, &words()).iter().map(|column| column.topic).collect();
        assert!(found.contains(&topic) && found.len() <= 2, "{number}: {found:?}");
    }
}

#[test]
fn raised_hands_count_by_question() {
    let mut page = first_lesson();
    for is_right in [true, false, false] {
        let hand =
            ResultsAction::Hand(page.draft.set.question_keys().remove(2), Some(Mark { is_right, choice: Some(0) }));
        page.update(AuthoringAction::Results(hand));
    }
    let counts: Vec<_> =
        class(&page).missed(&page.draft.set).iter().map(|it| (it.place.item, it.answered, it.misses)).collect();
    assert_eq!(counts, [(3, 3, 2)]);
}

#[test]
fn a_phone_without_the_set_keeps_hand_ins_and_a_backup_merges_them() {
    let (mut laptop, mut phone) = (first_lesson(), device(2));
    let (set, shelves) = (laptop.draft.set.clone(), laptop.library.shelves.len());
    mark(&mut laptop, "Cy", 1, false);
    scan(&mut phone, &set, &[("Anna", 4)]);
    scan(&mut phone, &set, &[("Ben", 7)]);
    phone.update(AuthoringAction::Sets(SetsAction::Receive("https://a.test/menu".into())));
    assert_eq!(brief(&**phone.draft.alert.as_ref().unwrap()), "no-hand-in");

    (0..2).for_each(|_| open(&mut laptop, &phone.library.backup()));
    assert_eq!((laptop.library.shelves.len(), &*laptop.draft.set), (shelves, &*set));
    assert_eq!(missed(&laptop), ["Anna Berg [5]", "Ben Okri [8]", "Cy [2]"]);

    phone.update(AuthoringAction::Sets(SetsAction::Import(Snippets::of(&set, &words(), "embed.html", "").frame)));
    assert_eq!((phone.library.shelves.len(), missed(&phone)), (1, vec!["Anna [5]".into(), "Ben [8]".into()]));

    // A set that has changed since is kept beside the old one.
    let backup = laptop.library.backup();
    laptop.update(AuthoringAction::Rename("Changed".into()));
    open(&mut laptop, &backup[..200]);
    assert_eq!(laptop.library.shelves.len(), shelves);
    open(&mut laptop, &backup);
    assert_eq!(laptop.library.shelves.len(), shelves + 1);
    open(&mut laptop, &backup);
    scan(&mut laptop, &set, &[("Cy", 2)]);
    assert_eq!((laptop.library.shelves.len(), laptop.draft.set.title.as_str()), (shelves + 1, "Changed"));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut page = device(3);
    open(&mut page, &file("backup-v1.json"));
    assert_eq!((page.library.shelves.len(), missed(&page)), (1, vec!["Cy [1]".into()]));
}

#[test]
fn a_set_opens_from_its_offline_file() {
    let [player, language, notices, licence, credits] = Default::default();
    let set = Set { title: "</script>".into(), id: Some(5), items: vec![position(true)], ..Set::default() };
    let mut page = device(4);
    open(
        &mut page,
        &ExportAssets { player, language, notices, licence, credits, words: words(), teachers_words: words() }
            .offline_page(&set, true),
    );
    assert_eq!(*page.draft.set, set);
}

#[test]
fn a_plans_link_is_short_and_takes_the_pupils_words() {
    for set in PLANS.iter().flat_map(|plan| plan.sets(&words(), "1".into())).map(|set| Set { id: Some(1), ..set }) {
        let packed = link::pack(&set, &words());
        assert!(packed.len() < 400, "{}: {}", set.title, packed.len());
        let read = |words| Set::read(&link::unpack(&packed, &words).unwrap()).unwrap();
        assert_eq!(read(words()), set);
        let foreign = read(Words::default());
        assert_eq!((foreign.edition(), foreign.part_keys()), (set.edition(), set.part_keys()));
        let texts =
            |set: &Set| set.items.iter().filter_map(Item::as_step).map(|step| step.text.clone()).collect::<Vec<_>>();
        assert!(foreign.title != set.title && texts(&foreign).iter().all(|text| !texts(&set).contains(text)));
    }
}

#[test]
fn every_name_that_a_link_has_held_is_still_known() {
    for name in file("ready-steps.txt").lines() {
        let step = castling_models::classroom::authoring::plans::step(name, &words());
        assert!(step.is_some_and(|step| step.fault().is_none()), "{name}");
    }
}

#[test]
fn a_hand_in_from_before_a_lesson_grew_keeps_its_questions() {
    use castling_models::classroom::hand_in::HandIn;
    use castling_models::classroom::results::KeptResults;
    let set =
        Set { id: Some(1), items: vec![Item::Lesson("touch-move"), super::playing::position(true)], ..Set::default() };
    let answers = [vec![Some(true); 12], vec![Some(false)]].concat();
    let hand_in = HandIn { name: "Anna".into(), set: 1, edition: set.edition(), answers, ..HandIn::default() };
    let class = Class::of(&KeptResults { pasted: hand_in.write(), ..KeptResults::default() }, &set, &words()).unwrap();
    assert_eq!(class.pupils[0].result.answers[11..], [Some(true), None, None, None, Some(false)]);
}

#[test]
fn results_follow_questions_that_differ_only_in_their_words() {
    let mut page = device(1);
    let step = |ask| format!(r#"{{"kind":"step","ask":"{ask}","task":"fact","options":["Yes","No"],"right":0}}"#);
    open(&mut page, &format!(r#"{{"format":"castling-lab-set","version":2,"items":[{},{}]}}"#, step("A"), step("B")));
    let give = |page: &mut Authoring| {
        page.update(AuthoringAction::Given);
        Set::read(&link::unpack(&link::pack(&page.draft.set, &words()), &words()).unwrap()).unwrap()
    };
    let (first, released) = (give(&mut page), page.draft.set.clone());
    page.update(AuthoringAction::List(ListAction::Move { from: 0, to: 1 }));
    let second = give(&mut page);
    scan(&mut page, &first, &[("Anna", 1)]);
    scan(&mut page, &second, &[("Ben", 1)]);
    scan(&mut page, &released, &[("Cy", 1)]);
    assert_eq!(missed(&page), ["Anna [2]", "Ben [1]", "Cy [2]"]);
}
