//! Events on the board in front: pointers, keys, typed squares and the graph's cursor.

mod keyboard;
mod pointer;

use ashtapada_rules::{Move, Square};

pub(crate) use pointer::Hand;
use pointer::{Gesture, Held, Report};

use crate::pages::Pages;
use crate::play::{Play, Source};
use crate::screen::Screen;
use crate::seating::Seating;
use crate::{Board, CellMark, Event, PointerPhase, Seat, Session};

impl Session {
    /// Returns whether a key was used.
    pub(crate) fn handle_input(&mut self, event: Event) -> bool {
        if let Event::BoardFocused { focused } = event {
            self.cursor = focused.then(|| self.first_stop());
        }
        if Pages::new(self).dialog().is_some() {
            return false;
        }
        match event {
            Event::Pointer { id, phase, x, y, precise } => {
                self.follow_pointer(Report { id, phase, at: (x, y), precise });
            }
            Event::CellTapped { cell } => self.tap(cell),
            Event::KeyPressed { key } => return self.press(key),
            Event::MoveTyped { from, to } => {
                if let Some(play) = self.play.as_mut().filter(|_| self.stack.at_table()) {
                    play.type_move(&from, &to, self.settings.confirm, &mut self.out);
                }
            }
            Event::Scrubbed { index } => {
                if let Screen::Review(review) = self.stack.top_mut() {
                    review.show(index.try_into().unwrap_or(0));
                }
            }
            _ => {}
        }
        false
    }

    fn table(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| self.stack.at_table())
    }

    /// How the board in front lies, if it can be played on or edited.
    fn live_seating(&self) -> Option<Seating> {
        match self.stack.top() {
            Screen::Editor(editor) => Some(editor.seating()),
            _ => self.table().map(Play::seating),
        }
    }

    fn square(&self, cell: i32) -> Option<Square> {
        self.live_seating()?.square(cell)
    }

    fn board(&self) -> Option<Board> {
        Pages::new(self).front_board()
    }

    fn tap(&mut self, cell: i32) {
        let Some(square) = self.square(cell) else { return };
        match (self.stack.top_mut(), &mut self.play) {
            (Screen::Editor(editor), _) => editor.tap(square, &mut self.out),
            (_, Some(play)) => play.tap(square, self.settings.confirm, &mut self.out),
            _ => {}
        }
    }

    fn follow_pointer(&mut self, report: Report) {
        if report.phase == PointerPhase::Down && self.cursor.take().is_some() {
            self.out.changed = true;
        }
        let mut hand = std::mem::take(&mut self.hand);
        let gesture = hand.follow(report, self.now.monotonic_ms, |cell| self.grasp(cell));
        self.hand = hand;
        self.out.changed |= gesture.is_some();
        match gesture {
            Some(Gesture::Tap(cell)) => self.tap(cell),
            Some(Gesture::Lift(cell)) => self.lift(cell),
            Some(Gesture::Drop { from, to }) => self.put_down(from, to),
            Some(Gesture::PutBack) | None => {}
        }
    }

    fn grasp(&self, cell: i32) -> Option<Held> {
        let board = self.board()?;
        let square = board.cells.get(usize::try_from(cell).ok()?).filter(|at| at.pickable)?;
        let piece = board.pieces.iter().find(|piece| piece.cell == cell)?;
        let across = self.table().is_some_and(Play::two_players);
        Some(Held {
            piece: piece.id,
            from_above: across && piece.token.seat == Seat::Purple && board.read_from_both_seats,
            was_picked: self.table().is_none() || square.mark == Some(CellMark::Picked),
        })
    }

    fn lift(&mut self, cell: i32) {
        if let (Some(square), true) = (self.square(cell), self.stack.at_table())
            && let Some(play) = &mut self.play
        {
            play.pick(square, &mut self.out);
        }
    }

    fn put_down(&mut self, from: i32, to: i32) {
        let (Some(from), Some(to)) = (self.square(from), self.square(to)) else { return };
        match (self.stack.top_mut(), &mut self.play) {
            (Screen::Editor(editor), _) => editor.shift(from, to, &mut self.out),
            (_, Some(play)) if play.awaits_person() => {
                let asked = Move::new(from, to, None);
                play.attempt(asked, Source::Board, self.settings.confirm, &mut self.out);
            }
            _ => {}
        }
    }

    /// False when the position has changed under a drag, as by an undo or a flag fall.
    pub(crate) fn drag_still_holds(&self) -> bool {
        match (self.hand.dragging(), self.table()) {
            (Some(cell), Some(play)) => play.picked == self.square(cell),
            _ => true,
        }
    }
}
