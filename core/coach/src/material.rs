//! Counting material, and playing out captures.

use ashtapada_rules::{Move, MoveList, Position, Role, Side, Square};

/// More than any army is worth.
pub(crate) const MATE: i32 = 1000;

/// Captures are followed this far. Only a run of checks and counter-checks could go further.
const LONGEST_EXCHANGE: u8 = 32;

/// How many pawns' worth `side` is ahead.
pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    position.material(side) - position.material(!side)
}

/// What a move adds to the mover's lead, by capturing and promoting.
pub(crate) fn swing(position: &Position, mv: Move) -> i32 {
    let captured = position.capture(mv).map_or(0, |(piece, _)| piece.role.value());
    captured + mv.promotion().map_or(0, |role| role.value() - Role::Pawn.value())
}

/// Ranks the captures that usually work first: the biggest prize, by the cheapest piece.
pub(crate) fn promise(position: &Position, mv: Move) -> i32 {
    match swing(position, mv) {
        0 => 0,
        prize => 16 * prize - position.role_at(mv.from()).map_or(0, Role::value),
    }
}

/// The legal moves that capture the piece on `square`.
pub(crate) fn captures_of(position: &Position, square: Square) -> MoveList {
    let mut captures = MoveList::new();
    position.each_noisy_move(|mv| {
        if position.capture(mv).is_some_and(|(_, taken)| taken == square) {
            captures.push(mv);
        }
    });
    captures
}

/// What a move gains once both sides have taken on its square for as long as that pays.
pub(crate) fn profit(position: &Position, mv: Move) -> i32 {
    swing(position, mv) - danger(&position.play(mv), mv.to())
}

/// What the side to move can gain by taking the piece on `square`.
pub(crate) fn danger(position: &Position, square: Square) -> i32 {
    captures_of(position, square).into_iter().map(|mv| profit(position, mv)).fold(0, i32::max)
}

/// Whether the side to move can gain `need` by captures and promotions alone. Either side may
/// stop when it is not in check. `nodes` counts the positions visited.
pub(crate) fn can_grab(position: &Position, need: i32, nodes: &mut u64) -> bool {
    grab(position, need, LONGEST_EXCHANGE, nodes)
}

fn grab(position: &Position, need: i32, plies: u8, nodes: &mut u64) -> bool {
    *nodes += 1;
    let mut moves = MoveList::new();
    if position.is_check() && plies > 0 {
        moves = position.legal_moves();
    } else if need <= 0 || plies == 0 {
        return need <= 0;
    } else {
        position.each_noisy_move(|mv| moves.push(mv));
    }
    moves.sort_by_key(|&mv| -promise(position, mv));
    moves
        .into_iter()
        .any(|mv| !grab(&position.play(mv), 1 - need + swing(position, mv), plies - 1, nodes))
}

/// The lead of `side` once the captures that are on have been made.
pub(crate) fn settled_lead(position: &Position, side: Side) -> i32 {
    // Two queens either way is as much as anything here needs to tell apart.
    let gains: Vec<i32> = (-18..=18).collect();
    let reachable = gains.partition_point(|&gain| can_grab(position, gain, &mut 0));
    let gain = gains[reachable.saturating_sub(1)];
    lead(position, side) + if side == position.turn() { gain } else { -gain }
}

/// The square on which the move between two positions captured, if it did.
fn captured_on(before: &Position, after: &Position) -> Option<Square> {
    let landed = after.by_side(before.turn()) & !before.by_side(before.turn());
    landed.first().filter(|_| after.occupied().count() < before.occupied().count())
}

/// An exchange on one square that has left the side to move behind, so far.
pub(crate) struct Debt<'a> {
    /// The position before the exchange began. A gain counts from here, or else every recapture
    /// would seem to win a piece.
    pub(crate) since: &'a Position,
    pub(crate) square: Square,
}

impl<'a> Debt<'a> {
    /// The debt of the side to move at the end of `round`.
    pub(crate) fn of(round: &'a [Position]) -> Option<Self> {
        let [.., before, now] = round else { return None };
        let square = captured_on(before, now)?;
        let on_square = |pair: &&[Position]| captured_on(&pair[0], &pair[1]) == Some(square);
        let since = &round.windows(2).rev().take_while(on_square).last()?[0];
        (lead(since, now.turn()) > lead(now, now.turn())).then_some(Self { since, square })
    }
}
