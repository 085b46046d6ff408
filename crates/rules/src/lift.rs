//! What can be picked up, and where it can be put down.

use crate::{Card, Illegal, Joining, Move, Place, Position};

/// Cards that the rules let a player pick up together.
///
/// ```
/// use thieves_rules::{Lift, Place, Replay};
///
/// let position = "deal: 2".parse::<Replay>()?.end()?;
/// let nine = Lift::at(&position, Place::Pile(1), 3)?;
/// assert_eq!(nine.destinations(&position), [Place::Pile(0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    from: Place,
    count: u8,
}

impl Lift {
    /// Picks up the card at an index, counting from the buried one, with all that lie on it.
    ///
    /// A run can be picked up in every game; see [`Lift::moves_card_by_card`].
    pub fn at(position: &Position, place: Place, index: usize) -> Result<Lift, Illegal> {
        let count = place.cards(position).len().saturating_sub(index);
        match place {
            _ if count == 0 => Err(Illegal::NoCard),
            Place::Waste if count == 1 => Ok(Lift { from: Place::Waste, count: 1 }),
            Place::Waste => Err(Illegal::CoveredInWaste),
            Place::Pile(pile) if count <= position.run_length(pile) => {
                Ok(Lift { from: Place::Pile(pile), count: count as u8 })
            }
            Place::Pile(pile) if index < position.face_down(pile) => Err(Illegal::FaceDown),
            Place::Pile(_) if position.rules().joining == Joining::InSuit => {
                Err(Illegal::NotOneSuit)
            }
            Place::Pile(_) if position.rules().groups => Err(Illegal::CoveredByNoRun),
            Place::Pile(_) => Err(Illegal::CoveredInPile),
            Place::Foundation(_) if !position.rules().has_falling_foundations() => {
                Err(Illegal::AtHome)
            }
            Place::Foundation(_) if index == 0 => Err(Illegal::BaseStays),
            Place::Foundation(from) => {
                let lift = Lift { from: Place::Foundation(from), count: count as u8 };
                lift.moves_home(position).and(Ok(lift)).or(Err(Illegal::OnlyCrosses))
            }
            Place::Stock => Err(Illegal::InStock),
        }
    }

    pub(crate) fn new(from: Place, count: u8) -> Lift {
        Lift { from, count }
    }

    /// Where the cards lie.
    pub fn place(self) -> Place {
        self.from
    }

    /// How many cards there are.
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// The index of the card that was grasped.
    pub fn index(self, position: &Position) -> usize {
        self.place().cards(position).len() - self.count()
    }

    /// The card that was grasped.
    pub fn card(self, position: &Position) -> Card {
        self.place().cards(position)[self.index(position)]
    }

    /// Whether it is a run in a game that moves one card at a time, so that it needs empty piles.
    pub fn moves_card_by_card(self, position: &Position) -> bool {
        self.count > 1 && !position.rules().groups
    }

    /// The moves that put the cards on a place. A foundation that does not fit stands for one that does.
    pub fn moves_to(self, position: &Position, place: Place) -> Result<Vec<Move>, Illegal> {
        match (self.from, place) {
            (Place::Pile(from), Place::Pile(to)) if self.moves_card_by_card(position) => {
                position.card_by_card(from, to, self.count)
            }
            (_, Place::Pile(pile)) => self.in_one_move(position, Some(Place::Pile(pile))),
            (_, Place::Foundation(index)) => {
                let is_plain = self.place() != Place::Foundation(index ^ 4)
                    && position.foundation_for(self.card(position)) == Some(index);
                let named = self.in_one_move(position, Some(Place::Foundation(index)));
                if is_plain || named.is_err() { self.moves_home(position) } else { named }
            }
            (_, Place::Stock | Place::Waste) => Err(Illegal::NotATarget),
        }
    }

    /// The moves that send the cards home.
    pub fn moves_home(self, position: &Position) -> Result<Vec<Move>, Illegal> {
        self.in_one_move(position, None)
    }

    fn in_one_move(self, position: &Position, to: Option<Place>) -> Result<Vec<Move>, Illegal> {
        let carry = Move::Carry { from: self.from, to, count: self.count };
        position.check(carry).map(|()| vec![carry])
    }

    /// The places that would take the cards: piles, and then the foundation that fits. Where some
    /// foundations fall, two may fit.
    pub fn destinations(self, position: &Position) -> Vec<Place> {
        let piles = (0..position.rules().piles).map(Place::Pile);
        let (card, rules) = (self.card(position), position.rules());
        let homes = (0..4 * rules.decks).filter(|&index| position.foundation_takes(index, card));
        let homes = homes.take(if rules.has_falling_foundations() { 2 } else { 1 });
        piles
            .chain(homes.map(Place::Foundation))
            .filter(|&place| self.moves_to(position, place).is_ok())
            .collect()
    }

    /// This lift, and then each longer one from its place that the rules move as one.
    pub fn and_longer(self, position: &Position) -> impl Iterator<Item = Lift> + use<> {
        let longest = match self.from {
            Place::Pile(pile) if position.rules().groups => position.run_length(pile) as u8,
            _ => self.count,
        };
        (self.count..=longest).map(move |count| Lift { count, ..self })
    }

    /// The moves to the likeliest place: home, else the tidiest build, else an empty pile. A card
    /// that the table may still need builds sooner than go home.
    pub fn best_moves(self, position: &Position) -> Option<Vec<Move>> {
        let (card, rules) = (self.card(position), position.rules());
        let is_whole_pile = self.from != Place::Waste && self.index(position) == 0;
        // Nothing but an ace lies on a two, and an ace can always go home.
        let is_needed =
            rules.has_waste() && card.rank().number() > 2 && !position.is_safe_to_send_home(card);
        // From one card that it builds on, it would only go to and fro.
        let is_built =
            matches!(self.place(), Place::Pile(pile) if position.run_length(pile) > self.count());
        let rank = |place: Place| match place {
            Place::Pile(pile) => match position.pile(pile) {
                [] if is_whole_pile => None,
                [] => Some(usize::MAX),
                // The longest run of its own suit is best, and then the shortest of another.
                &[.., base] if rules.joining == Joining::InSuit => {
                    Some(match rules.joins(card, base) {
                        true => 13 - position.run_length(pile),
                        false => 13 + position.run_length(pile),
                    })
                }
                cards => Some(1 + cards.len() - position.run_length(pile)),
            },
            Place::Foundation(_) => Some(if is_needed && !is_built { usize::MAX - 1 } else { 0 }),
            Place::Stock | Place::Waste => None,
        };
        let ranked = self.destinations(position).into_iter().filter_map(|to| Some((rank(to)?, to)));
        self.moves_to(position, ranked.min_by_key(|&(rank, _)| rank)?.1).ok()
    }
}
