//! What crosses crates or needs a second opinion, in one binary so that it links once.

#![cfg(test)]

mod games;
mod pgn;
mod rules;
mod session;
