//! A session whose requests to the archive are run at once.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use pollster::block_on;

use crate::store::archive::{Purpose, Query, Report, Request};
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
        visit.read_index();
        visit
    }

    pub fn run(&mut self, request: Request) {
        _ = match self.1.run(request) {
            Report::Read(purpose, found) => self.take_in(&purpose, found),
            Report::Filed(read_back) => self.filed(read_back),
        };
    }

    fn read_index(&mut self) {
        let request = self.index_request();
        self.run(request);
    }

    pub fn file_all(&mut self) {
        while let Some(request) = self.next_filing() {
            self.run(request);
        }
        self.read_index();
    }

    pub fn choose(&mut self, choice: Choice) -> bool {
        self.read_index();
        let ids = self.current().to_recall(&choice);
        self.run(Request::Read(Query { purpose: Purpose::Choice(1), ids }));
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
        let imported = self.1.import(json)?;
        let (games, (import, request)) = (imported.games, self.begin_import(imported));
        self.run(request);
        self.end_import(import);
        self.read_index();
        Ok(games)
    }
}
