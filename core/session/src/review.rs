//! A review under way or finished: its job, its verdicts so far, and the move being looked at.

use ashtapada_coach::{Review, Slip, Verdict, judge};
use ashtapada_rules::{Move, Position};
use ashtapada_store::{Judgement, Match};

use crate::jobs::{Job, Poll, Worker};
use crate::outbox::Outbox;
use crate::replay::{Origin, Source};
use crate::screen::Screen;
use crate::wording::{say, selector};
use crate::{Session, advice};

/// How much of each best line is kept: enough to explain a slip from.
const KEPT_PLIES: usize = 12;
/// How many verdicts gather before they are saved. Any that are lost come out the same again.
const SAVE_EVERY: usize = 8;

pub(crate) struct Reviewing {
    pub(crate) source: Source,
    verdicts: Vec<Verdict>,
    pub(crate) review: Review,
    /// The point chosen on the graph. Until there is one, the biggest turning point is shown.
    chosen: Option<usize>,
    job: Option<Job<Verdict>>,
    saved: usize,
}

fn to_judgement(verdict: &Verdict) -> Judgement {
    let line: Vec<_> = verdict.line.iter().map(Move::to_string).collect();
    Judgement::new(verdict.cp, verdict.mate, line.join(" "))
}

/// A saved line counts only as far as it is legal.
fn to_verdict(judgement: &Judgement, position: &Position) -> Verdict {
    let line = judgement.line.split_whitespace().scan(*position, |position, text| {
        let mv = position.parse_move(text).ok()?;
        *position = position.play(mv);
        Some(mv)
    });
    Verdict::new(judgement.cp, judgement.mate, line.collect())
}

impl Reviewing {
    fn new(source: Source) -> Self {
        let (line, kept) = (&source.round.line, source.round.review.iter());
        let verdicts: Vec<_> = kept.zip(line.positions()).map(|(a, b)| to_verdict(a, b)).collect();
        let review = Review::new(line.positions(), line.moves(), &verdicts);
        Self { saved: verdicts.len(), source, verdicts, review, chosen: None, job: None }
    }

    /// How many positions have been judged, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.source.plies() + 1)
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.progress().0 < self.progress().1
    }

    pub(crate) fn show(&mut self, plies: usize) {
        self.chosen = Some(plies.min(self.source.plies()));
    }

    /// The point on the graph: the position after this many plies.
    pub(crate) fn cursor(&self) -> usize {
        let biggest = || Some(self.review.turning_points().first()?.ply + 1);
        self.chosen.or_else(biggest).unwrap_or_else(|| self.source.plies())
    }

    /// The slip that led to the cursor.
    pub(crate) fn slip(&self) -> Option<&Slip> {
        let cursor = self.cursor();
        self.review.slips().iter().find(|slip| slip.ply + 1 == cursor)
    }

    /// The plies behind the board's position. At a slip it is the one before, where the better
    /// move can be drawn and played.
    pub(crate) fn shown(&self) -> usize {
        self.slip().map_or_else(|| self.cursor(), |slip| slip.ply)
    }

    /// A slip's move and kind, such as "12… Nf6: blunder".
    pub(crate) fn heading(&self, slip: &Slip) -> String {
        let account = self.source.account();
        let (played, name) = (account.numbered(slip.ply), account.name(slip.side));
        say!("slip-heading", played = played, name = name, kind = selector(slip.kind))
    }

    pub(crate) fn explanation(&self, slip: &Slip) -> String {
        let line = &self.source.round.line;
        advice::slip(&line.positions()[slip.ply], line.moves()[slip.ply], slip)
    }

    pub(crate) fn accuracy(&self, side: ashtapada_rules::Side) -> Option<String> {
        Some(say!("percent", number = format!("{:.0}", self.review.accuracy(side)?)))
    }

    /// Judges on while there is a worker, and rests while there is none.
    pub(crate) fn tend(&mut self, worker: Option<&dyn Worker>, out: &mut Outbox) {
        let Some(worker) = worker.filter(|_| self.is_busy()) else {
            self.job = None;
            return;
        };
        let (line, before) = (&self.source.round.line, self.verdicts.len());
        let job = self.job.get_or_insert_with(|| {
            let round = line.positions().to_vec();
            Job::stream(worker, move |stop, verdicts| {
                for mut verdict in (before..round.len()).map_while(|ply| judge(&round, ply, stop)) {
                    // Cut now, so that a review reads the same when it is loaded.
                    verdict.line.truncate(KEPT_PLIES);
                    let _ = verdicts.send(verdict);
                }
            })
        });
        while let Poll::Answer(verdict) = job.poll() {
            self.verdicts.push(verdict);
        }
        if self.verdicts.len() > before {
            self.review = Review::new(line.positions(), line.moves(), &self.verdicts);
            out.changed = true;
            self.announce_if_finished(out);
        }
    }

    fn announce_if_finished(&self, out: &mut Outbox) {
        if self.is_busy() {
            return;
        }
        let points = self.review.turning_points();
        out.announce(say!("review-done", count = points.len()));
        for slip in points {
            let (heading, why) = (self.heading(slip), self.explanation(slip));
            out.announce(say!("status-spoken", headline = heading, text = why));
        }
        for side in ashtapada_rules::Side::ALL {
            if let Some(accuracy) = self.accuracy(side) {
                let name = self.source.account().name(side);
                out.announce(say!("accuracy-spoken", name = name, accuracy = accuracy));
            }
        }
    }
}

fn file_review(record: &mut Match, index: usize, judgements: Vec<Judgement>) {
    let mut rounds = record.earlier.iter_mut().chain([&mut record.round]);
    if let Some(round) = rounds.nth(index) {
        round.review = judgements;
    }
}

impl Session {
    /// A review of the round in front, with whatever an earlier one found.
    pub(crate) fn new_review(&mut self) -> Option<Reviewing> {
        let source = match (self.stack.top(), &self.play) {
            (Screen::Replay(replay), _) => match replay.source.origin {
                Origin::Kept(id, index) => Source::kept(&self.kept(id)?, index)?,
                Origin::Opened(_) => replay.source.clone(),
            },
            (_, play) => play
                .as_ref()
                .and_then(|play| Source::kept(play.record(), play.record().earlier.len()))?,
        };
        let review = Reviewing::new(source);
        review.announce_if_finished(&mut self.out);
        Some(review)
    }

    /// Keeps new verdicts with their game.
    pub(crate) fn keep_review(&mut self) {
        let Screen::Review(review) = self.stack.top_mut() else { return };
        let Origin::Kept(id, index) = review.source.origin else { return };
        let fresh = review.verdicts.len() - review.saved;
        if fresh == 0 || (fresh < SAVE_EVERY && review.is_busy()) {
            return;
        }
        review.saved = review.verdicts.len();
        let judgements = review.verdicts.iter().map(to_judgement).collect();
        if let Some(play) = self.play.as_mut().filter(|play| play.record().id == id) {
            file_review(play.edit(), index, judgements);
        } else if let Some(mut record) = self.saver.store.kept(id) {
            file_review(&mut record, index, judgements);
            self.saver.store.keep(&record);
        }
    }
}
