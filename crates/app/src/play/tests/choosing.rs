use std::rc::Rc;

use thieves_rules::games::fetched_deals;
use thieves_rules::{Move, RuleSet};

use super::rig::{Rig, assert_contains};
use crate::play::{Command, Dialog, Effect, Event, Form, ToDialogs};
use crate::store::settings::Switch;
use crate::testing::{after, deal, deal_link, win_of_deal_2};

fn kind(name: &str) -> Event {
    Event::Form(Form::Kind(name.into()))
}

#[test]
fn a_newcomer_is_told_how_to_build() {
    let mut rig = Rig::open("");
    assert_contains(&rig.play.game().title(), "Easy");
    assert_contains(&rig.line(), "Build down in suit, one card at a time");
    assert_eq!(rig.play("s").reload().line(), "");
    rig.send(Event::DealsFetched(Some(fetched_deals()))).send(kind("maria"));
    assert_contains(&rig.line(), "Build down in alternate colours");
    assert_contains(rig.spoken(), "Maria. On the table: Deal ");
}

#[test]
fn a_new_game_loses_the_old_one_which_undo_or_the_list_brings_back() {
    let mut rig = Rig::open("#deal=2");
    let id = rig.play("s s").play.game().summary.id.clone();
    assert_eq!(rig.deal(None).play.offer().unwrap().0, "Back to deal 2");
    assert!(rig.reload().press(Command::Undo).play.game().summary.is_in_progress());
    rig.deal(None).submit(Form::Past(id));
    assert_eq!((rig.moves(), rig.play.game().summary.lost), (2, true));
}

#[test]
fn undo_is_greyed_once_there_is_no_deal_to_go_back_to() {
    let mut rig = Rig::open("#deal=2");
    rig.deal(None).deal(None).deal(None);
    assert!(rig.play.can_undo());
    assert!(!rig.press(Command::Undo).play.can_undo());
}

#[test]
fn a_link_keeps_the_game_in_progress_reachable() {
    let mut rig = Rig::open("#deal=2");
    rig.play("s").go_to("#deal=7&moves=2-6").take_offer("Back to deal 2");
    assert_eq!(rig.reload().shown(), &after(&deal(2), &[Move::Draw]));
    rig.go_to("#deal=7").go_to("#deal=2");
    assert_contains(&rig.line(), "You had begun this one");
}

#[test]
fn a_bad_link_says_what_is_wrong_and_leaves_the_game_alone() {
    let mut rig = Rig::open("#deal=2&moves=s");
    rig.go_to("#deal=2&moves=s,w-f");
    assert_contains(&rig.play.warning(), "move 2 (w-f): the king of spades cannot go home");
    assert!(rig.effects.contains(&Effect::ClearLink) && rig.moves() == 1);
    assert_eq!(rig.go_to("#deal=7").play.warning(), "");
}

#[test]
fn giving_up_a_game_with_moves_from_a_link_breaks_no_streak() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&win_of_deal_2()).go_to(&deal_link(3, &[Move::Draw; 2])).play("s");
    assert_eq!(rig.deal(None).stats().streak, 1);
    assert_eq!(rig.wait(1).play("s").deal(None).stats().streak, 0);
}

#[test]
fn a_typed_deal_number_is_dealt_or_its_fault_is_named() {
    let mut rig = Rig::open("#deal=2&game=maria");
    rig.press(Command::Dialog(Some(Dialog::NewGame)));
    assert_contains(rig.deal_number(" ").note(), "Type a deal");
    rig.deal_number("seven");
    assert_contains(rig.note(), "\"seven\" is not a deal number");
    assert_eq!(rig.play.dialog(), Some(Dialog::NewGame));
    rig.deal_number("Deal 7");
    assert_eq!(
        (rig.play.dialog(), rig.play.game().start().to_string().as_str()),
        (None, "game: maria\ndeal: 7")
    );
}

#[test]
fn typed_cards_can_be_solved_and_played_and_set_no_record() {
    let win = win_of_deal_2();
    let text = after(&deal(2), &win[..win.len() - 12]).to_string();
    let submit = |text: String| Event::Form(Form::OwnCards { text, solve: true });
    let mut rig = Rig::open("");
    rig.press(Command::Dialog(Some(Dialog::OwnCards)));
    assert!(rig.send(submit(format!("{text}\nwaste: <b>"))).note().starts_with("The waste, line "));
    assert_contains(rig.send(submit(" ".repeat(2 << 20))).note(), "over 1 MiB");
    assert_contains(&rig.send(submit(text.to_lowercase())).think().line(), "Winnable");
    assert_eq!((rig.press(Command::Auto).stats().won, rig.stats().best), (1, None));
}

#[test]
fn a_relative_waits_for_its_list_and_without_one_is_any_shuffle() {
    for (lists, is_graded) in [(Some(fetched_deals()), true), (None, false)] {
        let mut rig = Rig::in_browser(&Rc::default(), "");
        rig.send(kind("maria"));
        assert_eq!(rig.effects.last(), Some(&Effect::FetchDeals));
        assert_eq!((rig.play.game().rules(), rig.play.is_busy()), (RuleSet::FORTY_THIEVES, true));
        assert!(!rig.send(Event::DealsFetched(lists)).play.is_busy());
        let game = rig.play.game();
        assert_eq!((game.rules().name, game.summary.grade.is_some()), ("maria", is_graded));
        assert_eq!(rig.play.warning().contains("list of winnable deals"), !is_graded);
    }
}

#[test]
fn a_late_list_does_not_undo_a_later_choice() {
    let mut rig = Rig::in_browser(&Rc::default(), "");
    rig.send(kind("maria")).go_to("#deal=2").send(Event::DealsFetched(Some(fetched_deals())));
    assert_eq!(rig.shown(), &deal(2));
}

#[test]
fn two_tabs_follow_one_game_and_keep_their_own_others() {
    let mut first = Rig::open("#deal=2");
    let mut second = Rig::in_browser(&first.browser, "");
    first.play("s").turn_on(Switch::FourColours);
    assert_eq!(second.send(Event::StorageChanged).moves(), 1);
    assert!(second.play.session().settings().four_colours);
    second.deal(None).play("s s s");
    first.send(Event::StorageChanged).play("s");
    assert_eq!((first.reload().moves(), second.reload().moves(), first.stats().played), (2, 3, 2));
}

#[test]
fn statistics_count_the_games_that_another_tab_archived_under_a_stamp_that_was_written_over() {
    let mut first = Rig::open("#deal=2");
    let mut second = Rig::in_browser(&first.browser, "#deal=7");
    let stamp = second.wait(1000).browser.storage.borrow()["thieves.stamp"].clone();
    (0..5).for_each(|_| _ = first.play("s").deal(None).wait(1000));
    first.browser.storage.borrow_mut().insert("thieves.stamp".into(), stamp);
    second.send(Event::StorageChanged).press(Command::Dialog(Some(Dialog::Statistics)));
    assert_eq!(second.dialog().unwrap().sheet.stats.played, 5);
}

#[test]
fn an_export_imports_elsewhere() {
    let mut here = Rig::open("#deal=2");
    let json = here.play("s s").export();
    here.submit(Form::Export);
    assert!(here.effects.iter().any(|it| matches!(it, Effect::Dialogs(ToDialogs::Export(_)))));
    let mut there = Rig::open("");
    there.import(&json);
    assert_eq!(
        (there.note(), there.shown()),
        (
            "Imported 1 game and the settings. The game that you were playing there is on the table.",
            here.shown()
        )
    );
}

#[test]
fn an_archived_game_reopens_from_the_list_and_by_its_link() {
    let mut rig = Rig::open("#deal=2");
    let id = rig.play("s s").play.game().summary.id.clone();
    for way_back in [Event::Form(Form::Past(id.clone())), Event::Address("#deal=2".into())] {
        (3..7).for_each(|deal| _ = rig.go_to(&deal_link(deal, &[])).play("s").wait(1000));
        assert!(!rig.browser.storage.borrow().contains_key(&format!("thieves.game.{id}")));
        assert_eq!(rig.send(way_back).play.game().summary.id, id);
    }
}

#[test]
fn the_browser_is_asked_once_to_keep_the_games_and_a_refusal_is_told() {
    let mut rig = Rig::open("");
    let asked = |rig: &Rig| rig.effects.iter().filter(|it| **it == Effect::AskToKeep).count();
    let counts = [(); 5].map(|()| asked(rig.play("s").deal(None)));
    assert_eq!(counts, [0, 0, 1, 1, 1]);
    assert_contains(&rig.send(Event::KeepingRefused).play.warning(), "may clear your games");
    assert!(rig.play.warning_offers_export());
}

#[test]
fn a_dialog_left_open_overnight_hears_of_the_new_day() {
    let mut rig = Rig::open("");
    rig.press(Command::Dialog(Some(Dialog::Daily))).send(Event::Visible(false));
    assert_eq!(rig.wait(86_400_000).dialog().unwrap().today, 1);
}

#[test]
fn dialogs_that_cannot_be_fetched_say_so_and_play_goes_on() {
    let mut rig = Rig::open("#deal=2");
    assert_eq!(rig.send(Event::DialogsFailed).play.warning(), "");
    rig.press(Command::Dialog(Some(Dialog::Help))).send(Event::DialogsFailed);
    assert_contains(&rig.play.warning(), "could not be fetched");
    assert_eq!((rig.play("s").moves(), rig.play.dialog()), (1, None));
}
