//! What a move commits the player to: whether it can be reversed, and whether it shows a card.

use crate::{Action, Move, Place, Position};

impl Position {
    /// Whether the reverse of a legal move would be legal after it.
    pub fn can_be_taken_back(&self, made: Move) -> bool {
        let Ok(Action::Carry(lift, to)) = Action::of_step(self, made) else { return false };
        match (lift.place(), to) {
            (Place::Foundation(_), _) => true,
            (Place::Pile(pile), Place::Pile(_)) if !self.finishes_suit(made) => {
                match self.pile(pile)[self.face_down(pile)..lift.index(self)].last() {
                    Some(&base) => self.rules.builds(lift.card(self), base),
                    None => self.face_down(pile) == 0 && self.rules.fills_empty_piles,
                }
            }
            _ => false,
        }
    }

    /// Whether a legal move shows a card that had not been seen.
    pub fn reveals(&self, made: Move) -> bool {
        let Move::Carry { from, count, .. } = made else {
            return !self.stock.is_empty() && !self.is_redealt();
        };
        let uncovers = |pile: u8, count: usize| {
            self.face_down(pile) > 0 && self.face_down(pile) + count == self.pile(pile).len()
        };
        matches!(from, Place::Pile(pile) if uncovers(pile, count.into()))
            || self.finished_pile(made).is_some_and(|pile| uncovers(pile, self.run_length(pile)))
    }
}
