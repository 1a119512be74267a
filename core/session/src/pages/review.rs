//! The Review page.

use ashtapada_art::Glyph;
use ashtapada_coach::Slip;
use ashtapada_rules::Side;

use super::{Pages, group};
use crate::command::{Command, Place};
use crate::review::Reviewing;
use crate::seating::{Seating, count};
use crate::wording::{run_on, say};
use crate::{Graph, Row, RowGroup, RowsPage, Seat};

impl Pages<'_> {
    #[expect(clippy::cast_precision_loss, reason = "it only fills a progress bar")]
    pub(super) fn review(&self, reviewing: &Reviewing) -> RowsPage {
        let (account, review) = (reviewing.source.account(), &reviewing.review);
        let mut picture = self.picture(account, reviewing.shown());
        if let Some(slip) = reviewing.slip() {
            picture.arrow(account.round.line.moves()[slip.ply], true);
            picture.arrow(slip.better, false);
        }
        let mut points: Vec<_> = review
            .turning_points()
            .into_iter()
            .map(|slip| self.slip(reviewing, slip, true))
            .collect();
        if reviewing.is_busy() {
            let (judged, all) = reviewing.progress();
            let text = say!("review-progress", judged = judged, all = all);
            points.insert(0, Row::Progress { text, fraction: judged as f32 / all as f32 });
        } else if points.is_empty() {
            points.push(Row::Paragraph { text: say!("review-clean") });
        }
        let accuracies = Seat::ALL.into_iter().filter_map(|seat| {
            let side = Seating::of(account.round).side(seat);
            Some(Row::Fact { title: account.name(side), value: reviewing.accuracy(side)? })
        });
        // Only the one in view is explained, since each explanation takes a small search.
        let slips = review.slips().iter().map(|slip| self.slip(reviewing, slip, false));
        let mut groups = vec![
            group(Some(say!("review-turning-points")), points),
            group(Some(say!("review-chances")), [Row::Chances { graph: graph(reviewing) }]),
            group(Some(say!("review-accuracy")), accuracies),
            RowGroup {
                footer: Some(say!("review-footer")),
                ..group(Some(say!("review-slips")), slips)
            },
        ];
        groups.retain(|group| !group.rows.is_empty());
        let play = self.control(say!("play-from-here"), Command::Go(Place::Start));
        RowsPage {
            board: Some(self.board(&picture, Some(account))),
            buttons: vec![play.with_glyph(Glyph::Play).primary()],
            ..self.rows_page(say!("review"), groups)
        }
    }

    fn slip(&self, reviewing: &Reviewing, slip: &Slip, explained: bool) -> Row {
        let account = reviewing.source.account();
        let (before, played) = (account.position(slip.ply), account.round.line.moves()[slip.ply]);
        let in_view = reviewing.cursor() == slip.ply + 1;
        let mut control = self.control(reviewing.heading(slip), Command::Show(slip.ply + 1));
        control.token =
            before.piece_at(played.from()).map(|piece| Seating::of(account.round).token(piece));
        control.detail = (explained || in_view).then(|| reviewing.explanation(slip));
        if in_view { control.primary() } else { control }.link()
    }
}

fn graph(reviewing: &Reviewing) -> Graph {
    let (account, review) = (reviewing.source.account(), &reviewing.review);
    let oranges =
        |white: &f32| if account.round.orange == Side::White { *white } else { 100.0 - white };
    let chances: Vec<_> = review.chances().iter().map(oranges).collect();
    let (name, cursor) = (account.name(account.round.orange), reviewing.cursor());
    let percent = |chance: f32| say!("percent", number = format!("{chance:.0}"));
    let place = match (reviewing.slip(), cursor.checked_sub(1)) {
        (Some(slip), _) => reviewing.heading(slip),
        (None, Some(ply)) => account.numbered(ply),
        (None, None) => say!("graph-start"),
    };
    let reading = match chances.get(cursor) {
        Some(&chance) => {
            say!("graph-reading", place = place, name = &name, chance = percent(chance))
        }
        None => place,
    };
    let extreme = |pick: fn(f32, f32) -> f32| chances.iter().copied().reduce(pick);
    let course = chances.first().zip(chances.last()).zip(extreme(f32::max).zip(extreme(f32::min)));
    let course = course.map(|((&first, &last), (high, low))| {
        let [first, last, high, low] = [first, last, high, low].map(percent);
        say!("graph-course", first = first, last = last, high = high, low = low)
    });
    Graph {
        points: chances.iter().map(|chance| chance / 100.0).collect(),
        span: count(reviewing.progress().1),
        slips: review.slips().iter().map(|slip| count(slip.ply + 1)).collect(),
        cursor: count(cursor),
        spoken: run_on([say!("graph-spoken", name = &name)].into_iter().chain(course)),
        reading,
    }
}
