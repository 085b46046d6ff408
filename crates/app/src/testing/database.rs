//! A browser's database, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::store::archive::{Database, Refusal, Table, Transaction};

type Tables = BTreeMap<(Table, String), Vec<u8>>;

#[derive(Default)]
pub struct Memory {
    pub tables: RefCell<Tables>,
    pub refusal: Cell<Option<Refusal>>,
}

struct Open<'a>(&'a Memory, RefCell<Tables>);

impl Database for Memory {
    async fn begin(&self, _: bool) -> Result<impl Transaction, Refusal> {
        match self.refusal.get() {
            Some(Refusal::Denied) => Err(Refusal::Denied),
            _ => Ok(Open(self, self.tables.clone())),
        }
    }
}

impl Transaction for Open<'_> {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self.1.borrow().get(&(table, key.to_owned())).cloned())
    }

    async fn keys(&self, table: Table) -> Result<Vec<String>, Refusal> {
        let tables = self.1.borrow();
        Ok(tables.keys().filter(|(of, _)| *of == table).map(|(_, key)| key.clone()).collect())
    }

    fn set(&self, table: Table, key: &str, value: Option<&[u8]>) -> Result<(), Refusal> {
        let (mut tables, key) = (self.1.borrow_mut(), (table, key.to_owned()));
        match value {
            Some(value) => tables.insert(key, value.to_vec()),
            None => tables.remove(&key),
        };
        Ok(())
    }

    async fn commit(self) -> Result<(), Refusal> {
        self.0.refusal.get().map_or(Ok(()), Err)?;
        self.0.tables.replace(self.1.into_inner());
        Ok(())
    }
}
