//! A board that shows a problem.

use super::support::{brief, widget};
use castling_rules::chess::rule_sets::{MEDIEVAL, STANDARD};

const LOYD_EITHER_OR: &str = "r3k2r/4p1p1/2P1P3/3N2N1/4B3/4BP2/PQ5P/R3K2R w KQkq";
const BOX: &str = "rnbqkbnr/pppppppp/8/8/7P/1PNBPNR1/PBPPQPP1/4K2R w Kkq";
const HULTBERG: &str = "r3k3/1p1p2p1/2pP3p/8/8/5R2/PPPP4/4K2R w";

#[test]
fn an_editable_board_warns_of_a_right_that_no_game_can_have_kept() {
    let titles = |pairs: &[(&str, &str)]| widget(pairs).proofs().iter().map(|it| brief(&it.title)).collect::<Vec<_>>();
    assert_eq!(titles(&[("fen", BOX), ("editable", "")]), ["right-cannot-be-kept(castle-of(white, kingside))"]);
    assert!(titles(&[("fen", &BOX.replace("Kkq", "kq")), ("editable", "")]).is_empty());
    assert!(titles(&[("fen", BOX)]).is_empty());
    assert!(titles(&[("fen", LOYD_EITHER_OR), ("editable", "")])[0].starts_with("rights-exclude"));
}

#[test]
fn of_two_castles_that_exclude_each_other_the_first_takes_the_right() {
    for (moves, refused) in [("O-O", "O-O-O"), ("a3 O-O-O", "O-O")] {
        let mut board = widget(&[("fen", HULTBERG), ("problem", "")]);
        moves.split(' ').for_each(|mv| board.play(mv).unwrap());
        assert_eq!(board.play(refused).unwrap_err().code, "illegal-castle");
        let report = serde_json::to_value(board.explain().unwrap()).unwrap();
        assert!(report.to_string().contains(r#""cause":"rival-castled""#), "{report}");
    }
    let mut board = widget(&[("fen", "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w"), ("problem", "")]);
    assert_eq!([board.play("O-O"), board.play("O-O-O")], [Ok(()), Ok(())]);
}

#[test]
fn rival_castles_and_the_moves_outlast_a_switch_of_rules() {
    for moves in ["", "a3 h5", "Rg3 h5 Rf3 h4"] {
        let mut board = widget(&[("fen", HULTBERG), ("problem", "")]);
        moves.split_whitespace().for_each(|mv| board.play(mv).unwrap());
        let before = board.to_pgn();
        [&MEDIEVAL, &STANDARD].into_iter().for_each(|rules| board.switch_rules(rules).unwrap());
        assert_eq!(board.to_pgn(), before);
        board.play("O-O").unwrap();
        assert_eq!(board.play("O-O-O").unwrap_err().code, "illegal-castle", "{moves}");
    }
}
