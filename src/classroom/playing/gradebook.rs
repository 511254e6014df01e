//! What an LMS is told under SCORM 1.2: status, score and answers.

use super::Grade;
use crate::course::Response;
use crate::explain::Words;
use std::rc::Rc;

/// An LMS that has been initialised. One that fails never stops the pupil.
pub trait Lms {
    /// Empty if there is no answer.
    fn get(&self, name: &str) -> String;
    /// Tells whether the LMS agreed, as `commit` does.
    fn set(&self, name: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
    fn finish(&self);
}

#[derive(Clone)]
pub struct Gradebook {
    lms: Rc<dyn Lms>,
    words: Words,
    pass_mark: f32,
    status: String,
    best_score: f32,
    answers: usize,
}

impl Gradebook {
    /// The LMS's own pass mark, if it has one, takes the place of the teacher's.
    pub fn open(lms: Rc<dyn Lms>, pass_mark: f32, words: Words) -> Self {
        let number = |name| lms.get(name).trim().parse::<f32>().ok().filter(|number| number.is_finite());
        lms.set("cmi.core.exit", "suspend");
        Self {
            words,
            pass_mark: number("cmi.student_data.mastery_score").unwrap_or(pass_mark),
            status: lms.get("cmi.core.lesson_status"),
            best_score: number("cmi.core.score.raw").unwrap_or(0.0),
            answers: number("cmi.interactions._count").unwrap_or(0.0) as usize,
            lms,
        }
    }

    pub fn note_answer(&mut self, part: &str, Response { index, topic, answer, marking, .. }: &Response) {
        let set = |name, value: &str| self.lms.set(&format!("cmi.interactions.{}.{name}", self.answers), value);
        // Interactions are optional, so a refusal is no failure.
        if set("id", &format!("{part}_{}_{topic}", index + 1)) {
            set("type", "fill-in");
            set("student_response", &self.words.tell(&answer.clone().into()).chars().take(255).collect::<String>());
            set("result", if marking.correct { "correct" } else { "wrong" });
            self.answers = self.answers.saturating_add(1);
        }
    }

    /// The best score stands, and a pass is never taken back. Tells whether the LMS took it all.
    pub fn report(&mut self, Grade { is_finished, score }: Grade) -> bool {
        let mut is_taken = true;
        if let Some(score) = score {
            self.best_score = self.best_score.max(score.into());
            for (name, value) in [("min", 0.0), ("max", 100.0), ("raw", self.best_score)] {
                is_taken &= self.lms.set(&format!("cmi.core.score.{name}"), &value.to_string());
            }
        }
        let status = match (self.status.as_str(), is_finished, score) {
            ("passed", ..) => "passed",
            ("completed", false, _) | (_, true, None) => "completed",
            (_, false, _) => "incomplete",
            _ if self.best_score >= self.pass_mark => "passed",
            _ => "failed",
        };
        self.status = status.into();
        is_taken & self.lms.set("cmi.core.lesson_status", status) & self.lms.commit()
    }

    pub fn close(&self, seconds: u32) {
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.lms.set("cmi.core.session_time", &time);
        self.lms.commit();
        self.lms.finish();
    }
}
