//! Playing one round to its end.

use anyhow::Result;
use ashtapada_engine::Score;
use ashtapada_rules::{Outcome, Position, Side};

use crate::player::{Reply, Round};

/// When a round may be called early. Each rule needs both players' scores to agree.
#[derive(Clone, Copy)]
pub(crate) struct Adjudication {
    /// A lead of this many centipawns, for three moves each, wins.
    pub(crate) win: i32,
}

impl Adjudication {
    const WIN_PLIES: usize = 6;
    /// From this ply on, a score within the margin for six moves each draws.
    const DRAW_FROM: usize = 70;
    const DRAW_PLIES: usize = 12;
    const DRAW_MARGIN: i32 = 12;

    /// The result that these scores, all from White's view, settle.
    fn judge(self, scores: &[Option<i32>]) -> Option<Verdict> {
        let held = |plies, test: &dyn Fn(i32) -> bool| {
            scores.iter().rev().take_while(|score| score.is_some_and(test)).count() >= plies
        };
        let winner = if held(Self::WIN_PLIES, &|score| score >= self.win) {
            Some(Side::White)
        } else if held(Self::WIN_PLIES, &|score| score <= -self.win) {
            Some(Side::Black)
        } else if scores.len() >= Self::DRAW_FROM
            && held(Self::DRAW_PLIES, &|score| score.abs() <= Self::DRAW_MARGIN)
        {
            None
        } else {
            return None;
        };
        Some(Verdict { winner, reason: "Adjudicated".into() })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) winner: Option<Side>,
    pub(crate) reason: String,
}

impl Verdict {
    /// The half points that `side` gets.
    pub(crate) fn half_points(&self, side: Side) -> u8 {
        self.winner.map_or(1, |winner| 2 * u8::from(winner == side))
    }
}

/// A score of the side to move in `position`, as centipawns for White.
pub(crate) fn for_white(position: &Position, score: Score) -> i32 {
    if position.turn() == Side::White { score.centipawns() } else { -score.centipawns() }
}

/// Asks `reply` for each side's moves in turn until the round is over.
pub(crate) fn play(
    round: &mut Round,
    adjudication: Option<Adjudication>,
    mut reply: impl FnMut(&Round) -> Result<Reply>,
) -> Result<Verdict> {
    let mut scores = Vec::new();
    loop {
        if let Some(Outcome { ending, winner }) = Outcome::judge(&round.positions) {
            return Ok(Verdict { winner, reason: format!("{ending:?}") });
        }
        if let Some(verdict) = adjudication.and_then(|rules| rules.judge(&scores)) {
            return Ok(verdict);
        }
        let (next, score) = reply(round)?;
        scores.push(score.map(|score| for_white(&round.position(), score)));
        round.play(next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_called_only_when_both_players_agree() {
        let winner =
            |scores: &[Option<i32>]| Adjudication { win: 500 }.judge(scores).map(|v| v.winner);
        assert_eq!(winner(&[Some(-600); 6]), Some(Some(Side::Black)));
        assert_eq!(winner(&[Some(600); 5]), None);
        assert_eq!(winner(&[Some(600), Some(400)].repeat(9)), None);
        assert_eq!(winner(&[Some(600), None].repeat(9)), None);
        assert_eq!(winner(&[Some(3); 69]), None);
        assert_eq!(winner(&[Some(3); 70]), Some(None));
    }
}
