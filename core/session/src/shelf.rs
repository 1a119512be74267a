//! The kept games: listing, resuming, replaying, sharing and deleting them.

use ashtapada_store::{Match, MatchId, Stamp};

use crate::import::io_cause;
use crate::narration::Account;
use crate::replay::{self, Replay, Source};
use crate::screen::Screen;
use crate::wording::say;
use crate::{Effect, Session};

impl Session {
    pub(crate) fn kept_ids(&mut self) -> Vec<MatchId> {
        self.saver.store.ids().unwrap_or_else(|error| {
            self.notify(say!("games-unlisted"), io_cause(&error));
            self.play.iter().map(|play| play.record().id).collect()
        })
    }

    /// A kept match, as it stands now.
    pub(crate) fn kept(&self, id: MatchId) -> Option<Match> {
        match &self.play {
            Some(play) if play.record().id == id => Some(play.record().clone()),
            _ => self.saver.store.kept(id),
        }
    }

    pub(crate) fn open_kept(&mut self, index: usize) {
        let Screen::Games(ids) = self.stack.top() else { return };
        let Some(&id) = ids.get(index) else { return };
        match self.kept(id) {
            Some(record) => self.stack.push(Screen::Kept(Box::new(record))),
            None => self.unlist(id),
        }
    }

    fn unlist(&mut self, id: MatchId) {
        for screen in self.stack.iter_mut() {
            if let Screen::Games(ids) = screen {
                ids.retain(|&other| other != id);
            }
        }
    }

    fn kept_in_front(&self) -> Option<&Match> {
        match self.stack.top() {
            Screen::Kept(record) => Some(record),
            _ => None,
        }
    }

    pub(crate) fn resume_kept(&mut self) {
        // It is read again, since a review may have been added to it from this page.
        if let Some(record) = self.kept_in_front().and_then(|shown| self.kept(shown.id)) {
            self.take_up(record);
        }
    }

    pub(crate) fn replay_kept(&mut self, index: usize) {
        if let Some(source) = self.kept_in_front().and_then(|record| Source::kept(record, index)) {
            self.replay(source);
        }
    }

    pub(crate) fn replay(&mut self, source: Source) {
        self.stack.push(Screen::Replay(Box::new(Replay { source, shown: 0 })));
    }

    pub(crate) fn delete_kept(&mut self) {
        let Some(id) = self.kept_in_front().map(|record| record.id) else { return };
        if let Err(error) = self.saver.store.delete(id) {
            return self.notify(say!("delete-failed"), io_cause(&error));
        }
        self.play.take_if(|play| play.record().id == id);
        self.unlist(id);
        self.stack.pop();
    }

    pub(crate) fn share(&mut self) {
        let (text, began) = match (self.stack.top(), &self.play) {
            (Screen::Kept(record), _) => {
                let rounds = record.rounds().enumerate();
                let games = rounds.map(|(index, round)| {
                    replay::pgn(Account { round, names: &record.names }, index)
                });
                (games.collect::<Vec<_>>().join("\n"), record.round.began)
            }
            (Screen::Replay(replay), _) => (replay.source.pgn(), replay.source.round.began),
            (_, Some(play)) => {
                (replay::pgn(play.account(), play.record().earlier.len()), play.round().began)
            }
            _ => return,
        };
        self.out.push(Effect::Share { file_name: file_name(began), text });
    }
}

/// It holds nothing that a player typed.
fn file_name(began: Stamp) -> String {
    let ((year, month, day), (hour, minute)) = (began.date(), began.time());
    format!("ashtapada-{year:04}-{month:02}-{day:02}-{hour:02}{minute:02}.pgn")
}
