//! Moves in the order most likely to end a node early.

use arrayvec::ArrayVec;
use ashtapada_rules::{MAX_MOVES, Move, Position, Role};

use crate::history::History;

pub(crate) struct Picker {
    moves: ArrayVec<(Move, i32), MAX_MOVES>,
}

impl Picker {
    /// The table's move, then captures of the greatest piece by the least, then quiet moves.
    pub(crate) fn new(
        position: &Position,
        first: Option<Move>,
        history: &History,
        with_quiets: bool,
    ) -> Self {
        let mut moves = ArrayVec::new();
        let mut add =
            |legal, rank| moves.push((legal, if Some(legal) == first { i32::MAX } else { rank }));
        position.each_noisy_move(|noisy| {
            let gain = position.capture(noisy).map_or(0, |(piece, _)| piece.role.value())
                + noisy.promotion().map_or(0, Role::value);
            add(noisy, 100_000 + 16 * gain - position.role_at(noisy.from()).map_or(0, Role::value));
        });
        if with_quiets {
            position.each_quiet_move(|quiet| add(quiet, history.quiet(position, quiet)));
        }
        Self { moves }
    }

    pub(crate) fn next(&mut self) -> Option<Move> {
        let (index, _) = self.moves.iter().enumerate().max_by_key(|(_, (_, rank))| *rank)?;
        Some(self.moves.swap_remove(index).0)
    }
}
