//! Prints the hint for each chess position in an EPD file, and how many have a concrete reason.
//!
//! `cargo run -p ashtapada-coach --example reasons -- FILE`

use std::sync::atomic::AtomicBool;
use std::{env, fs};

use anyhow::{Context, Result};
use ashtapada_coach::{Reason, hint};
use ashtapada_rules::{Game, Position};

fn main() -> Result<()> {
    let path = env::args().nth(1).context("give the path of an EPD file")?;
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
    let (mut all, mut solved, mut concrete, mut forcing) = (0, 0, 0, 0);
    for (number, row) in (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty()) {
        let fen = row.split_whitespace().take(4).collect::<Vec<_>>().join(" ");
        let position =
            Position::from_fen(Game::Chess, &fen).with_context(|| format!("line {number}"))?;
        let hint = hint(&[position], &AtomicBool::new(false))
            .with_context(|| format!("line {number} has no legal move"))?;
        let best = row.split_once(" bm ").and_then(|(_, rest)| rest.split(';').next());
        let mut best = best.unwrap_or_default().split_whitespace();
        let is_best = best.any(|san| position.parse_san(san).is_ok_and(|mv| mv == hint.mv));
        println!(
            "{number} {fen} {} {} {:?}",
            hint.mv,
            if is_best { "+" } else { "-" },
            hint.reason
        );
        all += 1;
        solved += u32::from(is_best);
        concrete += u32::from(is_concrete(&hint.reason));
        forcing += u32::from(is_best && is_forcing(&hint.reason));
    }
    println!(
        "Of {all} hints, {concrete} have a concrete reason and {solved} are a listed best move."
    );
    println!("{forcing} are a listed best move with a proved mate, gain or promotion.");
    Ok(())
}

fn is_forcing(reason: &Reason) -> bool {
    matches!(
        reason,
        Reason::Mates(_) | Reason::MatesWithin(_) | Reason::Wins(_) | Reason::Promotes(_)
    )
}

/// A plain capture, a check, a positional gain and the engine's unproved word do not count.
fn is_concrete(reason: &Reason) -> bool {
    is_forcing(reason)
        || matches!(
            reason,
            Reason::StopsMate
                | Reason::Saves(..)
                | Reason::Parries { .. }
                | Reason::StopsPawn(_)
                | Reason::ThreatensMate(_)
                | Reason::Attacks(_)
        )
}
