//! What is on the table. Every change to the game ends in [`Stage::refresh`].

mod docking;
mod fitting;
mod moves;
mod settings;

use std::mem;

use thieves_words::say;

use crate::play::coach::background_review;
use crate::play::core::context::Context;
use crate::play::core::effect::Motion;
use crate::play::core::timer::Timer;
use crate::play::modes::mode::Mode;
use crate::play::modes::newcomer::Newcomer;
use crate::play::modes::playing::Playing;
use crate::play::modes::watching::Speed;
use crate::play::view::today::Today;
use crate::store::session::Session;
use crate::table::double_click::Tap;
use crate::table::fitting::Fitted;
use crate::table::needs::Needs;
use crate::table::spot::Sight;

/// The card lands first, and a quick player asks nothing about the positions between.
const IDLE_MILLIS: u32 = 220;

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
    /// What the table was last fitted for: the id of a game or a problem, and whether its stock is open.
    needs: Option<((String, bool), Needs)>,
    pub idle: Option<Idle>,
    /// What to call the game that was left, while one press returns to it.
    pub way_back: Option<String>,
    pub newcomer: Option<Newcomer>,
    /// It lies in place of the cards, until the player goes on to anything.
    pub today: Option<Today>,
    /// The day on which the page was hidden, while it is.
    pub left_on: Option<i32>,
    /// The tap that made the last move, while nothing else has changed the table.
    last_tap: Option<Tap>,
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
            needs: None,
            idle: None,
            way_back: None,
            today: None,
            left_on: None,
            last_tap: None,
            is_touch_screen,
            was_saving: true,
        }
    }

    /// What lies on the table: the game, or the position that a show or a review has reached.
    pub fn sight(&self) -> Sight<'_> {
        let position = self.mode.playback().map_or(self.cx.position(), |playback| playback.shown());
        let open_stock = match self.mode.exercise() {
            Some(exercise) => exercise.setting.tempting.is_none(),
            None => self.cx.game().summary.open_stock,
        };
        Sight { position, open_stock: open_stock && position.rules().has_stock() }
    }

    /// Puts the game on the table as it now is, and drops all that was about it as it was.
    pub fn refresh(&mut self, motion: Motion) {
        let Context { session, out, questions, standing, chance, .. } = &mut self.cx;
        questions.withdraw_all(out);
        (*standing, *chance, self.mode, self.way_back) = (None, None, Mode::Game, None);
        self.today = None;
        self.playing = Playing::at(session.game().position(), out);
        self.idle = Some(Idle { step_from: None });
        out.start_timer(Timer::Idle, IDLE_MILLIS);
        out.start_timer(Timer::Backlog, background_review::IDLE_MILLIS);

        // A warning takes the place of the messages, so playing on dismisses it.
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
            warnings.push(say!(storage_failed).to_owned());
        }
        if !warnings.is_empty() {
            self.cx.out.warning = warnings.join(" ");
        }
    }
}
