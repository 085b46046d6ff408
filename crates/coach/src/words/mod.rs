//! Every sentence of the coach's, made from typed facts. Nothing here searches.

mod cards;
pub mod drills;
mod facts;
pub mod habits;
mod hints;
pub mod lessons;
mod review;
mod rulings;
pub mod skill;

pub use cards::{percent, step};
pub use hints::{plan, plan_with_chance, reason, reason_against};
pub use review::{chose, finding, summary, why};
pub use rulings::{nudge, ruling, trap, with_reason};
