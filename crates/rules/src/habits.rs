//! What a player can tell of a move at a glance.

use crate::{Action, Move, Place, Position, Source, Target};

#[doc(hidden)]
impl Position {
    /// Whether the cards that a legal move carries leave a card that they build on, or an empty pile.
    pub fn can_be_taken_back(&self, made: Move) -> bool {
        let Move::Carry { from: Source::Pile(pile), to: Target::Pile(_), count } = made else {
            return false;
        };
        usize::from(count) < self.run_length(pile) || usize::from(count) == self.pile(pile).len()
    }

    /// Whether a legal move shows a card that had not been seen.
    pub fn reveals(&self, made: Move) -> bool {
        match made {
            Move::Draw => !self.stock.is_empty() && !self.is_redealt(),
            Move::Carry { from: Source::Waste, .. } => false,
            Move::Carry { from: Source::Pile(pile), count, .. } => {
                let face_down = self.face_down(pile);
                face_down > 0 && face_down + usize::from(count) == self.pile(pile).len()
            }
        }
    }

    /// Any move home, else any build that is not a mere swap, else a card from the waste into an
    /// empty pile, else a draw.
    pub fn hasty_move(&self) -> Option<Move> {
        let haste = |made: Move| match made {
            Move::Carry { to: Target::Home, .. } => Some(0),
            Move::Carry { from, to: Target::Pile(to), count } => match from {
                Source::Waste => Some(if self.pile(to).is_empty() { 2 } else { 1 }),
                Source::Pile(pile) => (!self.pile(to).is_empty()
                    && usize::from(count) == self.run_length(pile))
                .then_some(1),
            },
            Move::Draw => Some(3),
        };
        let ranked = self.legal_moves().into_iter().filter_map(|made| Some((haste(made)?, made)));
        ranked.min_by_key(|&(haste, _)| haste).map(|(_, made)| made)
    }

    /// "the nine of spades from pile 2 to pile 1", or "turning a card".
    pub fn describe(&self, made: Move) -> String {
        let name = |place: Place| match place {
            Place::Pile(_) => format!("pile {place}"),
            Place::Foundation(_) => "a foundation".to_owned(),
            Place::Stock | Place::Waste => format!("the {place}"),
        };
        match Action::of_step(self, made) {
            Ok(Action::Carry(lift, to)) => {
                let more = if lift.count() > 1 {
                    format!(" and {} more", lift.count() - 1)
                } else {
                    String::new()
                };
                format!(
                    "the {}{more} from {} to {}",
                    lift.card(self).name(),
                    name(lift.place()),
                    name(to)
                )
            }
            Ok(Action::Redeal) => "turning the waste over".to_owned(),
            _ => "turning a card".to_owned(),
        }
    }
}
