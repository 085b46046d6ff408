//! Where each card lies: a pure function of a position and a frame.

use thieves_rules::Card;

use super::frame::Frame;
use super::geometry::{Point, Rect, Size};
use super::place::{Place, Sight, Spot};

const THUMB: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lie {
    pub card: Card,
    pub face_up: bool,
    pub at: Point,
}

pub struct Stack {
    pub place: Place,
    /// What is marked on the table when the place is empty.
    pub base: Rect,
    /// Where a press counts as meaning this place.
    reach: Rect,
    pub cards: Vec<Lie>,
}

#[derive(Default)]
pub struct Layout {
    pub open_stock: bool,
    pub card: Size,
    pub stacks: Vec<Stack>,
}

impl Layout {
    pub fn new(frame: &Frame, sight: Sight) -> Layout {
        let stacks = Place::all(sight.position.rules()).map(|place| stack(frame, sight, place));
        Layout { open_stock: sight.open_stock, card: frame.card, stacks: stacks.collect() }
    }

    pub fn stack(&self, place: Place) -> &Stack {
        self.stacks.iter().find(|stack| stack.place == place).expect("every place is laid out")
    }

    pub fn rect(&self, spot: Spot) -> Rect {
        let stack = self.stack(spot.place);
        spot.index.map_or(stack.base, |index| Rect::new(stack.cards[index].at, self.card))
    }

    /// What is under a point once every card has come to rest.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        // An open stock lies over the waste's place, with its last card on top.
        let is_under = |lie: &Lie| self.open_stock && Rect::new(lie.at, self.card).contains(point);
        if let Some(index) = self.stack(Place::Stock).cards.iter().position(is_under) {
            return Some(Spot { place: Place::Stock, index: Some(index) });
        }
        // The stock is pressed most, so a small one also takes the bare felt around it.
        let stock = self.stack(Place::Stock);
        let is_near = stock.base.grown((THUMB - self.card.width).max(0.0) / 2.0).contains(point);
        let reached = self.stacks.iter().find(|stack| stack.reach.contains(point));
        let stack = reached.or(is_near.then_some(stock))?;
        let within = |slack: f32| {
            stack
                .cards
                .iter()
                .rposition(|lie| Rect::new(lie.at, self.card).grown(slack).contains(point))
                .filter(|_| !self.open_stock || stack.place != Place::Stock)
        };
        Some(Spot {
            place: stack.place,
            index: within(0.0).or_else(|| within(self.card.width / 8.0)),
        })
    }

    /// How much of a dragged card lies over a place. A pile reaches a little past its last card.
    pub fn overlap(&self, dragged: Rect, place: Place) -> f32 {
        let Stack { base, reach, cards, .. } = self.stack(place);
        let Place::Pile(_) = place else { return dragged.overlap(*base) };
        let last = cards.last().map_or(base.y, |lie| lie.at.y);
        let bottom = (last + 2.0 * self.card.height).min(reach.bottom());
        dragged.overlap(Rect { height: bottom - base.y, ..*base })
    }
}

fn stack(frame: &Frame, sight: Sight, place: Place) -> Stack {
    let cards = place.cards(sight.position);
    let base = match place {
        Place::Stock => Rect::new(frame.stock, frame.card),
        Place::Waste => frame.waste,
        Place::Pile(pile) => Rect::new(frame.piles[usize::from(pile)], frame.card),
        Place::Foundation(index) => Rect::new(frame.foundations[usize::from(index)], frame.card),
    };
    let between_piles = frame.piles[1].x - frame.piles[0].x - frame.card.width;
    let mut reach = base.grown((between_piles / 2.0).min(frame.card.width / 12.0));
    if let Place::Pile(_) = place {
        reach.height = frame.pile_height;
    }
    let face_down = place.face_down(sight);
    let offset = |index: usize| match place {
        // From the far end of the waste's rows, so that no card shifts as others are turned.
        Place::Stock if sight.open_stock => {
            frame.waste.corner() - frame.stock
                + waste_offset(frame, frame.waste_slots - 1 - index, usize::MAX)
        }
        Place::Waste if sight.open_stock => waste_offset(frame, index, usize::MAX),
        // The stock's thickness shows how much is left.
        Place::Stock => Point { x: 0.0, y: -(index as f32 * frame.card.width / 1100.0).floor() },
        Place::Waste => waste_offset(frame, index, cards.len()),
        Place::Pile(_) => {
            // A card's back needs less room than its index.
            let steps = index as f32 - index.min(face_down) as f32 * 0.55;
            Point { x: 0.0, y: (steps * pile_step(frame, cards.len())).floor() }
        }
        Place::Foundation(_) => Point::default(),
    };
    let lie = |(index, &card)| Lie {
        card,
        face_up: index >= face_down,
        at: base.corner() + offset(index),
    };
    Stack { place, base, reach, cards: cards.iter().enumerate().map(lie).collect() }
}

fn pile_step(frame: &Frame, cards: usize) -> f32 {
    // A short pile does not shift as it grows.
    let steps = cards.saturating_sub(1).max(8) as f32;
    ((frame.pile_height - frame.card.height) / steps).min(1.22 * frame.strip)
}

fn waste_offset(frame: &Frame, index: usize, cards: usize) -> Point {
    let (columns, rows) = (frame.waste_columns, frame.waste_rows);
    // One row closes up once, when it gets long, and not a little with every card.
    let usual = columns * 2 / 3;
    let slots = if rows == 1 && cards <= usual { usual } else { columns };
    let step = ((frame.waste.width - frame.card.width) / (slots - 1) as f32).min(frame.strip + 3.0);
    let row_step = (frame.waste.height - frame.card.height) / (rows - 1).max(1) as f32;
    let row_step = row_step.min(1.08 * frame.card.height);
    Point {
        x: ((index % columns) as f32 * step).floor(),
        y: ((index / columns) as f32 * row_step).floor(),
    }
}

/// Bhaskara's approximation, of a share of a turn. The exact one would add kilobytes to the page.
fn sine(turn: f32) -> f32 {
    let (half, sign) = ((2.0 * turn).fract(), if turn.fract() < 0.5 { 1.0 } else { -1.0 });
    sign * 16.0 * half * (1.0 - half) / (5.0 - 4.0 * half * (1.0 - half))
}

/// The ring that the cards form after a win: a card's corner and its turn in degrees.
pub fn wreath(table: Size, card: Size, index: usize, count: usize) -> (Point, f32) {
    let turn = index as f32 / count as f32;
    let (sin, cos) = (sine(turn), sine(turn + 0.25));
    let (across, down) = ((table.width - card.height) / 2.0, (table.height - card.height) / 2.0);
    let (across, down) = (across.min(1.7 * down) - 6.0, down.min(1.45 * across) - 6.0);
    let x = (table.width - card.width) / 2.0 + across * sin;
    let y = (table.height - card.height) / 2.0 - down * cos;
    let outward = (down * sin).atan2(across * cos).to_degrees();
    (Point { x, y }, outward)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use thieves_rules::{Position, RuleSet};

    use super::*;
    use crate::table::frame::{Needs, Screen, WASTE_ROW_STRIP, WASTE_STRIP};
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
            let layout = Layout::new(&frame, (&position).into());
            let table = Rect::new(Point::default(), screen.size);
            let rect = |lie: &Lie| Rect::new(lie.at, layout.card);
            prop_assert!(frame.strip >= least_strip(&position), "{frame:?}");
            for stack in &layout.stacks {
                let others = layout.stacks.iter().filter(|other| other.place != stack.place);
                let others: Vec<Rect> = others.flat_map(|s| s.cards.iter().map(rect).chain([s.base])).collect();
                for (index, lie) in stack.cards.iter().enumerate() {
                    prop_assert_eq!(table.overlap(rect(lie)), layout.card.width * layout.card.height);
                    prop_assert!(others.iter().all(|other| other.overlap(rect(lie)) == 0.0));
                    let (width, height) = match stack.place {
                        Place::Pile(_) if lie.face_up => (layout.card.width, frame.strip),
                        Place::Waste => (WASTE_STRIP * frame.strip, WASTE_ROW_STRIP * frame.strip),
                        _ => continue,
                    };
                    let shown = Rect::new(lie.at, Size { width, height });
                    prop_assert!(stack.cards[index + 1..].iter().all(|later| rect(later).overlap(shown) == 0.0));
                    let middle = lie.at + Point { x: width / 2.0, y: height / 2.0 };
                    prop_assert_eq!(layout.spot_at(middle), Some(Spot { place: stack.place, index: Some(index) }));
                }
            }
        }

        #[test]
        fn an_open_stock_and_the_waste_can_both_be_read(screen in screens(), position in positions()) {
            let sight = Sight { position: &position, open_stock: true };
            let frame = Frame::new(screen, Needs::of(sight));
            let layout = Layout::new(&frame, sight);
            prop_assert!(frame.strip >= least_strip(&position) - 2.0, "{frame:?}");
            for place in [Place::Waste, Place::Stock] {
                for (index, lie) in layout.stack(place).cards.iter().enumerate() {
                    let corner = lie.at + Point { x: WASTE_STRIP * frame.strip - 1.0, y: WASTE_ROW_STRIP * frame.strip - 1.0 };
                    prop_assert!(lie.face_up && frame.waste.contains(corner));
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
