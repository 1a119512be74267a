//! The first line may be a FEN, and each other line is tried as a move. A move that is read is
//! legal and survives its own SAN, and a reason for refusing one is never given for a legal move.

#![no_main]

use ashtapada_rules::{Game, Position, SanError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in Game::ALL {
        let fen = text.lines().next().unwrap_or_default();
        let mut position = Position::from_fen(game, fen).unwrap_or(Position::start(game));
        for line in text.lines() {
            match position.parse_san(line) {
                Ok(played) => {
                    assert!(position.is_legal(played));
                    assert_eq!(position.refusal(played.from(), played.to()), None);
                    assert_eq!(position.parse_san(&position.san(played)), Ok(played));
                    position = position.play(played);
                }
                Err(SanError::Ambiguous(moves)) => {
                    assert!(moves.len() > 1 && moves.iter().all(|&one| position.is_legal(one)));
                }
                // Castling's target may be a legal step for a king that has moved.
                Err(SanError::Illegal { to, meant: Some((from, _)), .. })
                    if !line.contains('-') =>
                {
                    let moves = position.legal_moves();
                    assert!(!moves.iter().any(|legal| (legal.from(), legal.to()) == (from, to)));
                }
                Err(_) => {}
            }
        }
    }
});
