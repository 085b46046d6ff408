//! The pruned searches against one that tries everything.

use rand_mt::Mt;
use thieves_rules::{Move, Position, Progress, ProgressSearch, Replay, RuleSet};

use super::positions::{family, known_winnable, setup, wins};
use super::unpruned::{ending, is_winnable, reaches};
use crate::games::forty_thieves::board::Board;
use crate::games::forty_thieves::pruning::relaxed::is_hopeless;
use crate::search::engine::{Engine, Finding};
use crate::search::game::{Packed, Packing};
use crate::search::prover::Prover;
use crate::{Solver, Verdict, is_idle_draw};

/// Whether a position can be won, by the depth-first prover alone, since a win from the beam would hide its
/// mistakes.
fn prove(position: &Position, nodes: usize) -> Option<bool> {
    let Packed { game: mut board, root, memory } =
        Board::pack(position, &setup(position), 1 << 28).unwrap();
    let mut prover = Prover::new(root, memory);
    match (0..nodes).find_map(|_| prover.advance(&mut board))? {
        Finding::Win(steps) => {
            assert!(wins(position, &board.unpack(position, &steps)), "a bogus win of\n{position}");
            Some(true)
        }
        Finding::NoWin => Some(false),
        Finding::GaveUp => None,
    }
}

/// Whether some card that can go home now must not.
fn is_trap(position: &Position) -> bool {
    let homing = position
        .legal_moves()
        .into_iter()
        .filter(|made| matches!(made, Move::Carry { to: None, .. }));
    homing.into_iter().any(|made| {
        let mut next = position.clone();
        next.play(made).unwrap();
        !is_winnable(&next)
    })
}

/// Returns how many endings were lost, how many the relaxed check saw to be lost, and how many were
/// traps.
fn compare(rules: RuleSet, seed: u32, endings: usize) -> [usize; 3] {
    let (mut dice, [mut lost, mut hopeless, mut traps]) = (Mt::new(seed), [0; 3]);
    for _ in 0..endings {
        let position = ending(rules, &mut dice);
        let expected = is_winnable(&position);
        assert_eq!(prove(&position, usize::MAX), Some(expected), "{rules:?}\n{position}");
        let board = Board::new(&position, &setup(&position)).unwrap();
        lost += usize::from(!expected);
        hopeless += usize::from(is_hopeless(&board, &board.start));
        traps += usize::from(expected && is_trap(&position));
    }
    [lost, hopeless, traps]
}

#[test]
fn the_prover_agrees_with_an_unpruned_search() {
    let [lost, hopeless, traps] = compare(RuleSet::FORTY_THIEVES, 1, 6000);
    assert!(
        (800..5000).contains(&lost) && hopeless > 300 && traps > 20,
        "{lost} {hopeless} {traps}"
    );
}

#[test]
fn a_draw_that_is_called_idle_never_loses_a_win() {
    let (mut dice, mut idle, mut losing) = (Mt::new(3), 0, 0);
    for &rules in family().cycle().take(3000) {
        let position = ending(rules, &mut dice);
        let mut drawn = position.clone();
        if drawn.play(Move::Draw).is_ok() && is_winnable(&position) {
            let (is_idle, loses) = (is_idle_draw(&position, Move::Draw), !is_winnable(&drawn));
            assert!(!(is_idle && loses), "{position}");
            idle += usize::from(is_idle && !position.waste().is_empty());
            losing += usize::from(loses);
        }
    }
    assert!(idle > 10 && losing > 10, "{idle} {losing}");
}

#[test]
fn the_prover_agrees_in_every_relative() {
    for (seed, &rules) in (2..).zip(family().skip(1)) {
        let [lost, _, traps] = compare(rules, seed, 1500);
        assert!((30..1400).contains(&lost) && traps > 0, "{}: {lost} {traps}", rules.name);
    }
}

#[test]
fn a_card_that_is_safe_in_suit_may_be_needed_where_suits_mix() {
    for game in ["streets", "number-ten", "indian"] {
        let mut rules: RuleSet = game.parse().unwrap();
        rules.piles = 2;
        // The black jack must come off the ten, and only the red queen will take it.
        let text = "foundations: KC KC KD KD KS 9S KH JH\n1: TS JS\n2: KS QS KH QH";
        let position = Replay::read(text, rules).unwrap().end().unwrap();
        assert!(is_trap(&position));
        assert_eq!(prove(&position, 1000), Some(true));
    }
}

/// Whether moves between piles can lead to any other kind of move, or turn up a card.
fn can_progress(start: &Position) -> bool {
    let hidden = |position: &Position| {
        (0..position.rules().piles).map(|pile| position.face_down(pile)).sum::<usize>()
    };
    let has_gained = |position: &Position| {
        position.cards_home() > start.cards_home()
            || position.waste() != start.waste()
            || hidden(position) < hidden(start)
    };
    reaches(start, has_gained)
}

#[test]
fn the_search_for_progress_agrees_too() {
    let mut dice = Mt::new(4);
    for &rules in family() {
        let mut stuck = 0;
        for mut position in (0..400).map(|_| ending(rules, &mut dice)) {
            while position.play(Move::Draw).is_ok() {}
            let is_stuck =
                ProgressSearch::new(&position).advance(usize::MAX) == Some(Progress::Impossible);
            assert_eq!(is_stuck, !can_progress(&position), "{position}");
            stuck += usize::from(is_stuck);
        }
        assert!(stuck > 0, "{}", rules.name);
    }
}

#[test]
fn the_whole_solver_agrees_as_well() {
    let mut dice = Mt::new(3);
    for &rules in family() {
        for position in (0..100).map(|_| ending(rules, &mut dice)) {
            match Solver::new(&position, 1 << 26).advance(u64::MAX) {
                Verdict::Winnable(moves) => assert!(wins(&position, moves)),
                verdict => assert!(
                    *verdict == Verdict::Unwinnable && !is_winnable(&position),
                    "{position}"
                ),
            }
        }
    }
}

#[test]
fn even_a_two_can_take_the_place_that_its_twin_needs() {
    let mut rules = RuleSet::FORTY_THIEVES;
    rules.piles = 1;
    // Whichever two is looked at first, one of these needs the other to go home.
    let rest = "KH QH QH JH JH TH TH 9H 9H 8H 8H 7H 7H 6H 6H 5H 5H 4H 4H 3H 3H";
    for (pile, waste) in [("KH 2H", "AH 2H"), ("KH AH 2H", "2H")] {
        let text = format!("foundations: KC KC KS KS KD KD AH\n1: {pile}\nwaste: {rest} {waste}");
        let position = Replay::read(&text, rules).unwrap().end().unwrap();
        assert!(is_trap(&position));
        assert_eq!(prove(&position, 1000), Some(true));
    }
}

#[test]
fn no_position_on_a_winning_line_is_called_unwinnable() {
    for position in known_winnable() {
        assert_ne!(prove(&position, 2000), Some(false), "{position}");
    }
}
