//! The fair player, which knows only what a person playing would know.
//!
//! Play alternates between steps whose results are known and *reveals*, which show something that
//! was hidden. A plan chooses the state in which to make the next reveal, and the way there. Every
//! budget is a count of nodes, so a plan is the same on every device.

mod choices;
pub mod deferral;
mod expectation;
pub mod game;
pub mod lookahead;
pub mod outlook;
pub mod plan;
pub mod rivals;
mod route;
