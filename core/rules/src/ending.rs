//! How a round ends by itself.

use crate::game::{Rules, with_rules};
use crate::{Position, Side};

/// Why the board has ended a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The side to move is in check and has no legal move.
    Checkmate,
    /// The side to move is not in check and has no legal move. That draws in chess, and wins
    /// for that side in Chaturang.
    Stalemate,
    /// Nobody could mate. In Chaturang that takes two bare kings.
    NotEnoughPieces,
    /// The same position has stood three times.
    Repetition,
    /// A hundred plies have passed with no capture and no pawn move.
    FiftyMoves,
}

/// How a round ended on the board, and who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Why it ended.
    pub ending: Ending,
    /// Nobody, if it is drawn.
    pub winner: Option<Side>,
}

impl Outcome {
    /// Judges the last of a round's positions, given from the first on. `None` means play on.
    pub fn judge(round: &[Position]) -> Option<Self> {
        let current = round.last()?;
        let (ending, winner) = if !current.has_legal_move() {
            if current.is_check() {
                (Ending::Checkmate, Some(!current.turn()))
            } else {
                (Ending::Stalemate, current.game().stalemate_winner(current.turn()))
            }
        } else if current.lacks_pieces() {
            (Ending::NotEnoughPieces, None)
        } else if round.iter().filter(|earlier| earlier.repeats(current)).count() >= 3 {
            (Ending::Repetition, None)
        } else if current.halfmoves() >= 100 {
            (Ending::FiftyMoves, None)
        } else {
            return None;
        };
        Some(Self { ending, winner })
    }
}

impl Position {
    /// Whether too few pieces are left for the round to go on.
    #[inline]
    pub fn lacks_pieces(&self) -> bool {
        with_rules!(self.game, R => R::lacks_pieces(self))
    }

    /// Whether `side` wins if its rival runs out of time. If it could never mate, that is a draw.
    pub fn could_mate(&self, side: Side) -> bool {
        self.by_side(side).several() && with_rules!(self.game, R => R::could_mate(self, side))
    }
}
