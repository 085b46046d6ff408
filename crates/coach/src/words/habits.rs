//! Habits: what each is called, and its cure.

use thieves_rules::{Action, Position, RuleSet};

use crate::facts::Fact;
use crate::habit::Habit;
use crate::plan::after;
use crate::review::Decision;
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

/// What was wrong with a move, to follow it after a colon.
pub fn instance(position: &Position, decision: &Decision) -> &'static str {
    let is_twin = matches!(decision.fact, Some(Fact::SendsTwin { .. }));
    let better_fills_too = Habit::of(position, decision.better.moves[0]) == Habit::FilledGap;
    match decision.habit {
        Habit::EarlyDraw | Habit::EarlyDeal => "too soon",
        Habit::HastyHome if is_twin => "the wrong twin",
        _ if comes_later(position, decision) => "too soon",
        Habit::FilledGap if better_fills_too => "the wrong card for the empty pile",
        Habit::FilledGap => "an empty pile spent",
        Habit::NeedlessBuild => "a needless build",
        Habit::HastyHome => "a hasty move home",
        Habit::HastyTurn => "a card turned up in haste",
        Habit::OffSuit => "a build off suit",
    }
}

/// Whether the better plan makes the same move with the same card, after others.
fn comes_later(position: &Position, decision: &Decision) -> bool {
    let (made, better) = (decision.made(), &decision.better.moves);
    let card_in = |position: &Position| match Action::of(position, made) {
        Ok(Action::Carry(lift, _)) => Some(lift.card(position)),
        _ => None,
    };
    let is_same = |at: usize| card_in(&after(position, &better[..at])) == card_in(position);
    (1..better.len()).any(|at| better[at] == made && is_same(at))
}

/// As a clause.
pub fn cure(habit: Habit, rules: &RuleSet) -> &'static str {
    match habit {
        Habit::EarlyDraw if rules.has_waste() => "plan the whole turn before you turn a card",
        Habit::EarlyDraw => "make every useful move before you shift",
        Habit::NeedlessBuild => "before you build, ask what that card covers",
        Habit::FilledGap => "before you fill an empty pile, ask how to get one back",
        Habit::HastyHome => "before a card goes home, ask what needs it, and look for its twin",
        Habit::EarlyDeal => "make every useful move before you deal",
        Habit::HastyTurn => {
            "before you turn a card up, ask what should move first, and in which pile"
        }
        Habit::OffSuit => "before you cover another suit, ask what that ties up",
    }
}

/// "9 times in 15 games. On average it took 8 percentage points off your chance of winning."
pub fn toll(habit: &HabitCost, games: usize) -> String {
    let (times, average) = match habit.times {
        0 | 1 => ("Once".to_owned(), "It"),
        2 => ("Twice".to_owned(), "On average it"),
        times => (format!("{times} times"), "On average it"),
    };
    let games = if games == 1 { "1 game".to_owned() } else { format!("{games} games") };
    let points = (habit.thousandths / habit.times.max(1)).saturating_add(5) / 10;
    format!(
        "{times} in {games}. {average} took {points} percentage points off your chance of winning."
    )
}
