//! Finds the calibration that fits some forecasts best.

use thieves_rules::games::Calibration;

use super::forecasts::Forecast;

/// Logistic regression, by Newton's method on one weight at a time. A slight pull towards the
/// network's own odds keeps a game that is nearly always won from running away.
pub fn fit(forecasts: &[Forecast]) -> Calibration {
    const PRIOR: [f64; 6] = [1.0, 1.0, 1.0, 0.0, 0.0, 0.0];
    const PULL: f64 = 5.0;
    let mut weights = PRIOR;
    for nth in (0..6).cycle().take(1200) {
        let (mut slope, mut curve) = (PULL * (weights[nth] - PRIOR[nth]), PULL);
        for forecast in forecasts {
            let logit: f64 =
                forecast.inputs.iter().zip(weights).map(|(&x, w)| f64::from(x) * w).sum();
            let (chance, input) = (1.0 / (1.0 + (-logit).exp()), f64::from(forecast.inputs[nth]));
            slope += (chance - f64::from(forecast.fair_result)) * input;
            curve += chance * (1.0 - chance) * input * input;
        }
        weights[nth] -= 0.5 * slope / curve;
    }
    Calibration(weights.map(|weight| (100.0 * weight).round() as i16))
}

#[test]
fn the_fit_finds_the_calibration_that_made_the_outcomes() {
    let (truth, dice) = ([150i16, 100, 60, -80, 0, 50], &mut fastrand::Rng::with_seed(1));
    let forecast = |nth: usize| {
        let (stage, odds, mut said) = (nth % 3, 6.0 * dice.f32() - 3.0, [0.0; 6]);
        (said[stage], said[stage + 3]) = (odds, 1.0);
        let logit = (f32::from(truth[stage]) * odds + f32::from(truth[stage + 3])) / 100.0;
        let was_won = dice.f32() < 1.0 / (1.0 + (-logit).exp());
        Forecast { inputs: said, is_first: false, was_won, fair_result: was_won.into() }
    };
    let Calibration(found) = fit(&(0..15_000).map(forecast).collect::<Vec<_>>());
    assert!(
        found.iter().zip(truth).all(|(found, truth): (_, i16)| (found - truth).abs() < 15),
        "{found:?}"
    );
}
