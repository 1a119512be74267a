//! The thread that owns the engine, and prints what it finds.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, Thread};
use std::time::Instant;

use ashtapada_engine::{Engine, Level, Limits, Query, Report, Score};
use ashtapada_rules::Position;

use super::go::Go;
use super::say;

/// One search, with the options as they were when it was asked for.
pub(super) struct Job {
    pub(super) go: Go,
    pub(super) round: Vec<Position>,
    pub(super) level: Level,
    pub(super) seed: u64,
}

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// A search that may not have ended yet. It has once its flag is gone.
struct Pending {
    stop: Weak<AtomicBool>,
    infinite: bool,
}

pub(super) struct Searcher {
    tasks: mpsc::Sender<Task>,
    thread: Thread,
    pending: Vec<Pending>,
}

impl Searcher {
    pub(super) fn start() -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        let handle = thread::spawn(move || {
            let mut engine = Engine::default();
            for task in queue {
                task(&mut engine);
            }
        });
        Self { tasks, thread: handle.thread().clone(), pending: Vec::new() }
    }

    fn queue(&self, task: impl FnOnce(&mut Engine) + Send + 'static) {
        if self.tasks.send(Box::new(task)).is_err() {
            say("info string the search thread has ended");
        }
    }

    pub(super) fn clear(&self) {
        self.queue(Engine::clear);
    }

    pub(super) fn resize(&self, megabytes: usize) {
        self.queue(move |engine| *engine = Engine::new(megabytes));
    }

    pub(super) fn search(&mut self, job: Job) {
        // An endless search would keep this one waiting for ever.
        self.stop_those(|pending| pending.infinite);
        let stop = Arc::new(AtomicBool::new(false));
        self.pending.push(Pending { stop: Arc::downgrade(&stop), infinite: job.go.infinite });
        self.queue(move |engine| job.run(engine, &stop));
    }

    pub(super) fn stop(&mut self) {
        self.stop_those(|_| true);
    }

    /// Says `readyok`: at once during a search, and otherwise when the table has been set up.
    pub(super) fn when_ready(&mut self) {
        if self.pending.iter().all(|pending| pending.stop.strong_count() == 0) {
            self.finish();
        }
        say("readyok");
    }

    /// Waits for every search that will end by itself, and stops the others.
    pub(super) fn finish(&mut self) {
        self.stop_those(|pending| pending.infinite);
        let (done, wait) = mpsc::channel::<()>();
        self.queue(move |_| drop(done));
        // Nothing is ever sent: this returns when the sender is dropped.
        let _ = wait.recv();
    }

    fn stop_those(&mut self, chosen: impl Fn(&Pending) -> bool) {
        self.pending.retain(|pending| pending.stop.strong_count() > 0);
        for stop in self.pending.iter().filter(|p| chosen(p)).filter_map(|p| p.stop.upgrade()) {
            stop.store(true, Ordering::Relaxed);
        }
        self.thread.unpark();
    }
}

impl Job {
    fn run(&self, engine: &mut Engine, stop: &AtomicBool) {
        let started = Instant::now();
        let query = if self.go.infinite && self.level == Level::Expert {
            Query::analysis(&self.round, self.level)
        } else {
            Query::reply(&self.round, self.level, self.seed)
        };
        // The lower levels are defined by their depth, which a limit must not cut short.
        let limits = if self.level == Level::Expert { self.go.limits } else { Limits::default() };
        let query = query.limits(limits).among(&self.go.among).stop(stop);
        let report = engine.search_with_progress(&query, |report| say(info(report, started)));
        while self.go.infinite && !stop.load(Ordering::Relaxed) {
            thread::park();
        }
        match report {
            Some(report) => {
                say(format_args!("{}\nbestmove {}", info(&report, started), report.best));
            }
            None => say("bestmove 0000"),
        }
    }
}

fn info(report: &Report, started: Instant) -> String {
    let Report { depth, nodes, .. } = report;
    let score = match report.score {
        Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        Score::Mate(moves) => format!("mate {moves}"),
    };
    let elapsed = started.elapsed();
    let (time, speed) =
        (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let line: Vec<String> = report.line.iter().map(ToString::to_string).collect();
    format!(
        "info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {}",
        line.join(" ")
    )
}
