//! Questions and answers, which pass between the page and the worker as JSON.

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Position, Replay, Start, View};

use crate::review::Review;
use crate::trial::Ruling;

/// How a hint moves a run in a game that moves one card at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Runs {
    CardByCard,
    /// As one step, for the sequence shortcut.
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The fair hint. The order of the unseen cards never leaves the page.
    Hint(View, Runs),
    /// The hints up to the next card, in words.
    Plan(View),
    Chance(View),
    /// Whether it can be won, searching up to so many nodes.
    Verdict(Position, u64),
    /// The same, and then a search for a win short enough to watch.
    Line(Position, u64),
    /// What following the hints makes of it.
    Par(Position),
    About(Topic, Replay),
}

/// What is asked about a start and some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// The first of the moves, which win, as a hint.
    HintAlong(Runs),
    /// A review with its chances alone, which is soon there.
    Chances,
    Review,
    /// What a finished game's decisions cost, and its losing move if that is quickly proved.
    Debrief,
    FairTrial,
    /// A fair trial that keeps the better move to itself until it is asked for.
    Retry,
    Puzzle,
}

/// Chances and costs are in thousandths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A move and its reason.
    Hint(Move, String),
    /// Nothing can be drawn, and no move makes progress.
    NoHint,
    Plan {
        text: String,
        has_more: bool,
    },
    Chance(usize),
    Winnable(Vec<Move>),
    Lost,
    NotKnown,
    /// Where following the hints ends.
    Par {
        home: usize,
        moves: usize,
    },
    Review(Review),
    Debrief {
        cost: Option<usize>,
        turning_point: Option<usize>,
    },
    Ruling(Ruling),
}

impl Question {
    pub fn about(topic: Topic, start: Position, moves: Vec<Move>) -> Question {
        Question::About(topic, Replay { start: Start::Position(start), moves })
    }
}

#[test]
fn cards_and_moves_read_back_as_they_were_written() {
    for game in thieves_rules::RuleSet::ALL {
        let start = Position::deal(*game, "2".parse().unwrap());
        let moves = start.legal_moves().split_off(start.legal_moves().len() - 1);
        let questions = [
            Question::Chance(View::of(&start)),
            Question::Verdict(start.clone(), 7),
            Question::about(Topic::Review, start, moves),
        ];
        let json = serde_json::to_string(&questions).unwrap();
        assert_eq!(serde_json::from_str::<[Question; 3]>(&json).unwrap(), questions);
    }
}
