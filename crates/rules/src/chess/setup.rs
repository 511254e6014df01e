use super::movement::forward;
use super::rule_sets::{self, CHESS960, STANDARD};
use super::{Color, Position, Role, Rules, Size, Square, Wing, shuffle};

/// A position as it was written down, not yet held to any rule set.
#[derive(Clone, PartialEq, Debug)]
pub struct Setup {
    pub size: Size,
    pub letters: Vec<(Square, char)>,
    pub turn: Color,
    /// `KQkq` or file letters. `None`: not given, so each right whose men stand at home.
    pub rights: Option<String>,
    pub en_passant: Option<Square>,
    pub halfmoves: u32,
    pub fullmoves: u32,
}

/// Why a set-up is no position of a rule set.
#[derive(Clone, PartialEq, Debug)]
pub enum Misfit {
    Size,
    Letter(char, Square),
    NoKing(Color),
    ManyKings(Color, usize),
    PawnOnEdge(Square),
    /// The side that is not to move is in check from this square.
    OppositeCheck(Color, Square),
}

/// What was dropped to make a set-up fit.
#[derive(Clone, PartialEq, Debug)]
pub enum Adjustment {
    Right(char),
    EnPassant(Square),
}

impl Setup {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            letters: Vec::new(),
            turn: Color::White,
            rights: None,
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    pub fn start(rules: Rules) -> Self {
        Self::from_array(rules, rules.array)
    }

    pub fn shuffled(number: u32) -> Option<Self> {
        Some(Self::from_array(&CHESS960, &[&shuffle::array(number)?]))
    }

    fn from_array(rules: Rules, array: &[&str]) -> Self {
        let mut setup = Self::empty(rules.size);
        for square in rules.size.squares().filter(|square| square.rank <= rules.pawn_rank(Color::White)) {
            let row = array.get(square.rank as usize);
            let letter = row.map_or(Some('P'), |row| row.chars().nth(square.file as usize));
            if let Some(letter) = letter.filter(|letter| *letter != '.') {
                setup.letters.push((square, letter));
                setup.letters.push((rules.size.square_for(Color::Black, square), letter.to_ascii_lowercase()));
            }
        }
        setup
    }

    /// The rule sets whose board and men these are.
    pub fn fitting_rules(&self) -> Vec<Rules> {
        let knows_men = |rules: Rules| self.letters.iter().all(|(_, letter)| rules.piece(*letter).is_some());
        rule_sets::ALL.iter().copied().filter(|rules| rules.size == self.size && knows_men(rules)).collect()
    }

    /// The rule set that the board, the men and the way the rights are written point to.
    pub fn implied_rules(&self) -> Rules {
        if self.size != Size::ORTHODOX {
            let same_size = rule_sets::ALL.iter().copied().find(|rules| rules.size == self.size);
            return self.fitting_rules().first().copied().or(same_size).unwrap_or(&STANDARD);
        }
        let names_file = |letter: char| !matches!(letter, 'K' | 'Q' | 'k' | 'q');
        if !self.rights.as_deref().unwrap_or_default().chars().any(names_file) {
            return if self.is_plainly_shuffled() { &CHESS960 } else { &STANDARD };
        }
        let files_dropped = |rules| {
            let is_file = |dropped: &&Adjustment| matches!(dropped, Adjustment::Right(c) if names_file(*c));
            self.check(rules).map_or(0, |(_, dropped)| dropped.iter().filter(is_file).count())
        };
        if files_dropped(&CHESS960) < files_dropped(&STANDARD) { &CHESS960 } else { &STANDARD }
    }

    pub fn keeps_rights(&self, rules: Rules) -> bool {
        self.check(rules).is_ok_and(|(_, dropped)| !dropped.iter().any(|each| matches!(each, Adjustment::Right(_))))
    }

    /// Whether both sides have a right in Chess960, with their kings and those rooks on the same files.
    pub fn has_mirrored_rights(&self) -> bool {
        let Ok((Position { board, rights, .. }, _)) = self.check(&CHESS960) else { return false };
        let rook_files = |color| Wing::BOTH.map(|wing| rights.get(color).rook(wing).map(|rook| rook.file));
        let [white, black] =
            [Color::White, Color::Black].map(|it| (board.king(it).map(|king| king.file), rook_files(it)));
        let agree = |(one, other): (&Option<i8>, &Option<i8>)| one.zip(*other).is_none_or(|(one, other)| one == other);
        white.0 == black.0 && white.1 != [None; 2] && black.1 != [None; 2] && white.1.iter().zip(&black.1).all(agree)
    }

    /// `KQkq` is often left in a FEN after a king or a rook has moved, so one man out of place proves nothing.
    fn is_plainly_shuffled(&self) -> bool {
        if self.keeps_rights(&STANDARD) || !self.keeps_rights(&CHESS960) {
            return false;
        }
        let stands = |file, letter| self.letters.contains(&(Square::new(file, 0), letter));
        let has_full_ranks = self.letters.iter().filter(|(square, _)| [0, 7].contains(&square.rank)).count() == 16;
        let looks_usual = stands(4, 'K') || stands(0, 'R') && stands(7, 'R');
        // In Double Fischer Random the two armies start differently.
        has_full_ranks || !looks_usual && self.rights.as_deref() == Some("KQkq") && self.has_mirrored_rights()
    }

    pub fn check(&self, rules: Rules) -> Result<(Position, Vec<Adjustment>), Misfit> {
        let mut position = self.place_men(rules)?;
        let mut dropped = Vec::new();
        for letter in self.rights.as_deref().unwrap_or("KQkq").chars() {
            if grant(&mut position, letter).is_none() && self.rights.is_some() {
                dropped.push(Adjustment::Right(letter));
            }
        }
        match self.en_passant {
            // Many programs name the square after every double step, whether or not a pawn can use it.
            Some(crossed) if was_crossed(&position, crossed) => position.offer_en_passant(crossed),
            Some(crossed) => dropped.push(Adjustment::EnPassant(crossed)),
            None => {}
        }
        Ok((position, dropped))
    }

    fn place_men(&self, rules: Rules) -> Result<Position, Misfit> {
        if self.size != rules.size {
            return Err(Misfit::Size);
        }
        let Self { turn, halfmoves, fullmoves, .. } = *self;
        let mut position = Position { turn, halfmoves, fullmoves, ..Position::empty(rules) };
        let board = &mut position.board;
        for &(square, letter) in &self.letters {
            let man = rules.piece(letter).ok_or(Misfit::Letter(letter, square))?;
            if man.role == Role::Pawn && (square.rank == 0 || square.rank == self.size.ranks - 1) {
                return Err(Misfit::PawnOnEdge(square));
            }
            board.set(square, Some(man));
        }
        for color in [!turn, turn] {
            let kings = board.squares_of(Role::King.of(color)).count();
            if kings > 1 {
                return Err(Misfit::ManyKings(color, kings));
            }
        }
        board.king(turn).ok_or(Misfit::NoKing(turn))?;
        match board.checkers(!turn).first() {
            Some(checker) => Err(Misfit::OppositeCheck(!turn, *checker)),
            None => Ok(position),
        }
    }
}

/// Gives the right that a letter names, if its men stand where they must.
fn grant(position: &mut Position, letter: char) -> Option<()> {
    let Position { rules, board, rights, .. } = position;
    let color = Color::from_white(letter.is_ascii_uppercase());
    let king = board.king(color).filter(|king| rules.may_hold_right(color, *king))?;
    let rights = rights.get_mut(color);
    if !rules.uses_rooks() {
        rights.leap = true;
        return Some(());
    }
    let file = Square::parse_file(letter.to_ascii_lowercase() as u8);
    let wing = match file {
        Some(file) => Wing::of(file, king.file)?,
        None if letter.eq_ignore_ascii_case(&'k') => Wing::Kingside,
        None => Wing::Queenside,
    };
    // From the corner inwards, because X-FEN's K and Q mean the outermost rook.
    let corner = rules.corner(color, wing);
    let inner = corner.towards(Square::new(king.file, corner.rank)).filter(|_| rules.shuffled);
    let is_named = |square: &Square| board.has(*square, Role::Rook.of(color)) && file.is_none_or(|f| f == square.file);
    let rook = std::iter::once(corner).chain(inner).find(is_named)?;
    rights.rook(wing).is_none_or(|known| known == rook).then(|| rights.set_rook(wing, Some(rook)))
}

/// Whether the waiting side's pawn can just have made a double step over this square.
fn was_crossed(position: &Position, crossed: Square) -> bool {
    let (board, mover) = (&position.board, !position.turn);
    let origin = crossed.offset(0, -forward(mover));
    origin.rank == position.rules.pawn_rank(mover)
        && board.is_empty(origin)
        && board.is_empty(crossed)
        && board.has(crossed.offset(0, forward(mover)), Role::Pawn.of(mover))
}
