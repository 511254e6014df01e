//! "Castle in a real game": the pupil's choices and moves, as they are kept. docs/formats.md describes the text.

use castling_rules::chess::Color;

const VERSION: &str = "1";

#[derive(Clone, PartialEq, Debug)]
pub enum GameAction {
    /// The board has played this move.
    Moved(String),
    /// It shows this half-move.
    Shown(usize),
    /// The game goes on.
    Level(u32),
    /// A new game.
    Side(Color),
}

#[derive(Clone, PartialEq, Debug)]
pub struct RealGame {
    pub level: u32,
    pub pupil: Color,
    pub moves: String,
}

impl RealGame {
    /// Anything unreadable gives a new game.
    pub fn read(text: &str) -> Self {
        let kept = || {
            let [VERSION, level @ ("1" | "2" | "3"), pupil, moves] = text.splitn(4, ';').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(Self { level: level.parse().ok()?, pupil: pupil.parse().ok()?, moves: moves.into() })
        };
        kept().unwrap_or(Self { level: 1, pupil: Color::White, moves: String::new() })
    }

    pub fn write(&self) -> String {
        format!("{VERSION};{};{};{}", self.level, self.pupil.fold_wb("white", "black"), self.moves)
    }
}

/// The page's `<castling-board>` plays the game, and this follows it.
#[derive(Clone, PartialEq, Debug)]
pub struct Sitting {
    /// As the board was given it.
    pub opened: RealGame,
    /// Tells one board from the next.
    pub number: usize,
    line: Vec<String>,
    ply: usize,
}

impl Sitting {
    pub fn of(opened: RealGame, number: usize) -> Self {
        let line: Vec<_> =
            opened.moves.split_whitespace().filter(|word| !word.contains('.')).map(String::from).collect();
        Self { ply: line.len(), line, opened, number }
    }

    pub fn update(&mut self, action: GameAction) {
        match action {
            GameAction::Moved(san) => {
                self.line.truncate(self.ply);
                self.line.push(san);
                self.ply = self.line.len();
            }
            GameAction::Shown(ply) => self.ply = ply,
            GameAction::Level(level) => *self = Self::of(RealGame { level, ..self.game() }, self.number + 1),
            GameAction::Side(pupil) => {
                *self = Self::of(RealGame { pupil, moves: String::new(), ..self.opened }, self.number + 1);
            }
        }
    }

    /// Back at the start, it is a new game.
    pub fn game(&self) -> RealGame {
        let pairs = self.line.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" ")));
        RealGame { moves: pairs.filter(|_| self.ply > 0).collect::<Vec<_>>().join(" "), ..self.opened }
    }
}
