//! What a screen reader can ask to hear about the board.

use super::{Account, duration};
use crate::Seat;
use crate::command::Topic;
use crate::play::clock_reading;
use crate::seating::Seating;
use crate::wording::{list, run_on, say};

/// A topic, for the position after some plies.
pub(crate) fn of(account: Account<'_>, plies: usize, topic: Topic) -> String {
    match topic {
        Topic::LastMove => match plies.checked_sub(1) {
            Some(ply) => account.told_move(ply),
            None => say!("no-moves"),
        },
        Topic::Army(seat) => army(account, plies, seat),
        Topic::Times => times(account),
    }
}

fn army(account: Account<'_>, plies: usize, seat: Seat) -> String {
    let (position, side) = (account.position(plies), Seating::of(account.round).side(seat));
    let kinds = position.game().roles().into_iter().rev().filter_map(|role| {
        let mut squares: Vec<_> =
            position.pieces(side, role).into_iter().map(|at| at.to_string()).collect();
        squares.sort();
        let count = squares.len();
        (count > 0).then(|| say!("army-kind", role = role, count = count, squares = list(squares)))
    });
    run_on([say!("army", name = account.name(side))].into_iter().chain(kinds))
}

fn times(account: Account<'_>) -> String {
    let round = account.round;
    let timers = [
        say!("timer-round-spoken", time = duration(round.elapsed_ms / 1000)),
        say!("timer-move-spoken", time = duration(round.since_move_ms / 1000)),
    ];
    let clocks = Seat::ALL.into_iter().filter_map(|seat| clock(account, seat));
    run_on(clocks.chain(timers))
}

/// The time that a seat has left, if there is a chess clock.
pub(crate) fn clock(account: Account<'_>, seat: Seat) -> Option<String> {
    let tenths = clock_reading(*seat.of(&account.round.clock.as_ref()?.left_ms));
    Some(say!("clock-spoken", name = seat.name(account.names), time = duration(tenths / 10)))
}
