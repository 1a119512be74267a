//! A match's score, as a percentage and as an Elo difference.

use std::fmt;

/// The first player's results. The two games from one opening are not independent, so the error
/// is taken over pairs.
#[derive(Default)]
pub(crate) struct Standing {
    /// Games by half points: losses, draws, wins.
    games: [u32; 3],
    /// Pairs by half points.
    pairs: [u32; 5],
}

impl Standing {
    pub(crate) fn add_pair(&mut self, half_points: [u8; 2]) {
        let [first, second] = half_points.map(usize::from);
        self.games[first] += 1;
        self.games[second] += 1;
        self.pairs[first + second] += 1;
    }

    /// The share of the points, and the half-width of its 95% interval.
    fn share(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let average = |measure: &dyn Fn(f64) -> f64| {
            let weighted = (0..).zip(self.pairs).map(|(half_points, pairs)| {
                measure(f64::from(half_points) / 4.0) * f64::from(pairs)
            });
            weighted.sum::<f64>() / count
        };
        let mean = average(&|share| share);
        (mean, 1.96 * (average(&|share| (share - mean).powi(2)) / count).sqrt())
    }
}

fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], (share, error)) = (self.games, self.share());
        write!(f, "{} games: +{wins} ={draws} -{losses}, ", wins + draws + losses)?;
        write!(f, "{:.1}% ± {:.1}, ", 100.0 * share, 100.0 * error)?;
        write!(
            f,
            "Elo {:+.0} ({:+.0} to {:+.0})",
            elo(share),
            elo(share - error),
            elo(share + error)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let mut standing = Standing::default();
        for _ in 0..50 {
            standing.add_pair([2, 2]);
            standing.add_pair([1, 1]);
        }
        assert_eq!(
            standing.to_string(),
            "200 games: +100 =100 -0, 75.0% ± 4.9, Elo +191 (+148 to +240)"
        );
    }
}
