//! What the school ships is what it claims to be.

use tempfile::tempdir;
use thieves_coach::school::{Curriculum, Problem, drill};
use thieves_coach::words::{drills, lessons};
use thieves_coach::{Analyst, Habit, Outcome, after, finish};
use thieves_lab::audit::claims::check_reason;
use thieves_lab::school::drills::LEAST_MARGIN;
use thieves_lab::school::{self, puzzles};
use thieves_rules::{Move, RuleSet, Turn};
use thieves_solver::taught::Strategy;
use thieves_words::say;

use crate::lab;

fn schools() -> impl Iterator<Item = (RuleSet, Curriculum)> {
    let all = RuleSet::ALL.iter().map(|rules| (*rules, Curriculum::shipped(rules)));
    all.filter(|(_, curriculum)| !curriculum.problems.is_empty())
}

#[test]
fn the_classic_game_has_a_thousand_drills_and_a_third_only_turn_a_card() {
    let curriculum = Curriculum::shipped(&RuleSet::FORTY_THIEVES);
    assert!(curriculum.drills().count() >= 1000 && curriculum.puzzles().count() >= 300);
    for ratings in [0..1200, 1200..1600, 1600..2001] {
        let drills = curriculum.drills().filter(|it| ratings.contains(&it.rating.unwrap()));
        let draws = drills.clone().filter(|it| it.answer == [Move::Draw]).count();
        assert!((3 * draws).abs_diff(drills.count()) < 6);
    }
}

#[test]
fn every_problem_is_legal_and_has_an_id_of_its_own() {
    let mut ids = std::collections::HashSet::new();
    for (rules, curriculum) in schools() {
        for problem in &curriculum.problems {
            let position = problem.position();
            assert!(ids.insert(problem.id.clone()) && *position.rules() == rules, "{problem}");
            after(&position, &problem.answer);
            let habit = Habit::of(&position, problem.tempting).name();
            assert!(problem.rating.is_none() || problem.shelf == habit, "{problem}");
        }
    }
}

/// What a marked turn is told must be true of the better way and not of the worse.
fn marked(analyst: &mut Analyst, problem: &Problem, moves: &[Move]) -> (Outcome, f32) {
    let turn = Turn::at(&problem.position(), false);
    let ruling = finish(|| drill::mark(analyst, &turn, moves, problem.tempting));
    let (text, contrast) = (drills::ruling(turn.position(), &ruling), ruling.contrast.unwrap());
    let gain = ["A better way ", "Unlike that, yours "]
        .iter()
        .find_map(|lead| Some(text.split_once(lead)?.1.split_once('.')?.0));
    if let Some(gain) = gain {
        let position = after(turn.position(), &moves[..contrast.after]);
        let (better, worse) = (&contrast.better.moves, &contrast.played.moves);
        assert_eq!(
            check_reason(&position, &format!(". That {gain}"), better, worse),
            Ok(true),
            "{text}"
        );
    }
    (ruling.outcome, contrast.cost())
}

#[test]
fn in_a_sample_of_drills_the_answer_is_right_by_a_wide_margin_and_the_tempting_move_wrong() {
    for (_, curriculum) in schools() {
        for problem in curriculum.drills().step_by(40) {
            let (analyst, turn) = (&mut Analyst::default(), Turn::at(&problem.position(), false));
            let (outcome, margin) = marked(analyst, problem, &problem.answer);
            assert!(outcome == Outcome::Right && margin >= LEAST_MARGIN, "{problem}");
            let tempted = finish(|| analyst.beginning_with(&turn, &[problem.tempting])).moves;
            assert_eq!(marked(analyst, problem, &tempted).0, Outcome::Wrong, "{problem}");
        }
    }
}

#[test]
fn a_sample_of_the_puzzles_is_made_again_and_holds() {
    for (rules, curriculum) in schools() {
        for (nth, puzzle) in curriculum.puzzles().enumerate() {
            let Some(deal) = puzzle.id.rsplit('-').nth(1).and_then(|deal| deal.parse().ok()) else {
                assert!(puzzles::holds(puzzle), "{puzzle}");
                continue;
            };
            let is_made = || puzzles::of_deal(rules, deal).iter().any(|(_, made)| made == puzzle);
            assert!(nth % 30 > 0 || is_made(), "{puzzle}");
        }
    }
}

#[test]
fn each_lesson_has_words_and_three_to_five_positions_of_its_theme() {
    let mut counts = Vec::new();
    for (rules, curriculum) in schools() {
        assert_eq!(school::lessons::make(&rules, &curriculum), curriculum.lessons);
        for lesson in &curriculum.lessons {
            assert!(
                lessons::lesson(&lesson.name).is_some() && (3..=5).contains(&lesson.problems.len())
            );
        }
        counts.push((rules.name, curriculum.lessons.len()));
    }
    let wanted = [("forty-thieves", 10), ("spider", 5), ("beleaguered-castle", 2), ("crescent", 2)];
    assert!(wanted.iter().all(|it| counts.contains(it)), "{counts:?}");
}

#[test]
fn the_taught_strategy_wins_what_how_to_play_says() {
    let wins = school::strategy::wins(&Strategy::taught(), 4000).iter().filter(|&&won| won).count();
    for (code, _) in thieves_words::LANGUAGES {
        thieves_words::speak(thieves_words::compiled::catalogue(code), false);
        let lead = say!(strategy_lead).replace(',', ".");
        assert!(wins >= 480 && lead.contains(&format!(" {:.1}", wins as f32 / 40.0)), "{wins}");
        let points = |row: &str| row.split(';').nth(1).unwrap().replace('−', "-").parse().unwrap();
        let points: Vec<i32> = say!(strategy_table).lines().skip(1).map(points).collect();
        assert_eq!(points, Vec::from_iter(Strategy::taught().points.iter().map(|rule| rule.1)));
    }
}

#[test]
fn drills_are_made_and_the_measures_run_and_go_on_from_their_logs() {
    let folder = tempdir().unwrap();
    for line in [
        "make-drills forty-thieves @ --count 3",
        "check-drills spider-one-suit @check.log --sample 1 --stocks 2",
        "habits forty-thieves @ --games 1",
        "ladder forty-thieves @ --pupils hasty,taught-3 --deals 20 --games 2",
    ] {
        assert_eq!(
            [lab(folder.path(), line), lab(folder.path(), line)],
            [Ok(true), Ok(true)],
            "{line}"
        );
    }
    let drills = std::fs::read_to_string(folder.path().join("drills.txt")).unwrap();
    assert_eq!(
        drills.lines().filter_map(|it| Problem::read(it, &RuleSet::FORTY_THIEVES)).count(),
        3
    );
}
