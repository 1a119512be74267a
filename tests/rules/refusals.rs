//! The reason given for an illegal move.

use std::collections::HashSet;
use std::mem::discriminant;

use ashtapada_rules::Game::{Chaturang, Chess};
use ashtapada_rules::{Game, Piece, Position, Refusal, Role, Setup, Square, Wing, attacks};

use crate::games::{line, position, random_game, square};

/// One case of each reason, at least.
fn examples() -> Vec<(Game, &'static str, &'static str, Refusal)> {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
    let pawns = "4k3/8/8/3pP3/n7/P7/8/4K3 w";
    let checked = "4k3/8/8/8/1b6/8/8/R3K2R w KQ";
    let watched = "2r1kr2/8/8/8/8/8/8/R3K2R w KQ";
    let leaping = "R2K4/P7/8/4k3/8/8/8/4P3 w k";
    let across = Refusal::CastlingAcrossAttack { crossed: square("f1"), by: square("f8") };
    vec![
        (Chess, start, "e4e5", Refusal::NoPiece),
        (Chess, start, "e7e5", Refusal::NotYourPiece),
        (Chess, start, "e2e2", Refusal::SameSquare),
        (Chess, start, "g1g3", Refusal::WrongWay(Role::Knight)),
        (Chess, start, "e1f3", Refusal::WrongWay(Role::King)),
        (Chess, start, "a1a8", Refusal::Blocked(square("a2"))),
        (Chess, start, "e1c1", Refusal::Blocked(square("d1"))),
        (Chess, start, "g1e2", Refusal::OwnPiece(square("e2"))),
        (Chess, checked, "a1a2", Refusal::InCheck(square("b4"))),
        (Chess, checked, "e1d2", Refusal::InCheck(square("b4"))),
        (Chess, watched, "e1c1", Refusal::WouldBeInCheck(square("c8"))),
        (Chess, "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "e5d6", Refusal::WouldBeInCheck(square("h5"))),
        (Chess, "8/8/8/8/8/4k3/8/4K3 w", "e1e2", Refusal::KingsSideBySide(square("e3"))),
        (Chess, pawns, "a3a4", Refusal::PawnCapturesDiagonally(square("a4"))),
        (Chess, pawns, "e5f6", Refusal::PawnDiagonalNeedsCapture),
        (Chess, pawns, "e5e7", Refusal::DoubleStepOnlyFromStart),
        (Chess, pawns, "e5d6", Refusal::EnPassantOnlyAtOnce(square("d5"))),
        (Chess, "4k3/8/8/8/8/8/8/3K3R w", "d1f1", Refusal::CastlingKingAway),
        (Chess, pawns, "e1g1", Refusal::CastlingRookAway(Wing::King)),
        (Chess, "4k3/8/8/8/8/8/8/R3K2R w K", "e1c1", Refusal::NoCastlingRight(Wing::Queen)),
        (Chess, checked, "e1g1", Refusal::CastlingOutOfCheck(square("b4"))),
        (Chess, watched, "e1g1", across),
        (Chess, "4k3/8/8/8/8/8/8/R3K2R w K", "e1h1", Refusal::CastleByTwoSquares(Wing::King)),
        (Chaturang, leaping, "a7a5", Refusal::NoDoubleStep),
        (Chaturang, leaping, "d8b8", Refusal::NoCastling),
        (Chaturang, leaping, "d8b7", Refusal::LeapSpent),
        (Chaturang, leaping, "d8d7", Refusal::RivalCouldLeap(square("e5"))),
        (Chaturang, leaping, "e1e2", Refusal::PawnStuck),
    ]
}

#[test]
fn each_mistake_gets_the_reason_that_helps_most() {
    for (game, fen, asked, expected) in examples() {
        let refusal = position(game, fen).refusal(square(&asked[..2]), square(&asked[2..]));
        assert_eq!(refusal, Some(expected), "{asked} in {fen}");
    }
}

#[test]
fn en_passant_is_refused_one_move_later() {
    let round = line(Position::start(Chess), "e2e4 a7a6 e4e5 d7d5 a2a3 a6a5");
    let (from, to) = (square("e5"), square("d6"));
    assert_eq!(round[4].refusal(from, to), None);
    assert_eq!(round[6].refusal(from, to).and_then(Refusal::culprit), Some(square("d5")));
}

#[test]
fn in_random_games_only_illegal_moves_are_refused_and_every_reason_is_true() {
    let mut seen = HashSet::new();
    for (game, seed) in Game::ALL.into_iter().flat_map(|game| (0..24).map(move |n| (game, n))) {
        let mut last = None;
        for (position, played) in random_game(game, seed, 60) {
            let legal: HashSet<_> =
                position.legal_moves().iter().map(|legal| (legal.from(), legal.to())).collect();
            for from in position.by_side(position.turn()) | played.to().into() {
                for to in Square::all() {
                    let refusal = position.refusal(from, to);
                    assert_eq!(refusal.is_none(), legal.contains(&(from, to)), "{position:?}");
                    let Some(refusal) = refusal else { continue };
                    let attempt = Attempt { position, last, from, to };
                    assert!(attempt.is_true(refusal), "{refusal:?}: {from}{to} in {position:?}");
                    seen.insert(discriminant(&refusal));
                }
            }
            last = Some((played.from(), played.to()));
        }
    }
    for (.., example) in examples() {
        assert!(seen.contains(&discriminant(&example)), "{example:?} never came up");
    }
}

struct Attempt {
    position: Position,
    last: Option<(Square, Square)>,
    from: Square,
    to: Square,
}

impl Attempt {
    fn is_true(&self, refusal: Refusal) -> bool {
        let Self { position, from, to, .. } = self;
        let (side, rival_king) = (position.turn(), position.king(!position.turn()));
        let Some(piece) = position.piece_at(*from) else { return refusal == Refusal::NoPiece };
        let is_king = piece.role == Role::King;
        match refusal {
            Refusal::NotYourPiece => piece.side != side,
            _ if piece.side != side => false,
            Refusal::SameSquare => from == to,
            Refusal::WrongWay(role) => role == piece.role && !self.has_shape_of(role),
            Refusal::Blocked(by) => {
                let on_the_way = attacks::between(*from, *to).contains(by)
                    || is_king && attacks::between(*from, self.corner()).contains(by);
                on_the_way && position.piece_at(by).is_some()
            }
            Refusal::OwnPiece(on) => on == *to && position.by_side(side).contains(on),
            Refusal::InCheck(by) => position.checkers().contains(by) && self.would_check(by),
            Refusal::WouldBeInCheck(by) => self.would_check(by),
            Refusal::KingsSideBySide(on) => is_king && on == rival_king && to.distance(on) == 1,
            Refusal::RivalCouldLeap(on) => {
                let in_reach = attacks::knight(on).contains(*to) && position.can_leap(!side);
                is_king && on == rival_king && in_reach
            }
            Refusal::LeapSpent => {
                let is_leap = position.game() == Chaturang && self.has_shape_of(Role::Knight);
                is_king && is_leap && !position.can_leap(side)
            }
            _ if is_king => self.is_true_of_castling(refusal),
            _ => piece.role == Role::Pawn && self.is_true_of_a_pawn(refusal),
        }
    }

    fn is_true_of_a_pawn(&self, refusal: Refusal) -> bool {
        let Self { position, from, to, .. } = self;
        let (game, side) = (position.game(), position.turn());
        let step = self.step();
        match refusal {
            Refusal::PawnCapturesDiagonally(on) => {
                step.0 == 0 && on == *to && position.by_side(!side).contains(on)
            }
            Refusal::PawnDiagonalNeedsCapture => step == (1, 1) && position.piece_at(*to).is_none(),
            Refusal::DoubleStepOnlyFromStart => {
                step == (0, 2) && !Position::start(Chess).pieces(side, Role::Pawn).contains(*from)
            }
            Refusal::EnPassantOnlyAtOnce(pawn) => {
                let double_step = pawn.offset(0, 2 * game.forward(side)).map(|home| (home, pawn));
                game == Chess
                    && step == (1, 1)
                    && position.pieces(!side, Role::Pawn).contains(pawn)
                    && Square::new(to.file(), from.rank()) == Some(pawn)
                    && self.last != double_step
            }
            Refusal::NoDoubleStep => game == Chaturang && step == (0, 2),
            Refusal::PawnStuck => *from == Position::start(Chaturang).king(!side),
            _ => false,
        }
    }

    fn is_true_of_castling(&self, refusal: Refusal) -> bool {
        let Self { position, from, to, .. } = self;
        let side = position.turn();
        let its_wing = if to > from { Wing::King } else { Wing::Queen };
        let claim = match refusal {
            Refusal::NoCastling => position.game() == Chaturang,
            _ if position.game() == Chaturang => false,
            Refusal::CastlingKingAway => *from != Position::start(Chess).king(side),
            Refusal::CastlingRookAway(wing) => {
                wing == its_wing && !position.pieces(side, Role::Rook).contains(self.corner())
            }
            Refusal::NoCastlingRight(wing) => wing == its_wing && !position.can_castle(side, wing),
            Refusal::CastlingOutOfCheck(by) => position.checkers().contains(by),
            Refusal::CastlingAcrossAttack { crossed, by } => {
                attacks::between(*from, *to).contains(crossed)
                    && from.distance(crossed) == 1
                    && position.by_side(!side).contains(by)
                    && position.attacks_from(by).contains(crossed)
            }
            Refusal::CastleByTwoSquares(wing) => {
                position.refusal(*from, wing.king_move(side).1).is_none() && *to == self.corner()
            }
            _ => false,
        };
        claim && matches!(self.step(), (2.., 0))
    }

    /// The files crossed, and the ranks advanced.
    fn step(&self) -> (u8, i8) {
        let ranks = self.to.rank().cast_signed() - self.from.rank().cast_signed();
        let forward = self.position.game().forward(self.position.turn());
        (self.from.file().abs_diff(self.to.file()), ranks * forward)
    }

    fn corner(&self) -> Square {
        Square::new(if self.to > self.from { 7 } else { 0 }, self.from.rank()).unwrap()
    }

    fn has_shape_of(&self, role: Role) -> bool {
        let (files, advance) = self.step();
        let ranks = advance.unsigned_abs();
        match role {
            Role::Pawn => matches!((files, advance), (0 | 1, 1) | (0, 2)),
            Role::Knight => files * ranks == 2,
            Role::Bishop => files == ranks,
            Role::Rook => files * ranks == 0,
            Role::Queen => files == ranks || files * ranks == 0,
            Role::King => {
                files.max(ranks) == 1 || self.position.game() == Chaturang && files * ranks == 2
            }
            Role::Elephant => (files, ranks) == (2, 2),
            Role::Counsellor => (files, ranks) == (1, 1),
        }
    }

    /// Makes the move on a free board, and asks whether the rival's piece on `by` sees the king.
    fn would_check(&self, by: Square) -> bool {
        let side = self.position.turn();
        let mut board = Setup::from(&self.position).board;
        let piece = board[self.from.index()].take();
        let mut to = self.to;
        match piece.unwrap().role {
            Role::Pawn if board[to.index()].is_none() => {
                board[Square::new(to.file(), self.from.rank()).unwrap().index()] = None;
            }
            // A king sent onto its rook is taken to be castling.
            Role::King if self.step().0 > 2 => {
                to = self.from.offset(if to > self.from { 2 } else { -2 }, 0).unwrap();
            }
            _ => {}
        }
        board[to.index()] = piece;
        let occupied = Square::all().filter(|on| board[on.index()].is_some()).collect();
        let is_king = |on: &Square| board[on.index()] == Some(Piece { side, role: Role::King });
        let king = Square::all().find(is_king).unwrap();
        board[by.index()].is_some_and(|attacker| {
            attacker.side != side && self.position.attacks(attacker, by, occupied).contains(king)
        })
    }
}
