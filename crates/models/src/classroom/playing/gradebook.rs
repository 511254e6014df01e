//! What an LMS is told under SCORM 1.2: status, score and answers.

use super::Grade;
use crate::course::Response;
use castling_rules::explain::Words;
use std::rc::Rc;

/// The longest text that a `fill-in` interaction takes.
const MAX_RESPONSE: usize = 255;

/// An LMS that has been initialised. One that fails never stops the pupil.
pub trait Lms {
    /// Empty if there is no answer.
    fn get(&self, name: &str) -> String;
    /// Tells whether the LMS agreed, as `commit` does.
    fn set(&self, name: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
    fn finish(&self);
    /// Begins a new session after `finish`.
    fn reconnect(&self);

    /// In a review, a look round or a launch without credit, what the LMS holds must stay as it is.
    fn is_for_credit(&self) -> bool {
        !matches!(self.get("cmi.core.lesson_mode").as_str(), "browse" | "review")
            && self.get("cmi.core.credit") != "no-credit"
    }
}

#[derive(Clone)]
pub struct Gradebook {
    lms: Rc<dyn Lms>,
    words: Words,
    pub pass_mark: f32,
    pub is_for_credit: bool,
    status: String,
    best_score: Option<f32>,
    interactions: usize,
    /// When this session began, in seconds since the page opened.
    began: u32,
}

impl Gradebook {
    /// The LMS's own pass mark, if it has one, takes the place of the teacher's.
    pub fn open(lms: Rc<dyn Lms>, pass_mark: f32, words: Words) -> Self {
        let number = |name| lms.get(name).trim().parse::<f32>().ok().filter(|number| number.is_finite());
        let status = lms.get("cmi.core.lesson_status");
        if lms.get("cmi.core.lesson_mode") == "browse" && matches!(status.as_str(), "" | "not attempted") {
            lms.set("cmi.core.lesson_status", "browsed");
        }
        Self {
            words,
            pass_mark: number("cmi.student_data.mastery_score").unwrap_or(pass_mark),
            is_for_credit: lms.is_for_credit(),
            status,
            best_score: number("cmi.core.score.raw"),
            interactions: number("cmi.interactions._count").unwrap_or(0.0) as usize,
            began: 0,
            lms,
        }
    }

    pub fn reopen(&mut self, seconds: u32) {
        self.lms.reconnect();
        *self = Self { began: seconds, ..Self::open(self.lms.clone(), self.pass_mark, self.words.clone()) };
    }

    /// The LMS writes "Berg, Anna".
    pub fn pupil_name(&self) -> String {
        self.lms.get("cmi.core.student_name").rsplit(',').map(str::trim).collect::<Vec<_>>().join(" ")
    }

    pub fn note_answer(&mut self, part: &str, Response { index, topic, answer, marking, .. }: &Response, counts: bool) {
        let id = format!("{part}_{}_{topic}", index + 1);
        if !self.is_for_credit {
            return;
        }
        let set = |name, value: &str| self.lms.set(&format!("cmi.interactions.{}.{name}", self.interactions), value);
        // Interactions are optional, so a refusal is no failure.
        if set("id", &id) {
            let response: String = self.words.tell(&answer.clone().into()).chars().take(MAX_RESPONSE).collect();
            set("type", "fill-in");
            set("weighting", if counts { "1" } else { "0" });
            set("student_response", &response);
            set("result", if marking.correct { "correct" } else { "wrong" });
            self.interactions = self.interactions.saturating_add(1);
        }
    }

    /// The best score stands, and a pass is never taken back. Tells whether the LMS took it all.
    pub fn report(&mut self, Grade { is_finished, score, .. }: Grade) -> bool {
        if !self.is_for_credit {
            return true;
        }
        let mut is_taken = self.lms.set("cmi.core.exit", if is_finished { "" } else { "suspend" });
        if let Some(score) = score {
            let best = *self.best_score.insert(self.best_score.unwrap_or(0.0).max(score.into()));
            for (name, value) in [("min", 0.0), ("max", 100.0), ("raw", best)] {
                is_taken &= self.lms.set(&format!("cmi.core.score.{name}"), &value.to_string());
            }
        }
        let status = match (self.status.as_str(), is_finished, score) {
            ("passed", ..) => "passed",
            ("completed", false, _) | (_, true, None) => "completed",
            (_, false, _) => "incomplete",
            _ if self.best_score >= Some(self.pass_mark) => "passed",
            _ => "failed",
        };
        self.status = status.into();
        is_taken & self.lms.set("cmi.core.lesson_status", status) & self.lms.commit()
    }

    pub fn close(&self, seconds: u32) {
        let seconds = seconds.saturating_sub(self.began);
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.lms.set("cmi.core.session_time", &time);
        self.lms.commit();
        self.lms.finish();
    }
}
