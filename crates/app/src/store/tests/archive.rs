//! Games on their way between local storage and the archive.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::store::archive::{Refusal, Table};
use crate::testing::seeded;

/// Local storage as the first release left it after so many games, the first of them with pages.
fn earlier_release(games: usize) -> Rc<Browser> {
    let browser: Rc<Browser> = Rc::default();
    browser.database.refusal.set(Some(Refusal::Denied));
    let mut session = on_deal_2(tab(&browser));
    (0..600).for_each(|_| play(&mut session, "s u"));
    for _ in 1..games {
        (*session).choose(Choice::NewDeal(ANY_SHUFFLE));
        play(&mut session, "s s");
    }
    browser.storage.borrow_mut().remove("thieves.stamp");
    browser.database.refusal.set(None);
    browser
}

fn local_games(browser: &Browser) -> usize {
    browser.storage.borrow().keys().filter(|key| key.starts_with("thieves.game.")).count()
}

fn exported_journals(browser: &Rc<Browser>) -> Vec<String> {
    let export: serde_json::Value =
        serde_json::from_str(&Visit::open(tab(browser)).export()).unwrap();
    let games = export["games"].as_array().unwrap().iter();
    let mut journals: Vec<_> = games.map(|game| game["journal"].to_string()).collect();
    journals.sort();
    journals
}

#[test]
fn an_earlier_releases_games_move_to_the_archive_and_only_those_in_use_stay() {
    let browser = earlier_release(60);
    let before = journals(&earlier_release(60));
    let mut session = Visit::open(tab(&browser));
    session.file_all();
    assert_eq!((local_games(&browser), played_and_won(&mut session)), (2, (60, 0)));
    assert!(browser.storage.borrow().keys().all(|key| !key.starts_with("thieves.page.")));
    assert_eq!(journals(&browser), before);
}

#[test]
fn a_game_stays_in_local_storage_unless_it_is_read_back() {
    for answer in [Ok(Vec::new()), Err(Refusal::Full)] {
        let browser = earlier_release(5);
        let mut session = Visit::open(tab(&browser));
        session.next_filing().unwrap();
        session.filed(answer);
        assert_eq!((local_games(&browser), session.needs_filing()), (5, false));
    }
}

#[test]
fn a_move_made_in_an_old_tab_while_its_game_is_filed_is_kept() {
    let browser = earlier_release(5);
    let mut old = Visit::open(tab(&browser));
    let first = old.summaries().into_iter().find(|game| game.moves == 0).unwrap().id.clone();
    let mut new = Visit::open(tab(&browser));
    let request = new.next_filing().unwrap();
    (*old).choose(Choice::Past(first));
    play(&mut old, "2-1");
    for _ in 0..3 {
        (*old).choose(Choice::NewDeal(ANY_SHUFFLE));
    }
    new.run(request);
    assert!(journals(&browser).iter().any(|journal| journal.ends_with("s u 2-1 ")));
}

#[test]
fn a_killed_browser_gets_back_what_was_filed() {
    for was_ever_written in [true, false] {
        let browser: Rc<Browser> = Rc::default();
        let mut session = on_deal_2(tab(&browser));
        play(&mut session, "s");
        let on_disk =
            if was_ever_written { browser.storage.borrow().clone() } else { BTreeMap::new() };
        session.choose(Choice::NewDeal(ANY_SHUFFLE));
        session.change_settings(|settings| settings.sound = true);
        play(&mut session, "s s s");
        session.file_all();
        browser.storage.replace(on_disk);
        let reopened = Visit::open(tab(&browser));
        assert_eq!((reopened.game().journal(), reopened.settings().sound), ("s s s ", true));
        let lost = reopened.summaries().into_iter().filter(|game| game.lost && game.moves == 1);
        assert_eq!(lost.count(), 1);
    }
}

#[test]
fn either_store_alone_is_enough_to_save() {
    for (is_full, refusal) in [(true, None), (false, Some(Refusal::Denied))] {
        let browser: Rc<Browser> = Rc::default();
        browser.full.set(is_full);
        browser.database.refusal.set(refusal);
        let mut session = on_deal_2(tab(&browser));
        play(&mut session, "s s");
        session.file_all();
        assert!(session.is_saving());
        assert_eq!(Visit::open(tab(&browser)).game().journal(), "s s ");
    }
}

#[test]
fn an_import_that_does_not_fit_says_so_and_changes_nothing() {
    let export = Visit::open(tab(&earlier_release(5))).export();
    let browser: Rc<Browser> = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    browser.database.refusal.set(Some(Refusal::Full));
    assert_eq!(session.import(&export), Err("this browser's storage is full".to_owned()));
    assert_eq!(played_and_won(&mut Visit::open(tab(&browser))), (0, 0));
}

#[test]
fn an_index_that_cannot_be_read_is_made_again() {
    let browser = earlier_release(9);
    Visit::open(tab(&browser)).file_all();
    for ((table, _), value) in browser.database.tables.borrow_mut().iter_mut() {
        value[0] += u8::from(*table == Table::Index);
    }
    assert_eq!(played_and_won(&mut Visit::open(tab(&browser))), (9, 0));
}

#[test]
fn a_link_finds_its_archived_game_on_the_first_load() {
    let browser: Rc<Browser> = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    for number in 3..7 {
        play(&mut session, "s");
        session.choose(Choice::Link(format!("#deal={number}")));
    }
    assert!(local_games(&browser) < 4);
    let mut session = tab(&browser).open("#deal=2");
    session.choose(Choice::Link("#deal=2".into()));
    assert_eq!(session.game().journal(), "s ");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    /// A kill drops the tabs, any request that was on its way, and local storage's latest writes.
    #[test]
    fn two_tabs_and_kills_at_any_point_lose_no_game(
        steps in prop::collection::vec((0..2usize, 0..6u8), 0..30),
    ) {
        let browser = earlier_release(55);
        let (before, mut on_disk) = (exported_journals(&browser), browser.storage.borrow().clone());
        let open = || [0, 1].map(|_| (Visit::open(tab(&browser)), None));
        let mut tabs = open();
        for (nth, step) in steps {
            let (session, on_its_way) = &mut tabs[nth];
            match (step, on_its_way.take()) {
                (0, _) => {
                    browser.storage.replace(on_disk.clone());
                    tabs = open();
                }
                (1, request) => (on_disk, *on_its_way) = (browser.storage.borrow().clone(), request),
                (2, Some(request)) => {
                    browser.run(Clone::clone(&request));
                    *on_its_way = Some(request);
                }
                (_, Some(request)) => session.run(request),
                (_, None) => *on_its_way = session.next_filing(),
            }
        }
        let mut last = Visit::open(tab(&browser));
        last.file_all();
        prop_assert_eq!((local_games(&browser), played_and_won(&mut last)), (2, (55, 0)));
        prop_assert_eq!(exported_journals(&browser), before);
    }
}
