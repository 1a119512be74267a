//! What only Chaturang has: elephants and counsellors, the king's leap, and promotion by file.

use super::Rules;
use crate::Role::{Counsellor, Elephant, King, Knight, Pawn, Rook};
use crate::movegen::Sink;
use crate::{Bitboard, Game, Move, Position, Rights, Role, Setup, Side, Square, attacks};

pub(crate) struct Chaturang;

/// A pawn that reaches the square where the rival's king started stays a pawn.
const KING_SQUARES: u64 = Bitboard::of(Square::at(4, 0)).0 | Bitboard::of(Square::at(3, 7)).0;

impl Rules for Chaturang {
    const GAME: Game = Game::Chaturang;
    const ROLES: [Role; 6] = [Pawn, Elephant, Counsellor, Knight, Rook, King];
    const WHITE_PIECES: [Role; 8] =
        [Rook, Knight, Elephant, King, Counsellor, Elephant, Knight, Rook];
    const BLACK_PIECES: [Role; 8] =
        [Rook, Knight, Elephant, Counsellor, King, Elephant, Knight, Rook];
    const WHITE_HOME_RANK: u8 = 7;
    const PROMOTION_SQUARES: Bitboard = Bitboard(Bitboard::BACK_RANKS.0 & !KING_SQUARES);
    const DOUBLE_STEP: bool = false;
    const STALEMATED_SIDE_WINS: bool = true;

    #[inline]
    fn promotions(square: Square) -> &'static [Role] {
        let on_white_rank = square.rank() == Self::WHITE_HOME_RANK;
        let pieces = if on_white_rank { &Self::WHITE_PIECES } else { &Self::BLACK_PIECES };
        std::slice::from_ref(&pieces[usize::from(square.file())])
    }

    #[inline]
    fn sliders(position: &Position) -> (Bitboard, Bitboard) {
        (position.by_role(Rook), Bitboard::EMPTY)
    }

    #[inline]
    fn jumpers(position: &Position, square: Square, by: Side) -> Bitboard {
        let leaper = if position.can_leap(by) { position.by_role(King) } else { Bitboard::EMPTY };
        let jumpers = attacks::elephant(square) & position.by_role(Elephant)
            | attacks::counsellor(square) & position.by_role(Counsellor)
            | attacks::knight(square) & leaper;
        jumpers & position.by_side(by)
    }

    #[inline]
    fn own_moves(
        position: &Position,
        movers: Bitboard,
        landings: Bitboard,
        answers: Bitboard,
        sink: &mut impl Sink,
    ) {
        // Only rooks pin, and a diagonal move always leaves a rook's line.
        let free = movers & !position.pinned();
        for from in free & position.by_role(Elephant) {
            sink.piece(from, attacks::elephant(from) & answers);
        }
        for from in free & position.by_role(Counsellor) {
            sink.piece(from, attacks::counsellor(from) & answers);
        }
        let king = position.king(position.turn());
        if position.can_leap(position.turn()) && movers.contains(king) {
            sink.piece(king, position.safe_for_king::<Self>(attacks::knight(king) & landings));
        }
    }

    #[inline]
    fn finish_move(position: &mut Position, played: Move, role: Role, _: Option<Square>) {
        if role == King && attacks::knight(played.from()).contains(played.to()) {
            let mut rights = position.rights();
            rights.set_leap(position.turn(), false);
            position.set_rights(rights);
        }
    }

    fn mend(setup: &mut Setup) {
        let mut rights = Rights::default();
        for side in Side::ALL {
            rights.set_leap(side, setup.rights.can_leap(side));
        }
        setup.rights = rights;
        setup.en_passant = None;
    }

    #[inline]
    fn lacks_pieces(position: &Position) -> bool {
        position.occupied() == position.by_role(King)
    }

    fn could_mate(_: &Position, _: Side) -> bool {
        true
    }
}
