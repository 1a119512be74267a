//! The session as a terminal drives it: whole lines in, and no questions asked.

use ashtapada_rules::{Game, Move, Position, SanError, Side, Square};
use ashtapada_store::{Opponent, Seated, TimeControl};

use crate::command::{Place, TableCommand};
use crate::narration::{self, refusal};
use crate::outbox::Outbox;
use crate::perform::Fixture;
use crate::play::{Play, Source};
use crate::wording::{list, say};
use crate::{Now, Seat, Session, Update, replay};

/// What a match that is started directly is played on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// The game. It gives way to the position's, if there is one.
    pub game: Game,
    /// Who sits in Purple's seat.
    pub opponent: Opponent,
    /// A position for a single round with no score, in which Orange is to move.
    pub position: Option<Position>,
    /// A chess clock, the same for both seats.
    pub clock: Option<TimeControl>,
}

impl Terms {
    /// An ordinary match with no clock.
    pub fn new(game: Game, opponent: Opponent) -> Self {
        Self { game, opponent, position: None, clock: None }
    }

    /// The game that a FEN is for when nobody has said: Chaturang if it holds a C or an E.
    pub fn game_of(fen: &str) -> Game {
        crate::import::game_of(fen)
    }
}

/// What a typed line led to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// What was asked for, such as a FEN, to print as it is.
    pub text: Option<String>,
    /// Whether the player asked to leave.
    pub quit: bool,
    /// Everything else, as for any event.
    pub update: Update,
}

impl Session {
    /// Whether a quick reply waits half a second so that a person can follow it. It starts true.
    pub fn set_patient(&mut self, patient: bool) {
        self.patient = patient;
    }

    /// Whether there is a match to continue.
    pub fn has_match(&self) -> bool {
        self.play.is_some()
    }

    /// Brings the board to the front, with a new match on it or else the current one. A chess
    /// clock runs at once.
    pub fn sit_down(&mut self, terms: Option<&Terms>, now: Now) -> Update {
        self.transact(now, |session| {
            match (terms, &session.play) {
                (Some(terms), _) => session.begin(&Fixture {
                    start: terms.position.unwrap_or_else(|| Position::start(terms.game)),
                    orange: terms.position.map_or(Side::White, |position| position.turn()),
                    opponent: terms.opponent,
                    scored: terms.position.is_none(),
                    clock: terms.clock.map(|both| Seated { orange: both, purple: both }),
                }),
                (None, Some(play)) => {
                    session.out.announce(narration::opening(play.record()));
                    session.go(Place::Table);
                }
                (None, None) => {}
            }
            session.in_front = true;
            session.out.changed = true;
            session.play.iter_mut().for_each(|play| play.set_paused(false));
            false
        })
    }

    /// Takes a line as a command, else as coordinates, else as a lone square, else as SAN.
    pub fn enter(&mut self, line: &str, now: Now) -> Answer {
        let word = line.trim().to_lowercase();
        let mut text = None;
        let update = self.transact(now, |session| {
            if session.has_match() && !["", "quit"].contains(&word.as_str()) {
                session.go(Place::Table);
                session.out.changed = true;
                text = session.obey(&word, line.trim());
            }
            false
        });
        Answer { text, quit: word == "quit", update }
    }

    /// Saves the times and waits until everything is safely on disk.
    ///
    /// # Errors
    ///
    /// If the last changes could not be saved.
    pub fn close(mut self, now: Now) -> std::io::Result<()> {
        self.dispatch(crate::Event::WentToBackground, now);
        self.saver.store.sync()
    }

    fn obey(&mut self, word: &str, line: &str) -> Option<String> {
        let play = self.play.as_mut()?;
        let command = match word {
            "help" => return Some(say!("console-help")),
            "fen" => return Some(play.position().fen()),
            "pgn" => return Some(replay::pgn(play.account(), play.record().earlier.len())),
            "moves" => return Some(move_list(play)),
            "next" if play.in_play() => return Some(say!("console-in-play")),
            "next" => TableCommand::NextRound,
            "review" if play.in_play() => return Some(say!("console-review-later")),
            "review" if play.plies() == 0 => return Some(say!("no-moves")),
            "review" => {
                self.go(Place::Review);
                return None;
            }
            "undo" | "redo" | "resign" | "draw" | "hint" | "threats" if !play.in_play() => {
                return Some(say!("console-over"));
            }
            "undo" if play.undo_target().is_none() => return Some(say!("console-no-undo")),
            "undo" => TableCommand::Undo,
            "redo" if play.redo_target().is_none() => return Some(say!("console-no-redo")),
            "redo" => TableCommand::Redo,
            "resign" if play.two_players() => TableCommand::Resign(play.mover()),
            "resign" => TableCommand::Resign(Seat::Orange),
            "draw" if play.two_players() => {
                play.offer_draw(play.mover());
                TableCommand::AnswerDraw(true)
            }
            "draw" => TableCommand::OfferDraw(Seat::Orange),
            "hint" | "threats" if !play.awaits_person() => return play.why_not_now(),
            "hint" => TableCommand::Hint,
            "threats" => TableCommand::Threats,
            _ => {
                type_move(play, line, &mut self.out);
                return None;
            }
        };
        self.at_table(command);
        self.play.as_mut()?.set_paused(false);
        None
    }
}

fn move_list(play: &Play) -> String {
    let account = play.account();
    let mut lines: Vec<String> = Vec::new();
    for (ply, &mv) in play.round().line.moves().iter().enumerate() {
        let before = account.position(ply);
        let (number, san) = (before.fullmoves(), before.san(mv));
        match (before.turn(), lines.last_mut()) {
            (Side::White, _) => lines.push(format!("{number}. {san}")),
            (Side::Black, None) => lines.push(format!("{number}... {san}")),
            (Side::Black, Some(line)) => line.extend([" ", &san]),
        }
    }
    if lines.is_empty() { say!("no-moves") } else { lines.join("\n") }
}

fn type_move(play: &mut Play, line: &str, out: &mut Outbox) {
    let read = if !play.in_play() {
        Err((say!("console-over"), None))
    } else if let Some(reason) = play.why_not_now() {
        Err((reason, None))
    } else {
        match line.parse::<Square>() {
            Ok(square) if play.pickable().contains(square) => return play.pick(square, out),
            square => read_move(play, line, square.ok()),
        }
    };
    match read {
        Ok(mv) => play.attempt(mv, Source::Typing, false, out),
        Err((reason, culprit)) => play.refuse(reason, culprit, Source::Typing, out),
    }
}

/// The legal move that a line means, or the reason and the piece to blame.
fn read_move(
    play: &Play,
    line: &str,
    alone: Option<Square>,
) -> Result<Move, (String, Option<Square>)> {
    let (start, position) = (play.round().line.start(), play.position());
    let explain = |asked| refusal::explain(start, position, asked);
    let by_squares =
        |asked: Move| position.parse_move(&asked.to_string()).map_err(|_| explain(asked));
    let joined: String = line.split(|c: char| c.is_whitespace() || "-=".contains(c)).collect();
    if let Ok(asked) = joined.parse() {
        return by_squares(asked);
    }
    let picked = play.picked.zip(alone).map(|(from, to)| Move::new(from, to, None));
    if let Some(asked) = picked.filter(|asked| play.stops().contains(asked.to())) {
        return by_squares(asked);
    }
    let san = alone.map_or_else(|| line.to_owned(), |square| square.to_string());
    position.parse_san(&san).map_err(|error| match (error, picked) {
        (SanError::Illegal { .. }, Some(asked)) => explain(asked),
        (SanError::Illegal { meant: Some((from, why)), .. }, _) => {
            (refusal::sentence(start, position, from, why), why.culprit())
        }
        (SanError::Illegal { role, to, .. }, _) => {
            let rivals = alone.is_some() && position.by_side(!position.turn()).contains(to);
            let key = if rivals { "refuse-not-yours" } else { "refuse-none-can" };
            (say!(key, role = role, square = to), None)
        }
        (SanError::NeedsPromotion { from, to } | SanError::WrongPromotion { from, to }, _) => {
            explain(Move::new(from, to, None))
        }
        (SanError::Ambiguous(moves), _) => {
            (say!("refuse-ambiguous", moves = list(moves.iter().map(|&mv| position.san(mv)))), None)
        }
        _ => (say!("refuse-unknown"), None),
    })
}
