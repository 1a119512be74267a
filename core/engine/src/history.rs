//! Which quiet moves have refuted others, so that they can be tried early.

use ashtapada_rules::{Move, Position};

const LIMIT: i32 = 16_384;

pub(crate) struct History {
    /// By side, then the square left, then the square reached.
    quiet: Vec<[i32; 64]>,
}

impl History {
    pub(crate) fn new() -> Self {
        Self { quiet: vec![[0; 64]; 2 * 64] }
    }

    pub(crate) fn quiet(&self, position: &Position, quiet: Move) -> i32 {
        self.quiet[position.turn().index() * 64 + quiet.from().index()][quiet.to().index()]
    }

    pub(crate) fn reward(&mut self, position: &Position, quiet: Move, depth: i32) {
        let row = &mut self.quiet[position.turn().index() * 64 + quiet.from().index()];
        let count = &mut row[quiet.to().index()];
        *count = (*count + depth * depth).min(LIMIT);
    }
}
