//! The one offer of Quick play.

use std::ops::Range;

use thieves_words::say;

use crate::play::core::output::{Offer, Output};

/// It stays through a few steps, since the player's eyes are on the cards, and never returns.
const OFFERED_AFTER_STEPS: Range<usize> = 6..16;

/// A player who had played nothing here before, and has set nothing.
#[derive(Default)]
pub struct Newcomer {
    steps: usize,
}

impl Newcomer {
    /// `is_quiet` says that the line under the table has nothing else to tell.
    pub fn has_played(&mut self, is_quiet: bool, out: &mut Output) {
        self.steps += 1;
        if OFFERED_AFTER_STEPS.contains(&self.steps) && is_quiet {
            out.offer(say!(offer_quick_play), Offer::QuickPlay);
        }
    }
}
