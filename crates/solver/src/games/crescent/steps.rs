//! Which steps Crescent's searches try, and what they do.
//!
//! Cards can cross only where a suit's foundations hold 13 between them, one of each rank. Crossing
//! can be taken back, and changes no other move but the suit's next one home. So it is no step of
//! its own: any card of such a suit may go home, after the crossings that make room for it.

use crate::games::tableau::state::{Tableau, piles_in, rank, suit};
use crate::games::tableau::step::Step;

pub const PILES: usize = 16;

#[inline(always)]
pub fn builds(card: u8, base: u8) -> bool {
    matches!(card.abs_diff(base), 1 | 12) && suit(card) == suit(base)
}

/// The cards that the rising foundation must hold for a card to go on one of the two.
#[inline(always)]
fn rising_height_for(card: u8, foundation: usize) -> usize {
    rank(card) - usize::from(foundation < 4)
}

#[inline(always)]
pub fn have_met(table: &Tableau, suit: usize) -> bool {
    table.homes[suit] + table.homes[suit + 4] == 13
}

/// How many cards go on a foundation before this one, or `None` if it is past it.
#[inline(always)]
pub fn wait(table: &Tableau, card: u8, foundation: usize) -> Option<usize> {
    let place = if foundation < 4 { rank(card) } else { 14 - rank(card) };
    place.checked_sub(usize::from(table.homes[foundation]) + 1)
}

#[inline(always)]
pub fn list(table: &Tableau, steps: &mut Vec<Step>) {
    let mut by_card = [0u16; 64];
    (0..PILES).for_each(|pile| by_card[usize::from(table.top(pile)) % 64] |= 1 << pile);
    if table.draws > 0 {
        steps.push(Step::DRAW);
    }
    for from in piles_in(!by_card[0]) {
        let [card, under] = [1, 2]
            .map(|depth| table.pile(from).iter().rev().nth(depth - 1).map_or(0, |&card| card));
        let lower = if rank(card) == 1 { card + 12 } else { card - 1 };
        let higher = if rank(card) == 13 { card - 12 } else { card + 1 };
        for to in piles_in(by_card[usize::from(lower)] | by_card[usize::from(higher)]) {
            steps.push(Step::new(from, to, 1, under != lower && under != higher));
        }
    }
    for from in piles_in(!by_card[0]) {
        let card = table.top(from);
        // Once a card has gone where the two meet, both end in it whichever took it. Before, one may
        // be unable to make room without giving up its first card.
        let foundations = [suit(card), suit(card) + 4].into_iter();
        let takes_it = |&foundation: &usize| match have_met(table, suit(card)) {
            true => (1..=12).contains(&rising_height_for(card, foundation)),
            false => wait(table, card, foundation) == Some(0),
        };
        steps.extend(foundations.filter(takes_it).map(|foundation| Step::home(from, foundation)));
    }
}

/// Those that make room for a step home.
#[inline(always)]
pub fn crossings(table: &Tableau, step: Step) -> impl Iterator<Item = Step> + use<> {
    let (mut crossing, mut count) = (step, 0);
    if step != Step::DRAW && !step.is_to_pile() {
        let (card, home) = (table.top(step.from.into()), usize::from(Step::HOME));
        let wanted = rising_height_for(card, usize::from(step.to) - home);
        let (height, rising) = (usize::from(table.homes[suit(card)]), home + suit(card));
        let (from, to) = if height > wanted { (rising, rising + 4) } else { (rising + 4, rising) };
        crossing = Step::new(from, to, 1, false);
        count = if have_met(table, suit(card)) { height.abs_diff(wanted) } else { 0 };
    }
    std::iter::repeat_n(crossing, count)
}

pub fn is_legal(table: &Tableau, step: Step) -> bool {
    match (step.from.checked_sub(Step::HOME), step.to.checked_sub(Step::HOME)) {
        _ if step == Step::DRAW => table.draws > 0,
        (Some(from), _) => {
            have_met(table, usize::from(from % 4)) && table.homes[usize::from(from)] > 1
        }
        (None, Some(to)) => {
            let (card, to) = (table.top(step.from.into()), usize::from(to));
            suit(card) == to % 4 && wait(table, card, to) == Some(0)
        }
        (None, None) => builds(table.top(step.from.into()), table.top(step.to.into())),
    }
}

#[inline(always)]
pub fn make(table: &mut Tableau, step: Step) {
    if step == Step::DRAW {
        // The shifts that are left are among the features of an empty pile too.
        (table.draws, table.changed) = (table.draws - 1, u16::MAX);
        piles_in(!table.gaps(PILES)).for_each(|pile| table.pile_mut(pile).rotate_left(1));
    } else if step.is_to_pile() {
        table.carry(step.from.into(), step.to.into(), 1);
    } else if step.from >= Step::HOME {
        cross(table, step);
    } else {
        crossings(table, step).for_each(|crossing| cross(table, crossing));
        table.send_home(step.from.into(), (step.to - Step::HOME).into());
    }
}

#[inline(always)]
fn cross(table: &mut Tableau, step: Step) {
    table.homes[usize::from(step.from - Step::HOME)] -= 1;
    table.homes[usize::from(step.to - Step::HOME)] += 1;
}
