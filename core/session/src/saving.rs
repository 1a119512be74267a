//! Saving after every change, and carrying on when that fails.

use std::io;
use std::sync::Arc;

use ashtapada_store::{Match, Settings, Store};

use crate::jobs::{Job, Poll, Worker};

const RETRY_MS: i64 = 5000;

pub(crate) struct Saver {
    pub(crate) store: Arc<Store>,
    sync: Option<Job<io::Result<()>>>,
    /// Set from the first failure until everything has been written and synced again.
    trouble: Option<Trouble>,
    untold: Option<io::Error>,
}

struct Trouble {
    /// None while a retry is under way.
    retry_at: Option<i64>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        Self { store: Arc::new(store), sync: None, trouble: None, untold: None }
    }

    /// When saving should be tried again, if it has failed.
    pub(crate) fn retry_at(&self) -> Option<i64> {
        self.trouble.as_ref()?.retry_at
    }

    pub(crate) fn is_syncing(&self) -> bool {
        self.sync.is_some()
    }

    /// Writes what is given, and starts a job that makes it last.
    pub(crate) fn save(
        &mut self,
        record: Option<&mut Match>,
        settings: Option<&Settings>,
        worker: &dyn Worker,
        now_ms: i64,
    ) {
        let record = record.map(|record| {
            record.revision = record.revision.saturating_add(1);
            self.store.save(record)
        });
        let settings = settings.map(|settings| self.store.save_settings(settings));
        if let Some(error) = record.into_iter().chain(settings).find_map(Result::err) {
            self.sync = None;
            return self.fail(error, now_ms);
        }
        if let Some(trouble) = &mut self.trouble {
            trouble.retry_at = None;
        }
        let store = Arc::clone(&self.store);
        self.sync = Some(Job::start(worker, move |_| Some(store.sync())));
    }

    /// Collects the sync's answer, and gives the error that began a spell of trouble, once.
    pub(crate) fn poll(&mut self, now_ms: i64) -> Option<io::Error> {
        if let Some(job) = self.sync.take() {
            match job.poll() {
                Poll::Working => self.sync = Some(job),
                Poll::Answer(Ok(())) => self.trouble = None,
                Poll::Answer(Err(error)) => self.fail(error, now_ms),
                Poll::Ended => self.fail(io::ErrorKind::Interrupted.into(), now_ms),
            }
        }
        self.untold.take()
    }

    fn fail(&mut self, error: io::Error, now_ms: i64) {
        let retry_at = Some(now_ms.saturating_add(RETRY_MS));
        if self.trouble.replace(Trouble { retry_at }).is_none() {
            log::warn!("saving failed: {error}");
            self.untold = Some(error);
        }
    }
}
