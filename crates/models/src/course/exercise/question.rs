//! What an exercise asks, and the answers that it offers.

use super::{Answer, Exercise, Goal, Question, Reason, Squares, Task};
use castling_rules::chess::arbiter::{Act, Code};
use castling_rules::chess::{Position, Special, Spelling, Square};
use castling_rules::explain::facts::men;
use castling_rules::explain::{Fact, Message, Passage, message, rule_card};
use castling_rules::notation::san;

/// A castle goes by its wing, and any other special move, whose wing is then `none`, by its notation.
pub(super) fn wing_and_san(position: &Position, special: &Special) -> (Fact, String) {
    let wing = special.wing.filter(|_| position.rules.spelling == Spelling::Wings);
    (wing.map_or(Fact::from("none"), Fact::from), san::special(position.rules, special))
}

impl Exercise {
    /// Empty where only the lesson's own words can say what is wanted.
    pub fn question(&self) -> Passage {
        let side = self.position().turn;
        let named = |special| wing_and_san(self.position(), special);
        Passage::from(match &self.task {
            Task::Read | Task::Handle(_) | Task::Play(Goal::Line(_)) | Task::Choose(Question::Fact { .. }) => {
                return Passage::default();
            }
            Task::Play(_) if self.is_easy() => message!("easy-ask-castle"),
            _ if self.is_easy() => message!("easy-ask-can"),
            Task::Try(special) => {
                let (wing, san) = named(special);
                message!("ask-try", wing, san)
            }
            Task::Play(Goal::Castle) if self.position().rules.uses_rooks() => message!("ask-castle", side),
            Task::Play(Goal::Castle) => message!("ask-leap", side),
            Task::Play(Goal::Wing { wing, by_notation: true }) => {
                message!("ask-play", san = wing.fold("O-O", "O-O-O"), side)
            }
            &Task::Play(Goal::Wing { wing, .. }) => message!("ask-castle-on-wing", wing, side),
            Task::Play(Goal::Mate) => message!("ask-mate", side),
            &Task::Play(Goal::Stop(wing)) => message!("ask-stop", side, other = !side, wing),
            &Task::Play(Goal::Open(wing)) => message!("ask-open", side, wing),
            Task::Play(Goal::KeepRights) => message!("ask-keep-rights", side),
            Task::Play(Goal::Move) => message!("ask-allowed-move"),
            Task::Mark(_, None) | Task::Mark(Squares::Destinations, _) => message!("ask-mark-destinations", side),
            Task::Mark(squares, Some(special)) => {
                let (wing, san) = named(special);
                match squares {
                    Squares::Safe => message!("ask-mark-safe", side, wing, san),
                    Squares::Empty => message!("ask-mark-empty", side, wing, san),
                    Squares::Attackers => message!("ask-mark-attackers", side, wing, san),
                    Squares::Blockers => message!("ask-mark-blockers", side, wing, san),
                    Squares::Landing | Squares::Destinations => message!("ask-mark-landing", side, wing, san),
                }
            }
            Task::Choose(Question::Can(special)) => {
                let (wing, san) = named(special);
                message!("ask-can", side, wing, san)
            }
            Task::Choose(Question::Why(special, _)) => {
                let (wing, san) = named(special);
                message!("ask-why", side, wing, san)
            }
            Task::Choose(Question::Wings) => message!("ask-wings", side),
            &Task::Choose(Question::Right(wing)) => message!("ask-right", side, wing),
            Task::Choose(Question::Duty) => {
                return self.deeds().then(message!("ask-duty", code = self.code.unwrap_or(Code::Fide)));
            }
            Task::Choose(Question::Stands(time)) => {
                let story = Message::new(format!("time-{}", time.id()));
                let code = self.code.unwrap_or(Code::Fide);
                return story.then(message!("opponent-replies", side = !side)).then(message!("ask-stands", code));
            }
            &Task::Choose(Question::Era(square, _)) => message!("ask-era", side, square),
            Task::Choose(Question::Draw) => message!("ask-draw"),
            &Task::Choose(Question::Assumed(castler, wing)) => message!("ask-assumed", side, castler, wing),
        })
    }

    /// What the player's hand has done already.
    pub fn deeds(&self) -> Passage {
        self.acts.iter().enumerate().map(|(index, act)| self.told(*act, index)).collect()
    }

    fn told(&self, act: Act, index: usize) -> Message {
        let (side, board) = (self.position().turn, &self.position().board);
        let told = match act {
            Act::Touch(square) => message!("deed-touch", side, man = men(board, &[square])),
            Act::TouchBoth(one, other) => message!("deed-touch-both", side, men = men(board, &[one, other])),
            Act::Place(step) => message!("deed-place", side, man = men(board, &[step.from]), square = step.to),
            Act::Adjust(square) => message!("deed-adjust", side, man = men(board, &[square])),
            Act::TwoHands => message!("deed-two-hands", side),
            Act::Clock | Act::Begin(_) => message!("deed-clock", side),
        };
        if index == 0 { told } else { told.attribute("next") }
    }

    /// In the order in which the solver counts them.
    pub fn options(&self) -> Vec<Message> {
        let Task::Choose(question) = &self.task else { return Vec::new() };
        match question {
            Question::Can(_) | Question::Right(_) | Question::Draw | Question::Assumed(..) => {
                vec![message!("option-yes"), message!("option-no")]
            }
            Question::Wings => vec![
                message!("option-queenside-only"),
                message!("option-kingside-only"),
                message!("option-both-sides"),
                message!("option-neither-side"),
            ],
            Question::Duty => vec![
                message!("option-must-castle"),
                message!("option-must-move-king"),
                message!("option-must-move-rook"),
                message!("option-any-move"),
            ],
            Question::Stands(_) => vec![message!("option-goes-back"), message!("option-stands")],
            Question::Why(_, reasons) => reasons.iter().copied().map(reason).collect(),
            Question::Era(_, options) => options.iter().copied().map(rule_card::name).collect(),
            Question::Fact { options, .. } => options.clone(),
        }
    }

    /// An answer as a key or a gradebook shows it.
    pub fn name(&self, answer: &Answer) -> Message {
        let text = match answer {
            Answer::Choice(index) => return self.options().into_iter().nth(*index).unwrap_or(message!("no-square")),
            Answer::Squares(squares) if squares.is_empty() => return message!("no-square"),
            Answer::Squares(squares) => squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" "),
            Answer::Move(mv) => san::bare(self.position(), mv),
            Answer::Slip(step) | Answer::Forbidden(step) => format!("{}-{}", step.from, step.to),
        };
        message!("in-notation", text)
    }
}

fn reason(reason: Reason) -> Message {
    match reason {
        Reason::NoRight => message!("option-no-right"),
        Reason::Blocked => message!("option-blocked"),
        Reason::InCheck => message!("option-in-check"),
        Reason::ThroughCheck => message!("option-through-check"),
        Reason::IntoCheck => message!("option-into-check"),
        Reason::RookAttacked => message!("option-rook-attacked"),
        Reason::RookPathAttacked => message!("option-rook-path-attacked"),
        Reason::EarlierCheck => message!("option-earlier-check"),
        Reason::Attacks => message!("option-attacks"),
        Reason::Nothing => message!("option-nothing"),
    }
}
