//! What must be so for an answer to a check, a capture or a threat.

use ashtapada_rules::{Move, Piece, Position, Role, Square};

use super::plain::{attackers, forces, lead, loot, mates, net, offset, path};
use super::{Case, EFFORT};
use crate::{Escape, Placed, Reason, Rescue};

impl Case<'_> {
    pub(super) fn defends(&self, reason: &Reason) -> Option<bool> {
        let (before, after) = (&self.before, &self.after);
        Some(match *reason {
            Reason::HoldsOut => self.verdict.mate.is_some_and(|moves| moves < 0),
            Reason::Recaptures(role) => {
                let (_, square) = before.capture(self.mv)?;
                self.taken() == Some(role) && self.exchange()?.0 == square
            }
            Reason::WinsBack => {
                let (_, then) = self.exchange()?;
                then > lead(before, self.side) && forces(after, then, EFFORT.horizon)
            }
            Reason::StopsMate => {
                let passed = before.pass()?;
                (1..=2 * EFFORT.horizon).any(|moves| mates(&mut vec![passed], moves))
                    && !mates(&mut [self.round, &[*after]].concat(), 2)
            }
            Reason::StopsPawn(pawn) => {
                let promotes = |position: &Position| {
                    let mut moves = position.legal_moves().into_iter();
                    moves.any(|mv| {
                        mv.from() == pawn && mv.promotion().is_some() && net(position, mv) > 0
                    })
                };
                promotes(&before.pass()?) && !promotes(after)
            }
            Reason::Escapes(escape) => self.escapes(escape),
            Reason::Saves(saved, rescue) => self.saves(saved, rescue),
            Reason::Parries { by, to, captures } => {
                self.is_rivals(by)
                    && captures == before.role_at(to).is_some()
                    && self.parries(by.square, to)
            }
            _ => return None,
        })
    }

    fn escapes(&self, escape: Escape) -> bool {
        let (before, mv) = (&self.before, self.mv);
        let king = before.king(self.side);
        let checkers = attackers(before, king, !self.side);
        let (files, ranks) = offset(mv.from(), mv.to());
        let step = files.abs().max(ranks.abs()) == 1;
        !checkers.is_empty()
            && match escape {
                Escape::Only => before.legal_moves()[..] == [mv],
                Escape::Captures(role) => before
                    .capture(mv)
                    .is_some_and(|(piece, on)| piece.role == role && checkers.contains(&on)),
                Escape::Blocks => path(checkers[0], king).is_some_and(|it| it.contains(&mv.to())),
                Escape::Steps => self.moved() == Role::King && step,
                Escape::Leaps => self.moved() == Role::King && !step,
            }
    }

    pub(super) fn is_own(&self, placed: Placed) -> bool {
        self.before.piece_at(placed.square) == Some(Piece { side: self.side, role: placed.role })
    }

    fn saves(&self, saved: Placed, rescue: Rescue) -> bool {
        let (before, after, mv, square) = (&self.before, &self.after, self.mv, saved.square);
        let hunters = attackers(before, square, !self.side);
        let how = match rescue {
            Rescue::Moves => mv.from() == square,
            Rescue::TakesAttacker => hunters.contains(&mv.to()),
            Rescue::Shields => {
                hunters.iter().filter_map(|&by| path(by, square)).any(|it| it.contains(&mv.to()))
            }
            Rescue::Defends => {
                attackers(after, square, self.side).len()
                    > attackers(before, square, self.side).len()
            }
        };
        let was_lost = before.pass().is_some_and(|passed| loot(&passed, square) > 0);
        let now = if mv.from() == square { mv.to() } else { square };
        self.is_own(saved) && how && was_lost && loot(after, now) == 0
    }

    /// The rival's move would have won something, and now cannot be played or wins nothing at once.
    fn parries(&self, from: Square, to: Square) -> bool {
        let wins = |position: &Position, moves| {
            let named = |mv: &Move| (mv.from(), mv.to()) == (from, to);
            let target = lead(position, !self.side) + 1;
            let mut tries = position.legal_moves().into_iter().filter(named);
            tries.any(|mv| forces(&position.play(mv), target, moves))
        };
        self.before.pass().is_some_and(|passed| wins(&passed, EFFORT.horizon))
            && !wins(&self.after, 1)
    }
}
