//! Sends the archive its errands, and asks the browser to keep what is stored.

use std::mem;

use super::effect::{Effect, Motion};
use super::stage::Stage;
use super::timer::Timer;
use crate::store::archive::{Errand, Purpose, Query};
use crate::store::backup::Imported;
use crate::words::counted;

/// A move's cards are on their way by then. A browser that is killed loses no more than this.
const FILING_DELAY_MILLIS: u32 = 150;
/// A player with so many games has something to lose.
const GAMES_WORTH_KEEPING: usize = 3;

const MAY_BE_CLEARED: &str = "This browser may clear your games if you stay away for a week, or if it \
    runs short of room. To be safe, export them now and then. Or install Thieves (Add to Home \
    Screen), and import them there.";

#[derive(Default)]
pub struct Archiving {
    is_timer_running: bool,
    /// An import whose games are in the archive, while this tab fetches those that it needs.
    import: Option<Imported>,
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
        if let Some(errand) = stage.cx.session.next_filing() {
            stage.cx.out.push(Effect::Archive(errand));
        }
    }

    pub fn begin_import(&mut self, stage: &mut Stage, mut imported: Imported) {
        let errand = stage.cx.session.begin_import(&mut imported);
        stage.cx.out.push(Effect::Archive(errand));
        self.import = Some(imported);
    }

    /// Returns a sentence for the dialog.
    pub fn end_import(&mut self, stage: &mut Stage) -> Option<String> {
        let (imported, before) = (self.import.take()?, stage.cx.game().summary.id.clone());
        let mut news = format!("Imported {} and the settings.", counted(imported.games, "game"));
        stage.cx.session.end_import(imported);
        if stage.cx.game().summary.id != before {
            stage.cx.out.push(Effect::ClearLink);
            news += " The game that you were playing there is on the table.";
        }
        stage.refresh(Motion::None);
        Some(news)
    }
}

/// Asks for the ledger, unless this tab's copy is up to date.
pub fn fetch_ledger(stage: &mut Stage) {
    if stage.cx.session.take_wish_for_ledger() {
        let query = Query { purpose: Purpose::Ledger, ids: Vec::new() };
        stage.cx.out.push(Effect::Archive(Errand::Read(query)));
    }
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
    stage.cx.out.warning = MAY_BE_CLEARED.to_owned();
}

pub fn is_about_keeping(warning: &str) -> bool {
    warning == MAY_BE_CLEARED
}
