//! The arbiter, on its own and behind a board.

use super::support::{
    act, brief, file, game, lines, moves, panel, random_game, scattered, scene, sq, status, tap, value, widget,
};
use castling_models::board::{Action, Pose};
use castling_rules::chess::arbiter::{Act, Arbiter, Code};
use castling_rules::chess::{Color, Move, Position, Step, rule_sets};
use castling_rules::explain::incident::{self, HandAction};
use castling_rules::explain::{Error, Outlook, Ruling, claim, repetition};
use fastrand::Rng;
use serde_json::{Value, json};

/// O-O is legal. The king can also go to f1, and the rook on h1 to g1 and f1.
const LEGAL: &str = "k7/8/8/8/8/8/3PPPPP/3QK2R w K -";
/// The rook on f8 bars O-O and Kf1; the king can go to d1.
const BARRED: &str = "k4r2/8/8/8/8/8/3PP1PP/4K2R w K -";
/// O-O is barred, and the king has no move at all.
const STUCK_KING: &str = "k4r2/8/8/8/8/8/3PP1PP/3BK2R w K -";
/// The rook on h1 has no move; O-O-O is legal.
const STUCK_ROOK: &str = "7k/8/8/8/8/8/P2PPPPP/R3K1NR w KQ -";

fn rule(rules: &str, fen: &str, code: &str, actions: &str) -> Result<Value, Error> {
    let actions: Vec<_> = actions.split(", ").filter(|action| !action.is_empty()).map(HandAction::written).collect();
    incident::arbitrate(super::support::game(rules, fen, "").end(), code, None, &actions).map(|json| value(&json))
}

/// The move played, or the moves allowed, or "free"; then `!` for a penalty and `?` for the director.
fn outcome(rules: &str, fen: &str, code: &str, actions: &str) -> String {
    let ruling = rule(rules, fen, code, actions).unwrap_or_else(|error| panic!("{actions}: {error:?}"));
    let allowed: Vec<_> = ruling["allowed"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
    let core = match ruling["played"].as_str() {
        Some(played) => format!("={played}"),
        None if allowed.len() == game(rules, fen, "").end().legal_moves().len() => "free".into(),
        None => allowed.join(" "),
    };
    let text = ruling["text"].as_str().unwrap();
    assert_eq!(
        text.contains(if code == "fide" { "arbiter-decides" } else { "director-decides" }),
        ruling["directorDecides"] == true
    );
    core + if ruling["penalty"].is_null() { "" } else { "!" } + if ruling["directorDecides"] == true { "?" } else { "" }
}

#[test]
fn the_shared_cases() {
    for case in lines("touch-move.jsonl") {
        let line = |action: &Value| action.to_string().replace(['{', '}', '[', ']', '"'], "").replace([':', ','], " ");
        let actions: Vec<_> = case["actions"].as_array().unwrap().iter().map(line).collect();
        let ruling =
            rule("", case["fen"].as_str().unwrap(), case["touchMove"].as_str().unwrap(), &actions.join(", ")).unwrap();
        assert_eq!(ruling["played"], case["played"], "{case}");
        assert_eq!(
            ruling["allowed"],
            if case["played"].is_null() { case["allowed"].clone() } else { json!([]) },
            "{case}"
        );
    }
}

#[test]
fn every_row_under_every_code() {
    const CASTLE: &str = "place e1 g1, place h1 f1";
    #[rustfmt::skip]
    let rows = [
        (1, LEGAL, "adjust h1".into(), ["free", "free?", "free?"], ["4.2.1", "10A"]),
        (2, LEGAL, "touch e1".into(), ["Kf1 O-O"; 3], ["4.3.1", "10B"]),
        (2, STUCK_KING, "touch e1".into(), ["free"; 3], ["4.5", "10B"]),
        (3, LEGAL, "touch e1, touch h1".into(), ["O-O", "Kf1 O-O?", "Kf1 O-O?"], ["4.4.1", "10I1"]),
        (4, BARRED, "touch e1, touch h1".into(), ["Kd1"; 3], ["4.4.3", "10I1"]),
        (4, STUCK_ROOK, "touch e1, touch h1".into(), ["Kd1 Kf1 O-O-O"; 3], ["4.4.3", "10I1"]),
        (5, STUCK_KING, "touch e1, touch h1".into(), ["free"; 3], ["4.4.3", "10I1"]),
        (6, LEGAL, "place e1 g1".into(), ["O-O"; 3], ["4.7.2", "9C"]),
        (6, LEGAL, "place e1 g1, place h2 h3, place h1 g1".into(), ["O-O"; 3], ["4.7.2", "9C"]),
        (6, LEGAL, CASTLE.into(), ["=O-O"; 3], ["4.7.2", "9C"]),
        (6, LEGAL, "place e1 g1, clock true".into(), ["O-O?"; 3], ["4.7.2", "9C"]),
        (7, BARRED, "place e1 g1".into(), ["Kd1"; 3], ["4.7.2", "10I1"]),
        (7, STUCK_KING, CASTLE.into(), ["free"; 3], ["4.7.2", "10I1"]),
        (7, STUCK_KING, "place e1 g1, touch h1, hands 2, place h1 f1".into(), ["free"; 3], ["4.7.2", "10I1"]),
        (7, STUCK_KING, format!("{CASTLE}, place h1 f1"), ["=Rf1"; 3], ["4.7", "9A"]),
        (8, LEGAL, "place e1 f1".into(), ["=Kf1"; 3], ["4.7", "9A"]),
        (9, BARRED, "place e1 f1".into(), ["Kd1"; 3], ["4.3.1", "10B"]),
        (9, STUCK_KING, "place e1 f1".into(), ["free"; 3], ["4.5", "10B"]),
        (10, LEGAL, "touch h1".into(), ["Rf1 Rg1", "Rf1 Rg1", "O-O Rf1 Rg1"], ["4.3.1", "10I2"]),
        (11, LEGAL, "touch h1, touch e1".into(), ["Rf1 Rg1", "Rf1 Rg1", "O-O Rf1 Rg1?"], ["4.4.2", "10I2"]),
        (12, BARRED, "touch h1, touch e1".into(), ["Rf1 Rg1"; 3], ["4.4.2", "10I2"]),
        (13, STUCK_ROOK, "touch h1, touch e1".into(), ["Kd1 Kf1 O-O-O?"; 3], ["4.4.2", "10I2"]),
        (14, LEGAL, "place h1 f1, place e1 g1".into(), ["=Rf1", "=Rf1", "=O-O?"], ["4.7", "9A"]),
        (14, LEGAL, "place h1 f1, touch e1".into(), ["=Rf1", "=Rf1", "=Rf1?"], ["4.7", "9A"]),
        (14, LEGAL, "place h1 f1, clock true, place e1 g1".into(), ["=Rf1", "=Rf1", "=Rf1?"], ["4.7", "9A"]),
        (15, LEGAL, "touch h1 e1".into(), ["O-O", "Kf1 O-O", "Kf1 O-O"], ["4.4.1", "10I1"]),
        (16, BARRED, "touch e1 h1".into(), ["Kd1?", "Kd1", "Kd1"], ["4.4.3", "10I1"]),
        (16, STUCK_KING, "touch h1 e1".into(), ["free?", "free", "free"], ["4.4.3", "10I1"]),
        (17, LEGAL, format!("hands 2, {CASTLE}, clock true"), ["=O-O!", "=O-O?", "=O-O?"], ["7.5.4", "article-us-none"]),
        (17, LEGAL, "hands 2, touch h1, place e1 g1, clock true".to_string(), ["Rf1 Rg1!", "Rf1 Rg1?", "O-O?"], ["7.5.4", "article-us-none"]),
        (18, LEGAL, format!("hands 2, {CASTLE}"), ["=O-O?"; 3], ["4.1", "article-us-none"]),
        (19, BARRED, format!("{CASTLE}, clock true"), ["Kd1!", "Kd1!?", "Kd1!?"], ["7.5.1", "11D"]),
        (19, STUCK_KING, format!("{CASTLE}, clock true"), ["free!", "free!?", "free!?"], ["7.5.1", "11D"]),
        (19, STUCK_KING, format!("{CASTLE}, {CASTLE}, clock true"), ["free!", "free!?", "free!?"], ["7.5.1", "11D"]),
        (19, BARRED, "touch h1, place e1 g1, clock true".into(), ["Rf1 Rg1!", "Rf1 Rg1!?", "Rf1 Rg1!?"], ["7.5.1", "11D"]),
    ];
    assert!((1..=19).all(|row| rows.iter().any(|(own, ..)| *own == row)));
    for (row, fen, actions, expected, articles) in rows {
        assert_eq!(
            Code::ALL.map(Code::id).map(|code| outcome("", fen, code, &actions)),
            expected,
            "row {row}: {actions}"
        );
        for (code, article) in Code::ALL.map(Code::id).into_iter().zip(articles) {
            let cited = rule("", fen, code, &actions).unwrap()["rule"].to_string();
            assert!(cited.contains(article), "row {row} under {code} cites {cited}");
        }
    }
}

#[test]
fn king_then_rook_means_castling_only_from_its_squares_and_only_once() {
    let cited = |fen, actions| rule("", fen, "fide", actions).unwrap()["rule"].clone();
    assert_eq!(outcome("", "6k1/8/8/8/8/8/P5PP/R2B2NK w - -", "fide", "touch h1, touch a1"), "Rb1 Rc1");
    assert_eq!(cited("6k1/8/8/8/4K3/8/8/7R w - -", "touch e4, touch h1"), "article-fide(4.3.1)");
    let (both_wings, three_men) = ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "touch e1, touch h1, touch a1");
    assert_eq!(outcome("", both_wings, "fide", three_men), "O-O");
    assert_eq!(cited(both_wings, three_men), "article-fide(4.4.1)");
}

#[test]
fn touching_an_enemy_binds_its_capture() {
    let fen = "k7/8/7p/3p4/2P5/2N5/8/K7 w - -";
    for (actions, expected) in [
        ("touch d5", "Nxd5 cxd5"),
        ("touch h6", "free"),
        ("touch d5, touch c3", "Nxd5"),
        ("touch c4, touch d5", "cxd5"),
        ("touch d5, touch a1", "Nxd5 cxd5"),
        ("touch c4, adjust c4, place c3 d5", "cxd5"),
    ] {
        assert_eq!(outcome("", fen, "fide", actions), expected, "{actions}");
    }
    assert_eq!(outcome("", "k7/8/8/3pP3/8/8/8/K7 w - d6", "uscf", "touch d5"), "exd6");
}

#[test]
fn chess960_needs_both_acts_where_the_rook_has_to_move() {
    for (rank, king, rook) in [("1K4R1", "b1 g1", "g1 f1"), ("5KR1", "f1 g1", "g1 f1"), ("6KR", "g1 h1", "h1 f1")] {
        let fen = format!("8/4k3/8/8/8/8/8/{rank}");
        assert_eq!(outcome("chess960", &fen, "fide", &format!("place {king}")), "O-O");
        assert_eq!(outcome("chess960", &fen, "fide", &format!("place {king}, place {rook}")), "=O-O");
        let mut board = widget(&[("rules", "chess960"), ("fen", &fen), ("touch-move", "fide")]);
        tap(&mut board, king);
        assert_eq!(moves(&board), "");
        tap(&mut board, rook);
        assert_eq!(moves(&board), "O-O", "{rank}");
    }
    assert_eq!(outcome("chess960", "k7/8/8/8/8/8/8/5K1R", "fide", "place f1 g1"), "=Kg1");
    // This rook has no move of its own, and touching it first still costs the castle.
    let boxed = |code| outcome("chess960", "k7/8/8/8/8/8/5PPP/5KRN", code, "touch g1, touch f1");
    assert_eq!((boxed("fide"), boxed("uscf-variation")), ("Ke1 Ke2".into(), "Ke1 Ke2 O-O?".into()));
}

#[test]
fn other_rule_sets_borrow_the_code() {
    let fen = "k7/8/8/8/8/8/7P/4K2R w K -";
    for (rules, actions, expected) in [
        ("free", "place e1 g1", "Kg1/Re1 Kg1/Rf1"),
        ("free", "place e1 g1, place h1 e1", "=Kg1/Re1"),
        ("free", "touch e1, touch h1, place e1 f1, place h1 e1", "=Kf1/Re1"),
        ("medieval", "place e1 g1", "=Kg1"),
        ("king-and-pawn", "place e1 g1, place h2 h3", "=Kg1/h3"),
        ("king-and-pawn", "place e1 g1, clock true", "=Kg1"),
    ] {
        assert_eq!(outcome(rules, fen, "fide", actions), expected, "{rules} {actions}");
        assert!(rule(rules, fen, "fide", actions).unwrap()["text"].to_string().contains("code-borrowed"));
    }
}

#[test]
fn a_bad_action_gets_a_clear_error() {
    for (actions, words) in [
        ("touch z9", "in-action(1) act-no-such-square(z9)"),
        ("touch e1, place e1 j1", "in-action(2) act-no-such-square(j1)"),
        ("touch e4", "act-empty-square(e4)"),
        ("place h2 h3, touch e1", "act-already-made(h3)"),
        ("place h1 f1, touch h2", "act-already-made(Rf1)"),
        ("wave e1", "act-unknown"),
        ("hands 3", "act-unknown"),
    ] {
        let error = rule("", LEGAL, "fide", actions).unwrap_err();
        assert!(error.code == "bad-action" && brief(&error.message).contains(words), "{actions}: {error:?}");
    }
    assert!(brief(&rule("", LEGAL, "ecf", "").unwrap_err().message).ends_with("ecf, [fide, uscf, uscf-variation])"));
}

fn random_act(position: &Position, rng: &mut Rng) -> Act {
    let special = rng.choice(position.plans(position.turn)).unwrap().special;
    let men: Vec<_> = position.board.men().map(|(square, _)| square).collect();
    let man = *rng.choice(&men).unwrap();
    let partner = special.partner_step().unwrap_or(special.king);
    match rng.u8(0..12) {
        0 => Act::Touch(special.king.from),
        1 => Act::Touch(partner.from),
        2 => Act::Touch(man),
        3 => Act::TouchBoth(partner.from, if rng.bool() { special.king.from } else { man }),
        4 | 5 => Act::Place(special.king),
        6 => Act::Place(partner),
        7 => Act::Place(Step { from: man, to: rng.choice(position.board.size.squares().collect::<Vec<_>>()).unwrap() }),
        8 => Act::Begin(Move::Special(special)),
        9 => Act::Adjust(man),
        10 => Act::TwoHands,
        _ => Act::Clock,
    }
}

#[test]
fn no_sequence_of_acts_strands_a_player_or_allows_an_illegal_move() {
    let mut rng = Rng::with_seed(6);
    let mut finished = 0;
    for _ in 0..4000 {
        let rules = *rng.choice(rule_sets::ALL).unwrap();
        let Some(start) = scattered(rules, &mut rng) else { continue };
        let position = random_game(start, rng.usize(0..3), &mut rng).end().clone();
        let legal = position.legal_moves();
        let mut arbiter = Arbiter::new(position.clone(), rng.choice(Code::ALL).unwrap());
        for _ in 0..rng.usize(1..7) {
            let before = arbiter.clone();
            if arbiter.act(random_act(&position, &mut rng)).is_err() {
                assert_eq!(arbiter, before);
            }
            assert!(arbiter.allowed().iter().chain(&arbiter.played).all(|mv| legal.contains(mv)), "{arbiter:?}");
            assert!(legal.is_empty() || arbiter.played.is_some() || !arbiter.allowed().is_empty(), "{arbiter:?}");
            assert!(arbiter.allowed().iter().all(|mv| before.allowed().contains(mv)), "a duty was lifted: {arbiter:?}");
            assert!(!brief(&Ruling::of(&arbiter).text).is_empty());
        }
        // Whatever is allowed can also be carried out.
        if let Some(&mv) = rng.choice(arbiter.allowed()) {
            arbiter.act(Act::Begin(mv)).unwrap();
            if let Some(step) = mv.special().and_then(|special| special.partner_step()) {
                arbiter.act(Act::Place(step)).unwrap();
            }
            assert_eq!(arbiter.played, Some(mv), "{arbiter:?}");
            finished += 1;
        }
    }
    assert!(finished > 1500, "{finished}");
}

#[test]
fn a_half_made_castle_is_shown_and_is_no_part_of_the_position() {
    let mut board = widget(&[("fen", LEGAL), ("touch-move", "fide")]);
    let before = board.fen();
    tap(&mut board, "e1 g1");
    let scene = scene(&board);
    assert_eq!((board.fen(), scene.man(sq("g1")).unwrap().pose), (before, Pose::Pending));
    assert_eq!(scene.cell(sq("h1")).content.label(&castling_testing::english::words()), "h1, white rook, touched");
    tap(&mut board, "h1 f1");
    assert_eq!(moves(&board), "O-O");
}

#[test]
fn only_undo_releases_a_bound_man() {
    let mut board = widget(&[("fen", LEGAL), ("touch-move", "fide")]);
    tap(&mut board, "h1");
    for action in [Action::Cancel, Action::Flip, Action::LookAtOtherSide, Action::LookAtOtherSide] {
        act(&mut board, action);
    }
    tap(&mut board, "h2 h3");
    assert!(status(&board).contains("outcome-must-move([man-on(white, rook, h1)])"), "{}", status(&board));
    assert_eq!(board.play("O-O").unwrap_err().code, "touch-move");
    assert_eq!(board.board.touch_move.rulings(board.board.position()).unwrap().elsewhere[1].0, Code::UscfVariation);
    act(&mut board, Action::Undo);
    tap(&mut board, "h2 h3");
    assert_eq!(moves(&board), "h3");
}

#[test]
fn at_the_board_the_king_may_follow_only_under_the_variation() {
    for (code, played) in [("fide", "Rf1"), ("uscf", "Rf1"), ("uscf-variation", "O-O")] {
        let mut board = widget(&[("fen", LEGAL), ("touch-move", code)]);
        tap(&mut board, "h1 f1 e1 g1");
        assert_eq!(moves(&board), played);
        tap(&mut board, "a8 a7");
        assert_eq!(moves(&board), format!("{played} Ka7"));
    }
}

#[test]
fn a_freed_player_may_move_the_rook_to_its_castling_square() {
    let mut board = widget(&[("fen", STUCK_KING), ("touch-move", "fide")]);
    act(&mut board, Action::Lift(sq("e1")));
    act(&mut board, Action::Drop(sq("e1"), Some(sq("g1"))));
    act(&mut board, Action::Lift(sq("h1")));
    act(&mut board, Action::Drop(sq("h1"), Some(sq("f1"))));
    assert_eq!(moves(&board), "Rf1");
}

#[test]
fn karpov_and_miles_did_not_repeat_the_position() {
    let text = file("games.pgn");
    let score = format!(
        "[Event \"Tilburg\"]{}",
        text.split("[Event \"Tilburg\"]").nth(1).unwrap().split("1/2-1/2\n\n").next().unwrap()
    );
    let game = game("", "", &format!("{score} Ra4"));
    let said = |back: usize| {
        let ply = game.plies() - back;
        brief(&repetition(&game, ply).unwrap_or_default().then(claim(&game, ply)))
    };
    assert_eq!(said(3), "");
    assert!(said(2).starts_with("repeated-but-for-castling("), "{}", said(2));
    for words in [
        "[moment-after(22. Nb5), moment-after(24. Nb5), moment-after(26. Nb5)]",
        "black, queenside, 22... Ra4",
        "claim-with(black, 26... Ra4)",
    ] {
        assert!(said(1).contains(words), "{}", said(1));
    }
    assert!(said(0).contains("repeated("));
}

#[test]
fn a_right_counts_while_castling_is_blocked_and_so_does_en_passant() {
    let said = |pgn| status(&widget(&[("pgn", pgn)]));
    assert!(said("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").contains("repeated("));
    assert!(said("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6").contains("white, kingside, 2. Rg1"));
    assert!(said("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").contains("repeated-but-for-en-passant"));
}

#[test]
fn a_card_allows_only_what_the_arbiter_does() {
    let outlook = |code: &str, touches: &str| {
        let mut board = widget(&[("fen", LEGAL), ("touch-move", code)]);
        tap(&mut board, touches);
        panel(&board).offers[0].entries[0].outlook
    };
    for (code, rook_first) in
        [("fide", Outlook::NotNow), ("uscf", Outlook::NotNow), ("uscf-variation", Outlook::Allowed)]
    {
        assert_eq!(outlook(code, "h1"), rook_first, "{code}");
        assert_eq!(outlook(code, "d1"), Outlook::NotNow, "{code}");
        assert_eq!([outlook(code, "e1"), outlook(code, "e1 g1")], [Outlook::Allowed; 2], "{code}");
    }
}

#[test]
fn a_ruling_stays_while_the_other_side_is_looked_at() {
    let mut board = widget(&[("fen", LEGAL), ("touch-move", "fide")]);
    tap(&mut board, "h1");
    let ruling = brief(&board.board.commentary.remark.text);
    assert!(ruling.contains("h1"), "{ruling}");
    for side in [Color::Black, Color::White] {
        act(&mut board, Action::LookAtOtherSide);
        assert_eq!((brief(&board.board.commentary.remark.text), board.board.viewed_side()), (ruling.clone(), side));
    }
}

#[test]
fn two_hands_after_a_castle_are_laid_to_the_side_that_castled() {
    let punished = |touches: &str, acts: &[Act]| {
        let mut board = widget(&[("fen", LEGAL), ("touch-move", "fide")]);
        tap(&mut board, touches);
        acts.iter().for_each(|each| act(&mut board, Action::Act(*each)));
        board.board.touch_move.arbiter().filter(|arbiter| arbiter.is_punished()).map(|arbiter| arbiter.position.turn)
    };
    assert_eq!(punished("e1 g1 h1 f1", &[Act::TwoHands, Act::Clock]), Some(Color::White));
    assert_eq!(punished("e1 g1 h1 f1", &[Act::TwoHands, Act::TwoHands, Act::Clock]), Some(Color::White));
    assert_eq!(punished("h1 f1 e1", &[Act::TwoHands, Act::Clock]), Some(Color::White));
    assert_eq!(punished("e1 g1 h1 f1", &[Act::Clock, Act::TwoHands, Act::Clock]), Some(Color::Black));
}

#[test]
fn where_codes_differ_every_other_one_is_shown() {
    let elsewhere = |touches: &str| -> Vec<_> {
        let mut board = widget(&[("fen", LEGAL), ("touch-move", "fide")]);
        tap(&mut board, touches);
        let rulings = board.board.touch_move.rulings(board.board.position()).unwrap();
        rulings.elsewhere.into_iter().map(|(code, ruling)| (code, ruling.is_some())).collect()
    };
    assert_eq!(elsewhere("h1"), [(Code::Uscf, false), (Code::UscfVariation, true)]);
    assert_eq!(elsewhere("d1"), []);
}

#[test]
fn halfway_through_a_castle_its_own_card_is_open() {
    for to in ["g1", "c1"] {
        let mut board = widget(&[("fen", "4k3/8/8/8/8/8/8/R3K2R w KQ -"), ("touch-move", "fide")]);
        tap(&mut board, &format!("e1 {to}"));
        assert_eq!(panel(&board).open.unwrap().king.to, sq(to));
    }
}

#[test]
fn a_mate_ends_the_game_before_any_penalty() {
    let mate = "2rkr3/2p1p3/8/8/8/8/8/R3K3 w Q -";
    for code in Code::ALL.map(Code::id) {
        assert_eq!(outcome("", mate, code, "hands 2, place e1 c1, place a1 d1, clock true"), "=O-O-O", "{code}");
    }
    let two_hands = "hands 2, place e1 g1, place h1 f1, clock true";
    assert_eq!(outcome("", "k7/8/1Q6/8/8/8/8/4K2R w K -", "fide", two_hands), "=O-O");
    assert_eq!(outcome("", LEGAL, "fide", two_hands), "=O-O!");
}

#[test]
fn pieces_touched_at_once_have_no_order() {
    let fen = "4k3/8/8/3p4/4P3/8/8/1N2K2R w K -";
    assert_eq!(outcome("", fen, "fide", "touch d5 b1"), "Na3 Nc3 Nd2");
    assert_eq!(outcome("", fen, "fide", "touch e4 b1, touch h1"), "Na3 Nc3 Nd2 e5 exd5?");
    let mut rng = Rng::with_seed(21);
    for position in (0..300).filter_map(|_| scattered(&rule_sets::STANDARD, &mut rng)).collect::<Vec<_>>() {
        let men: Vec<_> = position.board.men().map(|(square, _)| square).collect();
        let [one, other] = [(); 2].map(|()| *rng.choice(&men).unwrap());
        let after = |act| {
            let mut arbiter = Arbiter::new(position.clone(), Code::Fide);
            arbiter.act(act).unwrap();
            Ruling::of(&arbiter)
        };
        assert_eq!(after(Act::TouchBoth(one, other)), after(Act::TouchBoth(other, one)), "{one} {other}");
    }
}
