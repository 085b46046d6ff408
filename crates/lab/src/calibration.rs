//! Fits the numbers that turn a network's odds into the chance that the hints win, and checks them.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;
use thieves_rules::games::Calibration;
use thieves_rules::{Move, View, parse_moves};
use thieves_solver::{Player, Setup};

use crate::files::{self, Log};
use crate::version::{deal, identity};

const FIRST_FITTED: u64 = 100_000;
const FIRST_CHECKED: u64 = 1;
/// One position in so many is looked at, from the deal on. Its neighbours would say the same.
const STRIDE: usize = 8;
/// The deals that are played between writes to the log.
const BATCH: usize = 50;
/// A tenth of the range with fewer positions than this is not judged.
const LEAST_POSITIONS: usize = 200;

#[derive(Clone, Copy, clap::Args)]
pub struct CalibrationOptions {
    /// The deals to fit on, from 100000; with 0, the game's present calibration is checked
    #[arg(long, default_value_t = 2000)]
    pub fit: u32,
    /// The deals to check on, from 1
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    pub check: u32,
}

pub struct Report {
    pub calibration: Calibration,
    /// The widest between chance and outcome in a tenth of the range. `None` with too few positions.
    pub gap: Option<f32>,
    /// The Brier score at the deal, as a share of the best constant guess's.
    brier: f32,
    options: CalibrationOptions,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { calibration, gap, brier, options: CalibrationOptions { fit, check } } = self;
        write!(f, "{calibration:?}, fitted on {fit} deals; on deals 1 to {check} ")?;
        match gap {
            Some(gap) => write!(
                f,
                "the widest gap is {:.1} points, and the Brier score {brier:.2}",
                100.0 * gap
            ),
            None => write!(f, "there are too few positions to judge it"),
        }
    }
}

/// Leaves the hints' games and a picture in the folder. `None` for a game that has no luck.
pub fn calibrate(
    setup: &Setup,
    options: CalibrationOptions,
    folder: &Path,
) -> Result<Option<Report>> {
    let (mut setup, name) = (setup.clone(), setup.rules().name);
    let start = View::of(&deal(setup.rules(), FIRST_CHECKED));
    if Player::with(setup.clone()).calibration_inputs(&start).is_none() {
        return Ok(None);
    }
    let file = |ending: &str| folder.join(format!("{name}.{ending}"));
    if options.fit > 0 {
        let inputs = forecasts(
            &setup,
            FIRST_FITTED,
            options.fit,
            &file("fit.log"),
            Player::calibration_inputs,
        )?;
        setup.calibration = Some(fit(&inputs));
    }
    let calibration =
        setup.calibration.with_context(|| format!("{name} has no calibration yet"))?;
    let chances =
        forecasts(&setup, FIRST_CHECKED, options.check, &file("check.log"), Player::chance)?;
    let tenth = |nth| tally(chances.iter().filter(|it| ((10.0 * it.said) as usize).min(9) == nth));
    let tenths: Vec<Tenth> =
        (0..10).map(tenth).filter(|&(count, ..)| count >= LEAST_POSITIONS).collect();
    files::replace(&file("svg"), plot(&tenths))?;
    let gap = tenths.iter().map(|(_, said, won)| (said - won).abs()).reduce(f32::max);
    Ok(Some(Report { calibration, gap, brier: brier(&chances), options }))
}

/// What was said of a position, and how its game ended.
struct Forecast<T> {
    said: T,
    is_deal: bool,
    was_won: bool,
}

/// Follows the hints through the deals that the log lacks, and then asks about its games' positions.
fn forecasts<T: Send>(
    setup: &Setup,
    first: u64,
    deals: u32,
    path: &Path,
    ask: fn(&mut Player, &View) -> Option<T>,
) -> Result<Vec<Forecast<T>>> {
    let job = format!("the hints in {} from deal {first}; {}", setup.rules().name, identity(setup));
    let mut log = Log::open(path, &job)?;
    let play = |&number: &u64| {
        let moves = Player::with(setup.clone()).play_out(&mut deal(setup.rules(), number));
        format!("{number}: {}", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    };
    let missing: Vec<u64> = (first..first + u64::from(deals)).skip(log.lines().len()).collect();
    for batch in missing.chunks(BATCH) {
        log.append(batch.par_iter().with_max_len(1).map(play).collect())?;
    }
    let of_game = |(index, line): (usize, &String)| {
        along_game(setup, first + index as u64, line, ask)
            .with_context(|| format!("line {} of {} is not a game", index + 2, path.display()))
    };
    let games = log.lines()[..deals as usize].par_iter().enumerate().map(of_game);
    Ok(games.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn along_game<T>(
    setup: &Setup,
    number: u64,
    line: &str,
    ask: fn(&mut Player, &View) -> Option<T>,
) -> Option<Vec<Forecast<T>>> {
    let moves = parse_moves(line.strip_prefix(&format!("{number}:"))?).ok()?;
    let (mut position, mut player) = (deal(setup.rules(), number), Player::with(setup.clone()));
    let mut said = Vec::new();
    for (nth, made) in moves.into_iter().enumerate() {
        if nth % STRIDE == 0 {
            said.extend(ask(&mut player, &View::of(&position)).map(|said| (said, nth == 0)));
        }
        position.play(made).ok()?;
    }
    let forecast = |(said, is_deal)| Forecast { said, is_deal, was_won: position.is_won() };
    Some(said.into_iter().map(forecast).collect())
}

/// Logistic regression, by Newton's method on one weight at a time. A slight pull towards the
/// network's own odds keeps a game that is nearly always won from running away.
fn fit(forecasts: &[Forecast<[f32; 6]>]) -> Calibration {
    const PRIOR: [f64; 6] = [1.0, 1.0, 1.0, 0.0, 0.0, 0.0];
    const PULL: f64 = 5.0;
    let mut weights = PRIOR;
    for nth in (0..6).cycle().take(1200) {
        let (mut slope, mut curve) = (PULL * (weights[nth] - PRIOR[nth]), PULL);
        for forecast in forecasts {
            let logit: f64 =
                forecast.said.iter().zip(weights).map(|(&x, w)| f64::from(x) * w).sum();
            let (chance, input) = (1.0 / (1.0 + (-logit).exp()), f64::from(forecast.said[nth]));
            slope += (chance - f64::from(forecast.was_won)) * input;
            curve += chance * (1.0 - chance) * input * input;
        }
        weights[nth] -= 0.5 * slope / curve;
    }
    Calibration(weights.map(|weight| (100.0 * weight).round() as i16))
}

/// Of the positions in one tenth of the range: how many, their mean chance, and the share won.
type Tenth = (usize, f32, f32);

fn tally<'a>(forecasts: impl Iterator<Item = &'a Forecast<f32>>) -> Tenth {
    let add = |(count, said, won): Tenth, forecast: &Forecast<f32>| {
        (count + 1, said + forecast.said, won + f32::from(forecast.was_won))
    };
    let (count, said, won) = forecasts.fold((0, 0.0, 0.0), add);
    (count, said / count as f32, won / count as f32)
}

fn brier(forecasts: &[Forecast<f32>]) -> f32 {
    let deals = || forecasts.iter().filter(|forecast| forecast.is_deal);
    let (count, _, rate) = tally(deals());
    let squares: f32 = deals().map(|it| (it.said - f32::from(it.was_won)).powi(2)).sum();
    squares / count as f32 / (rate * (1.0 - rate))
}

fn plot(tenths: &[Tenth]) -> String {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -20 390 370" width="390" font-family="sans-serif" font-size="13" text-anchor="middle">
<title>Games won against the chance given</title>
<rect x="-60" y="-20" width="390" height="370" fill="white"/>
<path d="M0 300V285L285 0H300V15L15 300Z" fill="#e6e2d6"/>
<path d="M0 0V300H300M0 300L300 0" fill="none" stroke="#777"/>
<text x="150" y="340">chance given</text><text transform="translate(-44 150) rotate(-90)">games won</text>
"##,
    );
    for percent in (0..=100).step_by(20) {
        let (x, y) = (3 * percent, 304 - 3 * percent);
        svg += &format!(
            "<text x=\"{x}\" y=\"318\">{percent}%</text><text x=\"-20\" y=\"{y}\">{percent}%</text>\n"
        );
    }
    for (_, said, won) in tenths {
        let (x, y) = (300.0 * said, 300.0 * (1.0 - won));
        svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4.5\" fill=\"#1d6a4b\"/>\n");
    }
    svg + "</svg>\n"
}

#[test]
fn the_fit_finds_the_calibration_that_made_the_outcomes() {
    let (truth, dice) = ([150i16, 100, 60, -80, 0, 50], &mut fastrand::Rng::with_seed(1));
    let forecast = |nth: usize| {
        let (stage, odds, mut said) = (nth % 3, 6.0 * dice.f32() - 3.0, [0.0; 6]);
        (said[stage], said[stage + 3]) = (odds, 1.0);
        let logit = (f32::from(truth[stage]) * odds + f32::from(truth[stage + 3])) / 100.0;
        Forecast { said, is_deal: false, was_won: dice.f32() < 1.0 / (1.0 + (-logit).exp()) }
    };
    let Calibration(found) = fit(&(0..15_000).map(forecast).collect::<Vec<_>>());
    assert!(
        found.iter().zip(truth).all(|(found, truth): (_, i16)| (found - truth).abs() < 15),
        "{found:?}"
    );
}
