//! A game's chances, what luck and play did to them, and its costliest decisions.

pub mod graph;
mod reviewer;

use serde::{Deserialize, Serialize};

pub use reviewer::Reviewer;

/// It holds nothing that the player could not have seen at the time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each position, the start included. Empty in a game that has no chances.
    pub chances: Vec<f32>,
    /// With `play`, it sums to the last chance less the first. Both are `None` until every decision
    /// has been judged.
    pub luck: Option<f32>,
    pub play: Option<f32>,
    /// The three costliest at most, in that order.
    pub decisions: Vec<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// How many moves had been made before it.
    pub after: usize,
    pub played: Vec<String>,
    pub better: Vec<String>,
    pub cost: f32,
    /// Sentences that say what was wrong with the one, and what the other is for.
    pub reason: String,
}

/// Whole points of a hundred.
pub fn points(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

/// "34%". An estimate is never said to be certain by rounding.
pub fn percent(chance: f32) -> String {
    match points(chance) {
        0 if chance > 0.0 => "under 1%".to_owned(),
        100 if chance < 1.0 => "over 99%".to_owned(),
        points => format!("{points}%"),
    }
}

impl Decision {
    /// `played` is the move in words.
    pub fn told(&self, played: &str) -> String {
        let (number, cost) = (self.after + 1, points(self.cost));
        format!(
            "Move {number}, {played}, cost {cost} point{}. {}",
            if cost == 1 { "" } else { "s" },
            self.reason
        )
    }
}

impl Review {
    /// What luck and play did, in a sentence.
    pub fn summary(&self) -> Option<String> {
        let (first, last) = (self.chances.first()?, self.chances.last()?);
        let told = |change: i32| match change {
            0 => "changed nothing".to_owned(),
            1 => "added 1 point".to_owned(),
            -1 => "cost 1 point".to_owned(),
            points @ 1.. => format!("added {points} points"),
            points => format!("cost {} points", -points),
        };
        // Luck takes the rounding, so that the figures add up as they are printed.
        let play = points(self.play?);
        let luck = points(*last) - points(*first) - play;
        Some(format!(
            "Your chance went from {} to {}. Over all its ups and downs, luck {}, and your play {}.",
            percent(*first),
            percent(*last),
            told(luck),
            told(play)
        ))
    }
}

#[test]
fn the_summarys_figures_add_up() {
    let (luck, play) = (Some(0.056), Some(-0.802));
    let summary = Review { chances: vec![0.746, 0.0], luck, play, decisions: Vec::new() }.summary();
    assert!(summary.unwrap().ends_with("luck added 5 points, and your play cost 80 points."));
}
