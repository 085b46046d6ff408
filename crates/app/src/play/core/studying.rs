//! The school's part of the top state machine: setting a problem, and having stored games reviewed.

use thieves_words::say;

use super::effect::{Effect, Motion};
use super::event::{Dialog, Study};
use super::machine::Play;
use super::stage::Stage;
use crate::play::coach::background_review;
use crate::play::modes::mode::Mode;
use crate::play::modes::trying::Trying;
use crate::store::exercise::Exercise;

impl Play {
    /// Those of the kind on the table, or of the one that a dialog tells of.
    pub(super) fn review_stored_games(&mut self) {
        let Stage { cx, mode, .. } = &mut self.stage;
        let reported = self.dialogs.kind_reported(cx.game().rules());
        let is_idle =
            mode.playback().is_none() && cx.session.is_visible() && !cx.questions.has_failed;
        if reported.is_some() || is_idle {
            background_review::go_on(cx, reported.unwrap_or(cx.game().rules()));
        }
    }

    /// A player who is looking at their progress is waiting for them.
    pub(super) fn hasten_reviews(&mut self) {
        if self.dialogs.kind_reported(self.stage.cx.game().rules()).is_some() {
            self.review_stored_games();
            self.dialogs.update();
        }
    }

    /// Where the course has no more, the school shows what else there is.
    pub(super) fn set_problem(&mut self, study: &Study) {
        let Some(exercise) = self.school_lists.next(&self.stage.cx.session, study) else {
            if self.dialogs.dialog.is_some() {
                say!(nothing_to_practise).clone_into(&mut self.dialogs.note);
                return self.dialogs.update();
            }
            self.stage.undock();
            return self.open_dialog(Some(Dialog::School));
        };
        self.open_dialog(None);
        self.stage.refresh(Motion::Move);
        self.resume(exercise);
    }

    pub(super) fn resume(&mut self, exercise: Exercise) {
        if let Some(trying) = Trying::resume(&mut self.stage.cx, exercise) {
            // With a link in the address, a reload would open that instead.
            self.stage.cx.out.push(Effect::ClearLink);
            self.stage.cx.out.say("");
            self.stage.dock(Mode::Trying(trying));
        }
    }

    pub(super) fn keep_exercise(&mut self) {
        let exercise = if let Mode::Trying(it) = &self.stage.mode { it.exercise() } else { None };
        if exercise != self.exercise {
            self.stage.cx.session.keep_exercise(exercise.as_ref());
            self.exercise = exercise;
        }
    }
}
