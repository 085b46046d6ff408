//! A position as a player knows it.

use std::collections::BinaryHeap;

use crate::{Card, Move, Place, Position};

/// A position less the order of the cards that have not been seen. Whoever holds one cannot peek.
///
/// A stock that has been redealt keeps its order, since each of its cards was seen going by.
///
/// ```
/// use thieves_rules::{Replay, View};
///
/// let position = "deal: 2".parse::<Replay>()?.end()?;
/// assert_ne!(View::of(&position).stand_in().stock(), position.stock());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View(Position);

impl View {
    /// What can be seen of a position.
    pub fn of(position: &Position) -> View {
        let mut position = Position { unknown: Vec::new(), ..position.clone() };
        let places = position.unseen_places();
        let unseen = sorted(places.iter().map(|place| **place));
        places.into_iter().zip(unseen).for_each(|(place, card)| *place = card);
        View(position)
    }

    /// The cards whose places are not known, sorted.
    pub fn unseen(&self) -> Vec<Card> {
        self.0.clone().unseen_places().into_iter().map(|place| *place).collect()
    }

    /// A position that looks the same. `order` has [the unseen cards](View::unseen) in any order.
    pub fn with_unseen(&self, order: &[Card]) -> Position {
        let mut position = self.0.clone();
        position.unseen_places().into_iter().zip(order).for_each(|(place, &card)| *place = card);
        position
    }

    /// A position that looks the same, with the unseen cards sorted into the places of unseen cards.
    pub fn stand_in(&self) -> &Position {
        &self.0
    }

    /// For a legal move that reveals one card: the view after each card that it could be, with how
    /// many of the unseen cards are that one.
    pub fn outcomes(&self, made: Move) -> Vec<(View, u8)> {
        let unseen = self.0.face_down_cards();
        let outcome = |copies: &[Card]| {
            let mut position = self.0.clone();
            let shown = *position.revealed_by(made);
            let in_piles =
                position.piles.iter_mut().flat_map(|pile| &mut pile.cards[..pile.face_down.into()]);
            *in_piles
                .chain(&mut position.stock)
                .find(|card| **card == copies[0])
                .expect("it is unseen") = shown;
            *position.revealed_by(made) = copies[0];
            position.play(made).expect("a legal move");
            (View::of(&position), copies.len() as u8)
        };
        unseen.chunk_by(PartialEq::eq).map(outcome).collect()
    }
}

impl Position {
    fn unseen_places(&mut self) -> Vec<&mut Card> {
        let in_stock = if self.is_redealt() { &mut [] } else { &mut self.stock[..] };
        let in_piles =
            self.piles.iter_mut().flat_map(|pile| &mut pile.cards[..pile.face_down.into()]);
        in_piles.chain(in_stock).collect()
    }

    fn revealed_by(&mut self, made: Move) -> &mut Card {
        let Move::Carry { from: Place::Pile(pile), .. } = made else {
            return self.stock.last_mut().expect("there is a stock");
        };
        let pile = &mut self.piles[usize::from(pile)];
        &mut pile.cards[usize::from(pile.face_down) - 1]
    }

    /// Every card that lies face down, sorted, so that the list tells nothing of their order.
    pub fn face_down_cards(&self) -> Vec<Card> {
        let in_piles = self.piles.iter().flat_map(|pile| &pile.cards[..pile.face_down.into()]);
        sorted(in_piles.chain(&self.stock).copied())
    }

    /// Whether the stock has been through the waste, so that the player has seen all of it.
    pub fn is_redealt(&self) -> bool {
        self.redeals < self.rules.redeals
    }
}

pub(crate) fn sorted(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    BinaryHeap::from_iter(cards).into_sorted_vec()
}
