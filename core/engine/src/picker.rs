//! Staged move generation: moves in the order most likely to end a node early, and none
//! generated before it is needed.

use arrayvec::ArrayVec;
use ashtapada_rules::{Bitboard, MAX_MOVES, Move, Piece, Position, Role, attacks};

use crate::exchange::{gain, wins_at_least};
use crate::history::{History, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    GenerateNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// Which quiet moves are still wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quiets {
    All,
    /// Those that check with the piece that moves.
    Checks,
    None,
}

pub(crate) struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    trail: Trail,
    quiets: Quiets,
    /// The captures put off as losing, then the ranked moves of the stage in hand.
    moves: ArrayVec<(Move, i32), MAX_MOVES>,
    put_off: usize,
}

impl Picker {
    #[inline]
    pub(crate) fn new(table_move: Option<Move>, killer: Option<Move>, trail: Trail) -> Self {
        let (stage, moves) = (Stage::TableMove, ArrayVec::new());
        Self { stage, table_move, killer, trail, quiets: Quiets::All, moves, put_off: 0 }
    }

    /// Leaves out all but these of the quiet moves not yet given.
    #[inline]
    pub(crate) fn narrow(&mut self, quiets: Quiets) {
        if self.stage == Stage::Quiet && self.quiets != quiets {
            let mut index = 0;
            self.moves.retain(|(_, rank)| {
                index += 1;
                index <= self.put_off || (quiets == Quiets::Checks && *rank & 1 == 1)
            });
        }
        self.quiets = quiets;
    }

    /// Whether only captures that seem to lose material are left.
    #[inline]
    pub(crate) fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    pub(crate) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        if self.stage == Stage::TableMove {
            self.stage = Stage::GenerateNoisy;
            // Two positions can share a slot of the table, so its move may belong to another.
            let wanted = |&known: &Move| self.quiets == Quiets::All || gain(position, known) > 0;
            if let Some(known) = self.table_move.filter(wanted).filter(|&m| position.is_legal(m)) {
                return Some(known);
            }
        }
        if self.stage == Stage::GenerateNoisy {
            self.stage = Stage::GoodNoisy;
            position.each_noisy_move(|noisy| {
                let captor = position.role_at(noisy.from()).map_or(0, Role::value);
                self.add(
                    noisy,
                    16 * (gain(position, noisy) - captor) + history.noisy(position, noisy) / 4,
                );
            });
        }
        if self.stage == Stage::GoodNoisy {
            while let Some(noisy) = self.take_best() {
                if wins_at_least(position, noisy, 0) {
                    return Some(noisy);
                }
                self.moves.insert(self.put_off, (noisy, 0));
                self.put_off += 1;
            }
            self.stage = Stage::Quiet;
            if self.quiets != Quiets::None {
                self.generate_quiets(position, history);
            }
        }
        if self.stage == Stage::Quiet {
            if let Some(quiet) = self.take_best() {
                return Some(quiet);
            }
            self.stage = Stage::BadNoisy;
            self.moves.truncate(self.put_off);
            self.moves.reverse();
        }
        self.moves.pop().map(|(noisy, _)| noisy)
    }

    /// Ranks by history, favouring the killer, checks, and stepping out of a pawn's attack.
    /// A rank is odd if the move checks.
    fn generate_quiets(&mut self, position: &Position, history: &History) {
        let (game, rival) = (position.game(), !position.turn());
        let mut checks = [Bitboard::EMPTY; 8];
        for &role in &game.roles()[..5] {
            let piece = Piece { side: rival, role };
            checks[role.index()] =
                position.attacks(piece, position.king(rival), position.occupied());
        }
        let guarded = attacks::pawns(game, rival, position.pieces(rival, Role::Pawn));
        position.each_quiet_move(|quiet| {
            let role = position.role_at(quiet.from()).unwrap_or(Role::Pawn);
            let is_check = checks[role.index()].contains(quiet.to());
            if self.quiets == Quiets::Checks && !is_check {
                return;
            }
            let escape =
                i32::from(guarded.contains(quiet.from())) - i32::from(guarded.contains(quiet.to()));
            let rank = history.quiet(position, self.trail, quiet)
                + 60_000 * i32::from(Some(quiet) == self.killer)
                + 6000 * i32::from(is_check)
                + 12_000 * escape * i32::from(role != Role::Pawn);
            self.add(quiet, rank & !1 | i32::from(is_check));
        });
    }

    #[inline]
    fn add(&mut self, legal: Move, rank: i32) {
        if Some(legal) != self.table_move {
            self.moves.push((legal, rank));
        }
    }

    /// Most nodes end after a move or two, so picking beats sorting.
    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let ranked = self.moves[self.put_off..].iter().zip(0..);
        // The index rides in the low bits, so that finding the best takes no branches.
        let best = ranked.map(|(&(_, rank), index)| rank << 9 | index).max()?;
        Some(self.moves.swap_remove(self.put_off + (best & 511).cast_unsigned() as usize).0)
    }
}
