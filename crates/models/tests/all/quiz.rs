//! Generated questions, held to shakmaty and the judge.

mod diagnosing;
mod pupil;

use castling_models::course::Misconception;
use castling_models::course::{Answer, Exercise, Question, Solution, Solver, Task};
use castling_models::quiz::{Asked, Graded, Syllabus, topics};
use castling_rules::chess::{Color, Size, Wing};
use castling_rules::notation::fen;
use pupil::{describe, kind, men_moved, oracle, oracle_castles, solve};
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

fn syllabus(topics: &[&'static str], count: usize, seed: u32, is_fixed: bool) -> Syllabus {
    Syllabus { topics: topics.to_vec(), count, seed, is_fixed, ..Default::default() }
}

/// What is asked when no opening came off.
fn is_last_resort(exercise: &Exercise) -> bool {
    exercise.position().fullmoves == 1 && kind(exercise) == "Wings"
}

/// 10,500 questions: 300 quizzes of 15 on the rule, and 120 of 50 on every topic.
static QUIZZES: LazyLock<Vec<Vec<Asked>>> = LazyLock::new(|| {
    let on_the_rule = (0..300).map(|seed| syllabus(topics::DEFAULT, 15, seed, true));
    let on_everything = (300..420).map(|seed| syllabus(&topics::ALL, 50, seed, true));
    on_the_rule
        .chain(on_everything)
        .map(|quiz| (0..quiz.count).map(|index| proved(quiz.fixed(index))).collect())
        .collect()
});

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    QUIZZES.iter().flatten().map(|asked| &asked.exercise)
}

fn right_choice(exercise: &Exercise) -> Option<usize> {
    let Task::Choose(_) = exercise.task else { return None };
    match Solver::new(exercise).solution(None) {
        Solution::Choices(right) if right.len() == 1 => Some(right[0]),
        other => panic!("{other:?} for {}", describe(exercise)),
    }
}

#[test]
fn every_position_is_legal_and_has_the_judges_answer() {
    assert!(exercises().count() > 10_000);
    for exercise in exercises() {
        let (game, position, name) = (exercise.game(), exercise.position(), describe(exercise));
        assert_eq!(exercise.reading.setup.check(position.rules), Ok((game.at(0).clone(), Vec::new())), "{name}");
        assert!(game.plies() <= 24, "{name}");
        assert!(!is_last_resort(exercise), "{name}");
        let solver = Solver::new(exercise);
        if position.board.size == Size::ORTHODOX {
            for wing in Wing::BOTH {
                let is_legal = solver.verdicts.iter().any(|v| v.plan.special.wing == Some(wing) && v.is_legal());
                assert_eq!(is_legal, oracle_castles(position, wing), "{name}");
            }
        }
        if game.plies() > 0 {
            replay_with_shakmaty(exercise);
        }
        if let Some(verdict) = solver.subject() {
            assert!(verdict.obstacles.len() + verdict.harmless.len() <= 1, "more than one idea: {name}");
        }
        match (solver.solution(None), solve(exercise, None)) {
            (ours @ Solution::Squares(_), Solution::Squares(theirs)) => {
                assert!(!theirs.is_empty() && ours.accepts(&Answer::Squares(theirs)), "{name}")
            }
            (ours, theirs) => {
                assert_eq!(ours, theirs, "{name}");
                assert!(ours != Solution::Moves(Vec::new()) && ours != Solution::Choices(Vec::new()), "{name}");
            }
        }
    }
}

fn replay_with_shakmaty(exercise: &Exercise) {
    use shakmaty::{Position as _, san::San};
    let game = exercise.game();
    let mut theirs = shakmaty::Chess::default();
    for ply in 0..game.plies() {
        let written = castling_rules::notation::san::bare(game.at(ply), game.move_to(ply + 1).unwrap());
        theirs.play_unchecked(written.parse::<San>().unwrap().to_move(&theirs).unwrap());
    }
    assert_eq!(theirs, oracle(game.end()));
}

#[test]
fn answers_are_balanced_and_questions_seldom_repeat() {
    let mut tally: BTreeMap<String, [usize; 4]> = BTreeMap::new();
    for quiz in QUIZZES.iter() {
        for (index, Asked { exercise, .. }) in quiz.iter().enumerate() {
            let Some(right) = right_choice(exercise) else { continue };
            let mut rows = vec![kind(exercise)];
            if matches!(rows[0].as_str(), "Can" | "Right" | "Draw" | "Assumed") {
                rows.push(format!("yes/no, question {}", ["1-5", "6-10", "11-15", "16-50"][(index / 5).min(3)]));
                rows.extend(exercise.is_twin.then(|| "yes/no, twins".into()));
            }
            rows.into_iter().for_each(|row| tally.entry(row).or_default()[right] += 1);
        }
    }
    let mut is_balanced = true;
    for (row, counts) in &tally {
        let total: usize = counts.iter().sum();
        let shares = counts.map(|count| count * 100 / total);
        println!("{row}: {total} questions, right option in % {shares:?}");
        let (options, most) = match row.as_str() {
            "Wings" | "Why" | "Duty" => (4, 36),
            "Era" => (3, 42),
            _ => (2, 58),
        };
        is_balanced &= shares[..options].iter().all(|share| (12..=most).contains(share));
    }
    assert!(is_balanced);
    let total = exercises().count();
    let diagrams: HashSet<_> =
        exercises().map(|e| fen::write(e.position()).split(' ').take(2).collect::<String>()).collect();
    let repeats = total - diagrams.len();
    println!("{repeats} of {total} questions repeat an earlier diagram");
    assert!(repeats * 20 < total);
}

#[test]
fn twins_differ_by_one_man_and_in_the_answer() {
    let (mut twins, mut look_alikes) = (0, 0);
    for quiz in QUIZZES.iter() {
        assert!(!quiz[0].exercise.is_twin);
        for pair in quiz.windows(2) {
            let (first, second) = (&pair[0].exercise, &pair[1].exercise);
            let is_one_shift = first.task == second.task && men_moved(first.position(), second.position()) == 1;
            assert_eq!(second.is_twin, is_one_shift && right_choice(first) != right_choice(second));
            twins += usize::from(second.is_twin);
            look_alikes += usize::from(is_one_shift && !second.is_twin);
        }
    }
    println!("{twins} twins, {look_alikes} look-alikes with the same answer");
    assert!(twins > 300 && look_alikes > 50);
}

#[test]
fn every_kind_occurs_for_both_colours() {
    let seen: HashSet<_> = exercises().map(|exercise| (kind(exercise), exercise.position().turn)).collect();
    let kinds = "Can Wings Why Right Duty Era Draw Assumed MarkSafe MarkEmpty MarkAttackers MarkLanding PlayCastle \
        PlayWing Notation PlayStop";
    for kind in kinds.split(' ') {
        assert!(Color::ALL.iter().all(|color| seen.contains(&(kind.into(), *color))), "{kind}");
    }
    let rule_sets: HashSet<_> = exercises().map(|exercise| exercise.position().rules.id).collect();
    assert_eq!(rule_sets, HashSet::from(["standard", "chess960", "capablanca"]));
}

#[test]
fn each_topic_alone_probes_its_misconceptions_and_does_not_tell_the_answer() {
    for topic in topics::ALL {
        let (mut probed, mut answers) = (HashSet::new(), [0, 0]);
        let quiz = syllabus(&[topic], 0, 7, true);
        for Asked { exercise, topic: about } in (0..120).map(|index| proved(quiz.fixed(index))) {
            assert_eq!(about, topic);
            probed.extend(Solver::new(&exercise).probes().iter().map(Misconception::id));
            if let Task::Choose(Question::Can(_) | Question::Right(_) | Question::Draw | Question::Assumed(..)) =
                exercise.task
            {
                answers[right_choice(&exercise).unwrap()] += 1;
            }
        }
        assert!(Misconception::all().filter(|m| m.topic() == topic).all(|m| probed.contains(m.id())), "{topic}");
        assert!(answers[0] <= 3 * answers[1] && answers[1] <= 3 * answers[0], "{topic}: {answers:?}");
    }
}

/// Seeds travel in links, so a change here gives a class another quiz than its teacher chose.
#[test]
fn a_seed_always_gives_the_same_questions() {
    let quiz = syllabus(topics::DEFAULT, 10, 2024, true);
    let pinned = [
        "r3kb1r/pb1nqpp1/1p3n1p/1Bppp3/3P4/PPN1PN1P/2P1QPP1/R1B2RK1 b kq - 1 10 [Nc3 d5 Nf3 c5 e3 Nf6 Bb5 Nbd7 h3 b6 d4 Bb7 O-O e5 a3 Qe7 b3 h6 Qe2] Black Can",
        "r3k1nr/ppp1qpbp/2n1b1p1/4p3/4P3/P1P2NPP/1P2QP2/RNB1KB1R b KQkq - 2 9 [] Black Can",
        "rnb1k2r/ppq2pbp/2p1pnp1/2Bp4/4P3/2NP1N2/PPP1BPPP/R2Q1RK1 b kq - 3 8 [] Black Why",
    ];
    assert_eq!([0, 1, 9].map(|index| describe(&quiz.fixed(index).exercise)).as_slice(), pinned);

    for count in [4, 9, 14] {
        let mut reordered = syllabus(topics::DEFAULT, count, 2024, true);
        reordered.topics.reverse();
        let mut so_far = Vec::new();
        while let Some(Asked { exercise, topic }) = reordered.question(&so_far) {
            assert_eq!(describe(&exercise), describe(&quiz.fixed(so_far.len()).exercise));
            so_far.push(Graded { topic, marking: Solver::new(&exercise).mark(&Answer::Choice(0)) });
        }
        assert_eq!(so_far.len(), count);
    }
}

fn proved(asked: Asked) -> Asked {
    Asked { exercise: asked.exercise.proved(), ..asked }
}
