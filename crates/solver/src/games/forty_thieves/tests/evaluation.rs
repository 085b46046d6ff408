//! The networks, their features and their training.

use thieves_rules::RuleSet;
use thieves_rules::games::Weights;

use super::positions::{deal_of, family, known_winnable, tuning};
use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::deep_evaluator::DeepEvaluator;
use crate::games::forty_thieves::evaluator::SuitEvaluator;
use crate::games::forty_thieves::step::Step;
use crate::games::forty_thieves::weights::{deep_network, network};
use crate::games::forty_thieves::{features, neighbours};
use crate::search::deep_network::{ROW_SCALE, WIDE_UNITS, add_scaled};
use crate::search::evaluation::{Evaluator, LOGIT};
use crate::search::game::Game;

#[test]
fn each_network_was_trained_for_its_features() {
    for rules in family() {
        let weights = tuning(&deal_of(rules.name, 1)).weights;
        assert_eq!(network(weights).rows.len(), features::rows(weights), "{weights:?}");
    }
}

#[test]
fn the_incremental_value_is_the_one_that_training_sees() {
    let played = family().flat_map(|rules| {
        let mut position = deal_of(rules.name, 5);
        (0..200).map_while(move |nth| {
            let moves = position.legal_moves();
            position.play(*moves.get(nth % moves.len().max(1))?).unwrap();
            Some(position.clone())
        })
    });
    for (nth, position) in known_winnable().into_iter().chain(played).step_by(7).enumerate() {
        let mut board = [Board::new, Board::blind][nth % 2](&position, tuning(&position)).unwrap();
        let (network, state) = (network(board.tuning.weights), board.start);
        let (mut evaluator, mut steps) = (SuitEvaluator::new(network), Vec::new());
        let sums = evaluator.base(&board, &state);
        board.steps(&state, true, &mut steps);
        steps.extend(state.can_draw().then_some(Step::DRAW));
        for step in steps {
            let child = board.after(&state, step);
            let mut facts = Vec::new();
            features::of_state(&board, &child, |suit, row| facts.push((suit, row)));
            let unit = |suit, unit: usize| {
                facts
                    .iter()
                    .filter(|fact| fact.0 == suit)
                    .map(|fact| i32::from(network.rows[fact.1][unit]))
                    .sum::<i32>()
                    .max(0)
            };
            let output = network.output.map(i32::from).into_iter().enumerate();
            let afresh: i32 = output
                .map(|(nth, weight)| weight * (0..4).map(|suit| unit(suit, nth)).sum::<i32>())
                .sum();
            assert_eq!(evaluator.value(&board, &child, &state, &sums).odds, afresh);
        }
    }
}

#[test]
fn the_deep_networks_incremental_value_is_the_one_that_training_sees() {
    let network = deep_network(Weights::InSuit).unwrap();
    assert_eq!(network.rows.len(), neighbours::ROWS);
    for position in known_winnable().into_iter().step_by(11) {
        let mut board = Board::new(&position, tuning(&position)).unwrap();
        let (mut evaluator, mut state, mut steps) =
            (DeepEvaluator::new(network), board.root(), Vec::new());
        // Along a line, since each base is worked out from the last.
        for nth in 0..6 {
            board.steps(&state, true, &mut steps);
            steps.extend(state.can_draw().then_some(Step::DRAW));
            let Some(&step) = steps.get(nth % steps.len().max(1)) else { break };
            let (base, child) = (evaluator.base(&board, &state), board.after(&state, step));
            let mut active = [[0.0; WIDE_UNITS]; 4];
            let mut add = |suit: usize, row: usize| {
                add_scaled(&mut active[suit], &network.rows[row].map(f32::from), 1.0 / ROW_SCALE)
            };
            features::of_state(&board, &child, &mut add);
            features::of_waste_in_detail(&board, &child, &mut add);
            neighbours::of_state(&board, &child, &mut add);
            let afresh = network.head.activity(&active.map(|sums| sums.map(|sum| sum.max(0.0))));
            let odds = evaluator.value(&board, &child, &state, &base).odds;
            assert_eq!(odds, (afresh.logit * LOGIT as f32) as i32, "{position}");
            state = child;
        }
    }
}

#[cfg(feature = "training")]
#[test]
fn deep_training_goes_on_from_its_weights_and_repeats_for_a_seed() {
    let start = include_bytes!("../../../../weights/in-suit-deep.bin");
    let run = || {
        let mut end = (0.0, Vec::new());
        crate::training::train_deep(Some(start), 7, 256, |_, won, weights| {
            end = (won, weights.to_vec())
        });
        end
    };
    let (won, weights) = run();
    assert!(won > 0.12 && weights.len() == start.len() && weights != start, "{won}");
    assert!((won, weights) == run());
}

#[cfg(feature = "training")]
#[test]
fn training_learns_and_repeats_for_a_seed() {
    let run = || {
        let mut reports = Vec::new();
        crate::training::train(&RuleSet::FORTY_THIEVES, None, 7, 1, |_, _, weights| {
            reports.push(weights.to_vec())
        });
        reports
    };
    let reports = run();
    let odds = |weights: &[u8], position| {
        let network = crate::search::network::Network::from_bytes(weights);
        let board = Board::new(position, tuning(position)).unwrap();
        let state = board.start;
        let mut evaluator = SuitEvaluator::new(&network);
        let sums = evaluator.base(&board, &state);
        evaluator.value(&board, &state, &state, &sums).odds
    };
    let (good, bad) = (
        &known_winnable()[170],
        &super::positions::position(&format!("deal: 1\nmoves: {}", "s ".repeat(60))),
    );
    let [before, after] = [0, 19].map(|nth| odds(&reports[nth], good) - odds(&reports[nth], bad));
    assert!(after > before.max(0) + 4096, "{before} {after}");
    assert!(reports == run());
}
