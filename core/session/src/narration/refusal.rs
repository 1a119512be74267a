//! Why a move cannot be made, in words.

use ashtapada_rules::{Game, Move, Position, Refusal, Role, Square};

use super::how_it_moves;
use crate::wording::say;

/// Why an illegal move is illegal, and the piece to blame. `start` is the round's first position.
pub(crate) fn explain(
    start: &Position,
    position: &Position,
    asked: Move,
) -> (String, Option<Square>) {
    match position.refusal(asked.from(), asked.to()) {
        Some(refusal) => (sentence(start, position, asked.from(), refusal), refusal.culprit()),
        // The squares are right, so the fault is in the piece asked for.
        None => (wrong_promotion(position, asked.from(), asked.to()), None),
    }
}

fn wrong_promotion(position: &Position, from: Square, to: Square) -> String {
    let is_pawn = position.role_at(from) == Some(Role::Pawn);
    match position.game().promotions(to) {
        [role] if is_pawn => say!("refuse-fixed-promotion", role = *role, square = to),
        [_, ..] if is_pawn => say!("refuse-which-promotion", pawn = format!("{from}{to}")),
        _ => say!("refuse-no-promotion"),
    }
}

pub(crate) fn sentence(
    start: &Position,
    position: &Position,
    from: Square,
    refusal: Refusal,
) -> String {
    let blaming = |key: &str, square: Square| {
        say!(key, role = position.role_at(square).unwrap_or(Role::Pawn), square = square)
    };
    match refusal {
        Refusal::NoPiece => say!("refuse-no-piece", square = from),
        Refusal::NotYourPiece => say!("refuse-not-yours"),
        Refusal::SameSquare => say!("refuse-same-square"),
        Refusal::WrongWay(role) => {
            say!("refuse-wrong-way", role = role, how = how_it_moves(position, role))
        }
        Refusal::Blocked(square) => blaming("refuse-blocked", square),
        Refusal::OwnPiece(square) => blaming("refuse-own-piece", square),
        Refusal::InCheck(square) => blaming("refuse-in-check", square),
        Refusal::WouldBeInCheck(square) => blaming("refuse-into-check", square),
        Refusal::KingsSideBySide(square) => blaming("refuse-kings-touch", square),
        Refusal::PawnCapturesDiagonally(_) => say!("refuse-pawn-captures"),
        Refusal::PawnDiagonalNeedsCapture => say!("refuse-pawn-diagonal"),
        Refusal::DoubleStepOnlyFromStart => say!("refuse-double-step"),
        Refusal::EnPassantOnlyAtOnce(_) => say!("refuse-en-passant"),
        Refusal::CastlingKingAway => say!("refuse-castle-king"),
        Refusal::CastlingRookAway(wing) | Refusal::NoCastlingRight(wing)
            if start.can_castle(position.turn(), wing) =>
        {
            let gone = matches!(refusal, Refusal::CastlingRookAway(_));
            say!(if gone { "refuse-castle-rook" } else { "refuse-castle-moved" })
        }
        Refusal::CastlingRookAway(_) | Refusal::NoCastlingRight(_) => say!("refuse-castle-right"),
        Refusal::CastlingOutOfCheck(square) => blaming("refuse-castle-check", square),
        Refusal::CastlingAcrossAttack { crossed, by } => {
            let role = position.role_at(by).unwrap_or(Role::Pawn);
            say!("refuse-castle-across", role = role, square = by, crossed = crossed)
        }
        Refusal::CastleByTwoSquares(wing) => {
            say!("refuse-castle-how", square = wing.king_move(position.turn()).1)
        }
        Refusal::NoDoubleStep => say!("refuse-no-double-step"),
        Refusal::NoCastling => say!("refuse-no-castling"),
        Refusal::LeapSpent => say!("refuse-leap-spent"),
        Refusal::RivalCouldLeap(square) => say!("refuse-rival-leap", square = square),
        Refusal::PawnStuck => say!("refuse-pawn-stuck"),
        _ => say!("refuse-other"),
    }
}

/// Why one of the mover's pieces has no move at all.
pub(super) fn stuck(position: &Position, from: Square) -> String {
    let refusals: Vec<_> = Square::all().filter_map(|to| position.refusal(from, to)).collect();
    let is_king = position.role_at(from) == Some(Role::King);
    let telling = refusals.into_iter().find_map(|refusal| match refusal {
        Refusal::PawnStuck if position.game() == Game::Chaturang => Some(say!("stuck-pawn")),
        Refusal::InCheck(_)
        | Refusal::WouldBeInCheck(_)
        | Refusal::KingsSideBySide(_)
        | Refusal::RivalCouldLeap(_)
            if is_king =>
        {
            Some(say!("stuck-king"))
        }
        Refusal::InCheck(square) => {
            Some(say!("stuck-in-check", role = position.role_at(square)?, square = square))
        }
        Refusal::WouldBeInCheck(square) => {
            Some(say!("stuck-pinned", role = position.role_at(square)?, square = square))
        }
        _ => None,
    });
    telling.unwrap_or_else(|| say!("stuck-blocked"))
}
