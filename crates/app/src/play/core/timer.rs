//! The timers that the state machines can start.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// For the next slice of the search for a dead end.
    DeadEnd,
    /// For a pause in play, in which the worker is readied or asked for the answer kept on screen.
    Idle,
    /// For the next move of a win that is being shown.
    NextMove,
    /// For the longest that the worker may stay silent.
    Silence,
    /// For the next filing of changes in the archive.
    Filing,
    /// For the longest that play waits for the archive's index.
    Index,
    /// For a longer pause, in which the coach may go over a stored game.
    Backlog,
}

impl Timer {
    pub const ALL: [Timer; 7] = [
        Timer::DeadEnd,
        Timer::Idle,
        Timer::NextMove,
        Timer::Silence,
        Timer::Filing,
        Timer::Index,
        Timer::Backlog,
    ];
}
