//! What the player is doing, as state machines: an event goes in, and new state and effects come out.
//!
//! `playing`, `coaching`, `watching`, `reviewing` and `trying` are the machines. `stage` holds them
//! and the table; `consulting`, `docking`, `choosing` and `archiving` act on the stage; and `machine`
//! routes events to them all.

mod archiving;
mod captions;
mod choosing;
mod coaching;
mod consulting;
mod context;
mod debriefing;
mod dialog;
mod dock;
mod docking;
mod effect;
mod enquiries;
mod event;
mod forms;
mod keyboard;
mod knowledge;
mod machine;
mod mode;
mod newcomer;
mod output;
mod playback;
mod playing;
mod questions;
mod result;
mod reviewing;
mod stage;
mod status;
#[cfg(test)]
mod tests;
mod timer;
mod trying;
mod watching;

#[cfg_attr(not(target_arch = "wasm32"), allow(unused_imports))]
pub use {
    captions::chance_in_words,
    dialog::{DialogState, Message, ToDialogs},
    dock::{Dock, DockKind},
    effect::{Effect, Focus, Lane, Motion, Sound},
    event::{Command, Control, Dialog, Event, Form},
    machine::Play,
    status::{Tone, Victory},
    timer::Timer,
};
