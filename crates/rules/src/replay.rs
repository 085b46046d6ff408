//! A start and a list of moves: what files, links and solutions have in common.

use thieves_words::say;
use thiserror::Error;

use crate::{DealNumber, Illegal, Move, NamedMove, Position, RuleSet};

/// Where a game begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// A numbered deal.
    Deal(RuleSet, DealNumber),
    /// Cards that someone laid out.
    Position(Position),
}

impl Start {
    /// The position before any move.
    pub fn position(&self) -> Position {
        match self {
            Start::Deal(rules, number) => Position::deal(*rules, *number),
            Start::Position(position) => position.clone(),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> &RuleSet {
        match self {
            Start::Deal(rules, _) => rules,
            Start::Position(position) => position.rules(),
        }
    }

    /// The deal's number, if it has one.
    pub fn deal(&self) -> Option<DealNumber> {
        match self {
            Start::Deal(_, number) => Some(*number),
            Start::Position(_) => None,
        }
    }
}

/// A start and the moves made from it. It prints as, and parses from, a game file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<M = Move> {
    /// Where the game begins.
    pub start: Start,
    /// The moves, in order.
    pub moves: Vec<M>,
}

/// A game as it is written down, whose moves name the unknown cards that they turn.
pub type Transcript = Replay<NamedMove>;

impl From<Replay> for Transcript {
    fn from(Replay { start, moves }: Replay) -> Transcript {
        Transcript { start, moves: moves.into_iter().map(NamedMove::from).collect() }
    }
}

impl Transcript {
    /// The same game with those cards known from the start, so that its moves need name none.
    pub fn resolved(&self) -> Result<Replay, ReplayError> {
        let (mut position, mut line) = (self.start.position(), Vec::new());
        for (number, named) in (1..).zip(&self.moves) {
            let refusal = |why| ReplayError { number, refused: named.made, why };
            line.push(position.play_named(named).map_err(refusal)?.0);
        }
        line.iter().rev().for_each(|&played| position.undo(played));
        let start = if self.start.deal().is_some() {
            self.start.clone()
        } else {
            Start::Position(position)
        };
        Ok(Replay { start, moves: self.moves.iter().map(|named| named.made).collect() })
    }
}

impl Replay {
    /// The position after all the moves.
    pub fn end(&self) -> Result<Position, ReplayError> {
        let mut position = self.start.position();
        for (index, &refused) in self.moves.iter().enumerate() {
            position.play(refused).map_err(|why| ReplayError {
                number: index + 1,
                refused,
                why,
            })?;
        }
        Ok(position)
    }
}

/// A move of a replay that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", say!(illegal_move, number = .number, code = .refused.to_string(), why = .why.to_string()))]
pub struct ReplayError {
    number: usize,
    refused: Move,
    why: Illegal,
}
