//! What is on the table, and every change to it: moves, steps through a line, and the layout.

use std::mem;

use thieves_rules::Move;

use super::context::Context;
use super::dock::DockKind;
use super::effect::{Effect, Focus, Motion, Sound};
use super::mode::Mode;
use super::newcomer::Newcomer;
use super::playing::{self, Playing, Situation};
use super::timer::Timer;
use super::watching::Speed;
use crate::game::history::Change;
use crate::store::session::Session;
use crate::store::settings::Switch;
use crate::table::double_click::LastTap;
use crate::table::fitting::Fitted;
use crate::table::frame::Screen;
use crate::table::geometry::Size;
use crate::table::gesture::{Gesture, Hand, Scene};
use crate::table::spot::Sight;
use crate::table::{marks, speech};

/// The card lands first, and a quick player asks nothing about the positions between.
const IDLE_MILLIS: u32 = 220;

const NOT_SAVING: &str = "Thieves is not saving: this browser's storage is full or blocked. You can \
                          play on, and export your games from Statistics before you close the page.";

/// What is to be done at the next pause in play.
#[derive(Clone, Copy)]
pub struct Idle {
    /// How many moves had been made before the player's last step, if that was the last change.
    pub step_from: Option<usize>,
}

pub struct Stage {
    pub cx: Context,
    pub playing: Playing,
    pub mode: Mode,
    /// It outlasts one show.
    pub speed: Speed,
    /// `None` until the page has reported the table's size.
    pub fitted: Option<Fitted>,
    /// The id of the game that it was last fitted to.
    fitted_game: String,
    pub idle: Option<Idle>,
    /// What to call the game that was left, while one press returns to it.
    pub way_back: Option<String>,
    pub newcomer: Option<Newcomer>,
    last_one_tap: LastTap,
    is_touch_screen: bool,
    was_saving: bool,
}

impl Stage {
    pub fn new(session: Session, is_touch_screen: bool) -> Stage {
        Stage {
            newcomer: session.is_first_visit().then(Newcomer::default),
            cx: Context::new(session),
            playing: Playing::default(),
            mode: Mode::Game,
            speed: Speed::default(),
            fitted: None,
            fitted_game: String::new(),
            idle: None,
            way_back: None,
            last_one_tap: LastTap::default(),
            is_touch_screen,
            was_saving: true,
        }
    }

    /// What lies on the table: the game, or the position that a show or a review has reached.
    pub fn sight(&self) -> Sight<'_> {
        let position = self.mode.playback().map_or(self.cx.position(), |playback| playback.shown());
        let is_puzzle = self.mode.dock_kind() == Some(DockKind::Puzzle);
        let open_stock = is_puzzle || self.cx.game().summary.open_stock;
        Sight { position, open_stock: open_stock && !position.rules().is_open() }
    }

    /// A gesture during a show takes over from it.
    pub fn gesture(&mut self, mut gesture: Gesture) {
        match (gesture, &self.mode) {
            (Gesture::Press(_), Mode::Game) if self.playing.situation == Situation::Won => return,
            (Gesture::Drag(_) | Gesture::Release(..), _) if !self.playing.hand.is_pressing() => {
                return;
            }
            (_, Mode::Trying(trying)) if trying.takes_moves() => {}
            (_, Mode::Reviewing(_) | Mode::Trying(_)) => return,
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
        let tapped = match gesture {
            Gesture::Release(point, time) if scene.settings.one_tap => {
                Some((point, time)).filter(|_| self.playing.hand.dragged().is_none())
            }
            _ => None,
        };
        if self.last_one_tap.is_repeated_by(tapped) {
            gesture = Gesture::PutDown;
        }
        if let Some(moves) = self.playing.gesture(scene, gesture, &mut self.cx.out) {
            self.last_one_tap = LastTap(tapped);
            let Mode::Trying(trying) = &mut self.mode else { return self.play(moves) };
            trying.play(&mut self.cx, moves);
            self.cx.out.say("");
            self.lay_out(Motion::Move);
        }
    }

    pub fn auto(&mut self) {
        self.undock();
        match self.cx.position().auto_moves() {
            moves if moves.is_empty() && self.cx.game().rules().is_spider() => {
                self.cx.out.say("No run can join its suit at no cost.")
            }
            moves if moves.is_empty() => self.cx.out.say("No card can go home now."),
            moves => self.play(moves),
        }
    }

    pub fn finish(&mut self) {
        if let Some(moves) = self.playing.finish.take() {
            self.play(moves);
        }
    }

    /// Safe autoplay begins as soon as it is turned on, unless a move now would cost something: the
    /// moves that can be redone, a puzzle in hand, or how another game stands.
    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.newcomer = None;
        let did_autoplay = self.cx.session.settings().safe_autoplay;
        self.cx.session.change_settings(|settings| switch.set(settings, is_on));
        self.apply_settings();
        let (game, safe) = (self.cx.game(), self.cx.position().safe_moves_home());
        let is_free = self.mode.playback().is_none()
            && !game.history().can_redo()
            && self.cx.session.current().is_being_played();
        if self.cx.session.settings().safe_autoplay && !did_autoplay && is_free && !safe.is_empty()
        {
            self.play(safe);
        }
        if switch == Switch::QuickPlay && is_on {
            self.cx.out.say("Quick play is on. Drag a card to choose its place.");
        }
    }

    /// A puzzle, a review or a show goes on under the new settings.
    pub fn apply_settings(&mut self) {
        match self.mode.playback() {
            Some(_) => self.lay_out(Motion::None),
            None => self.refresh(Motion::None),
        }
    }

    pub fn restart(&mut self) {
        match self.apply(&Change::Rewind(0)) {
            true => self.cx.out.say("Back at the start. Undo takes that back."),
            false => self.cx.out.say("This is the start already."),
        }
    }

    fn play(&mut self, mut moves: Vec<Move>) {
        let (before, step_from) = (self.cx.position().clone(), self.cx.game().summary.moves);
        if self.cx.session.settings().safe_autoplay {
            moves = playing::with_safe_autoplay(&before, moves);
        }
        if self.apply(&Change::Play(moves.clone())) {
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

    /// Undoes or redoes, and says what that moved after `done`.
    pub fn step(&mut self, change: Change, done: &str) {
        let (position, before) = (self.cx.position().clone(), self.cx.game().replay().moves);
        if !self.apply(&change) {
            return self
                .cx
                .out
                .push(Effect::Speak(format!("Nothing can be {}.", done.to_ascii_lowercase())));
        }
        let after = self.cx.game().replay().moves;
        // Undoing a restart brings moves back, and names none of them.
        let moved = match change {
            Change::Undo => before
                .strip_prefix(&after[..])
                .and_then(|undone| speech::step(self.cx.position(), undone)),
            _ => after.strip_prefix(&before[..]).and_then(|redone| speech::step(&position, redone)),
        };
        let moved = moved.map_or(String::new(), |moved| format!(": {moved}"));
        self.cx.out.push(Effect::Speak(format!("{done}{moved}. Now at move {}.", after.len())));
        self.cx.out.push(Effect::Sound(Sound::Place));
    }

    pub fn apply(&mut self, change: &Change) -> bool {
        let applied = self.cx.session.apply(change).is_ok();
        self.refresh(Motion::Move);
        applied
    }

    /// Shows a line in place of the game, with controls under the table.
    pub fn dock(&mut self, mode: Mode) {
        (self.mode, self.idle) = (mode, None);
        self.lay_out(Motion::Move);
        self.cx.out.push(Effect::Focus(Focus::Dock));
    }

    /// Leaves any show, review or trial.
    pub fn undock(&mut self) {
        if self.mode.playback().is_some() {
            self.refresh(Motion::Move);
        }
    }

    /// The moves of a show that have been watched become part of the game, as one undo step.
    pub fn take_over(&mut self) {
        if let Mode::Watching(watching) = &self.mode {
            self.cx.session.keep_watched(watching.watched().to_vec()).ok();
            self.refresh(Motion::Move);
        }
    }

    pub fn next_move_is_due(&mut self) {
        if let Mode::Watching(watching) = &mut self.mode {
            watching.next_move_is_due(self.speed, &mut self.cx.out);
            self.lay_out(Motion::Move);
        }
    }

    /// Puts the game on the table as it now is, and drops all that was about it as it was.
    pub fn refresh(&mut self, motion: Motion) {
        let Context { session, out, questions, standing, chance, .. } = &mut self.cx;
        questions.withdraw_all(out);
        (*standing, *chance, self.mode, self.way_back) = (None, None, Mode::Game, None);
        self.playing = Playing::at(session.game().position(), out);
        self.idle = Some(Idle { step_from: None });
        out.start_timer(Timer::Idle, IDLE_MILLIS);

        // A warning lies over the table, so playing on dismisses it.
        if motion != Motion::None {
            out.warning.clear();
        }
        self.show_warnings();
        self.lay_out(motion);
    }

    pub fn show_warnings(&mut self) {
        let (is_saving, mut warnings) =
            (self.cx.session.is_saving(), self.cx.session.take_warnings());
        if mem::replace(&mut self.was_saving, is_saving) && !is_saving {
            warnings.push(NOT_SAVING.to_owned());
        }
        if !warnings.is_empty() {
            self.cx.out.warning = warnings.join(" ");
        }
    }

    pub fn resize(&mut self, size: Size) {
        if self.fitted.as_ref().is_none_or(|fitted| fitted.screen.size != size) {
            self.fit(size, Motion::None);
        }
    }

    pub fn lay_out(&mut self, motion: Motion) {
        if let Some(fitted) = &self.fitted {
            self.fit(fitted.screen.size, motion);
        }
    }

    fn fit(&mut self, size: Size, motion: Motion) {
        // A mouse reads the waste from the stock on; a thumb wants the stock on its own side.
        let stock_on_left = self.is_touch_screen == self.cx.session.settings().left_handed;
        // Another game begins with the largest cards, whatever the last one came to.
        let id = &self.cx.game().summary.id;
        let is_same_game = mem::replace(&mut self.fitted_game, id.clone()) == *id;
        let earlier = self.fitted.take().filter(|_| is_same_game);
        let one_row = self.cx.session.settings().one_row;
        self.fitted =
            Some(Fitted::new(Screen { size, stock_on_left, one_row }, self.sight(), earlier));
        self.playing.hand = Hand::default();
        self.cx.out.draw(motion, true);
    }
}
