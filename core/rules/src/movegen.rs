//! Legal move generation.
//!
//! No move is tried and taken back: a check narrows the landing squares, and a pin holds a piece
//! to its line. Moves leave the generator as whole bitboards, so counting them never lists them.

use arrayvec::ArrayVec;

use crate::game::{Rules, with_rules};
use crate::{Bitboard, Move, Position, Role, Square, attacks};

/// No position has more moves: fifteen queens with 27 each, and a king with ten.
pub const MAX_MOVES: usize = 15 * 27 + 10;

/// The legal moves of a position. It lives on the stack and reads as a slice.
pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// What some pawn moves each add to a square's index, modulo 64, and where they land.
type PawnMoves = (u32, Bitboard);

/// Takes moves from the generator.
pub(crate) trait Sink {
    /// One piece's moves.
    fn piece(&mut self, from: Square, landings: Bitboard);

    /// Pawn moves that do not promote: single steps, double steps, and captures to each side.
    fn pawns(&mut self, kinds: [PawnMoves; 4]);

    /// One pawn move, once for each choice of piece.
    fn promotion(&mut self, from: Square, to: Square, choices: &[Role]);
}

/// Hands over the moves one by one.
struct Each<F>(F);

impl<F: FnMut(Move)> Sink for Each<F> {
    #[inline]
    fn piece(&mut self, from: Square, landings: Bitboard) {
        for to in landings {
            self.0(Move::new(from, to, None));
        }
    }

    #[inline]
    fn pawns(&mut self, kinds: [PawnMoves; 4]) {
        for (step, landings) in kinds {
            for to in landings {
                self.0(Move::new(origin(to, step), to, None));
            }
        }
    }

    #[inline]
    fn promotion(&mut self, from: Square, to: Square, choices: &[Role]) {
        for &role in choices {
            self.0(Move::new(from, to, Some(role)));
        }
    }
}

struct Count(usize);

impl Sink for Count {
    #[inline]
    fn piece(&mut self, _: Square, landings: Bitboard) {
        self.0 += landings.count() as usize;
    }

    #[inline]
    fn pawns(&mut self, [single, double, left, right]: [PawnMoves; 4]) {
        // Only two captures can land on the same square, and that is rare.
        self.0 += (single.1 | double.1 | left.1 | right.1).count() as usize;
        self.0 += (left.1 & right.1).into_iter().count();
    }

    #[inline]
    fn promotion(&mut self, _: Square, _: Square, choices: &[Role]) {
        self.0 += choices.len();
    }
}

#[inline]
fn only(wanted: bool, squares: Bitboard) -> Bitboard {
    if wanted { squares } else { Bitboard::EMPTY }
}

#[inline]
fn origin(to: Square, step: u32) -> Square {
    Square::wrapping(u32::from(to.bits()).wrapping_sub(step))
}

impl Position {
    /// Every legal move, in an order that depends only on the position. Draws are not considered.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.each_move::<true, true>(Bitboard::ALL, |legal| moves.push(legal));
        moves
    }

    /// Visits the legal moves that capture or promote.
    #[inline]
    pub fn each_noisy_move(&self, visit: impl FnMut(Move)) {
        self.each_move::<true, false>(Bitboard::ALL, visit);
    }

    /// Visits the legal moves that neither capture nor promote.
    #[inline]
    pub fn each_quiet_move(&self, visit: impl FnMut(Move)) {
        self.each_move::<false, true>(Bitboard::ALL, visit);
    }

    /// Whether the side to move has a legal move.
    pub fn has_legal_move(&self) -> bool {
        // The king nearly always has one, which saves asking the rest.
        let king = Bitboard::of(self.king(self.turn));
        with_rules!(self.game, R => self.count_moves::<R>(king) > 0 || self.count_moves::<R>(!king) > 0)
    }

    /// Whether `asked` is among the legal moves.
    pub fn is_legal(&self, asked: Move) -> bool {
        let mut found = false;
        self.each_move::<true, true>(asked.from().into(), |legal| found |= legal == asked);
        found
    }

    #[inline]
    fn each_move<const NOISY: bool, const QUIET: bool>(
        &self,
        movers: Bitboard,
        visit: impl FnMut(Move),
    ) {
        with_rules!(self.game, R => self.generate::<R, NOISY, QUIET>(movers, &mut Each(visit)));
    }

    #[inline]
    pub(crate) fn count_moves<R: Rules>(&self, movers: Bitboard) -> usize {
        let mut count = Count(0);
        self.generate::<R, true, true>(movers, &mut count);
        count.0
    }

    #[inline]
    fn generate<R: Rules, const NOISY: bool, const QUIET: bool>(
        &self,
        movers: Bitboard,
        sink: &mut impl Sink,
    ) {
        let (occupied, king) = (self.occupied(), self.king(self.turn));
        let movers = movers & self.by_side(self.turn);
        let landings = only(NOISY, self.by_side(!self.turn)) | only(QUIET, !occupied);
        let check_mask = self.check_mask::<R>(king);
        let answers = landings & check_mask;

        let pawns = movers & self.by_role(Role::Pawn) & !Bitboard::BACK_RANKS;
        self.pawn_moves::<R, NOISY, QUIET>(pawns & !self.pinned, check_mask, sink);
        for from in pawns & self.pinned {
            let allowed = check_mask & attacks::ray(king, from);
            self.pawn_moves::<R, NOISY, QUIET>(from.into(), allowed, sink);
        }

        let free = movers & !self.pinned;
        for from in free & self.by_role(Role::Knight) {
            sink.piece(from, attacks::knight(from) & answers);
        }
        let (straight, diagonal) = R::sliders(self);
        for from in free & diagonal {
            sink.piece(from, attacks::bishop(from, occupied) & answers);
        }
        for from in free & straight {
            sink.piece(from, attacks::rook(from, occupied) & answers);
        }
        let in_line = attacks::rook_rays(king) & straight | attacks::bishop_rays(king) & diagonal;
        for from in movers & self.pinned & in_line {
            let reached = attacks::rook(from, occupied) | attacks::bishop(from, occupied);
            sink.piece(from, reached & attacks::ray(king, from) & answers);
        }

        if movers.contains(king) {
            sink.piece(king, self.safe_for_king::<R>(attacks::king(king) & landings));
        }
        R::own_moves(self, movers, landings, answers, sink);
    }

    /// Where a piece other than the king must land to leave no check standing.
    #[inline]
    fn check_mask<R: Rules>(&self, king: Square) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::ALL,
            Some(_) if self.checkers.several() => Bitboard::EMPTY,
            Some(checker) => {
                // An elephant is in line with the king too, but jumps over what is between.
                let (straight, diagonal) = R::sliders(self);
                if (straight | diagonal).contains(checker) {
                    self.checkers | attacks::between(king, checker)
                } else {
                    self.checkers
                }
            }
        }
    }

    /// Those of `squares` that the mover's king would not be attacked on.
    #[inline]
    pub(crate) fn safe_for_king<R: Rules>(&self, squares: Bitboard) -> Bitboard {
        let rival = !self.turn;
        let guarded = attacks::pawns(R::GAME, rival, self.pieces(rival, Role::Pawn))
            | attacks::king(self.king(rival));
        // The king must not shelter behind the square that it leaves.
        let occupied = self.occupied() ^ self.pieces(self.turn, Role::King);
        let is_safe = |&square: &Square| !self.is_attacked_by_piece::<R>(square, rival, occupied);
        (squares & !guarded).into_iter().filter(is_safe).collect()
    }

    /// Moves all of `pawns` at once. None is on a back rank, so rotating never wraps one round.
    #[inline]
    fn pawn_moves<R: Rules, const NOISY: bool, const QUIET: bool>(
        &self,
        pawns: Bitboard,
        allowed: Bitboard,
        sink: &mut impl Sink,
    ) {
        let (forward, third_rank) = if R::GAME.forward(self.turn) > 0 { (8, 2) } else { (56, 5) };
        let advance = |pawns: Bitboard, step| Bitboard(pawns.0.rotate_left(step));
        let (empty, prey) = (!self.occupied(), self.by_side(!self.turn) & allowed);
        let stepped = advance(pawns, forward) & empty;
        let pushes = (forward, stepped & allowed);
        let left = (forward - 1, advance(pawns & !Bitboard::file(0), forward - 1) & prey);
        let right = (forward + 1, advance(pawns & !Bitboard::file(7), forward + 1) & prey);
        let twice = advance(stepped & Bitboard::rank(third_rank), forward) & empty & allowed;

        let plain =
            |wanted, (step, landings)| (step, only(wanted, landings & !R::PROMOTION_SQUARES));
        let double = plain(QUIET && R::DOUBLE_STEP, (2 * forward, twice));
        sink.pawns([plain(QUIET, pushes), double, plain(NOISY, left), plain(NOISY, right)]);
        if NOISY && ((pushes.1 | left.1 | right.1) & R::PROMOTION_SQUARES).any() {
            for (step, landings) in [pushes, left, right] {
                for to in landings & R::PROMOTION_SQUARES {
                    sink.promotion(origin(to, step), to, R::promotions(to));
                }
            }
        }
    }

    #[inline]
    pub(crate) fn each_move_in<R: Rules>(&self, visit: impl FnMut(Move)) {
        self.generate::<R, true, true>(Bitboard::ALL, &mut Each(visit));
    }
}
