//! Card faces as markup: a few plain paths, and a picture from the style sheet on courts and aces.
//!
//! A face is 100 units wide. Its rank and suit show in the top strip, which a pile leaves
//! uncovered. In a spread the suit shows under the rank too, in the strip at its side.

use thieves_rules::{Card, Rank};

use super::frame::Frame;
use super::geometry::Size;
use super::glyph::Glyph;
use super::plans::PLAIN_FACE;

/// The tallest rank that leaves its suit room beside it.
const LARGEST_RANK: i32 = 56;
/// The tallest strip of a card whose side shows.
const LARGEST_SIDE_STRIP: i32 = 48;
/// A suit or a head that would be smaller than this is left out.
const LEAST_EMBLEM: i32 = 26;

/// Which part of a card still shows when it is covered, and so holds its rank and suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    Top,
    Left,
    Right,
    /// As `Left`, on a card that is otherwise blank.
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    height: i32,
    strip: i32,
    index: Index,
    /// One big suit in place of the pips, which would be too small to count.
    large_index: bool,
    large_print: bool,
}

impl Face {
    /// `strip` is the height of its index, in pixels.
    pub fn new(frame: &Frame, size: Size, strip: f32, index: Index) -> Face {
        let in_units = |pixels: f32| (100.0 * pixels / size.width).round() as i32;
        let strip = in_units(strip.min(frame.strip).min(0.95 * size.height));
        Face {
            height: in_units(size.height),
            strip: match index {
                Index::Top => strip.min(100 * LARGEST_RANK / 74),
                Index::Left | Index::Right => strip.min(LARGEST_SIDE_STRIP),
                Index::Alone => strip,
            },
            index,
            large_index: in_units(frame.strip) > 30
                || size.width < PLAIN_FACE
                || size != frame.card,
            large_print: frame.large_print,
        }
    }

    /// Whether it has one big suit or a head, of which a sliver would only confuse.
    pub fn is_plain(self) -> bool {
        self.large_index
    }

    /// Hundredths of the strip's height.
    fn share(self, percent: i32) -> i32 {
        (self.strip * percent + 50) / 100
    }

    fn is_spread(self) -> bool {
        self.index != Index::Top
    }

    /// The rank, the suit in the far corner, and the suit under the rank.
    fn index(self, card: Card) -> [Glyph; 3] {
        let (margin, size) = (self.share(16), self.share(74));
        let left = match self.index {
            Index::Top if self.large_index => self.share(12).min(5),
            Index::Top => self.share(20),
            Index::Left | Index::Right | Index::Alone => self.share(12),
        };
        let suit = size.min(97 - 2 * left - size * 9 / 10);
        let (inset, side) = if self.large_index { (10, 66) } else { (15, 60) };
        [
            Glyph::rank(card.rank(), left, margin, size),
            Glyph::suit(card.suit(), 100 - left - suit, margin + (size - suit) / 2, suit),
            Glyph::suit(card.suit(), self.share(inset), self.share(101), self.share(side)),
        ]
    }

    /// The two glyphs by which it is read while it is covered.
    pub(super) fn rank_and_suit(self, card: Card) -> [Glyph; 2] {
        let [rank, corner, side] = self.index(card);
        [rank, if self.is_spread() { side } else { corner }].map(|glyph| self.placed(glyph))
    }

    fn placed(self, glyph: Glyph) -> Glyph {
        if self.index == Index::Right { glyph.across() } else { glyph }
    }

    pub fn markup(self, card: Card) -> String {
        let [rank, corner, _] = self.index(card);
        let (picture, mut body) = match self.index {
            Index::Alone => Default::default(),
            _ if self.large_index => self.emblem(card),
            _ => self.classic(card),
        };
        match self.index {
            Index::Top if !self.large_index && card.rank().number() <= 10 => {
                body.extend([rank.upside_down(), corner.upside_down()])
            }
            Index::Left | Index::Right => body.push(corner),
            Index::Top | Index::Alone => {}
        }
        body.iter_mut().for_each(|glyph| *glyph = self.placed(*glyph));
        let [rank, suit] = self.rank_and_suit(card);
        picture
            + &Glyph::drawing(self.height, &[("rank", &[rank]), ("suit", &[suit]), ("pips", &body)])
    }

    fn classic(self, card: Card) -> (String, Vec<Glyph>) {
        // Clear of the left strip, where that shows.
        let shift = if self.is_spread() { 11 } else { 0 };
        let pips = pips(card).into_iter().map(|pip| pip.moved(shift, shift / 2)).collect();
        match card.rank().number() {
            1 => (self.picture("ace-ornament", [13 + shift, 33 + shift / 2, 74, 74]), pips),
            11.. => (self.picture(&format!("court-{card}"), [15 + shift, 32, 70, 103]), Vec::new()),
            _ => (String::new(), pips),
        }
    }

    /// A suit or a court's head, clear of whichever strip shows when the card is covered.
    fn emblem(self, card: Card) -> (String, Vec<Glyph>) {
        let x = if self.is_spread() { self.share(90) } else { 6 };
        let y = self.share(if self.is_spread() { 105 } else { 112 });
        let (width, height) = (94 - x, self.height - 6 - y);
        if height < LEAST_EMBLEM {
            return Default::default();
        }
        if card.rank().number() > 10 && !self.large_print && 3 * height >= 2 * width {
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
        let x = if self.index == Index::Right { 100 - x - width } else { x };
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
