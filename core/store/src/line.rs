//! The moves of one round.

use ashtapada_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize, Serializer};

use crate::spelling;

/// A start position, the legal moves played from it, and those taken back that can be replayed.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Line {
    /// The start, then the position after each of `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
    played: usize,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), played: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move played.
    pub fn position(&self) -> &Position {
        &self.positions[self.played]
    }

    /// Every position from the start to the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions[..=self.played]
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The moves taken back, next first.
    pub fn undone(&self) -> &[Move] {
        &self.moves[self.played..]
    }

    /// Plays a move, which must be legal, and forgets any that were taken back.
    pub fn play(&mut self, mv: Move) {
        let next = self.position().play(mv);
        self.moves.truncate(self.played);
        self.positions.truncate(self.played + 1);
        self.moves.push(mv);
        self.positions.push(next);
        self.played += 1;
    }

    /// Takes back or replays moves until `plies` of them are played, or all that there are.
    pub fn seek(&mut self, plies: usize) {
        self.played = plies.min(self.moves.len());
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(with = "spelling")]
    game: Game,
    start: String,
    moves: String,
    redo: String,
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let spell =
            |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let written = Written {
            game: self.start().game(),
            start: self.start().fen(),
            moves: spell(self.moves()),
            redo: spell(self.undone()),
        };
        written.serialize(out)
    }
}

impl TryFrom<Written> for Line {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let start = Position::from_fen(written.game, &written.start);
        let mut line = Self::new(start.map_err(|cause| format!("the start position: {cause}"))?);
        for text in written.moves.split_whitespace().chain(written.redo.split_whitespace()) {
            let mv = line.position().parse_move(text);
            line.play(mv.map_err(|_| format!("ply {} is not legal", line.played + 1))?);
        }
        line.seek(written.moves.split_whitespace().count());
        Ok(line)
    }
}
