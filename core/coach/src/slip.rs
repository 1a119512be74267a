//! A move that gave up winning chances, and what was wrong with it.

use std::iter::once;
use std::sync::{Arc, OnceLock};

use ashtapada_rules::{Move, Outcome, Position, Side};

use crate::attack::Study;
use crate::effort::Effort;
use crate::line::Line;
use crate::{Reason, Threat, Verdict};

/// How bad a slip is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SlipKind {
    /// It gave up at least 5 points of winning chance.
    Inaccuracy,
    /// At least 10.
    Mistake,
    /// At least 15.
    Blunder,
}

/// What was wrong with a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It ended the round there and then, in a draw or by stalemating in Chaturang.
    Ends(Outcome),
    /// It let the rival play this.
    Allows(Threat),
    /// The better move mates, promotes or wins material, for this reason.
    Misses(Reason),
    /// No material or mate explains the drop. This is what can be said for the better move.
    Drifts(Reason),
}

/// A move that gave up winning chances.
#[derive(Clone, Debug)]
pub struct Slip {
    /// The index of the move in its round.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// How bad it is.
    pub kind: SlipKind,
    /// That side's winning chance before the move, from 0 to 100.
    pub chance: f32,
    /// How much of it the move gave up.
    pub drop: f32,
    /// The engine's choice.
    pub better: Move,
    evidence: Evidence,
    fault: OnceLock<Fault>,
}

/// What it takes to explain a slip later.
#[derive(Clone, Debug)]
struct Evidence {
    round: Arc<[Position]>,
    ply: usize,
    played: Move,
    before: Verdict,
    after: Verdict,
}

impl Slip {
    /// The slip at `ply`, if the drop is big enough and the verdict names a better move.
    pub(crate) fn new(
        round: &Arc<[Position]>,
        ply: usize,
        played: Move,
        [before, after]: [&Verdict; 2],
        drop: f32,
    ) -> Option<Self> {
        let kind = match drop {
            15.0.. => SlipKind::Blunder,
            10.0.. => SlipKind::Mistake,
            5.0.. => SlipKind::Inaccuracy,
            _ => return None,
        };
        let better = *before.line.first().filter(|&&mv| round[ply].is_legal(mv))?;
        let (side, chance) = (round[ply].turn(), before.chance());
        let (round, before, after) = (Arc::clone(round), before.clone(), after.clone());
        let evidence = Evidence { round, ply, played, before, after };
        Some(Self { ply, side, kind, chance, drop, better, evidence, fault: OnceLock::new() })
    }

    /// What the move allowed or missed. The first call proves it with a small search.
    pub fn fault(&self) -> &Fault {
        self.fault.get_or_init(|| self.evidence.fault().unwrap_or(Fault::Drifts(Reason::Quiet)))
    }
}

impl Evidence {
    fn fault(&self) -> Option<Fault> {
        let (until, through) = (&self.round[..=self.ply], &self.round[..=self.ply + 1]);
        let ends = Outcome::judge(through).filter(|_| through.len() == self.round.len());
        if let Some(outcome) = ends {
            return Some(Fault::Ends(outcome));
        }
        let (position, effort) = (until.last()?, Effort::REVIEW);
        let replies = || self.after.line.iter().copied();
        let better = Line::new(position, self.before.line.iter().copied())?;
        let played = Line::new(position, once(self.played).chain(replies()))?;
        let study = Study { round: until, line: &better, mate: self.before.mate, effort };

        // Material explains a slip only if the better move ends up with more of it.
        let costs = better.final_lead(better.side()) > played.final_lead(better.side());
        let explains = |reason: &Reason| costs || reason.is_decisive();
        let missed = study.prize().filter(explains);
        let allowed = Line::new(played.after(), replies()).and_then(|line| {
            let reply = Study { round: through, line: &line, mate: self.after.mate, effort };
            Some(Threat { mv: line.mv(), reason: reply.prize().filter(explains)? })
        });
        Some(match (allowed, missed) {
            (Some(threat), Some(reason)) if reason.weight() > threat.reason.weight() => {
                Fault::Misses(reason)
            }
            (Some(threat), _) => Fault::Allows(threat),
            (None, Some(reason)) => Fault::Misses(reason),
            (None, None) => Fault::Drifts(study.reason(&[])),
        })
    }
}
