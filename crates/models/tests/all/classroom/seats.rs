//! Several pupils on one device.

use super::playing::{WRONG, answer, position};
use crate::support::{Device, brief, new_tab};
use castling_models::Model;
use castling_models::classroom::playing::{Player, PlayerAction};
use castling_models::classroom::set::{file, link};
use castling_models::classroom::{Item, Set, Step};
use castling_models::pupil::SeatAction;
use castling_models::storage::Storage;
use std::rc::Rc;

fn set(id: u32) -> Set {
    Set { id: Some(id), items: vec![position(true); 2], ..Set::default() }
}

fn open(set: Set, device: &Rc<Device>) -> Player {
    Player::new(set, new_tab(device), "/".into(), 0)
}

fn become_(player: &mut Player, name: &str) {
    [PlayerAction::Seat(SeatAction::Ask), PlayerAction::Seat(SeatAction::IAm(name.into()))]
        .into_iter()
        .for_each(|action| player.update(action));
}

fn scores(player: &Player) -> Vec<(String, u16)> {
    player.hand_ins().into_iter().map(|it| (it.name, it.correct)).collect()
}

#[test]
fn nobodys_work_is_erased_and_two_tabs_keep_two_pupils_apart() {
    let device = Rc::default();
    let mut one = open(set(1), &device);
    assert!(!one.is_asking());
    answer(&mut one, &[0]);
    let mut other = open(set(1), &device);
    become_(&mut other, "Ben");
    answer(&mut other, &[WRONG, WRONG]);
    answer(&mut one, &[0]);
    assert_eq!(scores(&one), [(String::new(), 2), ("Ben".into(), 0)]);

    let mut third = open(set(1), &device);
    let offered: Vec<_> = third.candidates().iter().map(|it| brief(&it.name)).collect();
    assert_eq!((third.is_asking(), offered), (true, vec!["nameless-pupil(1)".into(), "own-words(Ben)".into()]));
    become_(&mut third, " ben ");
    assert_eq!((third.name.as_str(), third.grade().is_finished), ("Ben", true));
    third.update(PlayerAction::StartAgain);
    assert_eq!(scores(&third), [(String::new(), 2)]);
}

#[test]
fn only_a_device_that_has_had_one_pupil_asks_nothing() {
    let (device, listed) = (Rc::<Device>::default(), |id| Set { class: vec!["Anna".into(), "Ben".into()], ..set(id) });
    let mut first = open(listed(1), &device);
    assert_eq!((first.is_asking(), first.candidates().len()), (true, 2));
    become_(&mut first, "Anna");
    let mut second = open(set(2), &device);
    assert_eq!((second.is_asking(), second.name.as_str()), (false, "Anna"));
    assert!(open(listed(1), &device).is_asking());
    become_(&mut second, "Ben");
    assert!(open(set(3), &device).is_asking());
    second.update(PlayerAction::ForgetEverybody);
    assert_eq!(device.keys(), ["first-pupil"]);
    become_(&mut second, "Cy");
    assert!(first.is_asking());
}

#[test]
fn a_mended_typo_keeps_everybodys_place() {
    let worded = |text: &str| {
        let options = vec![text.into(), "No".into()];
        let choice = Step {
            id: "as the editor keeps it".into(),
            text: text.into(),
            options,
            task: castling_models::course::StepTask::parse("fact").unwrap(),
            ..Step::default()
        };
        Set { title: text.into(), items: vec![position(true), Item::from(choice)], ..set(1) }
    };
    let device = Rc::default();
    answer(&mut open(worded("Yse"), &device), &[0]);
    let mended = open(worded("Yes"), &device);
    assert_eq!((mended.index(), mended.grade().correct), (1, 1));
}

#[test]
fn work_from_a_link_that_held_the_plain_file_goes_on_from_todays_link() {
    let (device, words) = (Rc::<Device>::default(), castling_testing::english::words());
    device.save(&format!("set:{:x}", file::digest(&set(1).write())), Some("v1;1;1/1.:+:0 -;own"));
    let json = link::unpack(&link::pack(&set(1), &words), &words).unwrap();
    assert_eq!(open(Set::read(&json).unwrap(), &device).grade().correct, 1);
}

#[test]
fn answers_and_the_open_part_follow_a_reorder() {
    let worded = |text: &str| Item::from(Step { text: text.into(), ..position(true).as_step().unwrap().clone() });
    let of = |texts: &[&str]| Set { items: texts.iter().map(|text| worded(text)).collect(), ..set(1) };
    let device = Rc::default();
    answer(&mut open(of(&["a", "b", "c"]), &device), &[0, WRONG]);
    let reordered = open(of(&["c", "new", "b", "a"]), &device);
    assert_eq!((reordered.index(), reordered.hand_in().answers), (0, vec![None, None, Some(false), Some(true)]));
    assert_eq!(open(of(&["a", "new", "b"]), &device).index(), 1);
}

#[test]
fn two_editions_in_two_tabs_come_to_rest() {
    let (device, other) = (Rc::<Device>::default(), Set { items: vec![position(false)], ..set(1) });
    let (mut old, _new) = (open(set(1), &device), open(other, &device));
    let stored = device.load("pupil:0");
    old.update(PlayerAction::Seat(SeatAction::Refresh));
    assert_eq!(device.load("pupil:0"), stored);
}
