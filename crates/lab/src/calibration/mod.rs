//! Fits the numbers that turn a network's odds into the chance that the hints win, and checks them.

mod fit;
mod forecasts;
mod games;
mod luck;
mod plot;

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use thieves_rules::games::Calibration;
use thieves_solver::{Setup, chance_from};

use crate::files;
use fit::fit;
use forecasts::{Forecast, forecasts};
use games::{Opening, hinted_games};

const FIRST_FITTED: u64 = 100_000;
const FIRST_HASTY: u64 = 150_000;
const FIRST_CHECKED: u64 = 1;
/// A first, rough fit takes one game in so many.
const GAMES_PER_ROUGH: usize = 3;
/// A tenth of the range with fewer positions than this is not judged.
const LEAST_POSITIONS: usize = 200;

#[derive(Clone, Copy, clap::Args)]
pub struct CalibrationOptions {
    /// The deals to fit on, from 100000; with 0, the game's present calibration is checked
    #[arg(long, default_value_t = 1000)]
    pub fit: u32,
    /// More deals to fit on, which begin in haste: the hints alone seldom come to a poor position in
    /// a gentle game, and players do [default: a quarter as many]
    #[arg(long)]
    pub hasty: Option<u32>,
    /// The deals to check on, from 1
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    pub check: u32,
}

pub struct Report {
    pub calibration: Calibration,
    /// Those that hold enough positions to be judged.
    tenths: Vec<Tenth>,
    /// The Brier score at the first card, as a share of the best constant guess's. `None`
    /// where every game ended alike.
    brier: Option<f32>,
    wins: usize,
    options: CalibrationOptions,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report {
            calibration,
            tenths,
            brier,
            wins,
            options: CalibrationOptions { fit, check, .. },
        } = self;
        write!(
            f,
            "{calibration:?}, fitted on {fit} deals; of deals 1 to {check} the hints win {wins}; "
        )?;
        let gap = |result: fn(&Tenth) -> f32| {
            tenths.iter().map(|tenth| 100.0 * (tenth.said - result(tenth)).abs()).reduce(f32::max)
        };
        match gap(|tenth| tenth.fair_result).zip(gap(|tenth| tenth.won)) {
            Some((fair, plain)) => write!(
                f,
                "the widest gap in {} tenths is {fair:.1} points, or {plain:.1} with the luck left in",
                tenths.len()
            )?,
            None => write!(f, "there are too few positions to judge it")?,
        }
        brier.map_or(Ok(()), |brier| write!(f, "; the Brier score is {brier:.2}"))
    }
}

/// Leaves the hints' games and a picture in the folder. `None` for a game that has no luck.
pub fn calibrate(
    setup: &Setup,
    options: CalibrationOptions,
    folder: &Path,
) -> Result<Option<Report>> {
    let (mut setup, name) = (setup.clone(), setup.rules().name);
    if !setup.rules().hides_cards() {
        return Ok(None);
    }
    let file = |ending: &str| folder.join(format!("{name}.{ending}"));
    if options.fit > 0 {
        let hasty = options.hasty.unwrap_or(options.fit / 4);
        let mut games =
            hinted_games(&setup, Opening::Hinted, FIRST_FITTED, options.fit, &file("fit.log"))?;
        games.extend(hinted_games(&setup, Opening::Hasty, FIRST_HASTY, hasty, &file("hasty.log"))?);
        // Luck is measured by a chance, so a rough one comes first.
        setup.calibration = None;
        let some: Vec<_> = games.iter().step_by(GAMES_PER_ROUGH).cloned().collect();
        setup.calibration = Some(fit(&forecasts(&setup, &some)));
        setup.calibration = Some(fit(&forecasts(&setup, &games)));
    }
    let calibration =
        setup.calibration.with_context(|| format!("{name} has no calibration yet"))?;
    let games =
        hinted_games(&setup, Opening::Hinted, FIRST_CHECKED, options.check, &file("check.log"))?;
    let chances: Vec<_> = forecasts(&setup, &games)
        .into_iter()
        .map(|it| (chance_from(calibration, it.inputs), it))
        .collect();
    let tenth =
        |nth| Tenth::of(chances.iter().filter(|(said, _)| ((10.0 * said) as usize).min(9) == nth));
    let tenths: Vec<_> = (0..10).map(tenth).filter(|it| it.positions >= LEAST_POSITIONS).collect();
    files::replace(&file("svg"), plot::plot(&tenths))?;
    let wins = games.iter().filter(|game| game.is_won).count();
    Ok(Some(Report { calibration, tenths, brier: brier(&chances), wins, options }))
}

/// The positions in one tenth of the range, with their means.
struct Tenth {
    positions: usize,
    said: f32,
    won: f32,
    fair_result: f32,
}

impl Tenth {
    fn of<'a>(chances: impl Iterator<Item = &'a (f32, Forecast)> + Clone) -> Tenth {
        let positions = chances.clone().count();
        let mean = |of: fn(&(f32, Forecast)) -> f32| {
            chances.clone().map(of).sum::<f32>() / positions as f32
        };
        Tenth {
            positions,
            said: mean(|(said, _)| *said),
            won: mean(|(_, it)| it.was_won.into()),
            fair_result: mean(|(_, it)| it.fair_result),
        }
    }
}

fn brier(chances: &[(f32, Forecast)]) -> Option<f32> {
    let firsts = chances.iter().filter(|(_, forecast)| forecast.is_first);
    let Tenth { positions, won: rate, .. } = Tenth::of(firsts.clone());
    let squares: f32 = firsts.map(|(said, it)| (said - f32::from(it.was_won)).powi(2)).sum();
    Some(squares / positions as f32 / (rate * (1.0 - rate))).filter(|score| score.is_finite())
}
