use crate::classroom::results::Class;
use crate::course::{Misconception, Misconceptions};
use crate::quiz::result_code::{Misread, ResultCode};
use crate::tests::english;
use crate::tests::support::brief;
use fastrand::Rng;

const SIGNS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn code(correct: u8, to_review: &[Misconception]) -> String {
    ResultCode { quiz: 7, correct, total: 15, to_review: to_review.iter().copied().collect() }.write()
}

fn names(pasted: &str) -> (Vec<String>, Vec<String>) {
    let class = Class::read(pasted).unwrap();
    (class.pupils.into_iter().map(|pupil| pupil.name).collect(), class.problems.iter().map(brief).collect())
}

/// Written by the first release.
#[test]
fn version_one_opens() {
    let read = ResultCode::read("22P0-8400-084G-Y3ZW").0.unwrap();
    let held = [Misconception::OnlyKingsPath, Misconception::IgnoresLanding, Misconception::MisreadsBoard];
    assert_eq!((read.correct, read.total, read.to_review.iter().collect::<Vec<_>>()), (1, 4, held.into()));
    assert_eq!(ResultCode::read("22po 84oo o84g y3zw").0, Ok(read));
}

#[test]
fn every_wrong_sign_and_every_swap_is_caught() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50 {
        let total = rng.u8(1..=200);
        let result = ResultCode {
            quiz: rng.u16(..1024),
            correct: rng.u8(..=total),
            total,
            to_review: Misconceptions(rng.u32(..1 << 22)),
        };
        let written = result.write().replace('-', "").into_bytes();
        let read = |signs: &[u8]| ResultCode::read(std::str::from_utf8(signs).unwrap()).0;
        assert_eq!(read(&written), Ok(result));
        for at in 0..16 {
            let mut slips: Vec<_> =
                SIGNS.iter().map(|sign| [&written[..at], &[*sign], &written[at + 1..]].concat()).collect();
            slips.push([&written[..at], &written[at + 1..]].concat());
            slips.push(written.clone());
            slips.last_mut().unwrap().swap(at, (at + 1) % 16);
            assert!(slips.iter().all(|slip| *slip == written || read(slip) == Err(Misread::Mistyped)));
        }
    }
}

#[test]
fn codes_are_found_as_teachers_paste_them() {
    let (one, other) = (code(15, &[]), code(9, &[Misconception::AttackedRook]));
    let spaced = one.replace('-', " ").to_lowercase();
    for pasted in [
        format!("Anna Berg {one}\nJosé {other}"),
        format!("\u{feff}Anna Berg\t{one}\r\n\r\nJosé;{other}\r\n"),
        format!("Anna Berg: {spaced}, José - {}", other.replace('-', "–")),
        format!("{one} Anna Berg\n\"José\",\"{other}\""),
        format!("Anna Berg\n{one}\nJosé\n{other}"),
    ] {
        assert_eq!(names(&pasted), (vec!["Anna Berg".into(), "José".into()], vec![]), "{pasted}");
    }
    let (read, problems) = names(&format!("Anna {one}\nBen {}X\nCleo\nDev {other}", &one[..18]));
    assert_eq!(read, ["Anna", "Dev"]);
    assert!(
        problems.len() == 2
            && problems[0].starts_with("code-mistyped(2, Ben")
            && problems[1] == "code-missing(3, Cleo)",
        "{problems:?}"
    );
    assert_eq!(Class::read(&"a".repeat(1_000_001)).unwrap_err().code, "too-large");
}

#[test]
fn the_csv_holds_no_formula() {
    let (one, other) = (code(15, &[]), code(9, &[Misconception::AttackedRook]));
    let csv = Class::read(&format!("=HYPERLINK(\"x\") {one}\n@me, too {other}\n-1+2 {one}\n+A1 {one}"))
        .unwrap()
        .csv(&english::words());
    let expected = [
        "\u{feff}\"Pupil\",\"Quiz\",\"Right\",\"Questions\",\"Thinks an attacked rook forbids it\"",
        "\"'=HYPERLINK(\"\"x\"\")\",\"Q7\",15,15,0",
        "\"'@me, too\",\"Q7\",9,15,1",
        "\"'-1+2\",\"Q7\",15,15,0",
        "\"'+A1\",\"Q7\",15,15,0",
    ];
    assert_eq!(csv.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn headings_empty_rows_and_time_stamps_are_passed_over() {
    let pasted = "Timestamp,Name,Result code\n2025-03-01 10:22:05,Ann,CODE\n,,\n3/1/2025 9:05 PM\tBen\tCODE\n\
        [10:22, 01.03.2025] Cy: CODE\n01/03/25, 10:23 - Di: CODE\nEd;CODE;01.03.2025";
    let class = Class::read(&pasted.replace("CODE", "22P0-8400-084G-Y3ZW")).unwrap();
    let names: Vec<_> = class.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    assert_eq!((names, class.problems), (vec!["Ann", "Ben", "Cy", "Di", "Ed"], vec![]));
}
