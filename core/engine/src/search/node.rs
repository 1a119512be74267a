//! Alpha-beta below the root, and the capture search beyond the horizon.

use ashtapada_rules::Position;

use super::{Search, no_move};
use crate::eval::evaluate;
use crate::level::is_hard_to_see;
use crate::picker::Picker;
use crate::score::{DRAW, INFINITE};
use crate::table::{Bound, Finding};

impl Search<'_> {
    pub(super) fn node(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if let Some(score) = self.enter(position, ply) {
            return score;
        }
        if !position.has_legal_move() {
            return no_move(position, ply);
        }
        if depth <= 0 && !self.level.follows_captures() {
            return evaluate(position);
        }
        let known = self.table.probe(position.hash(), ply);
        if let Some(Finding { score, depth: searched, bound, .. }) = known
            && searched >= depth
            && ((score >= beta && bound.settles(score, beta))
                || (score <= alpha && bound.settles(score, alpha + 1)))
        {
            return score;
        }

        // Past the horizon the mover may stand on its evaluation, unless it is in check.
        let every_move = depth > 0 || position.is_check();
        let (mut score, mut best) = (if every_move { -INFINITE } else { evaluate(position) }, None);
        if score >= beta {
            return score;
        }
        let first = known.and_then(|known| known.best);
        let mut picker = Picker::new(position, first, self.history, every_move);
        while let Some(next) = picker.next() {
            if self.careless && !position.is_check() && is_hard_to_see(position, next) {
                continue;
            }
            let floor = alpha.max(score);
            let found = -self.node(&position.play(next), ply + 1, depth - 1, -beta, -floor);
            if self.watch.expired() {
                return DRAW;
            }
            score = score.max(found);
            if found > floor {
                best = Some(next);
                self.extend_line(ply, next);
            }
            if found >= beta {
                if depth > 0 && position.capture(next).is_none() {
                    self.history.reward(position, next, depth);
                }
                break;
            }
        }
        if score == -INFINITE {
            // Every move was overlooked.
            return evaluate(position);
        }
        if self.is_selective() && depth > 0 {
            let bound = Bound::of(score, alpha, beta);
            self.table.store(position.hash(), ply, Finding { best, score, depth, bound });
        }
        score
    }
}
