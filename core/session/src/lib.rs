//! Seats, rounds, input, timers and wording: everything between the rules and a screen.

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();

mod boundary;

pub use boundary::*;
