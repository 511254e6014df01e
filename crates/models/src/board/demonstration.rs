//! A move that the board plays to the reader, and takes back. The judge says how far it gets.

use super::{BoardState, Hints, Motion, Remark};
use castling_rules::chess::{Game, Move, Position, Square, Step, Verdict};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Explanation, Mark, Passage, Route, Tone, Voice, message};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Demonstration {
    /// The piece that the hand moves.
    pub hand: Option<Square>,
    pub motions: Vec<(Square, Motion)>,
    /// What the picture shows, in words for screen readers, and the marks that stay on the board.
    pub account: Passage,
}

impl Demonstration {
    /// The marks stay, as a guide.
    pub fn stop(&mut self) {
        *self = Self { account: Passage::default().pointing_at(self.account.marks.clone()), ..Self::default() };
    }

    /// A move that was made earlier is not one to copy, so it has no hand and no arrow.
    pub fn of_past(self) -> Self {
        Self { hand: None, account: self.account.pointing_at(Vec::new()), ..self }
    }

    /// For a pupil to copy, so a castle that is refused has no hand.
    pub fn of(game: &Game, mv: &Move) -> Self {
        let (position, ply) = (game.end(), game.plies());
        let Some(step @ Step { from, to }) = mv.step() else { return Self::default() };
        let arrow = Mark::Arrow { from, elbow: None, to, tone: Tone::Noted };
        let verdicts = game.verdicts(ply, position.turn);
        let Some(verdict) = verdicts.iter().find(|verdict| Some(&verdict.plan.special) == mv.special()) else {
            let told = message!("shown-move", man = men(&position.board, &[from]), square = to);
            let motions = vec![(from, Motion::Lead(to))];
            return Self { hand: Some(from), motions, account: told.pointing_at(vec![arrow]) };
        };
        let explanation = Explanation::new(game, ply, verdict, Voice::You);
        let (account, motions) = (setting_off(step).then(explanation.in_full()), motions(&explanation.route()));
        if !verdict.is_legal() {
            return Self { hand: None, motions, account };
        }
        let marks = explanation.afterword().marks.into_iter().chain([arrow]).collect();
        Self { hand: Some(from), motions, account: account.pointing_at(marks) }
    }
}

impl Remark {
    pub fn demonstrating(position: &Position, verdict: &Verdict, hints: Hints) -> Self {
        let king = verdict.plan.special.king;
        let spoken = if hints == Hints::Off { Passage::default() } else { setting_off(king) };
        Self { hand: Some(king.from), motions: motions(&Route { position, verdict }), spoken, ..Self::default() }
    }
}

impl BoardState {
    /// It ends with the board's next remark.
    pub fn demonstrate(&mut self, verdict: &Verdict) {
        self.hand.let_go();
        self.commentary.say(Remark::demonstrating(self.position(), verdict, self.settings.hints));
    }

    /// The hand makes a legal move, which stays.
    pub fn play_by_hand(&mut self, mv: Move) {
        self.attempt(mv, None);
        self.commentary.remark.hand = mv.step().map(|step| step.to);
    }
}

fn setting_off(Step { from, to }: Step) -> Passage {
    message!("shown-castle", from, to).into()
}

fn motions(route: &Route) -> Vec<(Square, Motion)> {
    let special = route.verdict.plan.special;
    if !route.verdict.is_legal() {
        return Motion::of_refusal(route, special.king.from);
    }
    let partner = special.partner_step().map(|step| (step.from, Motion::Trail(step.to)));
    [(special.king.from, Motion::Lead(special.king.to))].into_iter().chain(partner).collect()
}
