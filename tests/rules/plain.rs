//! Chaturang, square by square, as a second opinion.
//!
//! It shares nothing with the rules crate: it asks of every pair of squares whether the piece on
//! one may go to the other, and it speaks only in FEN and coordinates.

use std::fmt::Write;

/// A file and a rank, each from 0 to 7.
type Point = (usize, usize);

const START_RANK_8: &[u8; 8] = b"RNEKCENR";
const START_RANK_1: &[u8; 8] = b"rneckenr";

#[derive(Clone)]
pub(crate) struct Plain {
    /// FEN letters by file, then rank.
    letters: [[Option<u8>; 8]; 8],
    white_to_move: bool,
    /// The FEN letters of the kings that may still leap.
    leaps: Vec<u8>,
    quiet_plies: u32,
    move_number: u32,
}

fn points() -> impl Iterator<Item = Point> {
    (0..8).flat_map(|file| (0..8).map(move |rank| (file, rank)))
}

fn name((file, rank): Point) -> String {
    format!("{}{}", char::from(b"abcdefgh"[file]), rank + 1)
}

fn is_white(letter: u8) -> bool {
    letter.is_ascii_uppercase()
}

impl Plain {
    pub(crate) fn new(fen: &str) -> Self {
        let fields: Vec<&str> = fen.split(' ').collect();
        let mut letters = [[None; 8]; 8];
        for (row, text) in fields[0].split('/').enumerate() {
            let mut file = 0;
            for letter in text.bytes() {
                if letter.is_ascii_digit() {
                    file += usize::from(letter - b'0');
                } else {
                    letters[file][7 - row] = Some(letter);
                    file += 1;
                }
            }
        }
        Self {
            letters,
            white_to_move: fields[1] == "w",
            leaps: fields[2].bytes().filter(|&letter| letter != b'-').collect(),
            quiet_plies: fields[4].parse().unwrap(),
            move_number: fields[5].parse().unwrap(),
        }
    }

    pub(crate) fn fen(&self) -> String {
        let rows: Vec<String> = (0..8)
            .rev()
            .map(|rank| {
                let row = (0..8).map(|file| char::from(self.at((file, rank)).unwrap_or(b'.')));
                (1..=8).rev().fold(row.collect(), |row: String, gap| {
                    row.replace(&".".repeat(gap), &gap.to_string())
                })
            })
            .collect();
        let side = if self.white_to_move { 'w' } else { 'b' };
        let leaps = if self.leaps.is_empty() { "-" } else { str::from_utf8(&self.leaps).unwrap() };
        format!("{} {side} {leaps} - {} {}", rows.join("/"), self.quiet_plies, self.move_number)
    }

    /// Every legal move in coordinates, with the position that it leads to.
    pub(crate) fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for from in self.army(self.white_to_move) {
            for to in points().filter(|&to| self.may_go(from, to)) {
                let after = self.after(from, to);
                if after.king_attacked(self.white_to_move) {
                    continue;
                }
                let mut text = name(from) + &name(to);
                if let Some(letter) = after.at(to).filter(|&letter| Some(letter) != self.at(from)) {
                    write!(text, "{}", char::from(letter.to_ascii_lowercase())).unwrap();
                }
                moves.push((text, after));
            }
        }
        moves
    }

    pub(crate) fn in_check(&self) -> bool {
        self.king_attacked(self.white_to_move)
    }

    fn at(&self, (file, rank): Point) -> Option<u8> {
        self.letters[file][rank]
    }

    fn army(&self, white: bool) -> impl Iterator<Item = Point> {
        points().filter(move |&point| self.at(point).map(is_white) == Some(white))
    }

    fn king_attacked(&self, white: bool) -> bool {
        let letter = if white { b'K' } else { b'k' };
        let king = points().find(|&point| self.at(point) == Some(letter)).unwrap();
        self.army(!white).any(|from| self.may_go(from, king))
    }

    /// Whether the piece moves that way, whatever becomes of its king.
    fn may_go(&self, from: Point, to: Point) -> bool {
        let letter = self.at(from).unwrap();
        if self.at(to).map(is_white) == Some(is_white(letter)) {
            return false;
        }
        let (across, along) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let knightwise = across * along == 2;
        match letter.to_ascii_uppercase() {
            b'K' => across.max(along) == 1 || (knightwise && self.leaps.contains(&letter)),
            b'C' => (across, along) == (1, 1),
            b'E' => (across, along) == (2, 2),
            b'N' => knightwise,
            b'R' => across.min(along) == 0 && self.is_clear_between(from, to),
            _ => {
                let forward = if is_white(letter) { to.1 < from.1 } else { to.1 > from.1 };
                forward && along == 1 && across == usize::from(self.at(to).is_some())
            }
        }
    }

    fn is_clear_between(&self, from: Point, to: Point) -> bool {
        (from.0.min(to.0)..=from.0.max(to.0))
            .flat_map(|file| (from.1.min(to.1)..=from.1.max(to.1)).map(move |rank| (file, rank)))
            .all(|point| point == from || point == to || self.at(point).is_none())
    }

    fn after(&self, from: Point, to: Point) -> Self {
        let letter = self.at(from).unwrap();
        // What stood on the landing square at the start, in the pawn's own colour.
        let promoted = match (letter, to.1) {
            (b'P', 0) => START_RANK_1[to.0].to_ascii_uppercase(),
            (b'p', 7) => START_RANK_8[to.0].to_ascii_lowercase(),
            _ => letter,
        };
        let mut next = self.clone();
        next.letters[from.0][from.1] = None;
        next.letters[to.0][to.1] =
            Some(if promoted.eq_ignore_ascii_case(&b'K') { letter } else { promoted });
        if from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2 {
            next.leaps.retain(|&king| king != letter);
        }
        let is_quiet = self.at(to).is_none() && !letter.eq_ignore_ascii_case(&b'P');
        next.quiet_plies = if is_quiet { self.quiet_plies + 1 } else { 0 };
        next.move_number += u32::from(!self.white_to_move);
        next.white_to_move = !self.white_to_move;
        next
    }
}
