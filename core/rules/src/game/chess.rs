//! What only chess has: bishops and queens, castling, en passant, and dead positions.

use super::Rules;
use crate::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::movegen::Sink;
use crate::{Bitboard, Game, Move, Piece, Position, Rights, Role, Setup, Side, Square, Wing};
use crate::{attacks, zobrist};

pub(crate) struct Chess;

impl Rules for Chess {
    const GAME: Game = Game::Chess;
    const ROLES: [Role; 6] = [Pawn, Knight, Bishop, Rook, Queen, King];
    const WHITE_PIECES: [Role; 8] = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
    const BLACK_PIECES: [Role; 8] = Self::WHITE_PIECES;
    const WHITE_HOME_RANK: u8 = 0;
    const PROMOTION_SQUARES: Bitboard = Bitboard::BACK_RANKS;
    const DOUBLE_STEP: bool = true;
    const STALEMATED_SIDE_WINS: bool = false;

    #[inline]
    fn promotions(_: Square) -> &'static [Role] {
        &[Queen, Rook, Bishop, Knight]
    }

    #[inline]
    fn sliders(position: &Position) -> (Bitboard, Bitboard) {
        let queens = position.by_role(Queen);
        (position.by_role(Rook) | queens, position.by_role(Bishop) | queens)
    }

    #[inline]
    fn jumpers(_: &Position, _: Square, _: Side) -> Bitboard {
        Bitboard::EMPTY
    }

    #[inline]
    fn own_moves(
        position: &Position,
        movers: Bitboard,
        landings: Bitboard,
        _: Bitboard,
        sink: &mut impl Sink,
    ) {
        let us = position.turn();
        for wing in Wing::ALL {
            let ((from, to), (rook, crossed)) = (wing.king_move(us), wing.rook_move(us));
            let walk = Bitboard::of(crossed) | to.into();
            if position.can_castle(us, wing)
                && (attacks::between(from, rook) & position.occupied()).is_empty()
                && movers.contains(from)
                && landings.contains(to)
                && !position.is_check()
                && position.safe_for_king::<Self>(walk) == walk
            {
                sink.piece(from, Bitboard::of(to));
            }
        }
        // En passant is a capture, so it is asked for by the square of its victim.
        if let Some(to) = position.en_passant()
            && landings.contains(passed_pawn(to))
        {
            for from in en_passant_captors(position, us, to) & movers {
                sink.piece(from, Bitboard::of(to));
            }
        }
    }

    #[inline]
    fn finish_move(position: &mut Position, played: Move, role: Role, en_passant: Option<Square>) {
        let (side, from, to) = (position.turn(), played.from(), played.to());
        position.set_rights(position.rights().after_touching(from, to));
        if role == Pawn {
            if en_passant == Some(to) {
                position.remove(Piece { side: !side, role }, passed_pawn(to));
            } else if from.rank().abs_diff(to.rank()) == 2 {
                let crossed = Square::at(from.file(), from.rank().midpoint(to.rank()));
                Self::open_en_passant(position, !side, crossed);
            }
        } else if role == King
            && let Some(wing) = Self::castling_wing(played)
        {
            let (rook_from, rook_to) = wing.rook_move(side);
            position.remove(Piece { side, role: Rook }, rook_from);
            position.put(Piece { side, role: Rook }, rook_to);
        }
    }

    fn mend(setup: &mut Setup) {
        let holds =
            |square: Square, side, role| setup.board[square.index()] == Some(Piece { side, role });
        let mut rights = Rights::default();
        for side in Side::ALL {
            for wing in Wing::ALL {
                let at_home = holds(wing.king_move(side).0, side, King)
                    && holds(wing.rook_move(side).0, side, Rook);
                rights.set_castling(side, wing, at_home && setup.rights.can_castle(side, wing));
            }
        }
        let rival = !setup.turn;
        let start = Game::Chess.home_rank(rival).abs_diff(1);
        setup.en_passant = setup.en_passant.filter(|&crossed| {
            let left = Square::at(crossed.file(), start);
            left.offset(0, Game::Chess.forward(rival)) == Some(crossed)
                && setup.board[left.index()].is_none()
                && setup.board[crossed.index()].is_none()
                && holds(passed_pawn(crossed), rival, Pawn)
        });
        setup.rights = rights;
    }

    #[inline]
    fn lacks_pieces(position: &Position) -> bool {
        let pieces = position.occupied() ^ position.by_role(King);
        (pieces == position.by_role(Knight) && !pieces.several())
            || (pieces == position.by_role(Bishop) && on_one_colour(pieces))
    }

    fn could_mate(position: &Position, side: Side) -> bool {
        let ours = position.by_side(side) & !position.by_role(King);
        let theirs = position.by_side(!side) & !position.by_role(King);
        if ours == position.pieces(side, Knight) && !ours.several() {
            // A queen that hems in her king can always take the knight.
            theirs != position.pieces(!side, Queen)
        } else if ours == position.pieces(side, Bishop) {
            let blockers = theirs & (position.by_role(Pawn) | position.by_role(Knight));
            blockers.any() || !on_one_colour(position.by_role(Bishop))
        } else {
            true
        }
    }
}

impl Chess {
    /// The wing that this move of a king castles on, if it does.
    #[inline]
    pub(crate) fn castling_wing(king_move: Move) -> Option<Wing> {
        match (king_move.from().file(), king_move.to().file()) {
            (4, 6) => Some(Wing::King),
            (4, 2) => Some(Wing::Queen),
            _ => None,
        }
    }

    /// Records that a pawn has just crossed a square, but only if `captor` may take it there:
    /// a right that cannot be used makes no difference to a repetition.
    #[inline]
    pub(crate) fn open_en_passant(position: &mut Position, captor: Side, crossed: Square) {
        if en_passant_captors(position, captor, crossed).any() {
            position.en_passant = Some(crossed);
            position.hash ^= zobrist::en_passant(crossed);
        }
    }
}

/// Where the pawn that crossed this square stands.
#[inline]
fn passed_pawn(crossed: Square) -> Square {
    Square::at(crossed.file(), crossed.rank() ^ 1)
}

/// The pawns that may capture on `crossed`. Two pawns leave their squares at once, which pins and
/// check masks do not describe, so each capture is tried on the board.
#[inline]
fn en_passant_captors(position: &Position, captor: Side, crossed: Square) -> Bitboard {
    let victim = Bitboard::of(passed_pawn(crossed));
    let beside = attacks::pawn(Game::Chess, !captor, crossed) & position.pieces(captor, Pawn);
    let is_safe = |&from: &Square| {
        let occupied = position.occupied() ^ victim ^ from.into() ^ crossed.into();
        let checkers = position.attackers_in::<Chess>(position.king(captor), !captor, occupied);
        (checkers & !victim).is_empty()
    };
    beside.into_iter().filter(is_safe).collect()
}

#[inline]
fn on_one_colour(squares: Bitboard) -> bool {
    (squares & Bitboard::DARK).is_empty() || (squares & !Bitboard::DARK).is_empty()
}
