//! Two people across one device.

use ashtapada_session::{Effect, Event, Seat, Tone};

use super::app::App;
use super::disk::Disk;

fn tablet() -> App {
    let mut app = App::on(Disk::default(), true);
    app.choose("2 Players").choose("Play");
    app
}

fn purples_menu(app: &mut App) -> &mut App {
    let menu = app.table().top.desk.unwrap().tools.pop().unwrap();
    app.send(Event::Chose { action: menu.action })
}

/// How many of Orange's and of Purple's pieces are upside down.
fn turned(app: &App) -> [usize; 2] {
    let pieces = app.board().pieces;
    [Seat::Orange, Seat::Purple]
        .map(|seat| pieces.iter().filter(|p| p.turned && p.token.seat == seat).count())
}

#[test]
fn pieces_face_their_owners_on_a_tablet_and_stand_upright_on_a_phone() {
    let (tablet, phone) = (tablet(), App::two_players());
    assert_eq!((turned(&tablet), tablet.table().top.turned), ([0, 16], true));
    assert!(tablet.board().read_from_both_seats);
    assert_eq!((turned(&phone), phone.table().top.turned), ([0, 0], false));
}

#[test]
fn pieces_can_turn_to_the_player_to_move_while_the_board_stays() {
    let mut app = tablet();
    assert_eq!(turned(app.set(&["Facing the player to move"])), [0, 0]);
    assert_eq!((turned(app.play("e2e4")), app.cell("a1")), ([16, 16], 56));
}

#[test]
fn a_refusal_is_shown_only_to_the_player_who_made_it() {
    let mut app = tablet();
    app.play("e2e4 e7e4");
    assert_eq!(app.table().top.desk.unwrap().status.tone, Tone::Invalid);
    assert_eq!(app.status(), "Purple to move.");
}

#[test]
fn menus_and_questions_face_whoever_they_are_for() {
    let mut app = tablet();
    assert!(purples_menu(&mut app).dialog().turned);
    assert!(app.choose("Offer draw").dialog().turned);
    assert!(!app.choose("Offer draw").dialog().turned);
    assert_eq!(app.reopened().dialog().title, "Purple offers a draw");
    assert_eq!(app.choose("Play on").status(), "Orange declines the draw. Play on.");

    assert!(app.menu("Offer draw").choose("Offer draw").dialog().turned);
    assert!(app.choose("Accept").status().contains("Orange 0, Purple 0, 1 draw"));
    assert_eq!(app.table().top.desk.unwrap().status, app.desk().status);

    purples_menu(app.choose("Next round")).choose("Resign").choose("Resign");
    assert!(app.status().starts_with("Orange wins: Purple resigned."));
}

#[test]
fn the_screen_stays_awake_until_ten_minutes_pass_without_a_touch() {
    let mut app = tablet();
    assert!(app.did(&Effect::KeepAwake { on: true }));
    app.wait(500_000).tap("e2").wait(599_000);
    assert!(app.update.effects.is_empty());
    assert!(app.wait(1000).did(&Effect::KeepAwake { on: false }));
    assert!(app.tap("e4").did(&Effect::KeepAwake { on: true }));
}
