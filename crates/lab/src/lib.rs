//! Makes and measures what ships as data: networks, calibrations, graded deals and the school's problems.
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
pub mod recipe;
pub mod samples;
pub mod school;
pub mod self_play;
pub mod sprt;
pub mod training;
pub mod version;
