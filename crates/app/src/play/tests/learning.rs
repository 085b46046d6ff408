//! The chance, a review's decisions, trials and puzzles.

use thieves_coach::deals::Grade;
use thieves_coach::review::Finding;
use thieves_coach::{Outcome, played_in_haste, words};
use thieves_rules::{Move, Place, RuleSet, Start, View};

use super::rig::{Rig, assert_contains};
use crate::game::course::Course;
use crate::game::link;
use crate::play::{Command, Control, Dialog, DockKind, Event, Form, Lane};
use crate::store::settings::Switch;
use crate::table::keys::Key;
use crate::testing::{blunder, deal, deal_link};

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.think().play.dock().trial.outcome
}

fn dialog(rig: &mut Rig, dialog: Dialog) -> &crate::play::DialogState {
    rig.ask(Command::Dialog(Some(dialog))).dialog().unwrap()
}

fn arrows(rig: &Rig) -> [Option<Move>; 2] {
    rig.play.table().unwrap().2.arrows
}

#[test]
fn the_chance_is_in_the_coachs_dialog_and_on_the_table_it_is_help() {
    let mut rig = Rig::open("#deal=2");
    let chance = dialog(&mut rig, Dialog::Coach).chance.unwrap().figure().unwrap();
    assert!(0.0 < chance && chance < 1.0 && !rig.play.game().summary.coached);
    assert_eq!(rig.play.chance_on_table(), None);
    rig.turn_on(Switch::ShowChance).wait(300).think();
    assert_eq!(rig.play.chance_on_table(), Some(format!("≈{:.0}% chance", 100.0 * chance)));
    assert!(rig.play.game().summary.coached);
    assert_eq!(rig.play("s").play.chance_on_table().unwrap(), "≈ …");
    assert!(rig.ask(Command::Verdict).play.chance_on_table().unwrap().ends_with('%'));
    assert_eq!(rig.go_to("#deal=393").ask(Command::Verdict).play.chance_on_table(), None);
}

/// Presses Hint until it has come round to the best plan, and returns what it said on the way.
fn plans(rig: &mut Rig) -> Vec<String> {
    let mut said = vec![rig.ask(Command::Hint).line()];
    while !said[said.len() - 1].starts_with("The plan") {
        said.push(rig.ask(Command::Hint).line());
    }
    said
}

#[test]
fn further_presses_on_hint_show_the_next_plans_down_and_then_the_best_in_full() {
    let mut rig = Rig::open("#deal=2&moves=2-1");
    let best = rig.hint();
    let next = rig.hint();
    assert!(next != best && rig.line().starts_with("Next best, ") && rig.line().contains('%'));
    assert!(plans(&mut rig).pop().unwrap().ends_with("turn a card.") && rig.lit() == Some(best));

    rig.go_to("#deal=12&game=beleaguered-castle").ask(Command::Verdict).hint();
    assert!(plans(&mut rig).pop().unwrap().starts_with("The plan, which wins: "));
}

#[test]
fn a_long_plan_is_begun_in_words_and_stepped_through_on_the_table() {
    let mut rig = Rig::open("#deal=2");
    while let (next, false) = (rig.hint(), plans(&mut rig).pop().unwrap().ends_with("and so on.")) {
        rig.make(next);
    }
    let (first, moves) = (rig.lit(), rig.moves());
    let dock = rig.take_offer("See it all").play.dock();
    assert_eq!((rig.lit(), dock.length >= 4), (first, true));
    assert_contains(&rig.control(Control::Step(1)).play.dock().caption(), "Next, ");
    assert_eq!(rig.control(Control::Close).moves(), moves);
}

#[test]
fn why_not_rules_on_a_move_without_making_it_or_showing_a_card() {
    let mut rig = Rig::open(&deal_link(2, &blunder()[..60]));
    while !matches!(rig.hint(), Move::Carry { from: thieves_rules::Place::Waste, .. }) {
        rig.make(rig.lit().unwrap());
    }
    let (before, moves) = (View::of(rig.shown()), rig.moves());
    rig.take_offer("Why not…?").click(Place::Stock);
    assert!(outcome(&mut rig).is_some());
    assert!(arrows(&rig).contains(&Some(Move::Draw)));
    assert_eq!((View::of(rig.shown()), rig.moves()), (before, moves));
    assert_eq!(rig.control(Control::PlayFromHere).moves(), moves + 1);
}

#[test]
fn a_review_offers_another_try_before_the_answer_and_ends_with_a_thing_to_take_away() {
    let mut rig = Rig::open(&deal_link(2, &blunder()[..80]));
    let dock = rig.ask(Command::Review).play.dock();
    let decision = dock.finding().unwrap().decision().clone();
    assert_eq!(
        (&decision, arrows(&rig)),
        (&dock.review.review.decisions[0], [Some(Move::Draw), None])
    );
    assert_contains(&dock.label(), "% → ");
    assert_eq!(dock.caption(), "You chose to turn a card: too soon. What was better?");

    rig.control(Control::TryAgain).make(decision.made());
    assert_eq!((outcome(&mut rig), rig.lit()), (Some(Outcome::Wrong), None));
    assert!(rig.play.dock().caption().starts_with(&dock.label()));
    rig.press(Command::Undo);
    for &made in &decision.better.moves {
        if outcome(&mut rig) != Some(Outcome::Right) {
            rig.make(made);
        }
    }
    assert_eq!(outcome(&mut rig), Some(Outcome::Right));
    assert_eq!(rig.key(Key::PutDown, None).play.dock(), dock);

    let better = decision.better.moves[0];
    assert!(rig.control(Control::ShowAnswer).play.dock().caption().starts_with("Better: "));
    assert_eq!(arrows(&rig), [Some(Move::Draw), Some(better)]);
    assert_contains(&rig.control(Control::ShowPlan).play.dock().caption(), "The plan: ");
    assert_eq!(rig.lit(), Some(better));
    (0..dock.review.findings.len()).for_each(|_| _ = rig.control(Control::NextFinding));
    assert_contains(&rig.play.dock().caption(), ": plan the whole turn");
    rig.control(Control::NextFinding).control(Control::TryAgain).make(better).think();
    rig.control(Control::PlayFromHere);
    assert_eq!((rig.moves(), rig.play.dock_kind()), (decision.after + 1, None));
}

#[test]
fn a_review_opens_on_a_losing_move_that_could_be_seen_and_offers_nothing_after_it() {
    let game = include_str!("../../../../../testdata/coach/late-losing-move.txt")
        .parse::<thieves_rules::Replay>()
        .unwrap();
    let mut rig = Rig::open(&link::write(&game, false));
    let dock = rig.ask(Command::Review).play.dock();
    assert_eq!((dock.place().as_str(), dock.can_be_tried_again()), ("Move 126", true));
    assert!(dock.review.findings.iter().all(|finding| finding.decision().after < 126));
    assert_contains(&rig.control(Control::ShowAnswer).play.dock().caption(), ". That ");
}

#[test]
fn a_review_praises_a_good_move_that_was_the_players_own() {
    let mut rig = Rig::open("#deal=2");
    let moves = thieves_solver::Player::default().play_out(&mut deal(2));
    let is_praised = |rig: &mut Rig| {
        let findings = rig.ask(Command::Review).play.dock().review.findings;
        findings.iter().any(|finding| matches!(finding, Finding::GoodFind(_)))
    };
    assert!(is_praised(rig.make_all(&moves[..90])));
    assert!(!is_praised(rig.ask(Command::Hint)));
}

#[test]
fn a_puzzle_shows_why_a_try_fails_and_keeps_its_progress_and_the_game() {
    let mut rig = Rig::open("#deal=2");
    let puzzle = rig.play("s").study(Course::Puzzles(Grade::Easy)).problem();
    rig.make(puzzle.tempting);
    assert_eq!(outcome(&mut rig), Some(Outcome::Wrong));
    assert_contains(&rig.play.dock().caption(), "No moves win after that");
    assert!(!rig.control(Control::Seek(usize::MAX)).shown().is_won());

    let nudge = rig.press(Command::Restart).ask(Command::Hint).play.dock().caption();
    assert!(nudge.starts_with("Think about the ") && nudge.contains("does not count"), "{nudge}");
    assert_eq!(rig.ask(Command::Hint).play.dock().trial.outcome, Some(Outcome::Shown));
    assert!(rig.control(Control::Seek(usize::MAX)).shown().is_won());
    rig.control(Control::TryAgain).make_all(&puzzle.answer);
    assert_eq!(
        (outcome(&mut rig), rig.play.session().training().solved.len()),
        (Some(Outcome::Right), 0)
    );
    assert_contains(&rig.play.dock().caption(), "after which no moves win. Solve");

    rig.study(Course::Puzzles(Grade::Easy))
        .make_all(&puzzle.answer)
        .think()
        .control(Control::Close)
        .reload();
    assert_eq!((rig.play.session().training().solved, rig.moves()), (vec![puzzle.id], 1));
}

#[test]
fn a_puzzles_answer_names_its_moves_from_the_first() {
    let mut rig = Rig::open("#deal=2");
    rig.study(Course::Puzzles(Grade::Medium));
    while !rig.shown().can_be_taken_back(rig.problem().answer[0]) {
        rig.submit(Form::Study(rig.play.dock().next_study()));
    }
    let answer = rig.ask(Command::Control(Control::ShowAnswer)).play.dock().caption();
    assert_contains(
        &answer,
        &format!("A win begins: {}", words::step(rig.shown(), rig.lit().unwrap())),
    );
}

#[test]
fn in_a_puzzle_the_tables_buttons_act_on_the_puzzle_and_a_reload_keeps_it() {
    let mut rig = Rig::open("#deal=2");
    let puzzle = rig.play("s").study(Course::Puzzles(Grade::Easy)).problem();
    let solved =
        rig.make_all(&puzzle.answer).think().control(Control::PlayFromHere).shown().clone();
    assert_eq!(rig.ask(Command::Verdict).play.dock().caption(), "It can be won from here.");
    let next = solved.legal_moves()[0];
    let later = rig.make(next).think().shown().clone();
    assert_eq!(rig.reload().think().shown(), &later);
    assert_eq!(rig.ask(Command::Undo).shown(), &solved);
    assert_eq!(
        rig.ask(Command::Auto).shown(),
        &crate::testing::after(&solved, &solved.auto_moves())
    );
    assert_eq!(rig.press(Command::Restart).shown(), &puzzle.position());
    assert_eq!((rig.play.game().journal(), rig.stats().played), ("s ", 1));
    assert_eq!(rig.control(Control::Close).reload().play.dock_kind(), None);
}

#[test]
fn a_game_that_is_given_up_leaves_its_cost_in_the_statistics_and_its_losing_move_as_a_puzzle() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&blunder()).deal(None).play("s");
    let debrief = rig.answer(Lane::Background).unwrap();
    let state = dialog(rig.send(debrief), Dialog::Statistics);
    assert!(
        state
            .sheet
            .latest
            .iter()
            .any(|game| game.assessment().is_some_and(|it| it.costly_moves() > 0))
    );
    assert_eq!(
        rig.study(Course::Losses).shown(),
        &crate::testing::after(&deal(2), &blunder()[..84])
    );
}

#[test]
fn a_review_says_that_the_coach_failed_and_recovers_with_it() {
    let hasty = played_in_haste(Start::Deal(RuleSet::FORTY_THIEVES, "393".parse().unwrap()));
    let mut rig = Rig::open(&deal_link(393, &hasty.moves[..5]));
    rig.press(Command::Review).send(Event::WorkerFailed("it could not be fetched".into()));
    assert_contains(&rig.play.dock().caption(), "The coach stopped");
    assert_contains(&rig.play.warning(), "stopped: it could not be fetched.");
    let dock = rig.control(Control::ThinkLonger).think().play.dock();
    assert!(dock.kind == DockKind::Review && dock.caption().starts_with("No play could have won"));
    assert_eq!((dock.review.review.chances.len(), rig.play.warning().as_str()), (6, ""));
}
