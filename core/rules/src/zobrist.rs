//! The random keys whose exclusive-or is a position's hash.

use crate::{Piece, Rights, Square};

/// Rows of keys from the `SplitMix64` sequence: one for each piece, then rights, en passant
/// squares, and the keys that stand alone.
static KEYS: [[u64; 64]; 19] = {
    let mut keys = [[0; 64]; 19];
    let mut index = 0;
    while index < 19 * 64 {
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / 64][index % 64] = key ^ (key >> 31);
        index += 1;
    }
    keys
};

pub(crate) const BLACK_TO_MOVE: u64 = KEYS[18][0];
pub(crate) const CHATURANG: u64 = KEYS[18][1];

#[inline]
pub(crate) fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[piece.side.index() * 8 + piece.role.index()][square.index()]
}

#[inline]
pub(crate) fn rights(rights: Rights) -> u64 {
    KEYS[16][rights.index()]
}

#[inline]
pub(crate) fn en_passant(square: Square) -> u64 {
    KEYS[17][square.index()]
}
