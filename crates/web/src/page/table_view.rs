//! Draws a layout with elements.
//!
//! Each place is a button whose box follows its free card, so that a screen reader's click at its
//! centre picks up the right one. Cards never change parents: a move is a change of transform.

use thieves_rules::{Move, Position, RuleSet};
use web_sys::{HtmlElement, MediaQueryList};

use super::browser::{self, attribute, create, px, style};
use super::card_view::{CardView, Flight, Look, Pose};
use super::marks::Marks;
use crate::store::settings::Settings;
use crate::table::face::Face;
use crate::table::frame::{Frame, Needs, Screen};
use crate::table::geometry::{Point, Rect, Size};
use crate::table::gesture::Hand;
use crate::table::layout::{Layout, Stack, wreath};
use crate::table::place::{Place, Sight, Spot, foundation_suit};
use crate::table::speech;

/// An open stock and the waste overlap in a fixed order, in the layers below this.
const SPREAD_LAYERS: u32 = 320;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    None,
    Move,
    Deal,
}

struct PlaceView {
    place: Place,
    button: HtmlElement,
    outline: HtmlElement,
    cards: Vec<CardView>,
    /// Cards from this index on have arrived since the last drawing.
    settled: usize,
    /// How many cards there were when its label was written, and how many lay face down.
    described: Option<(usize, usize)>,
    class: &'static str,
    at: Option<Point>,
}

pub struct TableView {
    pub element: HtmlElement,
    size: Option<Size>,
    is_touch_screen: bool,
    stillness: Option<MediaQueryList>,
    rules: Option<RuleSet>,
    fitted: Option<(Screen, Needs, Frame)>,
    layout: Layout,
    places: Vec<PlaceView>,
    stock_count: HtmlElement,
    /// Its cards and its redeals.
    stock_shown: Option<(usize, u8)>,
    /// Cards only ever land on top, so a rising count keeps both piles and flights in order.
    top_layer: u32,
    dragging: bool,
    is_won: bool,
}

impl TableView {
    pub fn new() -> TableView {
        let stock_count = create("span", "stock-count");
        attribute(&stock_count, "aria-hidden", Some("true"));
        stock_count.set_inner_html(r##"<b></b><svg><use href="#icon-redeal"/></svg>"##);
        TableView {
            element: create("div", "table"),
            size: None,
            is_touch_screen: browser::matches("(pointer: coarse)"),
            stillness: browser::media(browser::STILLNESS),
            rules: None,
            fitted: None,
            layout: Layout::default(),
            places: Vec::new(),
            stock_count,
            stock_shown: None,
            top_layer: SPREAD_LAYERS,
            dragging: false,
            is_won: false,
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn focus(&self, place: Place) {
        self.places.iter().find(|view| view.place == place).map(|view| view.button.focus());
    }

    /// The place or the card that an element shows.
    pub fn spot_of(&self, element: &HtmlElement) -> Option<Spot> {
        self.places.iter().find_map(|view| {
            let card = view.cards.iter().position(|card| card.element == *element);
            let free = (view.button == *element).then(|| view.cards.len().checked_sub(1));
            Some(Spot { place: view.place, index: card.map(Some).or(free)? })
        })
    }

    /// Reads the table's size from the page, and says whether it has changed.
    pub fn measure(&mut self) -> bool {
        let size = Size {
            width: self.element.client_width() as f32,
            height: self.element.client_height() as f32,
        };
        self.size.replace(size) != Some(size)
    }

    /// Works out which card's element belongs to which place.
    pub fn lay_out(&mut self, sight: Sight, settings: Settings) {
        let position = sight.position;
        if sight.open_stock != self.layout.open_stock {
            self.places.iter_mut().for_each(|view| view.settled = 0);
            attribute(&self.element, "data-open", sight.open_stock.then_some(""));
        }
        if self.size.is_none() {
            self.measure();
        }
        // A mouse reads the waste from the stock on; a thumb wants the stock on its own side.
        let stock_on_left = self.is_touch_screen == settings.left_handed;
        let screen = Screen { size: self.size.unwrap_or_default(), stock_on_left };
        let needs = Needs::of(sight);
        let kept = self.fitted.take().filter(|old| (old.0, old.1) == (screen, needs));
        let is_new_frame = kept.is_none();
        let (.., frame) =
            self.fitted.insert(kept.unwrap_or_else(|| (screen, needs, Frame::new(screen, needs))));
        self.layout = Layout::new(frame, sight);
        let is_new_game = self.rules.replace(*position.rules()) != Some(*position.rules());
        if is_new_game {
            self.create_places(position);
        }
        if is_new_frame || is_new_game {
            style(&self.element, "--width", &px(self.layout.card.width));
            style(&self.element, "--height", &px(self.layout.card.height));
            for (view, stack) in self.places.iter().zip(&self.layout.stacks) {
                position_box(&view.outline, stack.base);
            }
            position_box(&self.stock_count, self.layout.stack(Place::Stock).base);
        }
        let stock = (position.stock().len(), position.redeals());
        if self.stock_shown.replace(stock) != Some(stock) {
            self.stock_count
                .first_child()
                .inspect(|badge| badge.set_text_content(Some(&stock.0.to_string())));
            let when = if stock.0 == 0 { "now" } else { "later" };
            attribute(&self.stock_count, "data-redeal", (stock.1 > 0).then_some(when));
        }

        let mut loose = Vec::new();
        for (view, stack) in self.places.iter_mut().zip(&self.layout.stacks) {
            let same = view
                .cards
                .iter()
                .zip(&stack.cards)
                .take_while(|(view, lie)| view.card == lie.card)
                .count();
            loose.extend(view.cards.drain(same..));
            view.settled = view.settled.min(same);
        }
        for (view, stack) in self.places.iter_mut().zip(&self.layout.stacks) {
            view.fill(stack, &mut loose, &self.element);
            let free =
                stack.cards.last().filter(|_| !sight.open_stock || stack.place != Place::Stock);
            view.describe(sight, free.map_or(stack.base.corner(), |lie| lie.at));
        }
    }

    fn create_places(&mut self, position: &Position) {
        self.element.set_inner_html("");
        let create_place = |place: Place| {
            let (button, outline) = (create("div", "place"), create("div", "outline"));
            for (name, value) in [("role", "button"), ("tabindex", "0"), ("data-pile", &place.id())]
            {
                attribute(&button, name, Some(value));
            }
            attribute(&outline, "aria-hidden", Some("true"));
            match place {
                Place::Foundation(index) => {
                    let suit = foundation_suit(position.rules(), index).letter();
                    outline.set_inner_html(&format!(r##"<svg><use href="#suit-{suit}"/></svg>"##));
                }
                Place::Pile(_) => attribute(&outline, "data-name", Some(&place.id())),
                Place::Stock => outline.set_class_name("outline stock"),
                Place::Waste => {}
            }
            self.element.append_with_node_2(&outline, &button).ok();
            PlaceView {
                place,
                button,
                outline,
                cards: Vec::new(),
                settled: 0,
                described: None,
                class: "",
                at: None,
            }
        };
        self.places = Place::all(position.rules()).map(create_place).collect();
        self.element.append_child(&self.stock_count).ok();
    }

    /// Poses and marks every card.
    pub fn draw(&mut self, position: &Position, hand: &Hand, hinted: Option<Move>, motion: Motion) {
        let Some((screen, _, frame)) = &self.fitted else { return };
        let open_stock = self.layout.open_stock;
        let marks = Marks::new(Sight { position, open_stock }, hand, hinted);
        let drag = hand.dragged().map(|(_, travel)| travel);
        let drag_begins = drag.is_some() && !self.dragging;
        self.dragging = drag.is_some();
        let still =
            motion == Motion::None || self.stillness.as_ref().is_some_and(MediaQueryList::matches);
        let (won, pack) = (position.is_won(), position.cards_home());
        if self.is_won != won {
            self.is_won = won;
            self.element.set_class_name(if won { "table won" } else { "table" });
        }

        let mut nth = 0;
        for (column, (view, stack)) in self.places.iter_mut().zip(&self.layout.stacks).enumerate() {
            let (place, face) = (view.place, Face::new(frame, view.place));
            view.show_marks(&marks);
            // Cards of a heap below this index show an edge at most, even while others fly.
            let covered = view.settled.min(stack.cards.len().saturating_sub(1)).saturating_sub(1);
            for (index, (card, lie)) in view.cards.iter_mut().zip(&stack.cards).enumerate() {
                let (spot, arrived) = (Spot { place, index: Some(index) }, index >= view.settled);
                let carried = drag.filter(|_| marks.is_held(spot));
                let is_heaped = (matches!(place, Place::Foundation(_))
                    || !lie.face_up && place == Place::Stock)
                    && index > 0
                    && !won;
                let is_covered = is_heaped && index < covered;
                let look = Look {
                    carried: carried.is_some(),
                    covered: is_covered,
                    heaped: is_heaped,
                    unturned: open_stock && index < place.face_down(position.into()),
                    out_of_sight: is_covered && stack.cards[index + 1].at == lie.at,
                    ..marks.look(spot)
                };
                card.show(lie.face_up.then_some(face), look);

                let mut pose = Pose { at: lie.at + carried.unwrap_or_default(), degrees: 0.0 };
                let mut flight = match (motion, place) {
                    (Motion::Deal, Place::Pile(_)) => {
                        Flight { delay: index * 50 + column * 5, duration: 260 }
                    }
                    (_, Place::Foundation(_)) if arrived => {
                        Flight { delay: (index - view.settled) * 70, duration: 220 }
                    }
                    _ => Flight { delay: 0, duration: 200 },
                };
                if won {
                    (pose.at, pose.degrees) = wreath(screen.size, self.layout.card, nth, pack);
                    flight = Flight { delay: nth * 14, duration: 900 };
                    nth += 1;
                }
                let rises = arrived || drag_begins && carried.is_some() || won && pose != card.pose;
                self.top_layer += u32::from(rises);
                let flies = !still && carried.is_none();
                let layer = match place {
                    Place::Stock if open_stock => Some(SPREAD_LAYERS - index as u32),
                    Place::Waste if open_stock && carried.is_none() => Some(1 + index as u32),
                    _ => rises.then_some(self.top_layer),
                };
                card.settle(pose, layer, flies.then_some(flight));
            }
            view.settled = view.cards.len();
        }
    }
}

impl PlaceView {
    fn fill(&mut self, stack: &Stack, loose: &mut Vec<CardView>, table: &HtmlElement) {
        for (index, lie) in stack.cards.iter().enumerate().skip(self.cards.len()) {
            let found = loose.iter().position(|view| view.card == lie.card);
            let view = found
                .map_or_else(|| CardView::new(lie.card, table), |found| loose.swap_remove(found));
            attribute(&view.element, "data-in", Some(&self.place.id()));
            attribute(&view.element, "data-index", Some(&index.to_string()));
            self.cards.push(view);
        }
    }

    fn describe(&mut self, sight: Sight, at: Point) {
        let counts = (self.cards.len(), self.place.face_down(sight));
        if self.described.replace(counts) != Some(counts) || self.settled < self.cards.len() {
            attribute(&self.button, "aria-label", Some(&speech::label(sight, self.place)));
        }
        if Some(at) != self.at.replace(at) {
            style(&self.button, "transform", &format!("translate({},{})", px(at.x), px(at.y)));
        }
    }

    fn show_marks(&mut self, marks: &Marks) {
        let class = match self.place {
            place if marks.legal.contains(&place) => "place legal",
            place if marks.hinted_place == Some(place) => "place hinted",
            _ => "place",
        };
        if class != self.class {
            self.button.set_class_name(class);
            self.class = class;
        }
    }
}

fn position_box(element: &HtmlElement, rect: Rect) {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(px);
    element.style().set_css_text(&format!("left:{x};top:{y};width:{width};height:{height}"));
}
