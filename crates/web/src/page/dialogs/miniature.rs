//! A game's opening layout in miniature.

use thieves_rules::games::{Fan, GameRecord};
use thieves_rules::{DealNumber, Position};

/// `labels` is more markup for it. It is 132 by 85, with rows at 7, 24 and 66.
pub fn picture(game: &GameRecord, labels: &str) -> String {
    let (deal, slots) = (Position::deal(game.rules, DealNumber::MAX), game.slots());
    let count =
        |fan: Fan, before: usize| slots[..before].iter().filter(|slot| slot.fan == fan).count();
    let mut cards = String::new();
    for (index, slot) in slots.iter().enumerate() {
        let (held, face_down) = (slot.place.cards(&deal).len(), slot.place.face_down(&deal));
        let nth = count(slot.fan, index);
        // The row whose left edge it is measured from, its column there, its top, and the cards drawn.
        let (row, column, top, drawn) = match slot.fan {
            Fan::Squared => (Fan::Squared, nth, 7, 1),
            Fan::Down => (Fan::Down, nth, 24, held),
            Fan::Deck => (Fan::Down, 0, 66, 1),
            Fan::Across => (Fan::Down, 1, 66, 1),
        };
        let x = (67 + 10 * column).saturating_sub(5 * count(row, slots.len()));
        for card in 0..drawn {
            let class = if held == 0 {
                "bare"
            } else if card < face_down {
                "back"
            } else {
                ""
            };
            let y = top + 6 * card;
            cards +=
                &format!(r#"<rect class="{class}" x="{x}" y="{y}" width="8" height="12" rx="1"/>"#);
        }
    }
    format!(
        r#"<svg class="miniature" viewBox="0 0 132 85" aria-hidden="true">{cards}{labels}</svg>"#
    )
}
