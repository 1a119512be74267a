//! The cursor inside the board, which is a single focus stop to the platform.

use crate::{Key, Session};

/// Where the cursor starts when nothing can move: Orange's left corner.
const CORNER: i32 = 56;

impl Session {
    /// The cells that Tab goes through, in reading order.
    fn stops(&self) -> Vec<i32> {
        let Some(play) = self.table() else { return Vec::new() };
        let mut cells: Vec<_> =
            play.stops().into_iter().map(|at| play.seating().cell(at)).collect();
        cells.sort_unstable();
        cells
    }

    pub(super) fn first_stop(&self) -> i32 {
        self.stops().first().copied().unwrap_or(CORNER)
    }

    fn picked_cell(&self) -> Option<i32> {
        self.table().and_then(|play| Some(play.seating().cell(play.picked?)))
    }

    /// Returns whether the key was used. One that is not lets focus leave the board.
    pub(super) fn press(&mut self, key: Key) -> bool {
        if self.board().is_none() {
            return false;
        }
        let next = match (key, self.cursor) {
            (Key::Escape, _) => return self.escape(),
            (Key::Tab, cursor) => self.tab(self.stops(), cursor),
            (Key::BackTab, cursor) => self.tab(self.stops().into_iter().rev().collect(), cursor),
            (_, None) => Some(self.first_stop()),
            (Key::Enter, Some(cell)) => {
                self.tap(cell);
                return true;
            }
            (Key::Up, Some(cell)) => (cell >= 8).then_some(cell - 8),
            (Key::Down, Some(cell)) => (cell < 56).then_some(cell + 8),
            (Key::Left, Some(cell)) => (cell % 8 > 0).then_some(cell - 1),
            (Key::Right, Some(cell)) => (cell % 8 < 7).then_some(cell + 1),
        };
        let Some(cell) = next else { return false };
        self.cursor = Some(cell);
        let under =
            self.board().and_then(|board| board.cells.into_iter().nth(cell.try_into().ok()?));
        if let Some(under) = under {
            self.out.announce(under.spoken);
        }
        true
    }

    /// The stop after the cursor, or the first if the cursor is on none. A picked piece's targets
    /// go round; the pieces do not, so that Tab can leave.
    fn tab(&self, stops: Vec<i32>, cursor: Option<i32>) -> Option<i32> {
        let first = stops.first().copied();
        if !cursor.is_some_and(|cell| stops.contains(&cell)) {
            return first;
        }
        let next = stops.into_iter().skip_while(|&stop| Some(stop) != cursor).nth(1);
        next.or(first.filter(|_| self.picked_cell().is_some()))
    }

    fn escape(&mut self) -> bool {
        let picked = self.picked_cell();
        match self.play.as_mut().filter(|_| self.stack.at_table()) {
            Some(play) if picked.is_some() => {
                play.let_go(&mut self.out);
                self.cursor = picked;
            }
            Some(play) if play.browsing.is_some() => play.browse(play.plies(), &mut self.out),
            _ => return false,
        }
        true
    }
}
