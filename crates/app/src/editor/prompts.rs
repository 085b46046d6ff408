//! What the editor asks for next, and what it takes the cards to be.

use thieves_rules::{Draw, Place, Sketched};

use super::{Editor, board};
use crate::words::{capitalised, counted};

impl Editor {
    pub fn prompt(&self) -> String {
        let (place, sketch) = (self.cursor.place, &self.sketch);
        let name = capitalised(place.name());
        let chosen = self.cursor.index.and_then(|_| board::take(&mut sketch.clone(), self.cursor));
        match (place, chosen) {
            _ if self.is_moving => "Now choose the place that the card goes to.".to_owned(),
            (_, Some(Sketched::Unknown)) => {
                format!("{name}: an unknown card. Name it, move it or remove it.")
            }
            (_, Some(Sketched::FaceUp(card) | Sketched::FaceDown(card))) => {
                format!("{name}: the {}. Replace it, move it or remove it.", card.name())
            }
            (Place::Foundation(_), _) if sketch.rules.sends_suits_whole() => {
                "Choose the king of each finished suit.".to_owned()
            }
            (Place::Foundation(_), _) => "Choose the top card of each foundation.".to_owned(),
            (Place::Stock, _) => format!(
                "The stock may stay unknown. If you know it, name its card {}.",
                sketch.stock.len() + 1
            ),
            _ if !self.is_under_way
                && board::next_to_deal(sketch).is_none()
                && let Some(summary) = self.summary() =>
            {
                summary
            }
            _ => match board::take(&mut sketch.clone(), self.cursor) {
                Some(Sketched::FaceUp(last)) => {
                    format!("{name}: which card lies on the {}?", last.name())
                }
                Some(_) => format!(
                    "{name} has {} face down: Remove takes one off. Which card lies on them?",
                    board::choosable(sketch, place)
                ),
                None => format!("{name}: choose its most buried card."),
            },
        }
    }

    /// Nobody can tell from the other cards that one was left out, so the stock's size is for the player to check.
    fn summary(&self) -> Option<String> {
        let start = self.game().ok()?.resolved().ok()?.end().ok()?;
        let stock = match start.rules().draw {
            _ if start.unknown_cards() == 0 => return Some("Every card is there.".to_owned()),
            Draw::DealRow => counted(start.stock().len() / usize::from(start.rules().piles), "row"),
            _ => counted(start.stock().len(), "card"),
        };
        Some(format!(
            "Ready to play, if your stock has {stock}. Or add to {}.",
            self.cursor.place.name()
        ))
    }

    /// For a screen reader, after a card has been put down.
    pub fn last_card(&self) -> Option<String> {
        let (_, _, at) = self
            .earlier
            .last()
            .filter(|(_, rules, _)| *rules == self.rules() && !self.is_typing)?;
        Some(crate::table::speech::label((&self.table()).into(), at.place))
    }
}
