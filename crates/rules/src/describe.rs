//! A move in words.

use thieves_words::say;

use crate::{Action, Move, Place, Position};

impl Position {
    /// "the nine of spades from pile 2 to pile 1", or "turning a card".
    pub fn describe(&self, made: Move) -> String {
        match Action::of_step(self, made) {
            Ok(Action::Carry(lift, _)) if matches!(lift.place(), Place::Foundation(_)) => {
                say!(move_across, card = lift.card(self))
            }
            Ok(Action::Carry(lift, to)) => {
                say!(
                    move_carry,
                    card = lift.card(self),
                    more = lift.count() - 1,
                    from = lift.place(),
                    to
                )
            }
            Ok(Action::Redeal) => say!(move_redeal).to_owned(),
            Ok(Action::DealRow) => say!(move_row).to_owned(),
            Ok(Action::Shift) => say!(move_shift).to_owned(),
            Ok(Action::Turn(_)) | Err(_) => say!(move_turn).to_owned(),
        }
    }
}
