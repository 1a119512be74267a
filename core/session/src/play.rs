//! The match being played: its rounds, moves and results, and what is under way on its board.

mod errands;
mod picking;
mod timers;

use ashtapada_art::Sound;
use ashtapada_rules::{Ending, Move, Position, Side, Square};
use ashtapada_store::{Clock, Match, Opponent, Outcome, Pending, Reason, Round, Stamp};

pub(crate) use errands::{Advice, Errand};
pub(crate) use picking::Source;
pub(crate) use timers::{clock_reading, is_low};

use crate::narration::{self, Account};
use crate::outbox::Outbox;
use crate::seating::Seating;
use crate::wording::say;
use crate::{Haptic, Seat};

pub(crate) struct Play {
    /// Changed only through [`edit`](Self::edit), except by the passing of time.
    record: Match,
    unsaved: bool,
    pub(crate) picked: Option<Square>,
    /// The earlier position being looked at, as a count of plies.
    pub(crate) browsing: Option<usize>,
    pub(crate) note: Option<Note>,
    pub(crate) advice: Option<Advice>,
    pub(crate) errand: Option<Errand>,
    /// Whether the chess clock, if there is one, stands still.
    paused: bool,
}

/// What the status line says until the next thing happens.
pub(crate) enum Note {
    Refused { reason: String, culprit: Option<Square>, source: Source },
    Said(String),
}

impl Play {
    /// Takes up a match. Its clock waits for a player to start it.
    pub(crate) fn new(record: Match) -> Self {
        let mut play = Self {
            record,
            unsaved: false,
            picked: None,
            browsing: None,
            note: None,
            advice: None,
            errand: None,
            paused: true,
        };
        // A given position may be over already. A stored result is never judged anew.
        play.record.round.outcome = play.round().outcome.or_else(|| play.judge());
        play.check_pending();
        play
    }

    pub(crate) fn record(&self) -> &Match {
        &self.record
    }

    pub(crate) fn edit(&mut self) -> &mut Match {
        self.unsaved = true;
        &mut self.record
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// The match, if it has changed since this was last asked or `anyway` is set.
    pub(crate) fn take_unsaved(&mut self, anyway: bool) -> Option<&mut Match> {
        (std::mem::take(&mut self.unsaved) || anyway).then_some(&mut self.record)
    }

    pub(crate) fn round(&self) -> &Round {
        &self.record.round
    }

    pub(crate) fn position(&self) -> &Position {
        self.round().line.position()
    }

    pub(crate) fn seating(&self) -> Seating {
        Seating::of(self.round())
    }

    pub(crate) fn account(&self) -> Account<'_> {
        Account { round: self.round(), names: &self.record.names }
    }

    pub(crate) fn plies(&self) -> usize {
        self.round().line.moves().len()
    }

    /// The plies behind the position on the board.
    pub(crate) fn shown(&self) -> usize {
        self.browsing.unwrap_or_else(|| self.plies())
    }

    pub(crate) fn in_play(&self) -> bool {
        self.round().outcome.is_none()
    }

    pub(crate) fn two_players(&self) -> bool {
        self.round().opponent == Opponent::Person
    }

    pub(crate) fn mover(&self) -> Seat {
        self.seating().seat(self.position().turn())
    }

    pub(crate) fn is_person(&self, side: Side) -> bool {
        self.two_players() || side == self.round().orange
    }

    /// Whether a person may move now.
    pub(crate) fn awaits_person(&self) -> bool {
        self.in_play()
            && self.is_person(self.position().turn())
            && self.browsing.is_none()
            && self.draw_offered_by().is_none()
    }

    pub(crate) fn draw_offered_by(&self) -> Option<Side> {
        match self.round().pending {
            Some(Pending::DrawOffer(side)) => Some(side),
            _ => None,
        }
    }

    /// Drops all that belonged to the position as it was.
    fn turn_page(&mut self) {
        (self.picked, self.note, self.advice, self.errand) = (None, None, None, None);
        self.edit().round.pending = None;
    }

    /// Plays a legal move.
    fn commit(&mut self, mv: Move, out: &mut Outbox) {
        let before = *self.position();
        self.turn_page();
        self.press_clock();
        self.edit().round.line.play(mv);
        out.announce(self.account().told_move(self.plies() - 1));
        match self.judge() {
            Some(outcome) => self.finish(outcome, out),
            None => signal_move(&before, mv, out),
        }
    }

    fn judge(&self) -> Option<Outcome> {
        judge(self.round().line.positions())
    }

    fn finish(&mut self, outcome: Outcome, out: &mut Outbox) {
        self.turn_page();
        self.browsing = None;
        self.edit().round.outcome = Some(outcome);
        let sound = match outcome.winner {
            None => Sound::Draw,
            Some(winner) if self.is_person(winner) => Sound::Win,
            Some(_) => Sound::Lose,
        };
        out.signal(sound, Haptic::Finish);
        out.announce(narration::spoken(&narration::result(&self.record, outcome)));
    }

    /// Where Undo would go: one ply back, or against the computer to the person's last turn.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        let earlier = &self.round().line.positions()[..self.plies()];
        earlier.iter().rposition(|then| self.is_person(then.turn())).filter(|_| self.in_play())
    }

    /// Where Redo would go: to the next turn of a person, or as far as there are moves.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let stride = if self.is_person(!self.position().turn()) { 1 } else { 2 };
        let stride = self.round().line.undone().len().min(stride);
        (stride > 0 && self.in_play()).then(|| self.plies() + stride)
    }

    /// Undoes or redoes to a count of plies.
    pub(crate) fn seek(&mut self, target: usize, out: &mut Outbox) {
        let from = self.plies();
        let taken_back = (target..from).rev().map(|ply| self.account().taken_back(ply));
        taken_back.for_each(|sentence| out.announce(sentence));
        self.turn_page();
        self.browsing = None;
        self.edit().round.line.seek(target);
        self.restore_times();
        (from..target).for_each(|ply| out.announce(self.account().told_move(ply)));
        out.announce(self.account().whose_move(target));
        out.signal(Sound::Move, Haptic::Tick);
        out.fill_boxes(String::new(), String::new());
    }

    /// Shows the position after some plies, without undoing anything.
    pub(crate) fn browse(&mut self, plies: usize, out: &mut Outbox) {
        self.withdraw_move();
        (self.picked, self.note) = (None, None);
        self.browsing = (plies < self.plies()).then_some(plies);
        out.announce(self.account().place(self.shown()));
    }

    pub(crate) fn resign(&mut self, seat: Seat, out: &mut Outbox) {
        let winner = Some(!self.seating().side(seat));
        self.finish(Outcome { winner, reason: Reason::Resignation }, out);
    }

    pub(crate) fn offer_draw(&mut self, seat: Seat) {
        self.turn_page();
        self.browsing = None;
        self.edit().round.pending = Some(Pending::DrawOffer(self.seating().side(seat)));
    }

    pub(crate) fn answer_draw(&mut self, accepted: bool, out: &mut Outbox) {
        let Some(offerer) = self.draw_offered_by() else { return };
        if accepted {
            return self.finish(Outcome { winner: None, reason: Reason::Agreement }, out);
        }
        self.turn_page();
        self.tell(say!("draw-declined", name = self.account().name(!offerer)), out);
    }

    fn tell(&mut self, sentence: String, out: &mut Outbox) {
        out.announce(sentence.clone());
        self.note = Some(Note::Said(sentence));
    }

    /// The same round again from its first move.
    pub(crate) fn restart(&mut self, began: Stamp, out: &mut Outbox) {
        self.begin_round(began, self.round().orange, out);
    }

    /// The next round of a match, or the same position again where no score is kept.
    pub(crate) fn next_round(&mut self, began: Stamp, out: &mut Outbox) {
        let finished = self.round().clone();
        let orange = if self.record.scored { !finished.orange } else { finished.orange };
        if self.record.scored || self.plies() > 0 {
            self.edit().earlier.push(finished);
        }
        self.begin_round(began, orange, out);
    }

    fn begin_round(&mut self, began: Stamp, orange: Side, out: &mut Outbox) {
        let mut record = self.record.clone();
        record.round = Round::new(began, orange, record.opponent, *record.round.line.start());
        record.round.clock = record.time_controls.map(Clock::new);
        *self = Self::new(record);
        self.open_round(out);
    }

    /// Marks a fresh round for saving, and says how it stands.
    pub(crate) fn open_round(&mut self, out: &mut Outbox) {
        self.unsaved = true;
        out.fill_boxes(String::new(), String::new());
        out.announce(narration::opening(&self.record));
    }

    /// Whether there is nothing in the match worth keeping: no move, result or position.
    pub(crate) fn is_untouched(&self) -> bool {
        let moved = self.plies() + self.round().line.undone().len() > 0;
        self.record.scored && self.record.earlier.is_empty() && self.in_play() && !moved
    }
}

/// The position just before a person's last move in a round that they lost.
pub(crate) fn second_chance(round: &Round) -> Option<Position> {
    let loser = !round.outcome?.winner?;
    let is_person = round.opponent == Opponent::Person || loser == round.orange;
    let earlier = &round.line.positions()[..round.line.moves().len()];
    earlier.iter().rfind(|then| is_person && then.turn() == loser).copied()
}

/// Whether the board has ended a round with these positions.
pub(crate) fn judge(positions: &[Position]) -> Option<Outcome> {
    let ashtapada_rules::Outcome { ending, winner } = ashtapada_rules::Outcome::judge(positions)?;
    let reason = match ending {
        Ending::Checkmate => Reason::Checkmate,
        Ending::Stalemate => Reason::Stalemate,
        Ending::NotEnoughPieces => Reason::Material,
        Ending::Repetition => Reason::Repetition,
        Ending::FiftyMoves => Reason::FiftyMoves,
    };
    Some(Outcome { winner, reason })
}

fn signal_move(before: &Position, mv: Move, out: &mut Outbox) {
    if before.play(mv).is_check() {
        out.signal(Sound::Check, Haptic::Knock);
    } else if mv.promotion().is_some() {
        out.signal(Sound::Promote, Haptic::Knock);
    } else if before.capture(mv).is_some() {
        out.signal(Sound::Capture, Haptic::Knock);
    } else if before.castling_rook(mv).is_some() {
        out.signal(Sound::Castle, Haptic::Tick);
    } else {
        out.signal(Sound::Move, Haptic::Tick);
    }
}
