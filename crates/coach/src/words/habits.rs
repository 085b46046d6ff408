//! Habits: what each is called, and its cure.

use thieves_rules::{Action, Position, RuleSet};
use thieves_words::say;

use crate::facts::Fact;
use crate::habit::Habit;
use crate::plan::after;
use crate::review::Decision;
use crate::school::HabitCost;

pub fn title(habit: Habit) -> &'static str {
    match habit {
        Habit::EarlyDraw => say!(habit_early_draw),
        Habit::NeedlessBuild => say!(habit_needless_build),
        Habit::FilledGap => say!(habit_filled_gap),
        Habit::HastyHome => say!(habit_hasty_home),
        Habit::EarlyDeal => say!(habit_early_deal),
        Habit::HastyTurn => say!(habit_hasty_turn),
        Habit::OffSuit => say!(habit_off_suit),
    }
}

/// What was wrong with a move, to follow it after a colon.
pub fn instance(position: &Position, decision: &Decision) -> &'static str {
    let is_twin = matches!(decision.fact, Some(Fact::SendsTwin { .. }));
    let better_fills_too = Habit::of(position, decision.better.moves[0]) == Habit::FilledGap;
    match decision.habit {
        Habit::EarlyDraw | Habit::EarlyDeal => say!(fault_too_soon),
        Habit::HastyHome if is_twin => say!(fault_wrong_twin),
        _ if comes_later(position, decision) => say!(fault_too_soon),
        Habit::FilledGap if better_fills_too => say!(fault_wrong_card),
        Habit::FilledGap => say!(fault_pile_spent),
        Habit::NeedlessBuild => say!(fault_needless_build),
        Habit::HastyHome => say!(fault_hasty_home),
        Habit::HastyTurn => say!(fault_hasty_turn),
        Habit::OffSuit => say!(fault_off_suit),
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
        Habit::EarlyDraw if rules.has_waste() => say!(cure_early_draw),
        Habit::EarlyDraw => say!(cure_early_shift),
        Habit::NeedlessBuild => say!(cure_needless_build),
        Habit::FilledGap => say!(cure_filled_gap),
        Habit::HastyHome => say!(cure_hasty_home),
        Habit::EarlyDeal => say!(cure_early_deal),
        Habit::HastyTurn => {
            say!(cure_hasty_turn)
        }
        Habit::OffSuit => say!(cure_off_suit),
    }
}

/// "9 times in 15 games. On average it took 8 percentage points off your chance of winning."
pub fn toll(habit: &HabitCost, games: usize) -> String {
    let points = (habit.thousandths / habit.times.max(1)).saturating_add(5) / 10;
    say!(habit_toll, times = habit.times.max(1), games, points)
}
