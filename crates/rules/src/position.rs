//! Where every card lies, and the moves that change it.

use crate::{Card, DealNumber, Illegal, Move, Rank, RuleSet, Source, Suit, Target};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pile {
    pub cards: Vec<Card>,
    /// Always fewer than the cards, unless the pile is empty.
    pub face_down: u8,
}

/// A whole pack laid out under a rule set. It comes from a deal or from checked text, so every
/// card is there exactly once for each deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: RuleSet,
    /// Cards on each foundation: suit after suit, never rising within a suit.
    pub(crate) foundations: Vec<u8>,
    pub(crate) piles: Vec<Pile>,
    pub(crate) waste: Vec<Card>,
    pub(crate) stock: Vec<Card>,
    pub(crate) redeals: u8,
}

/// A move that was made, with what it takes to undo it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    made: Move,
    /// The foundation that took the card, if one did.
    foundation: u8,
    /// Whether it turned a pile's card face up or, for a draw, turned the waste over.
    turned: bool,
}

impl Played {
    /// The move itself.
    pub fn made(self) -> Move {
        self.made
    }
}

impl Position {
    /// The opening position of a deal.
    pub fn deal(rules: RuleSet, number: DealNumber) -> Position {
        let mut pack = number.shuffle(rules.decks);
        if rules.aces_home {
            pack.retain(|card| card.rank() != Rank::ACE);
        }
        let width = usize::from(rules.piles);
        let mut stock = pack.split_off(width * usize::from(rules.depth));
        stock.reverse();
        let pile = |first: usize| Pile {
            cards: pack.iter().skip(first).step_by(width).copied().collect(),
            face_down: rules.face_down,
        };
        Position {
            rules,
            foundations: vec![u8::from(rules.aces_home); 4 * usize::from(rules.decks)],
            piles: (0..width).map(pile).collect(),
            waste: Vec::new(),
            stock,
            redeals: rules.redeals,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// A pile's cards, from the buried one to the free one. Panics if there is no such pile.
    pub fn pile(&self, pile: u8) -> &[Card] {
        &self.piles[usize::from(pile)].cards
    }

    /// How many of a pile's cards lie face down. Panics if there is no such pile.
    pub fn face_down(&self, pile: u8) -> usize {
        usize::from(self.piles[usize::from(pile)].face_down)
    }

    /// The waste, from the buried card to the free one.
    pub fn waste(&self) -> &[Card] {
        &self.waste
    }

    /// The stock, with the next card last.
    pub fn stock(&self) -> &[Card] {
        &self.stock
    }

    /// How many cards lie on each foundation of a suit, from left to right.
    pub fn foundations(&self, suit: Suit) -> &[u8] {
        let decks = usize::from(self.rules.decks);
        &self.foundations[suit as usize * decks..][..decks]
    }

    /// How many redeals are left.
    pub fn redeals(&self) -> u8 {
        self.redeals
    }

    /// How many cards are at home.
    pub fn cards_home(&self) -> usize {
        self.foundations.iter().map(|&height| usize::from(height)).sum()
    }

    /// How many piles are empty.
    pub fn empty_piles(&self) -> usize {
        self.piles.iter().filter(|pile| pile.cards.is_empty()).count()
    }

    /// Whether every card is at home.
    pub fn is_won(&self) -> bool {
        self.cards_home() == self.rules.cards()
    }

    /// Every free card with its place, the waste's first.
    pub fn free_cards(&self) -> impl Iterator<Item = (Source, Card)> {
        let piles = (0..self.rules.piles).map(|pile| (Source::Pile(pile), self.pile(pile)));
        [(Source::Waste, self.waste())]
            .into_iter()
            .chain(piles)
            .filter_map(|(source, cards)| Some((source, *cards.last()?)))
    }

    /// How many face-up cards at a pile's free end lie in building order.
    pub fn run_length(&self, pile: u8) -> usize {
        let face_up = &self.pile(pile)[self.face_down(pile)..];
        let links = face_up.windows(2).rev().take_while(|pair| self.rules.builds(pair[1], pair[0]));
        links.count() + usize::from(!face_up.is_empty())
    }

    /// The foundation that would take a card, counting all of them from the left.
    pub fn foundation_for(&self, card: Card) -> Option<u8> {
        let below = card.rank().number() - 1;
        let within_suit = self.foundations(card.suit()).iter().position(|&top| top == below)?;
        Some(card.suit() as u8 * self.rules.decks + within_suit as u8)
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, _) in self.free_cards() {
            let most = match from {
                Source::Pile(pile) if self.rules.groups => self.run_length(pile) as u8,
                _ => 1,
            };
            for to in [Target::Home].into_iter().chain((0..self.rules.piles).map(Target::Pile)) {
                let carries = (1..=most).map(|count| Move::Carry { from, to, count });
                moves.extend(carries.filter(|&carry| self.check(carry).is_ok()));
            }
        }
        moves.extend(self.check(Move::Draw).ok().map(|()| Move::Draw));
        moves
    }

    /// Whether a move is legal, and if not, why.
    pub fn check(&self, candidate: Move) -> Result<(), Illegal> {
        let Move::Carry { from, to, count } = candidate else {
            let can_redeal = self.redeals > 0 && !self.waste.is_empty();
            return (!self.stock.is_empty() || can_redeal).then_some(()).ok_or(Illegal::StockEmpty);
        };
        let card = self.lowest_lifted(from, count)?;
        match to {
            Target::Home if count > 1 => Err(Illegal::OneAtATime),
            Target::Home if self.foundation_for(card).is_some() => Ok(()),
            Target::Home => {
                // An ace in play always has an empty foundation.
                let below = Rank::new(card.rank().number() - 1).unwrap_or(Rank::ACE);
                Err(Illegal::NotReady { card, needs: Card::new(below, card.suit()) })
            }
            Target::Pile(pile) if pile >= self.rules.piles => Err(Illegal::NoSuchPile(pile)),
            Target::Pile(pile) if from == Source::Pile(pile) => Err(Illegal::SamePile),
            Target::Pile(pile) => match self.pile(pile).last() {
                Some(&base) if !self.rules.builds(card, base) => {
                    Err(Illegal::DoesNotBuild { card, base, build: self.rules.build })
                }
                _ => Ok(()),
            },
        }
    }

    /// The card that would touch the target if `count` cards were lifted.
    fn lowest_lifted(&self, from: Source, count: u8) -> Result<Card, Illegal> {
        let pile = match from {
            Source::Waste if count != 1 => return Err(Illegal::OneAtATime),
            Source::Waste => return self.waste.last().copied().ok_or(Illegal::WasteEmpty),
            Source::Pile(pile) if pile >= self.rules.piles => {
                return Err(Illegal::NoSuchPile(pile));
            }
            Source::Pile(pile) => pile,
        };
        let (cards, count) = (self.pile(pile), usize::from(count));
        if cards.is_empty() {
            Err(Illegal::PileEmpty(pile))
        } else if count != 1 && !self.rules.groups {
            Err(Illegal::OneAtATime)
        } else if count != 1 && !(1..=self.run_length(pile)).contains(&count) {
            Err(Illegal::NotARun)
        } else {
            Ok(cards[cards.len() - count])
        }
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, made: Move) -> Result<Played, Illegal> {
        self.check(made)?;
        let mut played = Played { made, foundation: 0, turned: false };
        let Move::Carry { from, to, count } = made else {
            match self.stock.pop() {
                Some(card) => self.waste.push(card),
                None => {
                    self.stock.extend(self.waste.drain(..).rev());
                    self.redeals -= 1;
                    played.turned = true;
                }
            }
            return Ok(played);
        };
        match to {
            Target::Pile(pile) => self.carry(from, Source::Pile(pile), count),
            Target::Home => {
                let card = self.cards_mut(from).pop();
                played.foundation = card.and_then(|card| self.foundation_for(card)).expect("legal");
                self.foundations[usize::from(played.foundation)] += 1;
            }
        }
        if let Source::Pile(pile) = from {
            let pile = &mut self.piles[usize::from(pile)];
            played.turned = pile.face_down > 0 && usize::from(pile.face_down) == pile.cards.len();
            pile.face_down -= u8::from(played.turned);
        }
        Ok(played)
    }

    /// Takes back a move, which must be the last one played here and not yet taken back.
    pub fn undo(&mut self, played: Played) {
        let Move::Carry { from, to, count } = played.made else {
            if played.turned {
                self.waste.extend(self.stock.drain(..).rev());
                self.redeals += 1;
            } else {
                self.stock.extend(self.waste.pop());
            }
            return;
        };
        match to {
            Target::Pile(pile) => self.carry(Source::Pile(pile), from, count),
            Target::Home => {
                let height = &mut self.foundations[usize::from(played.foundation)];
                let rank = Rank::new(*height).expect("the foundation holds the card");
                *height -= 1;
                let suit = self.rules.foundation_suit(played.foundation);
                self.cards_mut(from).push(Card::new(rank, suit));
            }
        }
        if let Source::Pile(pile) = from {
            self.piles[usize::from(pile)].face_down += u8::from(played.turned);
        }
    }

    fn cards_mut(&mut self, place: Source) -> &mut Vec<Card> {
        match place {
            Source::Waste => &mut self.waste,
            Source::Pile(pile) => &mut self.piles[usize::from(pile)].cards,
        }
    }

    fn carry(&mut self, from: Source, to: Source, count: u8) {
        let origin = self.cards_mut(from);
        let lifted = origin.split_off(origin.len() - usize::from(count));
        self.cards_mut(to).extend(lifted);
    }
}
