//! A lesson in the contents.

use super::lesson::Lesson;
use super::{Solver, Step};
use crate::board::Scene;
use castling_rules::chess::Color;
use castling_rules::explain::{Explanation, Voice};

const SECONDS_PER_STEP: usize = 40;

impl Lesson {
    pub fn minutes(&self) -> usize {
        (self.steps.len() * SECONDS_PER_STEP).div_ceil(60)
    }

    /// The board of the step that `picture` names, with the verdict on its castle.
    pub fn diagram(&self) -> Option<Scene> {
        let named = |step: &&Step| step.id == self.picture;
        let exercise = self.steps.iter().find(named).or(self.steps.first())?.exercise_in_lesson().ok()?;
        let (solver, game) = (Solver::new(&exercise), exercise.game());
        let fewest_obstacles = || solver.verdicts.iter().min_by_key(|it| (it.loss().is_some(), it.obstacles.len()));
        let verdict = solver.subject().or_else(fewest_obstacles)?;
        let marks = Explanation::new(game, game.plies(), verdict, Voice::You).in_full().marks;
        Some(Scene { marks, ..Scene::still(&game.end().board, game.end().turn == Color::Black) })
    }
}
