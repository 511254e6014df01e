//! The detective at work in slices, for callers that must not hold the page.

use super::{Finding, grant, investigate};
use crate::chess::Position;
use crate::think::pace::Job;
use std::cell::RefCell;
use std::rc::Rc;

/// A slice is so many steps: about 10 ms on a phone, and enough for most diagrams.
const SLICE: usize = 8;
/// One change to a board asks about two diagrams at most.
const KEPT_CASES: usize = 4;

enum Case {
    Open(Job<'static, Vec<Finding>>),
    Closed(Vec<Finding>),
}

impl Case {
    fn work(&mut self) {
        if let Self::Open(job) = self
            && let Some(findings) = (0..SLICE).find_map(|_| job.step())
        {
            *self = Self::Closed(findings);
        }
    }
}

/// The latest diagrams, and how far the detective has got with each. Its copies share their cases.
#[derive(Clone, Default)]
pub struct Casebook(Rc<RefCell<Vec<(Position, Case)>>>);

impl PartialEq for Casebook {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Casebook {
    /// A new diagram gets its first slice at once. `None` until `work` has done the rest.
    pub fn findings(&self, position: &Position) -> Option<Vec<Finding>> {
        let mut cases = self.0.borrow_mut();
        let is_same = |diagram: &Position| {
            (&diagram.board, diagram.turn, diagram.rules) == (&position.board, position.turn, position.rules)
        };
        if !cases.iter().any(|(diagram, _)| is_same(diagram)) {
            let mut case = Case::Open(Job::new(investigate(position.clone())));
            case.work();
            cases.insert(0, (position.clone(), case));
            cases.truncate(KEPT_CASES);
        }
        match cases.iter().find(|(diagram, _)| is_same(diagram))? {
            (_, Case::Closed(findings)) => Some(findings.clone()),
            (_, Case::Open(_)) => None,
        }
    }

    /// Gives the position exactly the rights that are assumed: none, for as long as its case is open.
    pub fn impose(&self, position: &mut Position) -> Vec<Finding> {
        let findings = self.findings(position).unwrap_or_default();
        grant(position, &findings);
        findings
    }

    pub fn has_open_case(&self) -> bool {
        self.0.borrow().iter().any(|(_, case)| matches!(case, Case::Open(_)))
    }

    /// One slice, on the newest open case.
    pub fn work(&self) {
        if let Some((_, case)) = self.0.borrow_mut().iter_mut().find(|(_, case)| matches!(case, Case::Open(_))) {
            case.work();
        }
    }
}
