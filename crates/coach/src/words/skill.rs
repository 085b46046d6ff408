//! A player's skill.

use thieves_rules::RuleSet;
use thieves_rules::games::GameRecord;
use thieves_words::say;

use crate::school::{Level, Report};

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Beginner => say!(level_beginner),
        Level::Casual => say!(level_casual),
        Level::Steady => say!(level_steady),
        Level::Strong => say!(level_strong),
        Level::Expert => say!(level_expert),
    }
}

/// "about 1 deal in 9", "about 8 deals in 10"
fn share(skill: f32) -> String {
    match skill {
        0.95.. => say!(share_nearly_all).to_owned(),
        0.365.. => say!(share_in_ten, deals = (10.0 * skill).round() as u32),
        0.05.. => say!(share_one_in, deals = (1.0 / skill).round() as u32),
        0.01.. => say!(share_one_in, deals = 10 * (0.1 / skill).round() as u32),
        _ => say!(share_hardly_any).to_owned(),
    }
}

pub fn estimate(report: &Report, rules: &RuleSet) -> Option<String> {
    let hints = f32::from(GameRecord::of(rules).rates.hints_win) / 100.0;
    Some(say!(skill_estimate, yours = share(report.skill?), hints = share(hints)))
}

/// Of the last so many games, and as many before them.
pub fn compared(games: usize, now: f32, before: f32) -> String {
    let [now, before] = [now, before].map(super::percent);
    say!(skill_compared, games, now, before)
}

#[test]
fn a_share_in_words_is_within_five_points_and_a_quarter_of_itself() {
    for skill in (10..950).map(|thousandths| thousandths as f32 / 1000.0) {
        let told = share(skill);
        let numbers: Vec<f32> = told.split(' ').filter_map(|word| word.parse().ok()).collect();
        let error = (numbers[0] / numbers[1] - skill).abs();
        assert!(error <= 0.0501 && error <= skill / 4.0 + 0.0001, "{skill}: {told}");
    }
}
