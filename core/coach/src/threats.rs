//! What the rival would do with a free move.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use ashtapada_rules::{Move, Position, Square};

use crate::attack::Study;
use crate::effort::Effort;
use crate::hint::best_line;
use crate::line::Line;
use crate::material::profit;
use crate::{Reason, Verdict};

/// More than this many are no help to anyone.
const MOST_THREATS: usize = 3;

/// What the side to move has to fear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threats {
    /// The pieces that give check. With any of those, nothing else is looked for.
    pub checkers: Vec<Square>,
    /// What the rival would win if it were their turn, the biggest first.
    pub threats: Vec<Threat>,
}

/// A move of the rival's that mates, promotes or wins material.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The move.
    pub mv: Move,
    /// What it does for the rival.
    pub reason: Reason,
}

/// Finds the threats against the side to move at the end of `positions`, unless `stop` is set
/// meanwhile.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use ashtapada_coach::{Reason, threats};
/// use ashtapada_rules::{Game, Position};
///
/// let position = Position::from_fen(Game::Chess, "6k1/5ppp/8/8/8/8/8/R3K3 b")?;
/// let found = threats(&[position], &AtomicBool::new(false)).unwrap();
/// assert_eq!(found.threats[0].reason, Reason::Mates(1));
/// # Ok::<(), ashtapada_rules::FenError>(())
/// ```
pub fn threats(positions: &[Position], stop: &AtomicBool) -> Option<Threats> {
    find(positions, Effort::HINT, stop)
}

pub(crate) fn find(round: &[Position], effort: Effort, stop: &AtomicBool) -> Option<Threats> {
    let position = round.last()?;
    let threats = match position.pass().filter(Position::has_legal_move) {
        Some(passed) => of_free_move(&passed, effort.glance(), stop)?,
        None => Vec::new(),
    };
    let found = Threats { checkers: position.checkers().into_iter().collect(), threats };
    (!stop.load(Ordering::Relaxed)).then_some(found)
}

fn of_free_move(passed: &Position, effort: Effort, stop: &AtomicBool) -> Option<Vec<Threat>> {
    let round = &[*passed];
    let explain = |verdict: Verdict| {
        let line = Line::new(passed, verdict.line)?;
        let reason = Study { round, line: &line, mate: verdict.mate, effort }.prize()?;
        Some(Threat { mv: line.mv(), reason })
    };
    let mut threats = Vec::new();
    for mv in grabs(passed) {
        threats.extend(explain(Verdict::search(round, &[mv], effort.search_nodes / 4, stop)?));
    }
    // The engine's choice may be a roundabout way to collect what a plain capture already wins.
    if let Some(best) = explain(best_line(round, effort, stop)?)
        && threats.iter().all(|threat| threat.reason.weight() < best.reason.weight())
    {
        threats.retain(|threat| threat.mv.to() != best.mv.to());
        threats.push(best);
    }
    threats.sort_by_key(|threat| Reverse(threat.reason.weight()));
    threats.truncate(MOST_THREATS);
    Some(threats)
}

/// The most profitable captures and promotions, one for each square.
fn grabs(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.each_noisy_move(|mv| moves.push((Reverse(profit(position, mv)), mv)));
    moves.retain(|&(Reverse(profit), _)| profit > 0);
    moves.sort_by_key(|&(profit, mv)| (mv.to(), profit));
    moves.dedup_by_key(|(_, mv)| mv.to());
    moves.sort_by_key(|&(profit, _)| profit);
    moves.into_iter().map(|(_, mv)| mv).take(MOST_THREATS + 1).collect()
}
