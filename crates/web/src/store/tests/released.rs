//! What earlier releases stored opens whole.

use std::collections::BTreeMap;

use serde_json::Value;

use super::*;
use crate::game::Aid;

const STORAGE: &str = include_str!("../../../../../testdata/version-1/storage.json");
const EXPORT: &str = include_str!("../../../../../testdata/version-1/export.json");

fn holding(json: &str) -> Rc<Browser> {
    let browser = Rc::new(Browser::default());
    browser.storage.replace(serde_json::from_str::<BTreeMap<_, _>>(json).unwrap());
    browser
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

    let games = played(session.summaries());
    let mut found = Vec::new();
    for summary in games {
        assert!(session.choose(Choice::Past(summary.id.clone())));
        let game = session.game();
        let result = match game.summary.aid() {
            Some(Aid::Nothing) => "won",
            Some(_) => "helped",
            None if game.summary.abandoned => "lost",
            None => "begun",
        };
        let moves = game.history().line().len();
        found.push(format!("{}, {}, {moves}, {result}", game.rules().name, game.title()));
    }
    assert_eq!(
        found,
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
