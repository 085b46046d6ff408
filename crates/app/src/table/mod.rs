//! Where cards lie on the screen, how they look, and what gestures on them mean.

pub mod arrows;
mod column;
pub mod double_click;
pub mod face;
pub mod fitting;
pub mod frame;
pub mod geometry;
pub mod gesture;
mod glyph;
pub mod keys;
pub mod layout;
pub mod marks;
pub mod needs;
mod plans;
pub mod sounds;
pub mod speech;
pub mod spot;
mod spread;
pub mod wreath;
