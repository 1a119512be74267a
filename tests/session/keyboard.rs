//! The cursor inside the board.

use ashtapada_session::Key::{self, BackTab, Down, Enter, Escape, Left, Right, Tab, Up};
use ashtapada_session::{CellMark, Event};

use super::app::App;

impl App {
    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            assert!(self.send(Event::KeyPressed { key }).update.used, "{key:?}");
        }
        self
    }

    fn ignores(&mut self, key: Key) -> bool {
        !self.send(Event::KeyPressed { key }).update.used
    }

    fn has_cursor_on(&self, square: &str) -> bool {
        self.board().cursor == Some(self.cell(square))
    }
}

fn focused() -> App {
    let mut app = App::two_players();
    app.send(Event::BoardFocused { focused: true });
    app
}

#[test]
fn tab_goes_through_the_pieces_that_can_move_and_then_leaves() {
    let mut app = focused();
    assert!(app.has_cursor_on("a2") && app.ignores(BackTab));
    assert!(app.keys(&[Tab; 8]).has_cursor_on("b1"));
    assert_eq!(app.keys(&[Tab]).said(), "g1, orange knight");
    assert!(app.ignores(Tab));
    assert_eq!(app.send(Event::BoardFocused { focused: false }).board().cursor, None);
}

#[test]
fn enter_picks_tab_goes_round_the_targets_and_enter_moves() {
    let mut app = focused();
    assert!(app.keys(&[Tab, Enter, Tab, Tab, Tab]).has_cursor_on("b4"));
    assert_eq!(app.keys(&[BackTab, Enter]).moves(), "b3");
    assert!(app.keys(&[Tab]).has_cursor_on("b8"));
}

#[test]
fn escape_lets_go_and_otherwise_belongs_to_the_platform() {
    let mut app = focused();
    app.keys(&[Enter, Tab, Escape]);
    assert!(app.has_cursor_on("a2") && app.marked(CellMark::Picked).is_empty());
    assert!(app.ignores(Escape));
}

#[test]
fn arrows_go_square_by_square_and_leave_at_the_edge() {
    let mut app = focused();
    assert!(app.ignores(Left));
    assert_eq!(app.keys(&[Right, Down, Enter, Up, Up, Right, Enter]).moves(), "Nc3");
}
