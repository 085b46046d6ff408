//! The part of a game that the coach goes by: all that has happened since a card was last turned.

use serde::{Deserialize, Serialize};

use crate::{Move, Position, Replay, Start, View};

/// A position, and the moves since the player last learnt anything. It holds no card that the
/// player has not seen, unless the game is played with every card open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    start: Position,
    moves: Vec<Move>,
    now: Position,
    is_open: bool,
}

impl Position {
    /// Whether any card's place cannot be told from what has been seen. The last unseen card can
    /// be, and so can a stock that has been through the waste.
    pub fn is_uncertain(&self) -> bool {
        let in_piles = self.piles.iter().flat_map(|pile| &pile.cards[..pile.face_down.into()]);
        let mut unseen = in_piles.chain(self.stock.iter().filter(|_| !self.is_redealt()));
        unseen.next().is_some_and(|first| unseen.any(|card| card != first))
    }
}

impl Turn {
    /// Before any move. With `is_open`, the player sees every card.
    pub fn at(position: &Position, is_open: bool) -> Turn {
        let start = if is_open { position.clone() } else { View::of(position).stand_in().clone() };
        Turn { now: start.clone(), start, moves: Vec::new(), is_open }
    }

    /// At the end of a legal game.
    pub fn of(game: &Replay, is_open: bool) -> Turn {
        let mut position = game.start.position();
        let mut turn = Turn::at(&position, is_open);
        game.moves.iter().for_each(|&made| turn.follow(&mut position, made));
        turn
    }

    /// Makes a legal move in the real position that this turn has come to, and keeps up with it.
    pub fn follow(&mut self, position: &mut Position, made: Move) {
        position.play(made).expect("a legal move");
        match self.is_ended_by(made) {
            true => *self = Turn::at(position, self.is_open),
            false => self.push(made),
        }
    }

    /// Whether a legal move shows something that was not known.
    pub fn is_ended_by(&self, made: Move) -> bool {
        self.now.reveals(made) && !self.is_all_known()
    }

    /// Adds a legal move that does not [end it](Self::is_ended_by).
    pub fn push(&mut self, made: Move) {
        self.now.play(made).expect("a legal move");
        self.moves.push(made);
    }

    /// Whether the player knows where every card is.
    pub fn is_all_known(&self) -> bool {
        self.is_open || !self.start.is_uncertain()
    }

    /// Whether cards that lie face down are shown.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Where it began, and its moves. Unknown cards have stand-ins.
    pub fn replay(&self) -> Replay {
        Replay { start: Start::Position(self.start.clone()), moves: self.moves.clone() }
    }

    /// Where it has come to. Unknown cards have stand-ins.
    pub fn position(&self) -> &Position {
        &self.now
    }
}
