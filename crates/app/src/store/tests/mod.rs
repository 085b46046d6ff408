mod archive;
mod merging;
mod ownership;
mod relatives;
mod released;
mod visit;

use std::rc::Rc;

use thieves_coach::deals::Grade;
use thieves_rules::RuleSet;
use thieves_rules::games::fetched_deals;

use super::current::Choice;
use super::dealing::Deal;
use super::settings::Theme;
use crate::game::history::{Change, comma_separated};
use crate::game::stats::{Stats, Tally, played};
use crate::testing::{Browser, Tab, deal, tab, win_of_deal_2};
use visit::Visit;

const CLASSIC: RuleSet = RuleSet::FORTY_THIEVES;
const ANY_SHUFFLE: Deal = Deal::Fresh(CLASSIC, None);

fn on_deal_2(tab: Rc<Tab>) -> Visit {
    let mut session = Visit::open(tab);
    assert!(session.choose(Choice::Link("#deal=2".into())));
    session
}

fn play(session: &mut Visit, changes: &str) {
    changes.split(' ').for_each(|word| session.apply(&word.parse().unwrap()).unwrap());
}

fn win(session: &mut Visit) {
    session.apply(&Change::play(win_of_deal_2())).unwrap();
}

fn stats(session: &mut Visit) -> Stats {
    Stats::of(&played(session.summaries()))
}

fn played_and_won(session: &mut Visit) -> (usize, usize) {
    let stats = stats(session);
    (stats.played, stats.won)
}

fn journals(browser: &Rc<Browser>) -> Vec<String> {
    let mut session = Visit::open(tab(browser));
    let played = session.summaries().into_iter().filter(|game| game.started.is_some());
    let reopen = |game: crate::game::Shared| {
        assert!(session.choose(Choice::Past(game.id.clone())));
        session.game().journal().to_owned()
    };
    let mut journals: Vec<_> = played.map(reopen).collect();
    journals.sort();
    journals
}

#[test]
fn undo_redo_and_restart_survive_a_reload() {
    let browser = Rc::default();
    play(&mut on_deal_2(tab(&browser)), "2-1,2-f s s b0 u u");
    let mut session = Visit::open(tab(&browser));
    play(&mut session, "r r");
    assert_eq!(session.game().position(), &deal(2));
    play(&mut session, "u u u u");
    assert!(!session.game().history().can_undo());
}

#[test]
fn saving_a_move_costs_the_same_in_a_long_game() {
    let browser: Rc<Browser> = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    let mut most = 0;
    for _ in 0..5000 {
        browser.bytes_written.set(0);
        play(&mut session, "s u");
        most = most.max(browser.bytes_written.get());
    }
    assert!(most < 6000, "{most} bytes");
    assert_eq!(Visit::open(tab(&browser)).game().journal(), "s u ".repeat(5000));
}

#[test]
fn a_game_counts_once_by_its_best_result() {
    let mut session = on_deal_2(tab(&Rc::default()));
    assert_eq!(played_and_won(&mut session), (0, 0));
    play(&mut session, "s b0");
    let id = session.game().summary.id.clone();
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    assert_eq!(played_and_won(&mut session), (1, 0));
    assert!(session.choose(Choice::Past(id)));
    assert!(session.game().summary.lost);
    win(&mut session);
    play(&mut session, "u r u");
    win(&mut session);
    play(&mut session, "u");
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    assert_eq!((played_and_won(&mut session), stats(&mut session).streak), ((1, 1), 1));
}

#[test]
fn a_new_game_can_be_taken_back_after_a_reload() {
    let browser = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    play(&mut session, "s");
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    let mut session = Visit::open(tab(&browser));
    assert!(session.current().is_newly_dealt());
    assert!(session.choose(Choice::Previous));
    assert_eq!((session.game().journal(), session.game().summary.lost), ("s ", false));
}

#[test]
fn skipped_deals_do_not_pile_up() {
    let mut session = Visit::open(tab(&Rc::default()));
    (0..20).for_each(|_| _ = session.choose(Choice::NewDeal(ANY_SHUFFLE)));
    assert_eq!(session.summaries().len(), 2);
}

#[test]
fn moves_from_a_link_set_no_records() {
    let mut moves = win_of_deal_2();
    let last = moves.pop().unwrap();
    let mut session = Visit::open(tab(&Rc::default()));
    assert!(session.choose(Choice::Link(format!("#deal=2&moves={}", comma_separated(&moves)))));
    session.apply(&Change::play(vec![last])).unwrap();
    assert_eq!(
        stats(&mut session),
        Stats {
            played: 1,
            won: 1,
            shuffled: Tally { played: 1, unaided: 0, helped: 1 },
            ..Stats::default()
        }
    );
}

#[test]
fn a_link_resumes_its_game_and_keeps_the_other_reachable() {
    let mut session = on_deal_2(tab(&Rc::default()));
    play(&mut session, "s");
    assert!(session.choose(Choice::Link("#deal=7".into())));
    play(&mut session, "s s");
    assert_eq!(session.current().previous().unwrap().journal(), "s ");
    assert!(session.choose(Choice::Link("#deal=2".into())));
    assert_eq!((session.game().journal(), session.game().summary.lost), ("s ", false));
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_while_in_view() {
    let browser: Rc<Browser> = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    let wait = |millis| browser.time.update(|time| time + millis);
    session.set_visible(true);
    wait(1);
    play(&mut session, "s u");
    wait(10);
    session.set_visible(false);
    wait(100);
    session.set_visible(true);
    wait(1000);
    win(&mut session);
    wait(10_000);
    session.run_clock();
    assert_eq!(
        (session.game().summary.millis, stats(&mut session).best.unwrap().millis),
        (1010, 1010)
    );
}

#[test]
fn tabs_on_one_game_follow_each_other() {
    let browser = Rc::default();
    let mut first = on_deal_2(tab(&browser));
    let mut second = Visit::open(tab(&browser));
    play(&mut first, "s");
    assert!(second.follow_storage().game);
    play(&mut second, "2-1");
    first.set_visible(false);
    assert_eq!(journals(&browser), ["s 2-1 "]);
}

#[test]
fn tabs_that_part_ways_keep_both_lines_and_count_one_game() {
    let browser = Rc::default();
    let tabs = [tab(&browser), tab(&browser)];
    let [mut first, mut second] = tabs.clone().map(on_deal_2);
    play(&mut first, "s");
    play(&mut second, "2-1 2-f");
    first.change_settings(|settings| settings.sound = true);
    second.change_settings(|settings| settings.one_tap = true);
    let [mut first, second] = tabs.map(Visit::open);
    assert_eq!([first.game().journal(), second.game().journal()], ["s ", "2-1 2-f "]);
    assert_eq!(played_and_won(&mut first), (1, 0));
    assert!(first.settings().sound && first.settings().one_tap);
}

#[test]
fn unreadable_saves_are_kept_and_reported() {
    type Spoiler = fn(&str) -> String;
    let spoilers: [(Spoiler, &str); 4] = [
        (|json| json[..json.len() / 2].to_owned(), "is damaged"),
        (|json| json.replace("2-1 ", "2-9 "), "is damaged"),
        (|json| json.replace("2-1 s ", "2-1 "), "is damaged"),
        (|json| json.replace("\"version\":1", "\"version\":2"), "newer version"),
    ];
    for (spoil, cause) in spoilers {
        let browser: Rc<Browser> = Rc::default();
        let mut session = on_deal_2(tab(&browser));
        play(&mut session, "2-1 s");
        session.change_settings(|settings| settings.sound = true);
        let mut spoilt = Vec::new();
        let is_spoilt = |json: &&mut String| json.starts_with('{') && spoil(json) != **json;
        for json in browser.storage.borrow_mut().values_mut().filter(is_spoilt) {
            *json = spoil(json);
            spoilt.push(json.clone());
        }
        let mut reopened = Visit::open(tab(&browser));
        assert!(reopened.take_warnings().last().unwrap().contains(cause));
        for session in [&mut reopened, &mut session] {
            play(session, "s");
            session.change_settings(|settings| settings.one_tap = true);
        }
        let export = reopened.export();
        for json in spoilt {
            assert!(browser.storage.borrow().values().any(|kept| *kept == json));
            assert!(export.contains(&serde_json::to_string(&json).unwrap()));
        }
    }
}

#[test]
fn play_goes_on_while_storage_is_full_and_is_saved_afterwards() {
    let browser: Rc<Browser> = Rc::default();
    let mut session = on_deal_2(tab(&browser));
    browser.full.set(true);
    browser.database.refusal.set(Some(super::archive::Refusal::Full));
    win(&mut session);
    session.choose(Choice::NewDeal(ANY_SHUFFLE));
    assert_eq!((session.is_saving(), played_and_won(&mut session)), (false, (1, 1)));
    browser.full.set(false);
    play(&mut session, "s");
    assert!(session.is_saving());
    assert_eq!(played_and_won(&mut Visit::open(tab(&browser))), (2, 1));
}

#[test]
fn an_import_adds_to_what_is_here_and_can_be_repeated() {
    let (here, there) = (Rc::default(), Rc::default());
    let mut away = on_deal_2(tab(&there));
    play(&mut away, "s");
    away.change_settings(|settings| settings.theme = Theme::Linen);
    away.keep_training(crate::testing::solved("gap"));
    let mut home = Visit::open(tab(&here));
    home.keep_training(crate::testing::solved("twin"));
    assert_eq!(home.import(&away.export()), Ok(1));
    assert_eq!((home.game().journal(), home.settings().theme), ("s ", Theme::Linen));
    assert_eq!(home.training().solved, ["twin", "gap"]);
    play(&mut home, "s");
    play(&mut away, "2-1");
    for _ in 0..2 {
        home.import(&away.export()).unwrap();
        assert_eq!(journals(&here), ["s 2-1 ", "s s "]);
    }
}

#[test]
fn a_bad_import_names_the_cause_and_changes_nothing() {
    let mut away = on_deal_2(tab(&Rc::default()));
    play(&mut away, "2-1");
    let (export, browser) = (away.export(), Rc::<Browser>::default());
    let mut home = Visit::open(tab(&browser));
    home.file_all();
    let stored = || (browser.storage.clone(), browser.database.tables.clone());
    let before = stored();
    for (file, cause) in [
        (&export[..200], "breaks off before its end"),
        ("{}", "is not an export from Thieves"),
        (" ", "is empty"),
        ("deal: 2", "is not an export from Thieves"),
        (&export.replace("\"games\"", "games"), "key must be a string at line 1"),
        (&export.replace("\"journal\"", "\"diary\""), "missing field `journal` at line 1"),
        (&export.replace("\"version\":1", "\"version\":9"), "newer version"),
        (&export.replace("2-1 ", "2-9 "), "does not replay"),
    ] {
        assert!(home.import(file).unwrap_err().contains(cause));
        assert_eq!(stored(), before);
    }
}

#[test]
fn a_first_visit_gets_an_easy_deal_and_each_kind_is_counted_apart() {
    let mut session = Visit::open(tab(&Rc::default()));
    assert!(Grade::Easy.deals(&CLASSIC, "").contains(&session.game().start().deal().unwrap()));
    for request in [
        Deal::Fresh(CLASSIC, Some(Grade::Hard)),
        Deal::Daily(RuleSet::FORTY_THIEVES, 20_000),
        ANY_SHUFFLE,
    ] {
        play(&mut session, "s");
        session.choose(Choice::NewDeal(request));
    }
    play(&mut session, "s");
    let Stats { graded, daily, shuffled, .. } = stats(&mut session);
    assert_eq!(
        (graded.map(|tally| tally.played), daily.played, shuffled.played),
        ([1, 0, 1], 1, 1)
    );
    session.choose(Choice::Daily(RuleSet::FORTY_THIEVES, 20_000));
    assert_eq!((session.game().summary.daily, session.game().summary.moves), (Some(20_000), 1));
}

#[test]
fn a_short_list_is_played_through_before_it_repeats() {
    let mut session = Visit::open(tab(&Rc::default()));
    session.keep_fetched_deals(fetched_deals());
    let lucas = "lucas".parse().unwrap();
    let mut unplayed = Grade::Hard.deals(&lucas, &fetched_deals());
    for _ in 0..unplayed.len() {
        session.choose(Choice::NewDeal(Deal::Fresh(lucas, Some(Grade::Hard))));
        play(&mut session, "s");
        unplayed.retain(|&number| Some(number) != session.game().start().deal());
    }
    assert_eq!(unplayed, []);
}

#[test]
fn a_win_counts_by_the_help_that_came_before_it() {
    let outcome = |before: fn(&mut Visit)| {
        let mut session = on_deal_2(tab(&Rc::default()));
        before(&mut session);
        win(&mut session);
        session.note(|game| (game.coached, game.watched) = (true, true));
        play(&mut session, "u");
        win(&mut session);
        let Stats { shuffled, best, .. } = stats(&mut session);
        (shuffled.unaided, shuffled.helped, best.is_some())
    };
    assert_eq!(outcome(|session| play(session, "s u")), (1, 0, true));
    assert_eq!(outcome(|session| session.note(|game| game.hints += 1)), (0, 1, false));
    assert_eq!(
        outcome(|session| [true, false]
            .into_iter()
            .for_each(|open| session.note(|game| game.set_open_stock(open)))),
        (0, 1, false)
    );
    assert_eq!(outcome(|session| session.note(|game| game.watched = true)), (0, 1, false));
}

#[test]
fn a_save_with_only_the_required_fields_opens_whole() {
    let journal = format!("s u {} ", comma_separated(&win_of_deal_2()));
    let moves = win_of_deal_2().len();
    let summary = format!(
        r#""id":"a1","start":"deal: 2\n","link":null,"linked_moves":0,"previous":null,"started":5,"millis":9000,"hints":0,"abandoned":false,"best":{{"millis":9000,"moves":{moves}}},"moves":{moves},"home":104"#
    );
    let browser = Rc::new(Browser::default());
    for (key, value) in [
        (
            "thieves.game.a1",
            format!(r#"{{"version":1,"game":{{{summary}}},"pages":0,"journal":"{journal}"}}"#),
        ),
        ("thieves.current", r#"{"version":1,"game":"a1"}"#.to_owned()),
        ("thieves.settings", r#"{"version":1,"sound":true,"theme":"linen"}"#.to_owned()),
    ] {
        browser.storage.borrow_mut().insert(key.to_owned(), value);
    }
    let mut session = Visit::open(tab(&browser));
    assert!(
        session.take_warnings().is_empty()
            && session.game().position().is_won()
            && session.settings().sound
    );
    session.note(|game| game.coached = true);
    assert_eq!(stats(&mut session).shuffled, Tally { played: 1, unaided: 1, helped: 0 });
}
