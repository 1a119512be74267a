//! The files of one player, and the order of writes that keeps them safe.
//!
//! `current.json` is replaced at every change, quickly and without syncing. A synced copy follows
//! in `games/`, and `latest` names that copy in case a loss of power ruins `current.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Match, MatchId, Settings, Storage, Unreadable};

const CURRENT: &str = "current.json";
const LATEST: &str = "latest";
const SETTINGS: &str = "settings.json";
const GAMES: &str = "games";
const ASIDE: &str = "set-aside";

/// A file that could not be used, and that will never be overwritten.
#[derive(Debug)]
#[non_exhaustive]
pub struct SetAside {
    /// Its name inside the data folder.
    pub file: String,
    /// What is wrong with it.
    pub cause: Unreadable,
}

/// Saves and loads matches and settings. A job may call [`sync`](Self::sync) while play goes on.
pub struct Store {
    storage: Box<dyn Storage>,
    books: Mutex<Books>,
    /// Held for the whole of a slow write, so that copies land in order while `books` stays free.
    /// It holds the match that `latest` is known to name.
    writing: Mutex<Option<MatchId>>,
}

#[derive(Default)]
struct Books {
    current: Option<MatchId>,
    /// Saves that have no synced copy yet.
    unsynced: BTreeMap<MatchId, Arc<[u8]>>,
    unsynced_settings: Option<Arc<[u8]>>,
    /// Unusable files that could not be moved yet. Nothing is written over them.
    in_the_way: BTreeSet<String>,
    untold: Vec<SetAside>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kept_name(id: MatchId) -> String {
    format!("{GAMES}/{}", id.file_name())
}

impl Store {
    /// A store over some files. Nothing is read yet.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), books: Mutex::default(), writing: Mutex::default() }
    }

    /// The saved settings, or the defaults.
    pub fn settings(&self) -> Settings {
        self.load(SETTINGS, Settings::from_json).unwrap_or_default()
    }

    /// The match to continue: the newest of its copies that can be read.
    pub fn current(&self) -> Option<Match> {
        let quick = self.load(CURRENT, Match::from_json);
        let id = quick.as_ref().map(|record| record.id).or_else(|| self.latest())?;
        let synced = self.kept(id);
        let record = match (quick, synced) {
            (Some(quick), Some(synced)) if synced.revision >= quick.revision => synced,
            (None, synced) => synced?,
            (Some(quick), _) => {
                lock(&self.books).unsynced.insert(id, quick.to_json().into());
                quick
            }
        };
        lock(&self.books).current = Some(id);
        Some(record)
    }

    /// The files that have been set aside since this was last asked.
    pub fn take_set_aside(&self) -> Vec<SetAside> {
        std::mem::take(&mut lock(&self.books).untold)
    }

    /// Makes a match the current one. On return it survives a kill, and after the next
    /// [`sync`](Self::sync) a loss of power.
    ///
    /// # Errors
    ///
    /// If it cannot be written. It is then held in memory, and a later `sync` still keeps it.
    pub fn save(&self, record: &Match) -> io::Result<()> {
        let content: Arc<[u8]> = record.to_json().into();
        let others_unsynced = {
            let mut books = lock(&self.books);
            books.current = Some(record.id);
            books.unsynced.insert(record.id, Arc::clone(&content));
            books.unsynced.len() > 1
        };
        if others_unsynced {
            // `current.json` may be the only whole copy of the match before this one.
            self.sync()?;
        }
        self.write(CURRENT, &content, false)
    }

    /// Writes the settings. As with a match, the next [`sync`](Self::sync) makes them last.
    ///
    /// # Errors
    ///
    /// If they cannot be written.
    pub fn save_settings(&self, settings: &Settings) -> io::Result<()> {
        let content: Arc<[u8]> = settings.to_json().into();
        // A sync under way must not put older settings back over these.
        let _writing = lock(&self.writing);
        lock(&self.books).unsynced_settings = Some(Arc::clone(&content));
        self.write(SETTINGS, &content, false)
    }

    /// Whether [`sync`](Self::sync) has work to do.
    pub fn needs_sync(&self) -> bool {
        let books = lock(&self.books);
        !books.unsynced.is_empty() || books.unsynced_settings.is_some()
    }

    /// Writes a lasting copy of all that has been saved. It is slow, so call it from a job.
    ///
    /// # Errors
    ///
    /// If a copy cannot be written. The next call tries again.
    pub fn sync(&self) -> io::Result<()> {
        let mut latest = lock(&self.writing);
        let (current, matches, settings) = {
            let books = lock(&self.books);
            (books.current, books.unsynced.clone(), books.unsynced_settings.clone())
        };
        for (id, content) in matches {
            self.write(&kept_name(id), &content, true)?;
            lock(&self.books).unsynced.retain(|_, newest| !Arc::ptr_eq(newest, &content));
        }
        if let Some(id) = current.filter(|_| *latest != current) {
            self.write(LATEST, id.file_name().as_bytes(), true)?;
            *latest = current;
        }
        if let Some(content) = settings {
            self.write(SETTINGS, &content, true)?;
            lock(&self.books).unsynced_settings = None;
        }
        Ok(())
    }

    /// Saves a change to a match that is not the current one. The next sync writes it.
    pub fn keep(&self, record: &Match) {
        lock(&self.books).unsynced.insert(record.id, record.to_json().into());
    }

    /// A name for a match that begins now.
    pub fn new_id(&self, unix_ms: i64) -> MatchId {
        let taken = |id: MatchId| {
            let books = lock(&self.books);
            let known = books.current == Some(id) || books.unsynced.contains_key(&id);
            known || matches!(self.storage.read(&kept_name(id)), Ok(Some(_)))
        };
        let mut id = MatchId::from(unix_ms);
        while taken(id) {
            id = id.next();
        }
        id
    }

    /// Every kept match, newest first. This reads names only.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read.
    pub fn ids(&self) -> io::Result<Vec<MatchId>> {
        // Taken first, so that a match which a sync lands meanwhile is in one or the other.
        let mut ids: BTreeSet<_> = lock(&self.books).unsynced.keys().copied().collect();
        ids.extend(
            self.storage.list(GAMES)?.iter().filter_map(|name| MatchId::from_file_name(name)),
        );
        Ok(ids.into_iter().rev().collect())
    }

    /// A kept match. One that cannot be used is set aside.
    pub fn kept(&self, id: MatchId) -> Option<Match> {
        let unsynced = lock(&self.books).unsynced.get(&id).cloned();
        let record = match unsynced {
            Some(content) => Match::from_json(&content).ok(),
            None => self.load(&kept_name(id), Match::from_json),
        };
        // The file's name wins, so that a copy under another name never overwrites its original.
        record.map(|record| Match { id, ..record })
    }

    /// Deletes a match for good.
    ///
    /// # Errors
    ///
    /// If a file of it cannot be deleted.
    pub fn delete(&self, id: MatchId) -> io::Result<()> {
        let _writing = lock(&self.writing);
        let mut books = lock(&self.books);
        if books.current == Some(id) {
            if !books.in_the_way.contains(CURRENT) {
                self.storage.remove(CURRENT)?;
            }
            books.current = None;
        }
        books.unsynced.remove(&id);
        let name = kept_name(id);
        if books.in_the_way.contains(&name) { Ok(()) } else { self.storage.remove(&name) }
    }

    /// The match that was current when `current.json` is gone or ruined.
    fn latest(&self) -> Option<MatchId> {
        let named = self.load(LATEST, |name| {
            let id = std::str::from_utf8(name).ok().and_then(MatchId::from_file_name);
            id.ok_or_else(|| Unreadable::Damaged("it names no match".into()))
        });
        let was_ruined = lock(&self.books).untold.iter().any(|aside| aside.file == CURRENT);
        named.or_else(|| was_ruined.then(|| self.ids().ok()?.first().copied())?)
    }

    fn load<T>(&self, name: &str, parse: fn(&[u8]) -> Result<T, Unreadable>) -> Option<T> {
        let cause = match self.storage.read(name) {
            Ok(content) => match parse(&content?) {
                Ok(document) => return Some(document),
                Err(cause) => cause,
            },
            Err(error) => Unreadable::Damaged(error.to_string()),
        };
        log::warn!("setting {name} aside: {cause}");
        let mut books = lock(&self.books);
        if books.in_the_way.insert(name.into()) {
            books.untold.push(SetAside { file: name.into(), cause });
        }
        if let Err(error) = self.clear_the_way(&mut books, name) {
            log::warn!("{name} stays where it is for now: {error}");
        }
        None
    }

    fn write(&self, name: &str, content: &[u8], sync: bool) -> io::Result<()> {
        self.clear_the_way(&mut lock(&self.books), name)?;
        self.storage.replace(name, content, sync)
    }

    fn clear_the_way(&self, books: &mut Books, name: &str) -> io::Result<()> {
        if !books.in_the_way.contains(name) {
            return Ok(());
        }
        let taken = self.storage.list(ASIDE)?;
        let bare = name.rsplit('/').next().unwrap_or(name);
        let mut free = bare.to_owned();
        for copy in 2.. {
            if !taken.contains(&free) {
                break;
            }
            free = format!("{copy}-{bare}");
        }
        match self.storage.rename(name, &format!("{ASIDE}/{free}")) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => books.in_the_way.remove(name),
        };
        Ok(())
    }
}
