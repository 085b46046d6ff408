//! The questions that the worker has in hand.
//!
//! Each has a number, and an answer counts only while its question stands, so a late one is dropped.

use thieves_coach::Question;

use super::reason::Reason;
use crate::play::core::effect::{Effect, Lane};
use crate::play::core::output::Output;
use crate::play::core::timer::Timer;

/// A worker that the system has stopped says nothing at all. A live one reports far more often.
const SILENCE_MILLIS: u32 = 15_000;

const LANES: usize = Lane::Background as usize + 1;

#[derive(Default)]
pub struct Pending {
    pending: [Option<(u32, Reason)>; LANES],
    last_id: u32,
    /// Whether the worker failed the last question that it was asked.
    pub has_failed: bool,
    /// What the player was told of that, which its next answer takes back.
    pub warning: String,
}

impl Pending {
    /// Takes the place of any question in its lane.
    pub fn ask(&mut self, question: Question, reason: Reason, out: &mut Output) {
        let lane = reason.lane();
        self.has_failed = false;
        self.last_id += 1;
        self.pending[lane as usize] = Some((self.last_id, reason));
        out.push(Effect::Ask { lane, id: self.last_id, question: Box::new(question) });
        self.await_sign_of_life(out);
    }

    /// But for those that are about no one position.
    pub fn withdraw_all(&mut self, out: &mut Output) {
        for lane in [Lane::Hints, Lane::Chances, Lane::Searches, Lane::Thinking] {
            if self.pending[lane as usize].take().is_some() {
                out.push(Effect::Withdraw(lane));
            }
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.pending.iter().any(Option::is_some)
    }

    pub fn await_sign_of_life(&self, out: &mut Output) {
        if self.is_waiting() {
            out.start_timer(Timer::Silence, SILENCE_MILLIS);
        }
    }

    /// The reason for the question of this number, if that still stands.
    pub fn answered(&mut self, id: u32) -> Option<Reason> {
        let mut lanes = self.pending.iter_mut();
        lanes.find_map(|lane| lane.take_if(|(asked, _)| *asked == id)).map(|(_, reason)| reason)
    }

    /// Stops the worker, and returns the reasons for what it was asked. The next question starts another.
    pub fn fail(&mut self, out: &mut Output) -> Vec<Reason> {
        out.push(Effect::StopWorker);
        self.has_failed |= self.is_waiting();
        self.pending.iter_mut().filter_map(Option::take).map(|(_, reason)| reason).collect()
    }
}
