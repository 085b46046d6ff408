//! Makes a win shorter: by editing it, and by searching again from points along it.

pub mod edits;
pub mod restarts;
