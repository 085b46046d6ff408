//! What a network puts out.

/// The natural logarithm of the odds of winning, times [`LOGIT`].
pub type Score = i32;
/// The score that multiplies the odds by e.
pub const LOGIT: Score = 4096;
