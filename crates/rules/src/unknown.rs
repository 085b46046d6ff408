//! Cards that nobody knows, in a game that is played elsewhere.
//!
//! The position still holds a whole pack: the cards that are left over stand in for the unknown ones,
//! in order. Naming a card swaps it into its place, so no stand-in is ever seen.

use std::fmt;

use crate::view::sorted;
use crate::{Card, Illegal, Move, Place, Played, Position};

/// Where a card lies face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hidden {
    /// The stock or a pile.
    pub place: Place,
    /// From the buried card, which is 0.
    pub index: usize,
}

/// A move, with the unknown cards that it turns. It prints as `s=7H`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove {
    /// The move itself.
    pub made: Move,
    /// In the order of [`Position::turned_by`].
    pub cards: Vec<Card>,
}

impl From<Move> for NamedMove {
    fn from(made: Move) -> NamedMove {
        NamedMove { made, cards: Vec::new() }
    }
}

impl fmt::Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.made, if self.cards.is_empty() { "" } else { "=" })?;
        self.cards.iter().try_for_each(|card| card.fmt(f))
    }
}

impl Position {
    /// How many cards are unknown.
    pub fn unknown_cards(&self) -> usize {
        self.unknown.len()
    }

    /// Whether what lies there only stands in for an unknown card.
    pub fn is_unknown(&self, at: Hidden) -> bool {
        self.unknown.contains(&at)
    }

    /// What the unknown cards are between them, sorted.
    pub fn stand_ins(&self) -> Vec<Card> {
        self.unknown.iter().map(|&at| self.card_at(at)).collect()
    }

    fn card_at(&self, Hidden { place, index }: Hidden) -> Card {
        if let Place::Pile(pile) = place { self.pile(pile)[index] } else { self.stock[index] }
    }

    fn put_at(&mut self, Hidden { place, index }: Hidden, card: Card) {
        match place {
            Place::Pile(pile) => self.piles[usize::from(pile)].cards[index] = card,
            _ => self.stock[index] = card,
        }
    }

    /// The face-down cards that a move turns: the stock's as they are dealt, then the one that it
    /// uncovers, and then any under a suit that goes home. None, if it is not legal.
    pub fn turned_by(&self, made: Move) -> Vec<Hidden> {
        let mut after = self.clone();
        after.play(made).ok();
        let origin = if let Move::Carry { from, .. } = made { from } else { Place::Stock };
        let others = (0..self.rules.piles).map(Place::Pile).filter(|&place| place != origin);
        let turned_in = |place: Place| {
            (place.face_down(&after)..place.face_down(self))
                .rev()
                .map(move |index| Hidden { place, index })
        };
        [origin].into_iter().chain(others).flat_map(turned_in).collect()
    }

    /// The first of those that is unknown. What follows it may depend on what it is.
    pub fn next_to_name(&self, made: Move) -> Option<Hidden> {
        self.unknown.first()?;
        self.turned_by(made).into_iter().find(|&at| self.is_unknown(at))
    }

    /// Only for drawing: a legal move, made as far as an unknown card that it turns.
    pub fn played_up_to(&self, made: Move, at: Hidden) -> Position {
        let mut shown = self.clone();
        if at.place == Place::Stock {
            let dealt = shown.stock.split_off(at.index + 1).into_iter().rev();
            shown.piles.iter_mut().zip(dealt).for_each(|(pile, card)| pile.cards.push(card));
            return shown;
        }
        shown.play(made).ok();
        for at in self.turned_by(made).into_iter().filter(|&at| self.is_unknown(at)) {
            if let Place::Pile(pile) = at.place {
                shown.piles[usize::from(pile)].face_down = at.index as u8 + 1;
            }
        }
        shown
    }

    /// What an unknown card must be, where all of them are alike.
    pub fn only_stand_in(&self) -> Option<Card> {
        let cards = self.stand_ins();
        cards.first().copied().filter(|first| cards.last() == Some(first))
    }

    /// Says which card an unknown one is.
    pub fn name(&mut self, at: Hidden, card: Card) -> Result<(), Illegal> {
        let mut rest = self.stand_ins();
        rest.remove(rest.iter().position(|&it| it == card).ok_or(Illegal::NoneUnknown(card))?);
        self.unknown.retain(|&other| other != at);
        self.put_at(at, card);
        self.lay_stand_ins(rest);
        Ok(())
    }

    /// Makes a face-down card unknown.
    pub fn forget(&mut self, at: Hidden) {
        let order =
            |at: &Hidden| (if let Place::Pile(pile) = at.place { pile } else { u8::MAX }, at.index);
        self.unknown.insert(self.unknown.partition_point(|other| order(other) < order(&at)), at);
        self.lay_stand_ins(sorted(self.stand_ins().into_iter()));
    }

    fn lay_stand_ins(&mut self, cards: Vec<Card>) {
        self.unknown.clone().into_iter().zip(cards).for_each(|(at, card)| self.put_at(at, card));
    }

    /// Names the unknown cards that a move turns, and makes it; or says why not, and changes nothing.
    /// Returns where those cards lay, too. The move may name the known ones as well, if it names all.
    pub fn play_named(&mut self, named: &NamedMove) -> Result<(Played, Vec<Hidden>), Illegal> {
        if named.cards.is_empty() && self.unknown.is_empty() {
            return Ok((self.play(named.made)?, Vec::new()));
        }
        self.check(named.made)?;
        let (mut position, places) = match self.with_names(named, false) {
            Err(why) if named.cards.len() > 1 || why == Illegal::NothingToName => {
                self.with_names(named, true).map_err(|other| match other {
                    Illegal::Misnamed(_) => other,
                    _ => why,
                })?
            }
            naming => naming?,
        };
        let played = position.play(named.made)?;
        *self = position;
        Ok((played, places))
    }

    fn with_names(
        &self,
        named: &NamedMove,
        names_known: bool,
    ) -> Result<(Position, Vec<Hidden>), Illegal> {
        let (mut position, mut places, mut names) =
            (self.clone(), Vec::new(), named.cards.iter().copied());
        let mut nth = 0;
        while let Some(&at) = position.turned_by(named.made).get(nth) {
            nth += 1;
            if position.is_unknown(at) {
                let card = names.next().or(position.only_stand_in());
                position.name(at, card.ok_or(Illegal::Unnamed(named.made, at.place))?)?;
                places.push(at);
            } else if names_known && names.next() != Some(position.card_at(at)) {
                return Err(Illegal::Misnamed(position.card_at(at)));
            }
        }
        names.next().map_or(Ok((position, places)), |_| Err(Illegal::NothingToName))
    }

    /// A legal move with its names, which are taken from the same position with those cards known.
    pub fn named_by(&self, made: Move, known: &Position) -> NamedMove {
        let unknown = self.unknown.first().map(|_| known.turned_by(made)).unwrap_or_default();
        let unknown = unknown.into_iter().filter(|&at| self.is_unknown(at));
        NamedMove { made, cards: unknown.map(|at| known.card_at(at)).collect() }
    }
}
