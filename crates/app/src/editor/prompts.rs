//! What the editor asks for next, and what it takes the cards to be.

use thieves_rules::{Draw, Place, Sketched};
use thieves_words::say;

use super::{Editor, board};

impl Editor {
    pub fn prompt(&self) -> String {
        let (place, sketch) = (self.cursor.place, &self.sketch);

        let chosen = self.cursor.index.and_then(|_| board::take(&mut sketch.clone(), self.cursor));
        match (place, chosen) {
            _ if self.is_moving => say!(choose_destination).to_owned(),
            (_, Some(Sketched::Unknown)) => {
                say!(chosen_unknown, place)
            }
            (_, Some(Sketched::FaceUp(card) | Sketched::FaceDown(card))) => {
                say!(chosen_card, place, card)
            }
            (Place::Foundation(_), _) if sketch.rules.sends_suits_whole() => {
                say!(choose_kings).to_owned()
            }
            (Place::Foundation(_), _) => say!(choose_tops).to_owned(),
            (Place::Stock, _) => say!(stock_may_stay_unknown, number = sketch.stock.len() + 1),
            _ if !self.is_under_way
                && board::next_to_deal(sketch).is_none()
                && let Some(summary) = self.summary() =>
            {
                summary
            }
            _ => match board::take(&mut sketch.clone(), self.cursor) {
                Some(Sketched::FaceUp(last)) => {
                    say!(which_card_lies_on, place, card = last)
                }
                Some(_) => {
                    let count = board::choosable(sketch, place);
                    match self.is_under_way {
                        true => say!(which_card_on_backs_or_fewer, place, count),
                        false => say!(which_card_on_backs, place, count),
                    }
                }
                None => say!(choose_most_buried, place),
            },
        }
    }

    /// Nobody can tell from the other cards that one was left out, so the stock's size is for the player to check.
    fn summary(&self) -> Option<String> {
        let start = self.game().ok()?.resolved().ok()?.end().ok()?;
        let (stock, place) = (crate::table::speech::stock_count(&start), self.cursor.place);
        Some(match start.rules().draw {
            _ if start.unknown_cards() == 0 => say!(every_card_is_there).to_owned(),
            Draw::DealRow => say!(ready_with_rows, stock, place),
            _ => say!(ready_with_cards, stock, place),
        })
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
