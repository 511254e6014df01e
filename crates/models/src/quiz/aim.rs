//! What a quiz is after, beyond its topics.

use crate::course::{Misconception, Misconceptions};
use crate::pupil::Pupil;
use crate::storage::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Focus {
    #[default]
    Topics,
    WeakSpots,
    /// One question for each idea that has fallen due.
    Review,
}

/// It is fixed when a run begins, since each answer changes what the pupil knows.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Aim {
    /// In place of those of the topics.
    pub targets: Misconceptions,
    /// The ideas that get a child's question.
    pub easy: Misconceptions,
    /// On which `targets` were chosen.
    pub day: Option<Day>,
}

impl Aim {
    pub fn at_level(is_easy: bool) -> Self {
        Self { easy: Misconception::all().filter(|_| is_easy).collect(), ..Self::default() }
    }

    pub fn of(pupil: &Pupil, focus: Focus, is_easy: bool) -> Self {
        let (record, level) = (pupil.record(), Self::at_level(is_easy));
        let targets = match focus {
            Focus::Topics => return level,
            Focus::WeakSpots => record.weak_spots(),
            Focus::Review => pupil.due(),
        };
        Self { targets, easy: if is_easy { level.easy } else { record.met_as_a_child() }, day: Some(pupil.today()) }
    }
}
