use super::*;
use castling_models::check::interview::InterviewAction;
use castling_models::check::lone::{Lone, LoneAction, Mover};
use castling_models::check::{Brought, Stage};
use castling_picture::{Frame, Guess, Sighting};
use castling_rules::chess::{Color, Wing};
use castling_rules::explain::Outlook::{self, Allowed, Never, NotNow};

fn lone(page: &CheckPage) -> &Lone {
    let Stage::Lone(lone) = &page.stage else { panic!("it is not a position without its past") };
    lone
}

fn outlooks(page: &CheckPage) -> Vec<Option<Outlook>> {
    lone(page).answers().iter().map(|answer| answer.outlook).collect()
}

#[test]
fn nothing_is_taken_to_be_unmoved_until_the_visitor_says_so() {
    let mut page = pasted("White: Ke1, Ra1, Rh1, Nb1. Black: Ke8, Rh8");
    send(&mut page, CheckAction::Lone(LoneAction::Side(Some(Color::White))));
    assert_eq!(outlooks(&page), [None, Some(NotNow)]);
    assert_eq!(brief(&lone(&page).answers()[0].told), "lone-must-have-moved");
    assert_eq!(lone(&page).questions(), [Mover::King, Mover::Rook(Wing::Kingside)]);
    for (mover, has_moved, wanted) in [
        (Mover::King, true, vec![Some(Never)]),
        (Mover::King, false, vec![None, Some(NotNow)]),
        (Mover::Rook(Wing::Kingside), false, vec![Some(Allowed), Some(NotNow)]),
    ] {
        send(&mut page, CheckAction::Lone(LoneAction::Reply(mover, has_moved)));
        assert_eq!(outlooks(&page), wanted);
    }
    send(&mut page, CheckAction::SetUp);
    assert_eq!(page.fen().unwrap(), "4k2r/8/8/8/8/8/8/RN2K2R w K - 0 1");
}

#[test]
fn a_picture_is_mended_and_turned_round_and_a_late_one_is_dropped() {
    let mut squares = vec![Guess { best: None, others: Vec::new() }; 64];
    (squares[3].best, squares[59].best) = (Some('K'), Some('k'));
    squares[0] = Guess { best: Some('Q'), others: vec![Some('R')] };
    let frame = Frame { left: 0, top: 0, width: 8, height: 8 };
    let picture = Ok(Brought::Picture(Some(Sighting { frame, squares, is_flipped: true }), String::new()));
    let mut page = open("");
    [1, 2].into_iter().for_each(|number| send(&mut page, CheckAction::Await(number)));
    send(&mut page, CheckAction::Arrive(1, picture.clone()));
    assert!(matches!(page.stage, Stage::Board));
    send(&mut page, CheckAction::Arrive(2, picture));
    assert_eq!(lone(&page).doubts, [(sq("h1"), vec![Some('R')])]);
    send(&mut page, CheckAction::Lone(LoneAction::Put(sq("h1"), Some('R'))));
    assert_eq!((lone(&page).doubts.len(), page.fen().unwrap()), (0, "4k3/8/8/8/8/8/8/4K2R".into()));
    send(&mut page, CheckAction::Lone(LoneAction::TurnRound));
    assert_eq!(page.fen().unwrap(), "R2K4/8/8/8/8/8/8/3k4");
}

#[test]
fn the_first_yes_ends_the_interview_with_the_judges_outlook() {
    for (side, wing) in [Color::White, Color::Black].into_iter().flat_map(|side| Wing::BOTH.map(|wing| (side, wing))) {
        for (noes, wanted) in [Never, NotNow, NotNow, NotNow, Allowed].into_iter().enumerate() {
            let mut page = open("interview=");
            let replies = (0..6).map(|asked| InterviewAction::Reply(asked >= noes));
            let actions = [InterviewAction::Side(side), InterviewAction::Wing(wing)].into_iter().chain(replies);
            actions.for_each(|action| send(&mut page, CheckAction::Interview(action)));
            let Stage::Interview(interview) = &page.stage else { panic!("no interview") };
            assert_eq!(interview.page().unwrap().outlook, Some(wanted), "{side} {wing:?} after {noes}");
        }
    }
}
