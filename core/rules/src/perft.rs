//! Counting the move tree, which is how move generators are compared.

use crate::game::{Rules, with_rules};
use crate::{Bitboard, MoveList, Position};

/// The number of sequences of exactly `depth` legal moves from `position`. Draws are ignored.
///
/// ```
/// use ashtapada_rules::{Game, Position, perft};
///
/// assert_eq!(perft(&Position::start(Game::Chess), 4), 197_281);
/// assert_eq!(perft(&Position::start(Game::Chaturang), 4), 107_539);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    with_rules!(position.game(), R => match depth {
        0 => 1,
        1 => position.count_moves::<R>(Bitboard::ALL) as u64,
        _ => leaves::<R>(position, depth),
    })
}

fn leaves<R: Rules>(position: &Position, depth: u32) -> u64 {
    let mut moves = MoveList::new();
    position.each_move_in::<R>(|legal| moves.push(legal));
    let children = moves.iter().map(|&legal| position.play_in::<R>(legal));
    if depth == 2 {
        children.map(|child| child.count_moves::<R>(Bitboard::ALL) as u64).sum()
    } else {
        children.map(|child| leaves::<R>(&child, depth - 1)).sum()
    }
}
