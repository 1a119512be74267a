//! Pieces placed freely, and the checks that make a position of them.

use crate::game::{Chess, Rules, with_rules};
use crate::{Bitboard, Game, Piece, Position, Rights, Role, Side, Square, Wing, zobrist};

/// A position that nobody has checked, such as one in an editor.
///
/// ```
/// use ashtapada_rules::{Game, Position, Setup, SetupError, Side};
///
/// let mut setup = Setup::start(Game::Chess);
/// assert_eq!(setup.position(), Ok(Position::start(Game::Chess)));
/// setup.board[4] = None;
/// assert_eq!(setup.position(), Err(SetupError::NoKing(Side::White)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The game whose rules apply.
    pub game: Game,
    /// What stands on each square, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Side,
    /// Castling and leap rights.
    pub rights: Rights,
    /// The square that a pawn has just crossed with a double step.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move being played.
    pub fullmoves: u32,
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The piece on this square belongs to the other game.
    #[error("the piece on {0} belongs to the other game")]
    ForeignPiece(Square),
    /// This side has no king.
    #[error("{0} has no king")]
    NoKing(Side),
    /// This side has more than one king.
    #[error("{0} has more than one king")]
    TooManyKings(Side),
    /// This side has more than 16 pieces.
    #[error("{0} has more than 16 pieces")]
    TooManyPieces(Side),
    /// A pawn is on this square of rank 1 or 8, where it may not be.
    #[error("a pawn cannot stand on {0}, which is on a back rank")]
    PawnOnBackRank(Square),
    /// This side is in check although it is not to move.
    #[error("{0} is in check but is not the side to move")]
    WaitingSideInCheck(Side),
}

impl Setup {
    /// An empty board, with White to move and no rights.
    pub fn empty(game: Game) -> Self {
        Self {
            game,
            board: [None; 64],
            turn: Side::White,
            rights: Rights::default(),
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
        }
    }

    /// The pieces and rights that a round starts with.
    pub fn start(game: Game) -> Self {
        let mut setup = Self::empty(game);
        let armies = with_rules!(game, R => [R::WHITE_PIECES, R::BLACK_PIECES]);
        for (side, army) in Side::ALL.into_iter().zip(armies) {
            let home = game.home_rank(side);
            for (file, role) in (0..).zip(army) {
                setup.board[Square::at(file, home).index()] = Some(Piece { side, role });
                setup.board[Square::at(file, home ^ 1).index()] =
                    Some(Piece { side, role: Role::Pawn });
            }
            setup.rights.set_leap(side, true);
            for wing in Wing::ALL {
                setup.rights.set_castling(side, wing, true);
            }
        }
        setup.mended()
    }

    /// The position, less any rights that cannot exist. Whether play could have reached it is
    /// not asked.
    ///
    /// # Errors
    ///
    /// With the first thing found that no position may have.
    pub fn position(&self) -> Result<Position, SetupError> {
        let position = self.clone().mended().assemble();
        let foreign = |role: Role| !self.game.roles().contains(&role);
        if let Some(square) = Square::all().find(|&at| position.role_at(at).is_some_and(foreign)) {
            return Err(SetupError::ForeignPiece(square));
        }
        for side in Side::ALL {
            match position.pieces(side, Role::King).count() {
                0 => return Err(SetupError::NoKing(side)),
                1 => {}
                _ => return Err(SetupError::TooManyKings(side)),
            }
            if position.by_side(side).count() > 16 {
                return Err(SetupError::TooManyPieces(side));
            }
            for square in position.pieces(side, Role::Pawn) & Bitboard::BACK_RANKS {
                if square.rank() == self.game.home_rank(side)
                    || !self.game.promotions(square).is_empty()
                {
                    return Err(SetupError::PawnOnBackRank(square));
                }
            }
        }
        if position.attackers(position.king(!self.turn), self.turn, position.occupied()).any() {
            return Err(SetupError::WaitingSideInCheck(!self.turn));
        }
        Ok(position)
    }

    fn mended(mut self) -> Self {
        with_rules!(self.game, R => R::mend(&mut self));
        self.fullmoves = self.fullmoves.max(1);
        self
    }

    /// Lays out a mended set-up, without checking it.
    pub(crate) fn assemble(&self) -> Position {
        let key = |applies, key| if applies { key } else { 0 };
        let mut position = Position {
            hash: zobrist::rights(self.rights)
                ^ key(self.turn == Side::Black, zobrist::BLACK_TO_MOVE)
                ^ key(self.game == Game::Chaturang, zobrist::CHATURANG),
            sides: [Bitboard::EMPTY; 2],
            roles: [Bitboard::EMPTY; 8],
            board: [None; 64],
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            halfmoves: self.halfmoves,
            fullmoves: self.fullmoves,
            game: self.game,
            turn: self.turn,
            rights: self.rights,
            en_passant: None,
        };
        for (square, piece) in Square::all().zip(self.board) {
            if let Some(piece) = piece {
                position.put(piece, square);
            }
        }
        if let Some(crossed) = self.en_passant {
            Chess::open_en_passant(&mut position, self.turn, crossed);
        }
        with_rules!(self.game, R => position.find_checks_and_pins::<R>());
        position
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let mut board = [None; 64];
        for square in position.occupied() {
            board[square.index()] = position.piece_at(square);
        }
        let Position { game, turn, rights, en_passant, halfmoves, fullmoves, .. } = *position;
        Self { game, board, turn, rights, en_passant, halfmoves, fullmoves }
    }
}
