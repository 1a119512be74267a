//! Random events, with answers that come late, on a disk that sometimes fails.

use std::io::ErrorKind;

use ashtapada_session::{Action, Event, Key, Page, PointerPhase};
use ashtapada_store::{Match, Opponent, Store};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::app::App;

/// They would only make the test slow.
const TOO_SLOW: [&str; 3] = ["Expert", "Hard", "Review"];

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
    /// Any control in view, enabled or not.
    Choose(Index),
    /// A control that was in view earlier.
    ChooseStale(Index),
    /// Picks a piece and taps one of its targets.
    Move(Index, Index),
    ShowMove(Index),
    Wait(i64),
    HoldJobs,
    ReleaseJobs,
    FillDisk(bool),
}

fn events() -> impl Strategy<Value = Event> {
    use PointerPhase::{Cancelled, Down, Moved, Up};
    let keys = [Key::Tab, Key::BackTab, Key::Enter, Key::Escape, Key::Up, Key::Left, Key::Right];
    let place = || prop_oneof![9 => -1.0f32..9.0, 1 => any::<f32>(), 1 => Just(f32::NAN)];
    let texts = ["7k/PP6/8/8/8/8/pp6/7K w", "1. e4 e5 *\n\n1. d4 d4 *", "1. f3 e5 2. g4", "\u{0}"];
    prop_oneof![
        4 => (-2..66).prop_map(|cell| Event::CellTapped { cell }),
        6 => (0..2i64, select(vec![Down, Moved, Up, Cancelled]), place(), place())
            .prop_map(|(id, phase, x, y)| Event::Pointer { id, phase, x, y, precise: false }),
        4 => select(keys.to_vec()).prop_map(|key| Event::KeyPressed { key }),
        1 => ("[a-h][1-8]|.{0,3}", "[a-h][1-8]").prop_map(|(from, to)| Event::MoveTyped { from, to }),
        1 => select(texts.to_vec()).prop_map(|text| Event::TextOpened { text: text.into() }),
        1 => (-1..4).prop_map(|depth| Event::Popped { depth }),
        1 => "[0-9]/[0-9]{1,20}|.*".prop_map(|key| {
            let mut action: Action = App::new().control("Play").action;
            action.key = key;
            Event::Chose { action }
        }),
        4 => select(vec![Event::WentBack, Event::WentToBackground, Event::CameToFront, Event::CameToFront]),
    ]
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => events().prop_map(Step::Send),
        16 => any::<Index>().prop_map(Step::Choose),
        2 => any::<Index>().prop_map(Step::ChooseStale),
        16 => any::<(Index, Index)>().prop_map(|(piece, target)| Step::Move(piece, target)),
        1 => any::<Index>().prop_map(Step::ShowMove),
        10 => prop_oneof![Just(500), -1000..200_000i64].prop_map(Step::Wait),
        2 => Just(Step::HoldJobs),
        3 => Just(Step::ReleaseJobs),
        1 => prop::bool::weighted(0.2).prop_map(Step::FillDisk),
    ]
}

fn tap_one(app: &mut App, index: Index, wanted: fn(&ashtapada_session::Cell) -> bool) {
    let Page::Table { page } = app.page() else { return };
    let cells: Vec<_> = (0..).zip(&page.board.cells).filter(|(_, cell)| wanted(cell)).collect();
    if !cells.is_empty() {
        app.send(Event::CellTapped { cell: index.get(&cells).0 });
    }
}

fn take(app: &mut App, step: &Step, seen: &mut Vec<Action>) {
    let mut controls = app.controls();
    controls.retain(|control| !TOO_SLOW.contains(&control.label.as_str()));
    seen.extend(controls.iter().map(|control| control.action.clone()));
    match step {
        Step::Send(event) => app.send(event.clone()),
        Step::Choose(index) => {
            app.send(Event::Chose { action: index.get(&controls).action.clone() })
        }
        Step::ChooseStale(index) => app.send(Event::Chose { action: index.get(seen).clone() }),
        Step::Move(piece, target) => {
            if app.offers("Continue") {
                app.choose("Continue");
            }
            tap_one(app, *piece, |cell| cell.pickable);
            tap_one(app, *target, |cell| cell.target.is_some());
            app
        }
        Step::ShowMove(index) => {
            let rows = app.session.move_rows(app.route(), 0, 99);
            match (!rows.is_empty()).then(|| index.get(&rows).white.clone()).flatten() {
                Some(cell) => app.send(Event::Chose { action: cell.action }),
                None => app,
            }
        }
        Step::Wait(ms) => app.wait(*ms),
        Step::HoldJobs => app.hold_jobs(),
        Step::ReleaseJobs => app.release_jobs(),
        Step::FillDisk(full) => {
            app.disk.state().failure = full.then_some(ErrorKind::StorageFull);
            app.wait(5000)
        }
    };
}

/// The match as a restart would load it, unless the disk is refusing writes.
fn saved(app: &App) -> Option<Match> {
    let failing = app.disk.state().failure.is_some();
    Store::new(app.disk.copy()).current().filter(|_| !failing)
}

/// Checks who made the moves that one step added to a round.
fn check_movers(before: &Match, after: &Match, step: &Step, answer_waits: bool) {
    let (old, new) = (&before.round.line, &after.round.line);
    let same_round = before.id == after.id && before.earlier.len() == after.earlier.len();
    if !same_round || !old.undone().is_empty() || new.moves().len() <= old.moves().len() {
        return;
    }
    assert!(before.round.outcome.is_none(), "a finished round went on");
    assert_eq!(new.moves()[..old.moves().len()], *old.moves());
    let persons = |turn| after.round.opponent == Opponent::Person || turn == after.round.orange;
    assert_eq!(new.moves().len(), old.moves().len() + 1);
    let idle = matches!(step, Step::Wait(_) | Step::FillDisk(_));
    if persons(old.position().turn()) {
        assert!(!idle, "time alone moved for a person");
    } else {
        assert!(idle || answer_waits, "{step:?} moved for the computer");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_never_panics_never_moves_for_the_wrong_side_and_reloads_to_the_same_position(
        game in select(vec!["Chess", "Chaturang"]),
        opponent in select(vec!["Easy", "Medium", "2 Players"]),
        steps in prop::collection::vec(steps(), 150),
    ) {
        let (mut app, mut seen) = (App::new(), Vec::new());
        app.choose(game).choose(opponent).choose("Play");
        let (mut before, mut answer_waits) = (saved(&app), false);
        for step in &steps {
            take(&mut app, step, &mut seen);
            let after = saved(&app);
            if let (Some(before), Some(after)) = (&before, &after) {
                check_movers(before, after, step, answer_waits);
            }
            // Any event may bring in an answer that was late, until time has passed again.
            answer_waits = matches!(step, Step::ReleaseJobs) || (answer_waits && !matches!(step, Step::Wait(_)));
            let live = app.update.routes.len() == 2 && app.update.dialog.is_none() && app.offers("Rules");
            if let Some(after) = after.as_ref().filter(|_| live) {
                let shown = app.session.enter("fen", app.now()).text;
                prop_assert_eq!(shown, Some(after.round.line.position().fen()));
            }
            before = after;
        }
        prop_assert!(!app.disk.state().files.keys().any(|name| name.starts_with("set-aside")));
    }
}
