//! A session whose errands to the archive are run at once.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use pollster::block_on;

use crate::store::archive::{Errand, Purpose, Query, Report};
use crate::store::backup;
use crate::store::current::Choice;
use crate::store::session::Session;
use crate::testing::{Browser, Tab};

pub struct Visit(Session, Rc<Browser>);

impl Deref for Visit {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

impl DerefMut for Visit {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.0
    }
}

impl Visit {
    /// Nothing has been filed yet.
    pub fn open(tab: Rc<Tab>) -> Visit {
        let mut visit = Visit(tab.open(""), tab.browser.clone());
        visit.read(Purpose::Ledger, Vec::new());
        visit
    }

    pub fn run(&mut self, errand: Errand) {
        match self.1.run(errand) {
            Report::Read(purpose, found) => self.take_in(&purpose, found),
            Report::Filed(read_back) => self.filed(read_back),
        }
    }

    fn read(&mut self, purpose: Purpose, ids: Vec<String>) {
        self.run(Errand::Read(Query { purpose, ids }));
    }

    pub fn file_all(&mut self) {
        while let Some(errand) = self.next_filing() {
            self.run(errand);
        }
        self.read(Purpose::Ledger, Vec::new());
    }

    pub fn choose(&mut self, choice: Choice) -> bool {
        self.read(Purpose::Ledger, Vec::new());
        self.read(Purpose::Choice(1), self.current().to_recall(&choice));
        let is_made = self.0.choose(choice);
        self.file_all();
        is_made
    }

    pub fn export(&mut self) -> String {
        let holdings = self.holdings();
        block_on(backup::export(&self.1.database, holdings, &|_, _, _| {})).json
    }

    pub fn import(&mut self, json: &str) -> Result<usize, String> {
        self.file_all();
        let importing = backup::import(&self.1.database, "it", json.to_owned(), &|_, _, _| {});
        let mut imported = block_on(importing)?;
        let (games, errand) = (imported.games, self.begin_import(&mut imported));
        self.run(errand);
        self.end_import(imported);
        Ok(games)
    }
}
