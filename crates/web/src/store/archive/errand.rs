//! What a tab asks of the archive, and what it hears back.

use super::database::{Database, Refusal, Table, Transaction};
use super::games::Archive;
use super::ledger;
use crate::game::Shared;
use crate::store::format::{Unreadable, parse, versioned};
use crate::store::linked::Link;
use crate::store::record::Record;
use crate::store::snapshot::Snapshot;

const SNAPSHOT_KEY: &str = "latest";

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Read(Query),
    File(Filing),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub purpose: Purpose,
    pub ids: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// Also reads the snapshot, the games that it marks, and those that the address may lead to.
    Opening {
        fragment: String,
    },
    Ledger,
    /// For the choice of game that has this number.
    Choice(u32),
    /// Also reads the ledger.
    Import,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filing {
    pub records: Vec<Record>,
    pub discarded: Vec<String>,
    pub on_table: String,
    pub snapshot: Option<Snapshot>,
    /// The games that will leave local storage, if they can be read back.
    pub leaving: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub records: Vec<Result<Record, Unreadable>>,
    pub ledger: Option<Vec<Shared>>,
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone, Debug)]
pub enum Report {
    Read(Purpose, Result<Found, Refusal>),
    /// With the leaving games, as they were read back.
    Filed(Result<Vec<Record>, Refusal>),
}

impl Errand {
    pub async fn run(self, database: &impl Database) -> Report {
        match self {
            Errand::Read(query) => Report::Read(query.purpose.clone(), read(database, query).await),
            Errand::File(filing) => Report::Filed(file(database, filing).await),
        }
    }
}

async fn read(database: &impl Database, query: Query) -> Result<Found, Refusal> {
    let Query { purpose, mut ids } = query;
    let (archive, mut found) = (Archive::new(database.begin(false).await?), Found::default());
    if let Purpose::Opening { fragment } = &purpose {
        let snapshot = archive.text(Table::Snapshot, SNAPSHOT_KEY).await?;
        found.snapshot = snapshot.and_then(|json| parse(&json).ok());
        ids.extend(found.snapshot.iter().flat_map(Snapshot::marked_games));
        if let Ok(link) = Link::read(fragment) {
            let start = link.replay.start.to_string();
            ids.extend(link.candidates(&ledger::with_start(&archive.transaction, &start).await?));
        }
    }
    found.records = archive.load_all(&ids).await?;
    if matches!(purpose, Purpose::Ledger | Purpose::Import) {
        found.ledger = ledger::read_all(&archive.transaction).await?;
        if found.ledger.is_none() {
            drop(archive);
            let mut archive = Archive::new(database.begin(true).await?);
            archive.make_ledger_again().await?;
            archive.commit().await?;
            found.ledger = ledger::read_all(&database.begin(false).await?).await?;
        }
    }
    Ok(found)
}

async fn file(database: &impl Database, filing: Filing) -> Result<Vec<Record>, Refusal> {
    let mut archive = Archive::new(database.begin(true).await?);
    for record in filing.records {
        let is_on_table = record.game.id == filing.on_table;
        archive.file(record, is_on_table).await?;
    }
    for id in &filing.discarded {
        archive.discard_if_untouched(id).await?;
    }
    if let Some(snapshot) = &filing.snapshot {
        let json = versioned(snapshot);
        archive.transaction.set(Table::Snapshot, SNAPSHOT_KEY, Some(json.as_bytes()))?;
    }
    archive.commit().await?;
    if filing.leaving.is_empty() {
        return Ok(Vec::new());
    }
    let read_back = Archive::new(database.begin(false).await?).load_all(&filing.leaving).await?;
    Ok(read_back.into_iter().flatten().collect())
}
