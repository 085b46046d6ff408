//! Calibrates the chance of winning, and checks it.
//!
//! `chance play GAME FIRST COUNT FILE` follows the hints through so many deals, or goes on with an
//! unfinished file. `chance fit GAME FILE` prints a calibration for the game's record.
//! `chance check GAME FILE [SVG]` compares the chances with what happened, and can draw that.

use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use rayon::prelude::*;
use thieves_rules::games::Calibration;
use thieves_rules::{DealNumber, Move, Position, RuleSet, View, parse_moves};
use thieves_solver::Player;

/// One position in so many is looked at, from the deal on. Its neighbours would say the same.
const STRIDE: usize = 8;
const BATCH: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", game, first, count, file] => {
            play(game.parse()?, first.parse()?, count.parse()?, file)
        }
        ["fit", game, file] => {
            println!("{:?}", fit(&samples(game.parse()?, file, inputs)?));
            Ok(())
        }
        ["check", game, file, ref svg @ ..] => {
            let samples = samples(game.parse()?, file, Player::chance)?;
            let tenths = check(&samples);
            Ok(svg.iter().try_for_each(|path| fs::write(path, plot(&tenths)))?)
        }
        _ => {
            Err("usage: chance play GAME FIRST COUNT FILE | fit GAME FILE | check GAME FILE [SVG]"
                .into())
        }
    }
}

fn play(rules: RuleSet, first: u128, count: u128, path: &str) -> Result<(), Box<dyn Error>> {
    let mut file = File::options().append(true).create(true).open(path)?;
    let done = fs::read_to_string(path)?.lines().count() as u128;
    let deals: Vec<DealNumber> =
        (first + done..first + count).filter_map(DealNumber::new).collect();
    let line = |&deal: &DealNumber| {
        let moves = Player::default().play_out(&mut Position::deal(rules, deal));
        format!("{deal}: {}\n", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    };
    for batch in deals.chunks(BATCH) {
        file.write_all(batch.par_iter().with_max_len(1).map(line).collect::<String>().as_bytes())?;
    }
    Ok(())
}

struct Sample<T> {
    said: T,
    is_deal: bool,
    was_won: bool,
}

fn inputs(player: &mut Player, view: &View) -> Option<[f32; 6]> {
    player.calibration_inputs(view)
}

fn samples<T: Send>(
    rules: RuleSet,
    path: &str,
    ask: fn(&mut Player, &View) -> Option<T>,
) -> Result<Vec<Sample<T>>, Box<dyn Error>> {
    let of_game = |line: &str| {
        let (deal, moves) = line.split_once(':')?;
        let (mut position, mut player) =
            (Position::deal(rules, deal.parse().ok()?), Player::default());
        let mut said = Vec::new();
        for (nth, made) in parse_moves(moves).ok()?.into_iter().enumerate() {
            if nth % STRIDE == 0 {
                said.extend(ask(&mut player, &View::of(&position)).map(|said| (said, nth == 0)));
            }
            position.play(made).ok()?;
        }
        let sample = |(said, is_deal)| Sample { said, is_deal, was_won: position.is_won() };
        Some(said.into_iter().map(sample).collect::<Vec<_>>())
    };
    let games: Option<Vec<_>> = fs::read_to_string(path)?.par_lines().map(of_game).collect();
    Ok(games.ok_or("a line of the file is not a game")?.into_iter().flatten().collect())
}

/// Logistic regression, by Newton's method on one weight at a time. A slight pull towards the
/// network's own odds keeps a game that is nearly always won from running away.
fn fit(samples: &[Sample<[f32; 6]>]) -> Calibration {
    const PRIOR: [f64; 6] = [1.0, 1.0, 1.0, 0.0, 0.0, 0.0];
    const PULL: f64 = 5.0;
    let mut weights = PRIOR;
    for nth in (0..6).cycle().take(1200) {
        let (mut slope, mut curve) = (PULL * (weights[nth] - PRIOR[nth]), PULL);
        for sample in samples {
            let logit: f64 = sample.said.iter().zip(weights).map(|(&x, w)| f64::from(x) * w).sum();
            let (chance, input) = (1.0 / (1.0 + (-logit).exp()), f64::from(sample.said[nth]));
            slope += (chance - f64::from(sample.was_won)) * input;
            curve += chance * (1.0 - chance) * input * input;
        }
        weights[nth] -= 0.5 * slope / curve;
    }
    Calibration(weights.map(|weight| (100.0 * weight).round() as i16))
}

/// Of the positions in one tenth of the range: how many, their mean chance, and the share won.
type Tenth = (usize, f32, f32);

fn tally<'a>(samples: impl Iterator<Item = &'a Sample<f32>>) -> Tenth {
    let add = |(count, said, won): Tenth, sample: &Sample<f32>| {
        (count + 1, said + sample.said, won + f32::from(sample.was_won))
    };
    let (count, said, won) = samples.fold((0, 0.0, 0.0), add);
    (count, said / count as f32, won / count as f32)
}

fn check(samples: &[Sample<f32>]) -> Vec<Tenth> {
    let tenth = |nth| tally(samples.iter().filter(|it| ((10.0 * it.said) as usize).min(9) == nth));
    let tenths: Vec<Tenth> = (0..10).map(tenth).filter(|&(count, ..)| count >= 200).collect();
    for (count, said, won) in &tenths {
        println!("{count:6} positions: {:5.1}% said, {:5.1}% won", 100.0 * said, 100.0 * won);
    }
    let deals = || samples.iter().filter(|sample| sample.is_deal);
    let (count, _, rate) = tally(deals());
    let brier =
        deals().map(|it| (it.said - f32::from(it.was_won)).powi(2)).sum::<f32>() / count as f32;
    let gap = tenths.iter().map(|(_, said, won)| (said - won).abs()).fold(0.0, f32::max);
    println!(
        "widest gap {:.1} points; at {count} deals the Brier score is {brier:.3}, {:.2} of a constant guess's",
        100.0 * gap,
        brier / (rate * (1.0 - rate))
    );
    tenths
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
