//! From a person's squares to a move. Taps, drags, keys and typing all end up here.

use ashtapada_art::Sound;
use ashtapada_rules::{Bitboard, Move, MoveError, Role, Square};
use ashtapada_store::Pending;

use super::{Note, Play};
use crate::Haptic;
use crate::narration::{self, refusal};
use crate::outbox::Outbox;
use crate::wording::say;

/// How a move was given, which decides where its refusal is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Board,
    Typing,
}

impl Play {
    /// The squares of the pieces that can be picked now.
    pub(crate) fn pickable(&self) -> Bitboard {
        let own = self.position().by_side(self.position().turn());
        if self.awaits_person() { own } else { Bitboard::EMPTY }
    }

    /// Where Tab stops: on the picked piece's targets, or else on the pieces that can move.
    pub(crate) fn stops(&self) -> Bitboard {
        if !self.awaits_person() || self.previewed().is_some() {
            return Bitboard::EMPTY;
        }
        let moves = self.position().legal_moves().into_iter();
        match self.picked {
            Some(from) => moves.filter(|mv| mv.from() == from).map(Move::to).collect(),
            None => moves.map(Move::from).collect(),
        }
    }

    pub(crate) fn tap(&mut self, square: Square, confirm: bool, out: &mut Outbox) {
        if let Some(reason) = self.why_not_now() {
            return out.announce(reason);
        }
        if self.previewed().is_some_and(|mv| mv.to() == square) {
            return;
        }
        self.withdraw_move();
        match self.picked {
            Some(from) if from == square => self.let_go(out),
            _ if self.pickable().contains(square) => self.pick(square, out),
            Some(from) => self.attempt(Move::new(from, square, None), Source::Board, confirm, out),
            None if self.position().piece_at(square).is_some() => {
                self.attempt(Move::new(square, square, None), Source::Board, confirm, out);
            }
            None => self.note = None,
        }
    }

    /// Why no person can move now, if that is so.
    pub(crate) fn why_not_now(&self) -> Option<String> {
        if self.awaits_person() {
            None
        } else if !self.in_play() {
            Some(say!("not-now-over"))
        } else if self.browsing.is_some() {
            Some(say!("not-now-browsing"))
        } else {
            Some(say!("thinking", name = self.account().name(!self.round().orange)))
        }
    }

    pub(crate) fn pick(&mut self, square: Square, out: &mut Outbox) {
        self.withdraw_move();
        self.set_paused(false);
        (self.picked, self.note) = (Some(square), None);
        out.fill_boxes(square.to_string(), String::new());
        out.announce(narration::picked(self.position(), square));
        let mut targets: Vec<_> = self.stops().into_iter().map(|to| to.to_string()).collect();
        targets.sort();
        if !targets.is_empty() {
            out.announce(say!("picked-targets", squares = crate::wording::list(targets)));
        }
    }

    pub(crate) fn let_go(&mut self, out: &mut Outbox) {
        self.withdraw_move();
        (self.picked, self.note) = (None, None);
        out.fill_boxes(String::new(), String::new());
        out.announce(say!("let-go"));
    }

    /// The From and To boxes.
    pub(crate) fn type_move(&mut self, from: &str, to: &str, confirm: bool, out: &mut Outbox) {
        let square = |text: &str| text.split_whitespace().collect::<String>().parse().ok();
        let reason = match (self.why_not_now(), square(from), square(to)) {
            (Some(reason), ..) => reason,
            (None, None, _) => say!("refuse-from-box"),
            (None, _, None) => say!("refuse-to-box"),
            (None, Some(from), Some(to)) => {
                return self.attempt(Move::new(from, to, None), Source::Typing, confirm, out);
            }
        };
        self.refuse(reason, None, Source::Typing, out);
    }

    /// Plays, previews, asks about or refuses a move that a person gave on their turn.
    pub(crate) fn attempt(&mut self, asked: Move, source: Source, confirm: bool, out: &mut Outbox) {
        self.withdraw_move();
        let pending = match self.position().parse_move(&asked.to_string()) {
            Ok(mv) if confirm => Pending::Confirmation(mv.to_string()),
            Ok(mv) => {
                fill_boxes(mv, source, out);
                return self.commit(mv, out);
            }
            Err(MoveError::NeedsPromotion(_)) => Pending::Promotion(asked.to_string()),
            Err(_) => {
                if source == Source::Board && self.picked.is_some() {
                    fill_boxes(asked, source, out);
                }
                let (reason, culprit) =
                    refusal::explain(self.round().line.start(), self.position(), asked);
                return self.refuse(reason, culprit, source, out);
            }
        };
        fill_boxes(asked, source, out);
        self.set_paused(false);
        (self.picked, self.note) = (Some(asked.from()), None);
        self.edit().round.pending = Some(pending);
        if let Some(mv) = self.previewed() {
            out.announce(narration::preview(self.position(), mv));
        }
    }

    pub(crate) fn refuse(
        &mut self,
        reason: String,
        culprit: Option<Square>,
        source: Source,
        out: &mut Outbox,
    ) {
        out.signal(Sound::Invalid, Haptic::Refusal);
        out.announce(say!("invalid-because", reason = &reason));
        self.note = Some(Note::Refused { reason, culprit, source });
    }

    /// The move that waits to be confirmed.
    pub(crate) fn previewed(&self) -> Option<Move> {
        let Some(Pending::Confirmation(text)) = &self.round().pending else { return None };
        self.position().parse_move(text).ok()
    }

    /// The pawn's move that waits for its piece.
    pub(crate) fn promoting(&self) -> Option<Move> {
        let Some(Pending::Promotion(text)) = &self.round().pending else { return None };
        match self.position().parse_move(text) {
            Err(MoveError::NeedsPromotion(mv)) => Some(mv),
            _ => None,
        }
    }

    pub(crate) fn promote(&mut self, role: Role, confirm: bool, out: &mut Outbox) {
        if let Some(mv) = self.promoting() {
            self.attempt(Move::new(mv.from(), mv.to(), Some(role)), Source::Typing, confirm, out);
        }
    }

    pub(crate) fn confirm(&mut self, out: &mut Outbox) {
        if let Some(mv) = self.previewed() {
            self.commit(mv, out);
        }
    }

    /// Forgets a move that was waiting for its piece or to be confirmed.
    pub(super) fn withdraw_move(&mut self) {
        if self.round().pending.is_some() && self.draw_offered_by().is_none() {
            self.edit().round.pending = None;
        }
    }

    /// Takes up a saved choice, if it can still be answered.
    pub(super) fn check_pending(&mut self) {
        let waiting = self.previewed().or_else(|| self.promoting());
        self.picked = waiting.filter(|_| self.awaits_person()).map(Move::from);
        let offer = self.draw_offered_by().filter(|&by| self.in_play() && self.is_person(by));
        if self.picked.is_none() && offer.is_none() {
            self.record.round.pending = None;
        }
    }
}

/// The boxes show squares that were tapped, and are cleared for the next move after typing.
fn fill_boxes(mv: Move, source: Source, out: &mut Outbox) {
    match source {
        Source::Board => out.fill_boxes(mv.from().to_string(), mv.to().to_string()),
        Source::Typing => out.fill_boxes(String::new(), String::new()),
    }
}
