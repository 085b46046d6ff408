//! Cards as a text lists them, and the position that they make.

use crate::position::Pile;
use crate::{Card, Draw, Hidden, Place, Position, Rank, RuleSet};

/// `None` is an unknown card.
pub(super) type Listed = Option<Card>;

pub(super) struct Layout {
    /// Only its foundations are in use.
    home: Position,
    /// Each with how many of its cards lie face down.
    pub piles: Vec<(Vec<Listed>, usize)>,
    pub waste: Vec<Card>,
    /// From the next card on.
    pub stock: Vec<Listed>,
    pub redeals: u8,
}

/// Whether thirteen of some face-up cards run from king to ace in one suit.
pub(super) fn has_whole_suit(rules: &RuleSet, cards: &[Listed]) -> bool {
    let joins = |pair: &[Listed]| {
        pair[1].zip(pair[0]).is_some_and(|(over, under)| rules.joins(over, under))
    };
    rules.sends_suits_whole() && cards.windows(13).any(|run| run.windows(2).all(joins))
}

impl Layout {
    pub fn new(rules: RuleSet) -> Layout {
        let piles = vec![Default::default(); rules.piles.into()];
        let (waste, stock) = Default::default();
        Layout { home: Position::bare(rules), piles, waste, stock, redeals: rules.redeals }
    }

    /// Fills a bare foundation up to a card. A suit's highest must come first.
    pub fn send_home(&mut self, top: Card, is_falling: bool) -> Option<()> {
        let (rules, number) = (self.home.rules, top.rank().number());
        let height = if is_falling { 14 - number } else { number };
        let is_its = |&index: &u8| {
            rules.foundation_suit(index) == top.suit() && rules.is_falling(index) == is_falling
        };
        let index =
            (0..4 * rules.decks).filter(is_its).find(|&it| self.home.height(it) < height)?;
        let is_whole = top.rank() == Rank::KING || !rules.sends_suits_whole();
        (self.home.height(index) == 0 && is_whole).then(|| *self.home.height_mut(index) = height)
    }

    pub fn at_home(&self, index: u8) -> Vec<Card> {
        Place::Foundation(index).cards(&self.home)
    }

    /// The cards of the pack that it does not name, sorted. `None` if it names one too often.
    fn rest(&self) -> Option<Vec<Card>> {
        let rules = self.home.rules;
        let listed = self.piles.iter().flat_map(|pile| &pile.0).chain(&self.stock).flatten();
        let mut named: Vec<Card> = listed.chain(&self.waste).copied().collect();
        (0..4 * rules.decks).for_each(|index| named.extend(self.at_home(index)));
        let mut rest = Vec::new();
        for card in Card::deck() {
            let copies = named.iter().filter(|&&other| other == card).count();
            rest.resize(rest.len() + rules.copies(card.suit()).checked_sub(copies)?, card);
        }
        Some(rest)
    }

    /// `None` if the cards cannot lie so.
    pub fn position(self) -> Option<Position> {
        let (rules, mut rest) = (self.home.rules, self.rest()?.into_iter());
        let mut position = Position { waste: self.waste, redeals: self.redeals, ..self.home };
        let stock: Vec<Listed> = self.stock.into_iter().rev().collect();
        let hidden_in_stock = if position.is_redealt() { 0 } else { stock.len() };
        let piles = (0..).map(Place::Pile).zip(self.piles);
        for (place, (listed, face_down)) in piles.chain([(Place::Stock, (stock, hidden_in_stock))])
        {
            let mut cards = Vec::new();
            for (index, &card) in listed.iter().enumerate() {
                if card.is_none() {
                    position
                        .unknown
                        .push(Some(Hidden { place, index }).filter(|_| index < face_down)?);
                }
                cards.push(card.or_else(|| rest.next())?);
            }
            let Place::Pile(pile) = place else {
                position.stock = cards;
                break;
            };
            let most = rules.most_face_down().min(cards.len().saturating_sub(1));
            if face_down > most || has_whole_suit(&rules, &listed[face_down..]) {
                return None;
            }
            position.piles[usize::from(pile)] = Pile { cards, face_down: face_down as u8 };
        }
        let is_in_rows = position.stock.len().is_multiple_of(rules.piles.into());
        let has_bases = !rules.has_falling_foundations() || !position.foundations.contains(&0);
        let is_sound =
            position.redeals <= rules.redeals && (rules.draw != Draw::DealRow || is_in_rows);
        (rest.next().is_none() && is_sound && has_bases).then_some(position)
    }
}
