//! Where each card lies: a pure function of the game's slots, a position and a frame.

use thieves_rules::games::{Fan, Slot};
use thieves_rules::{Card, Place};

use super::frame::Frame;
use super::geometry::{Point, Rect};
use super::spot::{Sight, Spot, slots};

/// The least width of a target for a thumb.
const THUMB: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaidCard {
    pub card: Card,
    pub face_up: bool,
    pub at: Point,
}

/// A slot with its cards.
pub struct Stack {
    pub place: Place,
    pub fan: Fan,
    /// What is marked on the table when the place is empty.
    pub base: Rect,
    /// Where a press counts as meaning this place.
    reach: Rect,
    pub cards: Vec<LaidCard>,
}

pub struct Layout {
    pub frame: Frame,
    pub open_stock: bool,
    pub stacks: Vec<Stack>,
}

impl Layout {
    pub fn new(frame: Frame, sight: Sight) -> Layout {
        let mut stacks: Vec<Stack> = Vec::new();
        for slot in slots(sight.position) {
            let nth = stacks.iter().filter(|stack| stack.fan == slot.fan).count();
            stacks.push(stack(&frame, sight, slot, frame.base(slot.fan, nth)));
        }
        Layout { frame, open_stock: sight.open_stock, stacks }
    }

    pub fn stack(&self, place: Place) -> &Stack {
        self.stacks.iter().find(|stack| stack.place == place).expect("every place is laid out")
    }

    pub fn deck(&self) -> Option<&Stack> {
        self.stacks.iter().find(|stack| stack.fan == Fan::Deck)
    }

    pub fn rect(&self, spot: Spot) -> Rect {
        let stack = self.stack(spot.place);
        spot.index.map_or(stack.base, |index| Rect::new(stack.cards[index].at, self.frame.card))
    }

    /// What is under a point once every card has come to rest.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let card = self.frame.card;
        // An open deck lies in the spread, with its last card on top.
        if let Some(deck) = self.deck().filter(|_| self.open_stock) {
            let index = deck.cards.iter().position(|laid| Rect::new(laid.at, card).contains(point));
            if index.is_some() {
                return Some(Spot { place: deck.place, index });
            }
        }
        // The deck is pressed most, so a small one also takes the bare felt around it.
        let margin = (THUMB - card.width).max(0.0) / 2.0;
        let near = self.deck().filter(|deck| deck.base.grown(margin).contains(point));
        let stack = self.stacks.iter().find(|stack| stack.reach.contains(point)).or(near)?;
        let within = |slack: f32| {
            let is_under = |laid: &LaidCard| Rect::new(laid.at, card).grown(slack).contains(point);
            stack.cards.iter().rposition(is_under).filter(|_| !self.is_open_deck(stack))
        };
        Some(Spot { place: stack.place, index: within(0.0).or_else(|| within(card.width / 8.0)) })
    }

    pub fn is_open_deck(&self, stack: &Stack) -> bool {
        self.open_stock && stack.fan == Fan::Deck
    }

    /// How much of a dragged card lies over a stack. A column reaches a little past its last card.
    pub fn overlap(&self, dragged: Rect, Stack { fan, base, reach, cards, .. }: &Stack) -> f32 {
        if *fan != Fan::Down {
            return dragged.overlap(*base);
        }
        let last = cards.last().map_or(base.y, |laid| laid.at.y);
        let bottom = (last + 2.0 * self.frame.card.height).min(reach.bottom());
        dragged.overlap(Rect { height: bottom - base.y, ..*base })
    }
}

fn stack(frame: &Frame, sight: Sight, Slot { place, fan, .. }: Slot, base: Rect) -> Stack {
    let cards = place.cards(sight.position);
    let between_columns = frame.columns[1].x - frame.columns[0].x - frame.card.width;
    let mut reach = base.grown((between_columns / 2.0).min(frame.card.width / 12.0));
    if fan == Fan::Down {
        reach.height = frame.column_height;
    }
    let face_down = sight.face_down(place);
    let offset = |index: usize| match fan {
        // From the far end of the spread, so that no card shifts as others are turned.
        Fan::Deck if sight.open_stock => {
            frame.spread.corner() - frame.deck
                + spread_offset(frame, frame.spread_cards - 1 - index, usize::MAX)
        }
        Fan::Across if sight.open_stock => spread_offset(frame, index, usize::MAX),
        Fan::Deck => Point { x: 0.0, y: -(index as f32 * frame.card.width / 1100.0).floor() },
        Fan::Across => spread_offset(frame, index, cards.len()),
        Fan::Down => {
            // A card's back needs less room than its index.
            let steps = index as f32 - index.min(face_down) as f32 * 0.55;
            Point { x: 0.0, y: (steps * column_step(frame, cards.len())).floor() }
        }
        Fan::Squared => Point::default(),
    };
    let lay = |(index, &card)| LaidCard {
        card,
        face_up: index >= face_down,
        at: base.corner() + offset(index),
    };
    Stack { place, fan, base, reach, cards: cards.iter().enumerate().map(lay).collect() }
}

fn column_step(frame: &Frame, cards: usize) -> f32 {
    // A short pile does not shift as it grows.
    let steps = cards.saturating_sub(1).max(8) as f32;
    ((frame.column_height - frame.card.height) / steps).min(1.22 * frame.strip)
}

fn spread_offset(frame: &Frame, index: usize, cards: usize) -> Point {
    let (columns, rows) = (frame.spread_columns, frame.spread_rows);
    // One row closes up once, when it gets long, and not a little with every card.
    let usual = columns * 2 / 3;
    let slots = if rows == 1 && cards <= usual { usual } else { columns };
    let step =
        ((frame.spread.width - frame.card.width) / (slots - 1) as f32).min(frame.strip + 3.0);
    let row_step = (frame.spread.height - frame.card.height) / (rows - 1).max(1) as f32;
    let row_step = row_step.min(1.08 * frame.card.height);
    Point {
        x: ((index % columns) as f32 * step).floor(),
        y: ((index / columns) as f32 * row_step).floor(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use thieves_rules::{Position, RuleSet};

    use super::*;
    use crate::table::frame::{Needs, SPREAD_ROW_STRIP, SPREAD_STRIP, Screen};
    use crate::table::geometry::Size;
    use crate::testing::{after, deal_of, random_moves, seeded};

    fn fullest() -> Position {
        let text = include_str!("../../../../testdata/fullest.txt");
        text.parse::<thieves_rules::Replay>().unwrap().end().unwrap()
    }

    fn screens() -> impl Strategy<Value = Screen> {
        // What the bars leave of the smallest and the largest screens.
        let sizes = prop_oneof![
            (360..500u16, 500..900u16),
            (740..1000u16, 340..450u16),
            (600..2560u16, 500..1400u16)
        ];
        (sizes, any::<bool>()).prop_map(|((width, height), stock_on_left)| Screen {
            size: Size { width: width.into(), height: height.into() },
            stock_on_left,
        })
    }

    fn positions() -> impl Strategy<Value = Position> {
        let picks = prop::collection::vec(any::<u16>(), 0..200);
        let played = (prop::sample::select(RuleSet::ALL), 1..1000u128, picks).prop_map(
            |(rules, number, picks)| {
                let deal = deal_of(rules, number);
                after(&deal, &random_moves(&deal, &picks))
            },
        );
        prop_oneof![1 => Just(fullest()), 5 => played]
    }

    /// The least strip of any screen here: the widest tables must make do with narrower cards.
    fn least_strip(position: &Position) -> f32 {
        if position.rules().piles > 10 { 13.0 } else { 15.0 }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_card_fits_reads_and_can_be_pressed(screen in screens(), position in positions()) {
            let frame = Frame::new(screen, Needs::of((&position).into()));
            let layout = Layout::new(frame.clone(), (&position).into());
            let table = Rect::new(Point::default(), screen.size);
            let rect = |laid: &LaidCard| Rect::new(laid.at, frame.card);
            prop_assert!(frame.strip >= least_strip(&position), "{frame:?}");
            for stack in &layout.stacks {
                let others = layout.stacks.iter().filter(|other| other.place != stack.place);
                let others: Vec<Rect> = others.flat_map(|s| s.cards.iter().map(rect).chain([s.base])).collect();
                for (index, laid) in stack.cards.iter().enumerate() {
                    prop_assert_eq!(table.overlap(rect(laid)), frame.card.width * frame.card.height);
                    prop_assert!(others.iter().all(|other| other.overlap(rect(laid)) == 0.0));
                    let (width, height) = match stack.fan {
                        Fan::Down if laid.face_up => (frame.card.width, frame.strip),
                        Fan::Across => (SPREAD_STRIP * frame.strip, SPREAD_ROW_STRIP * frame.strip),
                        _ => continue,
                    };
                    let shown = Rect::new(laid.at, Size { width, height });
                    prop_assert!(stack.cards[index + 1..].iter().all(|later| rect(later).overlap(shown) == 0.0));
                    let middle = laid.at + Point { x: width / 2.0, y: height / 2.0 };
                    prop_assert_eq!(layout.spot_at(middle), Some(Spot { place: stack.place, index: Some(index) }));
                }
            }
        }

        #[test]
        fn an_open_stock_and_the_waste_can_both_be_read(screen in screens(), position in positions()) {
            let sight = Sight { position: &position, open_stock: true };
            let frame = Frame::new(screen, Needs::of(sight));
            let layout = Layout::new(frame.clone(), sight);
            prop_assert!(frame.strip >= least_strip(&position) - 2.0, "{frame:?}");
            for place in [Place::Waste, Place::Stock] {
                for (index, laid) in layout.stack(place).cards.iter().enumerate() {
                    let corner = laid.at + Point { x: SPREAD_STRIP * frame.strip - 1.0, y: SPREAD_ROW_STRIP * frame.strip - 1.0 };
                    prop_assert!(laid.face_up && frame.spread.contains(corner));
                    prop_assert_eq!(layout.spot_at(corner), Some(Spot { place, index: Some(index) }));
                }
            }
        }

        #[test]
        fn any_window_gets_a_table(width in 0..400u16, height in 0..400u16) {
            let size = Size { width: width.into(), height: height.into() };
            let frame = Frame::new(Screen { size, stock_on_left: false }, Needs::of((&fullest()).into()));
            prop_assert!(frame.card.width > 0.0);
        }
    }
}
