//! One card's element. It remembers what it shows, and touches the page only where that changes.

use thieves_rules::Card;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::browser::{attribute, create, px, style};
use thieves_app::table::face::Face;
use thieves_app::table::geometry::{Point, Size};
use thieves_app::table::marks::Look;

#[wasm_bindgen]
extern "C" {
    /// web-sys offers `animate` only as an unstable feature.
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, options: &JsValue) -> web_sys::Animation;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub degrees: f32,
    /// In hundredths of its size.
    pub shrunk_by: u8,
}

impl Pose {
    fn transform(self) -> String {
        let (x, y, size) = (px(self.at.x), px(self.at.y), 100 - self.shrunk_by);
        format!("translate({x},{y}) rotate({}deg) scale({size}%)", self.degrees as i32)
    }
}

/// In milliseconds.
#[derive(Clone, Copy)]
pub struct Flight {
    pub delay: usize,
    pub duration: usize,
    /// A card that is dealt comes from here, and is not seen until it sets off.
    pub dealt_from: Option<Pose>,
}

pub struct CardView {
    pub element: HtmlElement,
    pub card: Card,
    pub pose: Pose,
    face: Option<Face>,
    look: Option<Look>,
    /// Unless it is the table's usual one.
    size: Option<Size>,
    pub layer: u32,
    /// As it was last drawn.
    pub is_in_deck: bool,
    animations: Vec<web_sys::Animation>,
}

impl CardView {
    pub fn new(card: Card, table: &HtmlElement) -> CardView {
        let (element, pose) = (create("div", ""), Pose::default());
        table.append_child(&element).ok();
        CardView {
            element,
            card,
            pose,
            face: None,
            look: None,
            size: None,
            layer: 0,
            is_in_deck: false,
            animations: Vec::new(),
        }
    }

    pub fn is_face_down(&self) -> bool {
        self.face.is_none()
    }

    pub fn take_card(&mut self, card: Card) {
        if std::mem::replace(&mut self.card, card) != card && self.face.is_some() {
            self.show(None, Look::default());
        }
    }

    /// A face-down card holds nothing that would give it away.
    pub fn show(&mut self, face: Option<Face>, look: Look) {
        let (card, element) = (self.card, &self.element);
        let turns = face.is_some() != self.face.is_some();
        if face != self.face {
            element.set_inner_html(&face.map(|face| face.markup(card)).unwrap_or_default());
        }
        if turns {
            attribute(element, "data-card", face.map(|_| card.to_string()).as_deref());
            attribute(element, "aria-label", face.map(|_| card.name()).as_deref());
            attribute(element, "role", face.map(|_| "img"));
        }
        if turns || self.look != Some(look) {
            element.set_class_name(
                &["card ", face.map_or("down", |_| card.suit().name()), &look.classes()].concat(),
            );
        }
        (self.face, self.look) = (face, Some(look));
    }

    pub fn resize(&mut self, size: Option<Size>) {
        if std::mem::replace(&mut self.size, size) != size {
            set_size(&self.element, size);
        }
    }

    /// Puts the card in its pose at once; a flight is only an animation towards it.
    pub fn settle(&mut self, pose: Pose, layer: Option<u32>, flight: Option<Flight>) {
        let dealt_from = flight.and_then(|flight| flight.dealt_from);
        if pose != self.pose || self.layer == 0 || dealt_from.is_some() {
            self.animations.drain(..).for_each(|animation| animation.cancel());
            let (from, to) = (dealt_from.unwrap_or(self.pose).transform(), pose.transform());
            style(&self.element, "transform", &to);
            self.pose = pose;
            if let Some(Flight { delay, duration, .. }) = flight {
                let timing = r#""easing":"cubic-bezier(.25,.8,.3,1)","fill":"backwards""#;
                self.animate(
                    "transform",
                    &from,
                    &to,
                    &format!(r#""delay":{delay},"duration":{duration},{timing}"#),
                );
                if dealt_from.is_some() {
                    self.animate("opacity", "0", "0", &format!(r#""duration":{delay}"#));
                } else if delay > 0 {
                    // While it waits for its turn, it stays under the cards that leave first.
                    let old = self.layer.to_string();
                    self.animate("zIndex", &old, &old, &format!(r#""duration":{delay}"#));
                }
            }
        }
        if let Some(layer) = layer.filter(|&layer| layer != self.layer) {
            style(&self.element, "z-index", &layer.to_string());
            self.layer = layer;
        }
    }

    fn animate(&mut self, property: &str, from: &str, to: &str, timing: &str) {
        let parse = |json: String| js_sys::JSON::parse(&json).unwrap_or_default();
        let keyframes = parse(format!(r#"{{"{property}":["{from}","{to}"]}}"#));
        let element: &Animated = self.element.unchecked_ref();
        self.animations.push(element.animate(&keyframes, &parse(format!("{{{timing}}}"))));
    }
}

/// `None` leaves it to the style sheet.
pub fn set_size(element: &HtmlElement, size: Option<Size>) {
    style(element, "width", &size.map(|size| px(size.width)).unwrap_or_default());
    style(element, "height", &size.map(|size| px(size.height)).unwrap_or_default());
}
