use castling_models::classroom::hand_in::HandIn;
use castling_models::course::{Misconception, Misconceptions};
use castling_models::quiz::result_code::{Misread, ResultCode};
use fastrand::Rng;

const SIGNS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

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
fn a_hand_in_of_version_one_opens_and_any_change_to_it_is_caught() {
    let hand_in = HandIn {
        name: "Zoë 李".into(),
        set: 0xfeed,
        edition: 7,
        is_finished: true,
        correct: 2,
        total: 5,
        confirmed: [Misconception::AttackedRook].into_iter().collect(),
        answers: vec![Some(true), None, Some(false), Some(false), Some(true)],
    };
    let written = "CL1-AAAP53IAAABAAAAHAABAABIAAUAVEAS2N7B2WIHGTWHCV64GZY-END";
    assert_eq!((hand_in.write().as_str(), HandIn::read(written)), (written, Some((Ok(hand_in), ""))));
    for at in 4..written.len() {
        for changed in [
            format!("{}{}", &written[..at], &written[at + 1..]),
            format!("{}9{}", &written[..at], &written[at + 1..]),
            written[..at].into(),
        ] {
            assert!(HandIn::read(&changed).is_none_or(|(read, _)| read == Err(Misread::Mistyped)), "{changed}");
        }
    }
    assert_eq!(HandIn::read(&written.replace("CL1", "CL2")), Some((Err(Misread::NewerVersion), "")));
}
