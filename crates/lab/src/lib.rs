//! Makes and measures what ships as data: networks, calibrations, graded deals and puzzles.
//!
//! Results depend on seeds and counts of positions, and not on the number of threads.

pub mod audit;
pub mod calibration;
pub mod commands;
mod files;
pub mod gate;
pub mod grading;
pub mod learner;
mod losing_move;
mod make;
pub mod puzzles;
pub mod recipe;
pub mod samples;
pub mod self_play;
pub mod sprt;
pub mod training;
pub mod version;
