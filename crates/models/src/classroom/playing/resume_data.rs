//! All of a pupil's progress in SCORM's one field for it. docs/formats.md describes the text.

use super::Lms;
use crate::storage::{self, Memory, Storage};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::rc::Rc;

const FIELD: &str = "cmi.suspend_data";
const MAX_LETTERS: usize = 4096;
const MAX_UNPACKED_BYTES: usize = 1_000_000;

/// What the LMS cannot take is still kept for as long as the page is open.
pub struct ResumeData {
    lms: Rc<dyn Lms>,
    entries: Memory,
    is_newer: bool,
    /// A review changes nothing that the LMS holds.
    is_read_only: bool,
}

impl ResumeData {
    pub fn open(lms: Rc<dyn Lms>) -> Self {
        let (stored, entries) = (lms.get(FIELD), Memory::default());
        for (key, value) in unpack(&stored).unwrap_or_default().lines().filter_map(|line| line.split_once(' ')) {
            entries.save(key, Some(value));
        }
        Self { is_read_only: !lms.is_for_credit(), lms, entries, is_newer: storage::is_newer(&stored) }
    }
}

fn unpack(stored: &str) -> Option<String> {
    let packed = STANDARD.decode(storage::body(stored)?.trim()).ok()?;
    String::from_utf8(decompress_to_vec_with_limit(&packed, MAX_UNPACKED_BYTES).ok()?).ok()
}

impl Storage for ResumeData {
    fn load(&self, key: &str) -> Option<String> {
        self.entries.load(key)
    }

    fn keys(&self) -> Vec<String> {
        self.entries.keys()
    }

    fn save(&self, key: &str, value: Option<&str>) -> bool {
        self.entries.save(key, value);
        let lines: Vec<_> = self.entries.entries().iter().map(|(key, value)| format!("{key} {value}")).collect();
        let text = storage::versioned(&STANDARD.encode(compress_to_vec(lines.join("\n").as_bytes(), 9)));
        self.is_read_only || !self.is_newer && text.len() <= MAX_LETTERS && self.lms.set(FIELD, &text)
    }
}
