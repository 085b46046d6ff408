//! The chance of winning by following the hints, from what a player can see.

use thieves_rules::Position;
use thieves_rules::games::Calibration;

use crate::search::evaluation::LOGIT;
use crate::search::fair::outlook::Outlook;

/// Expansions for one chance. A whole game's must take about a second in a browser.
pub const BUDGET: usize = 250;
/// The network knows nothing finer than this, and a player should not be told "certain" by it.
const SUREST: f32 = 0.999;
/// Logarithms of odds beyond this all mean the same.
const MOST_LOGITS: f32 = 8.0;

/// What a calibration weighs: the network's odds and a constant, each for a full stock, a half-spent
/// one and a spent one. A position has a share of the two stages that it lies between.
pub fn inputs(position: &Position, odds: i32) -> [f32; 6] {
    let rules = position.rules();
    let logit = (odds as f32 / LOGIT as f32).clamp(-MOST_LOGITS, MOST_LOGITS);
    let dealt = rules.cards() - usize::from(rules.piles * rules.depth);
    // A stock that has been through once holds no more luck.
    let to_come = if position.is_redealt() { 0 } else { position.stock().len() };
    let left = (to_come as f32 / dealt as f32).min(1.0);
    let [full, half, spent] =
        [1.0, 0.5, 0.0].map(|stage: f32| (1.0 - 2.0 * (left - stage).abs()).max(0.0));
    [full * logit, half * logit, spent * logit, full, half, spent]
}

/// The chance that a calibration gives for what it weighs.
pub fn chance_from(Calibration(hundredths): Calibration, inputs: [f32; 6]) -> f32 {
    let terms = inputs.iter().zip(hundredths).map(|(input, weight)| input * f32::from(weight));
    let chance = 1.0 / (1.0 + (-terms.sum::<f32>() / 100.0).exp());
    (1000.0 * chance.clamp(1.0 - SUREST, SUREST)).round() / 1000.0
}

pub fn calibrated(calibration: Calibration, position: &Position, outlook: Outlook) -> f32 {
    match outlook {
        Outlook::Won => 1.0,
        Outlook::Lost => 0.0,
        Outlook::Odds(odds) => chance_from(calibration, inputs(position, odds)),
    }
}
