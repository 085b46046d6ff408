//! The luck of a card: the chance after it, less the mean over the cards that might have shown.
//!
//! Its mean is zero however poor the chance is. So taking it off a result adds no bias, and the
//! better the chance, the more noise it takes away.

use std::ops::Range;

use fastrand::Rng;
use thieves_rules::{Move, View};
use thieves_solver::Player;

/// Outside this chance, the luck is too small to be worth its time.
const IN_DOUBT: Range<f32> = 0.03..0.98;
/// Expansions for a chance, in a game with a waste. Its network knows only the ends of turns.
const TO_END_OF_TURN: usize = 10;

/// `None` where it is not measured.
pub fn luck(
    player: &mut Player,
    before: &View,
    made: Move,
    after: &View,
    dice: &mut Rng,
) -> Option<f32> {
    let budget = if before.stand_in().rules().has_waste() { TO_END_OF_TURN } else { 0 };
    player.chance_within(before, budget).filter(|chance| IN_DOUBT.contains(chance))?;
    let (outcomes, mut sum) = (outcomes(before, made, dice), 0.0);
    for (outcome, share) in &outcomes {
        sum += share * player.chance_within(outcome, budget)?;
    }
    Some(player.chance_within(after, budget)? - sum)
}

/// With their shares. The unseen cards take each place in turn, so this is exact where one card
/// shows, and an even sample where a row does.
fn outcomes(before: &View, made: Move, dice: &mut Rng) -> Vec<(View, f32)> {
    let (mut unseen, mut outcomes) = (before.unseen(), Vec::<(View, f32)>::new());
    dice.shuffle(&mut unseen);
    let share = 1.0 / unseen.len() as f32;
    for _ in 0..unseen.len() {
        unseen.rotate_left(1);
        let mut position = before.with_unseen(&unseen);
        position.play(made).expect("no unseen card makes a move illegal");
        let outcome = View::of(&position);
        match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, known)) => *known += share,
            None => outcomes.push((outcome, share)),
        }
    }
    outcomes
}

#[test]
fn the_luck_of_the_cards_that_may_show_sums_to_nothing() {
    for game in ["forty-thieves", "rank-and-file"] {
        let before = View::of(&crate::version::deal(&game.parse().unwrap(), 2));
        let (player, dice) = (&mut Player::default(), &mut Rng::with_seed(1));
        let (mut sum, mut size) = (0.0, 0.0);
        for (after, copies) in before.outcomes(Move::Draw) {
            let luck = luck(player, &before, Move::Draw, &after, dice).unwrap() * f32::from(copies);
            (sum, size) = (sum + luck, size + luck.abs());
        }
        assert!(size > 0.1 && sum.abs() < 0.001, "{game}: {sum} of {size}");
    }
}
