//! What a tab asks of the archive, and what it hears back.

use super::database::{Database, Refusal, Table, Transaction};
use super::games::Archive;
use super::index::{self, Index};
use crate::store::format::{Unreadable, parse, versioned};
use crate::store::linked::Link;
use crate::store::record::Record;
use crate::store::snapshot::Snapshot;

const SNAPSHOT_KEY: &str = "latest";

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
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
    /// Also reads the index, the snapshot and the games that it marks. `expected` are the ids of
    /// games that the index should list.
    Index {
        expected: Vec<String>,
    },
    /// For the choice of game that has this number.
    Choice(u32),
    Import,
    /// For the coach to go over a game, which stays in the archive.
    Review,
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
    pub index: Option<Index>,
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone, Debug)]
pub enum Report {
    Read(Purpose, Result<Found, Refusal>),
    /// With the games that are leaving or of which the archive knew more, as they were read back.
    Filed(Result<Vec<Record>, Refusal>),
}

impl Request {
    pub async fn run(self, database: &impl Database) -> Report {
        match self {
            Request::Read(query) => {
                Report::Read(query.purpose.clone(), read(database, query).await)
            }
            Request::File(filing) => Report::Filed(file(database, filing).await),
        }
    }
}

async fn stored_snapshot(archive: &Archive<impl Transaction>) -> Result<Option<Snapshot>, Refusal> {
    let json = archive.text(Table::Snapshot, SNAPSHOT_KEY).await?;
    Ok(json.and_then(|json| parse(&json).ok()))
}

async fn read(database: &impl Database, query: Query) -> Result<Found, Refusal> {
    let Query { purpose, mut ids } = query;
    let (archive, mut found) = (Archive::new(database.begin(false).await?), Found::default());
    if matches!(purpose, Purpose::Opening { .. } | Purpose::Index { .. }) {
        found.snapshot = stored_snapshot(&archive).await?;
        ids.extend(found.snapshot.iter().flat_map(Snapshot::marked_games));
    }
    let link = match &purpose {
        Purpose::Opening { fragment } => Link::read(fragment).ok(),
        _ => None,
    };
    let mut is_index_damaged = false;
    if let Some(link) = &link {
        let games = index::with_start(&archive.transaction, &link.replay.start.to_string()).await?;
        is_index_damaged = games.is_none();
        ids.extend(link.candidates(&games.unwrap_or_default()));
    }
    found.records = archive.load_all(&ids).await?;
    if matches!(purpose, Purpose::Index { .. }) {
        found.index = index::read_all(&archive.transaction).await?;
        is_index_damaged = found.index.is_none();
    }
    if !is_index_damaged {
        return Ok(found);
    }
    drop(archive);
    let mut archive = Archive::new(database.begin(true).await?);
    archive.make_index_again().await?;
    archive.commit().await?;
    Box::pin(read(database, Query { purpose, ids })).await
}

async fn file(database: &impl Database, filing: Filing) -> Result<Vec<Record>, Refusal> {
    let (mut archive, mut to_read_back) =
        (Archive::new(database.begin(true).await?), filing.leaving);
    for record in filing.records {
        let id = record.game.id.clone();
        if archive.file(record, id == filing.on_table).await? {
            to_read_back.push(id);
        }
    }
    for id in &filing.discarded {
        archive.discard_if_untouched(id).await?;
    }
    if let Some(local) = filing.snapshot {
        let mut snapshot = stored_snapshot(&archive).await?.unwrap_or_default();
        snapshot.absorb(local);
        let json = versioned(&snapshot);
        archive.transaction.set(Table::Snapshot, SNAPSHOT_KEY, Some(json.as_bytes()))?;
    }
    archive.commit().await?;
    if to_read_back.is_empty() {
        return Ok(Vec::new());
    }
    let read_back = Archive::new(database.begin(false).await?).load_all(&to_read_back).await?;
    Ok(read_back.into_iter().flatten().collect())
}
