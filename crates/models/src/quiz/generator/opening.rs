//! Plays a plausible opening that clears the way for a castle and works a script's moves in.

use super::motif::Motif;
use super::order;
use super::quiet::{developing_steps, loose_men, ordinary, steps, ways_out};
use castling_rules::chess::{Color, Game, Move, Position, Role, Square, Step, Wing, forward, shape};
use castling_think::dice::Dice;

/// A game that the pupil must step through is no longer than this.
pub const MAX_PLIES_SHOWN: usize = 24;
const MAX_PLIES_HIDDEN: usize = 36;
/// After this many plies without progress, a fresh start is quicker.
const MAX_STALLED_PLIES: usize = 4;
/// How many men may have to make way for each other, one behind another.
const MAKE_WAY_DEPTH: u8 = 2;

#[derive(Clone, Copy)]
pub struct Plot {
    pub castler: Color,
    pub wing: Wing,
    pub motif: Motif,
    pub clears_both_wings: bool,
    /// The game is to be shown, so it should be short.
    pub is_brief: bool,
}

struct Opening<'a> {
    game: Game,
    dice: &'a mut Dice,
    castler: Color,
    /// The scripted steps still to be made: the castler's, and the opponent's.
    errands: [Vec<Step>; 2],
    to_clear: Vec<Square>,
    /// Only an errand may end on these.
    closed: Vec<Square>,
    /// Only an errand may start from these.
    frozen: Vec<Square>,
    /// How much both sides have hanging. No unscripted move adds to it, so none needs an answer.
    loose: usize,
}

/// A legal game with the castler to move, or `None` if the men got in each other's way.
pub fn play(start: Position, plot: Plot, dice: &mut Dice) -> Option<Game> {
    let script = if start.rules.id == "standard" { dice.pick(plot.motif.scripts(plot.wing))? } else { "" };
    let mut parts = script.split('|').map(|part| steps(part, plot.castler));
    let mut part = || parts.next().unwrap_or_default();
    let (first_moves, errands, lines) = (part(), [part(), part()], part());
    let (game, castler) = (Game::new(start), plot.castler);
    let mut opening = Opening {
        game,
        dice,
        castler,
        errands,
        to_clear: Vec::new(),
        closed: Vec::new(),
        frozen: Vec::new(),
        loose: 0,
    };
    opening.begin(&first_moves, &lines)?;
    opening.reserve(plot, &lines);
    opening.develop_both_sides(plot.is_brief)?;
    opening.finish(plot)?;
    Some(opening.game)
}

fn path(step: Step) -> impl Iterator<Item = Square> {
    let (long, short) = shape(step.from, step.to);
    let is_line = short == 0 || short == long;
    step.from.towards(step.to).filter(move |_| is_line).chain([step.to])
}

impl Opening<'_> {
    fn begin(&mut self, first_moves: &[Step], lines: &[Step]) -> Option<()> {
        if self.castler == Color::Black && !first_moves.is_empty() {
            // White has a move to spare, and must keep out of the script's way.
            self.frozen.extend(first_moves.iter().map(|step| step.from));
            self.closed.extend(first_moves.iter().chain(lines).flat_map(|step| path(*step)));
            self.develop().then_some(())?;
            (self.frozen, self.closed) = (Vec::new(), Vec::new());
        }
        first_moves.iter().try_for_each(|step| self.force(*step))
    }

    fn reserve(&mut self, plot: Plot, lines: &[Step]) {
        let position = self.game.end();
        for plan in order::castles(position, self.castler) {
            let is_asked = plan.special.wing == Some(plot.wing);
            if is_asked || plot.clears_both_wings {
                self.to_clear.extend(&plan.must_be_empty);
            }
            match plot.motif {
                Motif::Blocked if is_asked => self.frozen.extend(self.dice.pick(&plan.must_be_empty)),
                Motif::RookPathBlocked if is_asked => self.frozen.extend(plan.must_be_empty.first()),
                _ => {}
            }
        }
        for line in lines {
            self.to_clear.extend(line.from.towards(line.to));
            self.frozen.extend(position.board.king(!self.castler).filter(|king| *king == line.to));
        }
        self.closed.extend(&self.to_clear);
        for errands in &self.errands {
            self.closed.extend(errands.iter().flat_map(|step| path(*step)));
            let is_first_of_its_man = |(i, step): &(usize, &Step)| errands.iter().take(*i).all(|e| e.to != step.from);
            self.frozen.extend(errands.iter().enumerate().filter(is_first_of_its_man).map(|(_, step)| step.from));
        }
    }

    /// Plays on until the lines are open and each side has only its last errand left.
    fn develop_both_sides(&mut self, is_brief: bool) -> Option<()> {
        let (least, most) = if is_brief { (4, MAX_PLIES_SHOWN - 4) } else { (10, MAX_PLIES_HIDDEN) };
        let least = least + self.dice.below(7);
        let mut stalled = 0;
        while self.game.plies() <= most {
            let position = self.game.end();
            let errand_paths = self.errands.iter().filter_map(|errands| errands.first()).flat_map(|step| path(*step));
            let mut in_the_way: Vec<_> = self.to_clear.iter().copied().chain(errand_paths).collect();
            in_the_way.retain(|square| !position.board.is_empty(*square) && !self.frozen.contains(square));
            let is_ready = in_the_way.is_empty() && self.errands.iter().all(|errands| errands.len() <= 1);
            if is_ready && position.turn == self.castler && self.game.plies() >= least {
                return Some(());
            }
            let is_eager = is_brief || !self.dice.one_in(4);
            if self.run_errand() || is_eager && in_the_way.iter().any(|square| self.make_way(*square, MAKE_WAY_DEPTH)) {
                stalled = 0;
            } else {
                stalled += usize::from(is_eager && !is_ready);
                (stalled <= MAX_STALLED_PLIES && self.develop()).then_some(())?;
            }
        }
        None
    }

    fn finish(&mut self, plot: Plot) -> Option<()> {
        let opponents_loose = loose_men(&self.game.end().board, !self.castler);
        // The telling move of a game that is shown should not always be its last.
        let plies = if plot.motif.needs_history() && self.dice.one_in(2) { 4 } else { 2 };
        for _ in 0..plies {
            match self.own_errands().pop() {
                Some(step) => self.force(step)?,
                None => self.develop().then_some(())?,
            }
        }
        (loose_men(&self.game.end().board, !self.castler) <= opponents_loose).then_some(())
    }

    fn own_errands(&mut self) -> &mut Vec<Step> {
        let [castlers, opponents] = &mut self.errands;
        if self.game.end().turn == self.castler { castlers } else { opponents }
    }

    /// Makes the next errand, unless it is the last.
    fn run_errand(&mut self) -> bool {
        let [step, _, ..] = *self.own_errands().as_slice() else { return false };
        let is_made = self.game.plies() >= 4 && self.play_if_quiet(step);
        if is_made {
            self.errands.iter_mut().for_each(|errands| errands.retain(|errand| *errand != step));
            self.frozen.push(step.to);
        }
        is_made
    }

    fn develop(&mut self) -> bool {
        if self.opponent_castles() {
            return true;
        }
        let mut steps = developing_steps(self.game.end());
        self.dice.shuffle(&mut steps);
        steps.into_iter().any(|step| self.work_towards(step, 1))
    }

    fn opponent_castles(&mut self) -> bool {
        let position = self.game.end();
        if position.turn == self.castler || self.game.plies() < 8 || self.dice.one_in(2) {
            return false;
        }
        let is_free = |step: Step| !self.frozen.contains(&step.from) && !self.closed.contains(&step.to);
        let short = position.plans(position.turn).into_iter().find(|plan| plan.special.wing == Some(Wing::Kingside));
        let plan = short.filter(|plan| is_free(plan.special.king) && position.allows(plan));
        plan.is_some_and(|plan| self.push_if_quiet(Move::Special(plan.special)))
    }

    fn make_way(&mut self, square: Square, depth: u8) -> bool {
        let [mut usual, rare] = ways_out(self.game.end(), square);
        self.dice.shuffle(&mut usual);
        usual.into_iter().chain(rare).any(|step| self.work_towards(step, depth))
    }

    /// Makes the step, or moves the man that stands in its way.
    fn work_towards(&mut self, step: Step, depth: u8) -> bool {
        let board = &self.game.end().board;
        if self.frozen.contains(&step.from) || self.closed.contains(&step.to) || self.spoils_errand(step) {
            return false;
        }
        // A pawn that has to advance does so before a piece settles in front of it.
        let behind = step.to.offset(0, -forward(self.game.end().turn));
        let shuts_in =
            behind != step.from && board.role_at(behind) == Some(Role::Pawn) && self.to_clear.contains(&behind);
        match path(step).find(|square| !board.is_empty(*square)).or(shuts_in.then_some(behind)) {
            Some(square) => depth > 0 && self.make_way(square, depth - 1),
            None => self.play_if_quiet(step),
        }
    }

    /// Whether a pawn would come to guard a square on which the opponent is to land.
    fn spoils_errand(&self, step: Step) -> bool {
        let (board, pawn, [_, opponents]) = (&self.game.end().board, Role::Pawn.of(self.castler), &self.errands);
        board.has(step.from, pawn) && opponents.iter().any(|errand| board.attacks(pawn, step.to, errand.to))
    }

    fn play_if_quiet(&mut self, step: Step) -> bool {
        self.game.end().is_legal_step(step) && self.push_if_quiet(ordinary(step))
    }

    fn push_if_quiet(&mut self, mv: Move) -> bool {
        let loose = self.loose_after(&mv);
        let is_quiet = loose <= self.loose;
        if is_quiet {
            self.game.push(mv);
            self.loose = loose;
        }
        is_quiet
    }

    fn force(&mut self, step: Step) -> Option<()> {
        self.game.end().is_legal_step(step).then(|| {
            self.loose = self.loose_after(&ordinary(step));
            self.game.push(ordinary(step));
        })
    }

    fn loose_after(&self, mv: &Move) -> usize {
        let board = self.game.end().board_after(mv);
        loose_men(&board, Color::White) + loose_men(&board, Color::Black)
    }
}
