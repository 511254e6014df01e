//! One exercise on a board. A lesson gives as many tries as it takes, a quiz only one.

use crate::chess::{Color, Role, Square};
use crate::coach::arbiter::Act;
use crate::coach::course::{Answer, Exercise, Goal, Marking, Misconceptions, Question, Solution, Solver, Task};
use crate::coach::{Line, Mark, Tone, repetition, sentences, text};
use crate::interaction::table::Attempt;
use crate::interaction::{Action, Event, Hints, Mood, Panel, Pose, Scene, Status, Table};
use crate::notation::san;

#[derive(Clone, PartialEq, Debug)]
pub enum DrillAction {
    Board(Action),
    Choose(usize),
    /// Hands in the marked squares.
    Check,
    /// Sets the position up again, with nothing touched.
    Again,
    ShowMe,
}

pub struct Drill {
    pub table: Table,
    /// The task that is left: a line of several moves shrinks as it is played.
    pub exercise: Exercise,
    pub question: String,
    pub options: Vec<String>,
    /// Each option that is known to be right or wrong.
    pub judged: Vec<(usize, bool)>,
    pub marked: Vec<Square>,
    pub misses: usize,
    pub is_done: bool,
    /// Counts the answers marked.
    pub verdicts: usize,
    /// The last answer, in a few words.
    pub given: String,
    has_one_try: bool,
    feedback: Option<Feedback>,
}

struct Feedback {
    /// "Right!", or the like. The judge's words often open with a verdict of their own, so it has a line to itself.
    lead: String,
    line: Line,
    mood: Mood,
}

impl Feedback {
    fn new(lead: &[&str], line: Line, mood: Mood) -> Option<Self> {
        Some(Self { lead: sentences(lead), line, mood })
    }
}

const UNTELLING: Marking = Marking { correct: true, evidence: Misconceptions(0) };

impl Drill {
    pub fn new(exercise: Exercise, has_one_try: bool) -> Self {
        let solver = Solver::new(&exercise);
        // A lesson's own words introduce another game's rules; a quiz has none.
        let rules = exercise.position().rules;
        let names_rules =
            has_one_try && rules.id != "standard" && !matches!(exercise.task, Task::Choose(Question::Era(..)));
        let setting = if names_rules { text::under_rules(text::card(rules).name) } else { String::new() };
        let (question, options) = (sentences(&[&setting, &solver.question()]), solver.options());
        let mut drill = Self {
            table: Table::new(0),
            is_done: exercise.task == Task::Read,
            exercise,
            question,
            options,
            judged: Vec::new(),
            marked: Vec::new(),
            misses: 0,
            verdicts: 0,
            given: String::new(),
            has_one_try,
            feedback: None,
        };
        drill.set_up();
        drill
    }

    fn set_up(&mut self) {
        let Exercise { reading, code, acts, task, .. } = &self.exercise;
        let hints = match task {
            Task::Read => Hints::Always,
            _ if self.has_one_try || !self.is_played() => Hints::Off,
            _ => Hints::OnAttempt,
        };
        let code = code.filter(|_| self.is_played());
        // The king in question stands at the bottom, where it stays in sight above a long explanation.
        let near_side = match task {
            Task::Choose(Question::Assumed(color, _)) => *color,
            _ => self.exercise.position().turn,
        };
        self.table.show(reading.clone(), hints, code, near_side == Color::Black);
        for act in acts.iter().filter(|_| code.is_some()) {
            self.table.update(Action::Act(*act));
        }
        self.table.attempt = None;
        self.table.events.clear();
    }

    /// Whether the task is answered by moving men.
    fn is_played(&self) -> bool {
        !matches!(self.exercise.task, Task::Mark(..) | Task::Choose(_))
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.exercise.task, Task::Mark(..)) && !self.is_done
    }

    pub fn men_may_move(&self) -> bool {
        self.exercise.task == Task::Read || self.is_played() && !self.is_done && self.is_at_task()
    }

    fn is_at_task(&self) -> bool {
        self.table.record.ply >= self.exercise.game().plies()
    }

    /// Under an arbiter's eye, a look back would wipe out what has been touched.
    pub fn may_step(&self) -> bool {
        self.is_done || self.table.sitting.code.is_none()
    }

    /// Whether the answer may lie in the moves rather than in the diagram.
    pub fn turns_on_history(&self) -> bool {
        self.has_one_try || matches!(self.exercise.task, Task::Read | Task::Choose(Question::Right(_) | Question::Draw))
    }

    pub fn may_start_over(&self) -> bool {
        self.exercise.task == Task::Read || !self.has_one_try && !self.is_done && self.table.sitting.code.is_some()
    }

    /// Whether the task takes an act that no tap on the board can make.
    pub fn needs_hands(&self) -> bool {
        matches!(&self.exercise.task, Task::Handle(acts) if acts.iter().any(|act| !matches!(act, Act::Touch(_) | Act::Place(_))))
    }

    /// Whether the first line of the status is a lead, such as "Right!".
    pub fn has_lead(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| !feedback.lead.is_empty())
    }

    /// After two misses, where an arrow or a mark can show the way.
    pub fn offers_help(&self) -> bool {
        self.misses >= 2 && !self.is_done && !matches!(self.exercise.task, Task::Choose(_) | Task::Handle(_))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.table.take_events()
    }

    /// Returns the marking if the action was an answer.
    pub fn update(&mut self, action: DrillAction) -> Option<Marking> {
        match action {
            DrillAction::Board(action) => return self.on_board(action),
            DrillAction::Again if self.may_start_over() => {
                self.feedback = None;
                self.set_up();
            }
            _ if self.is_done => {}
            DrillAction::Choose(index) if index < self.options.len() => {
                return Some(self.answer(&Answer::Choice(index)));
            }
            DrillAction::Check if self.is_marking() => return Some(self.answer(&Answer::Squares(self.marked.clone()))),
            DrillAction::ShowMe if self.offers_help() => {
                self.set_up();
                let solver = Solver::new(&self.exercise);
                let (lead, told) = match self.exercise.task {
                    Task::Mark(..) => ("", solver.explain(&Answer::Squares(Vec::new())).text),
                    // "O-O would do it" is untrue of a castle that is going to be refused.
                    Task::Try(_) => (text::FOLLOW_ARROW, String::new()),
                    _ => (text::FOLLOW_ARROW, solver.example()),
                };
                self.feedback = Feedback::new(&[lead], Line::new(told, solver.reveal()), Mood::Ruled);
            }
            _ => {}
        }
        None
    }

    fn on_board(&mut self, action: Action) -> Option<Marking> {
        let action = self.table.locate(action);
        match action {
            // A hand on the board ends the look back.
            Action::Tap(_) | Action::Drop(..) if !self.is_done && !self.is_at_task() => self.set_up(),
            Action::Tap(square) | Action::Drop(square, _) if self.is_marking() => {
                if matches!(action, Action::Drop(_, to) if to != Some(square)) {
                    return None;
                }
                let before = self.marked.len();
                self.marked.retain(|marked| *marked != square);
                self.marked.extend((self.marked.len() == before).then_some(square));
                self.feedback = None;
            }
            Action::Cursor(_) | Action::Hover(_) | Action::Point(_) | Action::Select(_) => self.table.update(action),
            Action::Go(_) if self.may_step() => self.table.update(action),
            Action::Tap(_) | Action::Lift(_) | Action::Drop(..) | Action::Cancel | Action::Act(_) | Action::Adjust
                if self.men_may_move() =>
            {
                // A wrong touch is marked at once, and the rest of that gesture must not wipe the message away.
                let may_be_idle = matches!(self.exercise.task, Task::Handle(_)) && action != Action::Adjust;
                let (feedback, acts) = (self.feedback.take(), self.acts_seen());
                self.table.update(action);
                self.feedback = feedback.filter(|_| may_be_idle && self.acts_seen() == acts);
                return if self.is_done { None } else { self.after_gesture() };
            }
            _ => {}
        }
        None
    }

    fn acts_seen(&self) -> usize {
        self.table.sitting.arbiter.as_ref().map_or(0, |arbiter| arbiter.acts.len())
    }

    fn after_gesture(&mut self) -> Option<Marking> {
        let attempt = self.table.attempt.take();
        if let Task::Handle(wanted) = &self.exercise.task {
            let wanted = wanted.clone();
            return self.after_act(&wanted);
        }
        let answer = match attempt? {
            Attempt::Move(mv) => Answer::Move(mv),
            // Of all slips, only a king sent along its rank was meant as an answer.
            Attempt::Slip(step) => {
                let is_king = self.exercise.position().board.role_at(step.from) == Some(Role::King);
                Some(Answer::Slip(step)).filter(|_| {
                    is_king && step.from.rank == step.to.rank && (step.from.file - step.to.file).abs() > 1
                })?
            }
        };
        Some(self.answer(&answer)).filter(|marking| !marking.correct || self.is_done)
    }

    /// The task is met once the wanted acts have been made in order. Touches on the way to a placement are free.
    fn after_act(&mut self, wanted: &[Act]) -> Option<Marking> {
        let arbiter = self.table.sitting.arbiter.as_ref()?;
        let plain = |act: &Act| match act {
            Act::Begin(mv) => mv.step().map_or(*act, Act::Place),
            _ => *act,
        };
        let leads_up = |act: &Act| {
            wanted.iter().any(|w| matches!((w, act), (Act::Place(step), Act::Touch(at)) if step.from == *at))
        };
        let mut left = wanted;
        for act in arbiter.acts.iter().skip(self.exercise.acts.len()).map(plain) {
            match left.split_first() {
                Some((next, rest)) if *next == act => left = rest,
                _ if leads_up(&act) => {}
                _ => {
                    self.misses += 1;
                    self.verdicts += 1;
                    self.feedback =
                        Feedback::new(&[text::WRONG, text::TRY_AGAIN], Line::plain(text::NOT_THAT_ACT), Mood::Bad);
                    self.set_up();
                    return Some(Marking { correct: false, ..UNTELLING });
                }
            }
        }
        self.is_done = left.is_empty();
        self.verdicts += usize::from(self.is_done);
        self.table.hand.picked.take_if(|_| left.is_empty());
        if self.is_done {
            // The pupil did as asked, so even a penalty is not shown as their mistake.
            self.feedback = Feedback::new(&[text::DONE_AS_ASKED], self.table.remark.line.clone(), Mood::Ruled);
        }
        self.is_done.then_some(UNTELLING)
    }

    fn answer(&mut self, answer: &Answer) -> Marking {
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

    /// The checklist of the move in question, once the answer is known.
    pub fn panel(&self) -> Panel {
        self.table.panel()
    }

    pub fn scene(&self, panel: &Panel) -> Scene {
        let mut marks = match (&self.feedback, &self.exercise.task) {
            _ if self.table.pointed.is_some() => panel.marks.clone(),
            _ if !self.is_at_task() => Vec::new(),
            (Some(feedback), _) => feedback.line.marks.clone(),
            (None, Task::Choose(Question::Era(..))) => Solver::new(&self.exercise).reveal(),
            (None, _) => panel.marks.clone(),
        };
        if self.is_marking() {
            marks.extend(Mark::squares(&self.marked, Tone::Noted));
        }
        let mut scene = self.table.scene(marks);
        scene.picked = if self.is_marking() { Some(self.marked.clone()) } else { None };
        for man in scene.men.iter_mut().filter(|man| man.pose == Pose::Movable && !self.men_may_move()) {
            man.pose = Pose::Still;
        }
        scene
    }

    pub fn status(&self) -> Status {
        let mut status = self.table.status("");
        let record = &self.table.record;
        if let Some(Feedback { lead, line, mood }) = &self.feedback {
            (status.text, status.mood) = (text::lines(&[lead, &line.text]), *mood);
        } else if self.is_marking() && self.is_at_task() {
            let names: Vec<_> = self.marked.iter().map(Square::to_string).collect();
            status.text =
                if names.is_empty() { text::HOW_TO_MARK.into() } else { text::marked_so_far(names.join(", ")) };
        } else if let Some(repeats) = repetition(&record.game, record.ply).filter(|_| !self.is_done) {
            // The board's account of a repetition names the move that the pupil may have to find.
            (status.text, status.mood) = (status.text.replace(&repeats, "").trim_end().into(), self.table.remark.mood);
        }
        status
    }
}
