//! Seats, rounds, input, timers and wording: everything between the rules and a screen.
//!
//! A shell opens one [`Session`], sends it each [`Event`], draws the [`Page`]s that it then asks
//! for, and runs the [`Effect`]s. Time and the seed are passed in, so any match can be replayed.

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();

mod advice;
mod boundary;
mod command;
mod console;
mod editor;
mod import;
mod input;
mod jobs;
mod learn;
mod narration;
mod outbox;
mod pages;
mod perform;
mod picture;
mod play;
mod replay;
mod review;
mod saving;
mod screen;
mod seating;
mod session;
mod shelf;
mod wording;

pub use boundary::*;
pub use console::{Answer, Terms};
pub use jobs::{Work, Worker};
pub use session::Session;
