//! The game screen: its board, panels, timers and move list.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use ashtapada_rules::{Game, Position, Side};
use ashtapada_store::{Boxes, Facing, Opponent};

use super::Pages;
use crate::command::{Command, Topic, row_action};
use crate::narration::{self, Account, dial, duration, readout};
use crate::picture::Picture;
use crate::play::{Advice, Note, Play, Source, clock_reading, is_low};
use crate::replay::Replay;
use crate::seating::{Seating, count};
use crate::wording::{run_on, say};
use crate::{
    Board, BoardPage, CellMark, ClockFace, Entry, LeapBadge, MoveCell, MoveList, MoveRow, Panel,
    Route, Seat, Stopwatch,
};

impl Pages<'_> {
    /// How pieces stand face to face.
    pub(super) fn facing(&self) -> Facing {
        let default = if self.session.launch.tablet { Facing::Owner } else { Facing::Upright };
        self.session.settings.facing.unwrap_or(default)
    }

    /// Whether what is for this seat is drawn upside down.
    pub(super) fn is_turned(&self, play: &Play, seat: Seat) -> bool {
        seat == Seat::Purple && play.two_players() && self.facing() != Facing::Upright
    }

    pub(super) fn table(&self, play: &Play) -> BoardPage {
        let (account, record) = (play.account(), play.record());
        let picture = self.table_picture(play);
        let panel = |seat| {
            let mut panel = panel(account, play.shown(), &picture, seat);
            let side = play.seating().side(seat);
            panel.to_move &= play.in_play();
            panel.score = record.scored.then(|| narration::tally(record, Some(seat)).to_string());
            panel.clock = clock_face(play, seat);
            panel.turned = self.is_turned(play, seat);
            panel.desk = play.is_person(side).then(|| self.desk(play, seat));
            let clock = readout::clock(account, seat);
            with_speech(panel, clock)
        };
        let (top, bottom) = (panel(Seat::Purple), panel(Seat::Orange));
        let timer = |label, spoken, ms: u64| Stopwatch {
            label,
            text: dial(ms / 1000),
            spoken: say!(spoken, time = duration(ms / 1000)),
        };
        BoardPage {
            title: narration::title(record, record.earlier.len()),
            board: Board {
                read_from_both_seats: top.turned,
                ..self.board(&picture, Some(account))
            },
            top,
            bottom,
            timers: vec![
                timer(say!("timer-round"), "timer-round-spoken", play.round().elapsed_ms),
                timer(say!("timer-move"), "timer-move-spoken", play.round().since_move_ms),
            ],
            moves: move_list(account, play.shown()),
            entry: self.entry(play),
        }
    }

    pub(super) fn replay(&self, replay: &Replay) -> BoardPage {
        let account = replay.source.account();
        let picture = self.picture(account, replay.shown);
        let panel = |seat| with_speech(panel(account, replay.shown, &picture, seat), None);
        BoardPage {
            title: replay.source.title.clone(),
            board: self.board(&picture, Some(account)),
            top: panel(Seat::Purple),
            bottom: Panel { desk: Some(self.replay_desk(replay)), ..panel(Seat::Orange) },
            timers: Vec::new(),
            moves: move_list(account, replay.shown),
            entry: None,
        }
    }

    /// A round after some plies.
    pub(super) fn picture(&self, account: Account<'_>, plies: usize) -> Picture {
        let line = &account.round.line;
        let mut picture =
            Picture::after(line.start(), &line.moves()[..plies], account.round.orange);
        picture.coordinates = self.session.settings.coordinates;
        picture
    }

    fn table_picture(&self, play: &Play) -> Picture {
        let mut picture = self.picture(play.account(), play.shown());
        picture.draw_targets = self.session.settings.targets;
        picture.pickable = play.pickable();
        picture.turned = match self.facing() {
            _ if !play.two_players() => &[],
            Facing::Owner => &[Seat::Purple],
            Facing::Mover if play.mover() == Seat::Purple && play.in_play() => &Seat::ALL,
            _ => &[],
        };
        if play.browsing.is_some() {
            return picture;
        }
        if let Some(mv) = play.previewed() {
            picture.preview(play.position(), mv);
            return picture;
        }
        match play.advice.as_ref().filter(|_| self.session.settings.coach) {
            Some(Advice::Hint { hint, revealed }) => {
                picture.mark([hint.mv.from()], CellMark::Hint);
                if *revealed {
                    picture.arrow(hint.mv, false);
                }
            }
            Some(Advice::Threats(found)) => {
                picture.mark(found.checkers.iter().copied(), CellMark::Threat);
                for threat in &found.threats {
                    picture.mark([threat.mv.to()], CellMark::Threat);
                    picture.arrow(threat.mv, true);
                }
            }
            None => {}
        }
        if let Some(mv) = play.promoting() {
            picture.mark([mv.from(), mv.to()], CellMark::Picked);
        } else if let Some(square) = play.picked {
            picture.pick(play.position(), square);
        }
        if let Some(Note::Refused { culprit, .. }) = &play.note {
            picture.mark(*culprit, CellMark::Culprit);
        }
        picture
    }

    /// A board that takes focus, with what a screen reader can ask about its round.
    pub(super) fn board(&self, picture: &Picture, round: Option<Account<'_>>) -> Board {
        let speak = |label, topic| self.control(label, Command::Speak(topic));
        let actions = round.map_or_else(Vec::new, |account| {
            let army = |seat: Seat| {
                speak(say!("speak-army", name = seat.name(account.names)), Topic::Army(seat))
            };
            let mut actions = vec![speak(say!("speak-last-move"), Topic::LastMove)];
            actions.extend(Seat::ALL.map(army));
            if self.session.stack.at_table() {
                actions.push(speak(say!("speak-times"), Topic::Times));
            }
            actions
        });
        Board { cursor: self.session.cursor, actions, ..picture.board() }
    }

    fn entry(&self, play: &Play) -> Option<Entry> {
        let only_if_room = match self.session.settings.boxes {
            Boxes::Always => false,
            Boxes::Chaturang if play.seating().game == Game::Chaturang => true,
            _ => return None,
        };
        let refusal = match &play.note {
            Some(Note::Refused { reason, source: Source::Typing, .. }) => {
                Some(say!("invalid-because", reason = reason))
            }
            _ => None,
        };
        Some(Entry {
            from_label: say!("box-from"),
            to_label: say!("box-to"),
            submit_label: say!("box-submit"),
            refusal,
            only_if_room,
        })
    }
}

/// What a seat's panel shows of any round, played or replayed.
fn panel(account: Account<'_>, plies: usize, picture: &Picture, seat: Seat) -> Panel {
    let (seating, position) = (Seating::of(account.round), account.position(plies));
    let side = seating.side(seat);
    let mut taken: Vec<_> = picture.taken.iter().filter(|piece| piece.side != side).collect();
    taken.sort_by_key(|piece| (piece.role.value(), piece.role));
    let lead = position.material(side) - position.material(!side);
    let is_computer = seat == Seat::Purple && account.round.opponent != Opponent::Person;
    let ended = account.round.outcome.is_some() && plies == account.round.line.moves().len();
    Panel {
        seat,
        name: say!("panel-name", name = account.name(side), side = side),
        detail: is_computer.then(|| narration::opponent(account.round.opponent)),
        score: None,
        captures: taken.into_iter().map(|&piece| seating.token(piece)).collect(),
        lead: (lead > 0).then(|| format!("+{lead}")),
        to_move: position.turn() == side && !ended,
        leap: leap_badge(position, side),
        clock: None,
        spoken: String::new(),
        turned: false,
        desk: None,
    }
}

fn with_speech(panel: Panel, clock: Option<String>) -> Panel {
    let sentences = [
        Some(say!("sentence", words = &panel.name)),
        panel.detail.as_ref().map(|detail| say!("sentence", words = detail)),
        panel.to_move.then(|| say!("panel-to-move")),
        panel.score.as_ref().map(|wins| say!("panel-score", wins = wins)),
        (!panel.captures.is_empty()).then(|| say!("panel-captures", count = panel.captures.len())),
        panel.lead.as_ref().map(|lead| say!("panel-lead", lead = lead)),
        panel.leap.as_ref().map(|leap| say!("sentence", words = &leap.label)),
        clock,
    ];
    Panel { spoken: run_on(sentences.into_iter().flatten()), ..panel }
}

fn leap_badge(position: &Position, side: Side) -> Option<LeapBadge> {
    let unspent = position.can_leap(side);
    let label = || say!(if unspent { "leap-unspent" } else { "leap-spent" });
    (position.game() == Game::Chaturang).then(|| LeapBadge { label: label(), unspent })
}

fn clock_face(play: &Play, seat: Seat) -> Option<ClockFace> {
    let clock = play.round().clock.as_ref()?;
    let tenths = clock_reading(*seat.of(&clock.left_ms));
    let whole = dial(tenths / 10);
    Some(ClockFace {
        text: if tenths < 100 { format!("{whole}.{}", tenths % 10) } else { whole },
        running: play.clock_runs() && play.mover() == seat,
        low: is_low(clock, seat),
    })
}

/// 1 if Black moved first, so that the first row's White cell is empty.
fn offset(account: Account<'_>) -> usize {
    usize::from(account.position(0).turn() == Side::Black)
}

fn rows_for(account: Account<'_>, plies: usize) -> usize {
    if plies == 0 { 0 } else { (plies + offset(account)).div_ceil(2) }
}

pub(super) fn move_list(account: Account<'_>, shown: usize) -> MoveList {
    let mut content = DefaultHasher::new();
    let names = Side::ALL.map(|side| account.name(side));
    (account.position(0).hash(), account.round.line.moves(), shown, names).hash(&mut content);
    MoveList {
        white: say!("side", side = Side::White),
        black: say!("side", side = Side::Black),
        empty: say!("no-moves"),
        count: count(rows_for(account, account.round.line.moves().len())),
        current: (shown > 0).then(|| count(rows_for(account, shown) - 1)),
        revision: content.finish().cast_signed(),
    }
}

pub(super) fn move_rows(
    account: Account<'_>,
    shown: usize,
    route: &Route,
    range: Range<usize>,
) -> Vec<MoveRow> {
    let cell = |slot: usize| {
        let ply = slot.checked_sub(offset(account))?;
        let mv = *account.round.line.moves().get(ply)?;
        Some(MoveCell {
            text: account.position(ply).san(mv),
            spoken: account.plain_move(ply),
            current: ply + 1 == shown,
            action: row_action(route, ply + 1),
        })
    };
    let first = u64::from(account.position(0).fullmoves());
    let row = |row: usize| MoveRow {
        number: format!("{}.", first + row as u64),
        white: cell(row * 2),
        black: cell(row * 2 + 1),
    };
    (range.start..range.end.min(rows_for(account, account.round.line.moves().len())))
        .map(row)
        .collect()
}
