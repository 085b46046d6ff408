//! What the player is doing, as state machines: an event goes in, and new state and effects come out.

mod coach;
mod core;
mod modes;
#[cfg(test)]
mod tests;
mod view;

pub use self::core::effect::{Effect, Focus, Lane, Motion, Sound};
pub use self::core::event::{Command, Control, Dialog, Event, Form, Offering, Study};
pub use self::core::machine::Play;
pub use self::core::timer::Timer;
pub use self::view::captions::chance_in_words;
pub use self::view::dialog::{DialogState, Message, ToDialogs};
pub use self::view::dock::{Dock, DockKind};
pub use self::view::result::Victory;
pub use self::view::status::Tone;
pub use self::view::today::Today;
