//! Playing a move, and what a move does.

use crate::game::{Chess, Rules, with_rules};
use crate::{Bitboard, Game, Move, Piece, Position, Rights, Role, Side, Square, attacks, zobrist};

impl Position {
    /// The position after a legal move. Whether that ends the round is for
    /// [`Outcome::judge`](crate::Outcome::judge).
    ///
    /// A move from outside must first pass [`is_legal`](Self::is_legal): an illegal one gives a
    /// position that means nothing.
    #[inline]
    pub fn play(&self, played: Move) -> Self {
        with_rules!(self.game, R => self.play_in::<R>(played))
    }

    /// The position if the side to move could skip its turn, which it cannot while in check.
    #[inline]
    pub fn pass(&self) -> Option<Self> {
        (!self.is_check()).then(|| {
            let mut next = self.begin_turn();
            with_rules!(self.game, R => next.end_turn::<R>());
            next
        })
    }

    /// The piece that a legal move captures, and the square that it stood on.
    #[inline]
    pub fn capture(&self, played: Move) -> Option<(Piece, Square)> {
        let square = if self.is_en_passant(played) {
            Square::at(played.to().file(), played.from().rank())
        } else {
            played.to()
        };
        self.role_at(square).map(|role| (Piece { side: !self.turn, role }, square))
    }

    /// Whether a legal move captures en passant.
    #[inline]
    pub fn is_en_passant(&self, played: Move) -> bool {
        self.en_passant == Some(played.to()) && self.role_at(played.from()) == Some(Role::Pawn)
    }

    /// Where the rook starts and lands, if a legal move castles.
    pub fn castling_rook(&self, played: Move) -> Option<(Square, Square)> {
        let by_king = self.game == Game::Chess && played.from() == self.king(self.turn);
        Chess::castling_wing(played).filter(|_| by_king).map(|wing| wing.rook_move(self.turn))
    }

    /// Whether a legal move is a king's leap.
    pub fn is_leap(&self, played: Move) -> bool {
        played.from() == self.king(self.turn)
            && attacks::knight(played.from()).contains(played.to())
    }

    #[inline]
    pub(crate) fn play_in<R: Rules>(&self, played: Move) -> Self {
        let (side, from, to) = (self.turn, played.from(), played.to());
        let mut next = self.begin_turn();
        let Some(role) = self.role_at(from) else { return next };
        if let Some(captured) = self.role_at(to) {
            next.remove(Piece { side: !side, role: captured }, to);
            next.halfmoves = 0;
        }
        if role == Role::Pawn {
            next.halfmoves = 0;
        }
        next.remove(Piece { side, role }, from);
        next.put(Piece { side, role: played.promotion().unwrap_or(role) }, to);
        R::finish_move(&mut next, played, role, self.en_passant);
        next.end_turn::<R>();
        next
    }

    #[inline]
    fn begin_turn(&self) -> Self {
        let hash = self.hash ^ self.en_passant.map_or(0, zobrist::en_passant);
        Self { hash, halfmoves: self.halfmoves.saturating_add(1), en_passant: None, ..*self }
    }

    #[inline]
    fn end_turn<R: Rules>(&mut self) {
        self.fullmoves = self.fullmoves.saturating_add(u32::from(self.turn == Side::Black));
        self.turn = !self.turn;
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins::<R>();
    }

    #[inline]
    pub(crate) fn find_checks_and_pins<R: Rules>(&mut self) {
        let king = self.king(self.turn);
        let mut checkers = self.contact_attackers::<R>(king, !self.turn);
        let mut shields = Bitboard::EMPTY;
        for slider in self.sliders_in_line::<R>(king, !self.turn) {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                checkers |= slider.into();
            } else if !blockers.several() {
                shields |= blockers;
            }
        }
        self.checkers = checkers;
        self.pinned = shields & self.by_side(self.turn);
    }

    #[inline]
    pub(crate) fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = Some(piece.role);
    }

    #[inline]
    pub(crate) fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.board[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.sides[piece.side.index()] ^= square.into();
        self.roles[piece.role.index()] ^= square.into();
        self.hash ^= zobrist::piece(piece, square);
    }

    #[inline]
    pub(crate) fn set_rights(&mut self, rights: Rights) {
        self.hash ^= zobrist::rights(self.rights) ^ zobrist::rights(rights);
        self.rights = rights;
    }
}
