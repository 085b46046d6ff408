//! Card faces as markup: a few plain paths, and a picture from the style sheet on courts and aces.
//!
//! A face is 100 units wide. Its rank and suit show in the top strip, which a pile leaves
//! uncovered. In a spread the suit shows under the rank too, in the strip at its side.

use thieves_rules::games::Fan;
use thieves_rules::{Card, Rank};

use super::frame::Frame;
use super::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    height: i32,
    strip: i32,
    /// One big suit in place of the pips, which would be too small to count.
    large_index: bool,
    is_spread: bool,
    /// Its right side is the one that shows.
    is_mirrored: bool,
}

impl Face {
    /// `strip` is the height of its index, in pixels.
    pub fn new(frame: &Frame, fan: Fan, strip: f32) -> Face {
        let in_units = |pixels: f32| (100.0 * pixels / frame.card.width).round() as i32;
        Face {
            height: in_units(frame.card.height),
            strip: in_units(strip),
            large_index: in_units(frame.strip) > 27 || frame.card.width < 66.0,
            is_spread: match fan {
                // A deck shows faces only when it is open, and then it is spread.
                Fan::Deck => !frame.is_deck_lined_up(),
                Fan::Across | Fan::Left | Fan::Right => true,
                Fan::Squared => frame.do_squared_overlap(),
                Fan::Down => false,
            },
            is_mirrored: fan == Fan::Left,
        }
    }

    /// Hundredths of the strip's height.
    fn share(self, percent: i32) -> i32 {
        (self.strip * percent + 50) / 100
    }

    pub fn markup(self, card: Card) -> String {
        let (margin, size) = (self.share(16), self.share(74));
        let left = self.share(if self.is_spread || self.large_index { 12 } else { 20 });
        let rank = Glyph::rank(card.rank(), left, margin, size);
        let corner = Glyph::suit(card.suit(), 100 - left - size, margin, size);
        let (inset, side_size) = if self.large_index { (10, 66) } else { (15, 60) };
        let side =
            Glyph::suit(card.suit(), self.share(inset), self.share(101), self.share(side_size));
        let (picture, mut body) =
            if self.large_index { self.emblem(card) } else { self.classic(card) };
        if !self.large_index && !self.is_spread && card.rank().number() <= 10 {
            body.extend([rank.upside_down(), corner.upside_down()]);
        }
        let suit = if self.is_spread { side } else { corner };
        body.extend(self.is_spread.then_some(corner));
        let placed = |glyph: Glyph| if self.is_mirrored { glyph.across() } else { glyph };
        body.iter_mut().for_each(|glyph| *glyph = placed(*glyph));
        picture
            + &Glyph::drawing(
                self.height,
                &[("rank", &[placed(rank)]), ("suit", &[placed(suit)]), ("pips", &body)],
            )
    }

    fn classic(self, card: Card) -> (String, Vec<Glyph>) {
        // Clear of the left strip, where that shows.
        let shift = if self.is_spread { 11 } else { 0 };
        let pips = pips(card).into_iter().map(|pip| pip.moved(shift, shift / 2)).collect();
        match card.rank().number() {
            1 => (self.picture("ace-ornament", [13 + shift, 33 + shift / 2, 74, 74]), pips),
            11.. => (self.picture(&format!("court-{card}"), [15 + shift, 32, 70, 103]), Vec::new()),
            _ => (String::new(), pips),
        }
    }

    /// A suit or a court's head, clear of whichever strip shows when the card is covered.
    fn emblem(self, card: Card) -> (String, Vec<Glyph>) {
        let x = if self.is_spread { self.share(90) } else { 6 };
        let y = self.share(if self.is_spread { 105 } else { 120 });
        let (width, height) = (94 - x, self.height - 6 - y);
        if card.rank().number() > 10 {
            return (
                self.picture(
                    &format!("court-{card} head"),
                    [x, y, width, height.min(width * 9 / 5)],
                ),
                Vec::new(),
            );
        }
        let size = width.min(height).min(72);
        (
            String::new(),
            vec![Glyph::suit(
                card.suit(),
                x + (width - size) / 2,
                y + (height - size) * 2 / 3,
                size,
            )],
        )
    }

    fn picture(self, class: &str, [x, y, width, height]: [i32; 4]) -> String {
        let x = if self.is_mirrored { 100 - x - width } else { x };
        // These percentages are all of the card's width; the negative margins keep it out of the flow.
        format!(
            r#"<i class="picture {class}" style="margin:{y}% -100% -200% {x}%;padding:{height}% {width}% 0 0"></i>"#
        )
    }
}

fn pips(card: Card) -> Vec<Glyph> {
    const LEFT: i32 = 30;
    const MIDDLE: i32 = 50;
    const RIGHT: i32 = 70;
    if card.rank() == Rank::ACE {
        return vec![Glyph::suit(card.suit(), 32, 52, 36)];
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
    let pip = |&(x, y): &(i32, i32)| Glyph::suit(card.suit(), x - size / 2, y - size / 2, size);
    repeated
        .iter()
        .chain(single)
        .map(pip)
        .chain(repeated.iter().map(pip).map(Glyph::upside_down))
        .collect()
}

#[test]
fn a_card_has_as_many_pips_as_its_rank() {
    for card in Card::deck().filter(|card| card.rank().number() <= 10) {
        assert_eq!(pips(card).len(), usize::from(card.rank().number()));
    }
}
