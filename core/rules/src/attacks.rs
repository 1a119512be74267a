//! The squares that each kind of piece attacks.
//!
//! Sliders use kindergarten bitboards: one multiplication gathers the occupancy of a line into
//! six bits, which index a table. Those tables are 8 KB, where a full magic table is 800 KB, so
//! they stay in a phone's first-level cache. The compiler fills every table here.

use crate::{Bitboard, Game, Side, Square};

type Steps = [(i8, i8)];

const STRAIGHT: &Steps = &[(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: &Steps = &[(1, 1), (-1, -1), (1, -1), (-1, 1)];
const FILE_A: u64 = Bitboard::file(0).0;

/// The squares reached from `from` by repeating each step up to and including a blocker.
const fn slide(from: Square, steps: &Steps, blockers: u64) -> u64 {
    let mut reached = 0;
    let mut i = 0;
    while i < steps.len() {
        let mut square = from;
        while let Some(next) = square.offset(steps[i].0, steps[i].1) {
            reached |= Bitboard::of(next).0;
            if Bitboard(blockers).contains(next) {
                break;
            }
            square = next;
        }
        i += 1;
    }
    reached
}

const fn table(steps: &Steps, blockers: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        table[index as usize] = slide(Square::wrapping(index), steps, blockers);
        index += 1;
    }
    table
}

/// A piece that jumps is one that slides on a full board.
const fn jumps(steps: &Steps) -> [u64; 64] {
    table(steps, !0)
}

static KNIGHT: [u64; 64] =
    jumps(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
static KING: [u64; 64] =
    jumps(&[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]);
static ELEPHANT: [u64; 64] = jumps(&[(2, 2), (2, -2), (-2, 2), (-2, -2)]);
static COUNSELLOR: [u64; 64] = jumps(DIAGONAL);
/// For pawns that move down the board, then for those that move up.
static PAWN: [[u64; 64]; 2] = [jumps(&[(1, -1), (-1, -1)]), jumps(&[(1, 1), (-1, 1)])];

static STRAIGHT_RAYS: [u64; 64] = table(STRAIGHT, 0);
static DIAGONAL_RAYS: [u64; 64] = table(DIAGONAL, 0);
static RANK: [u64; 64] = table(&[(1, 0), (-1, 0)], 0);
static RISING: [u64; 64] = table(&[(1, 1), (-1, -1)], 0);
static FALLING: [u64; 64] = table(&[(1, -1), (-1, 1)], 0);

/// Gathers files b to g of a line that has one square on each file.
#[inline]
const fn across_index(line: u64) -> usize {
    (line.wrapping_mul(FILE_A << 1) >> 58) as usize
}

/// Gathers ranks 2 to 7 of the a-file.
#[inline]
const fn upright_index(file_a: u64) -> usize {
    (file_a.wrapping_mul(0x0080_4020_1008_0400) >> 58) as usize
}

/// By file and occupancy, the files that a slider reaches; then by rank and occupancy, the
/// squares that it reaches on the a-file.
static SLIDES: [[[u64; 64]; 8]; 2] = {
    let mut slides = [[[0; 64]; 8]; 2];
    let mut place = 0;
    while place < 8 {
        let mut inner = 0;
        while inner < 64 {
            let across = inner << 1;
            let reached = slide(Square::at(place, 0), STRAIGHT, across) & 0xff;
            slides[0][place as usize][across_index(across)] = reached * FILE_A;

            // Spreads the six bits up the a-file. Each pattern comes once, which is all that counts.
            let upright = (inner.wrapping_mul(0x0000_0008_1020_4081) & FILE_A) << 8;
            let reached = slide(Square::at(0, place), STRAIGHT, upright) & FILE_A;
            slides[1][place as usize][upright_index(upright)] = reached;
            inner += 1;
        }
        place += 1;
    }
    slides
};

/// For each two squares in line, those between them; then the ray from the first through the second.
static LINES: [[[u64; 64]; 64]; 2] = {
    let mut lines = [[[0; 64]; 64]; 2];
    let mut index = 0;
    while index < 64 * 8 {
        let from = Square::wrapping(index / 8);
        let step = (if index % 8 < 4 { STRAIGHT } else { DIAGONAL })[index as usize % 4];
        let ray = slide(from, &[step], 0);
        let (mut square, mut passed) = (from, 0);
        while let Some(next) = square.offset(step.0, step.1) {
            lines[0][from.index()][next.index()] = passed;
            lines[1][from.index()][next.index()] = ray;
            passed |= Bitboard::of(next).0;
            square = next;
        }
        index += 1;
    }
    lines
};

#[inline]
fn across(from: Square, lines: &[u64; 64], occupied: Bitboard) -> u64 {
    let line = lines[from.index()];
    SLIDES[0][usize::from(from.file())][across_index(occupied.0 & line)] & line
}

/// What a rook attacks: each way along its rank and file, up to and including the first piece.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let index = upright_index((occupied.0 >> from.file()) & FILE_A);
    let upright = SLIDES[1][usize::from(from.rank())][index] << from.file();
    Bitboard(upright | across(from, &RANK, occupied))
}

/// What a bishop attacks: each way along its diagonals, up to and including the first piece.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(across(from, &RISING, occupied) | across(from, &FALLING, occupied))
}

/// What a rook would attack on an empty board.
#[inline]
pub fn rook_rays(from: Square) -> Bitboard {
    Bitboard(STRAIGHT_RAYS[from.index()])
}

/// What a bishop would attack on an empty board.
#[inline]
pub fn bishop_rays(from: Square) -> Bitboard {
    Bitboard(DIAGONAL_RAYS[from.index()])
}

/// What a knight attacks, and where a king leaps.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares next to `from`.
#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

/// What an elephant attacks.
#[inline]
pub fn elephant(from: Square) -> Bitboard {
    Bitboard(ELEPHANT[from.index()])
}

/// What a counsellor attacks.
#[inline]
pub fn counsellor(from: Square) -> Bitboard {
    Bitboard(COUNSELLOR[from.index()])
}

/// What a pawn of `side` attacks.
#[inline]
pub fn pawn(game: Game, side: Side, from: Square) -> Bitboard {
    Bitboard(PAWN[usize::from(game.forward(side) > 0)][from.index()])
}

/// What any of `pawns`, which belong to `side`, attacks.
#[inline]
pub fn pawns(game: Game, side: Side, pawns: Bitboard) -> Bitboard {
    let beside = (pawns & !Bitboard::file(0)).0 >> 1 | (pawns & !Bitboard::file(7)).0 << 1;
    Bitboard(if game.forward(side) > 0 { beside << 8 } else { beside >> 8 })
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(LINES[0][a.index()][b.index()])
}

/// The squares met on the way from `from` through `through` to the edge, if they are in line.
#[inline]
pub fn ray(from: Square, through: Square) -> Bitboard {
    Bitboard(LINES[1][from.index()][through.index()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_stop_where_a_walk_stops_for_every_occupancy() {
        for from in Square::all() {
            for (steps, attacks) in [(STRAIGHT, rook as fn(_, _) -> _), (DIAGONAL, bishop)] {
                let rays = slide(from, steps, 0);
                let mut occupied = rays;
                while occupied != 0 {
                    occupied = (occupied - 1) & rays;
                    let walked = Bitboard(slide(from, steps, occupied));
                    assert_eq!(attacks(from, Bitboard(occupied)), walked);
                    assert_eq!(attacks(from, Bitboard(occupied | !rays)), walked);
                }
            }
        }
    }
}
