//! Samples of the deals and puzzles that ship are made again.

use std::fs;

use tempfile::tempdir;
use thieves_coach::puzzles::{all, lessons};
use thieves_lab::grading::{lost_dailies, misgraded};
use thieves_lab::puzzles::{holds, of_deal};
use thieves_rules::RuleSet;
use thieves_solver::Setup;

use crate::lab;

#[test]
fn a_sample_of_each_grade_is_what_it_claims() {
    for rules in RuleSet::ALL {
        assert_eq!(misgraded(&Setup::shipped(rules), 260), [""; 0]);
    }
}

#[test]
fn a_sample_of_the_dailies_is_winnable() {
    assert_eq!(lost_dailies(&Setup::shipped(&RuleSet::FORTY_THIEVES), 50), [""; 0]);
}

#[test]
fn a_change_to_the_search_shows_in_the_grades() {
    let mut setup = Setup::shipped(&"beleaguered-castle".parse().unwrap());
    setup.settings.beam_move_penalty = 10_000;
    assert!(!misgraded(&setup, 100).is_empty());
}

#[test]
fn grading_begins_as_the_shipped_list_does() {
    let folder = tempdir().unwrap();
    assert_eq!(lab(folder.path(), "grade beleaguered-castle @ --each 1"), Ok(true));
    let list = fs::read_to_string(folder.path().join("beleaguered-castle.txt")).unwrap();
    assert!(list.len() > 100 && thieves_rules::games::fetched_deals().contains(&list), "{list}");
}

#[test]
fn a_sample_of_the_puzzles_is_made_again_and_holds() {
    for puzzle in all().iter().step_by(30) {
        assert!(holds(puzzle), "{puzzle}");
        assert!(of_deal(puzzle.id.split('-').next().unwrap().parse().unwrap()).contains(puzzle));
    }
}

#[test]
fn in_each_lesson_the_tempting_move_loses_and_the_one_taught_wins() {
    assert_eq!(lessons().iter().filter(|lesson| holds(&lesson.puzzle)).count(), 6);
}
