//! Stored games are reviewed in the background, and tell of the player's own moves alone.

use thieves_coach::{Answer, Debrief, Habit, Question};
use thieves_rules::Move;
use thieves_solver::taught::Strategy;

use super::rig::Rig;
use crate::game::course::{Course, Pick};
use crate::game::history::Change;
use crate::game::progress::{GAMES_REVIEWED, Progress};
use crate::play::{Command, Dialog, Event, Form, Lane, Study};
use crate::testing::{blunder, deal};

/// Games that were given up after these moves, and that the coach has not gone over.
fn with_stored(games: impl IntoIterator<Item = (u128, Vec<Move>)>) -> Rig {
    let mut rig = Rig::open("");
    for (number, moves) in games {
        rig.wait(1000).deal_number(&number.to_string());
        assert!(rig.apply(&Change::play(moves)));
    }
    rig.deal(None).wait(1000).reload();
    rig
}

fn drawn(deals: std::ops::Range<u128>) -> impl Iterator<Item = (u128, Vec<Move>)> {
    deals.map(|number| (number, vec![Move::Draw; 40]))
}

fn progress(rig: &mut Rig) -> Progress {
    rig.press(Command::Dialog(Some(Dialog::Statistics)));
    while let Some(answer) = rig.answer(Lane::Background) {
        rig.send(answer);
    }
    rig.dialog().unwrap().progress.clone()
}

/// Says whether a game was asked about, and answers without a thought.
fn dismiss_debrief(rig: &mut Rig) -> bool {
    let Some((id, Question::Debrief(..))) = rig.lanes[Lane::Background as usize].take() else {
        return false;
    };
    let (assessment, mistakes) = Default::default();
    let answer = Answer::Debrief(Debrief { assessment, mistakes, turning_point: None });
    rig.send(Event::Answered { id, packed: answer.pack() });
    true
}

#[test]
fn they_are_taken_up_only_in_a_pause_and_only_the_latest_and_only_once() {
    let mut rig = with_stored(drawn(1..46));
    (0..5).for_each(|_| assert!(!dismiss_debrief(rig.wait(2000).play("s"))));
    assert!(!dismiss_debrief(rig.send(Event::Visible(false)).wait(9000)));
    rig.send(Event::Visible(true)).play("s");
    let reviewed = std::iter::from_fn(|| dismiss_debrief(rig.wait(3000)).then_some(())).count();
    assert_eq!(reviewed, GAMES_REVIEWED);
    assert!(!dismiss_debrief(rig.wait(1000).reload().wait(9000)));
    assert_eq!((rig.stats().played, rig.stats().lost), (46, 45));
    assert!(rig.browser.storage.borrow().keys().filter(|key| key.contains(".game.")).count() < 5);
}

#[test]
fn statistics_names_the_habit_with_examples_and_one_press_practises_it() {
    let mut rig = with_stored(drawn(2..8));
    let progress = progress(&mut rig);
    let (report, example) = (progress.recent(), progress.examples().remove(0));
    assert_eq!((report.habits[0].name, progress.waiting), (Habit::EarlyDraw, 0));
    let course = Course::Habit(Habit::EarlyDraw);
    rig.submit(Form::Study(Study { kind: progress.kind, course, pick: Pick::Only(example.id()) }));
    assert_eq!(rig.shown().waste().len(), example.mistake.after);
    assert_eq!(rig.play.dock().prompt().0, "From your game");
}

#[test]
fn skill_rises_when_the_play_does_and_travels_in_an_export() {
    let taught = (2..12).map(|number| (number, Strategy::taught().play(&deal(number))));
    let mut rig = with_stored(drawn(20..32).chain(taught));
    let progress = progress(&mut rig);
    let (_, now, before) = progress.comparison().unwrap();
    assert!(now > before + 0.02 && progress.history().len() > 5, "{now} {before}");
    let mut elsewhere = Rig::open("");
    assert_eq!(elsewhere.import(&rig.export()).dialog().unwrap().progress, progress);
}

#[test]
fn hinted_turns_and_undone_lines_are_not_the_players() {
    let habits = |prepare: fn(&mut Rig, Move)| {
        let mut rig = Rig::open("#deal=2");
        rig.make_all(&blunder()[..60]);
        blunder()[60..].iter().for_each(|&made| prepare(&mut rig, made));
        let progress = progress(rig.deal(None));
        progress.games[0].1.clone()
    };
    let before = habits(|_, _| {});
    assert!(habits(|rig, made| _ = rig.make(made)).costly_moves() > before.costly_moves());
    assert_eq!(habits(|rig, made| _ = rig.ask(Command::Hint).make(made)), before);
    assert_eq!(habits(|rig, made| _ = rig.make(made).press(Command::Undo)), before);
}

#[test]
fn an_older_game_whose_hints_cannot_be_placed_is_left_out() {
    let export = with_stored(drawn(2..3)).export();
    let with_hints = export.replace("\"hints\":0", "\"hints\":5");
    let games = |json: &str| progress(Rig::open("").import(json)).games.len();
    assert_eq!((games(&export), games(&with_hints)), (1, 0));
}
