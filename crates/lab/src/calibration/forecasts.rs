//! What the network said along the hints' games, beside what came of them.

use fastrand::Rng;
use rayon::prelude::*;
use thieves_rules::View;
use thieves_solver::{Player, Setup};

use super::games::HintedGame;
use super::luck::luck;

/// A forecast is made at one card in so many. Its neighbours would say the same.
const STRIDE: usize = 3;

pub struct Forecast {
    /// What a calibration weighs.
    pub inputs: [f32; 6],
    pub is_first: bool,
    pub was_won: bool,
    /// The result, less the luck of the cards that showed later. It has the same mean as the result,
    /// and varies far less.
    pub fair_result: f32,
}

/// Luck is left in unless the setup has a calibration.
pub fn forecasts(setup: &Setup, games: &[HintedGame]) -> Vec<Forecast> {
    games.par_iter().flat_map_iter(|game| along_game(setup, game)).collect()
}

fn along_game(setup: &Setup, game: &HintedGame) -> Vec<Forecast> {
    let (mut position, mut player) = (game.start.clone(), Player::with(setup.clone()));
    let (mut forecasts, dice) = (Vec::<Forecast>::new(), &mut Rng::with_seed(game.number));
    let mut reveals = 0;
    for &made in &game.moves {
        let shows_a_card = position.is_uncertain() && position.reveals(made);
        let before = shows_a_card.then(|| View::of(&position));
        position.play(made).expect("it was read as legal");
        let Some(before) = before else { continue };
        let after = View::of(&position);
        let luck = luck(&mut player, &before, made, &after, dice).unwrap_or(0.0);
        forecasts.iter_mut().for_each(|earlier| earlier.fair_result -= luck);
        if reveals % STRIDE == 0
            && let Some(inputs) = player.calibration_inputs(&before, made, &after)
        {
            let (is_first, was_won) = (reveals == 0, game.is_won);
            forecasts.push(Forecast { inputs, is_first, was_won, fair_result: was_won.into() });
        }
        reveals += 1;
    }
    forecasts
}
