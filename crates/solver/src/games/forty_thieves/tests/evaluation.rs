//! The networks and their features.

use thieves_net::{DEEP_SCALE, DEEP_UNITS, add_scaled};

use super::positions::{deal_of, family, known_winnable, setup};
use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::step::Step;
use crate::games::forty_thieves::{features, neighbours};
use crate::search::evaluation::{Evaluated, Evaluator, LOGIT};
use crate::search::game::Game;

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
        let mut board = [Board::new, Board::blind][nth % 2](&position, &setup(&position)).unwrap();
        let (network, state) = (board.setup.network.clone(), board.start);
        let (mut evaluator, mut steps) = (board.evaluator(), Vec::new());
        let sums = evaluator.base(&board, &state);
        board.steps(&state, true, &mut steps);
        steps.extend(state.can_draw().then_some(Step::DRAW));
        for step in steps {
            let child = board.after(&state, step);
            let mut features = Vec::new();
            features::of_state(&board, &child, |suit, row| features.push((suit, row)));
            let unit = |suit, unit: usize| {
                features
                    .iter()
                    .filter(|feature| feature.0 == suit)
                    .map(|feature| i32::from(network.rows[feature.1][unit]))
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
    let network = setup(&deal_of("forty-thieves", 1)).deep_network.unwrap();
    for position in known_winnable().into_iter().step_by(11) {
        let mut board = Board::new(&position, &setup(&position)).unwrap();
        let (mut evaluator, mut state, mut steps) =
            (board.careful_evaluator().unwrap(), board.root(), Vec::new());
        // Along a line, since each base is worked out from the last.
        for nth in 0..6 {
            board.steps(&state, true, &mut steps);
            steps.extend(state.can_draw().then_some(Step::DRAW));
            let Some(&step) = steps.get(nth % steps.len().max(1)) else { break };
            let (base, child) = (evaluator.base(&board, &state), board.after(&state, step));
            let mut active = [[0.0; DEEP_UNITS]; 4];
            let mut add = |suit: usize, row: usize| {
                add_scaled(
                    &mut active[suit],
                    &network.rows[row].map(f32::from),
                    1.0 / f32::from(DEEP_SCALE),
                )
            };
            features::of_state(&board, &child, &mut add);
            features::of_waste_in_detail(&board, &child, &mut add);
            neighbours::of_state(&board, &child, &mut add);
            let afresh = network.head.forward(&active.map(|sums| sums.map(|sum| sum.max(0.0))));
            let odds = evaluator.value(&board, &child, &state, &base).odds;
            assert_eq!(odds, (afresh.logit * LOGIT as f32) as i32, "{position}");
            state = child;
        }
    }
}
