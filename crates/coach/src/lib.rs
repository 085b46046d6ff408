//! The coach behind the page's worker and `thieves review`.

mod coach;
pub mod deals;
pub mod fallback;
mod judge;
mod message;
pub mod puzzles;
pub mod review;
pub mod timeline;
mod trial;
mod verdicts;
mod wording;

pub use coach::{Coach, drawback, limit_passed, reason_along};
pub use judge::{Judge, is_harmless, moves_to_get_ready};
pub use message::{Answer, Question, Runs, Topic};
pub use trial::{Outcome, Ruling};
pub use verdicts::{
    Inquest, SEARCH_MEMORY, Searcher, played_in_haste, positions, standing, verdict,
};
