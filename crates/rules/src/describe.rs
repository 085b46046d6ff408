//! A move in words.

use crate::{Action, Move, Place, Position};

impl Position {
    /// "the nine of spades from pile 2 to pile 1", or "turning a card".
    pub fn describe(&self, made: Move) -> String {
        match Action::of_step(self, made) {
            Ok(Action::Carry(lift, _)) if matches!(lift.place(), Place::Foundation(_)) => {
                format!("the {} across to its other foundation", lift.card(self).name())
            }
            Ok(Action::Carry(lift, to)) => {
                let more = if lift.count() > 1 {
                    format!(" and {} more", lift.count() - 1)
                } else {
                    String::new()
                };
                format!(
                    "the {}{more} from {} to {}",
                    lift.card(self).name(),
                    lift.place().name(),
                    to.name()
                )
            }
            Ok(Action::Redeal) => "turning the waste over".to_owned(),
            Ok(Action::DealRow) => "dealing a row".to_owned(),
            Ok(Action::Shift) => "shifting the piles".to_owned(),
            Ok(Action::Turn(_)) | Err(_) => "turning a card".to_owned(),
        }
    }
}
