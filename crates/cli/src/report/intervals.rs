//! 95% score intervals. Unlike the normal approximation, they hold for few deals and rare events.

const Z: f64 = 1.959_964;

/// Wilson's, for the share that `count` is of `total`.
pub fn share(count: usize, total: usize) -> (f64, f64) {
    let (count, total) = (count as f64, total as f64);
    let (middle, half_width) =
        (count + Z * Z / 2.0, Z * (count * (total - count) / total + Z * Z / 4.0).sqrt());
    let scaled = |bound: f64| bound.max(0.0) / (total + Z * Z);
    (scaled(middle - half_width), scaled(middle + half_width))
}

/// Tango's, for the share of `total` deals that a second player wins more than a first. Only the
/// second won `gained` of them, and only the first won `lost`.
pub fn paired_gain(gained: usize, lost: usize, total: usize) -> (f64, f64) {
    (-highest_gain(lost, gained, total), highest_gain(gained, lost, total))
}

/// The highest gain that the score test does not reject, found by halving.
fn highest_gain(gained: usize, lost: usize, total: usize) -> f64 {
    let (gained, lost, total) = (gained as f64, lost as f64, total as f64);
    let is_rejected = |gain: f64| {
        // The likeliest share of deals that only the first wins, if this is the gain.
        let b = (2.0 * total - gained + lost) * gain - gained - lost;
        let root = (b * b + 8.0 * total * lost * gain * (1.0 - gain)).max(0.0).sqrt();
        let share_lost = (root - b) / (4.0 * total);
        let variance = total * (2.0 * share_lost + gain * (1.0 - gain));
        total * gain - (gained - lost) > Z * variance.max(0.0).sqrt()
    };
    let (mut low, mut high) = ((gained - lost) / total, 1.0);
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        if is_rejected(middle) { high = middle } else { low = middle }
    }
    high
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded((low, high): (f64, f64)) -> [f64; 2] {
        [low, high].map(|bound| (1000.0 * bound).round() / 1000.0)
    }

    /// The example of Fagerland, Lydersen and Laake, Statistics in Medicine 33 (2014).
    #[test]
    fn a_paired_interval_matches_a_published_one() {
        assert_eq!(rounded(paired_gain(1, 7, 21)), [-0.517, -0.026]);
    }

    #[test]
    fn it_has_width_where_the_players_never_or_always_differ() {
        assert_eq!(rounded(paired_gain(0, 0, 100)), [-0.037, 0.037]);
        assert_eq!(rounded(paired_gain(10, 0, 10)), [0.445, 1.0]);
        assert_eq!(rounded(paired_gain(0, 1, 1)), [-1.0, 0.587]);
    }

    /// Summed over every result that so many deals can have.
    fn coverage(total: usize, gain_rate: f64, loss_rate: f64) -> f64 {
        let factorial = |n: usize| (1..=n).map(|k| k as f64).product::<f64>();
        let term = |rate: f64, count: usize| rate.powi(count as i32) / factorial(count);
        let results =
            (0..=total).flat_map(|gained| (0..=total - gained).map(move |lost| (gained, lost)));
        let covering = results.filter(|&(gained, lost)| {
            let (low, high) = paired_gain(gained, lost, total);
            (low..=high).contains(&(gain_rate - loss_rate))
        });
        let chance = |(gained, lost): (usize, usize)| {
            let same = term(1.0 - gain_rate - loss_rate, total - gained - lost);
            factorial(total) * term(gain_rate, gained) * term(loss_rate, lost) * same
        };
        covering.map(chance).sum()
    }

    #[test]
    fn it_holds_the_true_gain_about_95_times_in_100() {
        for total in [10, 40, 100] {
            for rates in
                [(0.0, 0.0), (0.01, 0.0), (0.02, 0.02), (0.1, 0.03), (0.1, 0.3), (0.5, 0.4)]
            {
                let covered = coverage(total, rates.0, rates.1);
                assert!(covered > 0.93, "{total} deals at {rates:?}: {covered}");
            }
        }
        assert!((0.94..0.96).contains(&coverage(100, 0.1, 0.3)));
    }
}
