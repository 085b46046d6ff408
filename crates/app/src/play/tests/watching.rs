//! Watching a win, and reviewing a game.

use thieves_coach::deals::Grade;
use thieves_rules::{Move, Place};

use super::rig::{Rig, assert_contains};
use crate::play::{Command, Control, DockKind, Event, Form, Lane};
use crate::table::keys::Key;
use crate::testing::{bad_luck, blunder, deal, deal_link, win_of_deal_2};

#[test]
fn a_shown_win_can_be_sped_up_paused_stepped_and_left() {
    let mut rig = Rig::open("#deal=7");
    assert_eq!(rig.ask(Command::ShowMe).wait(1400).play.dock().cursor, 2);
    assert_eq!(rig.control(Control::ChangeSpeed).wait(700 + 2 * 350).play.dock().cursor, 5);
    assert_eq!(rig.control(Control::PlayOrPause).wait(5000).play.dock().cursor, 5);
    rig.control(Control::Step(1)).key(Key::Across(1), None).control(Control::Step(-1));
    assert_eq!(rig.play.dock().cursor, 6);
    rig.control(Control::PlayOrPause).wait(1_000_000);
    assert_eq!(
        (rig.play.dock().caption().as_str(), rig.play.victory()),
        ("That is the win.", None)
    );
    assert_eq!(rig.control(Control::PlayOrPause).play.dock().cursor, 0);
    rig.key(Key::PutDown, None);
    assert_eq!(
        (rig.shown(), rig.play.dock_kind(), rig.play.game().summary.watched),
        (&deal(7), None, false)
    );
}

#[test]
fn taking_over_keeps_the_moves_watched_as_one_step_and_sets_no_record() {
    let mut rig = Rig::open("#deal=7");
    let shown = rig.ask(Command::ShowMe).control(Control::Seek(30)).shown().clone();
    assert_eq!((rig.control(Control::PlayFromHere).moves(), rig.shown()), (30, &shown));
    assert_eq!(rig.press(Command::Undo).moves(), 0);
    rig.ask(Command::ShowMe).control(Control::Seek(usize::MAX)).control(Control::PlayFromHere);
    assert_eq!(rig.play.victory().unwrap().heading, "Won, with the coach");
    assert_eq!((rig.stats().won, rig.stats().streak, rig.stats().best), (1, 0, None));
}

#[test]
fn a_click_or_a_key_on_the_table_takes_over_from_a_show_but_not_from_a_review() {
    let mut rig = Rig::open("#deal=7");
    assert_eq!(rig.ask(Command::ShowMe).control(Control::Seek(3)).click(Place::Stock).moves(), 4);
    rig.press(Command::Undo)
        .ask(Command::ShowMe)
        .control(Control::Seek(2))
        .key(Key::Tap(Place::Stock), None);
    assert_eq!(rig.moves(), 6);
    rig.press(Command::Review).click(Place::Stock);
    assert_eq!((rig.moves(), rig.play.dock_kind()), (6, Some(DockKind::Review)));
}

#[test]
fn a_review_names_the_losing_move_and_tells_a_mistake_from_bad_luck() {
    let mut rig = Rig::open("");
    for (number, line, is_luck) in [(100_041, bad_luck(), true), (2, blunder(), false)] {
        let opening = rig.go_to(&deal_link(number, &line)).ask(Command::Review).play.dock();
        assert!(opening.finding().is_some());
        let dock = rig.control(Control::Seek(line.len() - 1)).play.dock();
        assert_eq!(dock.label(), if is_luck { "Bad luck." } else { "The losing move." });
        assert_eq!(opening.cursor == dock.cursor, !is_luck || opening.review.findings.len() == 1);
        let [played, better] = rig.control(Control::ShowAnswer).play.table().unwrap().2.arrows;
        assert!(played.as_ref() == line.last() && better.is_some() && better != played);
        let summary = rig.control(Control::Step(1)).play.dock().caption();
        assert_contains(&summary, &format!("Move {} lost the game.", line.len()));
    }
    assert_eq!(rig.control(Control::Seek(1)).control(Control::PlayFromHere).moves(), 1);
}

#[test]
fn a_review_leaves_the_cursor_where_the_player_has_put_it() {
    let mut rig = Rig::open(&deal_link(2, &blunder()));
    rig.press(Command::Review).control(Control::Seek(10)).think();
    assert_eq!((rig.play.dock().cursor, rig.play.dock().is_running), (10, false));
}

#[test]
fn a_review_blames_no_move_where_nothing_is_proved() {
    let mut rig = Rig::open(&deal_link(1, &[Move::Draw; 2]));
    rig.press(Command::Review);
    while let Some((id, _)) = rig.lanes[Lane::Searches as usize].take() {
        rig.send(Event::Answered { id, packed: thieves_coach::Answer::NotKnown.pack() });
    }
    assert_contains(
        &rig.think().control(Control::Seek(2)).play.dock().caption(),
        "can be won is not known",
    );
    assert!(!rig.play.dock().timeline().is_settled());
    assert!(rig.control(Control::ThinkLonger).play.dock().is_running);
    assert!(rig.lanes[Lane::Searches as usize].is_some());
}

#[test]
fn a_review_after_a_win_is_not_help() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&win_of_deal_2()).ask(Command::Review);
    assert_contains(&rig.control(Control::Seek(usize::MAX)).play.dock().caption(), "You won.");
    assert_eq!((rig.stats().shuffled.unaided, rig.stats().shuffled.helped), (1, 0));
}

#[test]
fn the_coach_reviews_rescues_and_wins_relatives() {
    for game in ["sixty-thieves", "number-ten", "forty-and-eight"] {
        let mut rig = Rig::open("");
        rig.submit(Form::Kind(game.into())).deal(Some(Grade::Medium));
        assert!(rig.ask(Command::Verdict).line().starts_with("Winnable"), "{game}");
        assert!(!rig.make_all(&[Move::Draw; 60]).ask(Command::Review).play.dock().is_running);
        rig.ask(Command::Rescue).take_offer("Show me").control(Control::Seek(usize::MAX));
        assert!(rig.control(Control::PlayFromHere).shown().is_won(), "{game}");
    }
}
