use super::*;
use castling_rules::chess::Color;
use castling_rules::explain::Outlook::{Allowed, Never, NotNow};

const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";

fn told(moves: &str, side: Color) -> (String, usize) {
    let mut page = pasted(moves);
    if page.asks_for_side() {
        send(&mut page, CheckAction::Side(side));
    }
    assert_eq!(page.board.board.viewed_side(), side, "{moves}");
    (english::tell(&page.story().unwrap().told), page.board.board.history.ply())
}

#[test]
fn it_opens_on_the_moment_that_they_most_likely_mean() {
    for (moves, side, ply, sentence) in [
        (
            BISHOP.into(),
            Color::White,
            8,
            "From move 5 the bishop on a6 attacked f1, which your king would have to cross. \
             At move 11 your king moved, so you lost the right to castle.",
        ),
        (
            format!("{ITALIAN} 4. Ke2 d6 5. Ke1 Nf6 6. d3 a6"),
            Color::White,
            10,
            "At move 6 it was too late to castle kingside. At move 4 your king moved, so you lost the right to castle.",
        ),
        (
            format!("{ITALIAN} 4. d3 d6 5. Rg1 Nf6"),
            Color::White,
            6,
            "From move 4 you could castle kingside. At move 5 that rook moved, so you could no longer castle with it.",
        ),
        (
            format!("{ITALIAN} 4. O-O"),
            Color::White,
            6,
            "At move 4 you could castle kingside. At move 4 you castled kingside.",
        ),
        (
            format!("{ITALIAN} 4. d3"),
            Color::Black,
            7,
            "At move 4 the knight on g8 stood in the way, so you could not castle kingside.",
        ),
        (
            "1. e4 e6 2. Nf3 a6 3. Be2 a5 4. d4 Bb4+ 5. c3 Be7 6. a3".into(),
            Color::White,
            8,
            "At move 5 your king was in check from the bishop on b4, and you cannot castle out of check. \
             At move 6 you could castle kingside.",
        ),
        (
            format!("{ITALIAN} 4. d3 d6 5. Ng1 Nf6 6. a3 a6"),
            Color::White,
            6,
            "From move 4 to 5 you could castle kingside.",
        ),
        (
            format!("{ITALIAN} 4. d3 d6 5. Be3 Nf6 6. Nc3 a6 7. Qd2 a5 8. O-O-O h6"),
            Color::White,
            14,
            "At move 8 you could castle queenside. At move 8 you castled queenside.",
        ),
        (
            "1. e4 e5 2. Nf3 Nf6 3. O-O".into(),
            Color::White,
            4,
            "At move 3 the bishop on f1 stood in the way, so you could not castle kingside.",
        ),
    ] {
        assert_eq!(told(&moves, side), (sentence.into(), ply), "{moves}");
    }
}

#[test]
fn the_strip_has_each_wing_and_move() {
    let mut page = pasted(&format!("{ITALIAN} 4. d3 d6 5. Rg1 Nf6"));
    assert!(page.asks_for_side() && page.story().is_none());
    send(&mut page, CheckAction::Side(Color::White));
    let story = page.story().unwrap();
    let spans = |wing: usize| story.strip[wing].1.iter().map(|it| (it.outlook, it.first, it.last)).collect::<Vec<_>>();
    assert_eq!(spans(0), [(NotNow, 1, 3), (Allowed, 4, 5), (Never, 6, 6)]);
    assert_eq!(spans(1), [(NotNow, 1, 6)]);
    assert!(story.was_open);
}

#[test]
fn what_was_taken_from_a_post_is_shown() {
    let page = pasted(&format!("Why? {ITALIAN} and then Qh5, thanks"));
    let taken = "Taken from the text: the moves from 1. e4 to 3... Bc5. This looks like a move, and was left out: Qh5.";
    assert_eq!(english::tell(&page.taken), taken);
}
