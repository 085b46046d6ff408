//! Laying out a numbered deal.

use crate::position::Pile;
use crate::{Card, DealNumber, Foundations, Position, Rank, RuleSet};

impl Position {
    /// The opening position of a deal.
    pub fn deal(rules: RuleSet, number: DealNumber) -> Position {
        let card = |place: usize| {
            let rank = Rank::new(place as u8 % 13 + 1)?;
            let starts_at_home = rules.aces_home
                && match rules.foundations {
                    Foundations::RisingAndFalling => {
                        place < 52 && matches!(rank, Rank::ACE | Rank::KING)
                    }
                    Foundations::Rising | Foundations::WholeSuits => rank == Rank::ACE,
                };
            (!starts_at_home).then(|| Card::new(rank, rules.suits[place / 13 % 4]))
        };
        let mut position = Position::bare(rules);
        position.foundations.fill(rules.aces_home.into());
        position.stock = number.shuffle(rules.cards()).into_iter().rev().filter_map(card).collect();
        let Position { piles, stock, .. } = &mut position;
        for row in (0..rules.depth).rev() {
            if row == 0 {
                for &pile in rules.deeper_piles {
                    let pile = &mut piles[usize::from(pile)];
                    pile.cards.extend(stock.pop());
                    pile.face_down += 1;
                }
            }
            piles.iter_mut().for_each(|pile| pile.cards.extend(stock.pop()));
        }
        piles.iter_mut().for_each(|pile| pile.face_down += rules.face_down);
        position
    }

    /// A table with no cards on it, which is not yet a position.
    pub(crate) fn bare(rules: RuleSet) -> Position {
        Position {
            rules,
            foundations: vec![0; 4 * usize::from(rules.decks)],
            piles: vec![Pile::default(); usize::from(rules.piles)],
            waste: Vec::new(),
            stock: Vec::new(),
            redeals: rules.redeals,
            unknown: Vec::new(),
        }
    }
}
