//! The chance, a review's decisions, trials, puzzles, and the progress that they leave.

use thieves_coach::{Outcome, played_in_haste, puzzles};
use thieves_rules::{Move, Place, RuleSet, Start, parse_moves};

use super::rig::{Rig, assert_contains};
use crate::game::course;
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

#[test]
fn the_chance_is_in_the_coachs_dialog_and_on_the_table_it_is_help() {
    let mut rig = Rig::open("#deal=2");
    let chance = dialog(&mut rig, Dialog::Coach).chance.unwrap();
    assert!((1..1000).contains(&chance) && !rig.play.game().summary.coached);
    assert_eq!(rig.play.chance_on_table(), None);
    rig.turn_on(Switch::ShowChance).wait(300).think();
    assert_eq!(rig.play.chance_on_table(), Some(format!("≈{}% chance", (chance + 5) / 10)));
    assert!(rig.play.game().summary.coached);
    assert_eq!(rig.play("s").play.chance_on_table().unwrap(), "≈ …");
}

#[test]
fn a_second_press_on_hint_tells_the_plan_that_the_hints_then_follow() {
    let mut rig = Rig::open("#deal=2");
    rig.hint();
    assert!(rig.ask(Command::Hint).line().starts_with("The plan is one move: turn a card, since"));
    while rig.hint() == Move::Draw {
        rig.make(Move::Draw);
    }
    let plan = rig.ask(Command::Hint).line();
    assert!(plan.starts_with("The plan: ") && plan.ends_with("turn a card."), "{plan}");
    let mut steps = 1;
    while let next @ Move::Carry { .. } = rig.hint() {
        rig.make(next);
        steps += 1;
    }
    assert_eq!(plan.split(", ").count(), steps, "{plan}");
}

#[test]
fn a_long_plan_is_begun_in_words_and_stepped_through_on_the_table() {
    let mut rig = Rig::open("#deal=2");
    while let (next, false) = (rig.hint(), rig.ask(Command::Hint).line().ends_with("and so on.")) {
        rig.make(next);
    }
    assert_eq!(rig.line().split(", ").count(), 6);
    let (first, moves) = (rig.lit(), rig.moves());
    let dock = rig.take_offer("See it all").play.dock();
    assert_eq!((rig.lit(), dock.length >= 5), (first, true));
    assert_contains(&rig.control(Control::Step(1)).play.dock().caption(), "Next: ");
    assert_eq!(rig.control(Control::Close).moves(), moves);
}

#[test]
fn why_not_rules_on_a_move_without_making_it_or_showing_a_card() {
    let mut rig = Rig::open(&deal_link(2, &blunder()[..60]));
    while !matches!(rig.hint(), Move::Carry { from: thieves_rules::Place::Waste, .. }) {
        rig.make(rig.lit().unwrap());
    }
    let (before, moves) = (rig.shown().clone(), rig.moves());
    rig.take_offer("Why not…?").click(Place::Stock);
    assert!(outcome(&mut rig).is_some());
    assert_eq!((rig.shown(), rig.moves()), (&before, moves));
    assert_eq!(rig.control(Control::PlayFromHere).moves(), moves + 1);
}

#[test]
fn the_graph_comes_first_and_a_costly_decision_can_be_tried_again() {
    let mut rig = Rig::open(&deal_link(2, &blunder()));
    let graph = rig.press(Command::Review).answer(Lane::Chances).unwrap();
    let dock = rig.send(graph).play.dock();
    assert_eq!((dock.report().chances.len(), dock.is_running), (86, true));

    let (dock, better) = (rig.think().play.dock(), rig.lit().unwrap());
    let decision = dock.decision().unwrap();
    assert_eq!(
        (&decision, better.to_string()),
        (&dock.report().decisions[0], decision.better[0].clone())
    );
    assert_contains(&dock.caption(), &format!("Move {}, ", decision.after + 1));
    assert_contains(&dock.summary(), "and your play cost");

    rig.control(Control::TryAgain).play(&decision.played.join(" "));
    assert_eq!((outcome(&mut rig), rig.lit()), (Some(Outcome::Wrong), None));
    assert_contains(&rig.play.dock().caption(), "That costs");
    assert!(!rig.play.dock().caption().contains("Better"));
    rig.press(Command::Undo);
    for made in parse_moves(&decision.better.join(" ")).unwrap() {
        rig.make(made).think();
    }
    assert_eq!(outcome(&mut rig), Some(Outcome::Right));
    assert_eq!(rig.key(Key::PutDown, None).play.dock(), dock);
    rig.control(Control::TryAgain).make(better).think().control(Control::PlayFromHere);
    assert_eq!((rig.moves(), rig.play.dock_kind()), (decision.after + 1, None));
}

#[test]
fn a_puzzle_shows_why_a_try_fails_and_keeps_its_progress_and_the_game() {
    let (mut rig, lesson) = (Rig::open("#deal=2"), puzzles::lessons().remove(0).puzzle);
    let begin = Form::Puzzle { id: lesson.id.clone(), cards: lesson.position.to_string() };
    rig.play("s").submit(begin.clone()).make(lesson.tempting);
    assert_eq!(outcome(&mut rig), Some(Outcome::Wrong));
    assert_contains(&rig.play.dock().caption(), "No moves win after that");
    assert!(!rig.control(Control::Seek(usize::MAX)).shown().is_won());

    assert_eq!(rig.ask(Command::Hint).play.dock().trial.outcome, Some(Outcome::Shown));
    assert!(rig.control(Control::Seek(usize::MAX)).shown().is_won());
    rig.control(Control::TryAgain).make(lesson.answer);
    assert_eq!(
        (outcome(&mut rig), rig.play.session().training().solved.len()),
        (Some(Outcome::Right), 0)
    );
    assert_contains(&rig.play.dock().caption(), "(empties piles 5 and 8 in five moves). Solve");

    rig.submit(begin).make(lesson.answer).think().control(Control::Close).reload();
    assert_eq!((rig.play.session().training().solved, rig.moves()), (vec![lesson.id], 1));
}

#[test]
fn a_puzzles_answer_names_the_move_that_decides_it() {
    let mut rig = Rig::open("#deal=2");
    let needs_readying = |it: &puzzles::Puzzle| it.position.can_be_taken_back(it.answer);
    let puzzle = puzzles::all().into_iter().find(needs_readying).unwrap();
    rig.submit(Form::Puzzle { id: puzzle.id, cards: puzzle.position.to_string() });
    let answer = rig.ask(Command::Hint).play.dock().caption();
    let number: usize = answer.split(' ').nth(1).unwrap().parse().unwrap();
    for nth in 1..=number {
        let next = rig.control(Control::Seek(nth - 1)).lit().unwrap();
        assert_eq!(answer.contains(&rig.shown().describe(next)), nth == number, "{answer}");
    }
}

#[test]
fn playing_on_from_a_puzzle_gives_up_no_game() {
    let (mut rig, lesson) = (Rig::open("#deal=2"), puzzles::lessons().remove(0).puzzle);
    rig.play("s").submit(Form::Puzzle { id: lesson.id, cards: lesson.position.to_string() });
    rig.make(lesson.answer).think().control(Control::PlayFromHere);
    assert!(rig.play.game().summary.open_stock && rig.moves() == 1);
    assert!(rig.take_offer("Back to deal 2").play.game().summary.is_in_progress());
}

#[test]
fn a_game_that_is_given_up_leaves_its_cost_in_the_statistics_and_its_losing_move_as_a_puzzle() {
    let mut rig = Rig::open("#deal=2");
    rig.make_all(&blunder()).submit(Form::Deal(None)).play("s");
    let debrief = rig.answer(Lane::Background).unwrap();
    let state = dialog(rig.send(debrief), Dialog::Statistics);
    assert!(matches!(state.sheet.costs[..], [cost] if cost > 0), "{:?}", state.sheet.costs);
    let own = course::shelves(&state.training.own).pop().unwrap().exercises;
    assert_eq!(own[0].cards, crate::testing::after(&deal(2), &blunder()[..84]).to_string());
}

#[test]
fn a_review_says_that_the_coach_failed_and_recovers_with_it() {
    let hasty = played_in_haste(Start::Deal(RuleSet::FORTY_THIEVES, "393".parse().unwrap()));
    let mut rig = Rig::open(&deal_link(393, &hasty.moves[..5]));
    rig.press(Command::Review).send(Event::WorkerFailed("it could not be fetched".into()));
    assert_contains(&rig.play.dock().finding(), "The coach stopped");
    assert_contains(&rig.play.warning(), "stopped: it could not be fetched.");
    let dock = rig.control(Control::ThinkLonger).think().play.dock();
    assert_eq!(
        (dock.kind, dock.finding().as_str()),
        (DockKind::Review, "No play could have won these cards.")
    );
    assert_eq!((dock.report().chances.len(), rig.play.warning().as_str()), (6, ""));
}
