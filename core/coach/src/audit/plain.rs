//! Geometry and searches written to be obviously right rather than quick.

use ashtapada_rules::{Move, Outcome, Piece, Position, Role, Side, Square};

pub(super) fn value(role: Role) -> i32 {
    match role {
        Role::King => 0,
        Role::Pawn => 1,
        Role::Elephant | Role::Counsellor => 2,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
    }
}

pub(super) fn lead(position: &Position, side: Side) -> i32 {
    let pieces = position.occupied().into_iter().filter_map(|square| position.piece_at(square));
    pieces
        .map(|piece| if piece.side == side { value(piece.role) } else { -value(piece.role) })
        .sum()
}

pub(super) fn squares_of(position: &Position, side: Side, role: Role) -> Vec<Square> {
    Square::all().filter(|&at| position.piece_at(at) == Some(Piece { side, role })).collect()
}

/// How many files and ranks it is from one square to another.
pub(super) fn offset(from: Square, to: Square) -> (i8, i8) {
    let difference = |a: u8, b: u8| b.cast_signed() - a.cast_signed();
    (difference(from.file(), to.file()), difference(from.rank(), to.rank()))
}

/// The squares strictly between two, if they share a rank, a file or a diagonal.
pub(super) fn path(from: Square, to: Square) -> Option<Vec<Square>> {
    let (x, y) = offset(from, to);
    let steps = 1..x.abs().max(y.abs());
    (x == 0 || y == 0 || x.abs() == y.abs())
        .then(|| steps.map(|n| from.offset(n * x.signum(), n * y.signum()).unwrap()).collect())
}

/// The pieces that stand between a slider and a square on one of its lines.
pub(super) fn blockers(position: &Position, from: Square, to: Square) -> Option<Vec<Square>> {
    let (x, y) = offset(from, to);
    let slides = match position.role_at(from)? {
        Role::Rook => x == 0 || y == 0,
        Role::Bishop => x != 0 && y != 0,
        role => role == Role::Queen,
    };
    let path = path(from, to).filter(|_| slides && from != to)?;
    Some(path.into_iter().filter(|&square| position.role_at(square).is_some()).collect())
}

pub(super) fn hits(position: &Position, from: Square, to: Square) -> bool {
    let Some(Piece { side, role }) = position.piece_at(from) else { return false };
    let (x, y) = offset(from, to);
    let (jump, step) = ((x * y).abs() == 2, x.abs().max(y.abs()) == 1);
    match role {
        Role::Pawn => x.abs() == 1 && y == position.game().forward(side),
        Role::Knight => jump,
        Role::King => step || jump && position.can_leap(side),
        Role::Counsellor => x.abs() == 1 && y.abs() == 1,
        Role::Elephant => x.abs() == 2 && y.abs() == 2,
        _ => blockers(position, from, to).is_some_and(|blockers| blockers.is_empty()),
    }
}

pub(super) fn attackers(position: &Position, square: Square, by: Side) -> Vec<Square> {
    position.by_side(by).into_iter().filter(|&from| hits(position, from, square)).collect()
}

fn gain(position: &Position, mv: Move) -> i32 {
    let taken = position.capture(mv).map_or(0, |(piece, _)| value(piece.role));
    taken + mv.promotion().map_or(0, |role| value(role) - 1)
}

/// What a move nets when the two sides go on taking on its square only while that pays.
pub(super) fn net(position: &Position, mv: Move) -> i32 {
    gain(position, mv) - loot(&position.play(mv), mv.to())
}

/// The most that the side to move can net by taking the piece on `square`.
pub(super) fn loot(position: &Position, square: Square) -> i32 {
    let takes = |&mv: &Move| position.capture(mv).is_some_and(|(_, taken)| taken == square);
    position.legal_moves().into_iter().filter(takes).map(|mv| net(position, mv)).fold(0, i32::max)
}

/// The legal moves, with captures and then the most confining moves first, to save time.
fn likeliest_first(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_cached_key(|&mv| (-gain(position, mv), !position.play(mv).is_check()));
    moves
}

/// Whether the side to move at the end of `round` mates within `moves`.
pub(super) fn mates(round: &mut Vec<Position>, moves: u8) -> bool {
    let mated = |round: &mut Vec<Position>| is_mated(round, moves - 1);
    moves > 0 && Outcome::judge(round).is_none() && has_move(round, mated)
}

/// Whether the side to move at the end of `round` is mated within `moves` more of the rival's.
pub(super) fn is_mated(round: &mut Vec<Position>, moves: u8) -> bool {
    let position = round[round.len() - 1];
    if !position.has_legal_move() {
        return position.is_check();
    }
    moves > 0
        && Outcome::judge(round).is_none()
        && !has_move(round, |round| !(1..=moves).any(|moves| mates(round, moves)))
}

fn has_move(round: &mut Vec<Position>, works: impl Fn(&mut Vec<Position>) -> bool) -> bool {
    let position = round[round.len() - 1];
    likeliest_first(&position).into_iter().any(|mv| {
        round.push(position.play(mv));
        let works = works(round);
        round.pop();
        works
    })
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    likeliest_first(position).into_iter().map(|mv| position.play(mv))
}

/// Whether the side that has just moved, whatever the defence, within `moves` more either mates
/// or has a lead of `target` that outlasts any reply, an answer and the captures after that.
pub(super) fn forces(position: &Position, target: i32, moves: u8) -> bool {
    if !position.has_legal_move() {
        return position.is_check();
    }
    let survives = |reply: Position| children(&reply).any(|next| !grabs(&next, 1 - target));
    let wins_later = |reply: Position| {
        (0..moves).any(|moves| children(&reply).any(|next| forces(&next, target, moves)))
    };
    lead(position, !position.turn()) >= target && children(position).all(survives)
        || moves > 0 && children(position).all(wins_later)
}

/// Whether captures, promotions and answers to check give the side to move a lead of `target`.
fn grabs(position: &Position, target: i32) -> bool {
    !position.is_check() && lead(position, position.turn()) >= target
        || (likeliest_first(position).into_iter())
            .filter(|&mv| position.is_check() || gain(position, mv) > 0)
            .any(|mv| !grabs(&position.play(mv), 1 - target))
}
