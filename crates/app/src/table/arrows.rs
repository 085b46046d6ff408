//! A move as an arrow over the cards.

use thieves_rules::{Action, Move, Place, Position};

use super::fitting::Fitted;
use super::geometry::{Point, Rect};
use super::layout::Layout;
use super::spot::Spot;

/// The arrows' sizes, as shares of a card's width.
const HEAD: f32 = 0.34;
const BOWS: [f32; 2] = [0.5, 1.4];
/// A long arrow bows further, by this share of its length.
const SAG: f32 = 0.2;

/// The inside of an `svg` element as large as the table. They bow downwards, away from the cards'
/// corners, unless that leaves the table. They bow by different amounts, so that both show even
/// where they join the same places.
pub fn markup(fitted: &Fitted, position: &Position, [worse, better]: [Option<Move>; 2]) -> String {
    let (layout, table) = (&fitted.layout, Rect::new(Point::default(), fitted.screen.size));
    let arrow = |(made, class, bow): (Option<Move>, &str, f32)| {
        let (from, to) = ends(layout, position, made?)?;
        let path = path(from, to, bow, layout.frame.card.width, table);
        Some(format!(r#"<path class="edge" d="{path}"/><path class="{class}" d="{path}"/>"#))
    };
    let outer_bow = BOWS[usize::from(worse.is_some())];
    [(worse, "worse", BOWS[0]), (better, "better", outer_bow)]
        .into_iter()
        .filter_map(arrow)
        .collect()
}

fn ends(layout: &Layout, position: &Position, made: Move) -> Option<(Point, Point)> {
    // Only the top of a card shows under a run.
    let grip = |spot: Spot, is_free: bool| {
        let card = layout.rect(spot);
        if is_free {
            card.centre()
        } else {
            Point { y: card.y + card.width / 6.0, ..card.centre() }
        }
    };
    let centre = |place: Place| layout.target(layout.stack(place)).centre();
    Some(match Action::of_step(position, made).ok()? {
        Action::Carry(lift, to) => (grip(Spot::of(lift, position), lift.count() == 1), centre(to)),
        Action::Turn(_) | Action::Redeal => (centre(Place::Stock), centre(Place::Waste)),
        Action::DealRow | Action::Shift => {
            (centre(Place::Stock), centre(Place::Pile(position.rules().piles / 2)))
        }
    })
}

fn scaled(Point { x, y }: Point, by: f32) -> Point {
    Point { x: x * by, y: y * by }
}

fn direction(way: Point) -> Point {
    scaled(way, 1.0 / way.x.hypot(way.y).max(1.0))
}

fn across(Point { x, y }: Point) -> Point {
    Point { x: -y, y: x }
}

fn path(from: Point, to: Point, bow: f32, width: f32, table: Rect) -> String {
    let way = to - from;
    let depth = (bow * width + SAG * way.x.abs()).copysign(way.x);
    let aside = |depth: f32| scaled(from + to, 0.5) + scaled(across(direction(way)), depth);
    // The curve goes half as far aside as the point that bends it.
    let fits = table.grown(-HEAD * width / 2.0).contains(aside(depth / 2.0));
    let bend = aside(if fits { depth } else { -depth });
    let back = scaled(direction(bend - to), HEAD * width);
    let [left, right] = [0.6, -0.6].map(|spread| to + back + scaled(across(back), spread));
    let [from, bend, to, left, right] =
        [from, bend, to, left, right].map(|Point { x, y }| format!("{} {}", x as i32, y as i32));
    format!("M{from}Q{bend} {to}M{left}L{to}L{right}")
}
