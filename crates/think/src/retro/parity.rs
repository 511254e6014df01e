//! Where no man can have lost a move, the diagram says whose turn it is.

use super::army::starts_of;
use super::ground::Ground;
use shakmaty::{Bitboard, Board, ByColor, Color, Rank, Role, Square};

/// Whether each side has made an odd number of moves.
pub type Parity = ByColor<bool>;

/// The count, if it is certain and does not fit the side that moved last.
pub fn clash(ground: &Ground, last_mover: Color) -> Option<Parity> {
    let parity = ByColor { white: is_odd(ground, Color::White)?, black: is_odd(ground, Color::Black)? };
    // After Black's move both have made as many moves; after White's, White has made one more.
    ((parity.white == parity.black) != (last_mover == Color::Black)).then_some(parity)
}

fn is_odd(ground: &Ground, color: Color) -> Option<bool> {
    let (board, start) = (&ground.board, Board::new());
    let (pawns, knights) = (board.by_piece(color.pawn()), board.by_piece(color.knight()));
    let rank = |rank| Bitboard::from_rank(color.relative_rank(rank));
    // With all eight pawns at home or one step on, nothing is promoted and no pawn has made a double step.
    if (pawns & (rank(Rank::Second) | rank(Rank::Third))).count() != 8 || knights.count() != 2 {
        return None;
    }
    // A knight changes the colour of its square with each move, and the two start on different colours.
    let mut moves = (pawns & rank(Rank::Third)).count() + (knights & Bitboard::LIGHT_SQUARES).count() + 1;
    for role in [Role::King, Role::Queen, Role::Rook, Role::Bishop] {
        let man = role.of(color);
        let boxes: Vec<(Square, Bitboard)> =
            starts_of(man).into_iter().map(|at| (at, ground.region(man, at))).collect();
        for &(home, region) in &boxes {
            let is_shared = boxes.iter().any(|(other, its)| *other != home && its.intersects(region));
            let standing = region & board.by_piece(man);
            // A man with two squares goes to and fro. One that is missing may have been taken on either.
            if is_shared || region.count() > 2 || region.count() == 2 && standing.count() != 1 {
                return None;
            }
            moves += (standing & !start.by_piece(man)).count();
        }
    }
    Some(moves % 2 == 1)
}
