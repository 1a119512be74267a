//! Opening a PGN file, or a pasted PGN or FEN.
//!
//! A file may hold a million games, so none is kept. A job counts them and leaves a bookmark now
//! and then, and the list reads the few that it shows again from the nearest one.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use ashtapada_rules::pgn::{self, Bookmark, Reader, Record};
use ashtapada_rules::{Game, Position};

use crate::Session;
use crate::command::Command;
use crate::jobs::{Job, Poll, Worker};
use crate::outbox::Outbox;
use crate::replay::Source;
use crate::screen::Screen;
use crate::session::Notice;
use crate::wording::{say, tidy};

/// The distance between bookmarks: little enough to read again within a frame or two.
const MARK_EVERY_BYTES: u64 = 16 << 10;
/// No FEN is longer.
const LONGEST_FEN: u64 = 512;

pub(crate) type Entry = Result<Record, pgn::Error>;

#[derive(Clone)]
enum Content {
    File(PathBuf),
    Text(Arc<[u8]>),
}

trait Input: Read + Seek {}
impl<T: Read + Seek> Input for T {}

/// Fails once it is stopped, which ends the reader even in the middle of a huge game.
struct Stoppable<'a> {
    input: Box<dyn Input>,
    stop: &'a AtomicBool,
}

impl Read for Stoppable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(io::Error::other("cancelled"));
        }
        self.input.read(buffer)
    }
}

impl Seek for Stoppable<'_> {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.input.seek(to)
    }
}

impl Content {
    fn read_from<'a>(&self, mark: Mark, stop: &'a AtomicBool) -> io::Result<Reader<Stoppable<'a>>> {
        let input: Box<dyn Input> = match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(text) => Box::new(Cursor::new(Arc::clone(text))),
        };
        let input = Stoppable { input, stop };
        match mark.bookmark {
            Some(bookmark) => Reader::resume(input, bookmark),
            None => Ok(Reader::new(input)),
        }
    }
}

/// A place between two games, and what came before it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    pub(crate) games: usize,
    pub(crate) faulty: usize,
    bytes: u64,
    bookmark: Option<Bookmark>,
}

enum Progress {
    Reached(Mark),
    /// The end, with the one entry if there was no other.
    Finished(Mark, Option<Box<Entry>>),
    Failed(io::Error),
}

pub(crate) struct Import {
    content: Content,
    bytes: u64,
    marks: Vec<Mark>,
    job: Option<Job<Progress>>,
    finished: bool,
    /// Why no list is worth showing: there is one game only, or none.
    instead: Option<Result<Record, String>>,
}

fn scan(
    content: &Content,
    from: Mark,
    stop: &AtomicBool,
    progress: &Sender<Progress>,
) -> io::Result<()> {
    let mut reader = content.read_from(from, stop)?;
    let (mut mark, mut lone) = (from, None);
    while let Some(entry) = reader.next() {
        mark.games += 1;
        mark.faulty += usize::from(entry.is_err());
        lone = (mark.games == 1).then(|| Box::new(entry));
        if mark.games > 1 && reader.bytes_read() >= mark.bytes + MARK_EVERY_BYTES {
            (mark.bytes, mark.bookmark) = (reader.bytes_read(), Some(reader.bookmark()));
            let _ = progress.send(Progress::Reached(mark));
        }
    }
    let _ = progress.send(Progress::Finished(mark, lone));
    Ok(())
}

impl Import {
    fn new(content: Content, bytes: u64) -> Self {
        let marks = vec![Mark::default()];
        Self { content, bytes, marks, job: None, finished: false, instead: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.finished
    }

    /// How far the reading has got.
    pub(crate) fn reached(&self) -> Mark {
        self.marks.last().copied().unwrap_or_default()
    }

    #[expect(clippy::cast_precision_loss, reason = "it only fills a progress bar")]
    pub(crate) fn fraction(&self) -> f32 {
        (self.reached().bytes as f32 / self.bytes.max(1) as f32).min(1.0)
    }

    /// Reads on while there is a worker, and rests at the last bookmark while there is none.
    pub(crate) fn tend(&mut self, worker: Option<&dyn Worker>, out: &mut Outbox) {
        let Some(worker) = worker.filter(|_| !self.finished) else {
            self.job = None;
            return;
        };
        let (content, from) = (self.content.clone(), self.reached());
        let job = self.job.get_or_insert_with(|| {
            Job::stream(worker, move |stop, progress| {
                if let Err(error) = scan(&content, from, stop, progress) {
                    let _ = progress.send(Progress::Failed(error));
                }
            })
        });
        while !self.finished {
            let progress = match job.poll() {
                Poll::Working => return,
                Poll::Answer(progress) => progress,
                Poll::Ended => Progress::Failed(ErrorKind::Interrupted.into()),
            };
            out.changed = true;
            self.finished = !matches!(progress, Progress::Reached(_));
            match progress {
                Progress::Reached(mark) => self.marks.push(mark),
                Progress::Failed(error) => self.instead = Some(Err(io_cause(&error))),
                Progress::Finished(_, Some(lone)) => {
                    self.instead = Some(lone.map_err(|e| fault(&e)));
                }
                Progress::Finished(mark, None) => {
                    self.marks.push(mark);
                    out.announce(say!("open-count", games = mark.games, faulty = mark.faulty));
                }
            }
        }
    }

    /// Reads some of the games that have been counted again, each as `view` makes it.
    pub(crate) fn entries<T>(
        &self,
        range: Range<usize>,
        view: impl Fn(usize, Entry) -> T,
    ) -> Vec<T> {
        let end = range.end.min(self.reached().games);
        if range.start >= end {
            return Vec::new();
        }
        let mark = self.marks[self.marks.partition_point(|mark| mark.games <= range.start) - 1];
        let never = AtomicBool::new(false);
        let entries =
            (mark.games..end).zip(self.content.read_from(mark, &never).into_iter().flatten());
        entries
            .filter(|(index, _)| range.contains(index))
            .map(|(at, entry)| view(at, entry))
            .collect()
    }
}

/// What is wrong with a game. The reader's account names the game, the line and the cause.
pub(crate) fn fault(error: &pgn::Error) -> String {
    match &error.cause {
        pgn::Cause::NoGame => say!("open-no-game"),
        cause if error.is_fatal() => say!("open-unusable", cause = tidy(&cause.to_string(), 300)),
        _ => say!("open-fault", cause = tidy(&error.to_string(), 300)),
    }
}

pub(crate) fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("io-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("io-forbidden"),
        ErrorKind::NotFound => say!("io-missing"),
        _ => say!("io-other", cause = error.to_string()),
    }
}

/// The game that a FEN is for when nobody has said: Chaturang if it holds a C or an E.
pub(crate) fn game_of(fen: &str) -> Game {
    let board = fen.split_whitespace().next().unwrap_or_default();
    if board.contains(['C', 'c', 'E', 'e']) { Game::Chaturang } else { Game::Chess }
}

/// The FEN that some text is, or at least is meant to be.
fn as_fen(text: &str) -> Option<&str> {
    let fen = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '"'));
    let board = fen.split_whitespace().next()?;
    let ranks = board.split('/').filter(|rank| rank.chars().all(char::is_alphanumeric));
    (!fen.contains('\n') && ranks.count() > 4 && !board.contains(':')).then_some(fen)
}

impl Session {
    fn refuse_to_open(&mut self, cause: String) {
        self.notify(say!("open-failed"), cause);
    }

    pub(crate) fn open_file(&mut self, path: &str) {
        let mut head = Vec::new();
        let size = File::open(path).and_then(|file| {
            (&file).take(LONGEST_FEN).read_to_end(&mut head)?;
            Ok(file.metadata()?.len())
        });
        match (size, std::str::from_utf8(&head).ok().and_then(as_fen)) {
            (Err(error), _) => self.refuse_to_open(io_cause(&error)),
            (Ok(size), Some(fen)) if size < LONGEST_FEN => self.open_fen(fen),
            (Ok(size), _) => self.import(Content::File(path.into()), size),
        }
    }

    pub(crate) fn open_text(&mut self, text: String) {
        let size = text.len() as u64;
        match as_fen(&text) {
            Some(fen) => self.open_fen(fen),
            None if text.trim().is_empty() => self.refuse_to_open(say!("open-no-text")),
            None => self.import(Content::Text(text.into_bytes().into()), size),
        }
    }

    fn import(&mut self, content: Content, size: u64) {
        if size > pgn::MAX_FILE_BYTES {
            return self
                .refuse_to_open(say!("open-too-large", megabytes = pgn::MAX_FILE_BYTES >> 20));
        }
        self.stack.push(Screen::Import(Box::new(Import::new(content, size))));
    }

    fn open_fen(&mut self, fen: &str) {
        let fits: Vec<_> =
            Game::ALL.into_iter().filter(|&game| Position::from_fen(game, fen).is_ok()).collect();
        match fits[..] {
            [] => self.open_fen_as(game_of(fen), fen),
            [game] => self.open_fen_as(game, fen),
            _ => self.notices.push_back(Notice::WhichGame(fen.into())),
        }
    }

    fn open_fen_as(&mut self, game: Game, fen: &str) {
        match Position::from_fen(game, fen) {
            Ok(position) => self.replay(Source::position(position, self.stamp())),
            Err(cause) => self.refuse_to_open(say!("open-bad-fen", cause = cause.to_string())),
        }
    }

    pub(crate) fn answer_notice(&mut self, notice: Notice, command: Command) {
        if let (Notice::WhichGame(fen), Command::OpenAs(game)) = (notice, command) {
            self.open_fen_as(game, &fen);
        }
    }

    /// Replaces a list that would have one game, or none, with that game or the reason.
    pub(crate) fn open_lone_game(&mut self) {
        if let Screen::Import(import) = self.stack.top_mut()
            && let Some(instead) = import.instead.take()
        {
            self.stack.pop();
            self.open_record(instead);
        }
    }

    pub(crate) fn open_imported(&mut self, index: usize) {
        let Screen::Import(import) = self.stack.top() else { return };
        let range = index..index.saturating_add(1);
        let entry = import.entries(range, |_, entry| entry.map_err(|error| fault(&error))).pop();
        self.open_record(entry.unwrap_or_else(|| Err(say!("io-missing"))));
    }

    fn open_record(&mut self, record: Result<Record, String>) {
        match record {
            Ok(record) => self.replay(Source::opened(record, self.stamp())),
            Err(cause) => self.refuse_to_open(cause),
        }
    }
}
