//! What a caller of the solver can rely on.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use thieves_rules::Move;

use super::positions::{deal, deal_of, family, setup, wins};
use crate::games::forty_thieves::board::Board;
use crate::search::schedule::{Conclusion, Resumed, Role, Scheduler};
use crate::search::shorten::restarts::ShortenGame;
use crate::{Budget, Solver, Verdict, solve};

const ROOMY: usize = 1 << 28;
/// Neither a win nor a proof is found for it in any budget used here.
const HARD: u32 = 3;
const LOST: u32 = 393;
const LATE_WIN: u32 = 100_050;
const SLOWLY_LOST: u32 = 100_080;

fn nodes_to_settle(number: u32) -> u64 {
    let mut solver = Solver::new(&deal(number), ROOMY);
    while *solver.advance(1) == Verdict::Unknown {}
    solver.nodes()
}

#[test]
fn the_beam_goes_on_to_win_with_the_deep_network() {
    let mut solver = Solver::new(&deal(LATE_WIN), ROOMY);
    assert_eq!(*solver.advance(50_000), Verdict::Unknown);
    assert!(
        matches!(solver.advance(25_000), Verdict::Winnable(line) if wins(&deal(LATE_WIN), line))
    );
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
    for rules in family() {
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
        let (length, line) = (line.len() - 17, Board::shorten_by_edits(&deal, line));
        assert!(
            wins(&deal, &line) && line.len() < length,
            "{}: {} {length}",
            rules.name,
            line.len()
        );
    }
}

#[test]
fn a_search_that_runs_out_of_ids_for_piles_goes_on_to_win() {
    let wins_after_running_out = |number: u32| {
        let position = deal_of("maria", number);
        let mut search = Scheduler::<Board>::new(&position, &setup(&position), 0, Role::Alone);
        let (mut piles, mut has_run_out) = (0, false);
        while let Some(board) = search.game().filter(|_| search.nodes() < 150_000) {
            assert!(!board.pile_table.is_full(), "deal {number} goes on with a full table");
            // The table only grows, until it is full and is replaced.
            has_run_out |= board.pile_table.len() < piles;
            piles = board.pile_table.len();
            if let Some(Conclusion::Win(line)) = search.advance(1) {
                assert!(wins(&position, &line));
                return has_run_out;
            }
        }
        false
    };
    assert!((100_000..100_030).any(wins_after_running_out));
}

#[test]
fn without_room_for_a_proof_it_claims_none_and_still_finds_wins() {
    let mut cramped = Solver::new(&deal(SLOWLY_LOST), 0);
    assert_eq!(*cramped.advance(2 * nodes_to_settle(SLOWLY_LOST)), Verdict::Unknown);
    assert!(cramped.is_searching());
    assert!(matches!(Solver::new(&deal(7), 0).advance(200_000), Verdict::Winnable(_)));
}

#[test]
fn a_proof_can_be_paused_at_any_node() {
    let mut whole = Solver::new(&deal(SLOWLY_LOST), ROOMY);
    assert_eq!(*whole.advance(u64::MAX), Verdict::Unwinnable);
    assert_eq!(whole.nodes(), nodes_to_settle(SLOWLY_LOST));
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
