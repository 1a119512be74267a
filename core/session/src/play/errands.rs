//! What is asked of the engine and the coach during a round.

use std::sync::atomic::AtomicBool;

use ashtapada_coach::{Hint, Threats};
use ashtapada_engine::{Engine, Level, Query, Report};
use ashtapada_rules::{Move, Position};
use ashtapada_store::Opponent;
use rand::RngCore;

use super::Play;
use crate::advice;
use crate::jobs::{Job, Poll, Worker};
use crate::outbox::Outbox;
use crate::wording::say;

/// The one search that a round may have under way. Any change of position drops it, and with it
/// any late answer.
pub(crate) struct Errand {
    job: Job<Finding>,
    /// Its answer is not taken before this, so that a quick reply can be followed.
    due_ms: i64,
    pub(crate) for_coach: bool,
}

enum Finding {
    Reply(Move),
    DrawAccepted(bool),
    Hint(Hint),
    Threats(Threats),
}

/// What the coach has said of the present position.
pub(crate) enum Advice {
    /// At first only the piece is given away.
    Hint {
        hint: Hint,
        revealed: bool,
    },
    Threats(Threats),
}

fn search(query: Query<'_>, stop: &AtomicBool) -> Option<Report> {
    // A new engine each time, so that no level profits from an earlier search.
    Engine::default().search(&query.stop(stop))
}

fn reply(round: &[Position], level: Level, seed: u64, stop: &AtomicBool) -> Option<Finding> {
    Some(Finding::Reply(search(Query::reply(round, level, seed), stop)?.best))
}

impl Play {
    /// Sets the computer thinking, if it has a move to make or an offer to answer.
    pub(crate) fn rouse_computer(
        &mut self,
        worker: &dyn Worker,
        rng: &mut impl RngCore,
        due_ms: i64,
    ) {
        let Opponent::Computer(level) = self.round().opponent else { return };
        let its_turn = !self.is_person(self.position().turn());
        let offered = self.draw_offered_by().is_some();
        if self.errand.is_some() || !self.in_play() || !(its_turn || offered) {
            return;
        }
        let round = self.round().line.positions().to_vec();
        let job = if offered {
            Job::start(worker, move |stop| {
                let movers = search(Query::analysis(&round, level), stop)?.score.centipawns();
                let its_own = if its_turn { movers } else { -movers };
                Some(Finding::DrawAccepted(its_own <= 0))
            })
        } else {
            let seed = rng.next_u64();
            Job::start(worker, move |stop| reply(&round, level, seed, stop))
        };
        self.errand = Some(Errand { job, due_ms, for_coach: false });
    }

    /// Asks for a hint, or reveals the one whose piece has been marked.
    pub(crate) fn ask_hint(&mut self, worker: &dyn Worker, out: &mut Outbox) {
        self.withdraw_move();
        let position = *self.position();
        if let Some(Advice::Hint { hint, revealed }) = &mut self.advice {
            *revealed = true;
            let sentence = advice::hint(&position, hint);
            self.tell(sentence, out);
        } else {
            self.consult(worker, |round, stop| {
                ashtapada_coach::hint(round, stop).map(Finding::Hint)
            });
        }
    }

    pub(crate) fn ask_threats(&mut self, worker: &dyn Worker) {
        self.withdraw_move();
        self.consult(worker, |round, stop| {
            ashtapada_coach::threats(round, stop).map(Finding::Threats)
        });
    }

    fn consult(
        &mut self,
        worker: &dyn Worker,
        ask: fn(&[Position], &AtomicBool) -> Option<Finding>,
    ) {
        let round = self.round().line.positions().to_vec();
        let job = Job::start(worker, move |stop| ask(&round, stop));
        (self.picked, self.note, self.advice) = (None, None, None);
        self.errand = Some(Errand { job, due_ms: i64::MIN, for_coach: true });
    }

    pub(crate) fn coach_is_thinking(&self) -> bool {
        self.errand.as_ref().is_some_and(|errand| errand.for_coach)
    }

    /// Acts on an answer that has come and is due.
    pub(crate) fn collect(&mut self, now_ms: i64, out: &mut Outbox) {
        let Some(errand) = self.errand.as_ref().filter(|errand| errand.due_ms <= now_ms) else {
            return;
        };
        let finding = match errand.job.poll() {
            Poll::Working => return,
            Poll::Answer(finding) => Some(finding),
            Poll::Ended => None,
        };
        self.errand = None;
        out.changed = true;
        match finding {
            Some(Finding::Reply(mv)) => self.commit(mv, out),
            Some(Finding::DrawAccepted(accepted)) => self.answer_draw(accepted, out),
            Some(Finding::Hint(hint)) => {
                let square = hint.mv.from();
                if let Some(role) = self.position().role_at(square) {
                    self.tell(say!("hint-piece", role = role, square = square), out);
                }
                self.advice = Some(Advice::Hint { hint, revealed: false });
            }
            Some(Finding::Threats(threats)) => {
                self.tell(advice::threats(self.position(), &threats), out);
                self.advice = Some(Advice::Threats(threats));
            }
            None => log::error!("a search ended with no answer"),
        }
    }
}
