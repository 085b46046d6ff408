//! Events in and effects out: the machine that routes them, and the state that all parts share.

pub mod archiving;
pub mod choosing;
pub mod context;
pub mod effect;
pub mod event;
pub mod forms;
mod half_named;
pub mod keyboard;
pub mod machine;
pub mod output;
pub mod school_lists;
pub mod stage;
mod studying;
pub mod timer;
