//! Drills, lessons, the player's own mistakes, and the progress that they leave.

use thieves_coach::{Habit, Outcome};
use thieves_rules::{Move, RuleSet};

use super::rig::{Rig, assert_contains};
use crate::game::course::Course;
use crate::game::standing::Standing;
use crate::play::{Command, Control, Dialog, Form, Lane};
use crate::testing::blunder;

const DAY: u64 = 86_400_000;

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.think().play.dock().trial.outcome
}

fn standing(rig: &mut Rig) -> Standing {
    rig.press(Command::Dialog(Some(Dialog::School))).dialog().unwrap().standing.clone()
}

fn next(rig: &mut Rig) -> &mut Rig {
    rig.submit(Form::Study(rig.play.dock().next_study()))
}

fn solve(rig: &mut Rig) -> &mut Rig {
    rig.make_all(&rig.problem().answer).think()
}

fn rating(rig: &Rig) -> i32 {
    rig.play.session().training().rating(&rig.play.game().rules())
}

#[test]
fn a_drill_hides_the_stock_even_from_a_player_who_keeps_it_open_and_turns_no_card() {
    let mut rig = Rig::open("#deal=2&open=1");
    let drill = rig.study(Course::Habit(Habit::EarlyDraw)).problem();
    assert!(!rig.play.table().unwrap().0.open_stock);
    assert_eq!(solve(&mut rig).shown().stock().len(), drill.position().stock().len());
    assert!(rig.control(Control::Close).play.table().unwrap().0.open_stock);
}

#[test]
fn a_turn_is_played_freely_and_is_marked_when_it_is_whole() {
    let mut rig = Rig::open("#deal=2");
    let drill = rig.study(Course::Habit(Habit::EarlyDraw)).problem();
    let (draw, carries) = drill.answer.split_last().unwrap();
    assert!(!rig.play.can_undo() && !rig.make_all(carries).is_asking() && rig.play.can_undo());
    let before = rig.shown().clone();
    assert_eq!((rig.reload().shown().clone(), outcome(&mut rig)), (before, None));
    assert_eq!(outcome(rig.make(*draw)), Some(Outcome::Right));
    let caption = rig.play.dock().caption();
    assert_contains(&caption, "The trap was to turn a card");
    assert!(rating(&rig) > 1000 && caption.contains(&format!("drill rating: {} (+", rating(&rig))));
    assert_eq!((rig.play.session().training().solved, rig.moves()), (vec![drill.id], 0));
}

#[test]
fn each_move_is_spoken_and_a_ruling_on_a_move_that_was_taken_back_is_dropped() {
    let mut rig = Rig::open("#deal=2");
    let first = rig.study(Course::Habit(Habit::EarlyDraw)).problem().answer[0];
    let moved = rig.make(first).shown().clone();
    assert_contains(rig.spoken(), " of ");
    let ruling = rig.make(Move::Draw).answer(Lane::Hints).unwrap();
    assert_eq!((outcome(rig.press(Command::Undo).send(ruling)), rig.shown()), (None, &moved));
}

#[test]
fn a_wrong_turn_is_shown_its_costly_move_and_only_the_first_try_counts() {
    let mut rig = Rig::open("#deal=2");
    let drill = rig.study(Course::Habit(Habit::FilledGap)).problem();
    assert_eq!(outcome(rig.make(drill.tempting).make(Move::Draw)), Some(Outcome::Wrong));
    assert_contains(&rig.play.dock().caption(), "your chance falls from ");
    let worse = rig.play.table().unwrap().2.arrows[0].unwrap();
    assert!(rig.shown().check(worse).is_ok() && [drill.tempting, Move::Draw].contains(&worse));
    let fallen = rating(&rig);
    assert_eq!(
        outcome(solve(rig.reload().think().control(Control::TryAgain))),
        Some(Outcome::Right)
    );
    assert!(fallen < 1000 && rating(&rig) == fallen);
}

#[test]
fn a_hint_nudges_before_it_tells_and_each_counts_for_less() {
    let ratings = [0, 1, 2].map(|hints| {
        let mut rig = Rig::open("#deal=2");
        rig.study(Course::Habit(Habit::EarlyDraw));
        for said in &["Think about the ", "The best play, at "][..hints] {
            assert!(rig.ask(Command::Hint).play.dock().caption().starts_with(said));
        }
        solve(rig.control(Control::TryAgain));
        (rating(&rig), rig.play.session().training().solved.len())
    });
    assert!(ratings[0].0 > ratings[1].0 && ratings[1].0 > ratings[2].0, "{ratings:?}");
    assert_eq!(ratings.map(|it| it.1), [1, 1, 0]);
}

#[test]
fn a_nudge_does_not_give_away_that_the_answer_is_to_turn_a_card() {
    let mut rig = Rig::open("#deal=2");
    rig.study(Course::Habit(Habit::FilledGap));
    while rig.problem().answer != [Move::Draw] {
        next(&mut rig);
    }
    assert!(rig.ask(Command::Hint).play.dock().caption().starts_with("Think about the "));
}

#[test]
fn the_rating_picks_harder_drills_and_none_twice() {
    let (mut rig, mut drills) = (Rig::open("#deal=2"), Vec::new());
    rig.study(Course::Drills);
    for _ in 0..12 {
        drills.push(rig.problem());
        next(solve(&mut rig).wait(1000));
    }
    assert!(drills[11].rating.unwrap() > drills[0].rating.unwrap() + 100);
    assert_eq!(standing(&mut rig).shelf(&Course::Drills).unwrap().solved, 12);
}

#[test]
fn a_lesson_goes_through_its_positions_and_then_back_to_the_school() {
    let mut rig = Rig::open("#deal=2");
    let first = standing(&mut rig).shelves.remove(0);
    rig.study(first.course.clone());
    for nth in 1..=first.all {
        assert_contains(&rig.play.dock().prompt().0, &format!("({nth} of {})", first.all));
        next(solve(&mut rig));
    }
    assert_eq!((rig.play.dialog(), rig.play.dock_kind()), (Some(Dialog::School), None));
    assert_eq!((standing(rig.reload()).shelves[0].solved, rating(&rig)), (first.all, 1000));
}

#[test]
fn no_games_school_leads_into_another_game() {
    let mut rig = Rig::open("#deal=2");
    let debrief = rig.make_all(&blunder()).deal(None).answer(Lane::Background).unwrap();
    rig.send(debrief);
    for rules in RuleSet::ALL {
        rig.go_to(&format!("#deal=2&game={}", rules.name));
        for shelf in standing(&mut rig).shelves {
            assert_eq!(rig.study(shelf.course.clone()).shown().rules(), rules, "{shelf:?}");
            assert!(rig.play.dock_kind().is_some() && !rig.play.dock().prompt().0.starts_with(' '));
            assert_eq!(next(&mut rig).shown().rules(), rules, "{shelf:?}");
        }
    }
}

#[test]
fn a_mistake_returns_after_some_days_until_it_is_mastered() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&[Move::Draw; 30]).deal(None);
    let debrief = rig.answer(Lane::Background).unwrap();
    assert_eq!(standing(rig.send(debrief)).mistakes_due, 1);
    assert_contains(
        &rig.study(Course::Mistakes).play.dock().prompt().1,
        "you chose to turn a card",
    );
    assert_contains(&rig.make(Move::Draw).think().play.dock().caption(), "returns in 2 days");
    let turn = thieves_rules::Turn::at(rig.shown(), false);
    let mut player = thieves_solver::Player::default();
    let answer = thieves_solver::finish(|| player.line(&turn)).moves;
    for (days, said) in [(2, "returns in 3 days"), (3, "returns in 7 days"), (7, "mastered")] {
        assert_eq!(standing(rig.control(Control::Close).wait((days - 1) * DAY)).mistakes_due, 0);
        rig.wait(DAY).study(Course::Mistakes).make_all(&answer).think();
        assert_contains(&rig.play.dock().caption(), said);
    }
    let standing = standing(rig.control(Control::Close).wait(99 * DAY));
    assert_eq!((standing.mistakes_due, standing.shelf(&Course::Mistakes).unwrap().solved), (0, 1));
}

#[test]
fn progress_from_two_devices_merges_to_the_same_in_either_order() {
    let [mut one, mut other] = [Habit::EarlyDraw, Habit::FilledGap].map(|habit| {
        let mut rig = Rig::open("#deal=2");
        solve(rig.wait(habit as u64 + 1).study(Course::Habit(habit))).control(Control::Close);
        rig
    });
    let (ours, theirs, alone) = (one.export(), other.export(), rating(&one));
    one.import(&theirs).import(&theirs);
    assert_eq!(standing(&mut one), standing(other.import(&ours)));
    assert!(rating(&one) > alone && one.play.session().training().attempts.len() == 2);
}

#[test]
fn lists_that_cannot_be_fetched_are_told_of_and_asked_for_again() {
    let mut rig = Rig::open("#deal=2");
    rig.is_offline = true;
    assert_eq!(standing(&mut rig).shelves, []);
    assert_contains(rig.note(), "could not be fetched");
    rig.is_offline = false;
    assert!(standing(&mut rig).shelves.len() > 10 && rig.note().is_empty());
}

#[test]
fn a_puzzle_that_an_earlier_release_left_on_the_table_is_still_there() {
    let mut rig = Rig::open("#deal=2");
    let left = r#"{"version":1,"id":"twins","cards":"deal: 3","steps":[["s"]],"has_seen_answer":false,"is_playing_on":false}"#;
    rig.browser.storage.borrow_mut().insert("thieves.exercise".into(), left.into());
    assert_eq!(rig.reload().shown().waste().len(), 1);
    assert_eq!(rig.play.dock().prompt().0, "Puzzle");
}
