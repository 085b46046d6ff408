//! A player's whole visit, with no browser.

mod choosing;
mod coaching;
mod failures;
mod learning;
mod other_kinds;
mod playing;
mod random;
mod rig;
mod watching;
