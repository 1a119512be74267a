//! One alpha-beta search for both games and every level.

mod node;
mod root;

use arrayvec::ArrayVec;
use ashtapada_rules::{Move, Position};

use crate::Level;
use crate::history::History;
use crate::limits::Watch;
use crate::score::{DRAW, MAX_PLY, win_at};
use crate::table::Table;

/// What the search keeps for one ply of the line that it is in.
#[derive(Clone, Default)]
struct Frame {
    /// The best play found from here.
    line: ArrayVec<Move, MAX_PLY>,
}

/// The state of one search.
pub(crate) struct Search<'a> {
    table: &'a mut Table,
    history: &'a mut History,
    watch: Watch<'a>,
    level: Level,
    /// Whether captures that are hard to see are being overlooked.
    careless: bool,
    /// The hashes of the round's positions up to the root, then of the line being searched.
    hashes: Vec<u64>,
    /// The root's place in `hashes`.
    root: usize,
    frames: Vec<Frame>,
}

impl Search<'_> {
    /// Only Expert may use the table, prune or reduce.
    fn is_selective(&self) -> bool {
        self.level == Level::Expert
    }

    /// Steps into a node below the root. Gives its score if the round or the search ends there.
    fn enter(&mut self, position: &Position, ply: usize) -> Option<i32> {
        self.frames[ply].line.clear();
        if !self.watch.admit_node() {
            return Some(DRAW);
        }
        self.hashes[self.root + ply] = position.hash();
        if position.halfmoves() >= 100 || position.lacks_pieces() || self.repeats(position, ply) {
            return Some(if position.has_legal_move() { DRAW } else { no_move(position, ply) });
        }
        (ply >= MAX_PLY).then(|| crate::eval::evaluate(position))
    }

    /// Whether the position stands for the third time. One that has come round within the search
    /// counts already, since whoever chose to repeat it can do so again.
    fn repeats(&self, position: &Position, ply: usize) -> bool {
        let here = self.root + ply;
        let mut seen = false;
        for back in (4..=here.min(position.halfmoves() as usize)).step_by(2) {
            if self.hashes[here - back] == position.hash() {
                if seen || back < ply {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// Makes `best`, and the line found after it, the line at `ply`.
    fn extend_line(&mut self, ply: usize, best: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clear();
            frame.line.push(best);
            frame.line.extend(next.line.iter().copied());
        }
    }
}

/// The score of a position with no legal move. In Chaturang a stalemated side has won.
fn no_move(position: &Position, ply: usize) -> i32 {
    if position.is_check() {
        -win_at(ply)
    } else {
        position.game().stalemate_winner(position.turn()).map_or(DRAW, |_| win_at(ply))
    }
}
