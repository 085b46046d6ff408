//! Export and import of everything as one file. Both may take long, so they run in a worker.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;
use thieves_words::say;

use super::archive::{Archive, Database, Refusal, Table, Transaction};
use super::format::{Unreadable, parse, versioned};
use super::record::{Kinship, Record};
use super::saves::{self, Saved};
use super::settings::Settings;
use super::storage::{ASIDE, Storage};
use super::training::Training;
use super::{bookmarks, dealing, resets};

/// Room for about 150,000 games.
pub const LARGEST_FILE_MIB: u32 = 256;
const GAMES_BETWEEN_REPORTS: usize = 250;

#[derive(Serialize, Deserialize)]
struct File {
    settings: Settings,
    current: String,
    /// The player's own game of each kind, by its rule set's name.
    #[serde(default)]
    own: BTreeMap<String, String>,
    games: Vec<Record>,
    /// Saves that could not be read, exactly as they were stored.
    #[serde(default)]
    set_aside: BTreeMap<String, String>,
    #[serde(default)]
    puzzles: Training,
    /// When each kind's statistics were reset, if they were.
    #[serde(default)]
    resets: BTreeMap<String, u64>,
}

/// What a tab has that the archive may lack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    settings: Settings,
    current: String,
    own: Vec<(String, String)>,
    games: Vec<Record>,
    set_aside: Vec<(String, String)>,
    puzzles: Training,
    resets: Vec<(String, u64)>,
}

pub struct Exported {
    pub json: String,
    /// Those in which a move has been made.
    pub games: usize,
    /// Why the archive's games are missing from it, if they are.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Imported {
    pub settings: Settings,
    pub current: String,
    pub own: Vec<(String, String)>,
    pub puzzles: Training,
    /// For each kind of which it has a game that was played, the time from which it counts them.
    pub counted_from: Vec<(String, Option<u64>)>,
    /// Those in which a move has been made.
    pub games: usize,
}

/// Told what is being done, to how many games so far, and of how many.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

fn count_played(games: &[Record]) -> usize {
    games.iter().filter(|record| record.game.started.is_some()).count()
}

impl Holdings {
    pub(super) fn of(storage: &Storage, settings: Settings, current: &str) -> Holdings {
        let (mut games, mut raw_keys) = (Vec::new(), storage.keys(ASIDE));
        for id in saves::ids(storage) {
            match Saved::load(storage, &id) {
                Ok(Some(saved)) => games.push(Record::of(&saved.game)),
                _ => raw_keys.extend(saves::keys_of(storage, &id)),
            }
        }
        let with_value = |key: String| storage.get(&key).map(|value| (key, value));
        let own_of =
            |&rules: &RuleSet| bookmarks::own(storage, rules).map(|id| (rules.name.to_owned(), id));
        Holdings {
            settings,
            current: current.to_owned(),
            own: RuleSet::ALL.iter().filter_map(own_of).collect(),
            games,
            puzzles: Training::of(storage),
            resets: resets::all(storage),
            set_aside: raw_keys.into_iter().filter_map(with_value).collect(),
        }
    }
}

pub async fn export(database: &impl Database, local: Holdings, progress: Progress<'_>) -> Exported {
    let mut file = File {
        settings: local.settings,
        current: local.current,
        own: local.own.into_iter().collect(),
        games: local.games,
        puzzles: local.puzzles,
        resets: local.resets.into_iter().collect(),
        set_aside: local.set_aside.into_iter().collect(),
    };
    let refusal = add_archive(database, &mut file, progress).await.err();
    Exported { json: versioned(&file), games: count_played(&file.games), refusal }
}

async fn add_archive(
    database: &impl Database,
    file: &mut File,
    progress: Progress<'_>,
) -> Result<(), Refusal> {
    let archive = Archive::new(database.begin(false).await?);
    let local: BTreeMap<String, usize> =
        file.games.iter().map(|record| record.game.id.clone()).zip(0..).collect();
    let ids = archive.transaction.keys(Table::Games).await?;
    for (nth, id) in ids.iter().enumerate() {
        if nth % GAMES_BETWEEN_REPORTS == 0 {
            progress("Gathering", nth, ids.len());
        }
        let json = archive.text(Table::Games, id).await?.unwrap_or_default();
        // One that does not replay would keep the whole file from being imported.
        let record = parse::<Record>(&json).ok().filter(|record| record.clone().replay().is_some());
        match (record, local.get(id).map(|&nth| &mut file.games[nth])) {
            (None, _) => _ = file.set_aside.insert(id.clone(), json),
            (Some(record), Some(ours)) if ours.kinship(&record) != Kinship::Parted => {
                ours.absorb(record)
            }
            (Some(record), _) => file.games.push(record),
        }
    }
    for key in archive.transaction.keys(Table::Aside).await? {
        let value = archive.text(Table::Aside, &key).await?;
        file.set_aside.insert(key, value.unwrap_or_default());
    }
    Ok(())
}

/// Adds a file's games to the archive, all of them or none. An error is a clause that says why not.
pub async fn import(
    database: &impl Database,
    name: &str,
    json: String,
    progress: Progress<'_>,
) -> Result<Imported, String> {
    let mut file = read(name, &json)?;
    drop(json);
    let count = file.games.len();
    for (nth, record) in file.games.iter_mut().enumerate() {
        if nth % GAMES_BETWEEN_REPORTS == 0 {
            progress("Checking", nth, count);
        }
        let damaged = || say!(file_has_bad_game, name, number = nth + 1);
        let mut game = record.clone().replay().ok_or_else(damaged)?;
        game.summary.forget_impossible_dates();
        game.summary.daily = game.summary.daily.filter(|&day| dealing::is_daily(game.start(), day));
        *record = Record::of(&game);
        if record.game.id == file.current {
            file.own.entry(game.rules().name.to_owned()).or_insert(file.current.clone());
        }
    }
    store(database, file, progress).await.map_err(|refusal| refusal.to_string())
}

/// The games of an export, not yet replayed. An error is a clause.
pub fn games_in(name: &str, json: &str) -> Result<Vec<Record>, String> {
    Ok(read(name, json)?.games)
}

fn read(name: &str, json: &str) -> Result<File, String> {
    parse(json).map_err(|why| fault(name, json, why))
}

fn fault(name: &str, json: &str, why: Unreadable) -> String {
    match (why, serde_json::from_str::<File>(json).err()) {
        (Unreadable::Newer, _) => say!(file_is_newer, name),
        _ if json.trim().is_empty() => say!(file_is_empty, name),
        _ if !json.contains("\"settings\"") && !json.contains("\"version\"") => {
            say!(file_is_no_export, name)
        }
        (_, Some(error)) if error.is_eof() => {
            say!(file_breaks_off, name)
        }
        (_, error) => {
            say!(file_is_damaged, name, cause = error.map(|error| error.to_string()))
        }
    }
}

async fn store(
    database: &impl Database,
    file: File,
    progress: Progress<'_>,
) -> Result<Imported, Refusal> {
    let mut archive = Archive::new(database.begin(true).await?);
    let mut taken: HashSet<String> =
        archive.transaction.keys(Table::Games).await?.into_iter().collect();
    let is_played = |rules: &&RuleSet| {
        file.games.iter().any(|Record { game, .. }| game.started.is_some() && game.is_of(**rules))
    };
    let reset_of = |rules: &RuleSet| (rules.name.to_owned(), file.resets.get(rules.name).copied());
    let mut imported = Imported {
        counted_from: RuleSet::ALL.iter().filter(is_played).map(reset_of).collect(),
        settings: file.settings,
        current: file.current,
        own: file.own.into_iter().collect(),
        games: count_played(&file.games),
        puzzles: file.puzzles,
    };
    let count = file.games.len();
    for (nth, record) in file.games.into_iter().enumerate() {
        let id = record.game.id.clone();
        // A merge waits for the writes before it, so that the progress told is real.
        let is_reported = nth % GAMES_BETWEEN_REPORTS == 0;
        if taken.insert(id.clone()) && !is_reported {
            archive.add(&record)?;
            continue;
        }
        let here = archive.merge(record).await?;
        let marks = imported.own.iter_mut().map(|(_, own)| own).chain([&mut imported.current]);
        marks.filter(|marked| **marked == id).for_each(|marked| marked.clone_from(&here));
        taken.insert(here);
        if is_reported {
            progress("Storing", nth, count);
        }
    }
    for (key, value) in &file.set_aside {
        archive.set_aside(key, value)?;
    }
    archive.commit().await?;
    Ok(imported)
}
