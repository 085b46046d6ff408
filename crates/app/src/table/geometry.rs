//! Points and rectangles, in CSS pixels from the table's top left corner.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Rect {
    pub fn new(Point { x, y }: Point, Size { width, height }: Size) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn corner(self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The area that two rectangles share.
    pub fn overlap(self, other: Rect) -> f32 {
        let width = self.right().min(other.right()) - self.x.max(other.x);
        let height = self.bottom().min(other.bottom()) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }

    /// Cuts a band off the top, and a gap after it.
    pub fn take_top(&mut self, gap: f32, height: f32) -> Rect {
        let band = Rect { height, ..*self };
        (self.y, self.height) = (band.bottom() + gap, self.height - height - gap);
        band
    }

    pub fn take_bottom(&mut self, gap: f32, height: f32) -> Rect {
        self.height -= height + gap;
        Rect { y: self.bottom() + gap, height, ..*self }
    }

    pub fn take_left(&mut self, gap: f32, width: f32) -> Rect {
        let band = Rect { width, ..*self };
        (self.x, self.width) = (band.right() + gap, self.width - width - gap);
        band
    }

    pub fn take_right(&mut self, gap: f32, width: f32) -> Rect {
        self.width -= width + gap;
        Rect { x: self.right() + gap, width, ..*self }
    }

    /// Its middle, if it is any wider.
    pub fn narrowed(self, width: f32) -> Rect {
        let width = width.min(self.width);
        Rect { x: self.x + ((self.width - width) / 2.0).floor(), width, ..self }
    }

    pub fn moved(self, by: Point) -> Rect {
        Rect::new(self.corner() + by, self.size())
    }

    /// Cut off at the right and the foot of another.
    pub fn within(self, other: Rect) -> Rect {
        let width = self.width.min(other.right() - self.x);
        Rect { width, height: self.height.min(other.bottom() - self.y), ..self }
    }

    /// The least that holds both.
    pub fn joined(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Rect { x, y, width: right - x, height: bottom - y }
    }

    pub fn grown(self, by: f32) -> Rect {
        let (width, height) = (self.width + 2.0 * by, self.height + 2.0 * by);
        Rect { x: self.x - by, y: self.y - by, width, height }
    }
}
