//! Card faces as SVG, composed from the shared glyphs and courts.
//!
//! A face is 100 units wide. Its rank and suit show in the top strip, which a pile leaves
//! uncovered. In the waste the suit shows under the rank too, in the left strip.

use thieves_rules::{Card, Rank, Suit};

use super::frame::Frame;
use super::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    height: i32,
    strip: i32,
    /// One big suit in place of the pips, which would be too small to count.
    large_index: bool,
    in_waste: bool,
}

fn glyph(name: &str, x: i32, y: i32, width: i32, height: i32) -> String {
    format!(r##"<use href="#{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"##)
}

fn suit(suit: Suit, x: i32, y: i32, size: i32) -> String {
    glyph(&format!("suit-{}", suit.letter()), x, y, size, size)
}

impl Face {
    pub fn new(frame: &Frame, place: Place) -> Face {
        let in_units = |pixels: f32| (100.0 * pixels / frame.card.width).round() as i32;
        let strip = in_units(frame.strip);
        let large_index = strip > 27 || frame.card.width < 66.0;
        Face {
            height: in_units(frame.card.height),
            strip,
            large_index,
            in_waste: place == Place::Waste,
        }
    }

    /// Hundredths of the strip's height.
    fn share(self, percent: i32) -> i32 {
        (self.strip * percent + 50) / 100
    }

    pub fn markup(self, card: Card) -> String {
        let (margin, size) = (self.share(16), self.share(74));
        let left = self.share(if self.in_waste || self.large_index { 12 } else { 20 });
        let index =
            glyph(&format!("rank-{}", card.rank().letter()), left, margin, self.share(66), size)
                + &suit(card.suit(), 100 - left - size, margin, size);
        let side = match self.in_waste {
            true => suit(card.suit(), self.share(15), self.share(102), self.share(60)),
            false => String::new(),
        };
        let body = match (self.large_index, card.rank().number() > 10) {
            (true, is_court) => self.emblem(card, is_court),
            (false, true) => {
                glyph(&format!("court-{card}"), if self.in_waste { 25 } else { 14 }, 29, 72, 106)
            }
            (false, false) if self.in_waste => {
                format!(r#"<g transform="translate(8 6)">{}</g>"#, pips(card))
            }
            (false, false) => pips(card) + &upside_down(&index),
        };
        format!(r#"<svg viewBox="0 0 100 {}">{index}{side}{body}</svg>"#, self.height)
    }

    /// A suit or a court's head, clear of whichever strip shows when the card is covered.
    fn emblem(self, card: Card, is_court: bool) -> String {
        let x = if self.in_waste { self.share(90) } else { 6 };
        let y = self.share(if self.in_waste { 105 } else { 120 });
        let (width, height) = (94 - x, self.height - 6 - y);
        if !is_court {
            let size = width.min(height).min(72);
            return suit(card.suit(), x + (width - size) / 2, y + (height - size) * 2 / 3, size);
        }
        let (portrait, shown) =
            (glyph(&format!("court-{card}"), 0, 0, 72, 106), (52 * height / width).min(96));
        format!(
            r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="10 5 52 {shown}">{portrait}</svg>"#
        )
    }
}

fn upside_down(markup: &str) -> String {
    format!(r#"<g transform="rotate(180 50 70)">{markup}</g>"#)
}

fn pips(card: Card) -> String {
    const LEFT: i32 = 30;
    const MIDDLE: i32 = 50;
    const RIGHT: i32 = 70;
    if card.rank() == Rank::ACE {
        return glyph("ace-ornament", 13, 33, 74, 74) + &suit(card.suit(), 32, 52, 36);
    }
    type Centres = &'static [(i32, i32)];
    // Those in the upper half, which the lower half repeats upside down, and then the others.
    let (repeated, single): (Centres, Centres) = match card.rank().number() {
        2 => (&[(MIDDLE, 45)], &[]),
        3 => (&[(MIDDLE, 42)], &[(MIDDLE, 70)]),
        4 => (&[(LEFT, 44), (RIGHT, 44)], &[]),
        5 => (&[(LEFT, 43), (RIGHT, 43)], &[(MIDDLE, 70)]),
        6 => (&[(LEFT, 42), (RIGHT, 42)], &[(LEFT, 70), (RIGHT, 70)]),
        7 => (&[(LEFT, 40), (RIGHT, 40)], &[(LEFT, 70), (RIGHT, 70), (MIDDLE, 55)]),
        8 => (&[(LEFT, 40), (RIGHT, 40), (MIDDLE, 55)], &[(LEFT, 70), (RIGHT, 70)]),
        9 => (&[(LEFT, 39), (RIGHT, 39), (LEFT, 60), (RIGHT, 60)], &[(MIDDLE, 70)]),
        _ => (&[(LEFT, 39), (RIGHT, 39), (LEFT, 60), (RIGHT, 60), (MIDDLE, 49)], &[]),
    };
    let size = match card.rank().number() {
        2 | 3 => 24,
        4..=6 => 22,
        _ => 18,
    };
    let drawn = |centres: Centres| -> String {
        centres.iter().map(|&(x, y)| suit(card.suit(), x - size / 2, y - size / 2, size)).collect()
    };
    drawn(repeated) + &drawn(single) + &upside_down(&drawn(repeated))
}

#[test]
fn a_card_has_as_many_pips_as_its_rank() {
    for card in Card::deck().filter(|card| card.rank().number() <= 10) {
        assert_eq!(pips(card).matches("#suit-").count(), usize::from(card.rank().number()));
    }
}
