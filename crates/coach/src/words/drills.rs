//! How a drill's turn is marked.

use thieves_rules::Position;

use super::cards::percent;
use super::facts::timed;
use super::habits::instance;
use super::hints::plan;
use super::review::{deed, severity};
use crate::plan::after;
use crate::review::Decision;
use crate::trial::{Outcome, Ruling};

pub fn ruling(start: &Position, ruling: &Ruling) -> String {
    let Ruling { outcome, best, tried, contrast, .. } = ruling;
    let [ours, theirs] =
        [tried, best].map(|it| it.chance.figure().map(percent).unwrap_or_default());
    let cost = best.chance.cost_of(tried.chance);
    let avoided = |subject: &str| contrast.as_ref().map(|it| avoided(start, it, subject));
    let (verdict, why) = match outcome {
        Outcome::Wrong => (
            format!("{}: your chance falls from {theirs} to {ours}.", severity(cost)),
            contrast.as_ref().map(|fault| blame(&after(start, &tried.moves[..fault.after]), fault)),
        ),
        Outcome::Shown => (
            format!("The best play, at {theirs}: {}.", plan(start, &best.moves).0),
            avoided("this"),
        ),
        _ if cost > 0.0 => {
            (format!("Good enough: your chance is {ours}, and {theirs} at best."), avoided("yours"))
        }
        _ => (format!("Right: your chance is {ours}."), avoided("yours")),
    };
    [Some(verdict), why].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// It says what a better way gains, and leaves its moves to be found.
fn blame(position: &Position, fault: &Decision) -> String {
    let gain = fault.fact.map(|fact| format!(" A better way {}.", timed(fact, fault.soon)));
    let deed = deed(position, fault.made());
    format!("You chose to {deed}: {}.{}", instance(position, fault), gain.unwrap_or_default())
}

fn avoided(position: &Position, contrast: &Decision, subject: &str) -> String {
    let gain =
        contrast.fact.map(|it| format!(" Unlike that, {subject} {}.", timed(it, contrast.soon)));
    let chance = contrast.played.chance.figure().map(percent).unwrap_or_default();
    let deed = deed(position, contrast.made());
    format!("The trap was to {deed}, at {chance}.{}", gain.unwrap_or_default())
}
