//! What a position is worth to the side to move, in hundredths of a pawn.

use castling_rules::chess::{Color, Position, Role, Size, Square};

/// With this much on the enemy's side, a king needs shelter.
const DANGEROUS: i32 = 1300;
/// With this much more, a side drives the enemy king to the edge.
const WINNING: i32 = 350;

pub fn worth(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Pawn => 100,
        Role::Alfil => 130,
        Role::Fers => 170,
        Role::Knight => 310,
        Role::Bishop => 325,
        Role::ClassicKnight | Role::ModernKnight | Role::Mameluk | Role::Wizard => 360,
        Role::Elephant | Role::Champion => 420,
        Role::Rook => 500,
        Role::Griffin => 600,
        Role::Archbishop => 800,
        Role::Dragon | Role::Chancellor => 850,
        Role::Queen => 920,
    }
}

/// 0 in a corner, and one more for each step towards the middle files or ranks.
fn centrality(size: Size, square: Square) -> i32 {
    i32::from(square.file.min(size.files - 1 - square.file) + square.rank.min(size.ranks - 1 - square.rank))
}

#[derive(Default)]
struct Side {
    /// Without the pawns.
    officers: i32,
    material: i32,
    placing: i32,
    /// The squares that its pawns have come.
    advance: i32,
    king: Option<Square>,
}

impl Side {
    fn of(position: &Position, color: Color) -> Self {
        let (mut side, size) = (Self::default(), position.board.size);
        for (square, man) in position.board.men_of(color) {
            side.material += worth(man.role);
            match man.role {
                Role::King => side.king = Some(square),
                Role::Pawn => {
                    let steps = i32::from((square.rank - position.rules.pawn_rank(color)).abs());
                    let is_central = (2 * square.file + 1 - size.files).abs() <= 1;
                    side.advance += steps * (steps + 3);
                    side.placing += if is_central { 12 * steps.min(2) } else { 0 };
                }
                role => {
                    side.officers += worth(role);
                    let is_developed = (square.rank - position.rules.home(color).rank) * color.fold_wb(1, -1) > 0;
                    side.placing += match worth(role) < worth(Role::Rook) {
                        true => 5 * centrality(size, square) + 12 * i32::from(is_developed),
                        false => 2 * centrality(size, square),
                    };
                }
            }
        }
        side
    }

    fn score(&self, enemy: &Self, position: &Position, color: Color) -> i32 {
        let Some(king) = self.king else { return self.material + self.placing };
        let mut score = self.material + self.placing;
        if enemy.officers >= DANGEROUS {
            score += shelter(position, color, king) + self.advance / 4;
        } else {
            score += 4 * centrality(position.board.size, king) + 2 * self.advance;
        }
        if let Some(prey) =
            enemy.king.filter(|_| self.material - enemy.material >= WINNING && enemy.officers < DANGEROUS)
        {
            let distance = i32::from((king.file - prey.file).abs() + (king.rank - prey.rank).abs());
            score += 160 - 14 * centrality(position.board.size, prey) - 7 * distance;
        }
        score
    }
}

/// A king is safe on a wing, far back, behind pawns. This is what makes every era's special move worth playing.
fn shelter(position: &Position, color: Color, king: Square) -> i32 {
    let (board, ahead) = (&position.board, color.fold_wb(1, -1));
    let from_middle = i32::from((2 * king.file + 1 - board.size.files).abs() / 2).min(2);
    let exposure = i32::from((king.rank - position.rules.home(color).rank) * ahead).max(0);
    let is_pawn = |files, ranks| board.has(king.offset(files, ranks * ahead), Role::Pawn.of(color));
    let cover = (-1..=1).filter(|files| is_pawn(*files, 1) || is_pawn(*files, 2)).count() as i32;
    let has_right = *position.rights.get(color) != Default::default();
    [0, 4, 42].get(from_middle as usize).copied().unwrap_or(0) + 8 * cover - 22 * exposure + 16 * i32::from(has_right)
}

pub fn evaluate(position: &Position) -> i32 {
    let (mover, waiter) = (position.turn, !position.turn);
    let (own, theirs) = (Side::of(position, mover), Side::of(position, waiter));
    own.score(&theirs, position, mover) - theirs.score(&own, position, waiter)
}
