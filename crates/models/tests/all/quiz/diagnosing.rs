//! The diagnosis, held to simulated pupils. `QUIZ_RUNS=1000` with `--nocapture` prints the figures of the docs.

use super::pupil::Pupil;
use super::syllabus;
use castling_models::course::Misconception::{self, *};
use castling_models::course::{Answer, Exercise, Marking, Misconceptions, Solver, Task};
use castling_models::quiz::{Asked, Diagnosis, Findings, Graded, Purpose, Syllabus, blame, blamed, diagnose, topics};
use castling_rules::chess::Position;
use fastrand::Rng;

fn runs(usually: u32) -> u32 {
    std::env::var("QUIZ_RUNS").map_or(usually, |runs| runs.parse().unwrap())
}

/// Takes every question up to and including those of the `last` purpose.
fn sit(quiz: &Syllabus, last: Purpose, mut answer: impl FnMut(&Exercise, usize) -> Answer) -> (Vec<Graded>, Diagnosis) {
    let mut so_far = Vec::new();
    loop {
        let Asked { exercise, topic } = match quiz.question(&so_far) {
            Some(asked) => asked,
            None => match Findings::after(quiz.count, &so_far) {
                Findings { next: Some(next), .. } if next.purpose as u8 <= last as u8 => {
                    quiz.unscored(next, so_far.len())
                }
                Findings { diagnosis, .. } => return (so_far, diagnosis),
            },
        };
        let marking = Solver::new(&exercise).mark(&answer(&exercise, so_far.len()));
        so_far.push(Graded { topic, marking });
    }
}

fn guess(exercise: &Exercise, rng: &mut Rng) -> Answer {
    let Position { board, turn, .. } = exercise.position();
    match &exercise.task {
        Task::Choose(_) => Answer::Choice(rng.usize(..exercise.options().len())),
        Task::Play(_) => {
            let mut moves = exercise.position().legal_moves();
            moves.retain(|mv| mv.step().is_some_and(|step| step.from.rank == turn.fold_wb(0, 7)));
            moves.retain(|mv| mv.special().is_some() || rng.u8(..4) == 0);
            Answer::Move(rng.choice(moves).unwrap_or(exercise.position().legal_moves()[0]))
        }
        _ => Answer::Squares(board.size.squares().filter(|s| s.rank == turn.fold_wb(0, 7) && rng.bool()).collect()),
    }
}

/// One time in ten, another answer than the one that was meant.
fn slipping(meant: Answer, exercise: &Exercise, rng: &mut Rng) -> Answer {
    if rng.u8(..10) > 0 {
        return meant;
    }
    let home_rank = exercise.position().turn.fold_wb(0, 7);
    match meant {
        Answer::Squares(mut marked) => {
            let square = rng
                .choice(exercise.position().board.size.squares().filter(|s| s.rank == home_rank).collect::<Vec<_>>());
            let was_marked = marked.contains(&square.unwrap());
            marked.retain(|other| Some(*other) != square);
            marked.extend(square.filter(|_| !was_marked));
            Answer::Squares(marked)
        }
        _ => (0..100).map(|_| guess(exercise, rng)).find(|other| *other != meant).unwrap_or(meant),
    }
}

#[derive(Default, Debug)]
struct Shares {
    /// In % of the runs, but `missed` in % of the misconceptions held.
    falsely_confirmed: f64,
    missed: f64,
    any_mastered: f64,
    called_guessing: f64,
    questions: f64,
}

fn simulate(held: usize, is_guesser: bool, is_fixed: bool) -> Shares {
    let of_the_rule: Vec<_> = Misconception::all().filter(|each| topics::DEFAULT.contains(&each.topic())).collect();
    let (runs, mut shares) = (runs(210), Shares::default());
    for run in 0..runs {
        let mut rng = Rng::with_seed(u64::from(run) << 8 | (2 * held + usize::from(is_fixed)) as u64);
        let mut beliefs = of_the_rule.clone();
        beliefs.rotate_left(run as usize % of_the_rule.len());
        rng.shuffle(&mut beliefs[1..]);
        beliefs.truncate(held);
        let mut pupils: Vec<_> = [None].into_iter().chain(beliefs.iter().copied().map(Some)).map(Pupil::new).collect();
        let quiz = syllabus(topics::DEFAULT, 15, rng.u32(..), is_fixed);
        let (answers, diagnosis) = sit(&quiz, Purpose::FollowUp, |exercise, _| {
            if is_guesser {
                return guess(exercise, &mut rng);
            }
            // With several misconceptions, the first one that leads astray decides.
            let all: Vec<_> = pupils.iter_mut().map(|pupil| pupil.answer(exercise)).collect();
            slipping(all.iter().find(|answer| **answer != all[0]).unwrap_or(&all[0]).clone(), exercise, &mut rng)
        });
        let share = |count: usize| 100.0 * count as f64 / f64::from(runs);
        shares.falsely_confirmed += share(diagnosis.confirmed.iter().any(|each| !beliefs.contains(each)).into());
        shares.missed +=
            share(beliefs.iter().filter(|each| !diagnosis.confirmed.contains(each)).count()) / held.max(1) as f64;
        shares.any_mastered += share((!diagnosis.ruled_out.is_empty()).into());
        shares.called_guessing += share(diagnosis.is_guessing.into());
        shares.questions += share(answers.len()) / 100.0;
    }
    println!("holds {held}, guesses {is_guesser}, seeded {is_fixed}: {shares:.1?}");
    shares
}

#[test]
fn slips_are_not_taken_for_a_misconception() {
    for shares in [true, false].map(|is_fixed| simulate(0, false, is_fixed)) {
        assert!(shares.falsely_confirmed <= 5.0 && shares.called_guessing <= 1.0, "{shares:?}");
    }
}

#[test]
fn one_misconception_is_found_among_slips() {
    for shares in [true, false].map(|is_fixed| simulate(1, false, is_fixed)) {
        assert!(shares.falsely_confirmed <= 5.0 && shares.missed <= 10.0 && shares.questions <= 22.0, "{shares:?}");
    }
}

#[test]
fn three_misconceptions_are_mostly_found() {
    for shares in [true, false].map(|is_fixed| simulate(3, false, is_fixed)) {
        assert!(shares.falsely_confirmed <= 5.0 && shares.missed <= 30.0, "{shares:?}");
    }
}

#[test]
fn a_guesser_masters_nothing() {
    for shares in [true, false].map(|is_fixed| simulate(0, true, is_fixed)) {
        assert!(shares.any_mastered <= 5.0 && shares.called_guessing >= 80.0, "{shares:?}");
    }
}

#[test]
fn each_misconception_is_confirmed_in_a_pupil_who_never_slips() {
    for belief in Misconception::all() {
        let topics = match belief.topic() {
            own if topics::DEFAULT.contains(&own) => topics::DEFAULT.to_vec(),
            own => vec![own, "rights", "through-check", "myths"],
        };
        for run in 0..12 {
            let (mut pupil, quiz) =
                (Pupil::new(Some(belief)), syllabus(&topics, 15, 12 * belief as u32 + run, run % 2 == 0));
            let (answers, diagnosis) = sit(&quiz, Purpose::FollowUp, |exercise, _| pupil.answer(exercise));
            assert_eq!(diagnosis.confirmed, [belief], "{quiz:?} {answers:?} {diagnosis:?}");
        }
    }
}

#[test]
fn a_pupil_who_knows_the_rule_masters_all_in_fifteen_questions() {
    for seed in 0..10 {
        let mut pupil = Pupil::new(None);
        let quiz = syllabus(topics::DEFAULT, 15, seed, seed % 2 == 0);
        let (answers, diagnosis) = sit(&quiz, Purpose::Practice, |exercise, _| pupil.answer(exercise));
        assert_eq!((answers.len(), diagnosis.ruled_out.len(), blame(&answers)), (15, 14, None));
    }
}

#[test]
fn practice_ends_when_the_pupil_has_learnt() {
    for (seed, belief) in (0..).zip(Misconception::all()) {
        let (mut pupil, quiz) = (Pupil::new(Some(belief)), syllabus(&[belief.topic()], 8, seed, true));
        let settled = sit(&quiz, Purpose::FollowUp, |exercise, _| pupil.answer(exercise)).0.len();
        let (answers, diagnosis) = sit(&quiz, Purpose::Practice, |exercise, index| {
            pupil.belief = Some(belief).filter(|_| index < settled);
            pupil.answer(exercise)
        });
        assert!(diagnosis.confirmed.is_empty() && diagnosis.ruled_out.contains(&belief), "{belief:?}: {diagnosis:?}");
        assert!((2..=4).contains(&(answers.len() - settled)), "{belief:?}: {}", answers.len());
    }
}

#[test]
fn an_adaptive_quiz_probes_every_idea_before_it_returns_to_a_miss() {
    for belief in [KingReturn, AttackedRook, PinnedCannotAttack] {
        let (mut pupil, quiz) = (Pupil::new(Some(belief)), syllabus(topics::DEFAULT, 40, 3, false));
        let (answers, diagnosis) = sit(&quiz, Purpose::Score, |exercise, _| pupil.answer(exercise));
        assert_eq!((answers.len(), diagnosis.confirmed), (40, vec![belief]));
        assert_eq!(Misconception::all().filter(|each| diagnose(&answers[..15]).has_asked(*each)).count(), 14);
        let misses = answers.iter().filter(|graded| !graded.marking.correct).count();
        assert!((9..=20).contains(&misses), "{belief:?}: {misses}");
    }
}

#[test]
fn one_miss_is_blamed_at_once_but_only_suspected() {
    let wrong = |topic, bits| Graded { topic, marking: Marking { correct: false, evidence: Misconceptions(bits) } };
    assert_eq!(blame(&[]), None);
    assert_eq!(blame(&[wrong("", 0)]), Some(MisreadsBoard));
    assert_eq!(blame(&[wrong("history", 0)]), Some(AlwaysModern));
    let one = [wrong("", 1 << AttackedRook as u32)];
    let Diagnosis { confirmed, suspected, .. } = diagnose(&one);
    assert_eq!((blamed(&one), confirmed, suspected), (vec![AttackedRook], vec![], vec![AttackedRook]));
    // The longest quiz, all wrong for any reason at all, still ends.
    assert_eq!(Findings::after(200, &[wrong("myths", u32::MAX); 228]).next, None);
    assert!(diagnose(&[wrong("myths", 0); 228]).is_guessing);
}
