use super::square::CELLS;
use super::{Color, Piece, Role, Size, Square, Squares};
use shakmaty::ByColor;

/// Which man stands where. Squares off the board are always empty.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Board {
    pub size: Size,
    cells: [Option<Piece>; CELLS],
    /// Each side's squares, since every search for attackers walks its men.
    sides: ByColor<Squares>,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, cells: [None; CELLS], sides: ByColor::default() }
    }

    fn index(&self, square: Square) -> Option<usize> {
        self.size.holds(square).then(|| square.index())
    }

    pub fn get(&self, square: Square) -> Option<Piece> {
        *self.cells.get(self.index(square)?)?
    }

    /// Returns the man that stood there.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let index = self.index(square)?;
        let only = Squares::of(square);
        for color in Color::ALL {
            let side = self.sides.get_mut(color);
            *side = if piece.is_some_and(|man| man.color == color) { *side | only } else { *side & !only };
        }
        std::mem::replace(self.cells.get_mut(index)?, piece)
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.get(square).is_none()
    }

    pub fn has(&self, square: Square, piece: Piece) -> bool {
        self.get(square) == Some(piece)
    }

    pub fn color_at(&self, square: Square) -> Option<Color> {
        self.get(square).map(|piece| piece.color)
    }

    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.get(square).map(|piece| piece.role)
    }

    /// In the order of the squares' names.
    pub fn men(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.men_on(self.sides.white | self.sides.black)
    }

    pub fn men_of(&self, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        self.men_on(self.side(color))
    }

    fn men_on(&self, squares: Squares) -> impl Iterator<Item = (Square, Piece)> {
        squares.filter_map(|square| Some((square, (*self.cells.get(square.index())?)?)))
    }

    pub fn side(&self, color: Color) -> Squares {
        *self.sides.get(color)
    }

    pub fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        self.men_of(piece.color).filter_map(move |(square, man)| (man == piece).then_some(square))
    }

    /// A teaching diagram may leave one king out.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.squares_of(Role::King.of(color)).next()
    }
}
