//! An answer is marked by the solver, and told back.

use super::{ExerciseState, Feedback, ProofWalk, Tries};
use crate::Model;
use crate::board::{Action, Mood, Motion};
use crate::course::exercise::with_verdict;
use crate::course::{Answer, Goal, Marking, Solution, Solver, Task};
use castling_rules::chess::{Move, Step};
use castling_rules::explain::{Message, Passage, claim, ending, message, repetition};
use castling_rules::notation::{Reading, san};

impl ExerciseState {
    pub(super) fn answer(&mut self, answer: &Answer) -> Marking {
        let solver = Solver::new(&self.exercise);
        let (marking, truth, mut account) = (solver.mark(answer), solver.solution(None), solver.explain(answer));
        let plain = (self.tries == Tries::Guided || self.exercise.is_easy())
            .then(|| solver.explain_plainly(answer, marking.correct));
        let was_played = self.board.history.ply() > self.exercise.game().plies();
        let ply = self.exercise.game().plies();
        let mut replies = match answer {
            Answer::Move(mv) => Vec::from_iter(self.reply_to(ply, mv)),
            _ => Vec::new(),
        };
        if !marking.correct && was_played && !replies.is_empty() {
            account = Passage::default();
        }
        self.is_done = marking.correct || self.tries == Tries::One;
        self.misses += usize::from(!marking.correct);
        self.has_just_missed = !marking.correct;
        self.verdicts += 1;
        self.given = Some(self.exercise.name(answer));
        self.demonstration = None;
        if let (Answer::Choice(chosen), Solution::Choices(right)) = (answer, &truth) {
            self.judged.push((*chosen, marking.correct));
            self.judged.extend(right.iter().filter(|_| self.is_done).map(|index| (*index, true)));
        }
        match (answer, &truth) {
            _ if marking.correct => {}
            // The judge's account would hand over the squares, so a first miss gets only a nudge.
            (Answer::Squares(marked), Solution::Squares(right)) if !self.is_done && self.misses == 1 => {
                let are_all_right = marked.iter().all(|square| right.contains(square));
                account = if are_all_right { message!("some-missing") } else { message!("some-wrong") }.into();
            }
            (_, Solution::Moves(_)) if self.is_done => {
                account = account.above(solver.example()).pointing_at(solver.reveal());
            }
            _ if was_played => account.marks.clear(),
            _ => {}
        }
        let subject = solver.subject().map(|verdict| verdict.plan.special);
        let tells_proof = (marking.correct || !self.is_played()) && self.tries != Tries::Guided;
        let proof = tells_proof.then(|| self.exercise.disproof()).and_then(ProofWalk::new);

        // The board's own remark is the fuller one for a move that stands, and for the arbiter's part in any.
        let keeps_remark = self.is_played() && (marking.correct || !was_played && self.exercise.code.is_some());
        if keeps_remark && (account.is_empty() || !was_played) {
            account = self.board.commentary.remark.text.clone();
            // A piece that was touched on the way would bar the right move for good.
            if !marking.correct && !self.is_done {
                self.start_over();
            }
        } else if !marking.correct && (was_played || matches!(answer, Answer::Slip(_))) {
            self.take_back(answer);
        } else if !self.is_played() {
            self.board.update(Action::Go(self.exercise.game().plies()));
        }
        if marking.correct && self.plays_reply() {
            account = self.board.commentary.remark.text.clone().pointing_at(Vec::new());
            replies.extend(self.board.history.last_move().and_then(|mv| self.reply_to(ply + 1, mv)));
        }
        if marking.correct && was_played {
            account.append(self.aftermath());
        }
        if let Some(special) = subject.filter(|_| self.is_done && !was_played) {
            self.board.commentary.turn_to(special);
        }
        if !self.is_played() {
            self.board.commentary.repeat();
        }
        if proof.is_some() {
            account = Passage::default();
        }
        self.tell(marking, replies.into_iter().collect::<Passage>().above(account), plain, proof);
        marking
    }

    fn reply_to(&self, ply: usize, mv: &Move) -> Option<Message> {
        self.exercise.reply_to(ply - self.first_ply, &self.board.history, ply, mv)
    }

    /// A `plain` account takes the place of the full one.
    fn tell(&mut self, marking: Marking, account: Passage, plain: Option<Passage>, proof: Option<ProofWalk>) {
        let again = (!marking.correct && !self.is_done).then(|| message!("try-again"));
        let (lead, mood) = match &self.exercise.task {
            Task::Try(_) if marking.correct => (None, Mood::Ruled),
            _ if marking.correct && self.is_done => (Some(message!("right")), Mood::Good),
            _ if marking.correct => (Some(message!("keep-going")), Mood::Good),
            _ => (Some(message!("wrong")), Mood::Bad),
        };
        let (lead, account) = match plain {
            // A child may read only the first few words, so those give the reason.
            Some(plain) if again.is_some() => (Passage::default(), plain.pointing_at(account.marks)),
            Some(plain) => (lead.into(), plain.pointing_at(account.marks)),
            None => match with_verdict(&account, mood) {
                Some(sentence) => (Passage::default(), sentence.then(again)),
                None => (Passage::from(lead).then(again), account),
            },
        };
        // A refusal has its own picture, which the hand would hide.
        if self.offers_help() && !marking.correct && account.marks.is_empty() {
            self.demonstrate_answer();
        }
        self.feedback = Some(Feedback { lead, account, proof, mood });
    }

    /// The man that was moved is seen to go home.
    fn take_back(&mut self, answer: &Answer) {
        self.start_over();
        if let Answer::Move(Move::Ordinary { step, .. }) | Answer::Slip(step) = *answer {
            let Step { from, to } = step;
            self.board.commentary.remark.motions.push((from, Motion::Balk(to)));
        }
    }

    /// A mate, or a repetition, that the last move brought about.
    fn aftermath(&self) -> Passage {
        let (game, ply) = (self.board.history.game(), self.board.history.ply());
        match ending(self.board.position()) {
            Some(ending) => ending.into(),
            None => Passage::from(repetition(game, ply)).then(claim(game, ply)),
        }
    }

    /// Plays the reply to a right move, and tells whether there was one.
    fn plays_reply(&mut self) -> bool {
        let Task::Play(Goal::Line(line)) = &mut self.exercise.task else { return false };
        if line.get(1).and_then(|moves| moves.first()).is_none_or(|reply| self.board.play_written(reply).is_err()) {
            return false;
        }
        line.drain(..2);
        self.exercise.reading =
            Reading::of_game(self.exercise.reading.setup.clone(), self.board.history.game().clone());
        self.exercise.acts.clear();
        // The next move is the thing to show now.
        let next = line.iter().take(1).flatten().next().filter(|_| self.exercise.shown.is_some());
        let game = &self.exercise.reading.game;
        self.exercise.shown = next.and_then(|written| san::read(game, game.plies(), written).ok());
        self.is_done = line.is_empty();
        true
    }
}
