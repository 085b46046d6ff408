//! Samples of the deals that ship are made again.

use std::fs;

use tempfile::tempdir;
use thieves_lab::grading::{lost_dailies, misgraded};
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
    for (rules, stride) in RuleSet::ALL.iter().zip([50].into_iter().chain([121; 99])) {
        assert_eq!(lost_dailies(&Setup::shipped(rules), stride), [""; 0]);
    }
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
