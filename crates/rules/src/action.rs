//! What a move does on the table, in terms that hold for any game.

use crate::{Card, Draw, Illegal, Lift, Move, Place, Position};

/// What a legal move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Turns this card of the stock.
    Turn(Card),
    /// Makes the waste the stock again.
    Redeal,
    /// Carries cards to a pile, or to the foundation that takes them.
    Carry(Lift, Place),
    /// Deals a card of the stock to every pile.
    DealRow,
    /// Moves each pile's buried card to its free end.
    Shift,
}

impl Action {
    /// What a move would do in a position, or why it is illegal.
    pub fn of(position: &Position, made: Move) -> Result<Action, Illegal> {
        let Move::Carry { from, to, count } = made else {
            position.check(made)?;
            return Ok(match position.rules().draw {
                Draw::Turn => {
                    position.stock().last().map_or(Action::Redeal, |&card| Action::Turn(card))
                }
                Draw::DealRow => Action::DealRow,
                Draw::Shift => Action::Shift,
                Draw::Nothing => return Err(Illegal::NoStock),
            });
        };
        Ok(Action::Carry(Lift::new(from, count), position.landing(from, to, count)?))
    }

    /// The same for a move that may stand for a run's moves [card by card](Position::card_by_card).
    pub fn of_step(position: &Position, made: Move) -> Result<Action, Illegal> {
        match made {
            Move::Carry {
                from: from @ Place::Pile(_),
                to: Some(Place::Pile(to)),
                count: count @ 2..,
            } if !position.rules().groups => {
                let (lift, place) = (Lift::new(from, count), Place::Pile(to));
                lift.moves_to(position, place).map(|_| Action::Carry(lift, place))
            }
            Move::Carry { .. } | Move::Draw => Action::of(position, made),
        }
    }
}

impl Position {
    /// The move that a press on the stock makes.
    pub fn stock_move(&self) -> Result<Move, Illegal> {
        self.check(Move::Draw).map(|()| Move::Draw)
    }

    /// Whether two moves are the same but for which empty pile they fill.
    pub fn are_alike(&self, one: Move, other: Move) -> bool {
        let essence = |made: Move| match made {
            Move::Carry { from, to, count } if self.is_empty_pile(to) => Some((from, count)),
            Move::Carry { .. } | Move::Draw => None,
        };
        one == other || essence(one).is_some_and(|it| essence(other) == Some(it))
    }

    /// Whether a move's destination is an empty pile.
    pub fn is_empty_pile(&self, to: Option<Place>) -> bool {
        matches!(to, Some(Place::Pile(pile)) if self.pile(pile).is_empty())
    }
}
