//! A legal position of either game, and what can be read from it.

use std::fmt;

use crate::game::{Rules, with_rules};
use crate::{Bitboard, Game, Piece, Rights, Role, Setup, Side, Square, Wing, attacks};

/// A legal position: each side has one king, and the side that is waiting is not in check.
///
/// Equality includes the move counters; [`repeats`](Self::repeats) leaves them out.
///
/// ```
/// use ashtapada_rules::{Game, Position};
///
/// let start = Position::start(Game::Chaturang);
/// assert_eq!(start.legal_moves().len(), 18);
/// let next = start.play(start.parse_move("d8c6")?);
/// assert_eq!(next.fen(), "RNE1CENR/PPPPPPPP/2K5/8/8/8/pppppppp/rneckenr b k - 1 1");
/// # Ok::<(), ashtapada_rules::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(crate) hash: u64,
    pub(crate) sides: [Bitboard; 2],
    pub(crate) roles: [Bitboard; 8],
    pub(crate) board: [Option<Role>; 64],
    pub(crate) checkers: Bitboard,
    pub(crate) pinned: Bitboard,
    pub(crate) halfmoves: u32,
    pub(crate) fullmoves: u32,
    pub(crate) game: Game,
    pub(crate) turn: Side,
    pub(crate) rights: Rights,
    pub(crate) en_passant: Option<Square>,
}

impl Position {
    /// The position that a round of `game` starts from.
    pub fn start(game: Game) -> Self {
        Setup::start(game).assemble()
    }

    /// The game that this is a position of.
    #[inline]
    pub const fn game(&self) -> Game {
        self.game
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.sides[0].contains(square) { Side::White } else { Side::Black };
        self.role_at(square).map(|role| Piece { side, role })
    }

    /// The kind of piece on `square`.
    #[inline]
    pub const fn role_at(&self, square: Square) -> Option<Role> {
        self.board[square.index()]
    }

    /// Where the king of `side` stands.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        Square::wrapping(self.pieces(side, Role::King).0.trailing_zeros())
    }

    /// Every piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The pieces of one side.
    #[inline]
    pub const fn by_side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// Both sides' pieces of one kind.
    #[inline]
    pub const fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// One side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.by_side(side) & self.by_role(role)
    }

    /// The sum of the [values](Role::value) of one side's pieces.
    pub fn material(&self, side: Side) -> i32 {
        self.by_side(side)
            .into_iter()
            .filter_map(|square| self.role_at(square))
            .map(Role::value)
            .sum()
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub const fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline]
    pub const fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces of the side to move that alone shield their king from a slider.
    #[inline]
    pub const fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Both sides' castling and leap rights.
    #[inline]
    pub const fn rights(&self) -> Rights {
        self.rights
    }

    /// Whether `side` keeps the right to castle on `wing`, even if it may not do so just now.
    #[inline]
    pub const fn can_castle(&self, side: Side, wing: Wing) -> bool {
        self.rights.can_castle(side, wing)
    }

    /// Whether the leap of `side` is unspent. Never so in chess.
    #[inline]
    pub const fn can_leap(&self, side: Side) -> bool {
        self.rights.can_leap(side)
    }

    /// The square on which a pawn may legally capture en passant.
    #[inline]
    pub const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub const fn halfmoves(&self) -> u32 {
        self.halfmoves
    }

    /// The number of the move being played. It starts at 1 and grows after Black's move.
    #[inline]
    pub const fn fullmoves(&self) -> u32 {
        self.fullmoves
    }

    /// A Zobrist hash of everything but the counters, the same on every machine.
    #[inline]
    pub const fn hash(&self) -> u64 {
        self.hash
    }

    /// Whether the two count as the same position for a repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.hash == other.hash
            && *self == Self { halfmoves: self.halfmoves, fullmoves: self.fullmoves, ..*other }
    }

    /// The squares that the piece on `from` attacks or defends, pinned or not.
    pub fn attacks_from(&self, from: Square) -> Bitboard {
        self.piece_at(from)
            .map_or(Bitboard::EMPTY, |piece| self.attacks(piece, from, self.occupied()))
    }

    /// The squares that `piece` would attack from `from`, with `occupied` in the way. A king's
    /// include those of an unspent leap.
    #[inline]
    pub fn attacks(&self, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
        match piece.role {
            Role::Pawn => attacks::pawn(self.game, piece.side, from),
            Role::Knight => attacks::knight(from),
            Role::Bishop => attacks::bishop(from, occupied),
            Role::Rook => attacks::rook(from, occupied),
            Role::Queen => attacks::rook(from, occupied) | attacks::bishop(from, occupied),
            Role::King if self.can_leap(piece.side) => attacks::king(from) | attacks::knight(from),
            Role::King => attacks::king(from),
            Role::Elephant => attacks::elephant(from),
            Role::Counsellor => attacks::counsellor(from),
        }
    }

    /// The pieces of `by` that would attack `square`, pinned or not, if only `occupied` were
    /// occupied. A piece outside `occupied` neither blocks nor attacks.
    #[inline]
    pub fn attackers(&self, square: Square, by: Side, occupied: Bitboard) -> Bitboard {
        with_rules!(self.game, R => self.attackers_in::<R>(square, by, occupied)) & occupied
    }

    #[inline]
    pub(crate) fn attackers_in<R: Rules>(
        &self,
        square: Square,
        by: Side,
        occupied: Bitboard,
    ) -> Bitboard {
        let (straight, diagonal) = R::sliders(self);
        let sliders = attacks::rook(square, occupied) & straight
            | attacks::bishop(square, occupied) & diagonal;
        sliders & self.by_side(by) | self.contact_attackers::<R>(square, by)
    }

    /// Whether `square` is attacked other than by a pawn or by a king's step, which are quicker to
    /// find for many squares at once.
    #[inline]
    pub(crate) fn is_attacked_by_piece<R: Rules>(
        &self,
        square: Square,
        by: Side,
        occupied: Bitboard,
    ) -> bool {
        (attacks::knight(square) & self.pieces(by, Role::Knight) | R::jumpers(self, square, by))
            .any()
            || self
                .sliders_in_line::<R>(square, by)
                .into_iter()
                .any(|slider| (attacks::between(square, slider) & occupied).is_empty())
    }

    /// The attackers that nothing can block.
    #[inline]
    pub(crate) fn contact_attackers<R: Rules>(&self, square: Square, by: Side) -> Bitboard {
        let shared = attacks::pawn(R::GAME, !by, square) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King);
        shared & self.by_side(by) | R::jumpers(self, square, by)
    }

    /// The sliders that would attack `square` on an empty board.
    #[inline]
    pub(crate) fn sliders_in_line<R: Rules>(&self, square: Square, by: Side) -> Bitboard {
        let (straight, diagonal) = R::sliders(self);
        (attacks::rook_rays(square) & straight | attacks::bishop_rays(square) & diagonal)
            & self.by_side(by)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game, self.fen())
    }
}
