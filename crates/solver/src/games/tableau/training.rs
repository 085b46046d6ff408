//! Learns a network's weights by self-play, with TD(λ), seeing only what a player sees.

use rayon::prelude::*;
use thieves_rules::{DealNumber, Position, RuleSet};

use super::board::Board;
use super::evaluator::{FINENESS, TableEvaluator};
use super::table::Table;
use super::variant::{EVERY_PART, Facts, Variant};
use crate::search::evaluation::{LOGIT, Score};
use crate::search::fair::deferral::without_what_can_wait;
use crate::search::fair::lookahead::Lookahead;
use crate::search::game::{Game, Packing};
use crate::search::learner::{Learner, Sample, sigmoid};
use crate::search::network::{Network, RANKS};

/// Far from the deals on which figures are reported.
const FIRST_DEAL: u64 = 1_000_000_000;
const GAMES_PER_BATCH: u64 = 64;
const FIRST_RATE: f32 = 0.001;
const LAMBDA: f32 = 0.7;
const LOOKAHEAD: usize = 60;
/// A lost game is worth up to this much, by how near it came.
const BEST_LOSS: f32 = 0.3;

impl Facts for Vec<u16> {
    fn add_row(&mut self, part: usize, row: usize) {
        let parts = if part == EVERY_PART { 0..EVERY_PART } else { part..part + 1 };
        self.extend(parts.map(|part| (4 * row + part) as u16));
    }

    fn add_progress(&mut self, _: Score) {}
}

fn facts<V: Variant>(table: &Table) -> Vec<u16> {
    let mut facts = Vec::with_capacity(320);
    (0..V::PILES).for_each(|pile| V::pile_facts(table, pile, &mut facts));
    V::table_facts(table, &mut facts);
    facts
}

/// Plays one deal greedily. Returns where it began and ended each turn, and whether it won.
fn play<V: Variant>(network: &Network, variant: V, mut position: Position) -> (Vec<Sample>, bool) {
    let (mut evaluator, mut lookahead) = (TableEvaluator::new(network), Lookahead::default());
    let mut turns = Vec::new();
    while !position.is_won() {
        let mut board = Board::new(variant, &position, true);
        let root = board.root();
        if lookahead.best(&mut board, &mut evaluator, &root, LOOKAHEAD).is_none() {
            lookahead.deepen(&mut board, &mut evaluator, 8 * LOOKAHEAD);
        }
        let Some(best) = lookahead.stops().min_by_key(|stop| -stop.score) else {
            let nearness = V::nearness(&root);
            turns.push((vec![root], BEST_LOSS * nearness * nearness));
            break;
        };
        let steps = lookahead.steps_to(best);
        let midway =
            steps[..steps.len() / 2].iter().fold(root, |table, &step| board.after(&table, step));
        let mut tables = vec![root, best.state];
        tables.extend((steps.len() > 1).then_some(midway));
        turns.push((tables, sigmoid(best.value.odds as f32 / LOGIT as f32)));
        let steps = without_what_can_wait(&mut board, &root, &steps);
        board
            .unpack(&position.clone(), &steps)
            .into_iter()
            .for_each(|made| Board::<V>::play(&mut position, made));
    }
    let (mut samples, mut later) =
        (Vec::new(), turns.last().map_or(1.0, |&(_, estimate)| estimate));
    for (tables, estimate) in turns.iter().rev() {
        samples
            .extend(tables.iter().map(|table| Sample { facts: facts::<V>(table), target: later }));
        later = (1.0 - LAMBDA) * estimate + LAMBDA * later;
    }
    (samples, position.is_won())
}

/// It goes on from `start`, if there are any weights in that.
pub fn train<V: Variant + Sync>(
    (rules, variant): (RuleSet, V),
    start: Option<&[u8]>,
    seed: u64,
    deals: u64,
    mut report: impl FnMut(u64, f64, &[u8]),
) {
    let mut learner = Learner::new(seed, V::FAMILIES * RANKS, FINENESS);
    start.inspect(|bytes| learner.start_from(&Network::from_bytes(bytes)));
    let first_rate = if start.is_some() { FIRST_RATE / 4.0 } else { FIRST_RATE };
    let (batches, mut won) = (deals.div_ceil(20 * GAMES_PER_BATCH), 0);
    for batch in 1..=20 * batches {
        let (network, first) = (
            Network::from_bytes(&learner.bytes()),
            FIRST_DEAL * (seed + 1) + batch * GAMES_PER_BATCH,
        );
        let deal =
            |number: u64| Position::deal(rules, DealNumber::new(number.into()).expect("in range"));
        let (samples, wins): (Vec<_>, Vec<bool>) = (first..first + GAMES_PER_BATCH)
            .into_par_iter()
            .map(|number| play(&network, variant, deal(number)))
            .unzip();
        won += wins.iter().filter(|&&won| won).count();
        let rate = first_rate * (1.02 - batch as f32 / (20 * batches) as f32);
        learner.learn(samples.into_iter().flatten().collect(), first, rate);
        if batch % batches == 0 {
            let share = std::mem::take(&mut won) as f64 / (batches * GAMES_PER_BATCH) as f64;
            report(batch * GAMES_PER_BATCH, share, &learner.bytes());
        }
    }
}
