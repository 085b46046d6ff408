//! What the player is doing, as state machines: an event goes in, and new state and effects come out.
//!
//! `playing`, `coaching`, `watching` and `reviewing` are the machines. `stage` holds them and the
//! table, `consulting`, `choosing` and `archiving` act on the stage, and `machine` routes events to them all.

mod archiving;
mod choosing;
mod coaching;
mod consulting;
mod context;
mod dialog;
mod dock;
mod effect;
mod enquiries;
mod event;
mod finding;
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
mod watching;

#[cfg_attr(not(target_arch = "wasm32"), allow(unused_imports))]
pub use {
    dialog::{DialogState, Message, ToDialogs},
    dock::{Dock, DockKind},
    effect::{Effect, Focus, Lane, Motion, Sound},
    event::{Command, Control, Dialog, Event, Form},
    machine::Play,
    status::{Tone, Victory},
    timer::Timer,
};
