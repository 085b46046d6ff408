//! What earlier releases stored opens whole.

use std::collections::BTreeMap;

use serde_json::Value;

use super::*;
use crate::game::Aid;
use crate::store::archive::Table;
use crate::store::library::Gaps;

const STORAGE: &str = include_str!("../../../../../testdata/version-1/storage.json");
const EXPORT: &str = include_str!("../../../../../testdata/version-1/export.json");

fn holding(json: &str) -> Rc<Browser> {
    let browser = Rc::new(Browser::default());
    browser.storage.replace(serde_json::from_str::<BTreeMap<_, _>>(json).unwrap());
    browser
}

fn reopen_every_game(session: &mut Visit) -> Vec<String> {
    let mut found = Vec::new();
    for summary in played(session.summaries()) {
        assert!(session.choose(Choice::Past(summary.id.clone())));
        let game = session.game();
        let result = match game.summary.aid() {
            Some(Aid::Nothing) => "won",
            Some(_) => "helped",
            None if game.summary.lost => "lost",
            None => "begun",
        };
        let moves = game.history().line().len();
        found.push(format!("{}, {}, {moves}, {result}", game.rules().name, game.title()));
    }
    found
}

/// As `testdata/version-1/README.md` lists them.
fn assert_holds_the_games_of_version_1(session: &mut Visit) {
    assert_eq!(session.take_warnings(), [""; 0]);
    let settings = session.settings();
    assert!(settings.sequence_shortcut && settings.four_colours && settings.theme == Theme::Linen);
    assert_eq!((session.game().title().as_str(), session.game().summary.moves), ("Deal 14", 9));
    play(session, "r r r");
    assert!(!session.game().history().can_redo());
    play(session, "u u u");

    assert_eq!(
        reopen_every_game(session),
        [
            "forty-thieves, Deal 2, 225, won",
            "forty-thieves, Deal 7, 231, helped",
            "forty-thieves, Deal 13, 10, lost",
            "forty-thieves, Deal 21142 · Daily, 3, lost",
            "forty-thieves, Your own cards, 6, lost",
            "josephine, Deal 10452 · Easy, 4, begun",
            "number-ten, Deal 5, 2, begun",
            "sixty-thieves, Deal 12345678901234567890, 1, begun",
            "forty-thieves, Deal 14, 9, begun",
        ]
    );
}

#[test]
fn the_storage_of_version_1_opens_whole() {
    assert_holds_the_games_of_version_1(&mut Visit::open(tab(&holding(STORAGE))));
}

#[test]
fn the_export_of_version_1_imports_whole() {
    let mut session = Visit::open(tab(&Rc::default()));
    assert_eq!(session.import(EXPORT), Ok(9));
    assert_holds_the_games_of_version_1(&mut session);
}

/// Whether one holds all that the other does. Later fields may have joined it.
fn holds_all_of(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Object(ours), Value::Object(theirs)) => theirs
            .iter()
            .all(|(key, theirs)| ours.get(key).is_some_and(|ours| holds_all_of(ours, theirs))),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len()
                && ours.iter().zip(theirs).all(|(ours, theirs)| holds_all_of(ours, theirs))
        }
        _ => ours == theirs,
    }
}

#[test]
fn the_storage_of_version_1_exports_all_that_it_did() {
    let read = |json: &str| {
        let mut export: Value = serde_json::from_str(json).unwrap();
        let games = export["games"].as_array_mut().unwrap();
        // The clock of the game on the table ran on between the two files.
        games.iter_mut().for_each(|entry| entry["game"]["millis"] = 0.into());
        games.sort_by_key(|entry| entry["game"]["id"].to_string());
        export
    };
    let export = read(&Visit::open(tab(&holding(STORAGE))).export());
    assert!(holds_all_of(&export, &read(EXPORT)), "{export}");
}

#[test]
fn storage_with_no_bookmark_for_each_game_opens_whole() {
    let browser = holding(include_str!("../../../../../testdata/storage-version-1.json"));
    let mut session = Visit::open(tab(&browser));
    let replay = session.game().replay();
    assert_eq!((replay.moves.len(), session.settings().theme), (3, Theme::Claret));
    session.choose(Choice::Kind("indian".parse().unwrap()));
    session.choose(Choice::Kind(CLASSIC));
    assert_eq!(session.game().replay(), replay);
    play(&mut session, "r");
    assert_eq!((played_and_won(&mut session), stats(&mut session).best_streak), ((3, 1), 1));
    assert_eq!(session.take_warnings(), [""; 0]);
}

macro_rules! archive_fixture {
    ($file:literal) => {
        include_str!(concat!("../../../../../testdata/version-1-archive/", $file))
    };
}

fn holding_archive(storage: &str) -> Rc<Browser> {
    let browser = holding(storage);
    let database: Value = serde_json::from_str(archive_fixture!("database.json")).unwrap();
    for table in [Table::Games, Table::Index, Table::Aside, Table::Snapshot] {
        for (key, value) in database[Table::NAMES[table as usize]].as_object().unwrap() {
            let text = value.as_str().map(|text| text.as_bytes().to_vec());
            let bytes = text.unwrap_or_else(|| serde_json::from_value(value.clone()).unwrap());
            browser.database.tables.borrow_mut().insert((table, key.clone()), bytes);
        }
    }
    browser
}

/// As `testdata/version-1-archive/README.md` lists them.
#[test]
fn what_the_release_with_the_archive_stored_or_exported_opens_whole() {
    let both_stores = Visit::open(tab(&holding_archive(archive_fixture!("storage.json"))));
    let archive_alone = Visit::open(tab(&holding_archive("{}")));
    let mut imported = Visit::open(tab(&Rc::default()));
    assert_eq!(imported.import(archive_fixture!("export.json")), Ok(8));
    for mut session in [both_stores, archive_alone, imported] {
        assert_eq!((session.take_warnings().len(), session.library().gaps()), (0, Gaps::default()));
        assert!(session.settings().four_colours && session.settings().theme == Theme::Midnight);
        assert_eq!(session.training().solved, ["empty-pile"]);
        assert_eq!(session.game().journal(), "s s s s s s u u ");
        assert_eq!(session.current().kinds_in_progress().len(), 4);
        let games = played(session.summaries());
        assert_eq!((games[1].hints, games[1].par.is_some()), (1, true));
        assert_eq!(games[1].cost_of_decisions().map(|cost| (cost + 5) / 10), Some(3));
        assert_eq!(
            reopen_every_game(&mut session),
            [
                "forty-thieves, Deal 2, 225, won",
                "forty-thieves, Deal 393, 65, lost",
                "forty-thieves, Deal 13, 5, lost",
                "forty-thieves, Deal 21154 · Daily, 3, begun",
                "spider, Deal 2, 3, begun",
                "beleaguered-castle, Deal 7, 1, begun",
                "crescent, Deal 2, 3, begun",
                "forty-thieves, Deal 14, 4, begun",
            ]
        );
    }
}
