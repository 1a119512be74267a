//! Taps and drags, clumsy ones above all.

use ashtapada_session::PointerPhase::{self, Cancelled, Down, Moved, Up};
use ashtapada_session::{CellMark, Event};

use super::app::App;
use super::disk::Disk;

impl App {
    /// A finger near a square's centre, off by so many squares across and down.
    fn finger_off(
        &mut self,
        id: i64,
        phase: PointerPhase,
        square: &str,
        off: (f32, f32),
    ) -> &mut Self {
        let cell = u8::try_from(self.cell(square)).unwrap();
        let (x, y) = (f32::from(cell % 8) + 0.5 + off.0, f32::from(cell / 8) + 0.5 + off.1);
        self.ms += 20;
        self.send(Event::Pointer { id, phase, x, y, precise: false })
    }

    fn finger(&mut self, id: i64, phase: PointerPhase, square: &str) -> &mut Self {
        self.finger_off(id, phase, square, (0.0, 0.0))
    }

    fn touch(&mut self, id: i64, square: &str) -> &mut Self {
        self.finger(id, Down, square).finger(id, Up, square)
    }
}

#[test]
fn a_piece_moves_by_two_taps_a_drag_or_a_flick() {
    let mut app = App::two_players();
    app.touch(1, "e2").touch(1, "e4");
    app.finger(1, Down, "e7").finger(1, Moved, "e6");
    assert_eq!(app.update.lifted.as_ref().unwrap().over, Some(app.cell("e6")));
    assert!(!app.finger(1, Moved, "e5").update.changed);
    assert!(app.finger(1, Up, "e5").update.lifted.is_none());
    app.finger(1, Down, "g1").finger(1, Up, "f3");
    assert_eq!(app.moves(), "e4 e5 Nf3");
}

#[test]
fn a_tap_that_wobbles_is_a_tap_even_over_a_squares_edge() {
    let mut app = App::two_players();
    let wobble = |app: &mut App, square| {
        app.finger_off(1, Down, square, (0.0, -0.2));
        app.finger_off(1, Moved, square, (0.0, -0.7)).finger_off(1, Up, square, (0.0, -0.7));
        app.marked(CellMark::Picked)
    };
    assert_eq!(wobble(&mut app, "e2"), "e2");
    assert_eq!(wobble(&mut app, "e2"), "");
    wobble(&mut app, "e2");
    wobble(&mut app, "e3");
    assert_eq!(app.moves(), "e3");
}

#[test]
fn a_drag_that_is_cancelled_or_leaves_the_board_puts_the_piece_back() {
    let mut app = App::two_players();
    app.finger(1, Down, "a2").finger(1, Moved, "a4").finger(1, Cancelled, "a4");
    assert!(app.update.lifted.is_none());
    app.finger(1, Down, "a2").finger(1, Moved, "a4").finger_off(1, Up, "a4", (-1.0, 0.0));
    assert_eq!((app.plies(), app.spoken("a2")), (0, "a2, orange pawn, picked".into()));
}

#[test]
fn a_second_finger_makes_no_move_and_blocks_none() {
    let mut app = App::two_players();
    app.finger(1, Down, "e2").finger(1, Moved, "e4").touch(2, "e3").finger(1, Up, "e4");
    app.touch(1, "d7").finger(1, Down, "d5").touch(2, "d6").finger(1, Up, "d5");
    app.touch(1, "a2").finger(1, Down, "a4").finger(2, Down, "a3");
    app.finger(1, Up, "a4").finger(2, Up, "a3");
    assert_eq!(app.moves(), "e4 d5 a4");
    assert_eq!(app.marked(CellMark::Picked), "");
}

#[test]
fn a_resting_hand_makes_no_move_and_blocks_none() {
    let mut app = App::two_players();
    app.touch(1, "h2").finger(9, Down, "h3").wait(3000).finger(9, Up, "h3");
    assert_eq!(app.plies(), 0);
    app.finger(9, Down, "h7").wait(1000).touch(1, "e2").touch(1, "e4");
    app.finger(9, Moved, "h6").finger(9, Up, "h6");
    assert_eq!(app.moves(), "e4");
}

#[test]
fn an_undo_in_the_middle_of_a_drag_ends_it() {
    let mut app = App::two_players();
    app.play("e2e4").finger(1, Down, "e7").finger(1, Moved, "e5").choose("Undo");
    assert!(app.update.lifted.is_none());
    assert_eq!(app.finger(1, Up, "e5").status(), "Orange to move.");
}

#[test]
fn a_dragged_piece_lifts_away_from_its_own_players_hand() {
    let mut app = App::on(Disk::default(), true);
    app.choose("2 Players").choose("Play").finger(1, Down, "e2").finger(1, Moved, "e4");
    assert!(app.update.lifted.as_ref().unwrap().y < 4.5);
    app.finger(1, Up, "e4").finger(1, Down, "e7").finger(1, Moved, "e5");
    assert!(app.update.lifted.as_ref().unwrap().y > 3.5);
}
