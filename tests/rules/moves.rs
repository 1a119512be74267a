//! Move generation, against known counts and two other generators.

use std::collections::BTreeSet;

use ashtapada_rules::{Game, Move, Position, Square, perft};
use cozy_chess::util::{display_uci_move, parse_uci_move};

use super::plain::Plain;
use crate::games::{position, random_game};

fn legal_moves(position: &Position) -> BTreeSet<String> {
    let moves: BTreeSet<String> = position.legal_moves().iter().map(Move::to_string).collect();
    assert_eq!(moves.len(), position.legal_moves().len(), "a move is listed twice in {position:?}");
    moves
}

#[test]
fn chess_has_the_well_known_move_counts() {
    for (fen, depth, leaves) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ", 4, 2_103_487),
    ] {
        assert_eq!(perft(&position(Game::Chess, fen), depth), leaves, "{fen}");
    }
}

#[test]
fn chaturang_has_every_recorded_move_count() {
    let mut rows = 0;
    for row in include_str!("chaturang.epd").lines().filter(|row| !row.starts_with('#')) {
        let (fen, counts) = row.split_once(" ;D").unwrap();
        for count in counts.split(" ;D") {
            let (depth, leaves) = count.split_once(' ').unwrap();
            let counted = perft(&position(Game::Chaturang, fen), depth.parse().unwrap());
            assert_eq!(counted.to_string(), leaves, "{fen} at depth {depth}");
        }
        rows += 1;
    }
    assert_eq!(rows, 37);
}

#[test]
fn random_chess_games_agree_with_cozy_chess_move_for_move() {
    let (mut castles, mut in_passing, mut promotions) = (0, 0, 0);
    for seed in 0..150 {
        let game = random_game(Game::Chess, seed, 150);
        let mut theirs: cozy_chess::Board = game[0].0.fen().parse().unwrap();
        for (ours, played) in game {
            let mut expected = BTreeSet::new();
            theirs.generate_moves(|moves| {
                expected
                    .extend(moves.into_iter().map(|m| display_uci_move(&theirs, m).to_string()));
                false
            });
            assert_eq!(legal_moves(&ours), expected, "{ours:?}");
            assert_eq!(ours.checkers().0, theirs.checkers().0, "{ours:?}");
            // Their count stops at 100, and their FEN names squares that no pawn can capture on.
            if ours.halfmoves() <= 100 {
                assert_eq!(ours, position(Game::Chess, &theirs.to_string()));
            }
            theirs.play(parse_uci_move(&theirs, &played.to_string()).unwrap());
            castles += usize::from(ours.castling_rook(played).is_some());
            in_passing += usize::from(ours.is_en_passant(played));
            promotions += usize::from(played.promotion().is_some());
        }
    }
    assert!(castles.min(in_passing).min(promotions) >= 10, "{castles} {in_passing} {promotions}");
}

#[test]
fn random_chaturang_games_agree_with_a_plain_generator_move_for_move() {
    let (mut leaps, mut stuck, mut promotions) = (0, 0, 0);
    for seed in 0..40 {
        let game = random_game(Game::Chaturang, seed, 120);
        let mut theirs = Plain::new(&game[0].0.fen());
        for (ours, played) in game {
            let moves = theirs.moves();
            assert_eq!(ours.fen(), theirs.fen());
            assert_eq!(ours.is_check(), theirs.in_check(), "{ours:?}");
            let expected = moves.iter().map(|(text, _)| text.clone()).collect();
            assert_eq!(legal_moves(&ours), expected, "{ours:?}");
            theirs = moves.into_iter().find(|(text, _)| *text == played.to_string()).unwrap().1;
            leaps += usize::from(ours.is_leap(played));
            stuck += usize::from(["e1", "d8"].contains(&ours.san(played).as_str()));
            promotions += usize::from(played.promotion().is_some());
        }
    }
    assert!(leaps.min(stuck).min(promotions) >= 10, "{leaps} {stuck} {promotions}");
}

#[test]
fn chaturang_is_the_same_after_a_half_turn_of_the_board() {
    let turn = |square: Square| Square::from_index(63 - square.index()).unwrap();
    let game = random_game(Game::Chaturang, 2, 200);
    let mut turned = Position::start(Game::Chaturang).pass().unwrap();
    assert_eq!(game[0].0, Position::start(Game::Chaturang));
    for (upright, played) in game {
        let turn_move = |m: &Move| Move::new(turn(m.from()), turn(m.to()), m.promotion());
        let expected = upright.legal_moves().iter().map(|m| turn_move(m).to_string()).collect();
        assert_eq!(legal_moves(&turned), expected, "{upright:?}");
        turned = turned.play(turn_move(&played));
    }
}
