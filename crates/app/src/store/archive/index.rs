//! The index: every archived game's summary, packed so that all can be read in a moment.
//!
//! It has 256 pages, and games with the same start share one. It only repeats what the records
//! hold, so an index that cannot be read is made again from them.

use std::collections::HashMap;

use super::database::{Refusal, Table, Transaction};
use crate::game::{Shared, Summary, fingerprint};

/// The packing names no fields, so any change to `Summary` needs a new number here.
const FORMAT: u8 = 4;

#[derive(Clone, Debug, Default)]
pub struct Index {
    pub games: Vec<Shared>,
    pub has_unreadable_saves: bool,
}

fn page_of(start: &str) -> String {
    fingerprint(start).split_off(14)
}

/// `None` if the page cannot be read.
async fn rows_of(
    transaction: &impl Transaction,
    key: &str,
) -> Result<Option<Vec<Summary>>, Refusal> {
    let Some(page) = transaction.get(Table::Index, key).await? else { return Ok(Some(Vec::new())) };
    Ok(page.strip_prefix(&[FORMAT]).and_then(|rows| postcard::from_bytes(rows).ok()))
}

/// `None` if it must be made again.
pub async fn read_all(transaction: &impl Transaction) -> Result<Option<Index>, Refusal> {
    let mut games = Vec::new();
    // A page at a time, so that the table answers in between.
    for key in transaction.keys(Table::Index).await? {
        let Some(rows) = rows_of(transaction, &key).await? else { return Ok(None) };
        games.extend(rows.into_iter().map(Shared::new));
    }
    let has_unreadable_saves = !transaction.keys(Table::Aside).await?.is_empty();
    Ok(Some(Index { games, has_unreadable_saves }))
}

/// `None` if it must be made again.
pub async fn with_start(
    transaction: &impl Transaction,
    start: &str,
) -> Result<Option<Vec<Shared>>, Refusal> {
    let rows = rows_of(transaction, &page_of(start)).await?;
    Ok(rows.map(|rows| rows.into_iter().filter(|it| it.start == start).map(Shared::new).collect()))
}

/// Changes to the index, gathered so that each page is written once.
#[derive(Default)]
pub struct Entries(HashMap<String, HashMap<String, Option<Summary>>>);

impl Entries {
    pub fn list(&mut self, game: &Summary) {
        self.set(game, Some(game.clone()));
    }

    pub fn strike(&mut self, game: &Summary) {
        self.set(game, None);
    }

    fn set(&mut self, game: &Summary, row: Option<Summary>) {
        self.0.entry(page_of(&game.start)).or_default().insert(game.id.clone(), row);
    }

    pub async fn write(self, transaction: &impl Transaction) -> Result<(), Refusal> {
        for (key, changes) in self.0 {
            let Some(mut rows) = rows_of(transaction, &key).await? else { continue };
            rows.retain(|row| !changes.contains_key(&row.id));
            rows.extend(changes.into_values().flatten());
            let page = postcard::to_extend(&rows, vec![FORMAT]).expect("plain data");
            transaction.set(Table::Index, &key, Some(&page))?;
        }
        Ok(())
    }
}

#[test]
fn a_change_to_the_summary_comes_with_a_new_format() {
    let packed = postcard::to_allocvec(&Summary::default()).unwrap();
    assert_eq!((FORMAT, packed.len()), (4, 27));
}
