//! Why a piece may not go to a square.

use crate::{Bitboard, Game, Piece, Position, Role, Square, Wing, attacks};

/// Why a move is illegal. It is always true of the position, and where several reasons are, it
/// is the first that a player would have to put right: the piece, its move, its way, its king.
///
/// A square in a reason is that of the piece to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The square to move from is empty.
    NoPiece,
    /// The piece belongs to the side that is waiting.
    NotYourPiece,
    /// The two squares are the same.
    SameSquare,
    /// This kind of piece does not move that way.
    WrongWay(Role),
    /// This piece, the nearest, is in the way, of castling too.
    Blocked(Square),
    /// One of the mover's own pieces stands on the target.
    OwnPiece(Square),
    /// This piece gives check, and would still do so after the move.
    InCheck(Square),
    /// This piece would give check after the move.
    WouldBeInCheck(Square),
    /// The king would stand next to the rival's, which is here.
    KingsSideBySide(Square),
    /// The pawn is going straight onto this piece of the rival's.
    PawnCapturesDiagonally(Square),
    /// The pawn is going diagonally, with nothing to capture.
    PawnDiagonalNeedsCapture,
    /// The pawn is going two squares, but is not on its starting rank.
    DoubleStepOnlyFromStart,
    /// En passant is only for the very next move after a double step, and the last move was not
    /// this pawn's double step. It may never have made one.
    EnPassantOnlyAtOnce(Square),
    /// The king is not on the square that it castles from.
    CastlingKingAway,
    /// No rook of the mover's is in the corner on this wing.
    CastlingRookAway(Wing),
    /// King and rook are in place, without the right. If the round's first position
    /// [had it](Position::can_castle), the king or that rook has moved; if not, it never existed.
    NoCastlingRight(Wing),
    /// The king may not castle while this piece gives check.
    CastlingOutOfCheck(Square),
    /// The king may not castle across an attacked square.
    CastlingAcrossAttack {
        /// The square that the king would cross.
        crossed: Square,
        /// A piece that attacks it.
        by: Square,
    },
    /// The king is going onto its rook. It can castle on this wing, by moving two squares.
    CastleByTwoSquares(Wing),
    /// Chaturang's pawns have no double step.
    NoDoubleStep,
    /// Chaturang has no castling.
    NoCastling,
    /// The king has no leap left.
    LeapSpent,
    /// The rival's king, which is here, could leap onto the target.
    RivalCouldLeap(Square),
    /// The pawn has reached the square that the rival's king started on, and has no moves.
    PawnStuck,
}

impl Refusal {
    /// The piece that blocks or attacks, for a board to mark.
    pub const fn culprit(self) -> Option<Square> {
        match self {
            Self::Blocked(square)
            | Self::OwnPiece(square)
            | Self::InCheck(square)
            | Self::WouldBeInCheck(square)
            | Self::KingsSideBySide(square)
            | Self::PawnCapturesDiagonally(square)
            | Self::EnPassantOnlyAtOnce(square)
            | Self::CastlingOutOfCheck(square)
            | Self::CastlingAcrossAttack { by: square, .. }
            | Self::RivalCouldLeap(square) => Some(square),
            _ => None,
        }
    }
}

impl Position {
    /// Why no legal move goes from `from` to `to`, or `None` if one does.
    ///
    /// ```
    /// use ashtapada_rules::{Game, Position, Refusal};
    ///
    /// let position = Position::from_fen(Game::Chess, "4k3/8/8/8/1b6/2N5/8/4K3 w")?;
    /// let refusal = position.refusal("c3".parse()?, "d5".parse()?);
    /// assert_eq!(refusal, Some(Refusal::WouldBeInCheck("b4".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn refusal(&self, from: Square, to: Square) -> Option<Refusal> {
        let Some(piece) = self.piece_at(from) else { return Some(Refusal::NoPiece) };
        match piece.role {
            _ if piece.side != self.turn() => Some(Refusal::NotYourPiece),
            _ if from == to => Some(Refusal::SameSquare),
            Role::Pawn => self.pawn_refusal(from, to),
            Role::King => self.king_refusal(piece, from, to),
            _ => self.piece_refusal(piece, from, to),
        }
    }

    /// Why the side to move may not castle on `wing`, or `None` if it may.
    pub(crate) fn castling_refusal(&self, wing: Wing) -> Option<Refusal> {
        let side = self.turn();
        let ((king, landing), (corner, crossed)) = (wing.king_move(side), wing.rook_move(side));
        if self.game() == Game::Chaturang {
            return Some(Refusal::NoCastling);
        }
        if self.king(side) != king {
            return Some(Refusal::CastlingKingAway);
        }
        if !self.pieces(side, Role::Rook).contains(corner) {
            return Some(Refusal::CastlingRookAway(wing));
        }
        if !self.can_castle(side, wing) {
            return Some(Refusal::NoCastlingRight(wing));
        }
        self.blocker(king, corner)
            .or_else(|| self.checkers().first().map(Refusal::CastlingOutOfCheck))
            .or_else(|| {
                let by = self.attackers(crossed, !side, self.occupied()).first()?;
                Some(Refusal::CastlingAcrossAttack { crossed, by })
            })
            .or_else(|| self.danger(king, landing, landing))
    }

    fn piece_refusal(&self, piece: Piece, from: Square, to: Square) -> Option<Refusal> {
        if !self.attacks(piece, from, Bitboard::EMPTY).contains(to) {
            return Some(Refusal::WrongWay(piece.role));
        }
        if self.attacks_from(from).contains(to) {
            self.landing_refusal(from, to)
        } else {
            self.blocker(from, to)
        }
    }

    fn king_refusal(&self, king: Piece, from: Square, to: Square) -> Option<Refusal> {
        let home = self.game().home_rank(king.side);
        if from.rank() == home && to.rank() == home {
            let wing = if to > from { Wing::King } else { Wing::Queen };
            let onto_rook = self.pieces(king.side, Role::Rook).contains(to);
            match from.distance(to) {
                2 => return self.castling_refusal(wing),
                3.. if onto_rook && matches!(to.file(), 0 | 7) => {
                    return self.castling_refusal(wing).or(Some(Refusal::CastleByTwoSquares(wing)));
                }
                _ => {}
            }
        }
        let leaps = self.game() == Game::Chaturang && attacks::knight(from).contains(to);
        if leaps && !self.can_leap(king.side) {
            return Some(Refusal::LeapSpent);
        }
        self.piece_refusal(king, from, to)
    }

    fn pawn_refusal(&self, from: Square, to: Square) -> Option<Refusal> {
        let (game, side) = (self.game(), self.turn());
        let ahead = |steps| from.offset(0, steps * game.forward(side));
        if ahead(1).is_none() {
            return Some(Refusal::PawnStuck);
        }
        if self.attacks_from(from).contains(to) {
            return self.pawn_capture_refusal(from, to);
        }
        if ahead(2) == Some(to) {
            if game == Game::Chaturang {
                return Some(Refusal::NoDoubleStep);
            }
            if from.rank().abs_diff(game.home_rank(side)) != 1 {
                return Some(Refusal::DoubleStepOnlyFromStart);
            }
        } else if ahead(1) != Some(to) {
            return Some(Refusal::WrongWay(Role::Pawn));
        }
        self.blocker(from, to)
            .or(self.by_side(!side).contains(to).then_some(Refusal::PawnCapturesDiagonally(to)))
            .or_else(|| self.landing_refusal(from, to))
    }

    fn pawn_capture_refusal(&self, from: Square, to: Square) -> Option<Refusal> {
        if self.occupied().contains(to) {
            return self.landing_refusal(from, to);
        }
        let (game, rival) = (self.game(), !self.turn());
        let beside = Square::at(to.file(), from.rank());
        let in_passing = game == Game::Chess
            && beside.rank().abs_diff(game.home_rank(rival)) == 3
            && self.pieces(rival, Role::Pawn).contains(beside);
        if !in_passing {
            return Some(Refusal::PawnDiagonalNeedsCapture);
        }
        // A position forgets a double step that cannot legally be answered. So only a capture
        // that would be safe proves, by not being on offer, that it comes at the wrong time.
        let too_late = self.en_passant() != Some(to);
        self.danger(from, to, beside).or(too_late.then_some(Refusal::EnPassantOnlyAtOnce(beside)))
    }

    fn blocker(&self, from: Square, to: Square) -> Option<Refusal> {
        let blockers = attacks::between(from, to) & self.occupied();
        blockers.into_iter().min_by_key(|&blocker| from.distance(blocker)).map(Refusal::Blocked)
    }

    fn landing_refusal(&self, from: Square, to: Square) -> Option<Refusal> {
        if self.by_side(self.turn()).contains(to) {
            return Some(Refusal::OwnPiece(to));
        }
        self.danger(from, to, to)
    }

    /// What would attack the king once the piece had moved and anything on `taken` had gone.
    fn danger(&self, from: Square, to: Square, taken: Square) -> Option<Refusal> {
        let (own_king, rival_king) = (self.king(self.turn()), self.king(!self.turn()));
        let king = if from == own_king { to } else { own_king };
        let occupied = self.occupied() & !Bitboard::of(from) & !Bitboard::of(taken) | to.into();
        let attackers = self.attackers(king, !self.turn(), occupied) & !Bitboard::of(to);
        if from == own_king && attackers.contains(rival_king) {
            return Some(if to.distance(rival_king) == 1 {
                Refusal::KingsSideBySide(rival_king)
            } else {
                Refusal::RivalCouldLeap(rival_king)
            });
        }
        let checker = (attackers & self.checkers()).first();
        checker.map(Refusal::InCheck).or(attackers.first().map(Refusal::WouldBeInCheck))
    }
}
