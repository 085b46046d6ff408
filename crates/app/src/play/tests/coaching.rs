use thieves_coach::deals::Grade;
use thieves_rules::{Move, Place};

use super::rig::{Rig, assert_contains, packed};
use crate::play::{Command, Event, Lane, Tone};
use crate::store::settings::Switch;
use crate::table::geometry::Size;
use crate::testing::{bad_luck, blunder, deal_link};

#[test]
fn the_hints_win_a_first_visits_easy_deal_which_counts_as_helped() {
    let mut rig = Rig::open("");
    while !rig.shown().is_won() {
        let next = rig.hint();
        rig.make(next);
    }
    assert_eq!(rig.play.victory().unwrap().hints, rig.moves());
    assert_eq!((rig.stats().graded[0].unaided, rig.stats().graded[0].helped), (0, 1));
}

#[test]
fn with_the_shortcut_a_hint_moves_a_run_as_one_step_and_leads_through_the_same_game() {
    let follow = |rig: &mut Rig| {
        let mut lines = Vec::new();
        while !rig.shown().is_won() {
            let next = rig.hint();
            lines.push(rig.line());
            rig.make(next);
        }
        lines
    };
    let (mut strict, mut quick) = (Rig::open("#deal=10001"), Rig::open("#deal=10001"));
    let strict_lines = follow(&mut strict);
    let quick_lines = follow(quick.turn_on(Switch::SequenceShortcut));
    let runs = |lines: &[String]| lines.iter().filter(|line| line.contains(" more (pile")).count();
    assert_eq!(runs(&strict_lines), 0);
    assert!(runs(&quick_lines) > 0);
    assert!(quick_lines.len() + 2 * runs(&quick_lines) <= strict_lines.len());
    assert!(quick.moves() <= strict.moves());
}

#[test]
fn a_hint_stays_lit_through_a_rotation_and_counts_once_in_a_position() {
    let mut rig = Rig::open("#deal=2");
    let next = rig.hint();
    assert_eq!(rig.send(Event::Resized(Size { width: 390.0, height: 700.0 })).lit(), Some(next));
    assert_eq!(rig.ask(Command::Hint).play.game().summary.hints, 1);
    assert_eq!(rig.make(next).lit(), None);
    assert_eq!(rig.ask(Command::Hint).play.game().summary.hints, 2);
}

#[test]
fn the_verdict_is_winnable_lost_or_not_known_and_can_think_longer() {
    let mut rig = Rig::open("#deal=2");
    assert_eq!(rig.ask(Command::Verdict).line(), "Winnable, as a look at the stock shows.");
    rig.go_to("#deal=393").ask(Command::Verdict);
    assert_eq!(rig.line(), "Lost: no moves win, even looking at the stock.");
    assert_eq!(rig.take_offer("Rescue").line(), "No play could have won these cards.");

    let mut budgets = Vec::new();
    rig.go_to("#deal=1");
    for _ in 0..2 {
        let lane = &mut rig.press(Command::Verdict).lanes[Lane::Searches as usize];
        let Some((id, thieves_coach::Question::Verdict(_, nodes))) = lane.take() else { panic!() };
        budgets.push(nodes);
        rig.send(Event::Answered { id, packed: thieves_coach::Answer::NotKnown.pack() });
        assert_eq!(rig.line(), "Not known yet, even looking at the stock.");
        assert_eq!(rig.play.offer(), Some(("Think longer".to_owned(), Command::Verdict)));
    }
    assert_eq!(budgets, [400_000, 1_600_000]);
}

#[test]
fn the_answer_stays_on_screen_and_warns_of_the_move_that_loses() {
    let line = blunder();
    let (&last, before) = line.split_last().unwrap();
    let mut rig = Rig::open(&deal_link(2, before));
    assert_eq!(rig.play.kept_verdict(), None);
    assert_eq!(rig.turn_on(Switch::KeepVerdict).play.kept_verdict(), Some("…"));
    assert_eq!(rig.wait(300).think().play.kept_verdict(), Some("winnable"));
    assert_eq!(rig.make(last).wait(300).think().play.kept_verdict(), Some("lost"));
    assert_contains(&rig.line(), "That move lost the game");
    assert_eq!(rig.play.line().tone, Tone::Refusal);
    assert_eq!(rig.play("s").wait(300).think().line(), "");
    rig.press(Command::Undo).press(Command::Undo).wait(300);
    assert_eq!((rig.play.kept_verdict(), rig.is_asking()), (Some("winnable"), false));
}

#[test]
fn quick_moves_ask_nothing_and_in_a_pause_the_worker_thinks_ahead() {
    let mut rig = Rig::open("#deal=2");
    let is_thinking = |rig: &Rig| rig.lanes[Lane::Thinking as usize].is_some();
    assert!(is_thinking(rig.wait(300)) && !is_thinking(rig.play("s").wait(100)));
    assert!(is_thinking(rig.wait(200)) && !rig.play.game().summary.coached);
    rig.turn_on(Switch::KeepVerdict).play("s").wait(100).play("s").wait(200);
    assert!(!rig.is_asking());
}

#[test]
fn a_rescue_goes_back_to_the_last_winnable_position_and_keeps_the_line_that_it_left() {
    let mut rig = Rig::open(&deal_link(2, &[blunder(), vec![Move::Draw]].concat()));
    let left = rig.shown().clone();
    assert_contains(&rig.ask(Command::Rescue).line(), "2 moves back");
    assert_eq!(rig.ask(Command::Rescue).line(), "No need: this can still be won.");
    assert_eq!(rig.play("w-f").reload().press(Command::ReturnToLine(0)).shown(), &left);
}

#[test]
fn a_graded_deal_can_be_rescued_however_it_is_played() {
    let mut rig = Rig::open("");
    for grade in [Grade::Medium, Grade::Hard] {
        rig.deal(Some(grade));
        assert_eq!(rig.play.game().summary.grade, Some(grade));
        rig.make_all(&[Move::Draw; 64]).ask(Command::Rescue);
        assert_eq!(rig.play.offer().unwrap().0, "Show me", "{}", rig.line());
    }
}

#[test]
fn with_the_stock_open_the_hints_follow_a_win() {
    let line = bad_luck();
    let mut rig = Rig::open(&(deal_link(100_041, &line[..line.len() - 1]) + "&open=1"));
    while !rig.shown().is_won() {
        let next = rig.hint();
        rig.make(next);
    }
    rig.go_to(&(deal_link(100_041, &line) + "&open=1")).ask(Command::Hint);
    assert!(rig.line().starts_with("No win is left. "), "{}", rig.line());
}

#[test]
fn an_answer_about_a_position_that_the_player_has_left_is_never_shown() {
    let mut rig = Rig::open("#deal=2");
    for command in
        [Command::Hint, Command::Verdict, Command::Rescue, Command::ShowMe, Command::Review]
    {
        let late = rig.press(command).answer(Lane::Hints).or_else(|| rig.answer(Lane::Searches));
        rig.press(Command::Redo).play("s").send(late.unwrap());
        assert_eq!((rig.line().as_str(), rig.lit(), rig.play.dock_kind()), ("", None, None));
    }
    assert_eq!(rig.moves(), 5);
}

#[test]
fn a_late_hint_leaves_the_card_in_the_hand() {
    let mut rig = Rig::open("#deal=2");
    rig.press(Command::Hint).click(Place::Pile(1)).think();
    assert!(rig.lit().is_some());
    assert_eq!(rig.click(Place::Pile(0)).moves(), 1);
}

#[test]
fn a_hint_and_a_move_do_not_wait_for_a_search() {
    let mut rig = Rig::open("#deal=1");
    let hint = rig.press(Command::Verdict).press(Command::Hint).answer(Lane::Hints).unwrap();
    let next = rig.send(hint).lit().unwrap();
    assert!(rig.lanes[Lane::Searches as usize].is_some());
    assert_eq!(rig.make(next).moves(), 1);
    assert!(!rig.is_asking());
}

#[test]
fn where_the_coach_sees_no_way_on_it_says_so_and_the_player_may_end_the_game() {
    let mut rig = Rig::open("#deal=2");
    let (id, _) = rig.play("s").press(Command::Hint).lanes[Lane::Hints as usize].take().unwrap();
    let packed = packed(r#"{"Plans":[{"moves":[],"chance":{"Estimate":0}}]}"#);
    assert_contains(&rig.send(Event::Answered { id, packed }).line(), "has no proof");
    assert!(rig.take_offer("End the game").play.dead_end().is_some() && rig.line().is_empty());
    assert!(rig.play.game().summary.lost && !rig.press(Command::Undo).play.game().summary.lost);
}

#[test]
fn a_dead_end_in_spider_is_known_to_be_lost() {
    let mut rig = Rig::open("#deal=2&game=spider");
    let moves = thieves_solver::Player::default().play_out(&mut rig.shown().clone());
    assert!(rig.make_all(&moves).finish_dead_end_search().play.is_stuck());
    assert_contains(&rig.ask(Command::Verdict).line(), "Lost");
}
