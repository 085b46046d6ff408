//! A player's skill.

use thieves_rules::RuleSet;
use thieves_rules::games::GameRecord;

use crate::school::{Level, Report};

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Casual => "Casual",
        Level::Steady => "Steady",
        Level::Strong => "Strong",
        Level::Expert => "Expert",
    }
}

/// "about 1 deal in 9", "about 8 deals in 10"
fn share(skill: f32) -> String {
    match skill {
        0.95.. => "nearly every deal".to_owned(),
        0.365.. => format!("about {} deals in 10", (10.0 * skill).round()),
        0.05.. => format!("about 1 deal in {}", (1.0 / skill).round()),
        0.01.. => format!("about 1 deal in {}", 10.0 * (0.1 / skill).round()),
        _ => "fewer than 1 deal in 100".to_owned(),
    }
}

pub fn estimate(report: &Report, rules: &RuleSet) -> Option<String> {
    let hints = f32::from(GameRecord::of(rules).rates.hints_win) / 100.0;
    Some(format!("Play like yours wins {}. The hints win {}.", share(report.skill?), share(hints)))
}

/// Of the last so many games, and as many before them.
pub fn compared(games: usize, now: f32, before: f32) -> String {
    let [now, before] = [now, before].map(super::percent);
    format!("Your last {games} games point to {now}, and the {games} before to {before}.")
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
