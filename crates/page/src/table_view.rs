//! Draws a layout with elements.
//!
//! Each place is a button whose box follows its free card, so that a screen reader's click at its
//! centre picks up the right one. Cards never change parents: a move is a change of transform.

use thieves_rules::games::Fan;
use thieves_rules::{Draw, Place, Position, RuleSet};
use thieves_words::say;
use web_sys::{HtmlElement, MediaQueryList};

use super::browser::{self, attribute, create, px, style};
use super::card_view::{CardView, Flight, Pose, set_size};
use thieves_app::play::Motion;
use thieves_app::table::arrows;
use thieves_app::table::face::Face;
use thieves_app::table::fitting::Fitted;
use thieves_app::table::frame::Frame;
use thieves_app::table::geometry::{Point, Rect, Size};
use thieves_app::table::layout::{LaidCard, Layout, Stack};
use thieves_app::table::marks::{self, Look, Marks};
use thieves_app::table::speech;
use thieves_app::table::spot::{Sight, Spot};
use thieves_app::table::wreath::Wreath;

/// An open stock and the waste overlap in a fixed order, in the layers below this.
const SPREAD_LAYERS: u32 = 320;
/// Cards fly home over all the others, so theirs are from here up.
const SQUARED_LAYERS: u32 = 1 << 29;
const CARRIED_LAYERS: u32 = 1 << 30;
/// By then the last card of a deal has set off.
const DEALING_MILLIS: usize = 520;

struct PlaceView {
    place: Place,
    button: HtmlElement,
    outline: HtmlElement,
    /// What words call a pile, or which way a foundation builds.
    number: Option<HtmlElement>,
    cards: Vec<CardView>,
    /// Cards from this index on have arrived since the last drawing.
    settled: usize,
    /// When its label was written: its cards, those that lay face down, and the redeals.
    described: Option<(usize, usize, u8)>,
    class: &'static str,
    target: Rect,
}

pub struct TableView {
    pub element: HtmlElement,
    stillness: Option<MediaQueryList>,
    rules: Option<RuleSet>,
    frame: Option<Frame>,
    open_stock: bool,
    places: Vec<PlaceView>,
    stock_count: HtmlElement,
    arrows: HtmlElement,
    /// What that holds.
    arrows_shown: String,
    /// Its count and its redeals.
    stock_shown: Option<(usize, u8)>,
    /// Cards only ever land on top, so a rising count keeps both piles and flights in order.
    top_layer: u32,
    is_won: bool,
}

impl TableView {
    pub fn new() -> TableView {
        let stock_count = create("span", "stock-count");
        attribute(&stock_count, "aria-hidden", Some("true"));
        stock_count.set_inner_html(r##"<b></b><svg><use href="#icon-redeal"/></svg>"##);
        let arrows = create("div", "arrows");
        attribute(&arrows, "aria-hidden", Some("true"));
        TableView {
            element: create("div", "table"),
            stillness: browser::media(browser::STILLNESS),
            rules: None,
            frame: None,
            open_stock: false,
            places: Vec::new(),
            stock_count,
            arrows,
            arrows_shown: String::new(),
            stock_shown: None,
            top_layer: SPREAD_LAYERS,
            is_won: false,
        }
    }

    pub fn forget_cards(&mut self) {
        self.rules = None;
    }

    pub fn focus_first_place(&self) {
        self.places.first().map(|view| view.button.focus());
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

    pub fn size(&self) -> Size {
        let (width, height) = (self.element.client_width(), self.element.client_height());
        Size { width: width as f32, height: height as f32 }
    }

    /// Works out which card's element belongs to which place.
    pub fn lay_out(&mut self, sight: Sight, layout: &Layout) {
        let position = sight.position;
        if std::mem::replace(&mut self.open_stock, sight.open_stock) != sight.open_stock {
            self.places.iter_mut().for_each(|view| view.settled = 0);
            attribute(&self.element, "data-open", sight.open_stock.then_some(""));
        }
        let is_new_game = self.rules.replace(*position.rules()) != Some(*position.rules());
        if is_new_game {
            self.create_places(position, layout);
        }
        if is_new_game || self.frame.as_ref() != Some(&layout.frame) {
            style(&self.element, "--width", &px(layout.frame.card.width));
            style(&self.element, "--height", &px(layout.frame.card.height));
            self.places.iter_mut().for_each(|view| view.target = Rect::default());
            for (view, stack) in self.places.iter().zip(&layout.stacks) {
                position_box(&view.outline, stack.base);
                let label = layout.frame.label_of(stack.fan, stack.base);
                view.number.iter().for_each(|number| position_box(number, label));
            }
            layout.deck().inspect(|deck| position_box(&self.stock_count, deck.base));
            self.stock_count.set_hidden(layout.deck().is_none());
            self.frame = Some(layout.frame.clone());
        }
        let stock = (speech::stock_count(position), position.redeals());
        if self.stock_shown.replace(stock) != Some(stock) || is_new_game {
            let (is_shift, count) = (position.rules().draw == Draw::Shift, stock.0);
            self.stock_count.set_class_name(if is_shift {
                "stock-count shifts"
            } else {
                "stock-count"
            });
            let text = if is_shift { say!(shifts_left, count) } else { count.to_string() };
            self.stock_count.first_child().inspect(|badge| badge.set_text_content(Some(&text)));
            let when = if stock.0 == 0 { "now" } else { "later" };
            attribute(
                &self.stock_count,
                "data-redeal",
                (stock.1 > 0 && position.rules().has_waste()).then_some(when),
            );
        }

        let mut loose = Vec::new();
        for (view, stack) in self.places.iter_mut().zip(&layout.stacks) {
            // Backs are all alike, and what stands in for an unknown card keeps changing.
            let is_same = |(view, laid): &(&mut CardView, &LaidCard)| {
                view.card == laid.card || view.is_face_down() && laid.face.is_none()
            };
            let kept = view.cards.iter_mut().zip(&stack.cards).take_while(is_same);
            let same = kept.map(|(view, laid)| view.take_card(laid.card)).count();
            loose.extend(view.cards.drain(same..));
            view.settled = view.settled.min(same);
        }
        for (view, stack) in self.places.iter_mut().zip(&layout.stacks) {
            view.fill(stack, &mut loose, &self.element);
            view.describe(sight);
            view.aim(layout.target(stack));
        }
        loose.iter().for_each(|view| view.element.remove());
    }

    fn create_places(&mut self, position: &Position, layout: &Layout) {
        self.element.set_inner_html("");
        let create_place = |&Stack { place, fan, .. }: &Stack| {
            let (button, outline) = (create("div", "place"), create("div", "outline"));
            for (name, value) in
                [("role", "button"), ("tabindex", "0"), ("data-pile", &place.to_string())]
            {
                attribute(&button, name, Some(value));
            }
            attribute(&outline, "aria-hidden", Some("true"));
            if let Some(suit) = place.suit(position.rules()) {
                let suit = suit.letter();
                outline.set_inner_html(&format!(r##"<svg><use href="#suit-{suit}"/></svg>"##));
            }
            let name = matches!(place, Place::Pile(_)).then(|| place.to_string());
            attribute(&outline, "data-name", name.as_deref());
            if fan == Fan::Deck {
                outline.set_class_name(if position.rules().draw == Draw::Shift {
                    "outline shift"
                } else {
                    "outline stock"
                });
            }
            self.element.append_with_node_2(&outline, &button).ok();
            let sign = speech::heading(position, place).map(|(sign, _)| sign);
            let number = name.as_deref().or(sign).map(|name| {
                let number =
                    create("div", if fan == Fan::Squared { "number way" } else { "number" });
                attribute(&number, "data-name", Some(name));
                attribute(&number, "aria-hidden", Some("true"));
                self.element.append_child(&number).ok();
                number
            });
            PlaceView {
                place,
                number,
                button,
                outline,
                cards: Vec::new(),
                settled: 0,
                described: None,
                class: "",
                target: Rect::default(),
            }
        };
        self.places = layout.stacks.iter().map(create_place).collect();
        self.element.append_with_node_2(&self.stock_count, &self.arrows).ok();
    }

    /// Poses and marks every card.
    pub fn draw(&mut self, position: &Position, fitted: &Fitted, marks: &Marks, motion: Motion) {
        let Fitted { screen, layout, .. } = fitted;
        let (frame, open_stock, drag) = (&layout.frame, layout.open_stock, marks.drag);
        let still =
            motion == Motion::None || self.stillness.as_ref().is_some_and(MediaQueryList::matches);
        let (won, pack) = (position.is_won(), position.cards_home());
        if self.is_won != won {
            self.is_won = won;
            self.element.set_class_name(if won { "table won" } else { "table" });
        }
        let wreath = won.then(|| Wreath::new(screen.size, frame.card));
        wreath
            .iter()
            .for_each(|it| position_box(&browser::element("#victory-room"), it.clearing()));

        let markup = arrows::markup(fitted, position, marks.arrows);
        if markup != self.arrows_shown {
            self.arrows.set_inner_html(&format!("<svg>{markup}</svg>"));
            self.arrows_shown = markup;
        }

        let mut nth = 0;
        for (column, (view, stack)) in self.places.iter_mut().zip(&layout.stacks).enumerate() {
            let (place, fan) = (stack.place, stack.fan);
            let pinned = marks::pinned(position, place);
            view.show_marks(marks);
            // In a squared stack, cards below this index show an edge at most, even while others fly.
            let covered = view.settled.min(stack.cards.len().saturating_sub(1)).saturating_sub(1);
            for (index, (card, laid)) in view.cards.iter_mut().zip(&stack.cards).enumerate() {
                let (spot, arrived) = (Spot { place, index: Some(index) }, index >= view.settled);
                let carried = drag.filter(|_| marks.is_held(spot));
                let ends_row = fan == Fan::Deck
                    && position.rules().draw == Draw::DealRow
                    && (stack.cards.len() - index) % frame.columns.len() == 1;
                let is_heaped = (fan == Fan::Squared || fan == Fan::Deck && laid.face.is_none())
                    && index > 0
                    && !won
                    && !ends_row;
                let is_covered = is_heaped && index < covered;
                let is_free = index + 1 == stack.cards.len();
                let look = Look {
                    buried: fan == Fan::Across && !is_free,
                    blank: (fan == Fan::Deck || fan != Fan::Squared && !is_free)
                        && laid.face.is_some_and(Face::is_plain),
                    pinned: index < pinned && laid.face.is_some(),
                    carried: carried.is_some(),
                    covered: is_covered,
                    heaped: is_heaped,
                    unturned: open_stock && index < place.face_down(position),
                    out_of_sight: is_covered && stack.cards[index + 1].rect == laid.rect,
                    ..marks.look(spot)
                };
                let mut pose = Pose {
                    at: laid.rect.corner() + carried.unwrap_or_default(),
                    ..Pose::default()
                };
                let mut flight = match (motion, place) {
                    (Motion::Deal, Place::Pile(pile)) => Some(dealing(fitted, pile.into(), index)),
                    (Motion::Deal, _) => None,
                    // A whole waste that closes up would be dozens of flights.
                    (_, Place::Waste) if index + 2 < stack.cards.len() && !arrived => None,
                    (_, Place::Foundation(_)) if arrived => {
                        flight((index - view.settled) * 70, 220)
                    }
                    (_, Place::Pile(_)) if arrived && card.is_in_deck => flight(column * 30, 260),
                    _ => flight(0, 200),
                };
                let (mut face, mut size) = (laid.face, laid.rect.size());
                if let Some(wreath) = &wreath {
                    let (centre, degrees) = wreath.place(nth, pack);
                    (face, size) = (Some(layout.whole_face()), frame.card);
                    let at = centre - Rect::new(Point::default(), size).centre();
                    pose = Pose {
                        at,
                        degrees,
                        shrunk_by: (100.0 - 100.0 * wreath.scale).ceil() as u8,
                    };
                    flight = self::flight(nth * 14, 900);
                    nth += 1;
                }
                card.show(face, look);
                card.resize(Some(size).filter(|&size| size != frame.card));
                let is_put_down = card.layer >= CARRIED_LAYERS && carried.is_none();
                let rises = arrived || is_put_down || won && pose != card.pose;
                self.top_layer += u32::from(rises);
                let flies = !still && carried.is_none();
                let layer = match fan {
                    Fan::Deck if open_stock => Some(SPREAD_LAYERS - index as u32),
                    Fan::Across if open_stock && carried.is_none() => Some(1 + index as u32),
                    Fan::Squared if !won => {
                        Some(SQUARED_LAYERS + 16 * column as u32 + index as u32)
                    }
                    _ if carried.is_some() => Some(CARRIED_LAYERS + index as u32),
                    _ => rises.then_some(self.top_layer),
                };
                card.settle(pose, layer, flight.filter(|_| flies));
                card.is_in_deck = fan == Fan::Deck;
            }
            view.settled = view.cards.len();
        }
    }
}

impl PlaceView {
    fn fill(&mut self, stack: &Stack, loose: &mut Vec<CardView>, table: &HtmlElement) {
        for (index, laid) in stack.cards.iter().enumerate().skip(self.cards.len()) {
            let found =
                loose.iter().position(|view| view.card == laid.card).or(loose.len().checked_sub(1));
            let mut view =
                found.map_or_else(|| CardView::new(laid.card, table), |found| loose.remove(found));
            view.take_card(laid.card);
            attribute(&view.element, "data-in", Some(&self.place.to_string()));
            attribute(&view.element, "data-index", Some(&index.to_string()));
            self.cards.push(view);
        }
    }

    fn describe(&mut self, sight: Sight) {
        let counts = (self.cards.len(), sight.face_down(self.place), sight.position.redeals());
        if self.described.replace(counts) != Some(counts) || self.settled < self.cards.len() {
            attribute(&self.button, "aria-label", Some(&speech::label(sight, self.place)));
        }
    }

    fn aim(&mut self, target: Rect) {
        let before = std::mem::replace(&mut self.target, target);
        if before.size() != target.size() {
            set_size(&self.button, Some(target.size()));
        }
        if before != target {
            style(
                &self.button,
                "transform",
                &format!("translate({},{})", px(target.x), px(target.y)),
            );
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

fn flight(delay: usize, duration: usize) -> Option<Flight> {
    Some(Flight { delay, duration, dealt_from: None })
}

/// Row by row from the deck, or else from the foot of the table, with a turn of the wrist.
fn dealing(Fitted { screen, layout, .. }: &Fitted, pile: usize, row: usize) -> Flight {
    let (piles, card) = (layout.frame.columns.len(), layout.frame.card);
    let in_piles = layout.stacks.iter().filter(|stack| matches!(stack.place, Place::Pile(_)));
    let rows = in_piles.map(|stack| stack.cards.len()).max().unwrap_or(1);
    let foot = Point { x: (screen.size.width - card.width) / 2.0, y: screen.size.height };
    let at =
        layout.deck().filter(|deck| !deck.cards.is_empty()).map_or(foot, |it| it.base.corner());
    Flight {
        delay: DEALING_MILLIS * (row * piles + pile) / (rows * piles),
        duration: 240,
        dealt_from: Some(Pose { at, degrees: -14.0, shrunk_by: 0 }),
    }
}

fn position_box(element: &HtmlElement, rect: Rect) {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(px);
    element.style().set_css_text(&format!("left:{x};top:{y};width:{width};height:{height}"));
}
