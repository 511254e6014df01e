//! A simulated pupil. It reads the public JSON report and shakmaty, and shares no code with the solver's beliefs.

use crate::support::{explain, sq, value};
use castling_models::course::Misconception::{self, *};
use castling_models::course::{Answer, Exercise, Goal, Question, Reason, Solution, Squares, Task};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Move, Position, Role, Special, Square, Step, Wing};
use castling_rules::explain::report;
use castling_rules::notation::{fen, san};
use castling_think::retro;
use serde_json::Value;
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

pub type Belief = Option<Misconception>;

/// Panics if shakmaty takes the position for illegal.
pub fn oracle(position: &Position) -> Chess {
    let (written, mode) = (fen::write(position), CastlingMode::from_chess960(position.rules.shuffled));
    written.parse::<Fen>().unwrap().into_position(mode).unwrap_or_else(|error| panic!("{written}: {error}"))
}

pub fn oracle_castles(position: &Position, wing: Wing) -> bool {
    let side = wing.fold(shakmaty::CastlingSide::KingSide, shakmaty::CastlingSide::QueenSide);
    !oracle(position).castling_moves(side).is_empty()
}

pub fn men_moved(one: &Position, other: &Position) -> usize {
    assert_eq!(one.board.size, other.board.size);
    let missing = |from: &Position, of: &Position| of.board.men().filter(|(s, man)| !from.board.has(*s, *man)).count();
    missing(one, other).max(missing(other, one))
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

fn square(value: &Value) -> Square {
    sq(value.as_str().unwrap())
}

struct View<'a> {
    position: &'a Position,
    report: Value,
    belief: Belief,
}

impl View<'_> {
    fn believes(&self, misconception: Misconception) -> bool {
        self.belief == Some(misconception)
    }

    fn castle(&self, wing: Wing) -> &Value {
        list(&self.report, "castles").iter().find(|c| c["wing"] == wing.fold("kingside", "queenside")).unwrap()
    }

    fn objections(&self, wing: Wing) -> Vec<(Reason, Vec<Square>)> {
        let castle = self.castle(wing);
        let mut found = Vec::new();
        for each in list(castle, "obstacles").iter().chain(list(castle, "harmless")) {
            let is_counted = |man: &&Value| !self.believes(PinnedCannotAttack) || !list(each, "pinned").contains(man);
            let by: Vec<_> = list(each, "by").iter().filter(is_counted).map(square).collect();
            let is_back = |man: &str| {
                let (role, step) = (if man == "king" { Role::King } else { Role::Rook }, &castle[man]);
                !step.is_null() && self.position.board.has(square(&step["from"]), role.of(self.position.turn))
            };
            let (reason, holds) = match each["kind"].as_str().unwrap() {
                "no-right" => {
                    let forgiven = if each["cause"] == "king-moved" { KingReturn } else { RookReturn };
                    let is_seen = each["cause"] != "setup" && is_back("king") && is_back("rook");
                    (Reason::NoRight, !(self.believes(forgiven) && is_seen))
                }
                "blocked" => (Reason::Blocked, !self.believes(OnlyKingsPath) || square(&each["square"]).file != 1),
                "in-check" => (Reason::InCheck, !self.believes(OutOfCheck) && !by.is_empty()),
                "through-check" => (Reason::ThroughCheck, !self.believes(IgnoresCrossing) && !by.is_empty()),
                "into-check" => (Reason::IntoCheck, !self.believes(IgnoresLanding) && !by.is_empty()),
                "rook-attacked" => (Reason::RookAttacked, self.believes(AttackedRook)),
                "rook-crosses-attack" => (Reason::RookPathAttacked, self.believes(AttackedRookPath)),
                "earlier-check" => (Reason::EarlierCheck, self.believes(EarlierCheck)),
                other => panic!("{other}"),
            };
            found.extend(holds.then_some((reason, by)));
        }
        let other_wing = self.castle(wing.fold(Wing::Queenside, Wing::Kingside));
        let is_on_file = |man: &str, file| castle[man]["from"].as_str().is_some_and(|from| sq(from).file == file);
        if self.believes(OneRookEndsBoth) && list(other_wing, "obstacles").iter().any(|o| o["cause"] == "rook-moved")
            || self.believes(HomeSquaresIn960)
                && self.position.rules.shuffled
                && !(is_on_file("king", 4) && is_on_file("rook", wing.fold(7, 0)))
        {
            found.push((Reason::NoRight, Vec::new()));
        }
        if self.believes(CannotGiveCheck) && !castle["gives"].is_null() {
            found.push((Reason::Attacks, Vec::new()));
        }
        found
    }

    fn allows(&self, wing: Wing) -> bool {
        self.objections(wing).is_empty()
    }

    fn squares(&self, which: Squares, wing: Wing) -> Vec<Square> {
        let castle = self.castle(wing);
        let [king, king_to, rook, rook_to] = [("king", "from"), ("king", "to"), ("rook", "from"), ("rook", "to")]
            .map(|(man, end)| square(&castle[man][end]));
        let is_long = wing == Wing::Queenside;
        match which {
            Squares::Safe => {
                let wanted = [
                    (king, !self.believes(OutOfCheck)),
                    (rook_to, !self.believes(IgnoresCrossing)),
                    (king_to, !self.believes(IgnoresLanding)),
                    (rook, self.believes(AttackedRook)),
                    (rook.offset(1, 0), is_long && self.believes(AttackedRookPath)),
                ];
                wanted.into_iter().filter(|(_, is_wanted)| *is_wanted).map(|(square, _)| square).collect()
            }
            Squares::Empty => king.towards(rook).filter(|s| s.file != 1 || !self.believes(OnlyKingsPath)).collect(),
            Squares::Attackers => self.objections(wing).into_iter().flat_map(|(_, by)| by).collect(),
            Squares::Landing if is_long && self.believes(WrongLanding) => vec![rook.offset(1, 0), rook.offset(2, 0)],
            Squares::Landing => vec![king_to, rook_to],
            other => panic!("{other:?} is not asked in a quiz"),
        }
    }

    fn duty(&self, acts: &[Act]) -> usize {
        let is_king = |square| self.position.board.role_at(square) == Some(Role::King);
        let (king, towards) = match *acts {
            [Act::Adjust(_)] => return 3,
            [Act::Touch(rook), Act::Touch(_)] if !is_king(rook) && !self.believes(RookFirst) => return 2,
            [Act::Touch(rook), Act::Touch(king)] if is_king(king) => (king, rook),
            [Act::Touch(from), Act::Touch(to)] | [Act::Place(Step { from, to })] => (from, to),
            _ => panic!("{acts:?}"),
        };
        let king_can_move = || oracle(self.position).legal_moves().iter().any(|mv| mv.role() == shakmaty::Role::King);
        match oracle_castles(self.position, Wing::of(towards.file, king.file).unwrap()) {
            true => 0,
            false if king_can_move() && !self.believes(IllegalCastleIsFree) => 1,
            false => 3,
        }
    }
}

/// Every answer that a pupil with this belief would accept. With none, the right ones.
pub fn solve(exercise: &Exercise, belief: Belief) -> Solution {
    let (game, position) = (exercise.game(), exercise.position());
    let view = View { position, report: value(&report::position(game, game.plies(), &[])), belief };
    let yes_or_no = |yes: bool| Solution::Choices(vec![usize::from(!yes)]);
    let wing_of = |special: &Special| special.wing.unwrap();
    let castles = |wanted: &dyn Fn(Wing) -> bool| {
        let specials = position.plans(position.turn).into_iter().map(|plan| plan.special);
        Solution::Moves(specials.filter(|special| wanted(wing_of(special))).map(Move::Special).collect())
    };
    match &exercise.task {
        Task::Choose(Question::Can(special)) => yes_or_no(view.allows(wing_of(special))),
        Task::Choose(Question::Wings) => {
            let open = (view.allows(Wing::Queenside), view.allows(Wing::Kingside));
            let options = [(true, false), (false, true), (true, true), (false, false)];
            Solution::Choices(Vec::from_iter(options.iter().position(|option| *option == open)))
        }
        Task::Choose(Question::Why(special, options)) => {
            let mut reasons: Vec<_> = view.objections(wing_of(special)).into_iter().map(|(why, _)| why).collect();
            reasons.extend(reasons.is_empty().then_some(Reason::Nothing));
            Solution::Choices((0..options.len()).filter(|i| reasons.contains(&options[*i])).collect())
        }
        Task::Choose(Question::Right(wing)) => yes_or_no(
            !view.objections(*wing).iter().any(|(why, _)| matches!(why, Reason::NoRight | Reason::EarlierCheck)),
        ),
        Task::Choose(Question::Duty) => Solution::Choices(vec![view.duty(&exercise.acts)]),
        Task::Choose(Question::Era(to, options)) => {
            let allows = |id: &str| {
                let report = explain(id, &fen::write(position), "").unwrap();
                list(&report, "castles").iter().any(|c| square(&c["king"]["to"]) == *to && c["legal"] == true)
            };
            let is_chosen = |id| if view.believes(AlwaysModern) { id == "standard" } else { allows(id) };
            Solution::Choices((0..options.len()).filter(|i| is_chosen(options[*i].id)).collect())
        }
        Task::Choose(Question::Draw) => {
            let fields = if view.believes(DiagramIsPosition) { 2 } else { 4 };
            let key = |ply| fen::write(game.at(ply)).split(' ').take(fields).collect::<String>();
            let now = key(game.plies());
            yes_or_no((0..=game.plies()).filter(|ply| key(*ply) == now).count() >= 3)
        }
        Task::Choose(Question::Assumed(..)) => {
            let [finding] = retro::analyse(position).try_into().unwrap();
            yes_or_no(view.believes(AlwaysAssumed) || !finding.is_disproved())
        }
        Task::Mark(which, Some(special)) => Solution::Squares(view.squares(*which, wing_of(special))),
        Task::Play(Goal::Castle) => castles(&|wing| view.allows(wing)),
        Task::Play(Goal::Wing { wing, by_notation }) => {
            castles(&|each| (each == *wing) != (*by_notation && view.believes(MixesNotation)))
        }
        Task::Play(Goal::Stop(wing)) => {
            // Whoever thinks that nothing can stop a castle plays a move that does not.
            let is_played = |mv: &Move| oracle_castles(&position.after(mv), *wing) == view.believes(CannotBePrevented);
            Solution::Moves(position.legal_moves().into_iter().filter(is_played).collect())
        }
        other => panic!("{other:?} is not asked in a quiz"),
    }
}

pub struct Pupil {
    pub belief: Belief,
    previous: Option<(Exercise, Answer)>,
}

impl Pupil {
    pub fn new(belief: Belief) -> Self {
        Self { belief, previous: None }
    }

    pub fn answer(&mut self, exercise: &Exercise) -> Answer {
        let position = exercise.position();
        let looks_the_same =
            |(last, _): &(Exercise, _)| last.task == exercise.task && men_moved(last.position(), position) == 1;
        let answer = match (self.belief, &exercise.task, self.previous.take().filter(looks_the_same)) {
            (Some(MisreadsBoard), _, Some((_, last_answer))) => last_answer,
            (Some(WrongLanding), Task::Play(Goal::Wing { wing: Wing::Queenside, by_notation: false }), _) => {
                let from = position.board.king(position.turn).unwrap();
                Answer::Slip(Step { from, to: from.offset(-3, 0) })
            }
            _ => match solve(exercise, self.belief) {
                // A pupil whose reason is not on offer, or who sees no move, takes the first thing there is.
                Solution::Choices(choices) => Answer::Choice(choices.first().copied().unwrap_or(0)),
                Solution::Moves(moves) => Answer::Move(moves.last().copied().unwrap_or(position.legal_moves()[0])),
                Solution::Squares(squares) => Answer::Squares(squares),
            },
        };
        self.previous = Some((exercise.clone(), answer.clone()));
        answer
    }
}

/// The position, moves and task: what makes two questions the same one.
pub fn describe(exercise: &Exercise) -> String {
    let game = exercise.game();
    let moves: Vec<_> = (0..game.plies()).map(|ply| san::bare(game.at(ply), game.move_to(ply + 1).unwrap())).collect();
    let side = Color::fold_wb(game.end().turn, "White", "Black");
    format!("{} [{}] {side} {}", fen::write(game.end()), moves.join(" "), kind(exercise))
}

pub fn kind(exercise: &Exercise) -> String {
    match &exercise.task {
        Task::Mark(which, _) => format!("Mark{which:?}"),
        Task::Play(Goal::Wing { by_notation: true, .. }) => "Notation".into(),
        Task::Play(goal) => format!("Play{goal:?}").split(['(', ' ']).next().unwrap().into(),
        Task::Choose(question) => format!("{question:?}").split('(').next().unwrap().into(),
        other => panic!("{other:?} is not asked in a quiz"),
    }
}
