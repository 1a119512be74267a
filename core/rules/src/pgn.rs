//! Portable Game Notation.

mod record;

pub use record::{GameResult, Record};
