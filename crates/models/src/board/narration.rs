//! What single keys tell of a board, and the taps that a typed move stands for.

use super::Chooser;
use super::Hints;
use castling_rules::chess::{Color, Game, Move, Position, Role, Square, Step, meanings, rule_sets};
use castling_rules::explain::{Error, Passage, facts, message};
use castling_rules::notation::alphabet::ALPHABETS;
use castling_rules::notation::{MoveFault, excerpt, fen, read_position, san};

/// A board as its view describes it: the rules, whether hints are given, the last move's squares, and the FEN.
pub struct Narrator {
    position: Position,
    hints: Hints,
    last_move: Option<Step>,
    /// A board that is being set up has pieces to tell of, but no moves.
    is_legal: bool,
}

/// What a board takes at the moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Move,
    Squares,
    Nothing,
}

impl Narrator {
    pub fn read(described: &str) -> Option<Self> {
        let [rules, hints, last_move, fen] = described.split('|').collect::<Vec<_>>()[..] else { return None };
        let hints = [Hints::Always, Hints::OnAttempt].into_iter().find(|own| (*own as u8).to_string() == hints);
        let step = last_move
            .split_once(' ')
            .and_then(|(from, to)| Some(Step { from: Square::parse(from)?, to: Square::parse(to.trim())? }));
        let legal = read_position(Some(fen), Some(rules));
        let (rules, setup) = (rule_sets::by_id(rules)?, fen::read_plain(fen)?);
        let mut pieces_alone = Position::empty(rules);
        for &(square, letter) in setup.letters.iter().filter(|_| setup.size == rules.size) {
            pieces_alone.board.set(square, rules.piece(letter));
        }
        Some(Self {
            is_legal: legal.is_some(),
            hints: hints.filter(|_| legal.is_some()).unwrap_or(Hints::Off),
            position: legal.unwrap_or(pieces_alone),
            last_move: step,
        })
    }

    /// The letters are lichess's, whatever the language. A capital goes backwards.
    pub fn jump(&self, key: char, from: Square) -> Option<Square> {
        let board = &self.position.board;
        if let Some(rank) = key.to_digit(10) {
            return Some(Square::new(from.file, (rank as i8 + 9) % 10)).filter(|to| board.size.holds(*to));
        }
        let role = self.role_of(key)?;
        let mut squares: Vec<_> = board.size.squares().collect();
        if key.is_uppercase() {
            squares.reverse();
        }
        let onward = squares.iter().cycle().skip_while(|square| **square != from).skip(1).take(squares.len());
        board.size.holds(from).then(|| onward.copied().find(|square| board.role_at(*square) == Some(role)))?
    }

    fn role_of(&self, key: char) -> Option<Role> {
        let letter = Some(key.to_ascii_uppercase()).filter(|letter| "KQRBNP".contains(*letter))?;
        self.position.rules.army.iter().find(|(own, _)| *own == letter).map(|(_, role)| *role)
    }

    pub fn tell(&self, key: char, square: Square) -> Passage {
        let Self { position, hints, .. } = self;
        let piece = |square| position.board.get(square).map_or(message!("square-empty"), facts::piece);
        match (key, self.role_of(key)) {
            (_, Some(role)) => message!("key-no-such-piece", role).into(),
            ('s', _) => facts::placement(position),
            ('l', _) => Passage::from(match self.last_move {
                // A move that is half made is not yet in the position.
                Some(Step { from, to }) if position.board.color_at(from) == Some(position.turn) => {
                    message!("key-last-move", piece = piece(from), from, to)
                }
                Some(Step { from, to }) => message!("key-last-move", piece = piece(to), from, to),
                None => message!("key-no-last-move"),
            }),
            ('m' | 'M', _) if *hints != Hints::Off => self.moves(square, key == 'M'),
            ('a', _) if *hints == Hints::Always => self.attackers(square),
            ('m' | 'M' | 'a', _) => message!("key-is-a-hint").into(),
            ('?' | 'h', _) => message!("key-help").into(),
            _ => Passage::default(),
        }
    }

    /// Castling is among them only where its verdict is shown anyway.
    fn moves(&self, from: Square, only_captures: bool) -> Passage {
        let position = &self.position;
        let mut moves = position.legal_moves();
        moves.retain(|mv| mv.starts_on(from) && (self.hints == Hints::Always || mv.special().is_none()));
        moves.retain(|mv| !only_captures || position.victim(mv).is_some());
        let written = facts::list(moves.iter().map(|mv| san::bare(position, mv)));
        let is_waiting = position.board.color_at(from) == Some(!position.turn);
        match moves.is_empty() {
            true => message!("key-no-moves", square = from)
                .then(is_waiting.then(|| message!("to-move", side = position.turn))),
            false => message!("key-moves", moves = written).into(),
        }
    }

    /// The enemies of the piece on it, or else of the side to move.
    fn attackers(&self, square: Square) -> Passage {
        let board = &self.position.board;
        let side: Color = !board.color_at(square).unwrap_or(self.position.turn);
        let by: Vec<_> = board
            .men()
            .filter(|(from, man)| man.color == side && *from != square && board.attacks(*man, *from, square))
            .map(|(from, _)| from)
            .collect();
        match by.is_empty() {
            true => message!("key-not-attacked", side, square),
            false => message!("key-attacked", side, square, attackers = facts::men(board, &by)),
        }
        .into()
    }

    /// A refused castle has its taps too, so that the board answers it as it would a hand.
    pub fn taps(&self, typed: &str, language: &str, wanted: Wanted) -> Result<Taps, Passage> {
        match wanted {
            Wanted::Squares => Ok(Taps { taps: self.read_squares(typed)?, partner: Vec::new() }),
            Wanted::Move if self.is_legal => self.taps_of_move(typed, language),
            // The same for any text, or trying moves would answer a question about them.
            _ => Err(message!("type-nothing-moves").into()),
        }
    }

    fn read_squares(&self, typed: &str) -> Result<Vec<Square>, Passage> {
        let squares = typed
            .split([' ', ',', '-'])
            .filter(|word| !word.is_empty())
            .map(|word| Square::parse(&word.to_lowercase()));
        let squares: Option<Vec<_>> =
            squares.map(|square| square.filter(|it| self.position.board.size.holds(*it))).collect();
        squares.ok_or(message!("type-squares").into())
    }

    fn taps_of_move(&self, typed: &str, language: &str) -> Result<Taps, Passage> {
        let mv = self.read_move(typed.trim(), language)?;
        let step = mv.step().ok_or(message!("move-not-understood", san = excerpt(typed)))?;
        let onto_rook = mv.special().and_then(|it| it.partner_from).filter(|_| self.position.rules.shuffled);
        let first = Step { to: onto_rook.unwrap_or(step.to), ..step };
        let (mut taps, mut meant) = (vec![first.from, first.to], meanings(&self.position, first));
        while meant.len() > 1 && taps.len() < 4 {
            let choice = Chooser::new(&self.position, &meant).choices.into_iter().find(|it| it.moves.contains(&mv));
            taps.extend(choice.as_ref().map(|it| it.square));
            meant = choice.map(|it| it.moves).unwrap_or_default();
        }
        let partner = mv.special().and_then(|it| it.partner_step()).map(|it| vec![it.from, it.to]).unwrap_or_default();
        Ok(Taps { taps, partner })
    }

    /// In the page's own letters, or else in English ones.
    fn read_move(&self, typed: &str, language: &str) -> Result<Move, Passage> {
        let (game, rules) = (Game::new(self.position.clone()), self.position.rules);
        let is_castle = typed.chars().all(|sign| "oO0- ".contains(sign));
        let rings = typed.chars().filter(char::is_ascii_alphanumeric).take(4).count();
        let typed = if is_castle { vec!["O"; rings].join("-") } else { excerpt(typed) };
        let king = self.position.board.king(self.position.turn);
        let is_kings = |mv: Move| mv.step().map(|step| step.from) == king;
        let read = |written: &str| match san::read(&game, 0, written) {
            // With the king elsewhere, the same taps would move whatever stands on its square.
            Err(MoveFault::Refused(it)) if is_kings(Move::Special(it.plan.special)) => {
                Ok(Move::Special(it.plan.special))
            }
            other => other,
        };
        let alphabet = ALPHABETS.iter().find(|it| it.language == language).filter(|_| !is_castle);
        let own = alphabet.and_then(|it| it.to_english(&typed, rules).ok()).map(|english| read(&english));
        let result = own.clone().filter(Result::is_ok).or_else(|| Some(read(&typed)).filter(Result::is_ok)).or(own);
        result.unwrap_or_else(|| read(&typed)).map_err(|fault| match fault {
            MoveFault::Illegal(_) | MoveFault::KingInCheck | MoveFault::CastleAsKingMove(_) | MoveFault::Refused(_)
                if self.hints == Hints::Off =>
            {
                message!("type-no-such-move", san = &typed).into()
            }
            MoveFault::NotUnderstood | MoveFault::PieceLetter(..) => {
                message!("type-not-understood", san = &typed).into()
            }
            _ => Error::of_move(&typed, &fault, None).message,
        })
    }
}

#[derive(PartialEq, Debug)]
pub struct Taps {
    pub taps: Vec<Square>,
    /// Under touch-move, the rook must follow by hand.
    pub partner: Vec<Square>,
}
