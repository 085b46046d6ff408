//! Questions and answers, which pass between the page and the worker. A question is JSON. An answer is
//! packed, since reading JSON would add 10 KB to the page's first download.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use thieves_rules::{Move, Position, Replay, Turn};
use thieves_solver::missing_networks;

use crate::plan::Plan;
use crate::review::{LosingMove, Review};
use crate::school::{Assessment, Mistake, OwnMoves};
use crate::trial::Ruling;

/// A game so far, and whether it is played with every card open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: Replay,
    pub is_open: bool,
}

impl Played {
    pub fn turn(&self) -> Turn {
        Turn::of(&self.game, self.is_open)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The best plan, with its chance. The order of the unseen cards never leaves the page.
    Best(Turn),
    /// The few best plans.
    Ranked(Turn),
    /// How some moves compare with the best plan.
    Trial(Turn, Vec<Move>),
    /// Whether some moves, of which the last shows a card, are as good a turn as any. The move after
    /// them is the one that tempts.
    Drill(Turn, Vec<Move>, Move),
    /// Nothing is asked yet, but the hint and the review may be, so the worker gets them ready.
    ThinkAhead(Played),
    Review(Played),
    /// The game's last move is proved to lose, and these moves win in its place.
    LosingMove(Played, Vec<Move>),
    /// What the player's own moves in a finished game say of their play.
    Debrief(Played, OwnMoves),
    /// What following the hints makes of it.
    Par(Position),
    /// Whether it can be won, searching up to so many nodes.
    Verdict(Position, u64),
    /// The same, and then a search for a win short enough to watch.
    Line(Position, u64),
    /// A verdict on any of these positions of a game, with up to so many nodes for all such questions.
    Narrow(Replay, Range<usize>, u64),
}

impl Question {
    /// The names of the networks that must be supplied before it can be answered.
    pub fn missing_networks(&self) -> Vec<&'static str> {
        let rules = match self {
            Question::Best(turn)
            | Question::Ranked(turn)
            | Question::Trial(turn, _)
            | Question::Drill(turn, ..) => *turn.position().rules(),
            Question::ThinkAhead(Played { game, .. })
            | Question::Review(Played { game, .. })
            | Question::LosingMove(Played { game, .. }, _)
            | Question::Debrief(Played { game, .. }, _)
            | Question::Narrow(game, ..) => *game.start.position().rules(),
            Question::Par(position)
            | Question::Verdict(position, _)
            | Question::Line(position, _) => *position.rules(),
        };
        missing_networks(&rules)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Debrief {
    pub assessment: Assessment,
    /// Those that are worth trying again.
    pub mistakes: Vec<Mistake>,
    /// The position in which the losing move was made, if that is quickly proved.
    pub turning_point: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The best comes first. It has no moves where there is no hint.
    Plans(Vec<Plan>),
    Ruling(Ruling),
    Ready,
    Review(Review),
    LosingMove(LosingMove),
    Debrief(Debrief),
    /// Where following the hints ends.
    Par {
        home: usize,
        turned: usize,
        moves: usize,
    },
    Winnable(Vec<Move>),
    Lost,
    NotKnown,
    /// The position after so many moves is winnable, or lost.
    Narrowed(usize, Box<Answer>),
}

impl Answer {
    pub fn pack(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("plain data")
    }

    pub fn unpack(bytes: &[u8]) -> Option<Answer> {
        postcard::from_bytes(bytes).ok()
    }
}

#[test]
fn cards_and_moves_read_back_as_they_were_written() {
    for game in thieves_rules::RuleSet::ALL {
        let start = Position::deal(*game, "2".parse().unwrap());
        let moves = start.legal_moves().split_off(start.legal_moves().len() - 1);
        let game = Replay { start: thieves_rules::Start::Position(start.clone()), moves };
        let questions = [
            Question::Best(Turn::of(&game, false)),
            Question::Verdict(start, 7),
            Question::Review(Played { game, is_open: true }),
        ];
        let json = serde_json::to_string(&questions).unwrap();
        assert_eq!(serde_json::from_str::<[Question; 3]>(&json).unwrap(), questions);
    }
}
