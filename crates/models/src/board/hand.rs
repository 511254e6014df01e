use super::Action;
use super::chooser::Chooser;
use castling_rules::chess::{Position, Size, Square};

/// What the player is holding or choosing, and where the keyboard's cursor is.
#[derive(Clone, Default)]
pub struct Hand {
    /// Picked up by a tap or a key.
    pub picked: Option<Square>,
    /// Kept apart from `picked`, so that a tap which wobbles into a drag can still finish a move.
    pub dragged: Option<Square>,
    pub chooser: Option<Chooser>,
    cursor: Option<Square>,
}

impl Hand {
    pub fn held(&self) -> Option<Square> {
        self.dragged.or(self.picked)
    }

    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    pub fn choose(&mut self, chooser: Chooser) {
        let cursor = chooser.choices.first().map(|choice| choice.square);
        *self = Self { cursor, chooser: Some(chooser), ..Self::default() };
    }

    /// It starts on the king.
    pub fn cursor(&self, Position { board, turn, .. }: &Position) -> Square {
        self.cursor.filter(|square| board.size.holds(*square)).or(board.king(*turn)).unwrap_or(Square::new(0, 0))
    }

    pub fn move_cursor(&mut self, square: Square) {
        self.cursor = Some(square);
    }

    /// Gives a key's action its square.
    pub fn locate(&mut self, position: &Position, action: Action) -> Action {
        let (at, Size { files, ranks }) = (self.cursor(position), position.board.size);
        match action {
            Action::Nudge(right, up) => {
                let Square { file, rank } = at.offset(right, up);
                Action::Cursor(Square::new(file.min(files - 1).max(0), rank.min(ranks - 1).max(0)))
            }
            Action::Press => {
                self.move_cursor(at);
                Action::Tap(at)
            }
            _ => action,
        }
    }
}
