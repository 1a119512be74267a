//! Static evaluation: material and piece-square tables, tapered from opening to ending.

use std::sync::LazyLock;

use ashtapada_rules::{Position, Role, Side, Square};

/// By role and square, seen from the owner's side: the value in the opening and in the ending.
static TABLES: LazyLock<[[(i32, i32); 64]; 8]> = LazyLock::new(|| {
    let mut tables = [[(0, 0); 64]; 8];
    for role in Role::ALL {
        for square in Square::all() {
            tables[role.index()][square.index()] = placed(role, square);
        }
    }
    tables
});

fn placed(role: Role, square: Square) -> (i32, i32) {
    let inwards = |line: u8| i32::from(line.min(7 - line));
    let (file, rank) = (inwards(square.file()), i32::from(square.rank()));
    let centre = file + inwards(square.rank()) - 3;
    match role {
        Role::Pawn => (85 + (rank - 1) * (1 + 3 * file), 100 + 3 * (rank - 1) * (rank - 1)),
        Role::Knight => (320 + 11 * centre, 300 + 9 * centre),
        Role::Bishop => (330 + 6 * centre, 320 + 5 * centre),
        Role::Rook => (470 + 4 * file + 20 * i32::from(rank == 6), 530),
        Role::Queen => (950 + 2 * centre, 970 + 6 * centre),
        Role::King => (30 * i32::from(file < 3 && rank == 0) - 20 * rank, 12 * centre),
        Role::Elephant => (130 + 6 * centre, 120 + 4 * centre),
        Role::Counsellor => (160 + 8 * centre, 170 + 6 * centre),
    }
}

/// How the side to move stands, in centipawns.
pub(crate) fn evaluate(position: &Position) -> i32 {
    let (mut opening, mut ending, mut phase) = (0, 0, 0);
    for side in Side::ALL {
        let sign = if side == position.turn() { 1 } else { -1 };
        let flip = if position.game().forward(side) > 0 { 0 } else { 56 };
        for role in position.game().roles() {
            for square in position.pieces(side, role) {
                let (early, late) = TABLES[role.index()][square.index() ^ flip];
                opening += sign * early;
                ending += sign * late;
                phase += if role == Role::Pawn { 0 } else { role.value() };
            }
        }
        // A bare king is mated only with the other king's help.
        if !position.by_side(!side).several() {
            ending -= sign * 12 * i32::from(position.king(side).distance(position.king(!side)));
        }
    }
    let phase = phase.min(44);
    (opening * phase + ending * (44 - phase)) / 44
}
