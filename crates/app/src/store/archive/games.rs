//! Reading and writing the archive's games, in one transaction. No write erases a move.

use super::database::{Refusal, Table, Transaction};
use super::index::Entries;
use crate::game::fingerprint;
use crate::store::format::{Unreadable, parse, versioned};
use crate::store::record::{Kinship, Record};

pub struct Archive<T> {
    pub transaction: T,
    entries: Entries,
}

impl<T: Transaction> Archive<T> {
    pub fn new(transaction: T) -> Archive<T> {
        Archive { transaction, entries: Entries::default() }
    }

    pub async fn text(&self, table: Table, key: &str) -> Result<Option<String>, Refusal> {
        let bytes = self.transaction.get(table, key).await?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    pub async fn load(&self, id: &str) -> Result<Option<Result<Record, Unreadable>>, Refusal> {
        Ok(self.text(Table::Games, id).await?.map(|json| parse(&json)))
    }

    /// Each of the games that it has, once.
    pub async fn load_all(
        &self,
        ids: &[String],
    ) -> Result<Vec<Result<Record, Unreadable>>, Refusal> {
        let mut records = Vec::new();
        for (nth, id) in ids.iter().enumerate() {
            if !ids[..nth].contains(id) {
                records.extend(self.load(id).await?);
            }
        }
        Ok(records)
    }

    /// Sets aside what cannot be read.
    async fn take(&self, id: &str) -> Result<Option<Record>, Refusal> {
        let Some(json) = self.text(Table::Games, id).await? else { return Ok(None) };
        let record = parse(&json).ok();
        if record.is_none() {
            self.set_aside(id, &json)?;
        }
        Ok(record)
    }

    /// The key comes to end in the value's fingerprint, so that no two values share one.
    pub fn set_aside(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let suffix = format!(".{}", fingerprint(value));
        let key = key.trim_end_matches(&suffix).to_owned() + &suffix;
        self.transaction.set(Table::Aside, &key, Some(value.as_bytes()))
    }

    /// For a game whose id is known to be free.
    pub fn add(&mut self, record: &Record) -> Result<(), Refusal> {
        self.entries.list(&record.game);
        self.put(record)
    }

    fn put(&self, record: &Record) -> Result<(), Refusal> {
        self.transaction.set(Table::Games, &record.game.id, Some(versioned(record).as_bytes()))
    }

    /// Takes in a game from elsewhere, and returns the id that it has here.
    pub async fn merge(&mut self, mut record: Record) -> Result<String, Refusal> {
        while let Some(mut stored) = self.take(&record.game.id).await? {
            if stored.kinship(&record) == Kinship::Parted {
                record.game.id = record.id_as_copy();
                continue;
            }
            stored.absorb(record);
            record = stored;
            break;
        }
        self.add(&record)?;
        Ok(record.game.id)
    }

    /// Takes in a game from local storage, which keeps its id, and says whether the archive knew
    /// more of it. While a game is on the table, the index hears only of changes to its result:
    /// readers prefer local storage to it.
    pub async fn file(&mut self, mut record: Record, is_on_table: bool) -> Result<bool, Refusal> {
        let Some(mut stored) = self.take(&record.game.id).await? else {
            return self.add(&record).and(Ok(false));
        };
        if stored.kinship(&record) == Kinship::Parted {
            self.entries.strike(&stored.game);
            stored.game.id = stored.id_as_copy();
            self.merge(stored).await?;
            return self.add(&record).and(Ok(false));
        }
        let result = |Record { game, .. }: &Record| (game.started, game.best, game.lost);
        let (listed, knew_more) = (result(&stored), stored.is_ahead_of(&record));
        record.absorb(stored);
        match is_on_table && listed == result(&record) {
            true => self.put(&record)?,
            false => self.add(&record)?,
        }
        Ok(knew_more)
    }

    pub async fn discard_if_untouched(&mut self, id: &str) -> Result<(), Refusal> {
        if let Some(Ok(record)) = self.load(id).await?
            && record.is_untouched()
        {
            self.entries.strike(&record.game);
            self.transaction.set(Table::Games, id, None)?;
        }
        Ok(())
    }

    pub async fn make_index_again(&mut self) -> Result<(), Refusal> {
        for page in self.transaction.keys(Table::Index).await? {
            self.transaction.set(Table::Index, &page, None)?;
        }
        for id in self.transaction.keys(Table::Games).await? {
            if let Some(record) = self.take(&id).await? {
                self.entries.list(&record.game);
            }
        }
        Ok(())
    }

    pub async fn commit(self) -> Result<(), Refusal> {
        self.entries.write(&self.transaction).await?;
        self.transaction.commit().await
    }
}
