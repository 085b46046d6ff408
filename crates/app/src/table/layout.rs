//! Where each card lies: a pure function of the game's slots, a position and a frame.

use thieves_rules::games::{Fan, Shape, Slot};
use thieves_rules::{Card, Place};

use super::frame::{Frame, SPREAD_ROW_STRIP, SPREAD_STRIP};
use super::geometry::{Point, Rect};
use super::needs::shares;
use super::spot::{Sight, Spot, slots};

/// A sideways row has room for so many cards before it closes up.
const OPEN_ROW: usize = 8;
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
    /// The height of the index on its covered cards, which is less where they have closed up.
    pub strip: f32,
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
            let nth = match slot.place {
                Place::Pile(pile) => pile.into(),
                _ => stacks.iter().filter(|stack| stack.fan == slot.fan).count(),
            };
            stacks.push(stack(&frame, sight, slot, nth));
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
        let stack = self.stacks.iter().rfind(|stack| stack.reach.contains(point)).or(near)?;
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
        match fan {
            Fan::Down => {}
            Fan::Left | Fan::Right => return dragged.overlap(*reach),
            Fan::Deck | Fan::Squared | Fan::Across => return dragged.overlap(*base),
        }
        let last = cards.last().map_or(base.y, |laid| laid.at.y);
        let bottom = (last + 2.0 * self.frame.card.height).min(reach.bottom());
        dragged.overlap(Rect { height: bottom - base.y, ..*base })
    }
}

/// The `nth` slot with its fan, or the `nth` pile.
fn stack(frame: &Frame, sight: Sight, Slot { place, fan, .. }: Slot, nth: usize) -> Stack {
    let (cards, base) = (place.cards(sight.position), frame.base(fan, nth));
    let slack = (frame.between_columns / 2.0).min(frame.card.width / 12.0);
    let reach = match fan {
        Fan::Down | Fan::Left | Fan::Right => frame.columns[nth],
        Fan::Squared => Rect::new(base.corner(), frame.card),
        Fan::Deck | Fan::Across => base,
    };
    let spread = Spread::new(frame, if sight.open_stock { usize::MAX } else { cards.len() });
    let (shares, step) = match fan {
        Fan::Down => column(frame, sight, place, reach.height),
        _ => (Vec::new(), row_step(frame, reach.width, cards.len())),
    };
    let strip = match fan {
        Fan::Down => step.floor(),
        Fan::Left | Fan::Right => (step.floor() / SPREAD_STRIP).floor(),
        Fan::Deck if frame.is_deck_lined_up() => spread.row_step.map_or(frame.strip, f32::floor),
        Fan::Deck | Fan::Across if frame.spread_cards > 0 => spread.strip(),
        Fan::Deck | Fan::Across | Fan::Squared => frame.strip,
    };
    let offset = |index: usize| match fan {
        // From the far end of the spread, so that no card shifts as others are turned.
        Fan::Deck if sight.open_stock => {
            frame.spread.corner() - frame.deck + spread.offset(frame.spread_cards - 1 - index)
        }
        Fan::Deck if frame.deck_step != Point::default() => {
            let rows_on_it = ((cards.len() - 1 - index) / frame.columns.len()).min(4) as f32;
            Point { x: rows_on_it * frame.deck_step.x, y: rows_on_it * frame.deck_step.y }
        }
        Fan::Deck => {
            Point { x: 0.0, y: -(index as f32 * frame.card.width / 1100.0).floor().min(base.y) }
        }
        Fan::Across => spread.offset(index),
        Fan::Down => Point { x: 0.0, y: (shares[..index].iter().sum::<f32>() * step).floor() },
        Fan::Left => Point { x: -(index as f32 * step).floor(), y: 0.0 },
        Fan::Right => Point { x: (index as f32 * step).floor(), y: 0.0 },
        Fan::Squared => Point::default(),
    };
    let face_down = sight.face_down(place);
    let lay = |(index, &card)| LaidCard {
        card,
        face_up: index >= face_down,
        at: base.corner() + offset(index),
    };
    let cards = cards.iter().enumerate().map(lay).collect();
    Stack { place, fan, base, reach: reach.grown(slack), strip: strip.min(frame.strip), cards }
}

/// A column lies open until it reaches as far as it may, and then closes up, and last folds its runs.
/// Returns its cards' shares of a step, and the step.
fn column(frame: &Frame, sight: Sight, place: Place, height: f32) -> (Vec<f32>, f32) {
    let [open, folded] = [false, true].map(|folds_runs| {
        let shares = shares(sight, place, folds_runs);
        let step = (height - frame.card.height) / shares.iter().sum::<f32>().max(1.0);
        (shares, step.min(1.18 * frame.strip))
    });
    if open.1 >= frame.least_strip { open } else { (folded.0, folded.1.max(frame.least_strip)) }
}

fn row_step(frame: &Frame, width: f32, cards: usize) -> f32 {
    ((width - frame.card.width) / (cards.max(OPEN_ROW) - 1) as f32).min(0.66 * frame.card.width)
}

/// How the cards of a spread lie.
struct Spread {
    columns: usize,
    step: f32,
    /// `None` while they are in one row.
    row_step: Option<f32>,
}

impl Spread {
    /// A row closes up twice as it gets long, and not a little with every card.
    fn new(frame: &Frame, cards: usize) -> Spread {
        let (columns, length) = (frame.spread_columns, frame.spread.width - frame.card.width);
        // Spider's rows are as wide as its piles.
        let open_step = if frame.shape == Shape::Ladder { length } else { frame.strip + 3.0 };
        let open = ((length / open_step) as usize + 1).clamp(2, columns);
        let slots = [open, open.midpoint(columns)].into_iter().find(|&slots| cards <= slots);
        let step = (length / (slots.unwrap_or(columns) - 1) as f32).min(open_step);
        let row_step =
            (frame.spread.height - frame.card.height) / (frame.spread_rows - 1).max(1) as f32;
        let is_wrapped = cards > columns && frame.spread_rows > 1;
        Spread {
            columns,
            step,
            row_step: is_wrapped.then_some(row_step.min(1.08 * frame.card.height)),
        }
    }

    fn strip(&self) -> f32 {
        let above = self.row_step.map_or(f32::MAX, |step| step.floor() / SPREAD_ROW_STRIP);
        (self.step.floor() / SPREAD_STRIP).min(above).floor()
    }

    fn offset(&self, index: usize) -> Point {
        Point {
            x: ((index % self.columns) as f32 * self.step).floor(),
            y: ((index / self.columns) as f32 * self.row_step.unwrap_or(0.0)).floor(),
        }
    }
}

#[cfg(test)]
#[path = "layout_tests.rs"]
mod tests;
