//! An answer is marked by the solver, and told back.

use super::{Drill, Feedback};
use crate::coach::course::{Answer, Goal, Marking, Solution, Solver, Task};
use crate::coach::{Line, repetition, text};
use crate::interaction::Mood;
use crate::notation::san;

impl Drill {
    pub(super) fn answer(&mut self, answer: &Answer) -> Marking {
        let solver = Solver::new(&self.exercise);
        let marking = solver.mark(answer);
        let mut line = solver.explain(answer);
        let truth = solver.solution(None);
        let was_played = self.table.record.ply > self.exercise.game().plies();
        self.is_done = marking.correct || self.has_one_try;
        self.misses += usize::from(!marking.correct);
        self.verdicts += 1;
        self.given = solver.name(answer);
        if let (Answer::Choice(chosen), Solution::Choices(right)) = (answer, &truth) {
            self.judged.push((*chosen, marking.correct));
            self.judged.extend(right.iter().filter(|_| self.is_done).map(|index| (*index, true)));
        }
        match (answer, &truth) {
            _ if marking.correct => {}
            // The judge's account would hand over the squares, so a first miss gets only a nudge.
            (Answer::Squares(marked), Solution::Squares(right)) if !self.is_done && self.misses == 1 => {
                line = Line::plain(if marked.iter().all(|s| right.contains(s)) {
                    text::SOME_MISSING
                } else {
                    text::SOME_WRONG
                });
            }
            (_, Solution::Moves(_)) if self.is_done => {
                line = Line::new(text::lines(&[&line.text, &solver.example()]), solver.reveal())
            }
            _ if was_played => line.marks.clear(),
            _ => {}
        }
        let subject = solver.subject().map(|verdict| verdict.plan.special);

        // The board's own remark is the fuller one for a move that stands, and for the arbiter's part in any.
        let keeps_remark = self.is_played() && (marking.correct || !was_played && self.exercise.code.is_some());
        if keeps_remark && (line.text.is_empty() || !was_played) {
            line = self.table.remark.line.clone();
        } else if was_played && !marking.correct {
            self.set_up();
        } else if !self.is_played() {
            self.table.go(self.exercise.game().plies());
        }
        if marking.correct && self.plays_reply() {
            line = Line::plain(self.table.remark.line.text.clone());
        }
        if marking.correct && was_played {
            let (record, position) = (&self.table.record, self.table.position());
            let ending = position.ending().map(|ending| text::ending(ending, position.turn));
            line = line
                .followed_by(Line::plain(ending.or_else(|| repetition(&record.game, record.ply)).unwrap_or_default()));
        }
        if self.is_done && subject.is_some() && !was_played {
            self.table.explain_special(subject);
        }
        let (lead, tail, mood) = match &self.exercise.task {
            Task::Try(_) if marking.correct => ("", "", Mood::Ruled),
            _ if marking.correct => (if self.is_done { text::RIGHT } else { text::KEEP_GOING }, "", Mood::Good),
            _ => (text::WRONG, if self.is_done { "" } else { text::TRY_AGAIN }, Mood::Bad),
        };
        self.table.serial = self.table.serial.wrapping_add(usize::from(!self.is_played()));
        self.feedback = Feedback::new(&[lead, tail], line, mood);
        marking
    }

    /// Plays the reply to a right move, and tells whether there was one.
    fn plays_reply(&mut self) -> bool {
        let Task::Play(Goal::Line(line)) = &mut self.exercise.task else { return false };
        let reply = line.get(1).and_then(|moves| moves.first()).cloned();
        let Some(reply) =
            reply.and_then(|reply| san::read(&self.table.record.game, self.table.record.ply, &reply).ok())
        else {
            return false;
        };
        line.drain(..2);
        self.table.attempt(reply, None);
        self.table.attempt = None;
        self.exercise.reading.game = self.table.record.game.clone();
        self.exercise.acts.clear();
        self.is_done = line.is_empty();
        true
    }
}
