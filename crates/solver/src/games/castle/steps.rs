//! Which steps Beleaguered Castle's searches try.

use crate::games::tableau::state::{Tableau, piles_in, rank, suit};
use crate::games::tableau::step::{Step, shuttle};
use crate::games::tableau::variant::Scope;

pub const PILES: usize = 8;

#[inline(always)]
fn can_go_home(table: &Tableau, card: u8) -> bool {
    usize::from(table.homes[suit(card)]) + 1 == rank(card)
}

/// A card is safe once every foundation is within two of it. A card that could lie on it can then
/// go home instead, and whatever could lie on that one is home already. So in any win, the card can
/// be sent first, and those others when they would have been put on it.
#[inline(always)]
pub fn safe(table: &Tableau) -> Option<Step> {
    let lowest = table.homes[..4].iter().fold(13, |lowest, &height| height.min(lowest));
    let is_safe = |card: u8| can_go_home(table, card) && rank(card) <= usize::from(lowest) + 2;
    let pile = (0..PILES).find(|&pile| is_safe(table.top(pile)))?;
    Some(Step::home(pile, suit(table.top(pile))))
}

/// The order of the piles makes no difference to any move. So one empty pile stands for all, and a
/// whole pile gains nothing by moving to it. A proof leaves out nothing else.
#[inline(always)]
pub fn list(table: &Tableau, scope: Scope, steps: &mut Vec<Step>) {
    let mut by_rank = [0u16; 17];
    (0..PILES).for_each(|pile| by_rank[rank(table.top(pile))] |= 1 << pile);
    let gaps = by_rank[0];
    let room = if scope == Scope::Proof { 1 } else { 1 << gaps.count_ones() };
    for from in piles_in(!gaps & 0xff) {
        let cards = table.pile(from);
        for count in 1..=room {
            let (card, under) = (cards[cards.len() - count], cards[..cards.len() - count].last());
            let is_built = under.is_some_and(|&under| rank(under) == rank(card) + 1);
            let fits_gap = under.is_some() && (count == 1 || 2 * count <= room);
            let gap = if fits_gap { gaps & gaps.wrapping_neg() } else { 0 };
            for to in piles_in(gap | by_rank[rank(card) + 1]) {
                steps.push(Step::new(from, to, count, under.is_some() && !is_built));
            }
            if !is_built {
                break;
            }
        }
    }
    let ready = (0..PILES).filter(|&pile| can_go_home(table, table.top(pile)));
    steps.extend(ready.map(|pile| Step::home(pile, suit(table.top(pile)))));
}

pub fn is_legal(table: &Tableau, step: Step) -> bool {
    let card = table.top(step.from.into());
    match step.is_to_pile() {
        true => [0, rank(card) + 1].contains(&rank(table.top(step.to.into()))),
        false => can_go_home(table, card),
    }
}

pub fn spell_out(table: &Tableau, step: Step, singles: &mut Vec<Step>) {
    let spare: Vec<u8> = piles_in(table.gaps(PILES))
        .map(|pile| pile as u8)
        .filter(|&pile| pile != step.to)
        .collect();
    shuttle(&vec![1; step.count.into()], step.from, step.to, &spare, singles);
}
