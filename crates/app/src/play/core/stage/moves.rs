//! The player's moves, and Undo, Redo and Restart.

use thieves_rules::Move;
use thieves_words::say;

use super::{Idle, Stage};
use crate::game::history::Change;
use crate::play::core::effect::{Effect, Motion, Sound};
use crate::play::modes::mode::Mode;
use crate::play::modes::naming::{self, Step};
use crate::play::modes::playing::{self, Situation};
use crate::table::double_click::Tap;
use crate::table::fitting::Fitted;
use crate::table::gesture::{Gesture, Scene};
use crate::table::{marks, speech};

impl Stage {
    /// A gesture during a show takes over from it.
    pub fn gesture(&mut self, mut gesture: Gesture) {
        match (gesture, &self.mode) {
            _ if self.today.is_some() => return,
            (Gesture::Press(..), Mode::Game) if self.playing.situation == Situation::Won => return,
            (Gesture::Drag(_) | Gesture::Release(..) | Gesture::Pinch, _)
                if !self.playing.hand.is_pressing() =>
            {
                return;
            }
            (_, Mode::Trying(trying)) if trying.takes_moves() => {}
            (_, Mode::Reviewing(_) | Mode::Trying(_) | Mode::Naming(_)) => return,
            (_, Mode::Watching(_)) => self.take_over(),
            (_, Mode::Game) => {}
        }
        let (Some(Fitted { layout, .. }), session) = (&self.fitted, &self.cx.session) else {
            return;
        };
        let scene = Scene {
            position: self.mode.playback().map_or(session.game().position(), |it| it.shown()),
            layout,
            settings: session.settings(),
            lit: self.mode.lit(self.playing.lit),
        };
        let tap = Tap::of(gesture, &self.playing.hand, scene);
        if tap.zip(self.last_tap).is_some_and(|(second, first)| second.repeats(first)) {
            gesture = Gesture::PutDown;
        }
        let Some(moves) = self.playing.gesture(scene, gesture, &mut self.cx.out) else { return };
        if let Mode::Trying(trying) = &mut self.mode {
            trying.play(&mut self.cx, moves);
            self.cx.out.say("");
            self.lay_out(Motion::Move);
        } else {
            self.play(moves);
        }
        self.last_tap = tap;
    }

    pub fn auto(&mut self) {
        self.undock();
        match naming::until_unknown(self.cx.position(), self.cx.position().auto_moves()) {
            moves if moves.is_empty() && self.cx.game().rules().sends_suits_whole() => {
                self.cx.out.say(say!(no_run_can_join))
            }
            moves if moves.is_empty() => self.cx.out.say(say!(no_card_can_go_home)),
            moves => self.play(moves),
        }
    }

    pub fn finish(&mut self) {
        if let Some(moves) = self.playing.finish.take() {
            self.play(moves);
        }
    }

    pub fn restart(&mut self) {
        let start =
            if self.cx.session.settings().safe_autoplay { self.cx.game().opening() } else { 0 };
        match self.apply(&Change::Rewind(start)) {
            true => self.cx.out.say(say!(back_at_start)),
            false => self.cx.out.say(say!(already_at_start)),
        }
    }

    pub(super) fn play(&mut self, moves: Vec<Move>) {
        self.take(Step::new(moves, self.cx.session.settings().safe_autoplay));
    }

    /// Makes a step part of the game, or first asks which card it turns.
    pub fn take(&mut self, step: Step) {
        let was_naming = matches!(self.mode, Mode::Naming(_));
        let named = match step.follow(self.cx.position()) {
            Ok(named) => named,
            Err(naming) if was_naming => {
                self.mode = Mode::Naming(naming);
                return self.lay_out(Motion::Move);
            }
            Err(naming) => {
                self.cx.questions.withdraw_all(&mut self.cx.out);
                return self.dock(Mode::Naming(naming));
            }
        };
        let (step_from, moves) =
            (self.cx.game().summary.moves, Vec::from_iter(named.iter().map(|it| it.made)));
        if self.apply(&Change::Play(named)) {
            let before = self.cx.game().history().position_at(step_from);
            self.idle = Some(Idle { step_from: Some(step_from) });
            self.playing.last_moved = marks::landing(&before, &moves, self.cx.position());
            let is_quiet =
                self.playing.situation == Situation::Open && self.cx.out.message.is_empty();
            self.newcomer
                .iter_mut()
                .for_each(|player| player.has_played(is_quiet, &mut self.cx.out));
            playing::announce(&before, &moves, self.cx.session.game().position(), &mut self.cx.out);
        }
    }

    /// Undoes or redoes, and says what that moved.
    pub fn step(&mut self, change: Change) {
        let way = if change == Change::Undo { "undo" } else { "redo" };
        let (position, before) = (self.cx.position().clone(), self.cx.game().replay().moves);
        if !self.apply(&change) {
            return self.cx.out.push(Effect::Speak(say!(nothing_to_step, way)));
        }
        let after = self.cx.game().replay().moves;
        // Undoing a restart brings moves back, and names none of them.
        let moved = match change {
            Change::Undo => before
                .strip_prefix(&after[..])
                .and_then(|undone| speech::step(self.cx.position(), undone)),
            _ => after.strip_prefix(&before[..]).and_then(|redone| speech::step(&position, redone)),
        };

        self.cx.out.push(Effect::Speak(say!(stepped, way, moved, number = after.len())));
        self.cx.out.push(Effect::Sound(Sound::Place));
    }

    pub fn apply(&mut self, change: &Change) -> bool {
        let applied = self.cx.session.apply(change).is_ok();
        self.refresh(Motion::Move);
        applied
    }
}
