use super::Attributes;
use crate::notation::Source;
use serde::{Deserialize, Serialize};

/// What a plain board gives to the one that takes its place, when the page switches on what only that one can do.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    pub(super) attributes: Attributes,
    pub(super) shown: Option<(Source, u32)>,
    pub(super) moves: Vec<String>,
    pub(super) ply: usize,
    pub(super) is_flipped: bool,
}
