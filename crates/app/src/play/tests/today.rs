//! Coming back: today's card, the daily deals, and a reset of the statistics.

use std::rc::Rc;

use thieves_rules::{Replay, RuleSet};

use super::rig::Rig;
use crate::game::link;
use crate::play::{Command, Dialog, DockKind, Event, Form, Offering};
use crate::table::keys::Key;
use crate::testing::{Browser, win_of_deal_2};

const DAY: u64 = 86_400_000;

fn in_2026(link: &str) -> Rig {
    let browser = Rc::<Browser>::default();
    browser.time.set(20_800 * DAY);
    Rig::in_browser(&browser, link)
}

fn take(rig: &mut Rig, offering: Offering) -> &mut Rig {
    rig.press(Command::Today(offering))
}

#[test]
fn a_finished_game_gives_way_to_todays_card_and_one_in_progress_does_not() {
    let mut rig = in_2026("#deal=15&game=spider");
    assert_eq!(rig.play("s").reload().play.today(), None);
    rig.wait(1000).go_to("#deal=7").get_stuck().wait(DAY).reload();
    let today = rig.play.today().unwrap();
    assert_eq!((today.day, today.deal.as_str()), (20_801, "Forty Thieves. It can be won."));
    assert_eq!((today.game.as_deref(), rig.play.dead_end()), (Some("Spider, deal 15"), None));
    assert!(rig.finish_dead_end_search().key(Key::PutDown, None).play.dead_end().is_some());

    take(rig.reload(), Offering::Game);
    assert_eq!((rig.play.game().rules().name, rig.moves(), rig.play.today()), ("spider", 1, None));
    assert_eq!(rig.go_to("#deal=7").play.today(), None);
}

#[test]
fn a_page_that_was_left_open_greets_the_player_on_the_next_day() {
    let mut rig = in_2026("#deal=2");
    rig.make_all(&win_of_deal_2());
    let mut away = |millis| {
        rig.send(Event::Visible(false)).wait(millis).send(Event::Visible(true)).play.today()
    };
    assert_eq!([60_000, DAY].map(|millis| away(millis).is_some()), [false, true]);
}

#[test]
fn lost_dailies_make_a_streak_of_days_played() {
    let mut rig = in_2026("#deal=7");
    rig.get_stuck();
    for day in 20_801..20_804 {
        take(rig.wait(DAY).reload(), Offering::Deal).get_stuck();
        assert_eq!(rig.play.game().summary.daily, Some(day));
    }
    let home = rig.shown().cards_home();
    let deal = rig.reload().play.today().unwrap().deal;
    assert!(
        deal.starts_with(&format!("Forty Thieves. {home} card"))
            && deal.ends_with("3 days played in a row."),
        "{deal}"
    );
}

#[test]
fn every_game_has_a_daily_of_its_own_and_a_drill_that_stays_all_day() {
    let mut rig = in_2026("");
    for rules in RuleSet::ALL {
        take(rig.go_to(&format!("#deal=1&game={}", rules.name)), Offering::Deal);
        let start = rig.play.game().start().clone();
        assert_eq!((start.rules(), rig.play.game().summary.daily), (rules, Some(20_800)));
        let friend = in_2026(&link::write(
            &Replay { start, moves: Vec::<thieves_rules::Move>::new() },
            false,
        ));
        assert_eq!(friend.play.game().summary.daily, Some(20_800));

        let mut drill = |wait| take(rig.wait(wait), Offering::Drill).play.dock().trial.id;
        assert_eq!(drill(0), drill(1000));
        assert_eq!(rig.play.dock_kind(), Some(DockKind::Puzzle));
    }
    let drill = rig.play.dock().trial.id;
    assert_ne!(take(rig.wait(DAY), Offering::Drill).play.dock().trial.id, drill);
}

#[test]
fn a_reset_deletes_nothing_and_is_taken_back_by_its_button_or_by_the_export() {
    let reset = |is_reset| Form::Reset { kind: "forty-thieves".to_owned(), is_reset };
    let mut rig = in_2026("#deal=2&game=lucas");
    rig.play("s").go_to("#deal=2").make_all(&win_of_deal_2());
    let (before, export) = (rig.stats(), rig.wait(1000).export());
    rig.press(Command::Dialog(Some(Dialog::Statistics))).submit(reset(true)).wait(1000);
    assert_eq!(rig.dialog().unwrap().sheet.stats.played, 0);
    rig.browser.storage.borrow_mut().clear();
    assert_eq!(rig.reload().stats().played, 0);
    assert_eq!(rig.play.session().played("lucas".parse().unwrap()).len(), 1);
    assert_eq!(in_2026("").import(&rig.export()).stats().played, 0);

    assert_eq!(rig.submit(reset(false)).stats(), before);
    assert_eq!(rig.submit(reset(true)).import(&export).stats(), before);
    assert_eq!(rig.submit(reset(true)).wait(1000).go_to("#deal=5").play("s").stats().played, 1);
}

#[test]
fn the_calendars_drill_outlasts_its_dialog_while_the_lists_are_fetched() {
    let mut rig = in_2026("#deal=2");
    rig.press(Command::Dialog(Some(Dialog::Daily)));
    for command in [Command::Today(Offering::Drill), Command::Dialog(None)] {
        rig.play.handle(Event::Command(command));
    }
    rig.send(Event::SchoolFetched(Some(thieves_coach::school::shipped_text())));
    assert_eq!(rig.play.dock_kind(), Some(DockKind::Puzzle));
}

#[test]
fn yesterdays_deal_gives_way_to_todays_card() {
    let mut rig = in_2026("");
    assert_eq!(take(&mut rig, Offering::Deal).play("s").reload().play.today(), None);
    assert!(rig.wait(DAY).reload().play.today().is_some());
    assert_eq!(take(&mut rig, Offering::LastGame).moves(), 1);
}
