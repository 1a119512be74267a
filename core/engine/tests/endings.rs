//! Hard and Expert mate a bare king that defends perfectly.
#![cfg(test)]

use ashtapada_engine::{Engine, Level, Limits, Query};
use ashtapada_rules::Game::{Chaturang, Chess};
use ashtapada_rules::{Ending, Game, Move, Outcome, Piece, Position, Role, Setup, Side, Square};

const PLACEMENTS: usize = 64 * 64 * 64;
const NEVER: u8 = u8::MAX;

/// The plies to mate in every position of White's king and one piece against Black's king.
struct Tablebase {
    game: Game,
    role: Role,
    plies: Vec<u8>,
}

impl Tablebase {
    fn solve(game: Game, role: Role) -> Self {
        let mut table = Self { game, role, plies: vec![NEVER; 2 * PLACEMENTS + 1] };
        let mut open = Vec::new();
        for index in 0..2 * PLACEMENTS {
            let Some(position) = table.position(index) else { continue };
            let moves = position.legal_moves();
            let successors: Vec<_> =
                moves.iter().map(|&next| table.index(&position.play(next))).collect();
            if !moves.is_empty() {
                open.push((index, successors));
            } else if position.is_check() {
                table.plies[index] = 0;
            }
        }
        // The longest mate, with a rook, takes 32 plies.
        for plies in 1..=32 {
            open.retain(|(index, successors)| {
                let mut known = successors.iter().map(|&next| table.plies[next] < plies);
                let won =
                    if *index < PLACEMENTS { known.any(|won| won) } else { known.all(|won| won) };
                if won {
                    table.plies[*index] = plies;
                }
                !won
            });
        }
        table
    }

    fn pieces(&self) -> [Piece; 3] {
        [(Side::White, Role::King), (Side::White, self.role), (Side::Black, Role::King)]
            .map(|(side, role)| Piece { side, role })
    }

    fn position(&self, index: usize) -> Option<Position> {
        let mut setup = Setup { turn: Side::ALL[index / PLACEMENTS], ..Setup::empty(self.game) };
        for (piece, shift) in self.pieces().into_iter().zip([12, 6, 0]) {
            if setup.board[(index >> shift) % 64].replace(piece).is_some() {
                return None;
            }
        }
        setup.position().ok()
    }

    /// Positions in which the piece has been taken share the last index.
    fn index(&self, position: &Position) -> usize {
        let append = |index, piece: Piece| {
            Some(index * 64 + position.pieces(piece.side, piece.role).first().map(Square::index)?)
        };
        self.pieces()
            .into_iter()
            .try_fold(position.turn().index(), append)
            .unwrap_or(2 * PLACEMENTS)
    }

    fn longest_defence(&self, position: &Position) -> Move {
        let plies = |&next: &Move| self.plies[self.index(&position.play(next))];
        position.legal_moves().into_iter().max_by_key(plies).unwrap()
    }
}

/// Plays out so many starts, spread over the board, and returns the most plies that one took.
fn mate_from(table: &Tablebase, level: Level, starts: usize) -> usize {
    let spread = (0..PLACEMENTS).map(|step| step * 100_003 % PLACEMENTS);
    let mut longest = 0;
    for (start, seed) in spread.filter_map(|index| table.position(index)).take(starts).zip(0..) {
        let (mut round, mut engine) = (vec![start], Engine::new(1));
        let outcome = loop {
            if let Some(outcome) = Outcome::judge(&round) {
                break outcome;
            }
            let position = round[round.len() - 1];
            let query = Query::reply(&round, level, seed).limits(Limits::nodes(30_000));
            round.push(position.play(match position.turn() {
                Side::White => engine.search(&query).unwrap().best,
                Side::Black => table.longest_defence(&position),
            }));
        };
        assert_eq!(outcome.ending, Ending::Checkmate, "{level} from {start:?}");
        longest = longest.max(round.len() - 1);
    }
    longest
}

fn finish_won_endings(hard_starts: usize, expert_starts: usize) {
    for (game, role) in [(Chess, Role::Queen), (Chess, Role::Rook), (Chaturang, Role::Rook)] {
        let table = Tablebase::solve(game, role);
        let slowest = table.plies.iter().filter(|&&plies| plies != NEVER).max();
        assert_eq!(slowest, Some(if role == Role::Queen { &20 } else { &32 }));
        for (level, starts) in [(Level::Hard, hard_starts), (Level::Expert, expert_starts)] {
            let moves = mate_from(&table, level, starts).div_ceil(2);
            println!("{level}, {game}, {role:?}: {starts} mates, the longest in {moves} moves");
        }
    }
}

#[test]
fn queen_or_rook_mates_against_the_longest_defence() {
    finish_won_endings(20, 4);
}

#[test]
#[ignore = "takes about a minute"]
fn queen_or_rook_mates_from_many_starts() {
    finish_won_endings(500, 50);
}
