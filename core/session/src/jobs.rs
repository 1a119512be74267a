//! Slow work, off the shell's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

/// Some slow work, ready to run.
pub type Work = Box<dyn FnOnce() + Send>;

/// Decides where and when slow work runs. Tests run it at once, or hold it back.
pub trait Worker: Send {
    /// Sees to it that the work is run, once.
    fn start(&self, work: Work);
}

impl<F: Fn(Work) + Send> Worker for F {
    fn start(&self, work: Work) {
        self(work);
    }
}

/// A deep search needs more than the small stack that phones give a new thread.
const STACK_BYTES: usize = 8 << 20;

pub(crate) fn on_a_thread(work: Work) {
    let builder = thread::Builder::new().name("ashtapada-job".into()).stack_size(STACK_BYTES);
    if let Err(error) = builder.spawn(work) {
        log::error!("no thread for a job: {error}");
    }
}

/// Work under way. Dropping it cancels the work, and whatever that still sends goes nowhere.
pub(crate) struct Job<T> {
    stop: Arc<AtomicBool>,
    answers: Receiver<T>,
}

/// How a job stands.
pub(crate) enum Poll<T> {
    Working,
    Answer(T),
    /// It has ended, and there is nothing more to take.
    Ended,
}

impl<T: Send + 'static> Job<T> {
    /// Starts work that answers once, or not at all if it was stopped.
    pub(crate) fn start(
        worker: &dyn Worker,
        work: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static,
    ) -> Self {
        Self::stream(worker, |stop, answers| {
            if let Some(answer) = work(stop) {
                let _ = answers.send(answer);
            }
        })
    }

    /// Starts work that answers as it goes.
    pub(crate) fn stream(
        worker: &dyn Worker,
        work: impl FnOnce(&AtomicBool, &Sender<T>) + Send + 'static,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        worker.start(Box::new(move || work(&flag, &sender)));
        Self { stop, answers }
    }

    pub(crate) fn poll(&self) -> Poll<T> {
        match self.answers.try_recv() {
            Ok(answer) => Poll::Answer(answer),
            Err(TryRecvError::Empty) => Poll::Working,
            Err(TryRecvError::Disconnected) => Poll::Ended,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
