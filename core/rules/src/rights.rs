//! What a king may still do once: castle in chess, leap in Chaturang.

use crate::{Game, Side, Square};

/// The end of the board that a king castles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file.
    King,
    /// Towards the a-file.
    Queen,
}

impl Wing {
    /// Both wings, in the order that a FEN lists them.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// Where the king starts and lands when `side` castles on this wing.
    #[inline]
    pub const fn king_move(self, side: Side) -> (Square, Square) {
        on_home_rank(side, 4, if matches!(self, Self::King) { 6 } else { 2 })
    }

    /// Where the rook starts and lands when `side` castles on this wing.
    #[inline]
    pub const fn rook_move(self, side: Side) -> (Square, Square) {
        match self {
            Self::King => on_home_rank(side, 7, 5),
            Self::Queen => on_home_rank(side, 0, 3),
        }
    }
}

#[inline]
const fn on_home_rank(side: Side, from: u8, to: u8) -> (Square, Square) {
    let rank = Game::Chess.home_rank(side);
    (Square::at(from, rank), Square::at(to, rank))
}

/// Both sides' castling and leap rights. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rights(u8);

impl Rights {
    const fn castling_bit(side: Side, wing: Wing) -> u8 {
        1 << (2 * side as u8 + wing as u8)
    }

    const fn leap_bit(side: Side) -> u8 {
        16 << side as u8
    }

    /// Whether neither the king nor that wing's rook has moved.
    #[inline]
    pub const fn can_castle(self, side: Side, wing: Wing) -> bool {
        self.0 & Self::castling_bit(side, wing) != 0
    }

    /// Whether the king's leap is unspent.
    #[inline]
    pub const fn can_leap(self, side: Side) -> bool {
        self.0 & Self::leap_bit(side) != 0
    }

    /// Grants or removes a castling right.
    #[inline]
    pub const fn set_castling(&mut self, side: Side, wing: Wing, granted: bool) {
        self.set(Self::castling_bit(side, wing), granted);
    }

    /// Grants or removes a leap.
    #[inline]
    pub const fn set_leap(&mut self, side: Side, granted: bool) {
        self.set(Self::leap_bit(side), granted);
    }

    #[inline]
    const fn set(&mut self, bit: u8, granted: bool) {
        self.0 = if granted { self.0 | bit } else { self.0 & !bit };
    }

    /// What is left after a move between these squares: leaving or capturing on the starting
    /// square of a king or rook ends the castling that needs it.
    #[inline]
    pub(crate) fn after_touching(self, from: Square, to: Square) -> Self {
        static LOST: [u8; 64] = {
            let mut lost = [0; 64];
            let mut index = 0;
            while index < 4 {
                let (side, wing) = (Side::ALL[index / 2], Wing::ALL[index % 2]);
                lost[wing.king_move(side).0.index()] |= Rights::castling_bit(side, wing);
                lost[wing.rook_move(side).0.index()] |= Rights::castling_bit(side, wing);
                index += 1;
            }
            lost
        };
        Self(self.0 & !(LOST[from.index()] | LOST[to.index()]))
    }

    /// A different number below 64 for each set of rights.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }
}
