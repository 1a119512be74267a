//! A round that is only looked at: a kept one, or one from a file.

use ashtapada_rules::pgn::{GameResult, Record};
use ashtapada_rules::{Position, Side};
use ashtapada_store::{Match, MatchId, Opponent, Outcome, Reason, Round, Seated, Stamp};

use crate::narration::{self, Account};
use crate::wording::{say, tidy};
use crate::{Status, Tone, play};

const LONGEST_TAG: usize = 60;

/// A round with all that is needed to show, review and share it.
#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) round: Round,
    names: Seated<String>,
    pub(crate) title: String,
    pub(crate) origin: Origin,
}

#[derive(Clone)]
pub(crate) enum Origin {
    /// A match, and the round's index in it.
    Kept(MatchId, usize),
    /// A file or the clipboard.
    Opened(Box<Record>),
}

pub(crate) struct Replay {
    pub(crate) source: Source,
    /// The plies behind the position on the board.
    pub(crate) shown: usize,
}

/// A tag's value, made fit for a screen.
pub(crate) fn tag(record: &Record, name: &str) -> Option<String> {
    record.tag(name).map(|value| tidy(value, LONGEST_TAG)).filter(|value| !value.is_empty())
}

impl Source {
    pub(crate) fn kept(record: &Match, index: usize) -> Option<Self> {
        Some(Self {
            round: record.rounds().nth(index)?.clone(),
            names: record.names.clone(),
            title: narration::title(record, index),
            origin: Origin::Kept(record.id, index),
        })
    }

    /// A game from elsewhere, with White at the bottom.
    pub(crate) fn opened(record: Record, now: Stamp) -> Self {
        let mut round = Round::new(now, Side::White, Opponent::Person, record.start);
        record.moves.iter().for_each(|&mv| round.line.play(mv));
        // The file's result stands. The board only supplies its reason, where the two agree.
        round.outcome = play::judge(round.line.positions()).filter(|outcome| {
            [GameResult::finished(outcome.winner), GameResult::Unfinished].contains(&record.result)
        });
        let name = |side| tag(&record, side).unwrap_or_default();
        Self {
            round,
            names: Seated { orange: name("White"), purple: name("Black") },
            title: tag(&record, "Event")
                .unwrap_or_else(|| say!("game", game = record.start.game())),
            origin: Origin::Opened(Box::new(record)),
        }
    }

    pub(crate) fn position(position: Position, now: Stamp) -> Self {
        Self::opened(Record::new(position, Vec::new(), GameResult::Unfinished), now)
    }

    pub(crate) fn account(&self) -> Account<'_> {
        Account { round: &self.round, names: &self.names }
    }

    pub(crate) fn plies(&self) -> usize {
        self.round.line.moves().len()
    }

    pub(crate) fn is_kept(&self) -> bool {
        matches!(self.origin, Origin::Kept(..))
    }

    /// Whether the coach may go through it. A round still being played is not for reviewing.
    pub(crate) fn is_reviewable(&self) -> bool {
        self.plies() > 0 && (!self.is_kept() || self.round.outcome.is_some())
    }

    /// How it ended, if it did.
    pub(crate) fn ending(&self) -> Option<Status> {
        if let Some(outcome) = self.round.outcome {
            return Some(self.account().verdict(outcome));
        }
        let Origin::Opened(record) = &self.origin else { return None };
        let headline = match record.result {
            GameResult::Win(side) => say!("result-win", name = self.account().name(side)),
            GameResult::Draw => say!("result-draw"),
            GameResult::Unfinished => return None,
        };
        Some(Status {
            headline: Some(headline),
            text: say!("result-recorded"),
            tone: Tone::Finished,
        })
    }

    pub(crate) fn pgn(&self) -> String {
        match &self.origin {
            Origin::Kept(_, index) => pgn(self.account(), *index),
            Origin::Opened(record) => record.to_string(),
        }
    }
}

/// One of our rounds as export PGN, given its index in the match.
pub(crate) fn pgn(account: Account<'_>, index: usize) -> String {
    let round = account.round;
    let result =
        round.outcome.map_or(GameResult::Unfinished, |end| GameResult::finished(end.winner));
    let (year, month, day) = round.began.date();
    let mut record = Record::new(*round.line.start(), round.line.moves().to_vec(), result)
        .with_tag("Event", &say!("pgn-event", opponent = pgn_opponent(round.opponent)))
        .with_tag("Date", &format!("{year:04}.{month:02}.{day:02}"))
        .with_tag("Round", &(index + 1).to_string())
        .with_tag("White", &account.name(Side::White))
        .with_tag("Black", &account.name(Side::Black));
    if let Some(clock) = round.clock.as_ref().filter(|c| c.controls.orange == c.controls.purple) {
        let control = clock.controls.orange;
        let value = format!("{}+{}", control.base_seconds, control.increment_seconds);
        record = record.with_tag("TimeControl", &value);
    }
    if let Some(Outcome { reason: Reason::Time, .. }) = round.outcome {
        record = record.with_tag("Termination", "time forfeit");
    }
    record.to_string()
}

fn pgn_opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => say!("pgn-computer", level = level),
        _ => say!("pgn-people"),
    }
}
