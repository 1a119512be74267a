//! The terms that depend only on pawns and kings: structure, passed pawns and shelter.

use ashtapada_rules::{Bitboard, Position, Role, Side, Square, attacks};

use super::{Style, Tally, size, terms};

/// Counts both sides' terms, and returns the passed pawns.
pub(super) fn count<G: Style>(position: &Position, tallies: &mut [impl Tally; 2]) -> Bitboard {
    let mut passed = Bitboard::EMPTY;
    for (side, tally) in Side::ALL.into_iter().zip(tallies) {
        passed |= structure::<G>(position, side, tally);
        shelter::<G>(position, side, tally);
    }
    passed
}

/// The rank of `square`, counted from the home of `side`.
#[inline]
pub(super) fn rank_for<G: Style>(side: Side, square: Square) -> usize {
    (square.rank() ^ G::GAME.home_rank(side)).into()
}

/// The squares one step ahead of `squares`.
#[inline]
pub(super) fn advance<G: Style>(side: Side, squares: Bitboard) -> Bitboard {
    Bitboard(if G::GAME.forward(side) > 0 { squares.0 << 8 } else { squares.0 >> 8 })
}

/// Every rank ahead of `square`.
#[inline]
pub(super) fn ahead<G: Style>(side: Side, square: Square) -> Bitboard {
    let shift = 8 * square.rank();
    Bitboard(if G::GAME.forward(side) > 0 { !0xff << shift } else { !(!0 << shift) })
}

/// The files on either side of `square`.
#[inline]
pub(super) fn neighbours(square: Square) -> Bitboard {
    let file = Bitboard::file(square.file());
    Bitboard((file & !Bitboard::file(7)).0 << 1 | (file & !Bitboard::file(0)).0 >> 1)
}

fn structure<G: Style>(position: &Position, side: Side, tally: &mut impl Tally) -> Bitboard {
    let (ours, theirs) = (position.pieces(side, Role::Pawn), position.pieces(!side, Role::Pawn));
    let view = G::view(position, side);
    let mut passed = Bitboard::EMPTY;
    tally.add::<G>(terms::PLACEMENT, 5 * 64 + (position.king(side).index() ^ view), 1);
    for pawn in ours {
        tally.add::<G>(terms::MATERIAL, 0, 1);
        tally.add::<G>(terms::PLACEMENT, pawn.index() ^ view, 1);
        // In Chaturang a pawn can be stuck on the last rank.
        let Some(stop) = pawn.offset(0, G::GAME.forward(side)) else { continue };

        let (rank, front, beside) =
            (rank_for::<G>(side, pawn), ahead::<G>(side, pawn), neighbours(pawn));
        let path = front & Bitboard::file(pawn.file());
        let open = (theirs & path).is_empty();
        let doubled = (ours & path).any();
        let helpers = ours & beside & !front;
        let sentries = theirs & beside & front;
        let phalanx = helpers & Bitboard::rank(pawn.rank());
        let support = ours & attacks::pawn(G::GAME, !side, pawn);

        tally.add::<G>(terms::DOUBLED, 0, doubled.into());
        tally.add::<G>(terms::PHALANX, rank, phalanx.any().into());
        tally.add::<G>(terms::SUPPORTED, rank, support.any().into());
        if (ours & beside).is_empty() {
            tally.add::<G>(terms::ISOLATED, open.into(), 1);
        } else if helpers.is_empty() && (theirs & attacks::pawn(G::GAME, side, stop)).any() {
            tally.add::<G>(terms::BACKWARD, open.into(), 1);
        }

        if open && !doubled && sentries.is_empty() {
            passed |= pawn.into();
            let steps = |side| i32::from(position.king(side).distance(stop).min(5));
            tally.add::<G>(terms::PASSED, rank, 1);
            tally.add::<G>(
                terms::PASSED_BY_FILE,
                (pawn.index() ^ view) % 8,
                i32::from(pawn.rank() ^ G::GAME.home_rank(side)),
            );
            tally.add::<G>(terms::PASSED_OWN_KING, rank, steps(side) - 3);
            tally.add::<G>(terms::PASSED_RIVAL_KING, rank, steps(!side) - 3);
        } else if open && !doubled && size(phalanx | support) >= size(sentries) {
            tally.add::<G>(terms::CANDIDATE, rank, 1);
        }
    }
    passed
}

/// On the three files round the king: the rank of its nearest pawn, and of the rival's. Rank 0
/// stands for none.
fn shelter<G: Style>(position: &Position, side: Side, tally: &mut impl Tally) {
    let king = position.king(side);
    let front = !ahead::<G>(!side, king);
    let middle = king.file().clamp(1, 6);
    for file in middle - 1..=middle + 1 {
        let nearest = |owner| {
            let pawns = position.pieces(owner, Role::Pawn) & front & Bitboard::file(file);
            pawns.into_iter().map(|pawn| rank_for::<G>(side, pawn)).min().unwrap_or(0)
        };
        let (ours, theirs) = (nearest(side), nearest(!side));
        let from_edge = usize::from(file.min(7 - file).min(2));
        tally.add::<G>(terms::SHELTER, from_edge * 8 + ours, 1);
        tally.add::<G>(terms::STORM, usize::from(ours > 0 && ours + 1 == theirs) * 8 + theirs, 1);
    }
}
