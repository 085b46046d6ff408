//! Sends the archive its requests, and asks the browser to keep what is stored.

use std::mem;

use thieves_words::{paragraph, say};

use super::effect::{Effect, Motion};
use super::stage::Stage;
use super::timer::Timer;
use crate::store::backup::Imported;
use crate::store::library::Gaps;
use crate::store::session::Import;

/// A move's cards are on their way by then. A browser that is killed loses no more than this.
const FILING_DELAY_MILLIS: u32 = 150;
/// After this, play goes on without the archive's index.
const INDEX_PATIENCE_MILLIS: u32 = 5000;
/// A player with so many games has something to lose.
const GAMES_WORTH_KEEPING: usize = 3;

#[derive(Default)]
pub struct Archiving {
    is_timer_running: bool,
    import: Option<Import>,
    /// What to say of an import, once the index lists its games.
    pub import_news: Option<String>,
}

impl Archiving {
    /// After every event.
    pub fn schedule(&mut self, stage: &mut Stage) {
        if stage.cx.session.needs_filing() && !mem::replace(&mut self.is_timer_running, true) {
            stage.cx.out.start_timer(Timer::Filing, FILING_DELAY_MILLIS);
        }
    }

    pub fn file_now(&mut self, stage: &mut Stage) {
        self.is_timer_running = false;
        if let Some(request) = stage.cx.session.next_filing() {
            stage.cx.out.push(Effect::Archive(request));
        }
    }

    pub fn begin_import(&mut self, stage: &mut Stage, imported: Imported) {
        let (import, request) = stage.cx.session.begin_import(imported);
        stage.cx.out.push(Effect::Archive(request));
        self.import = Some(import);
    }

    pub fn end_import(&mut self, stage: &mut Stage) {
        let Some(import) = self.import.take() else { return };
        let news = say!(imported, games = import.games(), settings = import.takes_settings);
        let before = stage.cx.game().summary.id.clone();
        stage.cx.session.end_import(import);
        let is_other_game = stage.cx.game().summary.id != before;
        if is_other_game {
            stage.cx.out.push(Effect::ClearLink);
        }
        stage.refresh(Motion::None);
        self.import_news =
            Some(paragraph([Some(&*news), is_other_game.then_some(say!(imported_game_is_here))]));
        fetch_index(stage);
    }
}

pub fn fetch_index(stage: &mut Stage) {
    let request = stage.cx.session.index_request();
    stage.cx.out.push(Effect::Archive(request));
    stage.cx.out.start_timer(Timer::Index, INDEX_PATIENCE_MILLIS);
}

pub fn fetch_index_if_stale(stage: &mut Stage) {
    if stage.cx.session.is_index_stale() {
        fetch_index(stage);
    }
}

/// Why the statistics may lack games, or nothing if they are whole.
pub fn gaps_in_words(gaps: Gaps) -> String {
    let refused = gaps.refusal.map(|why| say!(older_games_refused, why = why.to_string()));
    let lost = gaps.has_lost_games.then_some(say!(older_games_lost));
    let unreadable = gaps.has_unreadable_saves.then_some(say!(saves_unreadable));
    paragraph([refused.as_deref(), lost, unreadable])
}

/// For a moment between games, since a browser may put the question to the player.
pub fn ask_to_keep(stage: &mut Stage) {
    let session = &mut stage.cx.session;
    let played = || session.summaries().iter().filter(|game| game.started.is_some()).count();
    if !session.has_asked_to_keep() && played() >= GAMES_WORTH_KEEPING {
        session.note_asking_to_keep();
        stage.cx.out.push(Effect::AskToKeep);
    }
}

pub fn keeping_refused(stage: &mut Stage) {
    stage.cx.out.warning = say!(may_be_cleared).to_owned();
}

pub fn is_about_keeping(warning: &str) -> bool {
    warning == say!(may_be_cleared)
}
