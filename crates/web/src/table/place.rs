//! The places on the table, and the cards in each.

use thieves_rules::{Card, Position, Rank, RuleSet, Source, Suit, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Stock,
    Waste,
    Pile(u8),
    Foundation(u8),
}

/// A position as it lies on the table.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub position: &'a Position,
    /// Every card shows, those that lie face down in piles too.
    pub open_stock: bool,
}

impl<'a> From<&'a Position> for Sight<'a> {
    fn from(position: &'a Position) -> Sight<'a> {
        Sight { position, open_stock: false }
    }
}

/// A place, and the card in it that is meant, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub index: Option<usize>,
}

impl Place {
    /// In the order in which the keyboard visits them.
    pub fn all(rules: &RuleSet) -> impl Iterator<Item = Place> + use<> {
        let foundations = (0..4 * rules.decks).map(Place::Foundation);
        [Place::Stock, Place::Waste]
            .into_iter()
            .chain((0..rules.piles).map(Place::Pile))
            .chain(foundations)
    }

    /// Its name in `data-pile` and `data-in`.
    pub fn id(self) -> String {
        match self {
            Place::Stock => "stock".to_owned(),
            Place::Waste => "waste".to_owned(),
            Place::Pile(pile) => (pile + 1).to_string(),
            Place::Foundation(foundation) => format!("f{}", foundation + 1),
        }
    }

    /// From the buried card to the free one.
    pub fn cards(self, position: &Position) -> Vec<Card> {
        match self {
            Place::Stock => position.stock().to_vec(),
            Place::Waste => position.waste().to_vec(),
            Place::Pile(pile) => position.pile(pile).to_vec(),
            Place::Foundation(foundation) => {
                let suit = foundation_suit(position.rules(), foundation);
                let height =
                    position.foundations(suit)[usize::from(foundation % position.rules().decks)];
                Rank::all().take(height.into()).map(|rank| Card::new(rank, suit)).collect()
            }
        }
    }

    pub fn face_down(self, Sight { position, open_stock }: Sight) -> usize {
        match self {
            _ if open_stock => 0,
            Place::Stock => position.stock().len(),
            Place::Pile(pile) => position.face_down(pile),
            Place::Waste | Place::Foundation(_) => 0,
        }
    }

    pub fn free_end(self, position: &Position) -> Spot {
        Spot { place: self, index: self.cards(position).len().checked_sub(1) }
    }

    pub fn target(self) -> Option<Target> {
        match self {
            Place::Pile(pile) => Some(Target::Pile(pile)),
            Place::Foundation(_) => Some(Target::Home),
            Place::Stock | Place::Waste => None,
        }
    }

    /// Where a card ends up when it is sent to a target.
    pub fn receiving(position: &Position, card: Card, target: Target) -> Option<Place> {
        match target {
            Target::Pile(pile) => Some(Place::Pile(pile)),
            Target::Home => position.foundation_for(card).map(Place::Foundation),
        }
    }
}

impl From<Source> for Place {
    fn from(source: Source) -> Place {
        match source {
            Source::Waste => Place::Waste,
            Source::Pile(pile) => Place::Pile(pile),
        }
    }
}

impl Spot {
    /// The card here, if it lies face up.
    pub fn card(self, sight: Sight) -> Option<Card> {
        let index = self.index.filter(|&index| index >= self.place.face_down(sight))?;
        self.place.cards(sight.position).get(index).copied()
    }

    /// Where the other copies of this card lie face up.
    pub fn twins(self, sight: Sight) -> Vec<Spot> {
        let Some(card) = self.card(sight) else { return Vec::new() };
        let (position, mut twins) = (sight.position, Vec::new());
        for place in Place::all(position.rules()) {
            let face_up =
                place.cards(position).into_iter().enumerate().skip(place.face_down(sight));
            let same = face_up.filter(|&(_, other)| other == card);
            twins.extend(same.map(|(index, _)| Spot { place, index: Some(index) }));
        }
        twins.retain(|&twin| twin != self);
        twins
    }
}

pub fn foundation_suit(rules: &RuleSet, foundation: u8) -> Suit {
    Suit::ALL[usize::from(foundation / rules.decks)]
}

/// The cards that lie face down anywhere, sorted, so that the list tells nothing of their order.
pub fn unseen(position: &Position) -> Vec<Card> {
    let in_piles = (0..position.rules().piles)
        .flat_map(|pile| &position.pile(pile)[..position.face_down(pile)]);
    let hidden = in_piles.chain(position.stock());
    Card::deck()
        .flat_map(|card| hidden.clone().copied().filter(move |&other| other == card))
        .collect()
}
