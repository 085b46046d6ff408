//! A player's whole visit, with no browser.

mod choosing;
mod coaching;
mod failures;
mod following;
mod keeping;
mod languages;
mod learning;
mod model;
mod other_kinds;
mod playing;
mod random;
mod records;
mod rig;
mod school;
mod stored_games;
mod taps;
mod today;
mod watching;
