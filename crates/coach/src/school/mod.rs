//! What a player's games say of their play, and the positions that teach better.

mod assessment;
mod curriculum;
pub mod drill;
mod files;
mod report;
mod weigher;

pub use assessment::{Assessment, HabitCost};
pub use curriculum::{Curriculum, Lesson, Problem};
pub use drill::Mistake;
pub use report::{Level, RECENT_GAMES, Report, skill_by};
pub use weigher::{OwnMoves, Weigher, Weighing};

/// What the page fetches, from this checkout. For the lab and for tests.
pub fn shipped_text() -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/school");
    files::joined(folder.as_ref()).expect("a checkout has the school's files")
}
