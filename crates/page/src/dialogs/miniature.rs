//! A game's opening layout in miniature.

use thieves_rules::games::{Fan, GameRecord, Shape};
use thieves_rules::{DealNumber, Position};

/// The corner of a card in the `nth` of `count` slots with a fan, in a picture of 132 by 85.
fn corner(game: &GameRecord, fan: Fan, (nth, count): (f32, f32), card: f32) -> (f32, f32) {
    let from_middle = nth - (count - 1.0) / 2.0;
    let first_pile = 67.0 - 5.0 * f32::from(game.rules.piles);
    match (game.shape, fan) {
        (_, Fan::Left) => (49.0 - 6.0 * card, 14.0 + 15.0 * nth),
        (_, Fan::Right) => (75.0 + 6.0 * card, 14.0 + 15.0 * nth),
        (Shape::Wings, _) => (62.0, 14.0 + 15.0 * nth),
        (Shape::Arc, Fan::Down) => {
            (62.0 + 8.0 * from_middle, 9.0 + 0.7 * from_middle * from_middle + 3.0 * card)
        }
        (Shape::Arc, _) => (47.0 + 10.0 * (nth % 4.0), if nth < 4.0 { 46.0 } else { 60.0 }),
        (_, Fan::Squared) => (62.0 + 10.0 * from_middle, 7.0),
        (Shape::Ladder, Fan::Down) => (62.0 + 10.0 * from_middle, 24.0 + 4.0 * card),
        (Shape::Bands, Fan::Down) => (62.0 + 10.0 * from_middle, 24.0 + 6.0 * card),
        (_, Fan::Deck) => (first_pile, 66.0),
        (_, Fan::Across) => (first_pile + 10.0, 66.0),
    }
}

pub fn picture(game: &GameRecord, is_labelled: bool) -> String {
    let (deal, slots) = (Position::deal(game.rules, DealNumber::MAX), game.slots());
    let count = |fan: Fan, before: usize| {
        slots[..before].iter().filter(|slot| slot.fan == fan).count() as f32
    };
    let mut shapes = String::new();
    for (index, slot) in slots.iter().enumerate() {
        let (held, face_down) = (slot.place.cards(&deal).len(), slot.place.face_down(&deal));
        let drawn = match slot.fan {
            Fan::Down | Fan::Left | Fan::Right => held,
            Fan::Deck => held.min(1),
            Fan::Squared | Fan::Across => 1,
        };
        for card in 0..drawn {
            let class = match held {
                0 => "bare",
                _ if card < face_down => "back",
                _ => "",
            };
            let place = (count(slot.fan, index), count(slot.fan, slots.len()));
            let (x, y) = corner(game, slot.fan, place, card as f32);
            let (x, y) = (x as i32, y as i32);
            shapes +=
                &format!(r#"<rect class="{class}" x="{x}" y="{y}" width="8" height="12" rx="1"/>"#);
        }
    }
    for &(text, y) in game.help().captions.iter().filter(|_| is_labelled) {
        shapes += &format!(r#"<text x="66" y="{y}">{text}</text>"#);
    }
    format!(r#"<svg class="miniature" viewBox="0 -2 132 87" aria-hidden="true">{shapes}</svg>"#)
}
