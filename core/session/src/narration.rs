//! A round in words: its moves, surprises and result.

pub(crate) mod readout;
pub(crate) mod refusal;

use ashtapada_rules::{Game, Move, Position, Role, Side, Square};
use ashtapada_store::{Match, Opponent, Outcome, Reason, Round, Seated, Stamp};

use crate::seating::Seating;
use crate::wording::{run_on, say, selector};
use crate::{Seat, Status, Tone};

/// A round and the names of those who play it.
#[derive(Clone, Copy)]
pub(crate) struct Account<'a> {
    pub(crate) round: &'a Round,
    pub(crate) names: &'a Seated<String>,
}

impl<'a> Account<'a> {
    pub(crate) fn name(self, side: Side) -> String {
        Seating::of(self.round).seat(side).name(self.names)
    }

    pub(crate) fn position(self, plies: usize) -> &'a Position {
        &self.round.line.positions()[plies]
    }

    /// The move with this index, and the position that it was played in.
    fn step(self, ply: usize) -> (&'a Position, Move) {
        (self.position(ply), self.round.line.moves()[ply])
    }

    /// Such as "Orange: knight g1 to f3. Check."
    pub(crate) fn plain_move(self, ply: usize) -> String {
        let (before, mv) = self.step(ply);
        let told = say!("move-made", name = self.name(before.turn()), deed = deed(before, mv));
        let after = self.position(ply + 1);
        let check = (after.is_check() && after.has_legal_move()).then(|| say!("move-checks"));
        run_on([told].into_iter().chain(check))
    }

    /// A move as it is announced, with any surprise explained.
    pub(crate) fn told_move(self, ply: usize) -> String {
        run_on([self.plain_move(ply)].into_iter().chain(self.surprise(ply)))
    }

    pub(crate) fn taken_back(self, ply: usize) -> String {
        let (before, mv) = self.step(ply);
        say!("move-taken-back", name = self.name(before.turn()), deed = deed(before, mv))
    }

    /// A move with its number, such as "12… Nf6".
    pub(crate) fn numbered(self, ply: usize) -> String {
        let (before, mv) = self.step(ply);
        say!(
            "move-numbered",
            number = before.fullmoves(),
            side = before.turn(),
            san = before.san(mv)
        )
    }

    /// What a learner might not have expected of a move.
    pub(crate) fn surprise(self, ply: usize) -> Option<String> {
        let (before, mv) = self.step(ply);
        let (name, square) = (self.name(before.turn()), mv.to());
        let last_rank = square.rank() == before.game().home_rank(!before.turn());
        if before.is_en_passant(mv) {
            Some(say!("surprise-en-passant", square = before.capture(mv)?.1))
        } else if before.is_leap(mv) {
            Some(say!("surprise-leap", name = name))
        } else if before.game() != Game::Chaturang || before.role_at(mv.from())? != Role::Pawn {
            None
        } else if let Some(role) = mv.promotion() {
            Some(say!("surprise-promotion", role = role, square = square))
        } else {
            last_rank.then(|| say!("surprise-stuck", square = square))
        }
    }

    /// Whose move it is after some plies, and whether they are in check.
    pub(crate) fn whose_move(self, plies: usize) -> String {
        let position = self.position(plies);
        let name = self.name(position.turn());
        if position.is_check() {
            say!("in-check", name = name)
        } else {
            say!("to-move", name = name)
        }
    }

    /// Where in the round a position stands.
    pub(crate) fn place(self, plies: usize) -> String {
        match plies.checked_sub(1) {
            Some(ply) => {
                let number = self.position(ply).fullmoves();
                say!("place-after", number = number, told = self.told_move(ply))
            }
            None => say!("place-start"),
        }
    }

    /// Who won, and why.
    pub(crate) fn verdict(self, outcome: Outcome) -> Status {
        let game = self.position(0).game();
        let (headline, text) = if let Some(winner) = outcome.winner {
            let (winner, loser) = (self.name(winner), self.name(!winner));
            let text = say!("won-by", reason = selector(outcome.reason), loser = loser);
            (say!("result-win", name = winner), text)
        } else {
            let mover = self.name(self.round.line.position().turn());
            let reason = match (outcome.reason, game) {
                (Reason::Material, Game::Chaturang) => "kings".into(),
                (reason, _) => selector(reason),
            };
            (say!("result-draw"), say!("drawn-by", reason = reason, mover = mover))
        };
        Status { headline: Some(headline), text, tone: Tone::Finished }
    }
}

/// A legal move as a noun phrase, such as "pawn e4 takes pawn on d5".
pub(crate) fn deed(before: &Position, mv: Move) -> String {
    let (from, to) = (mv.from(), mv.to());
    if before.castling_rook(mv).is_some() {
        return say!("deed-castle", wing = if to.file() > from.file() { "king" } else { "queen" });
    }
    let role = before.role_at(from).unwrap_or(Role::Pawn);
    let manner = match (before.is_leap(mv), before.is_en_passant(mv)) {
        (true, _) => "leap",
        (_, true) => "passant",
        _ => "plain",
    };
    let deed = match before.capture(mv) {
        Some((taken, _)) => {
            let taken = say!("role", role = taken.role);
            say!("deed-capture", role = role, from = from, to = to, taken = taken, manner = manner)
        }
        None => say!("deed-move", role = role, from = from, to = to, manner = manner),
    };
    match mv.promotion() {
        Some(role) => say!("deed-promotion", deed = deed, role = role),
        None => deed,
    }
}

/// Names a picked piece and says how it moves, or why it cannot.
pub(crate) fn picked(position: &Position, square: Square) -> String {
    let role = position.role_at(square).unwrap_or(Role::Pawn);
    let can_move = position.legal_moves().iter().any(|mv| mv.from() == square);
    let rest =
        if can_move { how_it_moves(position, role) } else { refusal::stuck(position, square) };
    say!("picked", role = role, square = square, rest = rest)
}

fn how_it_moves(position: &Position, role: Role) -> String {
    let kind = match (role, position.game()) {
        (Role::Pawn, Game::Chaturang) => "soldier".into(),
        (Role::King, _) if position.can_leap(position.turn()) => "leaper".into(),
        _ => selector(role),
    };
    say!("how-it-moves", kind = kind)
}

pub(crate) fn preview(position: &Position, mv: Move) -> String {
    say!("preview", deed = deed(position, mv), side = position.turn())
}

/// A status as it is spoken.
pub(crate) fn spoken(status: &Status) -> String {
    match &status.headline {
        Some(headline) => say!("status-spoken", headline = headline, text = &status.text),
        None => status.text.clone(),
    }
}

/// The rounds that a seat has won, or with None the drawn ones.
pub(crate) fn tally(record: &Match, seat: Option<Seat>) -> usize {
    let winner =
        |round: &Round| Some(round.outcome?.winner.map(|side| Seating::of(round).seat(side)));
    record.rounds().filter(|round| winner(round) == Some(seat)).count()
}

/// Such as "Orange 2, Purple 1, 1 draw".
pub(crate) fn score(record: &Match) -> String {
    say!(
        "score",
        orange = Seat::Orange.name(&record.names),
        purple = Seat::Purple.name(&record.names),
        won = tally(record, Some(Seat::Orange)),
        lost = tally(record, Some(Seat::Purple)),
        drawn = tally(record, None),
    )
}

/// The end of a match's present round: who won and why, the score, and who goes first next.
pub(crate) fn result(record: &Match, outcome: Outcome) -> Status {
    let account = Account { round: &record.round, names: &record.names };
    let mut status = account.verdict(outcome);
    if record.scored {
        // Whoever was Black is White next.
        let first = account.name(Side::Black);
        status.text = say!("result-next", why = status.text, score = score(record), first = first);
    }
    status
}

/// Such as "Chess · Round 2".
pub(crate) fn title(record: &Match, index: usize) -> String {
    let game = record.round.line.start().game();
    if record.scored {
        say!("title-round", game = game, number = index + 1)
    } else {
        say!("title-position", game = game)
    }
}

/// How the present round stands, for when it opens.
pub(crate) fn opening(record: &Match) -> String {
    let account = Account { round: &record.round, names: &record.names };
    let stands = match record.round.outcome {
        Some(outcome) => spoken(&result(record, outcome)),
        None => account.whose_move(record.round.line.moves().len()),
    };
    let (title, white) = (title(record, record.earlier.len()), account.name(Side::White));
    say!("opening", title = title, white = white, stands = stands)
}

/// Such as "Computer · Medium".
pub(crate) fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => say!("opponent-level", level = level),
        _ => say!("opponent-person"),
    }
}

/// A match's game and opponent.
pub(crate) fn fixture(record: &Match) -> String {
    let game = record.round.line.start().game();
    say!("fixture", game = game, opponent = opponent(record.round.opponent))
}

/// A match's round and score.
pub(crate) fn standing(record: &Match) -> String {
    if record.scored {
        say!("standing", number = record.earlier.len() + 1, score = score(record))
    } else {
        say!("standing-position")
    }
}

pub(crate) fn date(stamp: Stamp) -> String {
    let ((year, month, day), (hour, minute)) = (stamp.date(), stamp.time());
    say!("date", year = year, month = month, day = day, time = format!("{hour:02}:{minute:02}"))
}

/// A length of time on a dial, such as "4:05" or "1:02:03".
pub(crate) fn dial(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(crate) fn duration(seconds: u64) -> String {
    say!("duration", minutes = seconds / 60, seconds = seconds % 60)
}
