//! A browser's storage and clock, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::store::Device;

#[derive(Default)]
pub struct Browser {
    pub storage: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    pub time: Cell<u64>,
    pub bytes_written: Cell<usize>,
}

pub struct Tab(Rc<Browser>, RefCell<Option<String>>);

impl Device for Tab {
    fn get(&self, key: &str) -> Option<String> {
        self.0.storage.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> bool {
        if !self.0.full.get() {
            self.0.bytes_written.update(|bytes| bytes + value.len());
            self.0.storage.borrow_mut().insert(key.into(), value.into());
        }
        !self.0.full.get()
    }
    fn remove(&self, key: &str) {
        self.0.storage.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.storage.borrow().keys().cloned().collect()
    }
    fn tab_game(&self) -> Option<String> {
        self.1.borrow().clone()
    }
    fn set_tab_game(&self, id: &str) {
        self.1.replace(Some(id.into()));
    }
    fn now(&self) -> u64 {
        self.0.time.get()
    }
    fn today(&self) -> i32 {
        (self.0.time.get() / 86_400_000) as i32
    }
    fn ticks(&self) -> u64 {
        self.0.time.get()
    }
    fn random(&self) -> u64 {
        thread_local!(static NEXT: Cell<u64> = const { Cell::new(1000) });
        NEXT.replace(NEXT.get() + 1)
    }
}

pub fn tab(browser: &Rc<Browser>) -> Rc<Tab> {
    Rc::new(Tab(browser.clone(), RefCell::default()))
}
