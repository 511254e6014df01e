//! The arbiter's exam, and a move that is noticed later. The answers here are from docs/touch-move.md.

use super::support::{brief, game, new_tab};
use castling_models::Model;
use castling_models::course::{ExerciseAction, StudyAction};
use castling_models::exam::{Exam, Incident};
use castling_models::pupil::Pupil;
use castling_rules::chess::arbiter::Code;
use castling_rules::explain::incident::{HandAction, arbitrate};
use castling_rules::explain::{Error, Ruling};
use castling_testing::english;
use std::rc::Rc;

fn key(code: Code, is_black: bool) -> String {
    let answer = |incident: Incident| {
        let right: Vec<_> = incident.options().into_iter().filter(|(_, is_right)| *is_right).collect();
        let [(option, _)] = &right[..] else { panic!("row {}: {right:?}", incident.row) };
        assert!(incident.articles().iter().all(|says| english::words().say_if_any(says).is_some()), "{incident:?}");
        format!("{} {}", incident.row, option.id.split_once('-').unwrap().1.trim_start_matches("must-"))
    };
    Incident::settled(code, &mut || is_black).into_iter().map(answer).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_settled_row_is_asked_and_has_the_tables_answer() {
    for is_black in [false, true] {
        assert_eq!(
            key(Code::Fide, is_black),
            "1 any-move, 2 move-king, 3 castle, 4 move-king, 5 any-move, 6 castle, 7 move-king, 8 move-is-made, \
            9 move-king, 10 move-rook, 11 move-rook, 12 move-rook, 13 move-king, 14 move-is-made, 15 castle, \
            17 two-minutes, 17 no-penalty, 7 no-penalty, 19 two-minutes, 19 one-minute, 19 game-lost, 20 one-minute, \
            21 two-minutes, 22 goes-back, 22 goes-back, 22 goes-back, 23 stands, 23 stands, 24 stands, 11 move-rook"
        );
        assert_eq!(
            key(Code::Uscf, is_black),
            "2 move-king, 4 move-king, 5 any-move, 6 castle, 7 move-king, 8 move-is-made, 9 move-king, 10 move-rook, \
            11 move-rook, 12 move-rook, 14 move-is-made, 15 move-king, 16 move-king, 7 no-penalty, 22 goes-back, \
            22 stands, 11 move-rook"
        );
    }
}

#[test]
fn an_exam_outlasts_a_reload_and_a_second_tap_does_not_count() {
    let stores = new_tab(&Rc::default());
    let open = |seed| {
        let mut exam = Exam::new(Pupil::from(&stores), seed);
        exam.configure(Some(Code::Uscf));
        exam
    };
    let mut stale = None;
    for number in 0..17 {
        let mut exam = open(number);
        if number == 1 {
            stale = Some(exam.clone());
        }
        let options = exam.incidents[exam.index].options();
        let choice = options.iter().position(|(_, is_right)| *is_right == (number >= 3)).unwrap();
        [choice, 0].into_iter().for_each(|it| exam.update(StudyAction::Exercise(ExerciseAction::Choose(it))));
    }
    stale.unwrap().update(StudyAction::Exercise(ExerciseAction::Choose(0)));
    let mut exam = open(99);
    assert_eq!((exam.index, exam.correct(), exam.needed()), (17, 14, 14));
    exam.update(StudyAction::Restart);
    assert_eq!(open(1).index, 0);
}

fn rule(fen: &str, code: &str, time: &str, acts: &str) -> Result<Ruling, Error> {
    let actions: Vec<_> = acts.split(',').map(HandAction::written).collect();
    arbitrate(game("", fen, "").end(), code, Some(time), &actions)
}

#[test]
fn an_illegal_castle_that_is_noticed_later() {
    const CROSSED: &str = "4k1n1/8/8/8/2b5/8/8/1N2K2R w K - 0 1";
    let after = |plies: usize| {
        let moves = ["Nf6", "Nc3", "Ng8", "Nb1"].into_iter().cycle().take(plies).map(|san| format!(",play {san}"));
        format!("place e1 g1,place h1 f1,clock true{}", moves.collect::<String>())
    };
    for (code, time, plies, stands, penalty, is_open) in [
        ("fide", "standard", 0, false, "penalty-fide", false),
        ("fide", "standard", 30, false, "penalty-fide", false),
        ("fide", "blitz", 0, false, "penalty-fast", false),
        ("fide", "rapid", 1, true, "", false),
        ("uscf", "standard", 19, false, "penalty-us", false),
        ("uscf", "standard", 20, true, "", false),
        ("uscf", "blitz", 1, false, "penalty-us", true),
    ] {
        let ruling = rule(CROSSED, code, time, &after(plies)).unwrap();
        let seen = (ruling.stands, brief(&ruling.penalty), ruling.director_decides, ruling.played.is_some());
        assert_eq!(seen, (Some(stands), penalty.into(), is_open, stands), "{code} {time} {plies}");
        assert_eq!(ruling.allowed.iter().any(|san| san.starts_with('K')), !stands);
    }
    let lapsed =
        rule("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "fide", "standard", "touch h1,place e1 g1,place h1 f1,play Kd7");
    assert_eq!(lapsed.map(|it| (it.played, brief(&it.rule))), Ok((Some("O-O".into()), "article-fide(4.8)".into())));

    let rook_first =
        rule("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "fide", "blitz", "place h1 f1,place e1 g1,play Kd7,play Kh1");
    assert_eq!(rook_first.unwrap().played.as_deref(), Some("O-O"));
    let mated = rule(
        "r3k3/8/8/8/8/8/5PPP/4K2R w - - 0 1",
        "fide",
        "standard",
        "place e1 g1,play Ra2,play Rb1,play Ra3,play Rb2,play Ra1,play Rb1,play Rxb1",
    );
    assert_eq!(mated.unwrap().stands, Some(true));

    let into_check = "4k3/8/8/2b5/8/8/8/4K2R w K - 0 1";
    for (fen, acts) in [
        (CROSSED, "touch e1,play Nf6"),
        (CROSSED, "place e1 g1,play Nf6,touch g1"),
        (into_check, "place e1 g1,play Bxg1"),
        (CROSSED, "place h1 e8,play Nf6"),
        (CROSSED, "place b1 e1,play Nf6"),
    ] {
        assert_eq!(rule(fen, "fide", "blitz", acts).unwrap_err().code, "bad-action", "{acts}");
    }
    assert_eq!(rule(CROSSED, "fide", "bullet", "touch e1").unwrap_err().code, "bad-value");
}

#[test]
fn a_score_that_plays_on_is_told_what_an_arbiter_would_do() {
    for (rest, plays_on) in [("", false), (" {Oops, e4 hangs} 0-1", false), (" Nxe4 6. d3", true)] {
        let pgn = format!("1. e4 e5 2. f4 Bc5 3. Nf3 d6 4. Bc4 Nf6 5. O-O{rest}");
        let told = brief(&super::support::widget(&[("pgn", &pgn)]).errors().next().unwrap().message);
        assert_eq!(told.contains("ruling-late-goes-back ruling-late-stands"), plays_on, "{told}");
    }
}
