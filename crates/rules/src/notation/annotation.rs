//! What an author has written and drawn on a move.

use crate::chess::{Square, Tree};

pub type GameTree = Tree<Annotation>;

/// Comments are kept as they were written, with commands such as `[%clk 0:04:51]` in them.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Annotation {
    /// The comments before the move, where it opens a variation or follows one.
    pub lead: Vec<String>,
    pub glyphs: Vec<u8>,
    pub comments: Vec<String>,
}

/// An arrow, or a circled square.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Drawing {
    pub from: Square,
    pub to: Option<Square>,
    pub pen: Pen,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Pen {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Annotation {
    pub fn lead_text(&self) -> String {
        prose(&self.lead)
    }

    pub fn text(&self) -> String {
        prose(&self.comments)
    }

    /// From `[%cal Ge1g1,Rc4f1]` and `[%csl Rf1]`, and chess.com's `[%c_arrow …]` and `[%c_highlight …]`.
    pub fn drawings(&self) -> Vec<Drawing> {
        let commands = self.lead.iter().chain(&self.comments).flat_map(|comment| comment.split("[%").skip(1));
        let drawn = |command: &str| -> Vec<Drawing> {
            let (name, list) = command.split(']').next().and_then(|it| it.split_once([' ', '\n'])).unwrap_or_default();
            match name {
                "cal" | "csl" => list.split(',').filter_map(Drawing::read).collect(),
                "c_arrow" | "c_highlight" => list.split(',').filter_map(Drawing::read_chess_com).collect(),
                _ => Vec::new(),
            }
        };
        commands.flat_map(drawn).take(Drawing::MOST).collect()
    }
}

/// One line for each paragraph. A single line break may be that of a file's margin, and so parts none.
fn prose(comments: &[String]) -> String {
    let mut pieces = Vec::new();
    for comment in comments {
        let mut parts = comment.split("[%");
        let before = parts.next();
        pieces.extend(before.into_iter().chain(parts.filter_map(|part| Some(part.split_once(']')?.1))));
    }
    // ChessBase asks for a printed diagram with this sign.
    let text = pieces.join(" ").replace("[#]", "");
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let in_one_line = |lines: &[&str]| lines.join(" ").split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    paragraphs.map(in_one_line).collect::<Vec<_>>().join("\n")
}

impl Drawing {
    /// On one move. More would hide the board.
    pub const MOST: usize = 100;

    /// Such as `Ge1g1` or `Rf1`.
    pub fn read(written: &str) -> Option<Self> {
        let (letter, squares) = written.trim().split_at_checked(1)?;
        let pen = match letter {
            "R" => Pen::Red,
            "Y" | "O" => Pen::Yellow,
            "B" | "C" => Pen::Blue,
            _ => Pen::Green,
        };
        let (from, to) = squares.split_at_checked(squares.rfind(|sign: char| sign.is_ascii_lowercase())?)?;
        let to = Square::parse(to)?;
        let from = if from.is_empty() { to } else { Square::parse(from)? };
        Some(Self { from, to: (to != from).then_some(to), pen })
    }

    /// Such as `e1g1;keyPressed;shift;…`. The key that was held while drawing gives the colour.
    fn read_chess_com(written: &str) -> Option<Self> {
        let (squares, settings) = written.trim().split_once(';').unwrap_or((written.trim(), ""));
        let drawing = Self::read(&format!("G{squares}"))?;
        let key = settings.split(';').skip_while(|name| *name != "keyPressed").nth(1);
        let pen = match (key, drawing.to) {
            (Some("shift"), _) => Pen::Green,
            (Some("alt"), _) => Pen::Blue,
            (Some("ctrl" | "control"), Some(_)) | (Some("none") | None, None) => Pen::Red,
            _ => Pen::Yellow,
        };
        Some(Self { pen, ..drawing })
    }

    pub fn write(&self) -> String {
        let letter = self.pen.id().get(..1).unwrap_or_default().to_ascii_uppercase();
        format!("{letter}{}{}", self.from, self.to.map(|to| to.to_string()).unwrap_or_default())
    }
}

impl Pen {
    pub fn id(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
        }
    }
}
