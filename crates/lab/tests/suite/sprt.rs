//! The sequential test's error rates, on simulated results.

use fastrand::Rng;
use thieves_lab::sprt::{Bounds, ERROR_RATE, Tally};

const RUNS: u32 = 600;

fn bounds(text: &str) -> Bounds {
    text.parse().unwrap()
}

/// The share of runs that pass, where the versions differ on a share of the deals.
fn pass_rate(bounds: Bounds, differ: f64, gain: f64, dice: &mut Rng) -> f64 {
    let mut passes = |_: &u32| {
        let mut tally = Tally::default();
        loop {
            let roll = dice.f64();
            tally
                .add(roll >= (differ + gain) / 2.0, roll < (differ + gain) / 2.0 || roll >= differ);
            if let Some(has_passed) = tally.decision(bounds) {
                return has_passed;
            }
        }
    };
    (0..RUNS).filter(&mut passes).count() as f64 / f64::from(RUNS)
}

#[test]
fn it_errs_one_time_in_twenty_at_each_bound() {
    let dice = &mut Rng::with_seed(1);
    // Three standard errors of a rate that is measured on so many runs.
    let slack = 3.0 * (ERROR_RATE * (1.0 - ERROR_RATE) / f64::from(RUNS)).sqrt();
    for (text, low, high) in [("0,2", 0.0, 0.02), ("-2,0", -0.02, 0.0), ("-1,3", -0.01, 0.03)] {
        for differ in [0.04, 0.3] {
            let errors = [
                pass_rate(bounds(text), differ, low, dice),
                1.0 - pass_rate(bounds(text), differ, high, dice),
            ];
            println!("{text}, differing on {differ}: {errors:.3?}");
            assert!(
                errors.iter().all(|error| (error - ERROR_RATE).abs() < slack),
                "{text} {differ}: {errors:?}"
            );
        }
    }
}

#[test]
fn it_hardly_errs_well_outside_the_bounds() {
    let dice = &mut Rng::with_seed(2);
    assert!(pass_rate(bounds("0,2"), 0.3, -0.02, dice) < 0.005);
    assert!(pass_rate(bounds("0,2"), 0.3, 0.04, dice) > 0.995);
}

/// With a gain of 2 points, 146 deals in a row without a difference have a chance below 1 in 19.
#[test]
fn versions_that_never_differ_are_no_better_and_no_worse() {
    for (text, has_passed) in [("0,2", false), ("-2,0", true)] {
        let after = |both| Tally { both, ..Tally::default() }.decision(bounds(text));
        assert_eq!([after(0), after(145), after(146)], [None, None, Some(has_passed)]);
    }
}
