//! Learns the deep network's weights by self-play, from a store of recent games.

mod backpropagation;
mod learner;
mod self_play;

use std::collections::VecDeque;

use rayon::prelude::*;
use thieves_rules::games::Weights;

use crate::games::forty_thieves::weights::network;
use crate::search::deep_network::DeepNetwork;
use crate::search::hash::mix;
use learner::Learner;

/// Far from the deals on which figures are reported.
const FIRST_DEAL: u64 = 1_000_000_000;
const GAMES_PER_BATCH: u64 = 128;
const BATCHES_PER_REPORT: u64 = 40;
const GROUPS_PER_STEP: usize = 512;
const GROUPS_STORED: usize = 500_000;
/// How often a group is learned from. Playing a game takes longer than all of that.
const REUSE: usize = 4;
const FIRST_RATE: f32 = 0.0005;

/// Trains on so many deals, from these weights or else from the small network. Now and then, and at
/// the end, it reports the deals played, the share won since the last report, and the weights.
pub fn train_deep(
    start: Option<&[u8]>,
    seed: u64,
    deals: u64,
    mut report: impl FnMut(u64, f64, &[u8]),
) {
    let mut learner = Learner::new(seed, network(Weights::InSuit));
    if let Some(weights) = start {
        learner.start_from(&DeepNetwork::from_bytes(weights));
    }
    let (batches, mut stored, mut results) =
        (deals.div_ceil(GAMES_PER_BATCH), VecDeque::new(), Vec::new());
    for batch in 1..=batches {
        let network = DeepNetwork::from_bytes(&learner.bytes());
        let first = FIRST_DEAL * (seed + 1) + batch * GAMES_PER_BATCH;
        let deals = (first..first + GAMES_PER_BATCH).into_par_iter();
        let before = stored.len();
        for (groups, result) in
            deals.map(|deal| self_play::play(&network, deal)).collect::<Vec<_>>()
        {
            stored.extend(groups);
            results.push(f64::from(result));
        }
        // While the store is small it is used less, or it would be learned by heart.
        let new = stored.len() - before;
        let steps = (REUSE * new).min(stored.len() / 4) / GROUPS_PER_STEP;
        stored.drain(..stored.len().saturating_sub(GROUPS_STORED));
        let rate = FIRST_RATE * (1.0 - 0.75 * batch as f32 / batches as f32);
        for step in 0..steps {
            let pick = |nth: usize| {
                let roll = mix(mix(first) ^ (step * GROUPS_PER_STEP + nth) as u64);
                &stored[(roll % stored.len() as u64) as usize]
            };
            learner.learn(&(0..GROUPS_PER_STEP).map(pick).collect::<Vec<_>>(), rate);
        }
        if batch.is_multiple_of(BATCHES_PER_REPORT) || batch == batches {
            let games = results.len() as f64;
            report(
                batch * GAMES_PER_BATCH,
                results.drain(..).sum::<f64>() / games,
                &learner.bytes(),
            );
        }
    }
}
