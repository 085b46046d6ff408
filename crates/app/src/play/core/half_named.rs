//! Keeps the answers to "Which card came up?" through a reload, since Spider's row takes ten.

use super::stage::Stage;
use crate::play::modes::mode::Mode;
use crate::play::modes::naming::Step;

/// The step that waits for more answers, as this tab last stored it.
#[derive(Default)]
pub struct HalfNamed(Option<String>);

impl HalfNamed {
    /// After every event.
    pub fn keep(&mut self, stage: &mut Stage) {
        let word = match &stage.mode {
            Mode::Naming(naming) => Some(naming.step.to_word()),
            _ => None,
        };
        if word != self.0 {
            stage.cx.session.keep_half_named_step(word.as_deref());
            self.0 = word;
        }
    }

    pub fn resume(stage: &mut Stage) {
        let session = &stage.cx.session;
        let read = |word: String| Step::from_word(&word, session.settings().safe_autoplay);
        if let Some(step) = session.half_named_step().and_then(read) {
            stage.take(step);
        }
    }
}
