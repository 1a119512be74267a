//! Any text is refused, or gives a position that survives its own FEN and can be played on.

#![no_main]

use ashtapada_rules::{Game, Outcome, Position};

fn assert_survives(position: Position) {
    assert_eq!(Position::from_fen(position.game(), &position.fen()), Ok(position));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in Game::ALL {
        match Position::from_fen(game, text) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(position) => {
                assert_survives(position);
                let moves = position.legal_moves();
                assert_eq!(position.has_legal_move(), !moves.is_empty());
                assert!(!moves.is_empty() || Outcome::judge(&[position]).is_some());
                for legal in moves {
                    assert_survives(position.play(legal));
                }
            }
        }
    }
});
