//! No game, result or setting is lost by anything but the player's own act.

use serde_json::{Value, json};
use thieves_rules::games::fetched_deals;

use super::rig::{Rig, assert_contains};
use crate::game::history::Change;
use crate::play::{Command, Dialog, DialogState, Effect, Event, Form};
use crate::store::archive::Refusal;
use crate::store::settings::Switch;
use crate::testing::{deal, win_of_deal_2};

fn id(rig: &Rig) -> String {
    rig.play.game().summary.id.clone()
}

fn switch_to<'a>(rig: &'a mut Rig, kind: &str) -> &'a mut Rig {
    rig.send(Event::DealsFetched(Some(fetched_deals()))).submit(Form::Kind(kind.into()))
}

fn away_and_back(rig: &mut Rig) -> String {
    id(switch_to(switch_to(rig, "maria"), "forty-thieves"))
}

fn statistics(rig: &mut Rig) -> DialogState {
    rig.press(Command::Dialog(Some(Dialog::Statistics))).dialog().unwrap().clone()
}

fn win(rig: &mut Rig) -> &mut Rig {
    assert!(rig.apply(&Change::play(win_of_deal_2())));
    rig
}

/// With two settings, a solved puzzle and two moves in deal 2, all of them filed.
fn profile_in_use() -> Rig {
    let mut rig = Rig::open("#deal=2");
    rig.wait(1).turn_on(Switch::FourColours).turn_on(Switch::LeftHanded).play("s s");
    rig.play.stage.cx.session.keep_training(crate::testing::solved("twin"));
    rig.send(Event::Tick).wait(1000);
    rig
}

fn with_games(count: usize) -> Rig {
    let mut rig = Rig::open("");
    (0..count).for_each(|_| _ = rig.play("s").deal(None).wait(1000));
    rig
}

#[test]
fn settings_and_puzzles_come_back_after_local_storage_is_emptied() {
    let mut rig = profile_in_use();
    rig.browser.storage.take();
    rig.play("s").wait(1000).turn_on(Switch::Sound).play("s");
    rig.play.stage.cx.session.keep_training(crate::testing::solved("gap"));
    let session = rig.wait(1000).reload().play.session();
    assert!(session.settings().four_colours && session.settings().sound);
    assert_eq!(session.training().solved, ["twin", "gap"]);
    assert_eq!(session.game().summary.moves, 4);
}

#[test]
fn an_archive_that_answers_late_still_brings_everything_back() {
    let before = profile_in_use();
    before.browser.storage.take();
    let mut rig = Rig::ahead_of_archive(&before.browser);
    rig.turn_on(Switch::Sound).wait(3000).let_archive_answer().wait(1000);
    for _ in 0..2 {
        let settings = rig.play.session().settings();
        assert!(settings.four_colours && settings.left_handed && settings.sound);
        assert_eq!(rig.play.session().training().solved, ["twin"]);
        assert_eq!((id(&rig), away_and_back(&mut rig)), (id(&before), id(&before)));
        rig.reload();
    }
}

#[test]
fn older_settings_in_local_storage_do_not_overwrite_the_archives() {
    let mut before = profile_in_use();
    let on_disk = before.browser.storage.borrow().clone();
    before.press(Command::Set(Switch::FourColours, false)).wait(1000);
    before.browser.storage.replace(on_disk);
    let mut rig = Rig::ahead_of_archive(&before.browser);
    rig.play("s").wait(1000).let_archive_answer().wait(1000).reload();
    assert!(!rig.play.session().settings().four_colours);
}

#[test]
fn statistics_say_when_the_archive_refuses_or_is_slow() {
    let mut rig = with_games(6);
    rig.browser.database.refusal.set(Some(Refusal::Denied));
    assert_contains(&statistics(rig.reload()).gaps, "older games cannot be read");
    rig.browser.database.refusal.set(None);
    let shown = statistics(&mut rig);
    assert_eq!((shown.gaps.as_str(), shown.sheet.stats.played), ("", 6));

    let mut rig = Rig::ahead_of_archive(&rig.browser);
    rig.press(Command::Dialog(Some(Dialog::Statistics))).wait(6000);
    assert_contains(&rig.dialog().unwrap().gaps, "has not answered yet");
    assert_eq!(rig.let_archive_answer().dialog().unwrap().gaps, "");
}

#[test]
fn statistics_say_that_the_database_was_deleted_until_an_import_makes_it_good() {
    let mut rig = with_games(6);
    let export = rig.export();
    rig.browser.database.tables.take();
    assert_contains(&statistics(&mut rig).gaps, "older games cannot be read");
    (0..3).for_each(|_| _ = rig.play("s").deal(None).wait(1000));
    assert_contains(&statistics(rig.reload()).gaps, "Import an export");
    let shown = rig.import(&export).dialog().unwrap();
    assert_eq!((shown.gaps.as_str(), shown.sheet.stats.played), ("", 9));
}

#[test]
fn undo_or_restart_takes_a_dead_end_back() {
    for way_out in [Command::Undo, Command::Restart] {
        let mut rig = Rig::open("#deal=2");
        assert_eq!(win(&mut rig).wait(1).deal(None).get_stuck().stats().streak, 0);
        let own = id(&rig);
        assert_eq!(rig.press(way_out).wait(1000).reload().stats().streak, 1);
        assert_eq!(away_and_back(rig.go_to("#deal=7")), own);
    }
}

#[test]
fn the_daily_and_typed_cards_never_cost_the_game_in_progress() {
    let typed = Form::OwnCards { text: deal(5).to_string(), solve: true };
    let daily = thieves_coach::deals::daily(&thieves_rules::RuleSet::FORTY_THIEVES, 0);
    let daily =
        Form::OwnCards { text: format!("game: forty-thieves\ndeal: {daily}"), solve: false };
    for (side_game, from) in [(daily, "lucas"), (Form::Daily(0), ""), (typed, "")] {
        let mut rig = Rig::open("#deal=2");
        let own = id(rig.play("s"));
        if !from.is_empty() {
            switch_to(&mut rig, from);
        }
        let side = id(rig.submit(side_game).wait(1).play("s"));
        assert_eq!(away_and_back(&mut rig), own);
        assert!(rig.play.game().summary.is_in_progress());

        rig.submit(Form::Past(side)).get_stuck();
        assert_eq!(rig.play.way_on().unwrap(), "Back to deal 2");
        assert_eq!(id(rig.press(Command::DealAgain)), own);
    }
}

#[test]
fn undoing_a_new_deal_leaves_an_old_loss_lost() {
    let mut rig = Rig::open("#deal=2");
    let lost = id(rig.play("s"));
    rig.deal(None).play("s").submit(Form::Past(lost.clone()));
    rig.deal(None).press(Command::Undo);
    assert_eq!((id(&rig), rig.play.game().summary.lost), (lost, true));
}

#[test]
fn the_link_of_a_won_game_deals_it_afresh_and_a_reload_keeps_the_win() {
    let mut rig = Rig::open("#deal=2");
    assert!(win(&mut rig).effects.contains(&Effect::ClearLink));
    assert!(rig.reload().shown().is_won());
    assert_eq!((rig.go_to("#deal=2").moves(), rig.stats().won), (0, 1));
}

#[test]
fn an_import_that_names_no_own_games_still_makes_them_the_players() {
    let mut there = Rig::open("#deal=2");
    let mut export: Value = serde_json::from_str(&there.play("s").export()).unwrap();
    export.as_object_mut().unwrap().remove("own");
    assert_eq!(away_and_back(Rig::open("").import(&export.to_string())), id(&there));
}

#[test]
fn statistics_follow_an_imported_game_of_another_kind() {
    let export = Rig::open("#deal=2&game=lucas").play("s").export();
    let sheet = Rig::open("").import(&export).dialog().unwrap().sheet.clone();
    assert_eq!((sheet.kind.as_str(), sheet.stats.played), ("lucas", 1));
}

#[test]
fn an_import_keeps_the_settings_of_a_profile_in_use() {
    let export = Rig::open("#deal=3").turn_on(Switch::Sound).play("s").export();
    let mut rig = profile_in_use();
    let before = rig.play.session().settings();
    assert_eq!(rig.import(&export).note(), "Imported 1 game. Your settings here are unchanged.");
    assert_eq!(rig.play.session().settings(), before);
}

#[test]
fn the_journal_decides_an_imported_games_result() {
    let forged = |rig: &mut Rig, claims: Value| {
        let mut export: Value = serde_json::from_str(&rig.export()).unwrap();
        let games = export["games"].as_array_mut().unwrap();
        games.retain(|it| it["journal"] != "");
        games[0]["game"].as_object_mut().unwrap().extend(claims.as_object().unwrap().clone());
        Rig::open("").import(&export.to_string()).dialog().unwrap().sheet.latest[0].clone()
    };
    let won = json!({"best": {"millis": 5, "moves": 1}, "home": 104, "most_home": 104});
    let game = forged(Rig::open("#deal=2").play("s s s"), won.clone());
    assert_eq!((game.best, game.aid(), game.most_cards_home()), (None, None, 0));
    for claims in [won, json!({"best": null})] {
        let game = forged(win(&mut Rig::open("#deal=2")), claims);
        assert_eq!(game.best.unwrap().moves, win_of_deal_2().len());
    }
    for started in [json!(u64::MAX), json!(9_000_000_000_000u64), json!(null)] {
        let game = forged(Rig::open("#deal=2").play("s"), json!({"started": started, "daily": -9}));
        assert_eq!((game.started, game.date(), game.daily), (Some(0), None, None));
    }
}
