//! What passes between the page and its dialogs, which are a module of their own that loads later.

use serde::{Deserialize, Serialize};
use thieves_coach::Chance;
use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;
use thieves_words::say;

use super::dock::Dock;
use crate::game::Summary;
use crate::game::progress::Progress;
use crate::game::sheet::Sheet;
use crate::game::standing::Standing;
use crate::play::core::archiving;
use crate::play::core::context::Context;
use crate::play::core::event::{Dialog, Form};
use crate::play::core::school_lists::SchoolLists;
use crate::store::backup::Holdings;
use crate::store::record::Record;
use crate::store::settings::Settings;

const GAMES_LISTED_AT_FIRST: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToDialogs {
    Show(Box<DialogState>),
    Close,
    Dock(Option<Box<Dock>>),
    Export(Box<Holdings>),
}

/// All that the open dialog shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DialogState {
    pub dialog: Dialog,
    /// Its answer to what was last submitted in it.
    pub note: String,
    pub settings: Settings,
    pub on_table: Record,
    pub today: i32,
    /// How many deals each grade has, once the lists have come.
    pub graded_deals: Option<[usize; 3]>,
    /// The names of the kinds of game that are in progress.
    pub begun: Vec<String>,
    pub chance: Option<Chance>,
    pub progress: Progress,
    pub standing: Standing,
    /// Of the kind on the table.
    pub dailies: Vec<Summary>,
    pub sheet: Sheet,
    /// Why the sheet may lack games.
    pub gaps: String,
    /// The title of the player's own deal, while it waits behind a side game.
    pub waiting: Option<String>,
}

/// Which dialog is open, and whether the module has been told how things stand.
#[derive(Default)]
pub struct OpenDialog {
    pub dialog: Option<Dialog>,
    pub note: String,
    /// The kind of game in the statistics, if another was chosen there, and how many to list.
    pub listing: Option<(RuleSet, usize)>,
    is_stale: bool,
    told_on_day: i32,
}

impl OpenDialog {
    pub fn open(&mut self, dialog: Option<Dialog>) {
        let is_stale = self.is_stale || self.dialog.or(dialog).is_some();
        *self = OpenDialog { dialog, is_stale, ..OpenDialog::default() };
    }

    pub fn update(&mut self) {
        self.is_stale |= self.dialog.is_some();
    }

    /// What the module has yet to hear. A dialog that is left open overnight hears of the new day.
    pub fn news(&mut self, cx: &Context, school: &mut SchoolLists) -> Option<ToDialogs> {
        let session = &cx.session;
        let was_stale = std::mem::take(&mut self.is_stale);
        let Some(dialog) = self.dialog else { return was_stale.then_some(ToDialogs::Close) };
        let is_new_day =
            std::mem::replace(&mut self.told_on_day, session.today()) != session.today();
        let state = (was_stale || is_new_day).then(|| self.state(dialog, cx, school))??;
        Some(ToDialogs::Show(Box::new(state)))
    }

    /// The kind of game whose past the open dialog tells of, if it tells of any.
    pub fn kind_reported(&self, on_table: RuleSet) -> Option<RuleSet> {
        let kind = self.listing.map_or(on_table, |(kind, _)| kind);
        matches!(self.dialog, Some(Dialog::Statistics | Dialog::School)).then_some(kind)
    }

    /// `None` while the dialog waits for the archive's index, or for the school's lists.
    fn state(&self, dialog: Dialog, cx: &Context, school: &mut SchoolLists) -> Option<DialogState> {
        let Context { session, chance, background, .. } = cx;
        let (current, rules) = (session.current(), session.game().rules());
        let mut state = DialogState {
            dialog,
            note: self.note.clone(),
            settings: session.settings(),
            on_table: Record::of(session.game()),
            today: session.today(),
            graded_deals: None,
            begun: Vec::new(),
            chance: *chance,
            progress: Progress::default(),
            standing: Standing::default(),
            dailies: Vec::new(),
            sheet: Sheet::default(),
            gaps: String::new(),
            waiting: None,
        };
        let progress = |kind: RuleSet, played: &[_]| {
            Progress::of(&kind, played, &session.training(), background.waiting(&kind))
        };
        match dialog {
            Dialog::NewGame => {
                let count = |grade: Grade| grade.deals(&rules, &current.fetched_deals).len();
                state.graded_deals =
                    (!current.fetched_deals.is_empty()).then(|| Grade::ALL.map(count));
                state.waiting = current.waiting_title();
            }
            Dialog::Games => {
                let kinds = current.kinds_in_progress();
                state.begun = kinds.iter().map(|rules| rules.name.to_owned()).collect();
            }
            Dialog::Statistics | Dialog::Daily | Dialog::School
                if !current.library.has_heard_from_archive() =>
            {
                return None;
            }
            Dialog::School if school.is_coming() => return None,
            Dialog::School => {
                state.progress = progress(rules, &session.played(rules));
                state.standing = school.with_student(session, rules, Standing::of);
                if school.has_failed() {
                    say!(no_school_lists).clone_into(&mut state.note);
                }
            }
            Dialog::Statistics => {
                let (kind, listed) = self.listing.unwrap_or((rules, 0));
                let played = session.played(kind);
                state.sheet = Sheet::of(
                    kind,
                    &played,
                    listed.max(GAMES_LISTED_AT_FIRST),
                    session.counted_from(kind),
                );
                state.progress = progress(kind, &played);
                state.gaps = archiving::gaps_in_words(current.library.gaps());
            }
            Dialog::Daily => {
                let games = session.summaries();
                let played = games.iter().filter(|game| {
                    game.daily.is_some() && game.started.is_some() && game.is_of(rules)
                });
                state.dailies = played.map(|game| Summary::clone(game)).collect();
            }
            _ => {}
        }
        Some(state)
    }
}

/// Both ends are of one release, so a message always reads.
pub trait Message: Serialize + for<'a> Deserialize<'a> {
    fn pack(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("plain data")
    }

    fn unpack(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).expect("a message of this release")
    }
}

impl Message for ToDialogs {}
impl Message for Form {}
impl Message for Holdings {}
