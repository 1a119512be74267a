//! How rounds end.

use ashtapada_rules::pgn::GameResult;
use ashtapada_rules::{Ending, Game, Outcome, Side};
use serde::Deserialize;

use crate::games::{line, position};

#[derive(Deserialize)]
struct Row {
    name: String,
    game: String,
    fen: String,
    moves: String,
    result: String,
}

#[test]
fn every_recorded_round_ends_on_its_last_move_or_not_at_all() {
    let rows: Vec<Row> = serde_json::from_str(include_str!("endings.json")).unwrap();
    assert_eq!(rows.len(), 24);
    for row in rows {
        let game = if row.game == "chess" { Game::Chess } else { Game::Chaturang };
        let round = line(position(game, &row.fen), &row.moves);
        for plies in 1..round.len() {
            assert_eq!(Outcome::judge(&round[..plies]), None, "{}", row.name);
        }
        let result = Outcome::judge(&round)
            .map_or(GameResult::Unfinished, |outcome| GameResult::finished(outcome.winner));
        assert_eq!(result.to_string(), row.result, "{}", row.name);
    }
}

#[test]
fn the_first_ending_that_applies_decides() {
    use Ending::{Checkmate, FiftyMoves, NotEnoughPieces, Stalemate};
    for (game, fen, ending, winner) in [
        (Game::Chess, "R5k1/5ppp/8/8/8/8/8/4K3 b - - 100 80", Checkmate, Some(Side::White)),
        (Game::Chess, "k7/2K5/8/8/8/8/8/6B1 b - - 100 80", Stalemate, None),
        (Game::Chess, "k7/8/2K5/8/8/8/8/6B1 b - - 100 80", NotEnoughPieces, None),
        (Game::Chess, "k7/8/2K5/8/8/8/8/6R1 b - - 100 80", FiftyMoves, None),
        (Game::Chaturang, "8/8/8/8/8/2K5/1R6/k7 b - - 100 80", Stalemate, Some(Side::Black)),
        (Game::Chaturang, "8/8/8/8/8/2K5/8/k7 b - - 100 80", NotEnoughPieces, None),
        (Game::Chaturang, "8/8/8/8/8/2K5/8/k6E b - - 100 80", FiftyMoves, None),
    ] {
        assert_eq!(
            Outcome::judge(&[position(game, fen)]),
            Some(Outcome { ending, winner }),
            "{fen}"
        );
    }
}

#[test]
fn chess_is_drawn_only_for_the_listed_lacks_of_pieces() {
    for (first_rank, drawn) in [
        ("8", true),
        ("N7", true),
        ("b7", true),
        ("B1B1b1b1", true),
        ("BB6", false),
        ("Bb6", false),
        ("NN6", false),
        ("Nn6", false),
        ("Nb6", false),
        ("1R6", false),
    ] {
        let fen = format!("3k4/8/3K4/8/8/8/8/{first_rank} b");
        assert_eq!(position(Game::Chess, &fen).lacks_pieces(), drawn, "{fen}");
    }
}

#[test]
fn running_out_of_time_loses_unless_the_rival_could_never_mate() {
    // Black is to move and out of time. a2, c2, e2 and g2 are light.
    for (game, second_rank, white_wins) in [
        (Game::Chess, "6q1", false),
        (Game::Chess, "P7", true),
        (Game::Chess, "R7", true),
        (Game::Chess, "N7", false),
        (Game::Chess, "N3q1q1", false),
        (Game::Chess, "N3q1r1", true),
        (Game::Chess, "N5p1", true),
        (Game::Chess, "N5n1", true),
        (Game::Chess, "N5b1", true),
        (Game::Chess, "NN6", true),
        (Game::Chess, "NB6", true),
        (Game::Chess, "B1B5", false),
        (Game::Chess, "BB6", true),
        (Game::Chess, "B3q1r1", false),
        (Game::Chess, "B5b1", false),
        (Game::Chess, "B4b2", true),
        (Game::Chess, "B5n1", true),
        (Game::Chess, "B5p1", true),
        (Game::Chaturang, "6r1", false),
        (Game::Chaturang, "N7", true),
        (Game::Chaturang, "E7", true),
        (Game::Chaturang, "C7", true),
    ] {
        let fen = format!("3k4/8/3K4/8/8/8/{second_rank}/8 b");
        assert_eq!(position(game, &fen).could_mate(Side::White), white_wins, "{game} {fen}");
    }
}
