//! Learns the network's weights by self-play, with TD(λ).
//!
//! Games are played in batches with frozen weights and learned from in order, so the result depends
//! on the seed and not on the number of threads.

pub mod deep;

use rayon::prelude::*;
use thieves_rules::games::{Search, Tuning, Weights};
use thieves_rules::{DealNumber, Position, RuleSet};

use super::board::Board;
use super::evaluator::SuitEvaluator;
use super::features;
use super::state::MOST_PILES;
use super::step::Step;
use super::weights::{has_relative_features, network};
use crate::search::fair::lookahead::Lookahead;
use crate::search::game::Game;
use crate::search::learner::{Learner, Sample, WEIGHT_SCALE, sigmoid};
use crate::search::network::Network;

/// Far from the deals on which figures are reported.
const FIRST_DEAL: u64 = 1_000_000_000;
const GAMES_PER_BATCH: u64 = 64;
const FIRST_RATE: f32 = 0.001;
const LAMBDA: f32 = 0.5;
const LOOKAHEAD: usize = 250;
/// A game that gets stuck is given an extra pile, up to so many times, and each multiplies the
/// result by a discount. That tells a near miss from a hopeless game.
const MOST_EXTRA_PILES: usize = 2;
const EXTRA_PILE_DISCOUNT: f32 = 0.25;
/// A game that is lost even so is worth up to this much, by how little waste it leaves.
const BEST_LOSS: f32 = 0.3;

/// Plays one deal greedily. Returns the positions that it chose, and whether it won.
fn play(network: &Network, games: &[(RuleSet, Tuning)], deal: u64) -> (Vec<Sample>, bool) {
    let (round, (rules, tuning)) =
        (deal / games.len() as u64, games[(deal % games.len() as u64) as usize]);
    let position = Position::deal(rules, DealNumber::new(deal.into()).expect("in range"));
    // One network serves the solver, which sees face-down cards, and the hints, which do not.
    let pack = if round % 3 == 0 { Board::new } else { Board::blind };
    let mut board = pack(&position, tuning).expect("a dealt game");
    let (mut evaluator, mut lookahead) = (SuitEvaluator::new(network), Lookahead::default());
    let (mut samples, mut extra_piles) = (Vec::new(), Vec::new());
    let mut state = board.root();
    while !state.is_won() {
        while let Some(pile) = board.blank_pile(&state) {
            board.turn_up(&mut state, pile);
            board.send_safe_cards(&mut state, |_| {});
        }
        let budget = LOOKAHEAD << u8::from(!state.can_draw());
        let Some(best) = lookahead.best(&mut board, &mut evaluator, &state, budget) else {
            if extra_piles.len() == MOST_EXTRA_PILES || usize::from(board.rules.piles) == MOST_PILES
            {
                break;
            }
            extra_piles.push(samples.len());
            board.rules.piles += 1;
            board.talon_version += 1;
            continue;
        };
        state = best.state;
        let mut facts = Vec::with_capacity(320);
        features::of_state(&board, &state, |suit, row| facts.push((4 * row + suit) as u16));
        samples.push(Sample {
            facts,
            target: sigmoid(best.value.odds as f32 / WEIGHT_SCALE.pow(2) as f32),
        });
        if state.can_draw() && !best.has_exposed {
            state = board.after(&state, Step::DRAW);
        }
    }
    let nearness =
        (1.0 - state.talon.count_ones() as f32 / (24.0 * f32::from(rules.decks))).max(0.0);
    let mut later = if state.is_won() { 1.0 } else { BEST_LOSS * nearness * nearness };
    for (index, sample) in samples.iter_mut().enumerate().rev() {
        later *= EXTRA_PILE_DISCOUNT
            .powi(extra_piles.iter().filter(|&&at| at == index + 1).count() as i32);
        let estimate = std::mem::replace(&mut sample.target, later);
        later = (1.0 - LAMBDA) * estimate + LAMBDA * later;
    }
    (samples, state.is_won() && extra_piles.is_empty())
}

/// The listed games that use a network.
fn games_with(weights: Weights) -> Vec<(RuleSet, Tuning)> {
    let tuned = RuleSet::ALL.iter().filter_map(|rules| match Search::of(rules)? {
        Search::FortyThieves(tuning) => Some((*rules, tuning)),
        _ => None,
    });
    tuned.filter(|(_, tuning)| tuning.weights == weights).collect()
}

/// The classic network learns from the classic game alone. Any other starts from the classic
/// weights, and shares its deals among the games that use it.
pub fn train(weights: Weights, seed: u64, deals: u64, mut report: impl FnMut(u64, f64, &[u8])) {
    let mut learner = Learner::new(seed, features::rows(weights), 1);
    let mut games = games_with(weights);
    if has_relative_features(weights) {
        learner.start_from(network(Weights::InSuit));
    } else {
        games.retain(|(rules, _)| *rules == RuleSet::FORTY_THIEVES);
    }
    let batches = deals.div_ceil(20 * GAMES_PER_BATCH) * 20;
    let mut won = 0;
    for batch in 0..batches {
        let network = Network::from_bytes(&learner.bytes());
        let first = FIRST_DEAL * (seed + 1) + batch * GAMES_PER_BATCH;
        let played: Vec<_> = (first..first + GAMES_PER_BATCH)
            .into_par_iter()
            .map(|deal| play(&network, &games, deal))
            .collect();
        won += played.iter().filter(|(_, won)| *won).count();
        let samples = played.into_iter().flat_map(|(samples, _)| samples).collect();
        learner.learn(samples, first, FIRST_RATE * (1.02 - batch as f32 / batches as f32));
        if (batch + 1) % (batches / 20) == 0 {
            let share = std::mem::take(&mut won) as f64 / (batches / 20 * GAMES_PER_BATCH) as f64;
            report((batch + 1) * GAMES_PER_BATCH, share, &learner.bytes());
        }
    }
}
