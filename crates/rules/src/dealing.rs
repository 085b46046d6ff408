//! Laying out a numbered deal.

use crate::position::Pile;
use crate::{Card, DealNumber, Kind, Position, Rank, RuleSet};

/// The piles that get one more card in Spider.
const DEEPER_PILES: [usize; 4] = [0, 3, 6, 9];

impl Position {
    /// The opening position of a deal.
    pub fn deal(rules: RuleSet, number: DealNumber) -> Position {
        let card = |place: usize| {
            let rank = Rank::new(place as u8 % 13 + 1)?;
            let starts_at_home = match rules.kind {
                Kind::Crescent => place < 52 && matches!(rank, Rank::ACE | Rank::KING),
                _ => rules.aces_home && rank == Rank::ACE,
            };
            (!starts_at_home).then(|| Card::new(rank, rules.suits()[place / 13 % 4]))
        };
        let mut position = Position::bare(rules);
        position.foundations.fill(rules.aces_home.into());
        position.stock = number.shuffle(rules.cards()).into_iter().rev().filter_map(card).collect();
        let Position { piles, stock, .. } = &mut position;
        for row in (0..rules.depth).rev() {
            if row == 0 && rules.is_spider() {
                for (_, pile) in (0..).zip(&mut *piles).filter(|(at, _)| DEEPER_PILES.contains(at))
                {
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
        }
    }
}
