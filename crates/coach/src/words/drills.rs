//! How a drill's turn is marked.

use thieves_rules::Position;
use thieves_words::{paragraph, say};

use super::cards::{percent, step};
use super::facts::timed;

use super::hints::plan;
use super::review::{carries, chose_wrongly, severity};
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
            say!(drill_wrong, severity = severity(cost), theirs, ours),
            contrast.as_ref().map(|fault| blame(&after(start, &tried.moves[..fault.after]), fault)),
        ),
        Outcome::Shown => {
            (say!(drill_answer, theirs, steps = plan(start, &best.moves).0), avoided("this"))
        }
        _ if cost > 0.0 => (say!(drill_good_enough, ours, theirs), avoided("yours")),
        _ => (say!(drill_right, ours), avoided("yours")),
    };
    paragraph([Some(verdict), why])
}

/// It says what a better way gains, and leaves its moves to be found.
fn blame(position: &Position, fault: &Decision) -> String {
    let gain = fault.fact.map(|fact| say!(a_better_way, gain = timed(fact, fault.soon)));
    paragraph([Some(chose_wrongly(position, fault)), gain])
}

fn avoided(position: &Position, contrast: &Decision, whose: &str) -> String {
    let gain =
        contrast.fact.map(|it| say!(unlike_the_trap, whose, gain = timed(it, contrast.soon)));
    let (made, chance) =
        (contrast.made(), contrast.played.chance.figure().map(percent).unwrap_or_default());
    paragraph([
        Some(say!(the_trap, carries = carries(made), step = step(position, made), chance)),
        gain,
    ])
}
