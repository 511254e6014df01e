//! A position in a search. Under today's rules shakmaty keeps a copy, whose moves it lists several times faster.

use crate::orthodox::{self, from_orthodox, to_orthodox};
use castling_rules::chess::rule_sets::{CHESS960, STANDARD};
use castling_rules::chess::{Color, Move, Position, Role, Special, Step, Wing};
use shakmaty::{CastlingMode, Chess, FromSetup, Position as _, Setup};
use std::ops::Deref;

pub struct Node {
    position: Position,
    pub(super) twin: Option<Chess>,
}

impl Deref for Node {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl Node {
    pub fn new(position: Position) -> Self {
        let is_orthodox = *position.rules == STANDARD || *position.rules == CHESS960;
        let twin = is_orthodox.then(|| {
            let rooks = |color| Wing::BOTH.map(|wing| position.rights.get(color).rook(wing));
            let setup = Setup {
                board: orthodox::board(&position.board),
                turn: position.turn,
                castling_rights: Color::ALL.into_iter().flat_map(rooks).flatten().map(to_orthodox).collect(),
                ep_square: position.en_passant.map(to_orthodox),
                ..Setup::empty()
            };
            Chess::from_setup(setup, CastlingMode::Chess960).ok()
        });
        Self { twin: twin.flatten(), position }
    }

    pub fn without_twin(position: Position) -> Self {
        Self { position, twin: None }
    }

    /// The move must be legal.
    pub fn after(&self, mv: &Move) -> Self {
        let twin = self.twin.clone().and_then(|mut twin| {
            twin.play_unchecked(self.for_twin(&twin, mv)?);
            Some(twin)
        });
        Self { position: self.position.after(mv), twin }
    }

    fn for_twin(&self, twin: &Chess, mv: &Move) -> Option<shakmaty::Move> {
        let step = mv.step()?;
        let (from, to) = (to_orthodox(step.from), to_orthodox(step.to));
        Some(match *mv {
            Move::Ordinary { .. } if self.victim(mv).is_some_and(|victim| victim != step.to) => {
                shakmaty::Move::EnPassant { from, to }
            }
            Move::Ordinary { promotion, .. } => {
                let (role, capture) = (twin.board().role_at(from)?, twin.board().role_at(to));
                shakmaty::Move::Normal { role, from, capture, to, promotion: promotion.and_then(orthodox::role) }
            }
            _ => shakmaty::Move::Castle { king: from, rook: to_orthodox(mv.special()?.partner_from?) },
        })
    }
}

pub(super) fn from_twin(mv: &shakmaty::Move, turn: Color) -> Move {
    let step = |from, to| Step { from: from_orthodox(from), to: from_orthodox(to) };
    match (*mv, mv.castling_side()) {
        (shakmaty::Move::Castle { king, rook }, Some(side)) => Move::Special(Special {
            wing: Some(if side.is_king_side() { Wing::Kingside } else { Wing::Queenside }),
            king: step(king, side.king_to(turn)),
            partner: Some((Role::Rook, from_orthodox(side.rook_to(turn)))),
            partner_from: Some(from_orthodox(rook)),
        }),
        _ => Move::Ordinary {
            step: step(mv.from().unwrap_or(mv.to()), mv.to()),
            promotion: mv.promotion().and_then(|role| STANDARD.role(role.upper_char())),
        },
    }
}
