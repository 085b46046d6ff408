//! Where each card lies: a pure function of the game's slots, a position and a frame.

use thieves_rules::games::{Fan, Slot};
use thieves_rules::{Card, Place};

use super::column::Column;
use super::face::{Face, Index};
use super::frame::{FINGER, Frame, SPREAD_STRIP};
use super::geometry::{Point, Rect};
use super::spot::{Sight, Spot, slots};
use super::spread::Spread;

/// A sideways row has room for so many cards before it closes up.
const OPEN_ROW: usize = 8;
/// The deck is pressed most, so a small one also takes the bare felt around it, up to this width.
const THUMB: f32 = 64.0;
/// The rows that peep out from under the next one to be dealt.
pub const LATER_ROWS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaidCard {
    pub card: Card,
    /// `None` while it lies face down.
    pub face: Option<Face>,
    /// Where room is short, it is smaller than the frame's card.
    pub rect: Rect,
}

/// A slot with its cards.
pub struct Stack {
    pub place: Place,
    pub fan: Fan,
    /// What is marked on the table when the place is empty.
    pub base: Rect,
    /// Where a press counts as meaning this place.
    pub reach: Rect,
    pub cards: Vec<LaidCard>,
}

pub struct Layout {
    pub frame: Frame,
    pub open_stock: bool,
    pub stacks: Vec<Stack>,
}

impl Layout {
    pub fn new(frame: Frame, sight: Sight) -> Layout {
        let spread = match sight.position.rules().has_waste() {
            true => Spread::of_waste(&frame, sight.position.waste().len(), sight.open_stock),
            false => Spread::of_rows(&frame),
        };
        let mut stacks: Vec<Stack> = Vec::new();
        for Slot { place, fan, .. } in slots(sight.position) {
            let nth = match place {
                Place::Pile(pile) => pile.into(),
                _ => stacks.iter().filter(|stack| stack.fan == fan).count(),
            };
            stacks.push(stack(&frame, &spread, sight, place, frame.fan(fan), nth));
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
        spot.index.map_or(stack.base, |index| stack.cards[index].rect)
    }

    /// What a press on a place is aimed at: its free card, or where that would lie.
    pub fn target(&self, stack: &Stack) -> Rect {
        match stack.cards.last().filter(|_| !self.is_open_deck(stack)) {
            Some(free) => free.rect,
            None if stack.fan == Fan::Across => Rect::new(stack.base.corner(), self.frame.card),
            None => stack.base,
        }
    }

    /// What is under a point once every card has come to rest.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let card = self.frame.card;
        // An open deck lies in the spread, with its last card on top.
        if let Some(deck) = self.deck().filter(|_| self.open_stock) {
            let index = deck.cards.iter().position(|laid| laid.rect.contains(point));
            if index.is_some() {
                return Some(Spot { place: deck.place, index });
            }
        }
        let margin = (THUMB - card.width).max(0.0) / 2.0;
        let near = self.deck().filter(|deck| deck.reach.grown(margin).contains(point));
        let is_bare = |stack: &Stack| !self.target(stack).joined(stack.base).contains(point);
        let reached = self.stacks.iter().rfind(|stack| stack.reach.contains(point));
        let stack = near.filter(|_| reached.is_none_or(is_bare)).or(reached)?;
        let within = |slack: f32| {
            let is_under = |laid: &LaidCard| laid.rect.grown(slack).contains(point);
            stack.cards.iter().rposition(is_under).filter(|_| !self.is_open_deck(stack))
        };
        // A finger that falls just past a small free card still means it.
        let slack = (card.width / 8.0).max((FINGER - card.width) / 2.0);
        Some(Spot { place: stack.place, index: within(0.0).or_else(|| within(slack)) })
    }

    /// Of a card that has all the room it wants.
    pub fn whole_face(&self) -> Face {
        Face::new(&self.frame, self.frame.card, self.frame.strip, Index::Top)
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
        let last = cards.last().map_or(base.y, |laid| laid.rect.y);
        let bottom = (last + 2.0 * self.frame.card.height).min(reach.bottom());
        dragged.overlap(Rect { height: bottom - base.y, ..*base })
    }
}

/// The `nth` slot with its fan, or the `nth` pile.
fn stack(
    frame: &Frame,
    spread: &Spread,
    sight: Sight,
    place: Place,
    fan: Fan,
    nth: usize,
) -> Stack {
    let (cards, base) = (place.cards(sight.position), frame.base(fan, nth));
    let (count, face_down, rules) = (cards.len(), sight.face_down(place), sight.position.rules());
    let each = |rect: &dyn Fn(usize) -> Rect| (0..count).map(rect).collect::<Vec<Rect>>();
    let in_spread = if spread.is_grid() { Index::Alone } else { Index::Left };
    // Each card's rectangle, and the height and the kind of the covered ones' index.
    let (rects, strip, index) = match fan {
        Fan::Down => {
            let column = Column::new(frame, rules, &cards, face_down, frame.columns[nth].height);
            (each(&|index| column.cards[index].moved(base.corner())), column.strip, Index::Top)
        }
        Fan::Left | Fan::Right => {
            let steps = (count.max(OPEN_ROW) - 1) as f32;
            let step = ((frame.columns[nth].width - base.width) / steps).min(0.66 * base.width);
            let (way, index) =
                if fan == Fan::Left { (-1.0, Index::Right) } else { (1.0, Index::Left) };
            let along = |index: usize| Point { x: way * (index as f32 * step).floor(), y: 0.0 };
            (each(&|index| base.moved(along(index))), (step.floor() / SPREAD_STRIP).floor(), index)
        }
        Fan::Across => (each(&|index| spread.waste_card(index, count)), spread.strip, in_spread),
        Fan::Deck if sight.open_stock => {
            let index = if rules.has_waste() { in_spread } else { Index::Top };
            (each(&|index| spread.stock_card(index, frame.spread_capacity)), spread.strip, index)
        }
        Fan::Deck => (each(&|index| base.moved(in_deck(frame, index, count))), 0.0, Index::Top),
        Fan::Squared => (vec![base; count], frame.strip, Index::Top),
    };
    let lay = |(nth, (&card, &rect)): (usize, (&Card, &Rect))| {
        let face = |strip, index| Face::new(frame, rect.size(), strip, index);
        let face = (nth >= face_down).then(|| match fan {
            Fan::Squared | Fan::Deck => face(strip, index),
            _ if nth + 1 < count => face(strip, index),
            _ if index == Index::Alone => face(frame.strip, Index::Top),
            _ => face(frame.strip, index),
        });
        LaidCard { card, face, rect }
    };
    let reach = match fan {
        Fan::Down | Fan::Left | Fan::Right => frame.columns[nth],
        Fan::Deck if !sight.open_stock => rects.iter().fold(base, |all, &card| all.joined(card)),
        Fan::Deck | Fan::Across | Fan::Squared => base,
    };
    let reach = reach.grown((frame.between_columns / 2.0).min(frame.card.width / 12.0));
    Stack {
        place,
        fan,
        base,
        reach,
        cards: cards.iter().zip(&rects).enumerate().map(lay).collect(),
    }
}

/// A deck shows its thickness, or else the rows that it has left.
fn in_deck(frame: &Frame, index: usize, count: usize) -> Point {
    if frame.deck_step == Point::default() {
        return Point {
            x: 0.0,
            y: -(index as f32 * frame.card.width / 1100.0).floor().min(frame.deck.y),
        };
    }
    let rows_on_it = ((count - 1 - index) / frame.columns.len()).min(LATER_ROWS) as f32;
    Point { x: rows_on_it * frame.deck_step.x, y: rows_on_it * frame.deck_step.y }
}

#[cfg(test)]
#[path = "layout_tests.rs"]
mod tests;
