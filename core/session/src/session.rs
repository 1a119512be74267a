//! The one object that a shell talks to.

use std::collections::VecDeque;

use ashtapada_store::{Folder, Settings, Stamp, Storage, Store, Unreadable};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::command::Prompt;
use crate::editor::Editor;
use crate::input::Hand;
use crate::jobs::{self, Worker};
use crate::outbox::Outbox;
use crate::pages::Pages;
use crate::play::Play;
use crate::saving::Saver;
use crate::screen::{Screen, Stack};
use crate::wording::say;
use crate::{Effect, Event, Launch, MoveRow, Now, Page, Route, Row, Update};

/// How often to look for a job's answer.
const POLL_MS: i64 = 50;
/// The least that the computer takes over a move, so that it can be followed.
const REPLY_MS: i64 = 500;
/// How long two players may leave the board untouched before the screen may sleep.
const AWAKE_MS: i64 = 10 * 60 * 1000;

/// The whole app, less its pixels: events go in, and pages and effects come out.
///
/// ```
/// use ashtapada_session::{Event, Launch, Now, Page, Session};
///
/// let folder = tempfile::tempdir()?;
/// let now = Now::default();
/// let mut session = Session::open(Launch::new(folder.path().to_string_lossy(), 7), now);
/// let update = session.dispatch(Event::CameToFront, now);
/// let Page::Home { page } = session.page(&update.routes[0]) else { unreachable!() };
///
/// let update = session.dispatch(Event::Chose { action: page.play.action }, now);
/// let Page::Table { page } = session.page(&update.routes[1]) else { unreachable!() };
/// assert_eq!(page.board.cells[52].spoken, "e2, orange pawn");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Session {
    pub(crate) launch: Launch,
    pub(crate) worker: Box<dyn Worker>,
    pub(crate) saver: Saver,
    pub(crate) now: Now,
    pub(crate) settings: Settings,
    /// The settings as they were last written, from which a change is noticed.
    saved_settings: Settings,
    pub(crate) play: Option<Play>,
    pub(crate) stack: Stack,
    pub(crate) prompt: Option<Prompt>,
    pub(crate) notices: VecDeque<Notice>,
    pub(crate) hand: Hand,
    /// The cell with the keyboard's focus.
    pub(crate) cursor: Option<i32>,
    pub(crate) out: Outbox,
    /// Whether a quick reply waits, so that a person can follow it.
    pub(crate) patient: bool,
    rng: Pcg64Mcg,
    pub(crate) in_front: bool,
    touched_ms: i64,
    awake: bool,
}

/// Something that the core has to tell or ask, whatever page is in front.
pub(crate) enum Notice {
    Plain {
        title: String,
        body: String,
    },
    /// A pasted FEN fits both games.
    WhichGame(String),
}

impl Session {
    /// Opens what is saved in the launch's folder, with jobs on threads of the core's own.
    pub fn open(launch: Launch, now: Now) -> Self {
        let folder = Folder::new(&launch.data_dir);
        Self::open_with(launch, now, folder, jobs::on_a_thread)
    }

    /// Opens what is saved in any storage, with jobs run by any worker.
    pub fn open_with(
        launch: Launch,
        now: Now,
        storage: impl Storage + 'static,
        worker: impl Worker + 'static,
    ) -> Self {
        let store = Store::new(storage);
        let (settings, play) = (store.settings(), store.current().map(Play::new));
        let mut stack = Stack::new();
        if settings.at_board && play.is_some() {
            stack.go_to_table();
        }
        if let Some(draft) = &settings.editing {
            stack.push(Screen::Editor(Box::new(Editor::new(draft.setup.clone(), draft.orange))));
        }
        Self {
            rng: Pcg64Mcg::seed_from_u64(launch.seed.cast_unsigned()),
            launch,
            worker: Box::new(worker),
            saver: Saver::new(store),
            now,
            saved_settings: settings.clone(),
            settings,
            play,
            stack,
            prompt: None,
            notices: VecDeque::new(),
            hand: Hand::default(),
            cursor: None,
            out: Outbox::default(),
            patient: true,
            in_front: false,
            touched_ms: now.monotonic_ms,
            awake: false,
        }
    }

    /// Takes in one event. Any change has been saved by the time that this returns.
    pub fn dispatch(&mut self, event: Event, now: Now) -> Update {
        let touches = !matches!(event, Event::Woke);
        self.transact(now, |session| {
            if touches {
                session.touched_ms = session.now.monotonic_ms;
            }
            session.handle(event)
        })
    }

    /// What a route in the stack shows now.
    pub fn page(&self, route: &Route) -> Page {
        Pages::new(self).page(route)
    }

    /// Some of the further rows of a page of rows. A range past the end is cut short.
    pub fn rows(&self, route: &Route, start: i32, count: i32) -> Vec<Row> {
        Pages::new(self).rows(route, range(start, count))
    }

    /// Some rows of a page's move list. A range past the end is cut short.
    pub fn move_rows(&self, route: &Route, start: i32, count: i32) -> Vec<MoveRow> {
        Pages::new(self).move_rows(route, range(start, count))
    }

    /// Settles what is due, acts, and then sees to all that follows from the new state.
    pub(crate) fn transact(&mut self, now: Now, act: impl FnOnce(&mut Self) -> bool) -> Update {
        self.pass_time(now);
        let page_before = self.stack.top_route();
        let used = act(self);
        self.save();
        self.run_jobs();
        if page_before != self.stack.top_route() {
            (self.prompt, self.cursor) = (None, None);
            self.hand.let_go();
        }
        self.save();
        self.gather_notices();
        self.update(used)
    }

    fn handle(&mut self, event: Event) -> bool {
        self.out.changed |= !matches!(event, Event::Woke | Event::Pointer { .. });
        match event {
            Event::CameToFront => self.in_front = true,
            Event::WentToBackground => {
                self.in_front = false;
                self.hand.let_go();
                // The times are saved now, and not as they pass.
                self.play.as_mut().filter(|play| play.in_play()).map(Play::edit);
            }
            Event::Woke => {}
            Event::Chose { action } => self.choose(&action),
            Event::WentBack => self.go_back(),
            Event::Popped { depth } => self.stack.truncate(depth.try_into().unwrap_or(0)),
            Event::TextSubmitted { action, text } => self.submit_text(&action, &text),
            Event::FileOpened { path } => self.open_file(&path),
            Event::TextOpened { text } => self.open_text(text),
            board_event => return self.handle_input(board_event),
        }
        false
    }

    fn board_in_front(&self) -> bool {
        self.in_front && self.stack.at_table()
    }

    fn pass_time(&mut self, now: Now) {
        let monotonic_ms = now.monotonic_ms.max(self.now.monotonic_ms);
        let passed = monotonic_ms.abs_diff(self.now.monotonic_ms);
        self.now = Now { monotonic_ms, ..now };
        if self.board_in_front()
            && let Some(play) = &mut self.play
        {
            play.spend(passed, &mut self.out);
        }
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp::new(self.now.unix_ms, self.now.utc_offset_seconds)
    }

    /// Starts, collects and cancels jobs, so that only what is in front is being worked on.
    fn run_jobs(&mut self) {
        let (now_ms, at_board) = (self.now.monotonic_ms, self.board_in_front());
        match &mut self.play {
            Some(play) if at_board => {
                let due_ms = now_ms.saturating_add(if self.patient { REPLY_MS } else { 0 });
                play.collect(now_ms, &mut self.out);
                play.rouse_computer(&*self.worker, &mut self.rng, due_ms);
            }
            Some(play) => {
                play.errand = None;
                play.set_paused(true);
            }
            None => {}
        }
        let top = self.stack.depth() - 1;
        for (index, screen) in self.stack.iter_mut().enumerate() {
            let worker = (self.in_front && index == top).then_some(&*self.worker);
            match screen {
                Screen::Import(import) => import.tend(worker, &mut self.out),
                Screen::Review(review) => review.tend(worker, &mut self.out),
                _ => {}
            }
        }
        self.keep_review();
        self.open_lone_game();
    }

    fn save(&mut self) {
        let now_ms = self.now.monotonic_ms;
        self.settings.at_board = self.stack.iter().any(|screen| matches!(screen, Screen::Table));
        self.settings.editing = self.stack.iter().find_map(|screen| match screen {
            Screen::Editor(editor) => Some(editor.draft()),
            _ => None,
        });
        let new_settings = self.settings != self.saved_settings;
        let retry_at = self.saver.retry_at();
        // After a failure it is not known what reached the disk, so everything goes again.
        let all = retry_at.is_some_and(|at| {
            at <= now_ms || new_settings || self.play.as_ref().is_some_and(Play::is_unsaved)
        });
        let record = self.play.as_mut().and_then(|play| play.take_unsaved(all));
        let settings = (new_settings || all).then_some(&self.settings);
        let idle = retry_at.is_none() && !self.saver.is_syncing();
        if record.is_some() || settings.is_some() || (idle && self.saver.store.needs_sync()) {
            self.saver.save(record, settings, &*self.worker, now_ms);
            self.saved_settings.clone_from(&self.settings);
        }
    }

    pub(crate) fn notify(&mut self, title: String, body: String) {
        self.notices.push_back(Notice::Plain { title, body });
        self.out.changed = true;
    }

    fn gather_notices(&mut self) {
        if let Some(error) = self.saver.poll(self.now.monotonic_ms) {
            let body = say!("unsaved-body", cause = crate::import::io_cause(&error));
            self.notify(say!("unsaved-title"), body);
        }
        let aside = self.saver.store.take_set_aside();
        if let Some(first) = aside.first() {
            let cause =
                if matches!(first.cause, Unreadable::Newer(_)) { "newer" } else { "damaged" };
            let body =
                say!("aside-body", file = &first.file, cause = cause, others = aside.len() - 1);
            self.notify(say!("aside-title"), body);
        }
    }

    /// Whether a job that the player is waiting for is under way.
    pub fn is_busy(&self) -> bool {
        let own = match self.stack.top() {
            Screen::Import(import) => import.is_busy(),
            Screen::Review(review) => review.is_busy(),
            _ => false,
        };
        own || self.play.as_ref().is_some_and(|play| play.errand.is_some())
    }

    /// How much longer the screen should stay on, if it should.
    fn awake_for_ms(&self) -> Option<i64> {
        let play = self.play.as_ref().filter(|_| self.board_in_front())?;
        let idle_ms = self.now.monotonic_ms.saturating_sub(self.touched_ms);
        if play.clock_runs() {
            Some(AWAKE_MS)
        } else {
            (play.two_players() && idle_ms < AWAKE_MS).then(|| AWAKE_MS - idle_ms)
        }
    }

    fn wake_in_ms(&self) -> Option<i32> {
        let tick =
            self.play.as_ref().filter(|_| self.board_in_front()).and_then(Play::next_tick_ms);
        let waits = [
            (self.is_busy() || self.saver.is_syncing()).then_some(POLL_MS),
            tick.and_then(|ms| ms.try_into().ok()),
            self.saver.retry_at().map(|at| at.saturating_sub(self.now.monotonic_ms)),
            self.awake_for_ms(),
        ];
        waits.into_iter().flatten().min().filter(|_| self.in_front)?.max(1).try_into().ok()
    }

    fn update(&mut self, used: bool) -> Update {
        let dialog = Pages::new(self).dialog();
        if dialog.is_none() {
            // A question can lapse, as one about resigning does when the round ends by itself.
            self.prompt = None;
        }
        if dialog.is_some() || !self.drag_still_holds() {
            self.hand.let_go();
        }
        let on = self.awake_for_ms().is_some();
        if std::mem::replace(&mut self.awake, on) != on {
            self.out.push(Effect::KeepAwake { on });
        }
        let out = std::mem::take(&mut self.out);
        Update {
            changed: out.changed,
            routes: self.stack.routes(),
            lifted: self.hand.lifted(),
            wants_back: dialog.is_some() || self.stack.depth() > 1,
            dialog,
            used,
            effects: out.into_effects(&self.settings),
            wake_in_ms: self.wake_in_ms(),
        }
    }
}

fn range(start: i32, count: i32) -> std::ops::Range<usize> {
    let index = |number: i32| usize::try_from(number).unwrap_or(0);
    index(start)..index(start.saturating_add(count))
}
