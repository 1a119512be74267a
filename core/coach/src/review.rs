//! A round's winning chances, accuracy and slips, worked out from its verdicts.

use std::sync::Arc;

use ashtapada_rules::{Move, Position, Side};

use crate::{Slip, Verdict};

const TURNING_POINTS: usize = 3;

/// What the verdicts so far say about a round.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use ashtapada_coach::{Review, SlipKind, judge};
/// use ashtapada_rules::{Game, Position};
///
/// let (mut round, mut moves) = (vec![Position::start(Game::Chess)], Vec::new());
/// for (ply, text) in ["f2f3", "e7e5", "g2g4", "d8h4"].into_iter().enumerate() {
///     moves.push(round[ply].parse_move(text)?);
///     round.push(round[ply].play(moves[ply]));
/// }
/// let stop = AtomicBool::new(false);
/// let verdicts: Vec<_> = (0..round.len()).map_while(|ply| judge(&round, ply, &stop)).collect();
/// let review = Review::new(&round, &moves, &verdicts);
/// let worst = review.turning_points()[0];
/// assert_eq!((worst.ply, worst.kind), (2, SlipKind::Blunder));
/// # Ok::<(), ashtapada_rules::MoveError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Review {
    chances: Vec<f32>,
    /// The accuracy of each judged move, by side.
    accuracies: [Vec<f32>; 2],
    slips: Vec<Slip>,
}

impl Review {
    /// Reviews as much of a round as has been judged. `moves[n]` leads from `positions[n]`, whose
    /// verdict is `verdicts[n]`. Nothing is searched here.
    pub fn new(positions: &[Position], moves: &[Move], verdicts: &[Verdict]) -> Self {
        let round: Arc<[Position]> = positions.into();
        let white = |(position, verdict): (&Position, &Verdict)| match position.turn() {
            Side::White => verdict.chance(),
            Side::Black => 100.0 - verdict.chance(),
        };
        let chances = positions.iter().zip(verdicts).map(white).collect();
        let mut review = Self { chances, ..Self::default() };
        let judged = positions.windows(2).zip(verdicts.windows(2)).zip(moves);
        for (ply, ((pair, verdicts), &played)) in judged.enumerate() {
            let (position, before, after) = (&pair[0], &verdicts[0], &verdicts[1]);
            // When the engine's own choice scores worse a ply later, the engine has only seen more.
            let blameless =
                before.line.first() == Some(&played) || position.legal_moves().len() == 1;
            let drop = if blameless { 0.0 } else { before.chance() - (100.0 - after.chance()) };
            review.accuracies[position.turn().index()].push(move_accuracy(drop.max(0.0)));
            review.slips.extend(Slip::new(&round, ply, played, [before, after], drop));
        }
        review
    }

    /// White's winning chance in each judged position, from 0 to 100.
    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    /// The mean accuracy of the judged moves of `side`, from 0 to 100, if it has made any.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let moves = &self.accuracies[side.index()];
        let count: f32 = moves.iter().map(|_| 1.0).sum();
        (!moves.is_empty()).then(|| moves.iter().sum::<f32>() / count)
    }

    /// Every inaccuracy, mistake and blunder, in the order that they were played.
    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }

    /// The three biggest slips, the biggest first.
    pub fn turning_points(&self) -> Vec<&Slip> {
        let mut slips: Vec<_> = self.slips.iter().collect();
        slips.sort_by(|a, b| b.drop.total_cmp(&a.drop));
        slips.truncate(TURNING_POINTS);
        slips
    }
}

/// Lichess's published formula for a move that gives up `drop` points of winning chance.
fn move_accuracy(drop: f32) -> f32 {
    (103.17 * (-0.04354 * drop).exp() - 3.17).clamp(0.0, 100.0)
}
