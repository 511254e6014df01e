//! Castling in problems: what the detective proves, and that it never proves too much.

use castling_rules::chess::rule_sets::STANDARD;
use castling_rules::chess::{Color, Move, Position, Right, Role, Wing};
use castling_rules::explain::{Error, Mark, Passage, Tone};
use castling_rules::notation::{Source, fen};
use castling_testing::wandering::{STYLES, Tally, wandering_game};
use castling_testing::{brief, game, lines, scattered, source, sq, start, value};
use castling_think::proof::{self, Retro};
use castling_think::retro::{Finding, NoProof, analyse};
use fastrand::Rng;
use serde_json::json;

const LOYD: &str = "r3k3/p1p5/Q3K3/8/8/8/8/8 w q";
const LOYD_EITHER_OR: &str = "r3k2r/4p1p1/2P1P3/3N2N1/4B3/4BP2/PQ5P/R3K2R w KQkq";
const OUDOT: &str = "8/7p/7P/2pr2pP/2bP2Pb/2pk1BRP/6qN/R3KNrn b Q";
const FOURTEEN_CAPTURES: &str = "8/n6p/1p4b1/2n1b1qp/3prkrp/4p1pp/8/4K2R w K";
const BOX: &str = "rnbqkbnr/pppppppp/8/8/7P/1PNBPNR1/PBPPQPP1/4K2R w Kkq";
const INTRUDER: &str = "Rn2k2r/pbpp1pp1/1p1bpn2/5q1p/P7/2N4P/1PPPPPP1/2BQKBNR b Kk";
const THIRD_ROOK: &str = "r3kb1r/ppp1pppp/n4nq1/8/8/1RN2N1P/PPPP1PP1/R1BQKB1R b KQkq";

fn letter(color: Color, wing: Wing) -> &'static str {
    color.fold_wb(wing.fold("K", "Q"), wing.fold("k", "q"))
}

fn findings(fen: &str) -> Vec<Finding> {
    let game = game("standard", fen, "");
    analyse(game.end()).into_iter().inspect(|found| assert_readable(game.end(), found)).collect()
}

fn report(source: &Source) -> Result<Retro, Error> {
    let position = castling_reader::whole_game(source, 0)?.game.end().clone();
    proof::check_rules(&position).map(|()| proof::report(&position, &analyse(&position)))
}

/// Of the first finding.
fn steps(fen: &str) -> Vec<Passage> {
    proof::steps(game("standard", fen, "").end(), &findings(fen)[0])
}

fn assert_readable(position: &Position, finding: &Finding) {
    let steps = proof::steps(position, finding);
    if finding.is_disproved() {
        assert!((3..=7).contains(&steps.len()) && finding.excludes.is_empty(), "{finding:?}");
        assert!(steps.iter().map(brief).all(|step| step.starts_with("proof-")));
    } else {
        assert!(matches!(&steps[..], [step] if step.messages().all(|message| message.id.starts_with("assumed"))));
    }
    for other in &finding.excludes {
        assert!((3..=7).contains(&proof::exclusion_steps(position, finding, other).len()), "{finding:?}");
    }
    for mark in steps.iter().flat_map(|step| &step.marks) {
        let (Mark::Square(_, tone) | Mark::Arrow { tone, .. }) = mark else { panic!("{mark:?}") };
        assert!(matches!(tone, Tone::Noted | Tone::Closed));
    }
}

/// `K` is assumed, `-K` is disproved, and `K/Q` is assumed but excludes `Q`.
fn assert_outcomes(cases: &[(&str, &str)]) {
    let outcome = |found: &Finding| {
        let excludes: String = found.excludes.iter().flat_map(|other| ["/", letter(other.color, other.wing)]).collect();
        format!("{}{}{excludes}", if found.is_disproved() { "-" } else { "" }, letter(found.color, found.wing))
    };
    for (fen, expected) in cases {
        assert_eq!(findings(fen).iter().map(outcome).collect::<Vec<_>>().join(" "), *expected, "{fen}");
    }
}

#[test]
fn the_eleven_problems() {
    assert_outcomes(&[
        (LOYD, "-q"),
        (LOYD_EITHER_OR, "K Q k/q q/k"),
        ("4k2r/8/5B1P/3R1KpP/8/8/8/8 w k", "k"),
        ("r3k3/1p1p2p1/2pP3p/8/8/5R2/PPPP4/4K2R w Kq", "K/q q/K"),
        ("4k2r/p1p1p1p1/1p2P3/8/3R4/6P1/5P1P/R3K3 w Qk", "Q/k k/Q"),
        ("2nBk2r/3pp3/1p1p2P1/pK3NN1/PP4p1/7b/PP2P1Pp/2R2B2 w k", "k"),
        (OUDOT, "-Q"),
        (FOURTEEN_CAPTURES, "-K"),
        (BOX, "-K k q"),
        (INTRUDER, "K -k"),
        (THIRD_ROOK, "K Q -k -q"),
    ]);
}

#[test]
fn loyds_kind_in_either_colour_and_on_either_wing() {
    assert_outcomes(&[
        ("4k2r/5p1p/3K3Q/8/8/8/8/8 w", "-k"),
        ("8/8/8/8/8/q3k3/P1P5/R3K3 b", "-Q"),
        ("8/8/8/8/8/3k3q/5P1P/4K2R b", "-K"),
        ("4k2r/8/8/8/8/8/8/4K3 w", "-k"),
        // The bishop is walled in.
        ("r1b1k3/1p1p4/8/8/8/8/8/4K3 w", "-q"),
    ]);
}

#[test]
fn proofs_that_need_a_check_or_several_take_backs() {
    for (fen, words) in [
        ("3Bk2r/2p1p1p1/8/8/8/8/8/4K2R b", "proof-back-into-check([man-on(white, bishop, d8)], black, white)"),
        (OUDOT, "proof-check-from-nowhere([man-on(white, knight, f1)], white, black)"),
        ("8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R b", "proof-soon-stuck([man-on(white, pawn, b3)], 2)"),
    ] {
        let told: Vec<_> = steps(fen).iter().map(brief).collect();
        assert!(told.contains(&words.to_string()), "{fen}: {told:?}");
    }
}

#[test]
fn running_out_of_budget_means_assumed() {
    // The right is gone, but showing it takes too many take-backs.
    assert_outcomes(&[("8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R w", "K")]);
}

#[test]
fn near_misses_stay_assumed() {
    assert_outcomes(&[
        ("r3k3/p1p5/Q3K3/8/8/8/8/8 b", "q"),
        ("r3k3/p7/Q1p1K3/8/8/8/8/8 w", "q"),
        ("r3k2n/p1p5/Q3K3/8/8/8/8/8 w", "q"),
        // With one capture to spare, Black may just have taken the man that White moved.
        ("8/n6p/1p4b1/2n1b1qp/3prkrp/4p1p1/8/4K2R w", "K"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "K Q k q"),
    ]);
}

#[test]
fn special_moves_are_taken_back() {
    // Each has just one possible last move.
    for (last_move, fen) in [
        ("a2-a1=B", "r3k3/8/8/8/8/8/1P6/b3K3 w"),
        ("O-O", "r3k3/8/8/8/8/8/5nPr/3b1RK1 b"),
        ("exd6 e.p., opening two lines", "8/8/3Pk3/8/8/1B6/4R3/4K2R b"),
    ] {
        for found in findings(fen) {
            assert!(found.proof == Err(NoProof::NoneFound), "{last_move}: {found:?}");
        }
    }
}

#[test]
fn a_diagram_without_a_past_disproves_nothing() {
    for (fen, why) in [
        ("8/8/8/8/8/8/8/4K2R w", NoProof::KingMissing),
        ("r3k3/p1p5/8/8/8/P7/PP6/4K3 w", NoProof::NoGame),
        ("r3k3/8/8/8/8/3n1n2/8/4K3 w", NoProof::NoGame),
    ] {
        let found = &findings(fen)[0];
        assert!(found.proof == Err(why), "{fen}: {found:?}");
    }
}

#[test]
fn the_written_rights_and_en_passant_square_are_ignored() {
    assert_eq!(findings("r3k3/p1p5/Q3K3/8/8/8/8/8 w -"), findings(LOYD));
    assert_eq!(findings("4k2r/8/5B1P/3R1KpP/8/8/8/8 w - g6"), findings("4k2r/8/5B1P/3R1KpP/8/8/8/8 w k -"));
}

#[test]
fn a_proof_points_at_the_men_it_names() {
    assert_eq!(steps(LOYD)[1].marks, Mark::squares(&[sq("a7"), sq("c7")], Tone::Closed));
    let back_to_d2 = Mark::Arrow { from: sq("f1"), elbow: None, to: sq("d2"), tone: Tone::Closed };
    assert!(steps(OUDOT).iter().any(|step| step.marks.contains(&back_to_d2)));
    assert_eq!(brief(&steps(FOURTEEN_CAPTURES)[1]), "proof-pawns-took-all(black, 14, white) proof-no-capture-left");
}

#[test]
fn the_report() {
    let retro = |fen| value(&report(&source("", fen, "")).unwrap());
    let steps = [
        "proof-suppose(black, queenside, [man-on(black, king, e8), man-on(black, rook, a8)], black)",
        "proof-no-square([man-on(black, pawn, a7), man-on(black, pawn, c7)])",
        "proof-conclusion(black, queenside)",
    ];
    assert_eq!(retro(LOYD), json!({ "rights": [{ "right": "q", "status": "disproved", "steps": steps }] }));
    let step = "assumed-but-excludes([castle-of(black, queenside)])";
    let either = &retro(LOYD_EITHER_OR)["rights"][2];
    assert_eq!(
        [&either["status"], &either["steps"], &either["excludes"]],
        [&json!("assumed"), &json!([step]), &json!(["q"])]
    );
    assert!(either["exclusions"]["q"][2].as_str().unwrap().starts_with("proof-not-both"));
    assert_eq!(retro("4k3/8/8/8/8/8/8/4K3 w"), json!({ "rights": [] }));
    assert_eq!(report(&source("", "r3k3/8/8/8/8/8/8/4K4 w", "")).unwrap_err().code, "bad-fen");
    assert_eq!(report(&source("chess960", LOYD, "")).unwrap_err().code, "rules-mismatch");
    assert_eq!(analyse(game("chess960", LOYD, "").end()), []);
}

#[test]
fn no_style_of_play_fools_the_detective() {
    let (mut rng, mut tally) = (Rng::with_seed(1859), Tally::default());
    for style in STYLES.into_iter().cycle().take(28) {
        for position in wandering_game(style, &mut rng) {
            let findings = analyse(&position);
            findings.iter().for_each(|found| assert_readable(&position, found));
            tally.check(&position, &findings);
        }
    }
    assert!(tally.kept > 3_000 && tally.disproved > 20, "{} kept, {} disproved", tally.kept, tally.disproved);
}

#[test]
fn the_rights_that_sherlock_disproves() {
    let (mut provable, mut found) = (0, 0);
    for case in lines("retro.jsonl") {
        let (fen, has) = (case["fen"].as_str().unwrap(), |key: &str, letter| case[key].to_string().contains(letter));
        for finding in findings(fen) {
            let letter = letter(finding.color, finding.wing);
            assert!(!(has("held", letter) && finding.is_disproved()), "{fen}: {letter}");
            provable += usize::from(has("provable", letter));
            found += usize::from(has("provable", letter) && finding.is_disproved());
        }
    }
    assert_eq!((found, provable), (136, 136));
}

fn told(fen: &str, right: &str) -> Vec<String> {
    let finding = findings(fen).into_iter().find(|it| letter(it.color, it.wing) == right).unwrap();
    proof::steps(game("standard", fen, "").end(), &finding).iter().map(brief).collect()
}

#[test]
fn each_kind_of_history_is_told_by_its_own_clues() {
    for (fen, right, clues) in [
        (BOX, "K", &["proof-penned([a1]", "proof-way-is-closed(e1)", "proof-no-pawn-to-spare(white, 8)"][..]),
        (INTRUDER, "k", &["proof-walls(", "proof-way-is-closed(e8)", "proof-promoted([man-on(white, rook, a8)])"]),
        (THIRD_ROOK, "k", &["proof-no-way-to-promote(white", "proof-way-gives-check(d7)"]),
        ("r1b1kb1r/ppppp1pp/1B2p3/4nq2/4N3/4P3/PPP1PPPP/R1Q1KB1R b", "k", &["proof-penned([d8]"]),
        ("rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR w", "K", &["proof-parity(", "proof-wrong-turn(white)"]),
    ] {
        let told = told(fen, right).join(" ");
        assert!(clues.iter().all(|clue| told.contains(clue)), "{fen}: {told}");
    }
}

#[test]
fn the_box_is_drawn_with_the_way_over_the_king() {
    let marks = &steps(BOX)[2].marks;
    let pen = ["a1", "b1", "b2", "c1", "d1"].map(|name| Mark::Square(sq(name), Tone::Noted));
    assert_eq!(marks[..5], pen);
    assert!(marks.contains(&Mark::Square(sq("e1"), Tone::Closed)));
    assert!(marks.iter().any(|mark| matches!(mark, Mark::Arrow { from, .. } if *from == sq("a1"))));
}

#[test]
fn castling_may_depend_on_an_en_passant_capture() {
    let retro = |fen| value(&report(&source("", fen, "")).unwrap())["rights"][0]["enPassant"].clone();
    assert_eq!(retro("4k2r/8/5B1P/3R1KpP/8/8/8/8 w"), "g6");
    // With a knight, Black has other last moves.
    assert_eq!(retro("n3k2r/8/5B1P/3R1KpP/8/8/8/8 w"), json!(null));
}

/// Spares the men that hold a right, unless `restless`, and hurries to an empty board.
fn weight(position: &Position, mv: &Move, restless: bool) -> u32 {
    let Move::Ordinary { step, promotion } = *mv else { return 40 };
    let at_home = |color, square| {
        Wing::BOTH.into_iter().any(|wing| {
            let rook = position.rights.get(color).rook(wing);
            rook.is_some() && (rook == Some(square) || square == STANDARD.home(color))
        })
    };
    let goes_home = match position.board.role_at(step.from) {
        Some(Role::King) => step.to == STANDARD.home(position.turn),
        Some(Role::Rook) => Wing::BOTH.into_iter().any(|wing| step.to == STANDARD.corner(position.turn, wing)),
        _ => false,
    };
    match position.victim(mv) {
        _ if at_home(position.turn, step.from) => 1 + 60 * u32::from(restless),
        _ if at_home(!position.turn, step.to) || position.after(mv).is_check() => 8,
        Some(victim) if victim != step.to => 20_000,
        Some(_) => 3_000,
        None if promotion.is_some() || goes_home => 1_000,
        None if position.board.role_at(step.from) == Some(Role::Pawn) => 200,
        None => 60,
    }
}

fn weighted_move(position: &Position, restless: bool, rng: &mut Rng) -> Option<Move> {
    let (mut total, mut chosen) = (0, None);
    for mv in position.legal_moves() {
        let weight = weight(position, &mv, restless);
        total += weight;
        if rng.u32(0..total) < weight {
            chosen = Some(mv);
        }
    }
    chosen
}

#[test]
fn a_right_that_the_game_kept_is_never_disproved() {
    let mut rng = Rng::with_seed(1859);
    let (mut kept, mut sparse, mut disproved, mut excluded) = (0, 0, 0, 0);
    let (mut castles, mut promotions, mut en_passants) = (0, 0, 0);
    for round in 0..120 {
        let mut position = start(&STANDARD, &mut rng);
        for _ in 0..160 {
            let Some(mv) = weighted_move(&position, round % 3 == 0, &mut rng) else { break };
            castles += usize::from(mv.special().is_some());
            promotions += usize::from(matches!(mv, Move::Ordinary { promotion: Some(_), .. }));
            en_passants += usize::from(position.victim(&mv).is_some_and(|square| square != mv.step().unwrap().to));
            position = position.after(&mv);
            let holds = |color, wing| position.rights.get(color).holds(Right::Castle(wing));
            for found in analyse(&position) {
                assert_readable(&position, &found);
                assert!(found.proof != Err(NoProof::NoGame), "{}", fen::write(&position));
                disproved += usize::from(found.is_disproved());
                excluded += found.excludes.len();
                if holds(found.color, found.wing) {
                    let is_wrong =
                        found.is_disproved() || found.excludes.iter().any(|other| holds(other.color, other.wing));
                    assert!(!is_wrong, "{}: {found:?}", fen::write(&position));
                    kept += 1;
                    sparse += usize::from(position.board.men().count() <= 10);
                }
            }
        }
    }
    let counts = [kept, sparse, disproved, excluded, castles, promotions, en_passants];
    assert!(kept > 10_000 && sparse > 1_000 && counts.iter().all(|count| *count >= 10), "{counts:?}");
}

#[test]
fn any_diagram_gets_an_answer() {
    let mut rng = Rng::with_seed(1960);
    for position in (0..3_000).filter_map(|_| scattered(&STANDARD, &mut rng)) {
        analyse(&position).iter().for_each(|found| assert_readable(&position, found));
    }
}

#[test]
fn a_move_that_can_be_taken_back_is_drawn_without_the_captures_that_cannot() {
    let steps = steps("8/n6p/p5b1/2n1b1qp/3prkrp/1P2p1pp/8/4K2R b");
    let arrows: Vec<_> = steps[2].marks.iter().filter(|mark| matches!(mark, Mark::Arrow { .. })).collect();
    assert_eq!(arrows, [&Mark::Arrow { from: sq("b3"), elbow: None, to: sq("b2"), tone: Tone::Closed }]);
}
