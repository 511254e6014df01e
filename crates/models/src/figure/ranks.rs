//! The `ranks` attribute: a figure of a part of the board.

use crate::board::Scene;
use castling_rules::chess::{Size, Square};
use castling_rules::explain::{Error, Mark, message};
use castling_rules::notation::excerpt;

/// The lowest and the highest, counted from 0.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Ranks(i8, i8);

impl Ranks {
    /// Such as `1-4`, or `8`.
    pub fn read(written: &str, size: Size) -> Result<Option<Self>, Error> {
        if written.trim().is_empty() {
            return Ok(None);
        }
        let rank = |digits: &str| Square::parse_rank(digits.trim().as_bytes()).filter(|rank| *rank < size.ranks);
        let (one, other) = written.split_once(['-', '–', '—']).unwrap_or((written, written));
        let bad =
            || Error::new("bad-value", message!("bad-ranks", value = excerpt(written), last = size.ranks as usize));
        let (one, other) = rank(one).zip(rank(other)).ok_or_else(bad)?;
        Ok(Some(Self(one.min(other), one.max(other))))
    }

    pub fn nearest(self, rank: i8) -> i8 {
        rank.max(self.0).min(self.1)
    }

    /// It widens rather than hide a mark, a choice, the cursor, or one of `needed`.
    pub fn crop(self, scene: &mut Scene, needed: &[Mark]) {
        let Self(mut lowest, mut highest) = self;
        let mut show = |square: Square| (lowest, highest) = (lowest.min(square.rank), highest.max(square.rank));
        for mark in scene.marks.iter().chain(needed) {
            match *mark {
                Mark::Square(square, _) | Mark::Ghost(square, _) => show(square),
                Mark::Arrow { from, elbow, to, .. } => [from, elbow.unwrap_or(to), to].into_iter().for_each(&mut show),
            }
        }
        scene.drawings.iter().flat_map(|it| [it.from, it.to.unwrap_or(it.from)]).for_each(&mut show);
        scene.choices.iter().for_each(|(choice, _)| show(choice.square));
        show(scene.cursor);
        (scene.viewpoint.lowest, scene.viewpoint.highest) = (lowest, highest);
        let viewpoint = scene.viewpoint;
        scene.men.retain(|man| viewpoint.shows(man.square));
        scene.targets.retain(|square| viewpoint.shows(*square));
    }
}
