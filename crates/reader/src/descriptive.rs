//! English descriptive notation, as in `P-K4`, `QKt-Q2` and `BxKtP ch`. Each side counts the ranks from its own end.

use castling_rules::chess::{Color, Game, Move, Position, Square, Step, Wing};
use castling_rules::notation::{MoveFault, clean, pattern, san};

/// The men after whom the files are named, from the queen's wing.
const FILE_NAMES: [char; 8] = ['R', 'N', 'B', 'Q', 'K', 'B', 'N', 'R'];

pub struct Description {
    deed: Deed,
    promotion: Option<char>,
    says_check: bool,
}

enum Deed {
    Castles(Option<Wing>),
    Goes(Man, Place),
    Takes(Man, Man),
}

/// `QR`, `KBP`, or `N(Q2)`.
struct Man {
    letter: char,
    /// For a pawn, its file. For any other man, the wing on which it began.
    whose: Place,
    on: Place,
}

/// As much of a square as was named: `KB3`, `B3`, `KB` or `3`.
#[derive(Clone, Copy, Default)]
struct Place {
    wing: Option<Wing>,
    file: Option<char>,
    rank: Option<i8>,
}

pub fn parse(written: &str) -> Option<Description> {
    let bare = pattern::strip_glyphs(written);
    let tail = written.get(bare.len()..).unwrap_or_default();
    let says_check = tail.contains(['+', '#', '†']) || tail.contains("ch") || tail.contains("mate");
    let word = clean::word(bare).replace("Kt", "N").replace("KT", "N").replace("sq", "1");
    if let Some(side) = word.to_ascii_uppercase().strip_prefix("CASTLES") {
        let wing = wing(side.trim_start_matches(['(', '-']).chars().next());
        return Some(Description { deed: Deed::Castles(wing), promotion: None, says_check });
    }
    let (word, promotion) = split_promotion(&word);
    let deed = match (word.split_once('-'), word.split_once(['x', 'X', ':'])) {
        (Some((mover, to)), _) => {
            Deed::Goes(man(mover)?, place(to).filter(|to| to.file.is_some() && to.rank.is_some())?)
        }
        (_, Some((mover, victim))) => Deed::Takes(man(mover)?, man(victim)?),
        _ => return None,
    };
    Some(Description { deed, promotion, says_check })
}

/// `P-K8(Q)`, `P-K8=Q` or `P-K8/Q`. After a capture, `PxR(Q)` too names the new man.
fn split_promotion(word: &str) -> (&str, Option<char>) {
    let Some((moving, new)) = word.trim_end_matches(')').rsplit_once(['(', '=', '/']) else { return (word, None) };
    let is_pawn = moving.split(['-', 'x', 'X', ':', '(']).next().is_some_and(|mover| mover.ends_with('P'));
    match new {
        "Q" | "R" | "B" | "N" if is_pawn => (moving, new.chars().next()),
        _ => (word, None),
    }
}

fn wing(letter: Option<char>) -> Option<Wing> {
    Wing::BOTH.into_iter().find(|wing| letter == Some(wing.fold('K', 'Q')))
}

fn man(text: &str) -> Option<Man> {
    let (name, on) = text.trim_end_matches(')').split_once(['(', '/']).unwrap_or((text, ""));
    let mut signs = name.chars();
    let letter = signs.next_back().filter(|letter| "KQRBNP".contains(*letter))?;
    let whose = place(signs.as_str()).filter(|whose| whose.rank.is_none())?;
    Some(Man { letter, whose, on: place(on)? })
}

fn place(text: &str) -> Option<Place> {
    let (letters, rank) = clean::take_while(text, |sign| sign.is_ascii_uppercase());
    let rank = if rank.is_empty() { None } else { Some(Square::parse_rank(rank.as_bytes()).filter(|rank| *rank < 8)?) };
    let (first, file) = (letters.chars().next(), letters.chars().next_back());
    let is_sound = match letters.len() {
        0 => true,
        1 => file.is_some_and(|file| FILE_NAMES.contains(&file)),
        2 => wing(first).is_some() && wing(file).is_none() && file.is_some_and(|file| FILE_NAMES.contains(&file)),
        _ => false,
    };
    is_sound.then_some(Place { wing: wing(first), file, rank })
}

fn wing_of(square: Square) -> Wing {
    if square.file < 4 { Wing::Queenside } else { Wing::Kingside }
}

impl Place {
    fn holds(self, square: Square, seen_by: Color) -> bool {
        self.wing.is_none_or(|wing| wing == wing_of(square))
            && self.file.is_none_or(|name| FILE_NAMES.get(square.file as usize) == Some(&name))
            && self.rank.is_none_or(|rank| square.rank == seen_by.fold_wb(rank, 7 - rank))
    }
}

impl Man {
    fn may_be(&self, position: &Position, square: Square) -> bool {
        let is_it = position.board.role_at(square).is_some_and(|role| position.rules.letter(role) == self.letter);
        is_it && self.on.holds(square, position.turn) && (self.letter != 'P' || self.whose.holds(square, position.turn))
    }

    fn began_on_its_wing(&self, game: &Game, ply: usize, square: Square) -> bool {
        self.letter == 'P' || self.whose.wing.is_none_or(|wing| wing == wing_of(origin(game, ply, square)))
    }
}

/// Where the man on this square stood at the start of the game.
fn origin(game: &Game, ply: usize, square: Square) -> Square {
    (1..=ply).rev().filter_map(|ply| game.move_to(ply)).fold(square, |square, mv| {
        let steps = [mv.step(), mv.special().and_then(|special| special.partner_step())];
        steps.into_iter().flatten().find(|step| step.to == square).map_or(square, |step| step.from)
    })
}

impl Description {
    pub fn resolve(&self, game: &Game, ply: usize) -> Result<Move, MoveFault> {
        let position = game.at(ply);
        let (mover, victim) = match &self.deed {
            Deed::Castles(wing) => return castle(game, ply, *wing),
            Deed::Goes(mover, _) => (mover, None),
            Deed::Takes(mover, victim) => (mover, Some(victim)),
        };
        let mut moves = position.legal_moves();
        moves.retain(|mv| self.fits(position, mover, mv));
        // Writers leave out whatever the position makes plain, so each further hint counts only if one is needed.
        let mut prefer = |wanted: &dyn Fn(&Move) -> bool| {
            if moves.iter().any(wanted) {
                moves.retain(wanted);
            }
        };
        let is_named =
            |man: &Man, square: Option<Square>| square.is_some_and(|it| man.began_on_its_wing(game, ply, it));
        prefer(&|mv| is_named(mover, mv.step().map(|step| step.from)));
        prefer(&|mv| victim.is_none_or(|victim| is_named(victim, position.victim(mv))));
        prefer(&|mv| position.gives(mv).is_some() == self.says_check);
        match moves.as_slice() {
            [] => Err(MoveFault::Illegal(position.turn)),
            [only] => Ok(*only),
            _ => Err(MoveFault::Ambiguous(moves.iter().map(|mv| san::bare(position, mv)).collect())),
        }
    }

    fn fits(&self, position: &Position, mover: &Man, mv: &Move) -> bool {
        let Some(Step { from, to }) = mv.step().filter(|_| mv.special().is_none_or(|it| it.partner.is_none())) else {
            return false;
        };
        let promotes_as_named = match mv {
            Move::Ordinary { promotion: Some(role), .. } => {
                self.promotion.is_none_or(|letter| letter == position.rules.letter(*role))
            }
            _ => self.promotion.is_none(),
        };
        let arrives = match (&self.deed, position.victim(mv)) {
            (Deed::Goes(_, place), None) => place.holds(to, position.turn),
            (Deed::Takes(_, victim), Some(square)) => victim.may_be(position, square),
            _ => false,
        };
        arrives && promotes_as_named && mover.may_be(position, from)
    }
}

/// "Castles" alone is whichever castle is legal.
fn castle(game: &Game, ply: usize, wing: Option<Wing>) -> Result<Move, MoveFault> {
    let towards = |wing: Wing| san::read(game, ply, wing.fold("O-O", "O-O-O"));
    match (wing, Wing::BOTH.map(towards)) {
        (Some(wing), [short, long]) => wing.fold(short, long),
        (None, [Ok(short), Ok(long)]) => {
            Err(MoveFault::Ambiguous([short, long].iter().map(|mv| san::bare(game.at(ply), mv)).collect()))
        }
        (None, [short, long]) => long.or(short),
    }
}
