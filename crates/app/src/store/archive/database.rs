//! What the archive needs of a database.
#![expect(async_fn_in_trait, reason = "a page has one thread, so no future need be `Send`")]

use serde::{Deserialize, Serialize};
use thieves_words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// Records, by their ids.
    Games,
    /// Every summary again, packed.
    Index,
    /// Values that could not be read, unchanged.
    Aside,
    Snapshot,
}

impl Table {
    /// As they are stored, so they cannot change.
    pub const NAMES: [&str; 4] = ["games", "ledger", "aside", "snapshot"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("{}", say!(storage_full))]
    Full,
    #[error("{}", say!(database_denied))]
    Denied,
    #[error("{}", say!(database_slow))]
    Slow,
}

pub trait Database {
    async fn begin(&self, writes: bool) -> Result<impl Transaction, Refusal>;
}

/// Dropped before it is committed, it changes nothing.
pub trait Transaction {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Refusal>;
    async fn keys(&self, table: Table) -> Result<Vec<String>, Refusal>;
    /// `None` removes the key.
    fn set(&self, table: Table, key: &str, value: Option<&[u8]>) -> Result<(), Refusal>;
    async fn commit(self) -> Result<(), Refusal>;
}
