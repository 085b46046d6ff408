//! The kinds of move that can be wrong.

use serde::{Deserialize, Serialize};
use thieves_rules::{Action, Move, Place, Position, RuleSet, Suit};

/// A habit is named by the move that was made, whatever was better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    EarlyDraw,
    NeedlessBuild,
    FilledGap,
    HastyHome,
    /// This and the rest are Spider's.
    EarlyDeal,
    HastyTurn,
    OffSuit,
}

impl Habit {
    /// Of a legal move.
    pub fn of(position: &Position, made: Move) -> Habit {
        let rules = position.rules();
        match Action::of(position, made) {
            Ok(Action::Carry(_, Place::Foundation(_))) => Habit::HastyHome,
            Ok(Action::Carry(lift, to)) => match to.cards(position).last() {
                None => Habit::FilledGap,
                Some(_) if !rules.sends_suits_whole() => Habit::NeedlessBuild,
                Some(_) if position.reveals(made) => Habit::HastyTurn,
                Some(&base) if rules.joins(lift.card(position), base) => Habit::NeedlessBuild,
                Some(_) => Habit::OffSuit,
            },
            Ok(Action::DealRow) => Habit::EarlyDeal,
            _ => Habit::EarlyDraw,
        }
    }

    /// Those that a player can have in a game with hidden cards.
    pub fn all_in(rules: &RuleSet) -> Vec<Habit> {
        use Habit::*;
        if !rules.sends_suits_whole() {
            return vec![EarlyDraw, NeedlessBuild, FilledGap, HastyHome];
        }
        let has_one_suit = rules.suits == [Suit::Spades; 4];
        let all = [EarlyDeal, HastyTurn, FilledGap, OffSuit, NeedlessBuild].into_iter();
        all.filter(|&habit| habit != OffSuit || !has_one_suit).collect()
    }

    /// As in JSON and in the lists of drills.
    pub fn name(self) -> &'static str {
        match self {
            Habit::EarlyDraw => "early-draw",
            Habit::NeedlessBuild => "needless-build",
            Habit::FilledGap => "filled-gap",
            Habit::HastyHome => "hasty-home",
            Habit::EarlyDeal => "early-deal",
            Habit::HastyTurn => "hasty-turn",
            Habit::OffSuit => "off-suit",
        }
    }
}

#[test]
fn a_habit_is_one_of_its_games_and_has_one_name() {
    for rules in RuleSet::ALL.iter().filter(|rules| rules.hides_cards()) {
        let game = crate::played_in_haste(thieves_rules::Start::Deal(*rules, "2".parse().unwrap()));
        for (position, &made) in crate::positions(&game).iter().zip(&game.moves) {
            let habit = Habit::of(position, made);
            assert!(Habit::all_in(rules).contains(&habit), "{habit:?} in {}", rules.name);
            assert_eq!(serde_json::to_value(habit).unwrap(), habit.name());
        }
    }
}
