//! An incident as it is acted out, one beat after another.

use super::{Asks, Incident};
use crate::board::{Hints, Motion, Scene};
use crate::course::{Exercise, Task};
use castling_rules::chess::arbiter::Act;
use castling_rules::chess::{Color, Game, Position, Square, Step};
use castling_rules::explain::{Mark, Message, Tone, message};

pub struct Beat {
    pub scene: Scene,
    /// The squares of the pieces that are in a hand.
    pub hands: Vec<Square>,
    /// Whose clock runs.
    pub clock: Color,
}

impl Incident {
    /// One for each beat.
    pub fn captions(&self) -> Vec<Message> {
        let (position, acts) = (self.arbiter.position.clone(), self.arbiter.acts.clone());
        let side = position.turn;
        let deeds = Exercise { acts, ..Exercise::after(Game::new(position), Task::Read) }.deeds();
        let ending = match self.asks {
            Asks::Stands(0) => Some(message!("exam-claims-at-once", side = !side)),
            Asks::Stands(1) => Some(message!("opponent-replies", side = !side)),
            Asks::Stands(plies) => Some(message!("exam-goes-on", side = !side, count = plies / 2)),
            _ => None,
        };
        if self.arbiter.acts == [Act::Clock] {
            return vec![message!("exam-clock-alone", side)];
        }
        deeds.messages().cloned().chain(ending).collect()
    }

    /// After so many beats.
    pub fn beat(&self, count: usize) -> Beat {
        let (position, acts) = (&self.arbiter.position, &self.arbiter.acts);
        let (mut board, mut clock, mut hands, mut moved, mut touched) =
            (position.board.clone(), position.turn, Vec::new(), None, Vec::new());
        let (mut has_two_hands, mut last_move) = (false, Vec::new());
        for act in acts.iter().copied().chain(self.reply.map(Act::Place)).take(count) {
            moved = act.step();
            match act {
                Act::Touch(square) | Act::Adjust(square) => hands = vec![square],
                Act::TouchBoth(one, other) => hands = vec![one, other],
                Act::TwoHands => {
                    (has_two_hands, hands) = (true, acts.iter().filter_map(|it| Some(it.step()?.from)).collect())
                }
                Act::Clock => (clock, hands) = (!clock, Vec::new()),
                Act::Place(_) | Act::Begin(_) => {}
            }
            if let Some(Step { from, to }) = moved {
                let piece = board.get(from);
                board.set(from, None);
                board.set(to, piece);
                hands.retain(|square| has_two_hands && *square != from);
                hands.push(to);
                last_move = vec![from, to];
            }
            touched.extend(&hands);
        }
        touched.retain(|square| !board.is_empty(*square));
        touched.sort_unstable();
        touched.dedup();
        let mut scene = Scene::still(&board, position.turn == Color::Black);
        (scene.marks, scene.serial, scene.last_move) = (Mark::squares(&touched, Tone::Noted), count, last_move);
        scene.narrated = Some((Position { board, turn: position.turn, ..Position::empty(position.rules) }, Hints::Off));
        for man in &mut scene.men {
            man.motion = moved.filter(|step| step.to == man.square).map(|step| Motion::Slide(step.from));
        }
        Beat { scene, hands, clock: if count > acts.len() && self.reply.is_some() { position.turn } else { clock } }
    }
}
