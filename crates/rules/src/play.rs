//! Which moves are legal, and making and undoing them.

use crate::whole_suits::Finished;
use crate::{Card, Draw, Foundations, Illegal, Joining, Move, Place, Position, Rank};

/// No game has more piles than this.
pub(crate) const MOST_PILES: usize = 16;

/// A move that was made, with what it takes to undo it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    made: Move,
    /// The foundation that took the card, if one did.
    foundation: Option<u8>,
    /// Whether it turned a pile's card face up or, for a draw, turned the waste over.
    turned: bool,
    /// The whole suit that went home from each pile, if one did.
    finished: [Option<Finished>; MOST_PILES],
}

impl Played {
    /// The move itself.
    pub fn made(self) -> Move {
        self.made
    }
}

impl Position {
    /// Every legal move. Of two ways to write one, it has the plainer.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let nameable = if self.rules.has_falling_foundations() { 0..8 } else { 0..0 };
        let mut add = |from: Place, to: Option<Place>, count: u8| {
            moves
                .extend(Some(Move::Carry { from, to, count }).filter(|&it| self.check(it).is_ok()));
        };
        for (from, card) in self.free_cards() {
            let run = match from {
                Place::Pile(pile) if self.rules.groups => {
                    &self.pile(pile)[self.pile(pile).len() - self.run_length(pile)..]
                }
                _ => &[card],
            };
            add(from, None, 1);
            for index in
                nameable.clone().filter(|&index| self.foundation_takes(index, card)).skip(1)
            {
                add(from, Some(Place::Foundation(index)), 1);
            }
            for pile in 0..self.rules.piles {
                let base = self.pile(pile).last();
                for (count, &lowest) in (1..).zip(run.iter().rev()) {
                    // The whole check is slow, and a search for progress makes millions.
                    if base.is_none_or(|&base| self.rules.builds(lowest, base)) {
                        add(from, Some(Place::Pile(pile)), count);
                    }
                }
            }
        }
        nameable
            .for_each(|index| add(Place::Foundation(index), Some(Place::Foundation(index ^ 4)), 1));
        moves.extend(self.check_draw().ok().map(|()| Move::Draw));
        moves
    }

    /// Whether a move is legal, and if not, why.
    pub fn check(&self, candidate: Move) -> Result<(), Illegal> {
        match candidate {
            Move::Draw => self.check_draw(),
            Move::Carry { from, to, count } => self.landing(from, to, count).map(drop),
        }
    }

    fn check_draw(&self) -> Result<(), Illegal> {
        let has_stock = !self.stock.is_empty();
        let (is_legal, why) = match self.rules.draw {
            Draw::Turn => {
                (has_stock || self.redeals > 0 && !self.waste.is_empty(), Illegal::StockEmpty)
            }
            Draw::DealRow if has_stock && self.cards_in_piles() < self.piles.len() => {
                (false, Illegal::TooFewForRow)
            }
            Draw::DealRow if has_stock => (self.empty_piles() == 0, Illegal::GapInRow),
            Draw::DealRow => (false, Illegal::StockEmpty),
            Draw::Nothing => (false, Illegal::NoStock),
            Draw::Shift => (self.redeals > 0, Illegal::NoShift),
        };
        is_legal.then_some(()).ok_or(why)
    }

    /// The place that would take some cards, or why none does.
    pub(crate) fn landing(
        &self,
        from: Place,
        to: Option<Place>,
        count: u8,
    ) -> Result<Place, Illegal> {
        let card = self.lowest_lifted(from, count)?;
        let foundation = match to {
            Some(Place::Pile(pile)) => {
                return self.check_build(from, card, pile).map(|()| Place::Pile(pile));
            }
            Some(Place::Stock | Place::Waste) => return Err(Illegal::NotATarget),
            _ if self.rules.sends_suits_whole() => return Err(Illegal::WholeSuitOnly),
            _ if count > 1 => return Err(Illegal::OneAtATime),
            Some(_) if !self.rules.has_falling_foundations() => {
                return Err(Illegal::FoundationNamed);
            }
            Some(Place::Foundation(index)) if index >= 4 * self.rules.decks => {
                return Err(Illegal::NoSuchFoundation(index));
            }
            Some(Place::Foundation(index)) if self.foundation_takes(index, card) => Some(index),
            Some(_) if self.foundation_for(card).is_some() => {
                return Err(Illegal::OtherFoundation(card));
            }
            _ => self.foundation_for(card),
        };
        foundation.map(Place::Foundation).ok_or_else(|| match self.rules.foundations {
            Foundations::WholeSuits => Illegal::WholeSuitOnly,
            Foundations::RisingAndFalling => Illegal::NotNext(card),
            Foundations::Rising => {
                // An ace in play always has an empty foundation.
                let below = Rank::new(card.rank().number() - 1).unwrap_or(Rank::ACE);
                Illegal::NotReady { card, needs: Card::new(below, card.suit()) }
            }
        })
    }

    fn check_build(&self, from: Place, card: Card, pile: u8) -> Result<(), Illegal> {
        let cards = &self.piles.get(usize::from(pile)).ok_or(Illegal::NoSuchPile(pile))?.cards;
        match (from, cards.last()) {
            (Place::Foundation(_), _) => Err(Illegal::OnlyCrosses),
            (origin, _) if origin == Place::Pile(pile) => Err(Illegal::SamePile),
            (_, None) if !self.rules.fills_empty_piles => Err(Illegal::StaysEmpty),
            (_, Some(&base)) if !self.rules.builds(card, base) => {
                Err(Illegal::DoesNotBuild { card, base, build: self.rules.build })
            }
            _ => Ok(()),
        }
    }

    /// The card that would touch the target if `count` cards were lifted.
    fn lowest_lifted(&self, from: Place, count: u8) -> Result<Card, Illegal> {
        let pile = match from {
            Place::Pile(pile) if pile >= self.rules.piles => return Err(Illegal::NoSuchPile(pile)),
            Place::Pile(pile) => pile,
            Place::Stock => return Err(Illegal::InStock),
            _ if count != 1 => return Err(Illegal::OneAtATime),
            Place::Foundation(_) if !self.rules.has_falling_foundations() => {
                return Err(Illegal::AtHome);
            }
            Place::Foundation(index) if index >= 4 * self.rules.decks => {
                return Err(Illegal::NoSuchFoundation(index));
            }
            Place::Foundation(index) => {
                let top = self.foundation_top(index).filter(|_| self.height(index) > 1);
                return top.ok_or(Illegal::BaseStays);
            }
            Place::Waste if !self.rules.has_waste() => return Err(Illegal::NoWaste),
            Place::Waste => return self.waste.last().copied().ok_or(Illegal::WasteEmpty),
        };
        let (cards, count) = (self.pile(pile), usize::from(count));
        if cards.is_empty() {
            Err(Illegal::PileEmpty(pile))
        } else if count != 1 && !self.rules.groups {
            Err(Illegal::OneAtATime)
        } else if count != 1 && !(1..=self.run_length(pile)).contains(&count) {
            Err(match self.rules.joining {
                Joining::InSuit => Illegal::NotOneSuit,
                Joining::AsBuilt | Joining::Never => Illegal::NotARun,
            })
        } else {
            Ok(cards[cards.len() - count])
        }
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, made: Move) -> Result<Played, Illegal> {
        let mut played =
            Played { made, foundation: None, turned: false, finished: [None; MOST_PILES] };
        if let Move::Carry { from, to, count } = made {
            let landing = self.landing(from, to, count)?;
            self.carry(from, landing, count);
            played.turned = matches!(from, Place::Pile(pile) if self.turn_up(pile));
            if let Place::Foundation(index) = landing {
                played.foundation = Some(index);
            }
        } else {
            self.check_draw()?;
            played.turned = self.draw();
        }
        (0..self.rules.piles)
            .zip(&mut played.finished)
            .for_each(|(pile, suit)| *suit = self.finish_suit(pile));
        Ok(played)
    }

    /// Whether a line is legal, and wins.
    pub fn is_won_by(&self, line: &[Move]) -> bool {
        let mut position = self.clone();
        line.iter().all(|&made| position.play(made).is_ok()) && position.is_won()
    }

    /// Makes a legal draw, and says whether it used up a redeal or a shift.
    fn draw(&mut self) -> bool {
        let is_redeal = self.stock.is_empty();
        self.redeals -= u8::from(is_redeal);
        match self.rules.draw {
            Draw::DealRow => {
                self.piles.iter_mut().for_each(|pile| pile.cards.extend(self.stock.pop()))
            }
            Draw::Shift => {
                for pile in self.piles.iter_mut().filter(|pile| !pile.cards.is_empty()) {
                    pile.cards.rotate_left(1);
                }
            }
            Draw::Turn if is_redeal => self.stock.extend(self.waste.drain(..).rev()),
            Draw::Turn => self.waste.extend(self.stock.pop()),
            Draw::Nothing => {}
        }
        is_redeal
    }

    /// Takes back a move, which must be the last one played here and not yet taken back.
    pub fn undo(&mut self, played: Played) {
        for (pile, finished) in (0..).zip(played.finished) {
            finished.inspect(|&suit| self.unfinish_suit(pile, suit));
        }
        let Move::Carry { from, to, count } = played.made else {
            return self.undo_draw(played.turned);
        };
        let landing = played.foundation.map(Place::Foundation).or(to);
        self.carry(landing.expect("the move was made"), from, count);
        if let Place::Pile(pile) = from {
            self.piles[usize::from(pile)].face_down += u8::from(played.turned);
        }
    }

    fn undo_draw(&mut self, was_redeal: bool) {
        self.redeals += u8::from(was_redeal);
        match self.rules.draw {
            Draw::Turn if was_redeal => self.waste.extend(self.stock.drain(..).rev()),
            Draw::Turn => self.stock.extend(self.waste.pop()),
            Draw::DealRow => {
                self.stock.extend(self.piles.iter_mut().rev().filter_map(|pile| pile.cards.pop()))
            }
            Draw::Shift => {
                for pile in self.piles.iter_mut().filter(|pile| !pile.cards.is_empty()) {
                    pile.cards.rotate_right(1);
                }
            }
            Draw::Nothing => {}
        }
    }

    /// Turns a pile's free card if it lies face down, and says whether it did.
    pub(crate) fn turn_up(&mut self, pile: u8) -> bool {
        let pile = &mut self.piles[usize::from(pile)];
        let turns = pile.face_down > 0 && usize::from(pile.face_down) == pile.cards.len();
        pile.face_down -= u8::from(turns);
        turns
    }

    fn cards_mut(&mut self, place: Place) -> &mut Vec<Card> {
        match place {
            Place::Pile(pile) => &mut self.piles[usize::from(pile)].cards,
            _ => &mut self.waste,
        }
    }

    fn carry(&mut self, from: Place, to: Place, count: u8) {
        let lifted = if let Place::Foundation(index) = from {
            let top = self.foundation_top(index);
            *self.height_mut(index) -= 1;
            Vec::from_iter(top)
        } else {
            let origin = self.cards_mut(from);
            origin.split_off(origin.len() - usize::from(count))
        };
        match to {
            Place::Foundation(index) => *self.height_mut(index) += 1,
            _ => self.cards_mut(to).extend(lifted),
        }
    }
}
