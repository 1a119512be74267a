//! Scores: plain numbers inside the search, and [`Score`] outside it.

use std::cmp::Ordering;

/// The furthest that any line is followed.
pub(crate) const MAX_PLY: usize = 120;
pub(crate) const DRAW: i32 = 0;
/// A win on the board. One that is some plies away scores that many less.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// Every forced win scores at least this, and no evaluation does.
pub(crate) const DECISIVE: i32 = WIN - 1000;
pub(crate) const MAX_EVAL: i32 = 20_000;

#[inline]
pub(crate) fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}

/// The score of winning `ply` plies from the root.
#[inline]
pub(crate) fn win_at(ply: usize) -> i32 {
    WIN - i32::try_from(ply).unwrap_or(0)
}

/// How a position stands for the side to move. A greater score is better for that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An advantage, in hundredths of a pawn.
    Centipawns(i32),
    /// A forced win in this many of the winner's moves; negative if the side to move loses.
    /// In Chaturang the win may be by being stalemated.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_search(score: i32) -> Self {
        if is_decisive(score) {
            Self::Mate(score.signum() * ((WIN - score.abs() + 1) / 2))
        } else {
            Self::Centipawns(score)
        }
    }

    /// The score as one number, in which a win is worth about 300 pawns and a nearer one more.
    pub fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(centipawns) => centipawns,
            Self::Mate(moves @ 1..) => WIN - moves,
            Self::Mate(moves) => (-WIN).saturating_sub(moves),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |score: &Self| (score.centipawns(), matches!(score, Self::Mate(_)));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
