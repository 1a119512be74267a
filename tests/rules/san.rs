//! Writing and reading algebraic notation.

use ashtapada_rules::Game::{Chaturang, Chess};
use ashtapada_rules::{Game, Position, Refusal, Role, SanError};
use cozy_chess::util::{display_san_move, parse_uci_move};

use crate::games::{position, random_game, random_positions, square};

const PROMOTING: &str = "3r3k/4P3/8/8/8/8/8/4K3 w";
const CHATURANG_PROMOTING: &str = "3K4/8/8/7k/8/8/1P2P3/8 w K";

#[test]
fn every_legal_move_survives_its_san() {
    for position in random_positions(12, 100) {
        for legal in position.legal_moves() {
            assert_eq!(position.parse_san(&position.san(legal)), Ok(legal), "{position:?}");
        }
    }
}

#[test]
fn chess_moves_are_written_as_cozy_chess_writes_them() {
    for seed in 0..60 {
        let game = random_game(Chess, seed, 90);
        let mut theirs: cozy_chess::Board = game[0].0.fen().parse().unwrap();
        for (ours, played) in game {
            let same = parse_uci_move(&theirs, &played.to_string()).unwrap();
            // They leave the capture out of en passant, which the next test has.
            if !ours.is_en_passant(played) {
                assert_eq!(
                    ours.san(played),
                    display_san_move(&theirs, same).to_string(),
                    "{ours:?}"
                );
            }
            theirs.play(same);
        }
    }
}

#[test]
fn a_move_says_no_more_than_it_must() {
    for (game, fen, coordinates, san) in [
        (Chess, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"),
        (Chess, "4k3/8/8/8/1b6/2N5/8/4K1N1 w", "g1e2", "Ne2"),
        (Chess, "1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1", "Qh4e1"),
        (Chess, "3k4/8/8/8/8/8/8/R3K3 w Q", "e1c1", "O-O-O+"),
        (Chess, PROMOTING, "e7d8q", "exd8=Q+"),
        (Chaturang, CHATURANG_PROMOTING, "d8c6", "Kc6"),
        (Chaturang, CHATURANG_PROMOTING, "b2b1n", "b1=N"),
        (Chaturang, CHATURANG_PROMOTING, "e2e1", "e1"),
        (Chaturang, "3K4/8/8/8/8/1R6/R7/7k w", "b3b1", "Rb1#"),
        (Chaturang, "3K4/8/8/8/8/1R6/R7/7k w k", "b3b1", "Rb1+"),
    ] {
        let position = position(game, fen);
        assert_eq!(position.san(position.parse_move(coordinates).unwrap()), san);
    }
}

#[test]
fn marks_and_a_forced_promotion_may_be_left_out() {
    for (game, fen, san, coordinates) in [
        (Chess, PROMOTING, "ed8N", "e7d8n"),
        (Chess, "4k3/8/8/8/8/8/8/4K2R w K", "0-0", "e1g1"),
        (Chess, "4k3/8/8/8/8/2n5/1P1B4/4K3 w", "bxc3", "b2c3"),
        (Chess, "4k3/8/8/8/8/2n5/1P1B4/4K3 w", "Bc3!?", "d2c3"),
        (Chaturang, CHATURANG_PROMOTING, "b1", "b2b1n"),
    ] {
        assert_eq!(position(game, fen).parse_san(san).unwrap().to_string(), coordinates);
    }
}

#[test]
fn text_that_is_not_san_is_malformed() {
    for text in ["", "+", "e", "e9", "i4", "nf3", "NF3", "E4", "Nf3x", "Ec3", "2e4", "é4", "O"] {
        assert_eq!(Position::start(Chess).parse_san(text), Err(SanError::Malformed), "{text}");
    }
    assert_eq!(Position::start(Chaturang).parse_san("Bc6"), Err(SanError::Malformed));
}

#[test]
fn an_ambiguous_move_lists_what_it_could_mean() {
    let error = position(Chess, "4k3/8/8/8/8/8/8/1N2KN2 w").parse_san("Nd2").unwrap_err();
    assert_eq!(error.to_string(), "it could mean b1d2 or f1d2");
}

#[test]
fn a_missing_or_wrong_promotion_is_not_guessed() {
    let (from, to) = (square("e7"), square("e8"));
    let promoting = position(Chess, PROMOTING);
    assert_eq!(promoting.parse_san("e8"), Err(SanError::NeedsPromotion { from, to }));
    assert_eq!(promoting.parse_san("e8=K"), Err(SanError::WrongPromotion { from, to }));
    let (from, to) = (square("b2"), square("b1"));
    let forced = position(Chaturang, CHATURANG_PROMOTING);
    assert_eq!(forced.parse_san("b1=R"), Err(SanError::WrongPromotion { from, to }));
}

#[test]
fn an_illegal_move_names_the_piece_that_was_meant_and_the_reason() {
    let meant = |game: Game, fen: &str, san| match position(game, fen).parse_san(san) {
        Err(SanError::Illegal { meant, .. }) => meant.map(|(from, why)| (from.to_string(), why)),
        other => panic!("{san} gave {other:?}"),
    };
    let on = |name: &str, refusal| Some((name.to_owned(), refusal));
    let pinned = "4k3/8/8/8/1b6/2N5/4P3/4K1NR w K";
    assert_eq!(meant(Chess, pinned, "Nd5"), on("c3", Refusal::WouldBeInCheck(square("b4"))));
    assert_eq!(meant(Chess, pinned, "Na8"), None);
    assert_eq!(meant(Chess, pinned, "Qd1"), None);
    assert_eq!(meant(Chess, pinned, "e5"), on("e2", Refusal::WrongWay(Role::Pawn)));
    assert_eq!(meant(Chess, pinned, "exd3"), on("e2", Refusal::PawnDiagonalNeedsCapture));
    assert_eq!(meant(Chess, pinned, "O-O"), on("e1", Refusal::Blocked(square("g1"))));
    assert_eq!(meant(Chess, "4k3/8/8/8/8/8/8/5K1R w", "O-O"), on("f1", Refusal::CastlingKingAway));
    assert_eq!(meant(Chaturang, CHATURANG_PROMOTING, "O-O"), on("d8", Refusal::NoCastling));
}
