//! A sample of `cargo lab audit`.

use thieves_lab::audit::audit;
use thieves_rules::RuleSet;

#[test]
fn in_every_game_the_coach_keeps_its_word() {
    for &rules in RuleSet::ALL {
        let found = audit(rules, 100_001..100_002);
        assert_eq!(found.faults, [""; 0]);
        assert!(found.hints.concrete > 0, "{}: {found}", rules.name);
    }
}

#[test]
fn most_costly_decisions_have_a_concrete_reason() {
    for game in ["forty-thieves", "spider"] {
        let found = audit(game.parse().unwrap(), 100_010..100_016);
        let costly = found.costly_decisions;
        assert_eq!(found.faults, [""; 0]);
        assert!(costly.all >= 5 && costly.concrete * 100 >= costly.all * 85, "{game}: {found}");
    }
}
