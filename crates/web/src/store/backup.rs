//! Export and import of everything as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thieves_rules::RuleSet;

use super::saves::{self, HEADS, PAGES, Saved};
use super::settings::Settings;
use super::storage::{ASIDE, Storage};
use super::{Unreadable, bookmarks, parse, versioned};
use crate::game::{Game, Summary};

#[derive(Serialize, Deserialize)]
struct File {
    settings: Settings,
    current: String,
    /// The player's own game of each kind, by its rule set's name.
    #[serde(default)]
    own: BTreeMap<String, String>,
    games: Vec<Entry>,
    /// Saves that could not be read, exactly as they were stored.
    #[serde(default)]
    set_aside: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    game: Summary,
    journal: String,
}

pub struct Imported {
    pub settings: Settings,
    pub current: String,
    pub games: usize,
}

pub(super) fn export(storage: &Storage, settings: Settings, current: &str) -> String {
    let (mut games, mut raw_keys) = (Vec::new(), storage.keys(ASIDE));
    for key in storage.keys(HEADS) {
        let id = &key[HEADS.len()..];
        if let Ok(Some(Saved { game, .. })) = Saved::load(storage, id) {
            games.push(Entry { journal: game.journal().to_owned(), game: game.summary });
        } else {
            raw_keys.extend(storage.keys(&format!("{PAGES}{id}.")));
            raw_keys.push(key);
        }
    }
    let mut set_aside = BTreeMap::new();
    set_aside
        .extend(raw_keys.into_iter().filter_map(|key| Some((key.clone(), storage.get(&key)?))));
    let own_of = |&rules: &RuleSet| Some((rules.name.to_owned(), bookmarks::own(storage, rules)?));
    // Collecting a map would bring a sort into the page, for several kilobytes.
    let mut own = BTreeMap::new();
    own.extend(RuleSet::ALL.iter().filter_map(own_of));
    versioned(&File { settings, current: current.to_owned(), own, games, set_aside })
}

/// Adds a file's games to those here, all of them or none. An error is a clause about the file.
pub(super) fn import(storage: &mut Storage, json: &str) -> Result<Imported, String> {
    let file: File =
        parse(json).map_err(|why| match (why, serde_json::from_str::<File>(json)) {
            (Unreadable::Damaged, Err(error)) => format!("is not a whole Thieves export ({error})"),
            _ => why.to_string(),
        })?;
    let mut games = Vec::new();
    for (number, entry) in (1..).zip(file.games) {
        let game = Game::restore(entry.game, entry.journal);
        games.push(game.ok_or(format!("is damaged: game {number} in it does not replay"))?);
    }
    let mut imported = Imported { settings: file.settings, current: file.current, games: 0 };
    // A game in progress here stays the player's own.
    let here: Vec<Summary> = saves::summaries(storage).into_iter().flatten().collect();
    let is_taken = |storage: &Storage, rules| bookmarks::is_in_progress(storage, rules, &here);
    for game in games {
        let (rules, is_current) = (game.rules(), game.summary.id == imported.current);
        let becomes_own =
            file.own.get(rules.name) == Some(&game.summary.id) && !is_taken(storage, rules);
        imported.games += usize::from(game.summary.started.is_some());
        let mut saved = Saved::unsaved(game);
        saved.save(storage);
        if becomes_own {
            bookmarks::set_own(storage, rules, &saved.game.summary.id);
        }
        if is_current {
            imported.current = saved.game.summary.id;
        }
    }
    for (key, value) in file.set_aside {
        storage.keep_aside(&key, value);
    }
    Ok(imported)
}
