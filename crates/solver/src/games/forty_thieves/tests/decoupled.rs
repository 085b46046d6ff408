//! The decoupled prover and the proof that a waste cannot be unpacked, against games that are known
//! to be won.

use rand_mt::Mt;
use thieves_rules::{Build, Position, Replay, RuleSet};

use super::positions::{deal, deal_of, family, known_winnable};
use super::unpruned::{ending, is_winnable, small_game};
use crate::games::forty_thieves::cards::code;
use crate::games::forty_thieves::decoupled::{Decoupled, Ending};
use crate::games::forty_thieves::pruning::loosening::{Loosening, SWITCHED_ON};
use crate::games::forty_thieves::pruning::unpacking::{Question, Unpacking};
use crate::{Solver, Verdict};

fn games_in_suit() -> impl Iterator<Item = RuleSet> + Clone {
    family().copied().filter(|rules| rules.build == Build::Suit)
}

/// The games take turns, and each seed gives its own position.
fn small_games(seeds: std::ops::Range<u32>) -> impl Iterator<Item = Position> {
    seeds.zip(games_in_suit().cycle()).map(|(seed, rules)| {
        let make = if seed % 4 == 0 { ending } else { small_game };
        make(rules, &mut Mt::new(seed))
    })
}

/// The ending, if the position fits and that comes within so much work, and the work that it took.
fn search(position: &Position, work: u64) -> Option<(Ending, u64)> {
    let mut search = Decoupled::new(position, 1 << 30)?;
    while search.work() < work {
        if let Some(ending) = search.step() {
            return Some((ending, search.work()));
        }
    }
    None
}

/// Where the search goes on for longer than this, a small game is all but sure to be winnable.
fn is_proved_lost(position: &Position) -> bool {
    matches!(search(position, 20_000), Some((Ending::Lost, _)))
}

/// Tries every floor, where the prover tries a few.
fn has_a_blocked_floor(position: &Position) -> bool {
    let piles: Vec<Vec<_>> = (0..position.rules().piles)
        .map(|pile| position.pile(pile).iter().copied().map(code).collect())
        .collect();
    let heights: Vec<u8> = piles.iter().map(|pile| pile.len() as u8).collect();
    let talon = position.waste().iter().chain(position.stock().iter().rev()).copied().map(code);
    let (mut unpacking, turned) = (Unpacking::new(talon.collect(), piles), position.waste().len());
    let mut is_blocked = |floor: usize| {
        let question =
            Question { floor, turned, heights: &heights, wastes: &[&[(1 << floor) - 1]] };
        unpacking.opening(&question).is_none()
    };
    // Twice, since the second search for prices goes on from the first.
    position.redeals() == 0 && (0..=turned).any(|floor| is_blocked(floor) || is_blocked(floor))
}

/// Returns how many were proved lost by the search, and how many by the waste alone.
fn cross_check(positions: impl Iterator<Item = Position>) -> (usize, usize) {
    positions.fold((0, 0), |(lost, blocked), position| {
        let proofs = [is_proved_lost(&position), has_a_blocked_floor(&position)];
        assert!(
            proofs == [false; 2] || !is_winnable(&position),
            "{proofs:?} {:?}\n{position}",
            position.rules()
        );
        (lost + usize::from(proofs[0]), blocked + usize::from(proofs[1]))
    })
}

fn assert_no_proof(position: &Position) {
    assert!(!is_proved_lost(position) && !has_a_blocked_floor(position), "{position}");
}

/// Checks every few positions on the solver's wins of these deals, and returns how many.
fn check_winning_lines(deals: std::ops::Range<u32>) -> usize {
    let mut checked = 0;
    for (rules, number) in games_in_suit().flat_map(|rules| deals.clone().map(move |n| (rules, n)))
    {
        let mut position = deal_of(rules.name, number);
        let mut solver = Solver::new(&position, 1 << 26);
        while *solver.advance(100) == Verdict::Unknown && solver.nodes() < 20_000 {}
        let Verdict::Winnable(line) = solver.advance(0) else { continue };
        for moves in line.chunks(7) {
            assert_no_proof(&position);
            moves.iter().for_each(|&made| _ = position.play(made).unwrap());
            checked += 1;
        }
    }
    checked
}

#[test]
fn no_small_game_that_can_be_won_is_proved_lost() {
    let (lost, blocked) = cross_check(small_games(0..10_000));
    assert!(lost > 1500 && blocked > 300, "{lost} {blocked}");
}

#[test]
fn nearly_every_small_game_that_is_lost_is_proved_so() {
    let open = small_games(0..1400).filter(|position| !is_proved_lost(position));
    let missed = open.filter(|position| !is_winnable(position)).count();
    assert!(missed < 70, "{missed}");
}

#[test]
fn no_position_on_a_winning_line_is_proved_lost() {
    known_winnable().iter().for_each(assert_no_proof);
    assert!(check_winning_lines(100_000..100_004) > 400);
}

#[test]
fn a_card_played_before_a_redeal_is_not_taken_to_be_in_the_stock_after_it() {
    let mut rules = *deal_of("forty-and-eight", 1).rules();
    (rules.decks, rules.piles) = (1, 2);
    let cards = "foundations: JS KH KD\n1: 9C\n2: 5C 8C KS\n\
                 waste: 2C TC 7C 3C 4C QC AC KC 6C\nstock: JC QS";
    let position = Replay::read(cards, rules).unwrap().end().unwrap();
    assert!(is_winnable(&position) && !is_proved_lost(&position));
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn a_million_positions_agree() {
    let (lost, blocked) = cross_check(small_games(10_000..1_010_000));
    println!("{lost} proved lost, {blocked} by the waste alone");
    assert!(lost > 100_000);
}

#[test]
#[ignore = "it takes minutes"]
fn no_position_on_many_more_winning_lines_is_proved_lost() {
    let checked = check_winning_lines(100_004..100_300);
    println!("{checked} positions on winning lines");
    assert!(checked > 30_000);
}

#[test]
fn the_cross_check_would_catch_any_rule_that_was_loosened() {
    for loosening in Loosening::ALL {
        SWITCHED_ON.set(Some(loosening));
        let is_caught = small_games(0..10_000)
            .any(|position| is_proved_lost(&position) && is_winnable(&position));
        assert!(is_caught, "{loosening:?}");
    }
}

/// Any change to the search shows here, and should be a deliberate one.
#[test]
fn the_work_of_proofs_is_pinned() {
    let work = |position: Position| search(&position, u64::MAX).unwrap();
    let deals = [deal(393), deal(100_002), deal(100_029)];
    assert_eq!(deals.map(work), [16_081, 110_075, 1_177_071].map(|work| (Ending::Lost, work)));
}

#[test]
fn at_its_memory_cap_it_claims_nothing() {
    let mut cramped = Decoupled::new(&deal(100_029), 1 << 20).unwrap();
    assert_eq!(std::iter::repeat_with(|| cramped.step()).flatten().next(), Some(Ending::OutOfRoom));
}

#[test]
fn games_in_which_suits_mix_are_left_to_the_other_prover() {
    for rules in family() {
        let is_taken = Decoupled::new(&deal_of(rules.name, 1), 1 << 20).is_some();
        assert_eq!(is_taken, rules.build == Build::Suit, "{}", rules.name);
    }
}
