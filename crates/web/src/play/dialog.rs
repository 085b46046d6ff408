//! What passes between the page and its dialogs, which are a module of their own that loads later.

use serde::{Deserialize, Serialize};
use thieves_coach::deals::Grade;

use super::dock::{Dock, DockKind};
use super::event::{Dialog, Form};
use crate::game::Summary;
use crate::store::backup::Holdings;
use crate::store::record::Record;
use crate::store::session::Session;
use crate::store::settings::Settings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToDialogs {
    Show(Box<DialogState>),
    Close,
    Dock(Option<(DockKind, Dock)>),
    Export(Holdings),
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
    pub games: Vec<Summary>,
    pub unreadable_games: usize,
}

impl DialogState {
    /// `None` while the dialog waits for the archive's ledger.
    pub fn of(dialog: Dialog, note: &str, session: &Session) -> Option<DialogState> {
        let (current, rules) = (session.current(), session.game().rules());
        let mut state = DialogState {
            dialog,
            note: note.to_owned(),
            settings: session.settings(),
            on_table: Record::of(session.game()),
            today: session.today(),
            graded_deals: None,
            begun: Vec::new(),
            games: Vec::new(),
            unreadable_games: 0,
        };
        match dialog {
            Dialog::NewGame if !current.fetched_deals.is_empty() => {
                let count = |grade: Grade| grade.deals(&rules, &current.fetched_deals).len();
                state.graded_deals = Some(Grade::ALL.map(count));
            }
            Dialog::Games => {
                let kinds = current.kinds_in_progress();
                state.begun = kinds.iter().map(|rules| rules.name.to_owned()).collect();
            }
            Dialog::Statistics | Dialog::Daily => {
                current.archived.as_ref()?;
                (state.games, state.unreadable_games) =
                    (session.summaries(), session.unreadable_games());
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
