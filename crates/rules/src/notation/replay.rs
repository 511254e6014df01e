//! Plays the tokens of a score into a tree. What cannot be played is kept as text.

use super::score::{Kind, Token};
use super::{Annotation, Fault, GameTree, MoveFault, Note, excerpt, glyph, kept_comment, san};
use crate::chess::{Color, Game, MAX_PLIES, Move, NodeId, Position, ROOT, Rules};
use std::mem::{discriminant, take};

/// In all of a game's variations together.
pub const MAX_VARIATION_PLIES: usize = 5000;

/// A way of writing moves.
pub trait Dialect {
    /// Reads a move at the end of the game. Also tells whether it made sense only with its capitals changed.
    fn read(&self, game: &Game, written: &str) -> Result<(Move, bool), MoveFault>;
    /// `None` if that takes the position.
    fn to_english(&self, written: &str, rules: Rules) -> Option<String>;
}

pub struct English;

impl Dialect for English {
    fn read(&self, game: &Game, written: &str) -> Result<(Move, bool), MoveFault> {
        san::read_noting_case(game, game.plies(), written)
    }

    fn to_english(&self, written: &str, _: Rules) -> Option<String> {
        Some(written.into())
    }
}

pub struct Replayed {
    pub tree: GameTree,
    /// The main line.
    pub game: Game,
    pub notes: Vec<Note>,
    pub stopped: Option<Fault>,
    /// The text from the bad move on.
    pub unread: String,
}

pub fn replay(start: &Position, tokens: &[Token], dialect: &dyn Dialect) -> Replayed {
    let (tree, game) = (GameTree::new(start.clone()), Game::new(start.clone()));
    let mut player = Player { dialect, tree, game, notes: Vec::new(), depth: 0, variation_plies: 0 };
    let stop = player.line(tokens, ROOT).err();
    let unread = stop.as_ref().map(|stop| player.in_english(stop)).unwrap_or_default();
    let Player { tree, game, notes, .. } = player;
    Replayed { tree, game, notes, stopped: stop.map(|stop| stop.fault), unread }
}

struct Player<'a> {
    dialect: &'a dyn Dialect,
    tree: GameTree,
    /// The line being read, from the start of the game.
    game: Game,
    notes: Vec<Note>,
    /// How many variations are open.
    depth: usize,
    variation_plies: usize,
}

struct Stop<'a> {
    fault: Fault,
    /// The last node that was reached.
    node: NodeId,
    unread: &'a [Token],
}

/// What the move numbers of one line have said so far.
#[derive(Default)]
struct Count {
    promised: Option<(Option<u32>, Color)>,
    last: Option<u32>,
    /// Moves after a FEN are often numbered from 1, whatever its counter says.
    offset: Option<i64>,
}

fn source(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.source.as_str()).collect::<String>().trim().into()
}

/// Splits the tokens after an opening bracket at the bracket that closes it.
fn split_variation(tokens: &[Token]) -> (&[Token], &[Token]) {
    let mut depth = 1;
    let closes = |token: &Token| {
        depth += token.kind.nesting();
        depth == 0
    };
    let (inside, from_close) = tokens.iter().position(closes).map_or((tokens, &[][..]), |end| tokens.split_at(end));
    (inside, from_close.get(1..).unwrap_or_default())
}

impl Player<'_> {
    fn line<'a>(&mut self, mut tokens: &'a [Token], from: NodeId) -> Result<(), Stop<'a>> {
        let (mut node, mut count, mut lone_n) = (from, Count::default(), None);
        // A comment that opens a variation, or follows one, leads into the next move.
        let (mut lead, mut is_leading) = (Vec::new(), self.depth > 0);
        let (mut from_number, mut early_glyphs) = (None, Vec::new());
        while let Some((token, rest)) = tokens.split_first() {
            let here = std::mem::replace(&mut tokens, rest);
            match &token.kind {
                &Kind::Number(value, side) => {
                    count.promised = Some((value, side));
                    from_number.get_or_insert(here);
                }
                Kind::Comment(text) if is_leading => lead.push(text.clone()),
                Kind::Comment(text) => self.annotate(node, |it| it.comments.push(text.clone())),
                &Kind::Glyph(number) if node != from => self.annotate(node, |it| it.glyphs.push(number)),
                &Kind::Glyph(number) => early_glyphs.push(number),
                Kind::Close => {}
                &Kind::LoneN { is_likely_knight } => lone_n = Some(is_likely_knight),
                Kind::Open => {
                    let inside;
                    (inside, tokens) = split_variation(rest);
                    is_leading |= self.variation(inside, node, node != from);
                }
                Kind::Move(written) => {
                    let written = self.with_lone_n(written, lone_n.take(), node);
                    let unread = from_number.take().unwrap_or(here);
                    let mv = self.read(&written, &mut count).map_err(|fault| {
                        // A variation that fails at once is kept whole, with its comments.
                        let lead = if node == from { Vec::new() } else { take(&mut lead) };
                        self.annotate(node, |it| it.comments.extend(lead));
                        Stop { fault, node, unread }
                    })?;
                    node = self.tree.add(node, mv);
                    self.game.push(mv);
                    self.annotate(node, |it| (it.lead, it.glyphs) = (take(&mut lead), take(&mut early_glyphs)));
                    is_leading = false;
                }
            }
        }
        self.annotate(node, |it| it.comments.append(&mut lead));
        Ok(())
    }

    /// Reads another move than the one that led to `node`, and tells whether there was one.
    fn variation(&mut self, tokens: &[Token], node: NodeId, has_rival: bool) -> bool {
        let plies = tokens.iter().filter(|token| matches!(token.kind, Kind::Move(_))).count();
        let is_outermost = self.depth == 0;
        self.variation_plies += if is_outermost { plies } else { 0 };
        let is_too_much = self.variation_plies > MAX_VARIATION_PLIES;
        if is_too_much {
            self.note_once(Note::TooManyVariations);
        }
        if is_too_much || plies == 0 || !has_rival {
            self.keep_as_comment(node, tokens);
            return false;
        }
        let (parent, ply) = (self.tree.parent(node), self.tree.ply(node));
        self.game.truncate(ply - 1);
        self.depth += 1;
        let stop = self.line(tokens, parent).err();
        self.depth -= 1;
        self.game.truncate(ply - 1);
        self.game.push(self.tree.mv(node));
        let Some(stop) = stop else { return true };
        // Words in brackets are a remark, and no fault.
        if stop.node != parent || !matches!(stop.fault, Fault::Move { why: MoveFault::NotUnderstood, .. }) {
            self.note_once(Note::VariationStopped(excerpt(&source(stop.unread))));
        }
        let has_begun = stop.node != parent;
        if has_begun {
            self.keep_as_comment(stop.node, stop.unread)
        } else {
            self.keep_as_comment(node, tokens)
        }
        has_begun
    }

    /// The moves that were played are written back in English, so those that were not must be too.
    fn in_english(&self, Stop { fault, unread, .. }: &Stop) -> String {
        let rules = self.game.end().rules;
        let mut refused = match fault {
            Fault::Move { why: MoveFault::Refused(verdict), .. } => Some(san::special(rules, &verdict.plan.special)),
            _ => None,
        };
        let mut english = |token: &Token| {
            let Kind::Move(written) = &token.kind else { return None };
            let castle = refused.take().map(|san| format!(" {san}"));
            self.dialect.to_english(written, rules).map(|it| token.source.replacen(written, &it, 1)).or(castle)
        };
        unread
            .iter()
            .map(|token| english(token).unwrap_or_else(|| token.source.clone()))
            .collect::<String>()
            .trim()
            .into()
    }

    fn keep_as_comment(&mut self, node: NodeId, tokens: &[Token]) {
        let text = source(tokens);
        self.annotate(node, |it| it.comments.extend((!text.is_empty()).then(|| kept_comment(&format!("({text})")))));
    }

    /// Where both a knight's move and a novelty make sense, the way in which the game writes its other men decides.
    fn with_lone_n(&mut self, written: &str, lone_n: Option<bool>, node: NodeId) -> String {
        let Some(is_likely_knight) = lone_n else { return written.into() };
        let knight = format!("N{written}");
        let [as_knight, as_pawn] = [&knight, written].map(|word| self.dialect.read(&self.game, word).is_ok());
        let is_knight = if as_knight == as_pawn { is_likely_knight } else { as_knight };
        let chosen = if is_knight { knight } else { written.into() };
        if as_knight && as_pawn {
            self.note_once(Note::LoneN(san::numbered(self.game.end(), &chosen)));
        }
        self.annotate(node, |it| it.glyphs.extend((!is_knight).then_some(glyph::NOVELTY)));
        chosen
    }

    fn read(&mut self, written: &str, count: &mut Count) -> Result<Move, Fault> {
        let position = self.game.end();
        let (label, turn, fullmoves) = (san::numbered(position, written), position.turn, position.fullmoves);
        if self.game.plies() == MAX_PLIES {
            return Err(Fault::TooManyMoves);
        }
        let (value, promised) = count.promised.take().unwrap_or((None, turn));
        // People put a single dot before Black's move too, so that promises White's only once the count moves on.
        if promised != turn && (promised == Color::Black || count.last.is_some() && count.last < value) {
            let written = san::numbered_as(value.unwrap_or(fullmoves), promised, written);
            return Err(Fault::Move { written, why: MoveFault::MissingMove(turn) });
        }
        if let Some(shift) = value.map(|value| i64::from(value) - i64::from(fullmoves)) {
            if count.offset.replace(shift).is_some_and(|known| known != shift) {
                self.note_once(Note::OddNumber(label.clone()));
            }
            count.last = value;
        }
        match self.dialect.read(&self.game, written) {
            Ok((Move::Pass, _)) => {
                self.note_once(Note::NullMove(label));
                Ok(Move::Pass)
            }
            Ok((mv, recased)) => {
                if recased {
                    self.note_once(Note::LetterCase(label));
                }
                Ok(mv)
            }
            Err(why) => Err(Fault::Move { written: label, why }),
        }
    }

    fn annotate(&mut self, node: NodeId, change: impl FnOnce(&mut Annotation)) {
        self.tree.data_mut(node).map(change);
    }

    fn note_once(&mut self, note: Note) {
        if !self.notes.iter().any(|known| discriminant(known) == discriminant(&note)) {
            self.notes.push(note);
        }
    }
}
