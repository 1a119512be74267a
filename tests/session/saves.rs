//! Nothing is lost: not to a kill, a power cut, a full disk or a damaged file.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use ashtapada_session::{Event, Row};
use ashtapada_store::{Match, MatchId};

use super::app::{App, FOOLS_MATE};
use super::disk::Disk;

const KEPT: &str = "games/20261225-093000-000.json";

#[test]
fn a_move_is_saved_before_it_is_shown_even_if_no_job_ever_runs() {
    let mut app = App::two_players();
    assert_eq!(app.hold_jobs().play("e2e4 e7e5").reopened().moves(), "e4 e5");
}

#[test]
fn a_new_match_never_replaces_the_only_copy_of_the_old_one() {
    let mut app = App::two_players();
    app.hold_jobs().play("e2e4 e7e5").menu("Home").choose("Play");
    assert!(app.disk.text(KEPT).contains("e2e4 e7e5"));
}

#[test]
fn after_a_power_cut_the_synced_copy_is_taken() {
    let mut app = App::two_players();
    app.play("e2e4 e7e5").hold_jobs().play("g1f3");
    let mut app = App::on(app.disk.after_power_loss(), false);
    assert_eq!(app.choose("OK").moves(), "e4 e5");
}

#[test]
fn the_passing_of_time_alone_saves_nothing() {
    let mut app = App::two_players();
    let work = app.play("e2e4").disk.state().work;
    app.wait(5000).tap("e7").wait(5000);
    assert_eq!(app.disk.state().work, work);
}

#[test]
fn on_a_full_or_unwritable_disk_play_goes_on_with_one_notice_and_saving_resumes() {
    for (kind, words) in
        [(ErrorKind::StorageFull, "is full"), (ErrorKind::PermissionDenied, "not allowed")]
    {
        let mut app = App::two_players();
        app.play("e2e4").disk.state().failure = Some(kind);
        assert!(app.play("e7e5").dialog().body[0].contains(words));
        app.choose("OK").play("g1f3").wait(20_000).menu("Home").choose("Play").play("d2d4");
        assert!(app.update.dialog.is_none());
        assert_eq!(app.reopened().moves(), "e4");

        app.disk.state().failure = None;
        let wake_in = app.wait(5000).update.wake_in_ms;
        assert!(app.update.dialog.is_none() && wake_in.is_some());
        assert_eq!(app.reopened().moves(), "d4");
        assert!(app.disk.text(KEPT).contains("e2e4 e7e5 g1f3"));
    }
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_whole_and_the_other_copy_is_used() {
    let mut app = App::two_players();
    let good = app.play("e2e4 e7e5").disk.text("current.json");
    let cases = [
        (good[..good.len() / 2].to_owned(), "is damaged"),
        (good.replace("e7e5", "e7e4"), "is damaged"),
        (good.replace("\"version\": 1", "\"version\": 2"), "newer version"),
    ];
    for (count, (bad, words)) in cases.into_iter().enumerate() {
        app.disk.put("current.json", bad.as_bytes());
        app = app.reopened();
        assert!(app.dialog().body[0].contains(words));
        assert_eq!(app.choose("OK").moves(), "e4 e5");
        let aside = ["current.json", "2-current.json", "3-current.json"][count];
        assert_eq!(app.disk.text(&format!("set-aside/{aside}")), bad);
    }
}

#[test]
fn a_damaged_save_that_cannot_be_moved_yet_is_not_written_over() {
    let disk = Disk::default();
    disk.put("current.json", b"precious");
    disk.state().failure = Some(ErrorKind::PermissionDenied);
    let mut app = App::on(disk, false);
    app.disk.state().failure = None;
    app.choose("OK").choose("Play");
    assert_eq!(app.disk.text("set-aside/current.json"), "precious");
}

#[test]
fn one_bad_game_does_not_take_the_others_with_it() {
    let mut app = App::two_players();
    app.play("e2e4").menu("Home").choose("Play").play("d2d4").menu("Home");
    app.disk.put(KEPT, b"{");
    app.choose("Games");
    let rows = app.session.rows(app.route(), 0, 9);
    let [Row::Link { control: good }, Row::Link { control: bad }] = &rows[..] else { panic!() };
    assert!(bad.label.contains("could not be read"));
    assert!(app.wait(0).dialog().body[0].contains(KEPT));
    app.choose("OK").send(Event::Chose { action: good.action.clone() });
    assert_eq!(app.choose("Resume").moves(), "d4");
}

#[test]
fn a_stored_result_is_never_judged_anew() {
    let mut app = App::two_players();
    let saved = app.play(FOOLS_MATE).disk.text("current.json");
    let disk = Disk::default();
    disk.put("current.json", saved.replace("checkmate", "resignation").as_bytes());
    assert!(App::on(disk, false).choose("Continue").status().contains("Orange resigned"));
}

#[test]
fn starting_and_moving_cost_the_same_with_ten_thousand_kept_games_as_with_ten() {
    let work = |games: i64| {
        let mut app = App::two_players();
        let mut record = Match::from_json(app.play("e2e4").disk.text(KEPT).as_bytes()).unwrap();
        let store = ashtapada_store::Store::new(app.disk.clone());
        for index in 0..games {
            record.id = MatchId::from(index);
            store.keep(&record);
            store.sync().unwrap();
        }
        app.disk.state().work = 0;
        let mut app = app.reopened();
        let work = app.play("e7e5").menu("Home").choose("Play").disk.state().work;
        assert_eq!(i64::from(app.menu("Home").choose("Games").rows_page().more), games + 2);
        work
    };
    assert_eq!(work(10_000), work(10));
}

/// These files were written by the first release, and are never to be edited.
#[test]
fn a_real_save_of_format_1_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/1");
    let disk = Disk::default();
    let kept = fs::read_dir(folder.join("games")).unwrap();
    let kept = kept.map(|entry| format!("games/{}", entry.unwrap().file_name().display()));
    for name in kept.chain(["current.json", "settings.json", "latest"].map(String::from)) {
        disk.put(&name, &fs::read(folder.join(&name)).unwrap());
    }
    let mut app = App::on(disk, false);
    assert_eq!(app.dialog().title, "What does the pawn become?");
    let table = app.choose("Cancel").table();
    assert_eq!(
        (table.title.as_str(), table.bottom.name.as_str()),
        ("Chess · Round 2", "Zoë (Black)")
    );
    assert_eq!(
        (table.top.score.unwrap(), table.top.clock.unwrap().text),
        ("1".into(), "3:01".into())
    );
    assert_eq!(app.choose("Redo").moves(), "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6 Rxa8");

    app.menu("Home").choose("Games").choose("Chess · 2 Players").choose("Chess · Round 1");
    assert!(app.hold_jobs().menu("Review").offers("2. g4 · Zoë's blunder"));
    app.send(Event::Popped { depth: 2 }).choose("Chaturang · Computer · Easy").choose("Resume");
    assert!(app.moves().starts_with("Kc6 ") && !app.table().bottom.leap.unwrap().unspent);
    assert!(app.update.dialog.is_none());
}
