//! The ledger: every archived game's summary, packed so that all can be read in a moment.
//!
//! It has 256 pages, and games with the same start share one. It only repeats what the records
//! hold, so a ledger that cannot be read is made again from them.

use std::collections::HashMap;

use super::database::{Refusal, Table, Transaction};
use crate::game::{Shared, Summary, fingerprint};

/// The packing names no fields, so any change to `Summary` needs a new number here.
const FORMAT: u8 = 1;

fn page_of(start: &str) -> String {
    fingerprint(start).split_off(14)
}

fn unpack(page: &[u8]) -> Option<Vec<Summary>> {
    postcard::from_bytes(page.strip_prefix(&[FORMAT])?).ok()
}

/// `None` if it must be made again.
pub async fn read_all(transaction: &impl Transaction) -> Result<Option<Vec<Shared>>, Refusal> {
    let mut all = Vec::new();
    // A page at a time, so that the table answers in between.
    for key in transaction.keys(Table::Ledger).await? {
        let page = transaction.get(Table::Ledger, &key).await?;
        let Some(rows) = page.and_then(|page| unpack(&page)) else { return Ok(None) };
        all.extend(rows.into_iter().map(Shared::new));
    }
    Ok(Some(all))
}

pub async fn with_start(
    transaction: &impl Transaction,
    start: &str,
) -> Result<Vec<Shared>, Refusal> {
    let page = transaction.get(Table::Ledger, &page_of(start)).await?;
    let rows = page.and_then(|page| unpack(&page)).unwrap_or_default();
    Ok(rows.into_iter().filter(|game| game.start == start).map(Shared::new).collect())
}

/// Changes to the ledger, gathered so that each page is written once.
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
            let page = transaction.get(Table::Ledger, &key).await?;
            let Some(mut rows) = page.map_or(Some(Vec::new()), |page| unpack(&page)) else {
                continue;
            };
            rows.retain(|row| !changes.contains_key(&row.id));
            rows.extend(changes.into_values().flatten());
            let page = postcard::to_extend(&rows, vec![FORMAT]).expect("plain data");
            transaction.set(Table::Ledger, &key, Some(&page))?;
        }
        Ok(())
    }
}

#[test]
fn a_change_to_the_summary_comes_with_a_new_format() {
    let packed = postcard::to_allocvec(&Summary::default()).unwrap();
    assert_eq!((FORMAT, packed.len()), (1, 22));
}
