//! Files with a position on each line.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ashtapada_rules::{Game, Position};

/// Gives `read` each line that is not blank or a comment. An error names its file and line.
pub(crate) fn each_line(path: &Path, mut read: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut any = false;
    for (line, number) in text.lines().map(str::trim).zip(1_u64..) {
        if !line.is_empty() && !line.starts_with('#') {
            read(line).with_context(|| format!("{}, line {number}", path.display()))?;
            any = true;
        }
    }
    ensure!(any, "{} holds no position", path.display());
    Ok(())
}

/// A line's position, with or without its counters, and the operations that follow it.
pub(crate) fn parse(game: Game, line: &str) -> Result<(Position, Vec<Vec<&str>>)> {
    let mut operations: Vec<Vec<&str>> =
        line.split(';').map(|part| part.split_whitespace().collect()).collect();
    let first = &mut operations[0];
    let counters = first.iter().skip(4).take_while(|word| word.parse::<u32>().is_ok()).count();
    let fen: Vec<&str> = first.drain(..first.len().min(4 + counters)).collect();
    operations.retain(|words| !words.is_empty());
    Ok((Position::from_fen(game, &fen.join(" "))?, operations))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operations_follow_a_position_with_or_without_counters() {
        let (position, operations) =
            parse(Game::Chess, "k7/8/8/8/8/8/8/KR6 w - - bm Rb2 Rb3; id 1;").unwrap();
        assert_eq!(position.fullmoves(), 1);
        assert_eq!(operations, [vec!["bm", "Rb2", "Rb3"], vec!["id", "1"]]);
        let (position, operations) =
            parse(Game::Chess, "k7/8/8/8/8/8/8/KR6 w - - 3 9 ;D1 15").unwrap();
        assert_eq!((position.fullmoves(), operations), (9, vec![vec!["D1", "15"]]));
    }
}
