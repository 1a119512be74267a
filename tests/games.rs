//! Positions and seeded random games for the other modules.

use ashtapada_rules::{Game, Move, Position, Square};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// Random play from the start seldom castles, takes en passant or promotes. From these it does.
const CHESS_STARTS: [&str; 4] = [
    "r3k2r/pppq1ppp/2n2n2/1B2p1b1/1b2P1B1/2N2N2/PPPQ1PPP/R3K2R w KQkq",
    "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq",
    "3r4/p1p1p1p1/8/KP1P1P1r/Rp1p1p1k/8/P1P1P1P1/8 b",
    "k7/pp6/1Q1Q1N2/3n4/1Q1Q1N2/2n1n3/6PP/7K w",
];

/// Likewise for promotions, stuck pawns, and kings within a leap of each other.
const CHATURANG_STARTS: [&str; 2] =
    ["8/pppppppp/8/2K5/6k1/8/PPPPPPPP/8 w Kk", "R7/2p1p3/3K1C2/1E5E/1e3c2/4k3/3P1P2/7r w Kk"];

pub(crate) fn position(game: Game, fen: &str) -> Position {
    Position::from_fen(game, fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The positions of a line of moves in coordinates, from `start` on.
pub(crate) fn line(start: Position, moves: &str) -> Vec<Position> {
    let mut positions = vec![start];
    for text in moves.split_whitespace() {
        let last = positions[positions.len() - 1];
        positions.push(last.play(last.parse_move(text).unwrap()));
    }
    positions
}

/// Up to `plies` random moves, each with the position that it is played in. Draws are ignored.
pub(crate) fn random_game(game: Game, seed: usize, plies: usize) -> Vec<(Position, Move)> {
    let starts: &[&str] = if game == Game::Chess { &CHESS_STARTS } else { &CHATURANG_STARTS };
    let mut current = starts
        .get(seed % (starts.len() + 2))
        .map_or(Position::start(game), |fen| position(game, fen));
    let mut rng = Pcg64::seed_from_u64(seed as u64);
    (0..plies)
        .map_while(|_| {
            let is_rare = |m: Move| current.is_en_passant(m) || current.castling_rook(m).is_some();
            let weight = |&m: &Move| if is_rare(m) { 20 } else { 1 };
            let played = *current.legal_moves().choose_weighted(&mut rng, weight).ok()?;
            let before = current;
            current = current.play(played);
            Some((before, played))
        })
        .collect()
}

/// Every position of `count` random games of each kind.
pub(crate) fn random_positions(count: usize, plies: usize) -> impl Iterator<Item = Position> {
    Game::ALL
        .into_iter()
        .flat_map(move |game| (0..count).flat_map(move |seed| random_game(game, seed, plies)))
        .map(|(position, _)| position)
}
