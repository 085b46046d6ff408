//! What a move does on the table, in terms that hold for any game.

use crate::{Card, Illegal, Lift, Move, Place, Position, Target};

/// What a legal move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Turns this card of the stock.
    Turn(Card),
    /// Makes the waste the stock again.
    Redeal,
    /// Carries cards to a pile, or to the foundation that takes them.
    Carry(Lift, Place),
}

impl Action {
    /// What a move would do in a position, or why it is illegal.
    pub fn of(position: &Position, made: Move) -> Result<Action, Illegal> {
        position.check(made)?;
        let Move::Carry { from, to, count } = made else {
            return Ok(position.stock().last().map_or(Action::Redeal, |&card| Action::Turn(card)));
        };
        let lift = Lift::new(from, count);
        let place = match to {
            Target::Pile(pile) => Place::Pile(pile),
            Target::Home => Place::Foundation(
                position.foundation_for(lift.card(position)).expect("it is legal"),
            ),
        };
        Ok(Action::Carry(lift, place))
    }
}

impl Position {
    /// The move that a press on the stock makes.
    #[doc(hidden)]
    pub fn stock_move(&self) -> Result<Move, Illegal> {
        self.check(Move::Draw).map(|()| Move::Draw)
    }

    /// Whether two moves are the same but for which empty pile they fill.
    #[doc(hidden)]
    pub fn are_alike(&self, one: Move, other: Move) -> bool {
        let essence = |made: Move| match made {
            Move::Carry { from, to: Target::Pile(pile), count } if self.pile(pile).is_empty() => {
                Move::Carry { from, to: Target::Pile(u8::MAX), count }
            }
            Move::Carry { .. } | Move::Draw => made,
        };
        essence(one) == essence(other)
    }
}
