//! The coach behind the page's worker, `thieves hint` and `thieves review`.
//!
//! The [`Analyst`] yields plans and their chances, [`facts`] compares where plans end, and [`words`]
//! turns that into sentences.

mod analysis;
mod coach;
pub mod deals;
pub mod facts;
pub mod fallback;
mod habit;
mod inquest;
mod message;
mod pincer;
mod plan;
pub mod review;
pub mod school;
pub mod timeline;
mod trial;
mod verdicts;
pub mod words;

pub use analysis::Analyst;
pub use coach::{Coach, is_past_limit};
pub use habit::Habit;
pub use inquest::Inquest;
pub use message::{Answer, Debrief, Played, Question};
pub use plan::{Chance, Plan, after, is_harmless, moves_to_get_ready};
pub use thieves_solver::{finish, supply_network};
pub use trial::{Outcome, Ruling};
pub use verdicts::{SEARCH_MEMORY, Searcher, played_in_haste, positions, standing, verdict};
