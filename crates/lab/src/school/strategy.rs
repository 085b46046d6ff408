//! What the taught strategy wins, what each of its rules is worth, and whether other advice adds to it.

use rayon::prelude::*;
use thieves_rules::RuleSet;
use thieves_solver::taught::{Count, Strategy};

use crate::version::deal;

/// Whether it wins each of the classic deals from 1.
pub fn wins(strategy: &Strategy, deals: u32) -> Vec<bool> {
    let is_won = |number: u32| {
        let deal = deal(&RuleSet::FORTY_THIEVES, number.into());
        deal.is_won_by(&strategy.play(&deal))
    };
    (1..=deals).into_par_iter().map(is_won).collect()
}

fn variants() -> Vec<(String, Strategy)> {
    let taught = Strategy::taught();
    let mut variants = Vec::new();
    for &(count, _) in &taught.points {
        let points = taught.points.iter().copied().filter(|rule| rule.0 != count).collect();
        variants.push((format!("without {count:?}"), Strategy { points, ..taught }));
    }
    for steps in 1..taught.steps {
        variants.push((format!("{steps} steps ahead"), Strategy { steps, ..taught.clone() }));
    }
    // Advice is tried at half a point too, so the other points are doubled.
    let advice = [
        (Count::EmptyPiles, 1),
        (Count::OverNextHome, -1),
        (Count::Unlevel, -1),
        (Count::WaitedFor, 1),
    ];
    for (count, sign) in advice {
        for halves in [sign, 3 * sign] {
            let doubled = taught.points.iter().map(|&(count, points)| (count, 2 * points));
            let points = doubled.chain([(count, halves)]).collect();
            let name = format!("with {count:?} at {:+}", halves as f32 / 2.0);
            variants.push((name, Strategy { points, ..taught }));
        }
    }
    variants
}

/// A line for each variant, with the deals that it gains and loses against the strategy as taught.
pub fn table(deals: u32) -> String {
    let taught = wins(&Strategy::taught(), deals);
    let share =
        |wins: &[bool]| 100.0 * wins.iter().filter(|&&won| won).count() as f32 / deals as f32;
    let mut table = format!("as taught: {:.1}% of {deals} deals\n", share(&taught));
    for (name, strategy) in variants() {
        let wins = wins(&strategy, deals);
        let only =
            |one: &[bool], other: &[bool]| one.iter().zip(other).filter(|(a, b)| a > b).count();
        let (gained, lost) = (only(&wins, &taught), only(&taught, &wins));
        table += &format!("{name}: {:.1}%, gaining {gained} and losing {lost}\n", share(&wins));
    }
    table
}
