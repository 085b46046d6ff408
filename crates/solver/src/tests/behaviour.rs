use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use thieves_rules::{Move, RuleSet};

use super::{deal, deal_of, known_winnable, wins};
use crate::board::Board;
use crate::features;
use crate::network::Evaluator;
use crate::shorten::shorten;
use crate::step::Step;
use crate::{Budget, Solver, Verdict, solve};

const ROOMY: usize = 1 << 28;
/// Neither a win nor a proof is found for it in any budget used here.
const HARD: u32 = 1;
const LOST: u32 = 393;

fn nodes_to_settle(number: u32) -> u64 {
    let mut solver = Solver::new(&deal(number), ROOMY);
    while *solver.advance(1) == Verdict::Unknown {}
    solver.nodes()
}

/// Any change to the search or the weights shows here, and should be a deliberate one.
#[test]
fn node_counts_are_pinned() {
    assert_eq!([2, 7, 10, LOST].map(nodes_to_settle), [848, 14995, 1164, 7695]);
}

#[test]
fn pausing_changes_nothing() {
    let (mut whole, mut paused) = (Solver::new(&deal(7), ROOMY), Solver::new(&deal(7), ROOMY));
    for slice in (0..400).rev() {
        paused.advance(slice);
    }
    assert_eq!(whole.advance(399 * 200), paused.advance(0));
    assert!(matches!(whole.advance(0), Verdict::Winnable(_)));
}

#[test]
fn a_win_is_tidy() {
    for number in [2, 7, 10, 13, 14] {
        let Verdict::Winnable(line) = Solver::new(&deal(number), ROOMY).advance(1_000_000).clone()
        else {
            panic!("deal {number} is a quick win");
        };
        assert!(wins(&deal(number), &line) && line.len() < 245, "{} moves", line.len());
        let (mut position, mut seen) = (deal(number), HashSet::new());
        for &made in &line {
            position.play(made).unwrap();
            assert!(seen.insert(position.clone()));
        }
        for (first, second) in
            (0..line.len()).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let without = [&line[..first], &line[first + 1..second], &line[second + 1..]].concat();
            assert!(
                !wins(&deal(number), &without),
                "moves {first} and {second} of deal {number} undo each other"
            );
        }
    }
}

#[test]
fn a_detour_is_cut_from_a_win_in_any_game() {
    for rules in RuleSet::ALL {
        let won = |number| {
            let deal = deal_of(rules.name, number);
            let Verdict::Winnable(line) = Solver::new(&deal, ROOMY).advance(5000).clone() else {
                return None;
            };
            Some((line, deal))
        };
        let (mut line, deal) = (100_000..).find_map(won).unwrap();
        let mut position = deal.clone();
        let there_and_back = |(at, &made): (usize, &Move)| {
            let before = position.clone();
            position.play(made).unwrap();
            let undoes = |&back: &Move| {
                let mut undone = position.clone();
                undone.play(back).is_ok() && undone == before
            };
            Some((at, [made, position.legal_moves().into_iter().find(undoes)?]))
        };
        let (at, detour) = line.iter().enumerate().find_map(there_and_back).unwrap();
        line.splice(at..at, detour.repeat(10));
        let (length, line) = (line.len() - 17, shorten(&deal, line));
        assert!(
            wins(&deal, &line) && line.len() < length,
            "{}: {} {length}",
            rules.name,
            line.len()
        );
    }
}

#[test]
fn a_search_that_runs_out_of_numbers_for_piles_goes_on() {
    let verdicts = (100_000..100_008)
        .map(|number| Solver::new(&deal_of("maria", number), 0).advance(150_000).clone());
    assert!(verdicts.filter(|verdict| matches!(verdict, Verdict::Winnable(_))).count() >= 4);
}

#[test]
fn without_room_for_a_proof_it_claims_none_and_still_finds_wins() {
    let slowly_lost = deal(123);
    assert_eq!(*Solver::new(&slowly_lost, ROOMY).advance(4_000_000), Verdict::Unwinnable);
    let mut cramped = Solver::new(&slowly_lost, 0);
    assert_eq!(*cramped.advance(4_000_000), Verdict::Unknown);
    assert!(cramped.is_searching());
    assert!(matches!(Solver::new(&deal(7), 0).advance(200_000), Verdict::Winnable(_)));
}

#[test]
fn several_threads_reach_both_verdicts() {
    let verdict = |number| {
        let budget = Budget::Time(Duration::from_secs(600));
        solve(&deal(number), budget, ROOMY, 3, |_| ControlFlow::Continue(())).verdict
    };
    assert!(matches!(verdict(2), Verdict::Winnable(line) if wins(&deal(2), &line)));
    assert_eq!(verdict(LOST), Verdict::Unwinnable);
}

#[test]
fn a_search_stops_at_its_budget_or_when_cancelled() {
    let spent = solve(&deal(HARD), Budget::Nodes(1000), ROOMY, 1, |_| ControlFlow::Continue(()));
    assert_eq!((spent.verdict, spent.nodes), (Verdict::Unknown, 1000));
    let cancelled =
        solve(&deal(HARD), Budget::Nodes(u64::MAX), ROOMY, 2, |_| ControlFlow::Break(()));
    assert_eq!(cancelled.verdict, Verdict::Unknown);
}

#[test]
fn the_incremental_value_is_the_one_that_training_sees() {
    let played = RuleSet::ALL.iter().flat_map(|rules| {
        let mut position = deal_of(rules.name, 5);
        (0..200).map_while(move |nth| {
            let moves = position.legal_moves();
            position.play(*moves.get(nth % moves.len().max(1))?).unwrap();
            Some(position.clone())
        })
    });
    for (nth, position) in known_winnable().into_iter().chain(played).step_by(7).enumerate() {
        let (mut board, state) = [Board::new, Board::blind][nth % 2](&position).unwrap();
        let network = board.family.network();
        let (mut evaluator, mut steps) = (Evaluator::new(network), Vec::new());
        let sums = evaluator.table_sums(&board, &state);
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

#[cfg(feature = "training")]
#[test]
fn training_learns_and_repeats_for_a_seed() {
    let run = || {
        let mut reports = Vec::new();
        crate::training::train(&RuleSet::FORTY_THIEVES, 7, 1, |_, _, weights| {
            reports.push(weights.to_vec())
        });
        reports
    };
    let reports = run();
    let odds = |weights: &[u8], position| {
        let (network, (board, state)) =
            (crate::network::Network::from_bytes(weights), Board::new(position).unwrap());
        let mut evaluator = Evaluator::new(&network);
        let sums = evaluator.table_sums(&board, &state);
        evaluator.value(&board, &state, &state, &sums).odds
    };
    let (good, bad) =
        (&known_winnable()[170], &super::position(&format!("deal: 1\nmoves: {}", "s ".repeat(60))));
    let [before, after] = [0, 19].map(|nth| odds(&reports[nth], good) - odds(&reports[nth], bad));
    assert!(after > before.max(0) + 4096, "{before} {after}");
    assert!(reports == run());
}
