//! A browser's storage and clock, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::database::Memory;
use crate::store::archive::{Report, Request};
use crate::store::backup::{self, Imported};
use crate::store::device::Device;
use crate::store::session::Session;

#[derive(Default)]
pub struct Browser {
    pub storage: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    pub database: Memory,
    pub time: Cell<u64>,
    pub bytes_written: Cell<usize>,
}

impl Browser {
    pub fn run(&self, request: Request) -> Report {
        pollster::block_on(request.run(&self.database))
    }

    /// The worker's part of an import.
    pub fn import(&self, json: &str) -> Result<Imported, String> {
        pollster::block_on(backup::import(&self.database, "it", json.to_owned(), &|_, _, _| {}))
    }
}

pub struct Tab {
    pub browser: Rc<Browser>,
    game: RefCell<Option<String>>,
}

impl Tab {
    pub fn open(self: &Rc<Tab>, fragment: &str) -> Session {
        let request = Session::opening_request(self.clone(), fragment.to_owned());
        let Report::Read(_, found) = self.browser.run(request) else { unreachable!() };
        Session::open(self.clone(), found)
    }
}

impl Device for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.browser.storage.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> bool {
        if !self.browser.full.get() {
            self.browser.bytes_written.update(|bytes| bytes + value.len());
            self.browser.storage.borrow_mut().insert(key.into(), value.into());
        }
        !self.browser.full.get()
    }
    fn remove(&self, key: &str) {
        self.browser.storage.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.browser.storage.borrow().keys().cloned().collect()
    }
    fn tab_game(&self) -> Option<String> {
        self.game.borrow().clone()
    }
    fn set_tab_game(&self, id: &str) {
        self.game.replace(Some(id.into()));
    }
    fn now(&self) -> u64 {
        self.browser.time.get()
    }
    fn today(&self) -> i32 {
        (self.browser.time.get() / 86_400_000) as i32
    }
    fn ticks(&self) -> u64 {
        self.browser.time.get()
    }
    fn random(&self) -> u64 {
        thread_local!(static NEXT: Cell<u64> = const { Cell::new(1000) });
        NEXT.replace(NEXT.get() + 1)
    }
}

pub fn tab(browser: &Rc<Browser>) -> Rc<Tab> {
    Rc::new(Tab { browser: browser.clone(), game: RefCell::default() })
}
