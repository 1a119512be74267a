//! Positions that are given to us: what is mended, what is refused, and what cannot arise in play.

use ashtapada_rules::Game::{Chaturang, Chess};
use ashtapada_rules::{Game, Move, MoveError, Position, Setup, Side, perft};

#[cfg(test)]
fn position(game: Game, fen: &str) -> Position {
    Position::from_fen(game, fen).unwrap()
}

#[test]
fn rights_that_cannot_exist_and_missing_fields_are_mended() {
    for (game, given, mended) in [
        (Chess, " 4k2r/8/8/8/8/8/8/R4K1R  b  KQkq ", "4k2r/8/8/8/8/8/8/R4K1R b k - 0 1"),
        (Chess, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 0", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"),
        (Chess, "4k3/8/8/3pP3/8/8/8/4K3 w - d3", "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1"),
        (Chess, "4k3/3p4/8/3pP3/8/8/8/4K3 w - d6", "4k3/3p4/8/3pP3/8/8/8/4K3 w - - 0 1"),
        (Chess, "4k3/8/8/r2pP2K/8/8/8/8 w - d6", "4k3/8/8/r2pP2K/8/8/8/8 w - - 0 1"),
        (Chaturang, "3p4/K7/8/8/8/8/k7/4P3 w KQkq e3", "3p4/K7/8/8/8/8/k7/4P3 w Kk - 0 1"),
    ] {
        assert_eq!(position(game, given).fen(), mended);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (game, fen, cause) in [
        (Chess, " ", "empty"),
        (Chess, "8/8 w", "has 2"),
        (Chess, "k7/9/8/8/8/8/8/K7 w", "rank 7"),
        (Chess, "k7/8/8/8/8/8/8/8K w", "rank 1"),
        (Chess, "k7/8/8/8/8/8/8/KE6 w", "'E' is not a piece in chess"),
        (Chess, "k7/8/8/8/8/8/8/K7", "side to move"),
        (Chess, "k7/8/8/8/8/8/8/K7 w é", "'é'"),
        (Chess, "k7/8/8/8/8/8/8/K7 w - e9", "en passant"),
        (Chess, "k7/8/8/8/8/8/8/K7 w - - -1 1", "counters"),
        (Chess, "k7/8/8/8/8/8/8/K7 w - - 0 1 2", "6 fields"),
        (Chess, "8/8/8/8/8/8/8/K7 w", "Black has no king"),
        (Chess, "k7/8/8/8/8/8/8/KK6 w", "more than one king"),
        (Chess, "k7/8/8/8/8/PPPPPPPP/PPPPPPPP/K7 w", "more than 16"),
        (Chess, "k7/8/8/8/8/8/8/K3P3 w", "e1"),
        (Chess, "k7/8/8/8/8/8/R7/K7 w", "Black is in check"),
        (Chaturang, "k7/8/8/8/8/8/8/K3p3 w", "e1"),
        (Chaturang, "k7/8/1K6/8/8/8/8/8 w K", "Black is in check"),
    ] {
        let error = Position::from_fen(game, fen).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn huge_counters_stop_growing() {
    let huge = position(Chess, "k7/8/8/8/8/8/8/KR6 b - - 99999999999999999999 4294967295");
    let next = huge.play(huge.legal_moves()[0]);
    assert_eq!((next.halfmoves(), next.fullmoves()), (u32::MAX, u32::MAX));
}

#[test]
fn only_the_king_can_meet_three_checks() {
    let three = position(Chess, "k3r3/8/8/8/8/5n2/6P1/r3K2R w K");
    assert_eq!((three.checkers().count(), three.legal_moves().len()), (3, 1));
    assert!(three.legal_moves().iter().all(|legal| legal.from() == three.king(Side::White)));
}

#[test]
fn fifteen_queens_fit_the_move_list() {
    let queens = position(Chess, "kbQQQQQQ/nnQ4Q/QQ5Q/7Q/1Q6/4Q3/2Q5/K7 w");
    assert!(queens.legal_moves().len() > 150);
    assert_eq!(queens.legal_moves().len() as u64, perft(&queens, 1));
}

#[test]
fn a_chess_promotion_needs_its_piece() {
    let pawn = position(Chess, "k7/4P3/8/8/8/8/8/K7 w");
    assert!(matches!(pawn.parse_move("e7e8"), Err(MoveError::NeedsPromotion(_))));
    assert!(matches!(pawn.parse_move("e7e8k"), Err(MoveError::Illegal(_))));
    assert_eq!(pawn.parse_move("e7é8"), Err(MoveError::Malformed));
    assert_eq!(pawn.parse_move("E7E8N").unwrap().to_string(), "e7e8n");
}

#[test]
fn play_agrees_with_a_fresh_set_up_and_the_stages_cover_every_move() {
    for game in Game::ALL {
        for round in 0..40 {
            let mut position = Position::start(game);
            for _ in 0..300 {
                assert_eq!(Setup::from(&position).position(), Ok(position));
                let moves = position.legal_moves();
                let is_noisy = |m: Move| position.capture(m).is_some() || m.promotion().is_some();
                let mut staged = Vec::new();
                position.each_noisy_move(|legal| staged.push((legal, true)));
                position.each_quiet_move(|legal| staged.push((legal, false)));
                assert_eq!(staged.len(), moves.len());
                assert!(
                    moves
                        .iter()
                        .all(|&m| staged.contains(&(m, is_noisy(m))) && position.is_legal(m))
                );
                let Some(pick) = (position.hash() / (round + 1)).checked_rem(moves.len() as u64)
                else {
                    break;
                };
                position = position.play(moves[usize::try_from(pick).unwrap()]);
            }
        }
    }
}
