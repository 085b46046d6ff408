//! Habits: what each is called, and its cure.

use thieves_rules::RuleSet;

use crate::habit::Habit;
use crate::school::HabitCost;

pub fn title(habit: Habit) -> &'static str {
    match habit {
        Habit::EarlyDraw => "Turning a card too soon",
        Habit::NeedlessBuild => "Needless builds",
        Habit::FilledGap => "Spending empty piles",
        Habit::HastyHome => "Hasty moves home",
        Habit::EarlyDeal => "Dealing too soon",
        Habit::HastyTurn => "Turning cards up in haste",
        Habit::OffSuit => "Building off suit",
    }
}

/// One move of that habit.
pub fn instance(habit: Habit) -> &'static str {
    match habit {
        Habit::EarlyDraw => "an early draw",
        Habit::NeedlessBuild => "a needless build",
        Habit::FilledGap => "a filled gap",
        Habit::HastyHome => "a hasty move home",
        Habit::EarlyDeal => "an early deal",
        Habit::HastyTurn => "a hasty turn",
        Habit::OffSuit => "a build off suit",
    }
}

/// As a clause.
pub fn cure(habit: Habit, rules: &RuleSet) -> &'static str {
    match habit {
        Habit::EarlyDraw if rules.has_waste() => "plan the whole turn before you turn a card",
        Habit::EarlyDraw => "make every useful move before you shift",
        Habit::NeedlessBuild => "before you build, ask what that card covers",
        Habit::FilledGap => "before you fill an empty pile, ask how to get one back",
        Habit::HastyHome => "before a card goes home, ask what needs it or its place",
        Habit::EarlyDeal => "make every useful move before you deal",
        Habit::HastyTurn => {
            "before you turn a card up, ask what should move first, and in which pile"
        }
        Habit::OffSuit => "before you cover another suit, ask what that ties up",
    }
}

/// "9 times in your last 15 games, which cost 80 points of chance in all."
pub fn toll(habit: &HabitCost, games: usize) -> String {
    let times = match habit.times {
        1 => "Once".to_owned(),
        2 => "Twice".to_owned(),
        times => format!("{times} times"),
    };
    let games = if games == 1 { "1 game".to_owned() } else { format!("{games} games") };
    let points = habit.thousandths.saturating_add(5) / 10;
    format!("{times} in {games}, at a cost of {points} points of chance in all.")
}
