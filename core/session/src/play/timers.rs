//! The round's two timers, and the chess clock.

use ashtapada_art::Sound;
use ashtapada_store::{Clock, Outcome, Reason, Seated, TimeControl};

use super::Play;
use crate::outbox::Outbox;
use crate::wording::say;
use crate::{Haptic, Seat};

/// Below this the clock shows tenths of a second.
const TENTHS_BELOW_MS: u64 = 10_000;

/// Time is low in its last tenth, but for no less than ten seconds and no more than a minute.
pub(crate) fn is_low(clock: &Clock, seat: Seat) -> bool {
    let tenth_ms = u64::from(seat.of(&clock.controls).base_seconds) * 100;
    *seat.of(&clock.left_ms) <= tenth_ms.clamp(10_000, 60_000)
}

/// What a clock shows, in tenths of a second. It rounds up, so that zero means the flag has fallen.
pub(crate) fn clock_reading(left_ms: u64) -> u64 {
    left_ms.div_ceil(clock_step_ms(left_ms)).saturating_mul(clock_step_ms(left_ms) / 100)
}

fn clock_step_ms(left_ms: u64) -> u64 {
    if left_ms <= TENTHS_BELOW_MS { 100 } else { 1000 }
}

impl Play {
    pub(crate) fn is_paused(&self) -> bool {
        self.paused && self.round().clock.is_some() && self.in_play()
    }

    pub(crate) fn clock_runs(&self) -> bool {
        !self.paused && self.round().clock.is_some() && self.in_play()
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        if paused && self.clock_runs() {
            self.unsaved = true;
        }
        self.paused = paused;
    }

    /// The player's own Pause and Resume.
    pub(crate) fn pause(&mut self, paused: bool, out: &mut Outbox) {
        self.set_paused(paused);
        if paused {
            self.withdraw_move();
            (self.picked, self.note) = (None, None);
        }
        out.announce(say!(if paused { "clock-paused" } else { "clock-running" }));
    }

    /// Gives a two-player match another clock: from this round if it has no moves, else the next.
    pub(crate) fn set_time_controls(&mut self, controls: Option<Seated<TimeControl>>) {
        if !self.two_players() {
            return;
        }
        self.edit().time_controls = controls;
        if self.in_play() && self.plies() == 0 && self.round().line.undone().is_empty() {
            self.edit().round.clock = controls.map(Clock::new);
        }
    }

    /// Lets time pass with the board in front. That alone is not worth a save.
    pub(crate) fn spend(&mut self, ms: u64, out: &mut Outbox) {
        if !self.in_play() || self.is_paused() {
            return;
        }
        let (mover, before) = (self.mover(), self.readings());
        let round = &mut self.record.round;
        let ms = round.clock.as_ref().map_or(ms, |clock| ms.min(*mover.of(&clock.left_ms)));
        round.elapsed_ms = round.elapsed_ms.saturating_add(ms);
        round.since_move_ms = round.since_move_ms.saturating_add(ms);
        if let Some(clock) = &mut round.clock {
            let was_low = is_low(clock, mover);
            *mover.of_mut(&mut clock.left_ms) -= ms;
            if *mover.of(&clock.left_ms) == 0 {
                let rival = !self.position().turn();
                let winner = self.position().could_mate(rival).then_some(rival);
                self.finish(Outcome { winner, reason: Reason::Time }, out);
                out.changed = true;
            } else if is_low(clock, mover) && !was_low {
                out.signal(Sound::LowTime, Haptic::Knock);
                out.announce(say!("clock-low", name = mover.name(&self.record.names)));
            }
        }
        out.changed |= before != self.readings();
    }

    fn left_ms(&self) -> Option<u64> {
        Some(*self.mover().of(&self.round().clock.as_ref()?.left_ms))
    }

    fn readings(&self) -> (u64, u64, Option<u64>) {
        let round = self.round();
        (round.elapsed_ms / 1000, round.since_move_ms / 1000, self.left_ms().map(clock_reading))
    }

    /// How long until a timer or the clock reads differently.
    pub(crate) fn next_tick_ms(&self) -> Option<u64> {
        if !self.in_play() || self.is_paused() {
            return None;
        }
        let timers = [self.round().elapsed_ms, self.round().since_move_ms];
        let clock = self.left_ms().map(|left| left.saturating_sub(1) % clock_step_ms(left) + 1);
        timers.into_iter().map(|ms| 1000 - ms % 1000).chain(clock).min()
    }

    /// Ends the mover's turn on the timers and the clock. Call it before the move is played.
    pub(super) fn press_clock(&mut self) {
        let (mover, positions) = (self.mover(), self.plies() + 1);
        self.paused = false;
        let round = &mut self.edit().round;
        round.since_move_ms = 0;
        if let Some(clock) = &mut round.clock {
            let increment_ms = u64::from(mover.of(&clock.controls).increment_seconds) * 1000;
            let left = mover.of_mut(&mut clock.left_ms);
            *left = left.saturating_add(increment_ms);
            clock.history_ms.truncate(positions);
            clock.history_ms.push((clock.left_ms.orange, clock.left_ms.purple));
        }
    }

    /// After an undo or redo, sets the clock as it was when this position arose.
    pub(super) fn restore_times(&mut self) {
        let plies = self.plies();
        let round = &mut self.edit().round;
        round.since_move_ms = 0;
        if let Some(clock) = &mut round.clock
            && let Some(&(orange, purple)) = clock.history_ms.get(plies)
        {
            clock.left_ms = Seated { orange, purple };
        }
    }
}
